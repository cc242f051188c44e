package document

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A Class is a sort of object: the start, or the name of a row of [level.Classes].
type Class string

// The classes that the tools know by name.
const (
	Nothing Class = ""
	Start   Class = "start"
	Thing   Class = "thing"
	Lamp    Class = "lamp"
	Segment Class = "segment"
	Decal   Class = "decal"
)

var classes = level.Classes()

// Row returns the class's row of the table of objects, or nil for the start and for nothing.
func (c Class) Row() *level.Class {
	for i := range classes {
		if classes[i].Name == string(c) {
			return &classes[i]
		}
	}
	return nil
}

// An Object is something that stands on the map apart from its cells: the start, or an entry of one of the level's
// lists. The zero Object is none.
type Object struct {
	Class Class
	Index int
}

// In returns the object's entry in a level, or nil for the start and for nothing.
func (o Object) In(l *level.Level) level.Object {
	if row := o.Class.Row(); row != nil {
		return row.At(l, o.Index)
	}
	return nil
}

// entriesOf yields a level's objects apart from the start, each with its entry. Those that are drawn on top come last.
func entriesOf(l *level.Level) iter.Seq2[Object, level.Object] {
	return func(yield func(Object, level.Object) bool) {
		for _, class := range classes {
			for i := range class.Len(l) {
				if !yield(Object{Class(class.Name), i}, class.At(l, i)) {
					return
				}
			}
		}
	}
}

// objectsOf yields all of a level's objects, and where they are. The start comes last.
func objectsOf(l *level.Level) iter.Seq2[Object, Stance] {
	return func(yield func(Object, Stance) bool) {
		for o, entry := range entriesOf(l) {
			if !yield(o, Stance(level.StanceOf(entry))) {
				return
			}
		}
		start := Object{Class: Start}
		yield(start, stanceOf(l, start))
	}
}

// Objects yields the objects on the present storey.
func (d *Document) Objects() iter.Seq2[Object, Stance] {
	return func(yield func(Object, Stance) bool) {
		for o, s := range objectsOf(d.Level) {
			if d.isHere(s) && !yield(o, s) {
				return
			}
		}
	}
}

// isHere counts a storey that the level lacks as its highest, so that what is on it can be put right.
func (d *Document) isHere(s Stance) bool { return min(s.Storey, len(d.Level.Storeys)) == d.Storey }

// standsOn reports whether an object is wholly on some cells of the present storey.
func (d *Document) standsOn(o Object, cells image.Rectangle) bool {
	s := d.Stance(o)
	return d.isHere(s) && s.within(cells)
}

// Has reports whether the level has an object. One that was there before an undo may not be.
func (d *Document) Has(o Object) bool {
	row := o.Class.Row()
	return o.Class == Start || row != nil && o.Index < row.Len(d.Level)
}

// A Stance is where an object is, and which way it faces.
type Stance level.Stance

// StanceAt returns the stance of an object at one point of the ground.
func StanceAt(p level.Point, angle float64) Stance {
	return Stance{Ends: [2]level.Point{p, p}, Angle: angle}
}

// Moved returns the stance with each end where a function puts it.
func (s Stance) Moved(move func(level.Point) level.Point) Stance {
	s.Ends = [2]level.Point{move(s.Ends[0]), move(s.Ends[1])}
	return s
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
	return dda.Vec{X: from.X + along*dx - p.X, Y: from.Y + along*dy - p.Y}.Length()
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
	if entry := o.In(l); entry != nil {
		return Stance(level.StanceOf(entry))
	}
	start := l.StartPose()
	at := level.Point{X: start.X, Y: start.Y}
	return Stance{[2]level.Point{at, at}, start.Angle, start.Storey}
}

// Add puts a copy of an entry on the present storey, and returns the new object.
func (d *Document) Add(class Class, entry level.Object) Object {
	row := class.Row()
	d.Touch("Place " + row.Name)
	row.Append(d.Level, entry)
	o := Object{class, row.Len(d.Level) - 1}
	s := d.Stance(o)
	s.Storey = d.Storey
	place(d.Level, o, s)
	return o
}

// Place moves or turns an object.
func (d *Document) Place(o Object, s Stance) {
	d.Touch("Move " + string(o.Class))
	place(d.Level, o, s)
}

func place(l *level.Level, o Object, s Stance) {
	if s == stanceOf(l, o) {
		return
	}
	s = s.Moved(func(p level.Point) level.Point { return level.Point{X: coordinate(p.X), Y: coordinate(p.Y)} })
	if entry := o.In(l); entry != nil {
		level.SetStance(entry, level.Stance(s))
	} else {
		l.Start = &level.Pose{X: s.Ends[0].X, Y: s.Ends[0].Y, Angle: s.Angle, Storey: s.Storey}
	}
}

// coordinate keeps a number within the format's range, and keeps sums such as 0.1 + 2 short in the file.
func coordinate(v float64) float64 {
	return min(max(math.Round(v*1e9)/1e9, level.MinCoordinate), level.MaxCoordinate)
}

// Nearest returns the object nearest to a point, within some distance, of a class or, for Nothing, of any.
func (d *Document) Nearest(p level.Point, reach float64, class Class) (nearest Object) {
	for o, s := range d.Objects() {
		if distance := s.Distance(p); distance <= reach && (class == Nothing || o.Class == class) {
			nearest, reach = o, distance
		}
	}
	return nearest
}

// Delete removes an object. Without its start, a level starts in its first open cell.
func (d *Document) Delete(o Object) {
	d.Touch("Delete " + string(o.Class))
	if o.Class == Start {
		d.Level.Start = nil
	}
	removeObjects(d.Level, func(other Object) bool { return other == o })
}

// removeObjects leaves the start, and makes new lists.
func removeObjects(l *level.Level, doomed func(Object) bool) {
	for _, class := range classes {
		class.Keep(l, func(i int) bool { return !doomed(Object{Class(class.Name), i}) })
	}
}

// copyObjects adds some of one level's objects to another, changed by a function, and returns what they are there.
func copyObjects(to, from *level.Level, chosen func(Object) bool, move func(Stance) Stance) map[Object]bool {
	copies := map[Object]bool{}
	for o, entry := range entriesOf(from) {
		if row := o.Class.Row(); chosen(o) {
			row.Append(to, entry)
			added := Object{o.Class, row.Len(to) - 1}
			place(to, added, move(stanceOf(from, o)))
			copies[added] = true
		}
	}
	return copies
}

// onto returns the move by some cells, to a storey.
func onto(storey int, by image.Point) func(Stance) Stance {
	return func(s Stance) Stance {
		s.Storey = storey
		return s.Moved(func(p level.Point) level.Point { return level.Point{X: p.X + float64(by.X), Y: p.Y + float64(by.Y)} })
	}
}
