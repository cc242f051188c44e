package render

import (
	"bytes"
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/gridcast/gridcast/engine/texture"
)

const (
	// A sign is drawn at most so many pixels high, and a long one smaller.
	signHeight = 128
	// signLetters is the size of its letters and signBaseline where they stand, as parts of its height. signMargin is
	// the room at each end.
	signLetters, signBaseline, signMargin = 0.84, 0.77, 0.08
)

// signFace returns the typeface for a sign of some height.
func signFace(height float64) font.Face {
	typeface, _ := opentype.Parse(gobold.TTF) // It is built in, so neither call can fail.
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: height * signLetters, DPI: 72})
	return face
}

// SignAspect returns how many times wider than high a decal's line of text is.
func SignAspect(text string) float64 {
	return float64(font.MeasureString(signFace(signHeight), text))/64/signHeight + 2*signMargin
}

// signOf draws a line of text, with sides that are powers of two. Light letters get a shadow, to read on any wall.
func signOf(text string, ink texture.Color) image.Image {
	const widest = 1 << texture.MaxDetail
	aspect, height := SignAspect(text), signHeight
	for height > 8 && aspect*float64(height) > 1.5*widest {
		height /= 2
	}
	h := float64(height)
	natural := image.NewRGBA(image.Rect(0, 0, int(math.Ceil(aspect*h)), height))
	pen := font.Drawer{Dst: natural, Face: signFace(h)}
	write := func(c color.Color, shift float64) {
		pen.Src, pen.Dot = image.NewUniform(c), fixed.P(int(math.Round((signMargin+shift)*h)), int(math.Round((signBaseline+shift)*h)))
		pen.DrawString(text)
	}
	if r, g, b, _ := ink.Channels(); max(r, g, b) > 110 {
		write(color.RGBA{A: 200}, 0.04)
	}
	write(ink|texture.Black, 0)
	return stretched(natural, 1<<texture.DetailFor(natural.Rect.Dx()))
}

// stretched returns a picture at another width, through a tent filter. It is many times quicker than a general scaler,
// since it leaves the height alone and most of a sign is clear.
func stretched(picture *image.RGBA, width int) *image.RGBA {
	from, height := picture.Rect.Dx(), picture.Rect.Dy()
	out, step := image.NewRGBA(image.Rect(0, 0, width, height)), float64(from)/float64(width)
	reach := max(step, 1)
	var weights []float64
	for x := range width {
		middle, total := float64((float64(x)+0.5)*step)-0.5, 0.0
		first := max(int(math.Floor(middle-reach))+1, 0)
		weights = weights[:0]
		for at := first; at < from && float64(at) < middle+reach; at++ {
			weight := 1 - math.Abs(float64(at)-middle)/reach
			weights, total = append(weights, weight), total+weight
		}
		for y := range height {
			source, pixel := picture.Pix[picture.PixOffset(first, y):][:4*len(weights)], out.Pix[out.PixOffset(x, y):][:4]
			if bytes.Equal(source[4:], source[:len(source)-4]) {
				copy(pixel, source)
				continue
			}
			for channel := range pixel {
				sum := 0.0
				for i, weight := range weights {
					sum += float64(float64(source[4*i+channel]) * weight)
				}
				pixel[channel] = uint8(int(float64(sum/total*0x101)+0.5) >> 8)
			}
		}
	}
	return out
}
