// Package sheet finds the cells of a picture that holds many: a sprite sheet, or a strip or an atlas of walls.
package sheet

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
)

// A Grid says where the cells of a sheet are, in pixels.
type Grid struct {
	// Size is that of a cell.
	Size image.Point
	// Margin lies around all the cells, and Spacing between them.
	Margin, Spacing int
}

// Cell returns where the cell in a column and a row is. They count from 0.
func (g Grid) Cell(column, row int) image.Rectangle {
	corner := image.Pt(g.Margin+column*(g.Size.X+g.Spacing), g.Margin+row*(g.Size.Y+g.Spacing))
	return image.Rectangle{Min: corner, Max: corner.Add(g.Size)}
}

// Count returns how many columns and rows of whole cells a picture of that size has.
func (g Grid) Count(picture image.Point) image.Point {
	along := func(length, size int) int { return max(length-g.Margin+g.Spacing, 0) / max(size+g.Spacing, 1) }
	return image.Pt(along(picture.X, g.Size.X), along(picture.Y, g.Size.Y))
}

// Divide returns g with the size that shares a picture out among so many columns and rows, and whether that comes out even.
func (g Grid) Divide(picture, count image.Point) (Grid, bool) {
	var evenAcross, evenDown bool
	g.Size.X, evenAcross = g.share(picture.X, count.X)
	g.Size.Y, evenDown = g.share(picture.Y, count.Y)
	return g, evenAcross && evenDown
}

// share is Divide for one side.
func (g Grid) share(length, cells int) (size int, even bool) {
	room := length - 2*g.Margin + g.Spacing
	size = room/cells - g.Spacing
	return size, room%cells == 0 && size > 0
}

var gridText = regexp.MustCompile(`^([1-9]\d{0,3})(?:[xX]([1-9]\d{0,3}))?(?:\+(\d{1,4})(?:\+(\d{1,4}))?)?$`)

// ParseGrid reads WIDTH[xHEIGHT][+SPACING[+MARGIN]].
func ParseGrid(text string) (Grid, error) {
	parts := gridText.FindStringSubmatch(text)
	if parts == nil {
		return Grid{}, fmt.Errorf("%q is not a grid such as 64, 64x32, or 16+1+2 for a spacing of 1 and a margin of 2", text)
	}
	var g Grid
	for i, number := range []*int{&g.Size.X, &g.Size.Y, &g.Spacing, &g.Margin} {
		*number, _ = strconv.Atoi(parts[i+1]) // One that is left out is 0.
	}
	if g.Size.Y == 0 {
		g.Size.Y = g.Size.X
	}
	return g, nil
}

// Guess returns the likeliest grid of any sheet, and whether the picture makes it plain. At worst the whole is one cell.
func Guess(picture image.Image) (grid Grid, plain bool) {
	if grid, ok := byGaps(picture); ok {
		return grid, true
	}
	if grid, ok := OfTiles(picture); ok {
		return grid, true
	}
	size := picture.Bounds().Size()
	if side := min(size.X, size.Y); side > 0 && max(size.X, size.Y)%side == 0 {
		size = image.Pt(side, side)
	}
	return Grid{Size: size}, false
}

// gutters returns the margins and spacings that sheets have, the commonest first.
func gutters() []Grid {
	return []Grid{{}, {Spacing: 1}, {Margin: 1, Spacing: 1}, {Spacing: 2}, {Margin: 1, Spacing: 2}, {Margin: 2, Spacing: 2}}
}
