package render

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// rowSettings is everything that the tables by row depend on, apart from the eye's height.
type rowSettings struct {
	look              level.Look
	rows              int
	horizon, distance float64
	maxDetail         int
	// lit is whether any lamp lights anything.
	lit bool
}

// An atmosphere is the level's look, in the forms that drawing needs.
type atmosphere struct {
	rowSettings
	// version counts the changes of rowSettings.
	version int

	// plain is for most pictures, and glowing for those that ignore darkness.
	plain, glowing shading
	fog            texture.Color
	// gradient is the colour of each row, and ambientGradient that in the ambient light.
	gradient, ambientGradient []texture.Color
}

// A shading is how the atmosphere acts on a picture.
type shading struct {
	// light is its light, unless it takes that from the lamps.
	light      light.Level
	takesLamps bool
	falloff    kernel.Falloff
	sideShade  float64
}

func (a *atmosphere) prepare(r rowSettings) {
	if a.rowSettings == r {
		return
	}
	*a = atmosphere{
		rowSettings: r, version: a.version + 1, fog: r.look.Fog &^ texture.Black,
		gradient: slices.Grow(a.gradient[:0], r.rows), ambientGradient: slices.Grow(a.ambientGradient[:0], r.rows),
	}
	// Black fog is only darkness, which a glow shines through. Pale fog hides it like anything else.
	const pale = 64
	red, green, blue, _ := a.fog.Channels()
	a.plain = shading{light.LevelOf(r.look.Ambient), r.lit, falloffOf(&r.look, 1), r.look.SideShade}
	a.glowing = shading{light: light.Full, falloff: falloffOf(&r.look, min(float64(max(red, green, blue))/pale, 1))}

	for y := range r.rows {
		below, ends := float64(y)+0.5-r.horizon, r.look.Floor
		if below < 0 {
			ends = r.look.Ceiling
		}
		c := ends[1].Mix(ends[0], min(math.Abs(below)/(float64(r.rows)/2), 1)) &^ texture.Black
		a.gradient, a.ambientGradient = append(a.gradient, c), append(a.ambientGradient, a.plain.light.On(c))
	}
}

// falloffOf returns a look's falloff, with its fog thinned to some density.
func falloffOf(look *level.Look, density float64) kernel.Falloff {
	switch perUnit := float32(density / max(look.Range*dda.TileSize, 1e-3)); look.Falloff {
	case level.Linear:
		return kernel.Falloff{Linear: perUnit}
	case level.InverseSquare:
		return kernel.Falloff{Square: perUnit * perUnit}
	default:
		return kernel.Falloff{}
	}
}

func (a *atmosphere) shadingOf(t *texture.Texture) *shading {
	if t.Glow {
		return &a.glowing
	}
	return &a.plain
}
