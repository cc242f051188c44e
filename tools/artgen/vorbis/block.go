package vorbis

import (
	"math"
	"math/cmplx"

	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// A block is a stretch of samples that fades in as the block before it fades out.
type block struct {
	middle int
	// before and after are the sizes of its neighbours.
	before, size, after int
}

// cutIntoBlocks covers a loop with long blocks, and with short ones round its attacks. What is heard begins at the
// middle of the first.
func cutIntoBlocks(loop synth.Sound) []block {
	blocks := []block{{before: short, size: short, after: short}}
	for last := &blocks[0]; last.middle < len(loop); last = &blocks[len(blocks)-1] {
		if middle := last.middle + (last.size+long)/4; !hasAttack(loop, middle-long/4, middle+long/2) {
			last.after = long
		}
		blocks = append(blocks, block{last.middle + (last.size+last.after)/4, last.size, last.after, short})
	}
	return blocks
}

// hasAttack reports whether the treble leaps anywhere between two samples.
func hasAttack(loop synth.Sound, from, to int) bool {
	const stretch, leap, faint = short / 2, 10, 1e-3
	treble := func(start int) (energy float64) {
		for i := start; i < start+stretch; i++ {
			change := at(loop, i) - at(loop, i-1)
			energy += change * change
		}
		return energy
	}
	for start := from; start < to; start += stretch {
		if treble(start) > leap*max(treble(start-stretch), treble(start-2*stretch), faint) {
			return true
		}
	}
	return false
}

func at(loop synth.Sound, i int) float64 { return loop[(i%len(loop)+len(loop))%len(loop)] }

// spectrum returns the modified discrete cosine transform of the block, by way of a Fourier transform.
func (b block) spectrum(loop synth.Sound) []float64 {
	n := float64(b.size)
	x := make([]complex128, b.size)
	for i := range x {
		window := fade(float64(i)+0.5-n/4, min(b.size, b.before)) * fade(3*n/4-float64(i)-0.5, min(b.size, b.after))
		x[i] = cmplx.Rect(window*at(loop, b.middle-b.size/2+i), -math.Pi*float64(i)/n)
	}
	synth.Fourier(x)
	spectrum := make([]float64, b.size/2)
	for k := range spectrum {
		spectrum[k] = real(x[k] * cmplx.Rect(4/n, -2*math.Pi*(n/4+0.5)*(float64(k)+0.5)/n))
	}
	return spectrum
}

// fade is the window's height at an offset from the middle of its slope, which is half a block of that size wide.
func fade(offset float64, size int) float64 {
	sin := math.Sin(math.Pi / 2 * min(max(0.5+2*offset/float64(size), 0), 1))
	return math.Sin(math.Pi / 2 * sin * sin)
}
