package sheet

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"
)

// sheetOf paints each cell of a grid on a backdrop.
func sheetOf(g Grid, count image.Point, backdrop color.Color, paint func(on draw.Image, cell image.Rectangle)) image.Image {
	picture := image.NewNRGBA(image.Rectangle{Max: g.Cell(count.X-1, count.Y-1).Max.Add(image.Pt(g.Margin, g.Margin))})
	fill(picture, picture.Rect, backdrop)
	for i := range count.X * count.Y {
		paint(picture, g.Cell(i%count.X, i/count.X))
	}
	return picture
}

func fill(on draw.Image, part image.Rectangle, c color.Color) {
	draw.Draw(on, part, image.NewUniform(c), image.Point{}, draw.Src)
}

func randomColor(random *rand.Rand) color.NRGBA {
	return color.NRGBA{uint8(random.IntN(200)), uint8(random.IntN(200)), uint8(random.IntN(200)), 255}
}

// bricks paints courses of bricks of about one colour.
func bricks(random *rand.Rand) func(draw.Image, image.Rectangle) {
	return func(on draw.Image, cell image.Rectangle) {
		base := randomColor(random)
		fill(on, cell, color.Gray{40})
		for y := cell.Min.Y; y < cell.Max.Y; y += 8 {
			for x := cell.Min.X - (y-cell.Min.Y)%16; x < cell.Max.X; x += 16 {
				shade := uint8(random.IntN(25))
				fill(on, image.Rect(x, y, x+15, y+7).Intersect(cell), color.NRGBA{base.R + shade, base.G + shade, base.B + shade, 255})
			}
		}
	}
}

func TestTheGridOfFiguresIsFound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		want := Grid{Size: image.Pt(16+random.IntN(50), 16+random.IntN(50))}
		count := image.Pt(2+random.IntN(6), 1+random.IntN(5))
		backdrop := []color.Color{color.Transparent, color.NRGBA{255, 0, 255, 255}}[random.IntN(2)]
		picture := sheetOf(want, count, backdrop, func(on draw.Image, cell image.Rectangle) {
			side, head := 1+random.IntN(cell.Dx()/3), 1+random.IntN(cell.Dy()/3)
			fill(on, image.Rect(cell.Min.X+side, cell.Min.Y+head, cell.Max.X-side, cell.Max.Y), randomColor(random))
		})
		if got, plain := Guess(picture); got != want || !plain {
			t.Errorf("%v cells of %v: got %v, %v", count, want, got, plain)
		}
	}
}

func TestTheGridOfWallsIsFound(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 30 {
		want := gutters()[i%len(gutters())]
		want.Size = image.Pt(32, 32).Mul(1 + random.IntN(2))
		count := image.Pt(3+random.IntN(4), 1+random.IntN(4))
		if got, plain := OfTiles(sheetOf(want, count, color.White, bricks(random))); got != want || !plain {
			t.Errorf("%v cells of %v: got %v, %v", count, want, got, plain)
		}
	}
}

func TestOneWallIsNoSheet(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, size := range []image.Point{{64, 64}, {128, 64}, {256, 256}, {96, 128}} {
		if grid, plain := OfTiles(sheetOf(Grid{Size: size}, image.Pt(1, 1), color.White, bricks(random))); plain {
			t.Errorf("a wall of %v has the grid %v", size, grid)
		}
	}
}

func TestParseGrid(t *testing.T) {
	for text, want := range map[string]Grid{
		"64": {Size: image.Pt(64, 64)}, "16x32+1+2": {Size: image.Pt(16, 32), Spacing: 1, Margin: 2}, "0": {}, "64x": {}, "big": {},
	} {
		if got, err := ParseGrid(text); got != want || (err != nil) != (want == Grid{}) {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}
