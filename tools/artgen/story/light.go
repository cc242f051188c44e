package story

import (
	"image"
	"image/color"
	"math"
)

// A light is red, green and blue, where 1 is as bright as a picture can be.
type light [3]float64

func (l light) plus(other light) light {
	return light{l[0] + other[0], l[1] + other[1], l[2] + other[2]}
}
func (l light) on(other light) light   { return light{l[0] * other[0], l[1] * other[1], l[2] * other[2]} }
func (l light) times(by float64) light { return l.on(light{by, by, by}) }

// color bends the brightest lights down, so that they keep some of their detail.
func (l light) color() color.NRGBA {
	const knee = 0.75
	channel := func(v float64) uint8 {
		if v > knee {
			v = knee + (1-knee)*math.Tanh((v-knee)/(1-knee))
		}
		return uint8(v*0xff + 0.5)
	}
	return color.NRGBA{channel(l[0]), channel(l[1]), channel(l[2]), 0xff}
}

// pixel returns that at a place from 0 to 1, across and down. The picture repeats.
func pixel(picture *image.NRGBA, u, v float64) color.NRGBA {
	along := func(t float64, size int) int { return int((t-math.Floor(t))*float64(size)) % size }
	return picture.NRGBAAt(along(u, picture.Rect.Dx()), along(v, picture.Rect.Dy()))
}

func texel(picture *image.NRGBA, u, v float64) light {
	c := pixel(picture, u, v)
	return light{float64(c.R), float64(c.G), float64(c.B)}.times(1.0 / 0xff)
}

// lightOf returns the mean colour across the middle of a sprite.
func lightOf(sprite *image.NRGBA) (mean light) {
	const samples = 16
	for i := range samples {
		mean = mean.plus(texel(sprite, 0.4+0.2*float64(i)/samples, 0.5).times(1.0 / samples))
	}
	return mean
}
