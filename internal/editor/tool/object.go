package tool

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
)

// class returns the objects that the tool deals with; Nothing stands for all.
func (id ID) class() document.Class {
	return map[ID]document.Class{Start: document.Start, Thing: document.Thing, Lamp: document.Lamp, Segment: document.Segment}[id]
}

// Under returns the object that a click with the chosen tool would take hold of.
func (d *Desk) Under(p Pointer) document.Object {
	const markRadius = 0.35 // tiles
	if o := d.Doc.Nearest(p.At, max(p.Reach, markRadius), d.Tool.class()); o.Class != document.Segment {
		return o
	}
	return d.Doc.Nearest(p.At, p.Reach, d.Tool.class())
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
		return once(func() error {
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
			if s.Ends[handle] = d.Snapped(p, o.Class); s.Ends[0] != s.Ends[1] {
				d.Doc.Place(o, s)
			}
		case offset.Length() < 0.5: // Still on the object, as in a click with an unsteady hand.
		case o.Class == document.Lamp:
			d.Doc.Touch("Lamp radius")
			d.Hand.Lamp.Radius = min(roundTo(offset.Length(), min(d.grid(p), 0.5)), level.MaxRadius)
			d.Doc.Level.Lights[o.Index].Radius = d.Hand.Lamp.Radius
		default:
			step := 15.0
			if d.grid(p) < 0.1 {
				step = 1
			}
			s.Angle = math.Mod(math.Round(offset.Angle()/step)*step+360, 360)
			d.Doc.Touch("Turn " + o.Class.String())
			d.Doc.Place(o, s)
		}
		return nil
	}
}

// placing returns the gesture of a tool that puts an object down, unless the press is on one already.
// Add returns the new object's index.
func (d *Desk) placing(press Pointer, add func(at level.Point) int) Gesture {
	if gesture := d.grab(press); gesture != nil {
		return gesture
	}
	if !press.Cell().In(d.Doc.Bounds()) {
		return once(func() error { return nil })
	}
	class := d.Tool.class()
	d.Doc.Touch("Place " + class.String())
	d.selectObject(document.Object{Class: class, Index: add(d.Snapped(press, class))})
	return d.reshape(0)
}

func (d *Desk) beginStart(press Pointer) Gesture {
	return d.placing(press, func(at level.Point) int {
		d.Doc.Level.Start = &level.Pose{X: at.X, Y: at.Y, Angle: d.Doc.Level.StartPose().Angle}
		return 0
	})
}

func (d *Desk) beginThing(press Pointer) Gesture {
	return d.placing(press, func(at level.Point) int {
		l, thing := d.Doc.Level, d.Hand.Thing
		thing.X, thing.Y = at.X, at.Y
		l.Things = append(l.Things, thing)
		return len(l.Things) - 1
	})
}

func (d *Desk) beginLamp(press Pointer) Gesture {
	return d.placing(press, func(at level.Point) int {
		l, lamp := d.Doc.Level, d.Hand.Lamp
		lamp.X, lamp.Y = at.X, at.Y
		l.Lights = append(l.Lights, lamp)
		return len(l.Lights) - 1
	})
}

// beginSegment always draws, even from the end of another segment, so that they are easy to chain. A click selects.
func (d *Desk) beginSegment(press Pointer) Gesture {
	if press.Erasing {
		return d.grab(press)
	}
	from, under := d.Snapped(press, document.Segment), d.Under(press)
	return redrawing(d, func(p Pointer) level.Point { return d.Snapped(p, document.Segment) }, func(to level.Point) error {
		d.selectObject(under)
		if l := d.Doc.Level; to != from {
			d.Doc.Touch("Draw segment")
			l.Segments = append(l.Segments, level.Segment{From: from, To: to, Texture: d.Hand.Segment})
			d.Object = document.Object{Class: document.Segment, Index: len(l.Segments) - 1}
		}
		return nil
	})
}
