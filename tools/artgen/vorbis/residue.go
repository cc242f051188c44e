package vorbis

import (
	"math"
	"slices"
)

// partition is how many neighbouring values share a class. Class 0 is all zeros, and each other has a codebook for values
// up to some size.
const partition = 16

func describeResidue(p *packet, size int) {
	p.put(16, 1) // The type of residue.
	p.put(24, 0, size/2, partition-1)
	p.put(6, classes-1)
	p.put(8, classBook)
	for class := range classes {
		p.put(3+1, min(class, 1)) // Which passes it has: only the first.
	}
	for class := 1; class < classes; class++ {
		p.put(8, classBook+class)
	}
}

// writeResidue writes a spectrum in whole steps: the classes of two partitions, then their values, and so on.
func writeResidue(p *packet, books []*codebook, spectrum, steps []float64) {
	const roundUp = 0.42 // Less than a half, since smaller values have shorter codes.
	values, largest := make([]int, len(spectrum)), float64(books[len(books)-1].largest)
	for k, value := range spectrum {
		values[k] = int(math.Copysign(min(math.Abs(value)/steps[k]+roundUp, largest), value))
	}
	classOf := func(values []int) int {
		size := max(slices.Max(values), -slices.Min(values))
		return slices.IndexFunc(books[classBook:], func(book *codebook) bool { return book.largest >= size })
	}
	for pair := range slices.Chunk(values, 2*partition) {
		p.code(books[classBook], classOf(pair[:partition])*classes+classOf(pair[partition:]))
		for part := range slices.Chunk(pair, partition) {
			if class := classOf(part); class > 0 {
				book := books[classBook+class]
				for vector := range slices.Chunk(part, book.dimensions) {
					p.code(book, book.entry(vector))
				}
			}
		}
	}
}
