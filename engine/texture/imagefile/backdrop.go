package imagefile

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// Crop copies a part of a picture. The copy has the same coordinates.
func Crop(picture image.Image, part image.Rectangle) *image.NRGBA {
	cropped := image.NewNRGBA(part)
	draw.Draw(cropped, part, picture, part.Min, draw.Src)
	return cropped
}

// IsOpaque reports whether a decoded picture has no clear pixel.
func IsOpaque(picture image.Image) bool {
	known, ok := picture.(interface{ Opaque() bool })
	return ok && known.Opaque()
}

// Without copies a part of a picture, with one colour made clear.
func Without(picture image.Image, part image.Rectangle, backdrop color.Color) *image.NRGBA {
	cropped := Crop(picture, part)
	newColorKey(picture, backdrop).clear(cropped)
	return cropped
}

// CutOut copies a part of a picture without its backdrop, if it has one. Art from before alpha has no clear pixel, but
// stands on black, magenta or cyan. That colour must be most of the edge, and neither a mere outline nor all there is.
func CutOut(picture image.Image, part image.Rectangle) (*image.NRGBA, bool) {
	const leastShare = 0.1
	for _, corner := range []image.Point{part.Min, part.Max.Sub(image.Pt(1, 1))} {
		key := newColorKey(picture, picture.At(corner.X, corner.Y))
		if !key.isUsual() || !key.surrounds(picture, part) {
			continue
		}
		cropped := Crop(picture, part)
		if !cropped.Opaque() {
			break
		}
		share := float64(key.clear(cropped)) / float64(part.Dx()*part.Dy())
		return cropped, leastShare <= share && share < 1
	}
	return nil, false
}

// A colorKey is a colour that stands for clear, and how far a pixel may be from it.
type colorKey struct {
	color.NRGBA
	tolerance int
}

func newColorKey(picture image.Image, c color.Color) colorKey {
	key := colorKey{NRGBA: color.NRGBAModel.Convert(c).(color.NRGBA)}
	if _, lossy := picture.(*image.YCbCr); lossy {
		key.tolerance = 16 + int(max(key.R, key.G, key.B))/4 // Dark art comes close to black, and no art to magenta.
	}
	return key
}

func (k colorKey) isUsual() bool {
	loose := colorKey{k.NRGBA, max(k.tolerance/2, 8)} // Palettes of six bits give 252 for 255.
	return slices.ContainsFunc([]color.NRGBA{
		{0, 0, 0, 255}, {255, 0, 255, 255}, {0, 255, 255, 255},
		{152, 0, 136, 255}, // The magenta of Wolfenstein 3D's palette.
	}, loose.matches)
}

func (k colorKey) matches(c color.NRGBA) bool {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return c.A == k.A && max(apart(c.R, k.R), apart(c.G, k.G), apart(c.B, k.B)) <= k.tolerance
}

// surrounds reports whether the colour is more than half of a part's edge.
func (k colorKey) surrounds(picture image.Image, part image.Rectangle) bool {
	matching, all := 0, 0
	visit := func(x, y int) {
		all++
		if k.matches(color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)) {
			matching++
		}
	}
	for x := part.Min.X; x < part.Max.X; x++ {
		visit(x, part.Min.Y)
		visit(x, part.Max.Y-1)
	}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		visit(part.Min.X, y)
		visit(part.Max.X-1, y)
	}
	return 2*matching > all
}

// clear returns how many pixels it has made clear.
func (k colorKey) clear(picture *image.NRGBA) (cleared int) {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if k.matches(color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}) {
			clear(pixel)
			cleared++
		}
	}
	return cleared
}
