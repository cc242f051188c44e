package plan

import "github.com/gridcast/gridcast/engine/texture"

// A tone brings a picture to the brightness that its part in the plan calls for.
type tone struct{ gain, lift float64 }

func toneFor(picture *texture.Texture, wanted float64) tone {
	own := brightness(picture.Average())
	gain := min(wanted/max(own, 1), 1.3) // More would make a dark picture garish.
	return tone{gain, wanted - gain*own}
}

func wallTone(picture *texture.Texture) tone {
	return toneFor(picture, 86+brightness(picture.Average())/3)
}

func wallColor(picture *texture.Texture) texture.Color {
	return wallTone(picture).apply(picture.Average())
}

func (t tone) apply(c texture.Color) texture.Color {
	r, g, b, _ := c.Channels()
	channel := func(value uint8) uint8 {
		return uint8(min(max(int(float64(value)*t.gain+t.lift), 0), 255))
	}
	return texture.RGB(channel(r), channel(g), channel(b))
}

// brightness returns how light a colour seems, from 0 to 255.
func brightness(c texture.Color) float64 {
	r, g, b, _ := c.Channels()
	return 0.3*float64(r) + 0.59*float64(g) + 0.11*float64(b)
}
