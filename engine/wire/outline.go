package wire

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A Part is what a panel of a map's outline is.
type Part uint8

// The parts.
const (
	Wall Part = iota
	// Step is the side of a higher floor or of a slab, and Lintel that of a lower ceiling.
	Step
	Lintel
)

// Outline yields the upright surfaces on the grid lines in and around a rectangle of a world's cells. Each is as long as
// it can be, so a straight wall is one panel.
func Outline(w *world.World, cells image.Rectangle) iter.Seq2[Panel, Part] {
	return func(yield func(Panel, Part) bool) {
		o := outliner{world: w, yield: yield}
		for y := cells.Min.Y; y <= cells.Max.Y && !o.stopped; y++ {
			o.follow(dda.Cell{X: cells.Min.X, Y: y}, cells.Dx(), dda.East, dda.North)
		}
		for x := cells.Min.X; x <= cells.Max.X && !o.stopped; x++ {
			o.follow(dda.Cell{X: x, Y: cells.Min.Y}, cells.Dy(), dda.South, dda.West)
		}
	}
}

// A face is a panel with what it is.
type face struct {
	Panel
	part Part
}

type outliner struct {
	world   *world.World
	yield   func(Panel, Part) bool
	stopped bool
	// run is the faces that have reached the cell in hand, and next those along it.
	run, next []face
}

// follow goes along one grid line from a cell's corner, and ends each face where the next cell does not carry it on.
func (o *outliner) follow(c dda.Cell, length int, along, across dda.Face) {
	for i := 0; i <= length; i, c = i+1, c.Beyond(along) {
		o.next = o.next[:0]
		if edge := (dda.Segment{From: c.Corner(), To: c.Beyond(along).Corner()}); i < length {
			o.addFaces(edge, c, c.Beyond(across))
			o.addFaces(edge, c.Beyond(across), c)
		}
		for _, f := range o.run {
			if at := slices.IndexFunc(o.next, f.runsInto); at >= 0 {
				next := &o.next[at]
				next.From, next.Bottom.From, next.Top.From = f.From, f.Bottom.From, f.Top.From
			} else if !o.stopped {
				o.stopped = !o.yield(f.Panel, f.part)
			}
		}
		o.run, o.next = o.next, o.run
	}
}

func (f face) runsInto(next face) bool {
	straight := func(a, b Profile) bool {
		bend := (a.To-a.From)/f.Span().Length() - (b.To-b.From)/next.Span().Length()
		return math.Abs(a.To-b.From) < 0.1 && math.Abs(bend) < 0.001 // Heights are typed to a few places.
	}
	return f.part == next.part && f.To == next.From && straight(f.Bottom, next.Bottom) && straight(f.Top, next.Top)
}

// addFaces adds the solid of one cell that is seen from the spaces of its neighbour, across the edge between them.
func (o *outliner) addFaces(edge dda.Segment, from, solid dda.Cell) {
	here, there := o.world.Column(from), o.world.Column(solid)
	profile := func(p world.Plane, c dda.Cell) Profile { return Profile{p.At(c, edge.From), p.At(c, edge.To)} }
	for _, space := range here.Spaces {
		bottom, ceiling := profile(space.Floor.Plane, from), profile(space.Ceiling.Plane, from)
		add := func(top Profile, part Part) {
			if top = (Profile{min(top.From, ceiling.From), min(top.To, ceiling.To)}); top.From+top.To > bottom.From+bottom.To+world.Slack {
				if middle := edge.From.Add(edge.To).Scale(0.5); there.FacadeAt(solid, middle, (top.From+top.To+bottom.From+bottom.To)/4).Wall {
					part = Wall
				}
				o.next = append(o.next, face{Panel{edge, bottom, top}, part})
			}
		}
		for i, other := range there.Spaces {
			if i > 0 && other.Roof {
				add(profile(other.Floor.Plane, solid), Lintel)
			} else {
				add(profile(other.Floor.Plane, solid), Step)
			}
			next := profile(other.Ceiling.Plane, solid)
			bottom = Profile{max(bottom.From, next.From), max(bottom.To, next.To)}
		}
		if !space.Ceiling.IsSky() {
			add(ceiling, Lintel)
		}
	}
}
