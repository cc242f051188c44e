package render

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"
)

func TestStretchingMatchesAGeneralScaler(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		picture := image.NewRGBA(image.Rect(0, 0, 1+rng.IntN(96), 4))
		for range 12 {
			grey, x := uint8(rng.IntN(256)), rng.IntN(96)
			draw.Draw(picture, image.Rect(x, rng.IntN(4), x+rng.IntN(9), 4), image.NewUniform(color.RGBA{grey, grey / 2, 0, grey}), image.Point{}, draw.Src)
		}
		got, want := stretched(picture, 64), image.NewRGBA(image.Rect(0, 0, 64, 4))
		draw.BiLinear.Scale(want, want.Rect, picture, picture.Rect, draw.Src, nil)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Fatalf("from %d pixels wide: got %v, want %v", picture.Rect.Dx(), got.Pix, want.Pix)
		}
	}
}
