package level

import "github.com/gridcast/gridcast/engine/texture"

// A Thing is an item, an enemy or a decoration. It has a Kind, a Sprite or both; what it leaves out comes from its kind.
type Thing struct {
	Kind, Sprite string
	X, Y         float64
	// Z raises it above the floor.
	Z     float64
	Angle float64
	// Scale is its height, or 0 for its kind's.
	Scale float64
	// Solid is whether it blocks the way, or nil for what its kind does.
	Solid  *bool
	Storey int
	Tag    string
	Hidden bool

	origin
}

var thingKeys = keys[Thing]{
	kindName("kind", func(t *Thing) *string { return &t.Kind }).about("Kind", "What it is and does. With none, it is a decoration"),
	picture("sprite", texture.Decoration, func(t *Thing) *string { return &t.Sprite }).orElse("Its kind's"),
	required(coordinate("x", func(t *Thing) *float64 { return &t.X })),
	required(coordinate("y", func(t *Thing) *float64 { return &t.Y })),
	length("z", -MaxHeight, MaxHeight, func(t *Thing) *float64 { return &t.Z }).about("Raised by", "On top of its kind's own height above the floor"),
	angle(func(t *Thing) *float64 { return &t.Angle }),
	omitZero(length("scale", MinLength, MaxScale, func(t *Thing) *float64 { return &t.Scale })).orElse("Its kind's").
		about("Height", "The width follows the picture's proportions"),
	optionalFlag("solid", func(t *Thing) **bool { return &t.Solid }).orElse("Its kind's").about("Solid", "Whether it blocks the way"),
	storey(func(t *Thing) *int { return &t.Storey }),
	tag(func(t *Thing) *string { return &t.Tag }),
	hidden(func(t *Thing) *bool { return &t.Hidden }),
}

func (t *Thing) commonFields() commonFields {
	return commonFields{x: &t.X, y: &t.Y, angle: &t.Angle, storey: &t.Storey, tag: &t.Tag, hidden: &t.Hidden}
}
