package document

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/level"
)

// What the player can walk up: the rise of a slope for each tile, and of a step.
const (
	steepestSlope = 1
	highestStep   = 0.25
)

// A Flight is a ramp or stairs between two floors. It runs along the longer side of the rectangle that they span, and is
// as wide as the other.
type Flight struct {
	From, To Floor
	Stairs   bool
	// Picture is for its floor, if the lower end has none.
	Picture string
}

// course returns the flight's cells, which leave out the two ends, and its direction.
func (f Flight) course() (cells image.Rectangle, ahead image.Point) {
	cells, span := Between(f.From.Cell, f.To.Cell), f.To.Cell.Sub(f.From.Cell)
	ahead = image.Pt(cmp.Compare(span.X, 0), 0)
	if cells.Dy() > cells.Dx() {
		ahead = image.Pt(0, cmp.Compare(span.Y, 0))
	}
	return cells.Add(ahead).Intersect(cells.Sub(ahead)), ahead
}

// Build makes a flight on the lower end's storey, with headroom, and opens the storeys above it. One that is too steep to
// walk is made, and reported.
func (d *Document) Build(f Flight) (err error) {
	if f.From.Z > f.To.Z {
		f.From, f.To = f.To, f.From
	}
	cells, ahead := f.course()
	rise, length := f.To.Z-f.From.Z, cells.Dx()*ahead.X*ahead.X+cells.Dy()*ahead.Y*ahead.Y
	name, needed := "Ramp", int(math.Ceil(rise/steepestSlope))
	if f.Stairs {
		name, needed = "Stairs", max(int(math.Ceil(rise/highestStep))-1, 1)
	}
	if rise == 0 {
		return errors.New("both ends are at one height: raise one on the Height tab, or end on another storey's floor")
	}
	if length > 0 && rise/float64(length) <= level.MaxSlope {
		err = d.layFlight(name, f, length)
	}
	if length < needed {
		err = fmt.Errorf("that is too steep to walk: leave at least %d cells between the two floors", needed)
	}
	return err
}

func (d *Document) layFlight(name string, f Flight, length int) (err error) {
	cells, ahead := f.course()
	bottom := min(f.From.Storey, f.To.Storey)
	base, rise := d.Level.StoreyZ(bottom), f.To.Z-f.From.Z
	first := cells.Intersect(cells.Sub(ahead.Mul(length - 1)))
	for i := range length {
		height, slope := f.From.Z-base+rise*float64(i+1)/float64(length+1), 0.0
		if !f.Stairs {
			slope = rise / float64(length)
			height = f.From.Z - base + slope*(float64(i)+0.5)
		}
		tread := func(tile level.Tile) level.Tile {
			if tile.Wall != "" || tile == Void() {
				tile = f.From.Tile
			}
			return level.Tile{
				Floor: cmp.Or(f.From.Tile.Floor, f.Picture), FloorHeight: coordinate(height), Side: tile.Side,
				FloorSlope: level.Point{X: coordinate(slope * float64(ahead.X)), Y: coordinate(slope * float64(ahead.Y))},
				Ceiling:    tile.Ceiling, Sky: tile.Sky, CeilingHeight: min(max(tile.CeilingHeight, f.To.Z-base+1), level.MaxHeight),
			}
		}
		d.On(bottom, func() { err = cmp.Or(err, d.Paint(name, Box(first.Add(ahead.Mul(i))), tread)) })
	}
	d.OpenShaft(cells, bottom, max(f.From.Storey, f.To.Storey))
	return cmp.Or(err, d.MakeHeadroom(f.From, f.To.Z))
}

// OpenShaft clears some cells of the storeys above one, up to another.
func (d *Document) OpenShaft(cells image.Rectangle, bottom, top int) {
	for storey := bottom + 1; storey <= top; storey++ {
		d.On(storey, func() { _ = d.Paint("Open shaft", Box(cells), Whole(Void())) }) // It needs no new tile.
	}
}
