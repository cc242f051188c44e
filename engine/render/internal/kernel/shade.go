package kernel

import (
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	rgb = 0xffffff
	// everyOther has every other channel of two pixels, which leaves each room to be multiplied.
	everyOther = 0x00ff00ff_00ff00ff
)

// A shade multiplies each channel of a texel by a gain, with 256 for 1, and adds fog.
type shade struct {
	r, g, b uint32
	fog     texture.Color
}

// shadeOf returns the shade of a surface that keeps so much of its colour, in some light.
func (s *Strip) shadeOf(keep uint32, level light.Level) shade {
	return shade{keep, keep, keep, texture.Color(light.Level(s.Fog).Dim(Clear - keep))}.inLight(level)
}

func (s shade) inLight(level light.Level) shade {
	l := uint32(level)
	return shade{l >> 16 & 0xff * s.r >> 7, l >> 8 & 0xff * s.g >> 7, l & 0xff * s.b >> 7, s.fog}
}

func (s shade) on(c texture.Color) texture.Color {
	t := uint32(c)
	return saturated(t>>16&0xff*s.r>>8, t>>8&0xff*s.g>>8, t&0xff*s.b>>8, s.fog)
}

// saturated returns the sum of three channels and a colour.
func saturated(r, g, b uint32, c texture.Color) texture.Color {
	return texture.Color(min(r+uint32(c>>16&0xff), 0xff)<<16 | min(g+uint32(c>>8&0xff), 0xff)<<8 | min(b+uint32(c&0xff), 0xff))
}

// isGrey reports whether the shade dims all channels alike, as most do where there are no lamps, and leaves room for
// its fog.
func (s shade) isGrey() bool {
	return s.r == s.g && s.g == s.b && (spreadOf(s.fog)+spread(0xff*s.g>>8)*0x1_00010001)&^spreadBytes == 0
}

// A dimmer is a grey shade, for two pixels at once.
type dimmer struct {
	gain, fog uint64
	// These are constants. As fields, they are not built afresh for each use.
	redsAndBlues, greens, highRedsAndBlues, highGreens uint64
}

func newDimmer() dimmer {
	const greens = 0x0000ff00_0000ff00
	return dimmer{0, 0, everyOther, greens, everyOther << 8, greens << 8}
}

func (d *dimmer) become(sh shade) { d.gain, d.fog = uint64(sh.g), uint64(sh.fog)*(1<<32+1) }

func (d *dimmer) on(a, b texture.Color) (_, _ texture.Color) {
	two := uint64(a) | uint64(b)<<32
	two = (two&d.redsAndBlues*d.gain&d.highRedsAndBlues|two&d.greens*d.gain&d.highGreens)>>8 + d.fog
	return texture.Color(two), texture.Color(two >> 32)
}

// apply shades a multiple of four texels.
//
//go:noinline
func (d *dimmer) apply(to, from []texture.Color) {
	to = to[:len(from)]
	for i := 0; i < len(from)-3; i += 4 {
		to[i], to[i+1] = d.on(from[i], from[i+1])
		to[i+2], to[i+3] = d.on(from[i+2], from[i+3])
	}
}

// through returns as much of a pixel as a texel lets through.
func through(pixel, texel texture.Color) texture.Color {
	return texture.Color(light.Level(pixel).Dim(256 - uint32(texel>>24)))
}

// keepingAlpha shades a see-through texel, which takes only its share of the fog.
func (s shade) keepingAlpha(texel texture.Color) texture.Color {
	s.fog -= through(s.fog, texel)
	return s.on(texel) | texel&^rgb
}

// over lays a shaded texel over a pixel.
func over(pixel, texel texture.Color) texture.Color {
	t := uint32(texel)
	return saturated(t>>16&0xff, t>>8&0xff, t&0xff, through(pixel, texel))
}
