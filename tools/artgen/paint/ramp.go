package paint

import (
	"image/color"
	"math"
)

// Tones is how many colours a ramp has.
const Tones = 10

// A Ramp is the colours of one material, from its deepest shadow (tone 0) to its brightest highlight (tone 9).
// Drawing only from ramps keeps the palette small, and lets shadows lean blue while highlights lean yellow.
type Ramp [Tones]color.NRGBA

// NewRamp spreads two or more 0xRRGGBB colours, darkest first, evenly over a ramp.
func NewRamp(keys ...uint32) *Ramp {
	var r Ramp
	for tone := range r {
		at := float64(tone*(len(keys)-1)) / (Tones - 1)
		i := min(int(at), len(keys)-2)
		channel := func(shift int) uint8 {
			return uint8(Mix(float64(keys[i]>>shift&0xff), float64(keys[i+1]>>shift&0xff), at-float64(i)) + 0.5)
		}
		r[tone] = color.NRGBA{R: channel(16), G: channel(8), B: channel(0), A: 0xff}
	}
	return &r
}

// Clear returns the same colours at an opacity from 0 to 1.
func (r *Ramp) Clear(opacity float64) *Ramp {
	seeThrough := *r
	for tone := range seeThrough {
		seeThrough[tone].A = uint8(opacity * 0xff)
	}
	return &seeThrough
}

// At returns the ink of a tone.
func (r *Ramp) At(tone float64) Ink { return Ink{Ramp: r, Tone: tone} }

// Lit returns the ink of a tone that gives its own light.
func (r *Ramp) Lit(tone float64) Ink { return Ink{Ramp: r, Tone: tone, Glows: true} }

// An Ink is a material, and the tone that it has in even light. The zero Ink is a hole.
type Ink struct {
	Ramp *Ramp
	Tone float64
	// Glows keeps light and shadow from changing the tone.
	Glows bool
}

// Plus returns the ink so many tones lighter.
func (i Ink) Plus(tones float64) Ink {
	i.Tone += tones
	return i
}

// Color returns the ramp's nearest colour to the ink under light that adds so many tones.
func (i Ink) Color(light float64) color.NRGBA {
	if i.Ramp == nil {
		return color.NRGBA{}
	}
	if i.Glows {
		light = 0
	}
	return i.Ramp[int(Clamp(math.Round(i.Tone+light), 0, Tones-1))]
}

// blend returns the red, green and blue of an opaque ink, between those of the nearest tones.
func (i Ink) blend() [3]float64 {
	tone := Clamp(i.Tone, 0, Tones-1)
	below := min(int(tone), Tones-2)
	a, b, t := i.Ramp[below], i.Ramp[below+1], tone-float64(below)
	return [3]float64{Mix(float64(a.R), float64(b.R), t), Mix(float64(a.G), float64(b.G), t), Mix(float64(a.B), float64(b.B), t)}
}

// Mix returns the number a fraction t of the way from a to b.
func Mix(a, b, t float64) float64 { return a + (b-a)*t }

// Clamp returns the nearest number to v from low to high.
func Clamp(v, low, high float64) float64 { return min(max(v, low), high) }

// Dither returns a threshold from -0.5 to 0.5 that turns a smooth blend into a regular pattern of pixels.
func Dither(x, y float64) float64 {
	bayer := [4][4]float64{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	return (bayer[int(math.Floor(y))&3][int(math.Floor(x))&3]+0.5)/16 - 0.5
}
