package render

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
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

	sign := image.NewRGBA(image.Rect(0, 0, 1<<texture.DetailFor(natural.Rect.Dx()), height))
	draw.BiLinear.Scale(sign, sign.Rect, natural, natural.Rect, draw.Src, nil)
	return sign
}
