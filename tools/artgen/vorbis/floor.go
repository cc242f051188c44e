package vorbis

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/synth"
)

const (
	// A floor's heights run from 0 to heights-1, evenly in decibels. Its lines are drawn four times as finely.
	heights, fineness = 64, 4
	// lowestStep is what a height of 0 stands for. The top of the range stands for 1.
	lowestStep = 1.0649863e-07
)

// A floor is a line through a few posts along the spectrum. Their places are in the order of writing: the two ends, and
// then ever finer between them.
type floor []int

func newFloor(size int) floor {
	if size == short {
		return floor{0, 128, 18, 5, 56, 2, 10, 32, 88}
	}
	return floor{0, 512, 72, 24, 192, 10, 42, 120, 320, 4, 16, 32, 56, 94, 152, 248, 416}
}

func (f floor) describe(p *packet) {
	p.put(16, 1) // The type of floor.
	// Each post is a partition of its own, and all are of one class, with one book.
	p.put(5, len(f)-2)
	p.put(4, make([]int, len(f)-2)...)
	p.put(3+2, 0)
	p.put(8, floorBook+1)
	p.put(2, fineness-1)
	p.put(4, bits.TrailingZeros(uint(f[1])))
	p.put(bits.TrailingZeros(uint(f[1])), f[2:]...)
}

// write fits the floor to a spectrum. It returns the curve as a decoder will draw it: the step that each frequency is
// rounded to.
func (f floor) write(p *packet, books []*codebook, spectrum []float64) []float64 {
	height := map[int]int{f[0]: fit(spectrum, f[0]), f[1]: fit(spectrum, f[1])}
	p.flag(true)
	p.put(bits.Len(heights-1), height[f[0]], height[f[1]])

	// A post is written as its difference from the line between its neighbours. With none, it is no corner of the curve.
	corners := slices.Clone(f[:2])
	for i := 2; i < len(f); i++ {
		x, earlier := f[i], slices.Sorted(slices.Values(f[:i]))
		place, _ := slices.BinarySearch(earlier, x)
		left, right := earlier[place-1], earlier[place]
		expected := along(left, height[left], right, height[right], x)
		room := max(min(expected, heights-expected)-1, 0) // Greater differences have another code, and are not needed.
		difference := min(max(fit(spectrum, x)-expected, -room), room)
		height[x] = expected + difference
		p.code(books[floorBook], max(2*difference, -2*difference-1))
		if difference != 0 {
			corners = append(corners, left, x, right)
		}
	}

	slices.Sort(corners)
	var steps []float64
	for i, right := range corners[1:] {
		left := corners[i]
		for x := left; x < right; x++ {
			y := along(left, fineness*height[left], right, fineness*height[right], x)
			steps = append(steps, math.Pow(lowestStep, 1-float64(y)/(fineness*heights-1)))
		}
	}
	return steps
}

// along returns the height of a line at x, rounded as the specification does.
func along(x0, y0, x1, y1, x int) int { return y0 + (y1-y0)*(x-x0)/(x1-x0) }

// fit returns the height for the post at x: a step whose error is hidden by the sound near that frequency. The ear is
// keenest in the bass and the middle, so the error is kept furthest below the sound there.
func fit(spectrum []float64, x int) int {
	const inaudible = 5e-9 // Power, in a bin of a long block.
	binWidth := synth.Rate / 2 / float64(len(spectrum))
	hertz := (float64(x) + 0.5) * binWidth
	var power, weights float64
	for k, value := range spectrum {
		if weight := 1 - math.Abs(float64(k-x))*binWidth/(120+hertz/4); weight > 0 {
			power, weights = power+weight*value*value, weights+weight
		}
	}
	margin := 8 + 14/(1+hertz/2000) // Decibels.
	hidden := max(power/weights*math.Pow(10, -margin/10), inaudible*long/2/float64(len(spectrum)))
	step := math.Sqrt(12 * hidden) // The power of a rounding error is a twelfth of its step squared.
	height := (1 - math.Log(step)/math.Log(lowestStep)) * (fineness*heights - 1) / fineness
	return min(int(math.Round(height)), heights-1)
}
