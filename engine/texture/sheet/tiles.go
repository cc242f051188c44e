package sheet

import (
	"image"
	"math"
	"slices"
)

const (
	smallestTile = 16 // Pixels. A strip's tiles may be smaller.
	// plainContrast is how many times more two neighbours must differ than the halves of one tile do.
	plainContrast = 2
)

// OfTiles returns the grid of a strip or an atlas of square walls, if the picture makes it plain: each cell is much
// the same all over, and unlike its neighbours.
func OfTiles(picture image.Image) (Grid, bool) {
	size := picture.Bounds().Size()
	short, long := min(size.X, size.Y), max(size.X, size.Y)
	var best Grid
	most := 0.0
	for _, gutter := range gutters() {
		for across := 1; across <= size.X/smallestTile; across++ {
			side, _ := gutter.share(size.X, across)
			gutter.Size = image.Pt(side, side)
			count := gutter.Count(size)
			if side < smallestTile || count.X*count.Y < 2 {
				continue
			}
			if grid, even := gutter.Divide(size, count); even && grid == gutter {
				if c := contrast(picture, grid) * usualness(side); c > most {
					best, most = grid, c
				}
			}
		}
	}
	if most >= plainContrast {
		return best, true
	}
	return Grid{Size: image.Pt(short, short)}, short > 0 && long%short == 0 && long >= 3*short // No wall has that shape.
}

// usualness settles whether the lines around cells are gutters or part of the art.
func usualness(side int) float64 {
	if side%8 == 0 {
		return 1
	}
	return 0.6
}

// contrast compares the differences across the lines of a grid with those across the middles of its cells. In a grid
// that is twice too fine, half of the lines part nothing, so the lines are judged by their lower third.
func contrast(picture image.Image, grid Grid) float64 {
	const mostCells, noise = 61, 0.012
	count := grid.Count(picture.Bounds().Size())
	cells := count.X * count.Y
	var between, within []float64
	for sample := range min(cells, mostCells) {
		i := sample * cells / min(cells, mostCells)
		at := image.Pt(i%count.X, i/count.X)
		for _, step := range []image.Point{{1, 0}, {0, 1}} {
			near, far := halves(picture, grid, at, step)
			if near.isBlank() && far.isBlank() {
				continue
			}
			within = append(within, near.distance(far))
			if next := at.Add(step); next.In(image.Rectangle{Max: count}) {
				beyond, _ := halves(picture, grid, next, step)
				between = append(between, far.distance(beyond))
			}
		}
	}
	if len(between) == 0 {
		return 0
	}
	slices.Sort(between)
	slices.Sort(within)
	return between[len(between)/3] / (within[len(within)/2] + noise)
}

// halves describes the two halves of a cell: left and right for a step across, upper and lower for one down.
func halves(picture image.Image, grid Grid, at, step image.Point) (near, far tone) {
	cell := grid.Cell(at.X, at.Y).Add(picture.Bounds().Min)
	half := step.Mul(grid.Size.X / 2)
	return toneOf(picture, image.Rectangle{cell.Min, cell.Max.Sub(half)}), toneOf(picture, image.Rectangle{cell.Min.Add(half), cell.Max})
}

// A tone is the mean red, green, blue and alpha of a part of a picture, and how much its green varies.
type tone [5]float64

func toneOf(picture image.Image, part image.Rectangle) (t tone) {
	const mostSamples = 23 // Each way.
	across, down := min(part.Dx(), mostSamples), min(part.Dy(), mostSamples)
	weight := 1 / float64(across*down)
	for i := range across * down {
		r, g, b, a := picture.At(part.Min.X+i%across*part.Dx()/across, part.Min.Y+i/across*part.Dy()/down).RGBA()
		for channel, value := range [...]float64{float64(r), float64(g), float64(b), float64(a), float64(g) * float64(g) / 0xffff} {
			t[channel] += value / 0xffff * weight
		}
	}
	t[4] = math.Sqrt(max(t[4]-t[1]*t[1], 0))
	return t
}

// isBlank reports whether a part is clear or black, as the unused cells of an atlas are.
func (t tone) isBlank() bool { return t[0]+t[1]+t[2] == 0 }

func (t tone) distance(other tone) float64 {
	sum := 0.0
	for i := range t {
		sum += (t[i] - other[i]) * (t[i] - other[i])
	}
	return math.Sqrt(sum)
}
