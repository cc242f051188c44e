package pen

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/ui"
)

func TestAPictureOfAnyShapeIsDrawnInAnyAreaWithItsColourAndItsClearness(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	side := func() int { return []int{1, 2, 7, 40, 90}[random.IntN(5)] }
	for range 300 {
		from := image.NewNRGBA(image.Rect(0, 0, side(), side()).Add(image.Pt(3, -5)))
		draw.Draw(from, from.Rect, image.NewUniform(color.NRGBA{200, 0, 0, 128}), image.Point{}, draw.Src)
		c := ui.NewCanvas(render.NewFrame(side(), side()))
		c.Fill(c.Bounds(), 0xff0000ff)

		picture := NewPicture(from)
		r := picture.Over(c.Bounds())
		if picture.Draw(c, r, 1); r != picture.Within(c.Bounds()) && !c.Bounds().In(r) {
			t.Fatalf("%v neither covers %v nor fits in it", r, c.Bounds())
		}
		middle := c.Bounds().Max.Div(2)
		if got := c.Frame().Row(middle.Y)[middle.X]; middle.In(r) && (uint8(got>>16)/4 != 100/4 || uint8(got)/8 != 127/8) {
			t.Fatalf("half-clear red on blue is %v", got)
		}
	}
}
