package level

import (
	"math"
	"slices"
	"strings"
)

// classes is the table of objects. A row here and a type with its keys are all that the file and the editor need.
var classes = []Class{
	classOf("segment", "segments", Segments, func(l *Level) *[]Segment { return &l.Segments }, segmentKeys),
	classOf("thing", "things", Things, func(l *Level) *[]Thing { return &l.Things }, thingKeys),
	classOf("lamp", "lights", Lamps, func(l *Level) *[]Light { return &l.Lights }, lightKeys),
	classOf("decal", "decals", Decals, func(l *Level) *[]Decal { return &l.Decals }, decalKeys),
}

// Classes returns the sorts of object.
func Classes() []Class { return slices.Clone(classes) }

// An Object is a pointer to something that stands on the map apart from its cells: a [Thing], a [Light], a [Segment]
// or a [Decal].
type Object interface {
	Line() int
	commonFields() commonFields
	entry() *origin
}

// A Class is one sort of object, and the list in which a level keeps them.
type Class struct {
	// Name is what one is called, as in "lamp", and Key what the file calls the list.
	Name, Key string
	Bearers   Bearers

	Len func(*Level) int
	// At returns an object in its place in the list.
	At func(l *Level, i int) Object
	// New returns an object with the values that the file may leave out, and Clone a copy of one.
	New   func() Object
	Clone func(Object) Object
	// Append adds a copy of an object to the list.
	Append func(*Level, Object)
	// Keep replaces the list with a new one of the objects that pass a test.
	Keep func(l *Level, keep func(i int) bool)

	list key[Level]
}

func classOf[T any, P interface {
	entry[T]
	Object
}](name, listName string, bearers Bearers, at func(*Level) *[]T, ks keys[T]) Class {
	clone := func(o Object) P {
		c := *as[P](o)
		ks.detach(&c)
		return &c
	}
	return Class{
		Name: name, Key: listName, Bearers: bearers,
		Len:    func(l *Level) int { return len(*at(l)) },
		At:     func(l *Level, i int) Object { return P(&(*at(l))[i]) },
		New:    func() Object { return P(new(ks.blank())) },
		Clone:  func(o Object) Object { return clone(o) },
		Append: func(l *Level, o Object) { *at(l) = append(*at(l), *clone(o)) },
		Keep: func(l *Level, keep func(int) bool) {
			var kept []T
			for i, entry := range *at(l) {
				if keep(i) {
					kept = append(kept, entry)
				}
			}
			*at(l) = kept
		},
		list: entries[Level, T, P](listName, at, ks),
	}
}

func objectLists() (lists keys[Level]) {
	for _, class := range classes {
		lists = append(lists, class.list)
	}
	return lists
}

// The rows that several sorts of object have.

func coordinate[T any](name string, at func(*T) *float64) key[T] {
	return length(name, MinCoordinate, MaxCoordinate, at).about(strings.ToUpper(name), "From the map's north-west corner")
}

func angle[T any](at func(*T) *float64) key[T] {
	return number("angle", -MaxAngle, MaxAngle, at).by(5, "degrees").about("Angle", "0 is east and 90 south")
}

func storey[T any](at func(*T) *int) key[T] {
	return number("storey", 0, MaxStoreys, at).about("Storey", "It stands on that storey's floor, or else on the highest one below")
}

func tag[T any](at func(*T) *string) key[T] {
	return reference("tag", ToTag, at).defining().in("Events").about("Tag", "What triggers call it. Any number may share one")
}

func hidden[T any](at func(*T) *bool) key[T] {
	return flag("hidden", at).in("Events").about("Hidden", "Absent until a trigger shows it")
}

// commonFields point to the fields that objects share. Those that an object lacks are nil.
type commonFields struct {
	x, y, angle *float64
	end         *Point
	face        *Surface
	storey      *int
	tag         *string
	hidden      *bool
}

// A Stance is where an object is, and which way it faces. Its two ends are the same, except for a segment.
type Stance struct {
	Ends   [2]Point
	Angle  float64
	Storey int
}

// compass has the faces in the order of the angles 0, 90, 180 and 270.
var compass = []Surface{OnEast, OnSouth, OnWest, OnNorth}

// StanceOf returns where an object is.
func StanceOf(o Object) Stance {
	h := o.commonFields()
	s := Stance{Ends: [2]Point{{*h.x, *h.y}, {*h.x, *h.y}}, Storey: *h.storey}
	if h.end != nil {
		s.Ends[1] = *h.end
	}
	switch {
	case h.face != nil && *h.face != OnFloor:
		s.Angle = 90 * float64(max(slices.Index(compass, *h.face), 0))
	case h.angle != nil:
		s.Angle = *h.angle
	}
	return s
}

// SetStance moves and turns an object, as far as it can be turned.
func SetStance(o Object, s Stance) {
	h := o.commonFields()
	*h.x, *h.y, *h.storey = s.Ends[0].X, s.Ends[0].Y, s.Storey
	if h.end != nil {
		*h.end = s.Ends[1]
	}
	switch {
	case h.face != nil && *h.face == NearestWall:
	case h.face != nil && *h.face != OnFloor:
		*h.face = compass[int(math.Round(s.Angle/90))&3]
	case h.angle != nil:
		*h.angle = s.Angle
	}
}

// TagOf returns an object's tag, to be read or changed.
func TagOf(o Object) *string { return o.commonFields().tag }

// IsHidden reports whether an object is absent until it is shown.
func IsHidden(o Object) bool { return *o.commonFields().hidden }
