package wire

import (
	"image"
	"iter"

	"github.com/gridcast/gridcast/engine/dda"
)

// A Room is the open space in a cell. The zero Room has none: it is a wall.
type Room struct{ Floor, Ceiling float64 }

// A Part is what a panel of a map's outline is.
type Part uint8

// The parts.
const (
	Wall Part = iota
	// Step is the side of a higher floor, and Lintel that of a lower ceiling.
	Step
	Lintel
)

// Outline yields the upright surfaces on the grid lines in and around a rectangle of cells. Each is as long as it can
// be, so a straight wall is one panel. It asks for the room in those cells and in their neighbours.
func Outline(cells image.Rectangle, room func(dda.Cell) Room) iter.Seq2[Panel, Part] {
	return func(yield func(Panel, Part) bool) {
		for y := cells.Min.Y; y <= cells.Max.Y; y++ {
			if !outlineLine(dda.Cell{X: cells.Min.X, Y: y}, cells.Dx(), dda.East, dda.North, room, yield) {
				return
			}
		}
		for x := cells.Min.X; x <= cells.Max.X; x++ {
			if !outlineLine(dda.Cell{X: x, Y: cells.Min.Y}, cells.Dy(), dda.South, dda.West, room, yield) {
				return
			}
		}
	}
}

// outlineLine follows one grid line from a cell's corner, and ends a run wherever the rooms on its two sides change.
func outlineLine(c dda.Cell, length int, along, across dda.Face, room func(dda.Cell) Room, yield func(Panel, Part) bool) bool {
	start, run := c, [2]Room{}
	for i := 0; i <= length; i, c = i+1, c.Beyond(along) {
		var sides [2]Room
		if i < length {
			sides = [2]Room{room(c), room(c.Beyond(across))}
		}
		if sides == run {
			continue
		}
		if !between(dda.Segment{From: start.Corner(), To: c.Corner()}, run[0], run[1], yield) {
			return false
		}
		start, run = c, sides
	}
	return true
}

// between yields the panels that divide two rooms.
func between(s dda.Segment, a, b Room, yield func(Panel, Part) bool) bool {
	if a == (Room{}) {
		a, b = b, a
	}
	if a != b && b == (Room{}) {
		return yield(Panel{s, a.Floor, a.Ceiling}, Wall)
	}
	if a.Floor != b.Floor && !yield(Panel{s, min(a.Floor, b.Floor), max(a.Floor, b.Floor)}, Step) {
		return false
	}
	return a.Ceiling == b.Ceiling || yield(Panel{s, min(a.Ceiling, b.Ceiling), max(a.Ceiling, b.Ceiling)}, Lintel)
}
