package sheet

import (
	"image"
	"image/color"
	"slices"
)

// smallestFigure is the least side of a cell that is looked for among figures.
const smallestFigure = 8

// byGaps finds the finest grid whose lines pass between the figures on a backdrop, and leave no row or column empty.
func byGaps(picture image.Image) (best Grid, found bool) {
	size := picture.Bounds().Size()
	if min(size.X, size.Y) < smallestFigure {
		return best, false
	}
	isFigure := figureTest(picture)
	columns := profileOf(size.X, size.Y, isFigure)
	rows := profileOf(size.Y, size.X, func(y, x int) bool { return isFigure(x, y) })
	most := 1
	for _, gutter := range gutters() {
		count := image.Pt(columns.mostCells(gutter), rows.mostCells(gutter))
		if count.X*count.Y > most {
			best, found = gutter.Divide(size, count)
			most = count.X * count.Y
		}
	}
	return best, found
}

// figureTest takes the backdrop to be the clear pixels or, in a picture that has none, its commonest colour.
func figureTest(picture image.Image) func(x, y int) bool {
	const samples = 61 // Each way. A prime does not fall in step with the grid.
	bounds := picture.Bounds()
	at := func(x, y int) color.RGBA {
		return color.RGBAModel.Convert(picture.At(bounds.Min.X+x, bounds.Min.Y+y)).(color.RGBA)
	}
	counts := map[color.RGBA]int{}
	var backdrop color.RGBA
	for i := range samples * samples {
		c := at(i%samples*bounds.Dx()/samples, i/samples*bounds.Dy()/samples)
		counts[c]++
		if counts[c] > counts[backdrop] {
			backdrop = c
		}
	}
	if counts[color.RGBA{}] > 0 {
		return func(x, y int) bool { return at(x, y).A >= 0x20 } // Faint shadows often spill over.
	}
	return func(x, y int) bool { return at(x, y) != backdrop }
}

// A profile counts, for each line of pixels along one side of a picture, those that belong to a figure, and those of
// them that join on to the line before.
type profile struct{ filled, joined []int }

func profileOf(length, breadth int, isFigure func(along, across int) bool) profile {
	const mostSamples = 509
	p := profile{make([]int, length), make([]int, length)}
	samples := min(breadth, mostSamples)
	for sample := range samples {
		before := false
		for i := range length {
			here := isFigure(i, sample*breadth/samples)
			if here {
				p.filled[i]++
				if before {
					p.joined[i]++
				}
			}
			before = here
		}
	}
	return p
}

// mostCells returns how many cells fit the figures along this side, or 0 if the gutters are not empty even for one.
func (p profile) mostCells(gutter Grid) int {
	for cells := len(p.filled) / smallestFigure; cells > 0; cells-- {
		if size, even := gutter.share(len(p.filled), cells); even && size >= smallestFigure && p.fits(gutter, size, cells) {
			return cells
		}
	}
	return 0
}

func (p profile) fits(gutter Grid, size, cells int) bool {
	isEmpty := func(from, to int) bool {
		return !slices.ContainsFunc(p.filled[from:to], func(n int) bool { return n > 0 })
	}
	end, unused := 0, 0
	for cell := range cells {
		start := gutter.Margin + cell*(size+gutter.Spacing)
		fullest := slices.Max(p.filled[start:][:size])
		switch {
		case !isEmpty(end, start) || 8*p.joined[start] > fullest: // Figures may touch, but barely.
			return false
		case fullest == 0:
			unused++
		case unused > 0: // Only the end of a sheet is left unused.
			return false
		}
		end = start + size
	}
	return 2*unused < cells && isEmpty(end, len(p.filled))
}
