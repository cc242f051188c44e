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
func (ws *Workspace) Under(p Pointer) document.Object {
	const markRadius = 0.35 // tiles
	if o := ws.Doc.Nearest(p.At, max(p.Reach, markRadius), ws.Tool.Class()); o.Class != document.Segment {
		return o
	}
	return ws.Doc.Nearest(p.At, p.Reach, ws.Tool.Class())
}

// Snapped returns where the pointer would put an object of some class. Ctrl frees it from the grid.
func (ws *Workspace) Snapped(p Pointer, class document.Class) level.Point {
	grid, size := ws.grid(p), ws.Doc.Bounds().Size()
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

func (ws *Workspace) grid(p Pointer) float64 {
	if ws.Snap == 0 || p.Mods&ui.Ctrl != 0 {
		return 0.01
	}
	return ws.Snap
}

// roundTo divides last, so that the result is written with few digits.
func roundTo(v, grid float64) float64 { return math.Round(v/grid) / math.Round(1/grid) }

// Handles returns the points by which the selected object is reshaped: a segment's ends, the rim of a lamp's light,
// or a point ahead of anything else.
func (ws *Workspace) Handles(reach float64) []level.Point {
	if ws.Object.Class == document.Nothing {
		return nil
	}
	s := ws.Doc.Stance(ws.Object)
	distance := max(0.8, 3*reach)
	switch ws.Object.Class {
	case document.Segment:
		return s.Ends[:]
	case document.Lamp:
		distance = ws.Doc.Level.Lights[ws.Object.Index].Radius
	}
	ahead := dda.Heading(s.Angle).Scale(distance)
	return []level.Point{{X: s.Ends[0].X + ahead.X, Y: s.Ends[0].Y + ahead.Y}}
}

// grab returns the gesture of a press on an object or a handle, or nil if it is on neither.
func (ws *Workspace) grab(press Pointer) Gesture {
	for i, handle := range ws.Handles(press.Reach) {
		if !press.Erasing && document.StanceAt(handle, 0).Distance(press.At) <= press.Reach {
			return ws.unlessClicked(press, ws.reshape(i))
		}
	}
	o := ws.Under(press)
	switch {
	case press.Erasing:
		return once[Pointer](func() error {
			if o.Class != document.Nothing {
				ws.Doc.Delete(o)
				ws.Deselect()
			}
			return nil
		})
	case o.Class == document.Nothing || press.Mods&ui.Shift != 0:
		return nil
	}
	ws.selectObject(o)
	held := ws.Doc.Stance(o)
	return func(p Pointer) error {
		if p.Moved {
			p.At = level.Point{X: held.Ends[0].X + p.At.X - press.At.X, Y: held.Ends[0].Y + p.At.Y - press.At.Y}
			to := ws.Snapped(p, o.Class)
			ws.Doc.Place(o, shifted(held, to.X-held.Ends[0].X, to.Y-held.Ends[0].Y))
			if decal, isDecal := o.In(ws.Doc.Level).(*level.Decal); isDecal && p.Mods&ui.Ctrl == 0 {
				ws.LayNear(decal, p)
			}
		}
		return nil
	}
}

// unlessClicked returns a gesture that drags the selection. If the press proves to be a click, it means what it would
// with nothing selected.
func (ws *Workspace) unlessClicked(press Pointer, drag Gesture) Gesture {
	return func(p Pointer) error {
		if p.Done && !p.Moved {
			ws.Cancel()
			return ws.click(press)
		}
		return drag(p)
	}
}

func shifted(s document.Stance, x, y float64) document.Stance {
	return s.Moved(func(p level.Point) level.Point { return level.Point{X: p.X + x, Y: p.Y + y} })
}

func (ws *Workspace) selectObject(o document.Object) {
	ws.Deselect()
	ws.Object = o
}

// reshape returns the gesture that drags one of the selected object's handles.
func (ws *Workspace) reshape(handle int) Gesture {
	o := ws.Object
	return func(p Pointer) error {
		s := ws.Doc.Stance(o)
		offset := dda.Vec{X: p.At.X - s.Ends[0].X, Y: p.At.Y - s.Ends[0].Y}
		switch {
		case !p.Moved:
		case o.Class == document.Segment:
			s.Ends[handle] = ws.Snapped(p, o.Class)
			if s.Ends[0] != s.Ends[1] {
				ws.Doc.Place(o, s)
			}
		case offset.Length() < 0.5: // Still on the object, as in a click with an unsteady hand.
		case o.Class == document.Lamp:
			ws.Doc.Touch("Lamp radius")
			radius := min(roundTo(offset.Length(), min(ws.grid(p), 0.5)), level.MaxRadius)
			ws.Doc.Level.Lights[o.Index].Radius, Held[level.Light](ws).Radius = radius, radius
		default:
			step := 15.0
			if ws.grid(p) < 0.1 {
				step = 1
			}
			s.Angle = math.Mod(math.Round(offset.Angle()/step)*step+360, 360)
			ws.Doc.Touch("Turn " + string(o.Class))
			ws.Doc.Place(o, s)
		}
		return nil
	}
}

// beginPlacing puts down the object in hand, unless the press is on one already.
func (ws *Workspace) beginPlacing(press Pointer) Gesture {
	if gesture := ws.grab(press); gesture != nil {
		return gesture
	}
	if !press.Cell().In(ws.Doc.Bounds()) {
		return once[Pointer](func() error { return nil })
	}
	o := document.Object{Class: ws.Tool.Class()}
	if o.Class != document.Start {
		o = ws.Doc.Add(o.Class, ws.InHand[o.Class])
	}
	s := ws.Doc.Stance(o).Moved(func(level.Point) level.Point { return ws.Snapped(press, o.Class) })
	s.Storey = ws.Doc.Storey
	ws.Doc.Place(o, s)
	if decal, isDecal := o.In(ws.Doc.Level).(*level.Decal); isDecal {
		ws.LayNear(decal, press)
	}
	ws.selectObject(o)
	return ws.reshape(0)
}

// beginSegment always draws, even from the end of another segment, so that they are easy to chain. A click selects.
func (ws *Workspace) beginSegment(press Pointer) Gesture {
	if press.Erasing {
		return ws.grab(press)
	}
	from, under := ws.Snapped(press, document.Segment), ws.Under(press)
	return redrawing(ws, func(p Pointer) level.Point { return ws.Snapped(p, document.Segment) }, func(to level.Point) error {
		ws.selectObject(under)
		if segment := *Held[level.Segment](ws); to != from {
			ws.Doc.Touch("Draw segment")
			segment.From, segment.To = from, to
			ws.Object = ws.Doc.Add(document.Segment, &segment)
		}
		return nil
	})
}
