package kernel

import (
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

const rgb = 0xffffff

// A shade multiplies each channel of a texel by a gain, with 256 for 1, and adds fog.
type shade struct {
	r, g, b uint32
	fog     texture.Color
}

func (s shade) on(c texture.Color) texture.Color {
	t, fog := uint32(c), uint32(s.fog)
	return texture.Color(min(t>>16&0xff*s.r>>8+fog>>16, 0xff)<<16 | min(t>>8&0xff*s.g>>8+fog>>8&0xff, 0xff)<<8 |
		min(t&0xff*s.b>>8+fog&0xff, 0xff))
}

// apply shades texels in place.
func (s shade) apply(texels []texture.Color) {
	// Mostly the light is grey and no channel can overflow. Then one multiplication serves four of them.
	gain, fog := texture.Color(s.g), s.fog
	if s.r == s.g && s.g == s.b && 0xff*gain>>8+max(fog>>16, fog>>8&0xff, fog&0xff) <= 0xff {
		const even = 0x00ff00ff_00ff00ff
		gain, fog := uint64(gain), uint64(fog)<<32|uint64(fog)
		for ; len(texels) >= 2; texels = texels[2:] {
			two := uint64(texels[1])<<32 | uint64(texels[0])
			two = (two&even*gain>>8&even | two>>8&0xff_000000ff*gain&0xff00_0000ff00) + fog
			texels[0], texels[1] = texture.Color(two), texture.Color(two>>32)
		}
	}
	for i, c := range texels {
		texels[i] = s.on(c)
	}
}

func (s shade) inLight(level light.Level) shade {
	l := uint32(level)
	return shade{l >> 16 * s.r >> 7, l >> 8 & 0xff * s.g >> 7, l & 0xff * s.b >> 7, s.fog}
}

// shadeOf returns the shade of a surface that keeps so much of its colour, in some light.
func (s *Strip) shadeOf(keep uint32, level light.Level) shade {
	return shade{keep, keep, keep, texture.Color(light.Level(s.Fog).Dim(Clear - keep))}.inLight(level)
}

// over shades a texel, and lays it over a pixel.
func (s shade) over(pixel, texel texture.Color) texture.Color {
	if texel == 0 {
		return pixel & rgb
	}
	s.fog = cover(pixel, s.fog, uint32(texel>>24))
	return s.on(texel)
}

// cover mixes two colours, taking alpha 255ths of the front one.
func cover(back, front texture.Color, alpha uint32) texture.Color {
	if alpha == 0xff {
		return front
	}
	var mixed uint32
	for shift := 0; shift < 24; shift += 8 {
		b, f := uint32(back)>>shift&0xff*0x101, uint32(front)>>shift&0xff*0x101
		mixed |= (b*(0xffff-alpha*0x101)>>16 + f*(alpha*0x101)>>16) >> 8 << shift
	}
	return texture.Color(mixed)
}
