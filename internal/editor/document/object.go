package document

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// A Class is a sort of object.
type Class uint8

// The classes.
const (
	Nothing Class = iota
	Start
	Thing
	Lamp
	Segment
)

// String returns the class's name in lower case.
func (c Class) String() string { return [...]string{"nothing", "start", "thing", "lamp", "segment"}[c] }

// An Object is something that stands on the map apart from its cells: the start, or an entry of one of the level's
// lists. The zero Object is none.
type Object struct {
	Class Class
	Index int
}

// objectsOf yields a level's objects. Those that are drawn on top come last.
func objectsOf(l *level.Level) iter.Seq[Object] {
	return func(yield func(Object) bool) {
		for _, class := range []Class{Segment, Lamp, Thing, Start} {
			for i := range countOf(l, class) {
				if !yield(Object{class, i}) {
					return
				}
			}
		}
	}
}

func countOf(l *level.Level, class Class) int {
	return [...]int{Nothing: 0, Start: 1, Thing: len(l.Things), Lamp: len(l.Lights), Segment: len(l.Segments)}[class]
}

// Has reports whether the level has an object. One that was there before an undo may not be.
func (d *Document) Has(o Object) bool { return o.Index < countOf(d.Level, o.Class) }

// A Stance is where an object is, and which way it faces. Its two ends are the same, except for a segment.
type Stance struct {
	Ends  [2]level.Point
	Angle float64
}

// StanceAt returns the stance of an object at one point.
func StanceAt(p level.Point, angle float64) Stance { return Stance{[2]level.Point{p, p}, angle} }

// Moved returns the stance with each end where a function puts it.
func (s Stance) Moved(move func(level.Point) level.Point) Stance {
	return Stance{[2]level.Point{move(s.Ends[0]), move(s.Ends[1])}, s.Angle}
}

// Middle returns the point half way between the ends.
func (s Stance) Middle() level.Point {
	return level.Point{X: (s.Ends[0].X + s.Ends[1].X) / 2, Y: (s.Ends[0].Y + s.Ends[1].Y) / 2}
}

// Distance returns how far a point is from the nearest part of the object.
func (s Stance) Distance(p level.Point) float64 {
	from := s.Ends[0]
	dx, dy, along := s.Ends[1].X-from.X, s.Ends[1].Y-from.Y, 0.0
	if dx != 0 || dy != 0 {
		along = min(max(((p.X-from.X)*dx+(p.Y-from.Y)*dy)/(dx*dx+dy*dy), 0), 1)
	}
	return math.Hypot(from.X+along*dx-p.X, from.Y+along*dy-p.Y)
}

// within reports whether the whole object stands on some cells. A segment may lie along their edge.
func (s Stance) within(cells image.Rectangle) bool {
	if s.Ends[0] == s.Ends[1] {
		return CellAt(s.Ends[0]).In(cells)
	}
	return !slices.ContainsFunc(s.Ends[:], func(p level.Point) bool {
		return p.X < float64(cells.Min.X) || p.X > float64(cells.Max.X) || p.Y < float64(cells.Min.Y) || p.Y > float64(cells.Max.Y)
	})
}

// Stance returns where an object is.
func (d *Document) Stance(o Object) Stance { return stanceOf(d.Level, o) }

func stanceOf(l *level.Level, o Object) Stance {
	switch o.Class {
	case Thing:
		thing := &l.Things[o.Index]
		return StanceAt(level.Point{X: thing.X, Y: thing.Y}, thing.Angle)
	case Lamp:
		return StanceAt(level.Point{X: l.Lights[o.Index].X, Y: l.Lights[o.Index].Y}, 0)
	case Segment:
		return Stance{Ends: [2]level.Point{l.Segments[o.Index].From, l.Segments[o.Index].To}}
	}
	start := l.StartPose()
	return StanceAt(level.Point{X: start.X, Y: start.Y}, start.Angle)
}

// Place moves or turns an object.
func (d *Document) Place(o Object, s Stance) {
	d.Touch("Move " + o.Class.String())
	place(d.Level, o, s)
}

func place(l *level.Level, o Object, s Stance) {
	if s == stanceOf(l, o) {
		return
	}
	s = s.Moved(func(p level.Point) level.Point { return level.Point{X: coordinate(p.X), Y: coordinate(p.Y)} })
	at := s.Ends[0]
	switch o.Class {
	case Start:
		l.Start = &level.Pose{X: at.X, Y: at.Y, Angle: s.Angle}
	case Thing:
		thing := &l.Things[o.Index]
		thing.X, thing.Y, thing.Angle = at.X, at.Y, s.Angle
	case Lamp:
		l.Lights[o.Index].X, l.Lights[o.Index].Y = at.X, at.Y
	case Segment:
		l.Segments[o.Index].From, l.Segments[o.Index].To = at, s.Ends[1]
	}
}

// coordinate keeps a number within the format's range, and keeps sums such as 0.1 + 2 short in the file.
func coordinate(v float64) float64 {
	return min(max(math.Round(v*1e9)/1e9, level.MinCoordinate), level.MaxCoordinate)
}

// Nearest returns the object nearest to a point, within some distance, of a class or, for Nothing, of any.
func (d *Document) Nearest(p level.Point, reach float64, class Class) (nearest Object) {
	for o := range objectsOf(d.Level) {
		if class != Nothing && o.Class != class {
			continue
		}
		if distance := d.Stance(o).Distance(p); distance <= reach {
			nearest, reach = o, distance
		}
	}
	return nearest
}

// Delete removes an object. Without its start, a level starts in its first open cell.
func (d *Document) Delete(o Object) {
	d.Touch("Delete " + o.Class.String())
	if o.Class == Start {
		d.Level.Start = nil
	}
	removeObjects(d.Level, func(other Object) bool { return other == o })
}

// removeObjects removes things, lamps and segments.
func removeObjects(l *level.Level, doomed func(Object) bool) {
	l.Things, l.Lights, l.Segments = without(l.Things, Thing, doomed), without(l.Lights, Lamp, doomed), without(l.Segments, Segment, doomed)
}

func without[T any](list []T, class Class, doomed func(Object) bool) (kept []T) {
	for i, entry := range list {
		if !doomed(Object{class, i}) {
			kept = append(kept, entry)
		}
	}
	return kept
}
