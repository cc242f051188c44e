package texture

import (
	"fmt"
	"image/color"
	"strconv"
)

// Color is a pixel as textures and frames hold it: 0xAARRGGBB, with the three channels premultiplied by alpha.
type Color uint32

// The two colours that mean "no light" and "full light".
const (
	Black Color = 0xff000000
	White Color = 0xffffffff
)

// RGB returns an opaque colour.
func RGB(r, g, b uint8) Color {
	return Black | Color(r)<<16 | Color(g)<<8 | Color(b)
}

// ColorOf converts any colour of the standard library.
func ColorOf(c color.Color) Color {
	r, g, b, a := c.RGBA()
	return Color(a>>8<<24 | r>>8<<16 | g>>8<<8 | b>>8)
}

// ParseColor reads "#rrggbb", or "#rgb" as CSS does.
func ParseColor(text string) (Color, error) {
	if len(text) > 0 && text[0] == '#' {
		switch n, err := strconv.ParseUint(text[1:], 16, 24); {
		case err == nil && len(text) == len("#rrggbb"):
			return Black | Color(n), nil
		case err == nil && len(text) == len("#rgb"):
			return RGB(uint8(n>>8)*0x11, uint8(n>>4&15)*0x11, uint8(n&15)*0x11), nil
		}
	}
	return 0, fmt.Errorf(`%q is not a colour such as "#c04040"`, text)
}

// Channels returns the four bytes of c.
func (c Color) Channels() (r, g, b, a uint8) {
	return uint8(c >> 16), uint8(c >> 8), uint8(c), uint8(c >> 24)
}

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) {
	r8, g8, b8, a8 := c.Channels()
	return color.RGBA{R: r8, G: g8, B: b8, A: a8}.RGBA()
}

// Mix returns the colour a fraction t, from 0 to 1, of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Color(from+float64((to-from)*t)+0.5) << shift
	}
	return mixed
}

// String returns "#rrggbb".
func (c Color) String() string {
	return fmt.Sprintf("#%06x", uint32(c)&0xffffff)
}
