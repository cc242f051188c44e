// Package icon draws Gridcast's icon, and gives any picture the shape of one.
package icon

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// Default draws Gridcast's icon, so many pixels a side: a corridor in columns, as a raycaster sees it.
func Default(side int) *image.NRGBA {
	// The picture is laid out on a grid of 16, so that it is sharp at the smallest size.
	at := func(units float32) float32 { return units * float32(side) / 16 }
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	shape := vector.NewRasterizer(side, side)
	shape.MoveTo(at(3), 0)
	for _, p := range [4][6]float32{{13, 0, 16, 0, 16, 3}, {16, 13, 16, 16, 13, 16}, {3, 16, 0, 16, 0, 13}, {0, 3, 0, 0, 3, 0}} {
		shape.LineTo(at(p[0]), at(p[1]))
		shape.QuadTo(at(p[2]), at(p[3]), at(p[4]), at(p[5]))
	}
	shape.Draw(picture, picture.Rect, image.NewUniform(color.NRGBA{22, 25, 36, 255}), image.Point{})

	for _, column := range []struct {
		left, height int
		color        color.NRGBA
	}{
		{2, 12, color.NRGBA{255, 190, 80, 255}}, {4, 8, color.NRGBA{228, 140, 52, 255}}, {6, 4, color.NRGBA{160, 88, 44, 255}},
		{8, 4, color.NRGBA{44, 100, 124, 255}}, {10, 8, color.NRGBA{56, 150, 172, 255}}, {12, 12, color.NRGBA{104, 206, 220, 255}},
	} {
		area := image.Rect(column.left*side/16, (16-column.height)*side/32, (column.left+2)*side/16, (16+column.height)*side/32)
		draw.Draw(picture, area, image.NewUniform(column.color), image.Point{}, draw.Src)
	}
	return picture
}

// Of returns a picture in the middle of a square, or the [Default] icon for nil. Enlarged pixels stay crisp.
func Of(picture image.Image, side int) *image.NRGBA {
	if picture == nil || picture.Bounds().Empty() {
		return Default(side)
	}
	size := picture.Bounds().Size()
	longest, scaler := max(size.X, size.Y), draw.NearestNeighbor
	if longest > side {
		scaler = draw.CatmullRom
	}
	size = size.Mul(side).Div(longest)
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	scaler.Scale(square, image.Rectangle{Max: size}.Add(square.Rect.Max.Sub(size).Div(2)), picture, picture.Bounds(), draw.Src, nil)
	return square
}
