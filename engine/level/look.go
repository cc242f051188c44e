package level

import "github.com/gridcast/gridcast/engine/texture"

// Look is the level's atmosphere.
type Look struct {
	// Ceiling and Floor are gradients: overhead or underfoot, then at the horizon.
	Ceiling, Floor [2]texture.Color
	Falloff        Falloff
	// Range is the scale of the falloff.
	Range float64
	Fog   texture.Color
	// SideShade is how much darker north and south faces are.
	SideShade float64
	// Ambient is the light where no lamp reaches.
	Ambient texture.Color
}

var lookKeys = keys[Look]{
	gradient("ceiling", func(l *Look) *[2]texture.Color { return &l.Ceiling }).
		about("Ceiling", "Where a cell has no picture: the colour overhead, then at the horizon"),
	gradient("floor", func(l *Look) *[2]texture.Color { return &l.Floor }).
		about("Floor", "Where a cell has no picture: the colour underfoot, then at the horizon"),
	choice("falloff", func(l *Look) *Falloff { return &l.Falloff }, InverseSquare, Linear, NoFalloff).
		about("Falloff", "How surfaces fade to fog with distance"),
	number("range", MinLength, MaxRange, func(l *Look) *float64 { return &l.Range }).by(1, "tiles").
		about("Range", "The scale of the falloff").when(func(l *Look) bool { return l.Falloff != NoFalloff }),
	color("fog", func(l *Look) *texture.Color { return &l.Fog }).about("Fog", "What surfaces fade to"),
	number("side_shade", 0, 1, func(l *Look) *float64 { return &l.SideShade }).about("Side shade", "How much darker north and south faces are"),
	color("ambient", func(l *Look) *texture.Color { return &l.Ambient }).about("Ambient light", "The light where no lamp reaches"),
}

// DefaultLook returns the look of a level that says nothing of it.
func DefaultLook() Look {
	return Look{
		Ceiling:   [2]texture.Color{texture.RGB(0x30, 0x38, 0x48), texture.Black},
		Floor:     [2]texture.Color{texture.RGB(0x70, 0x60, 0x50), texture.Black},
		Falloff:   InverseSquare,
		Range:     12,
		Fog:       texture.Black,
		SideShade: 0.25,
		Ambient:   texture.White,
	}
}

// A Falloff is how surfaces fade to fog with distance.
type Falloff string

// The falloffs.
const (
	InverseSquare Falloff = "inverse-square"
	Linear        Falloff = "linear"
	NoFalloff     Falloff = "none"
)
