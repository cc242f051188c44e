package tool

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
)

// Class returns the objects that the tool puts down. One that puts down none deals with all.
func (id ID) Class() document.Class { return All()[id].class }

// Under returns the object that a click with the chosen tool would take hold of.
func (d *Desk) Under(p Pointer) document.Object {
	const markRadius = 0.35 // tiles
	if o := d.Doc.Nearest(p.At, max(p.Reach, markRadius), d.Tool.Class()); o.Class != document.Segment {
		return o
	}
	return d.Doc.Nearest(p.At, p.Reach, d.Tool.Class())
}

// Snapped returns where the pointer would put an object of some class. Ctrl frees it from the grid.
func (d *Desk) Snapped(p Pointer, class document.Class) level.Point {
	grid, size := d.grid(p), d.Doc.Bounds().Size()
	snap := func(v float64, cells int) float64 {
		switch {
		case class == document.Segment:
			return min(max(roundTo(v, grid), 0), float64(cells))
		case grid == 1:
			return min(max(math.Floor(v), 0), float64(cells-1)) + 0.5
		}
		return min(max(roundTo(v, grid), grid), float64(cells)-grid)
	}
	return level.Point{X: snap(p.At.X, size.X), Y: snap(p.At.Y, size.Y)}
}

func (d *Desk) grid(p Pointer) float64 {
	if d.Snap == 0 || p.Mods&ui.Ctrl != 0 {
		return 0.01
	}
	return d.Snap
}

// roundTo divides last, so that the result is written with few digits.
func roundTo(v, grid float64) float64 { return math.Round(v/grid) / math.Round(1/grid) }

// Handles returns the points by which the selected object is reshaped: a segment's ends, the rim of a lamp's light,
// or a point ahead of anything else.
func (d *Desk) Handles(reach float64) []level.Point {
	if d.Object.Class == document.Nothing {
		return nil
	}
	s := d.Doc.Stance(d.Object)
	distance := max(0.8, 3*reach)
	switch d.Object.Class {
	case document.Segment:
		return s.Ends[:]
	case document.Lamp:
		distance = d.Doc.Level.Lights[d.Object.Index].Radius
	}
	ahead := dda.Heading(s.Angle).Scale(distance)
	return []level.Point{{X: s.Ends[0].X + ahead.X, Y: s.Ends[0].Y + ahead.Y}}
}

// grab returns the gesture of a press on an object or a handle, or nil if it is on neither.
func (d *Desk) grab(press Pointer) Gesture {
	for i, handle := range d.Handles(press.Reach) {
		if !press.Erasing && document.StanceAt(handle, 0).Distance(press.At) <= press.Reach {
			return d.unlessClicked(press, d.reshape(i))
		}
	}
	o := d.Under(press)
	switch {
	case press.Erasing:
		return once[Pointer](func() error {
			if o.Class != document.Nothing {
				d.Doc.Delete(o)
				d.Deselect()
			}
			return nil
		})
	case o.Class == document.Nothing || press.Mods&ui.Shift != 0:
		return nil
	}
	d.selectObject(o)
	held := d.Doc.Stance(o)
	return func(p Pointer) error {
		if p.Moved {
			p.At = level.Point{X: held.Ends[0].X + p.At.X - press.At.X, Y: held.Ends[0].Y + p.At.Y - press.At.Y}
			to := d.Snapped(p, o.Class)
			d.Doc.Place(o, shifted(held, to.X-held.Ends[0].X, to.Y-held.Ends[0].Y))
			if decal, isDecal := o.In(d.Doc.Level).(*level.Decal); isDecal && p.Mods&ui.Ctrl == 0 {
				d.LayNear(decal, p)
			}
		}
		return nil
	}
}

// unlessClicked returns a gesture that drags the selection. If the press proves to be a click, it means what it would
// with nothing selected.
func (d *Desk) unlessClicked(press Pointer, drag Gesture) Gesture {
	return func(p Pointer) error {
		if p.Done && !p.Moved {
			d.Cancel()
			return d.click(press)
		}
		return drag(p)
	}
}

func shifted(s document.Stance, x, y float64) document.Stance {
	return s.Moved(func(p level.Point) level.Point { return level.Point{X: p.X + x, Y: p.Y + y} })
}

func (d *Desk) selectObject(o document.Object) {
	d.Deselect()
	d.Object = o
}

// reshape returns the gesture that drags one of the selected object's handles.
func (d *Desk) reshape(handle int) Gesture {
	o := d.Object
	return func(p Pointer) error {
		s := d.Doc.Stance(o)
		offset := dda.Vec{X: p.At.X - s.Ends[0].X, Y: p.At.Y - s.Ends[0].Y}
		switch {
		case !p.Moved:
		case o.Class == document.Segment:
			s.Ends[handle] = d.Snapped(p, o.Class)
			if s.Ends[0] != s.Ends[1] {
				d.Doc.Place(o, s)
			}
		case offset.Length() < 0.5: // Still on the object, as in a click with an unsteady hand.
		case o.Class == document.Lamp:
			d.Doc.Touch("Lamp radius")
			radius := min(roundTo(offset.Length(), min(d.grid(p), 0.5)), level.MaxRadius)
			d.Doc.Level.Lights[o.Index].Radius, Held[level.Light](d).Radius = radius, radius
		default:
			step := 15.0
			if d.grid(p) < 0.1 {
				step = 1
			}
			s.Angle = math.Mod(math.Round(offset.Angle()/step)*step+360, 360)
			d.Doc.Touch("Turn " + string(o.Class))
			d.Doc.Place(o, s)
		}
		return nil
	}
}

// beginPlacing puts down the object in hand, unless the press is on one already.
func (d *Desk) beginPlacing(press Pointer) Gesture {
	if gesture := d.grab(press); gesture != nil {
		return gesture
	}
	if !press.Cell().In(d.Doc.Bounds()) {
		return once[Pointer](func() error { return nil })
	}
	o := document.Object{Class: d.Tool.Class()}
	if o.Class != document.Start {
		o = d.Doc.Add(o.Class, d.InHand[o.Class])
	}
	s := d.Doc.Stance(o).Moved(func(level.Point) level.Point { return d.Snapped(press, o.Class) })
	s.Storey = d.Doc.Storey
	d.Doc.Place(o, s)
	if decal, isDecal := o.In(d.Doc.Level).(*level.Decal); isDecal {
		d.LayNear(decal, press)
	}
	d.selectObject(o)
	return d.reshape(0)
}

// beginSegment always draws, even from the end of another segment, so that they are easy to chain. A click selects.
func (d *Desk) beginSegment(press Pointer) Gesture {
	if press.Erasing {
		return d.grab(press)
	}
	from, under := d.Snapped(press, document.Segment), d.Under(press)
	return redrawing(d, func(p Pointer) level.Point { return d.Snapped(p, document.Segment) }, func(to level.Point) error {
		d.selectObject(under)
		if segment := *Held[level.Segment](d); to != from {
			d.Doc.Touch("Draw segment")
			segment.From, segment.To = from, to
			d.Object = d.Doc.Add(document.Segment, &segment)
		}
		return nil
	})
}
