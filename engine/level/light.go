package level

import "github.com/gridcast/gridcast/engine/texture"

// A Light is a lamp. It adds its colour to the ambient light, fading to nothing at its radius.
type Light struct {
	X, Y   float64
	Color  texture.Color
	Radius float64
	// Z is its height above the floor, or 0 for the usual one.
	Z float64
	// Flicker, from 0 to 1, makes it waver.
	Flicker float64
	Storey  int
	Tag     string
	Hidden  bool

	origin
}

var lightKeys = keys[Light]{
	required(coordinate("x", func(l *Light) *float64 { return &l.X })),
	required(coordinate("y", func(l *Light) *float64 { return &l.Y })),
	color("color", func(l *Light) *texture.Color { return &l.Color }).initially(texture.White).about("Colour", "Added to the ambient light"),
	number("radius", 0, MaxRadius, func(l *Light) *float64 { return &l.Radius }).by(0.5, "tiles").initially(5.0).
		about("Radius", "Where its light has faded to nothing, measured on the map"),
	omitZero(length("z", MinLength, MaxHeight, func(l *Light) *float64 { return &l.Z })).orElse("Automatic").about("Height", "Above its floor"),
	number("flicker", 0, 1, func(l *Light) *float64 { return &l.Flicker }).about("Flicker", "How much it wavers"),
	storey(func(l *Light) *int { return &l.Storey }),
	tag(func(l *Light) *string { return &l.Tag }),
	hidden(func(l *Light) *bool { return &l.Hidden }),
}

func (l *Light) commonFields() commonFields {
	return commonFields{x: &l.X, y: &l.Y, storey: &l.Storey, tag: &l.Tag, hidden: &l.Hidden}
}
