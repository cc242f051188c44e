package kernel

import (
	"unsafe"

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
	return s.r == s.g && s.g == s.b && (spread(s.fog)+uint64(0xff*s.g>>8)*0x1_00010001)&^everyOther == 0
}

// A dimmer is a grey shade, for two pixels at once.
type dimmer struct {
	gain, fog uint64
	masks
}

// masks are constants, which are passed to a loop that is not inlined so that the compiler keeps them in registers.
type masks struct{ redsAndBlues, greens uint64 }

func colorMasks() masks { return masks{everyOther, 0x0000ff00_0000ff00} }

func (s shade) dimmer(m masks) dimmer { return dimmer{uint64(s.g), uint64(s.fog) * (1<<32 + 1), m} }

func (d dimmer) on(two uint64) uint64 {
	return (two&d.redsAndBlues*d.gain>>8&d.redsAndBlues | two&d.greens*d.gain>>8&d.greens) + d.fog
}

// pairs returns the same memory two pixels at a time.
func pairs(pixels []texture.Color) []uint64 {
	return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(pixels))), len(pixels)/2)
}

// apply shades pairs of texels.
//
//go:noinline
func (d dimmer) apply(to, from []uint64) {
	to = to[:len(from)]
	for i, two := range from {
		to[i] = d.on(two)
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
