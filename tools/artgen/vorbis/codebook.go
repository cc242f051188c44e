package vorbis

import (
	"math/bits"
	"slices"
)

// The first two codebooks. Those of the residue's classes follow, from class 1.
const floorBook, classBook = 0, 1

const classes = 7

// A codebook is a Huffman code for some entries.
type codebook struct {
	// An entry stands for so many numbers. In a book of residues, each is from -largest to largest.
	dimensions, largest int
	uses                []int
	codes               []field
}

func newCodebooks() []*codebook {
	books := []*codebook{
		floorBook: {dimensions: 1, uses: make([]int, heights)},
		classBook: {dimensions: 2, uses: make([]int, classes*classes)},
	}
	for _, book := range [classes - 1]codebook{
		{dimensions: 4, largest: 1}, {dimensions: 4, largest: 2}, {dimensions: 2, largest: 4},
		{dimensions: 2, largest: 8}, {dimensions: 1, largest: 16}, {dimensions: 1, largest: 127},
	} {
		book.uses = make([]int, book.entry(slices.Repeat([]int{book.largest}, book.dimensions))+1)
		books = append(books, &book)
	}
	return books
}

// entry returns the entry that stands for some residues.
func (c *codebook) entry(vector []int) (entry int) {
	for _, value := range slices.Backward(vector) {
		entry = entry*(2*c.largest+1) + value + c.largest
	}
	return entry
}

// assignCodes gives each entry in turn the lowest free code of its length, as a decoder will.
func (c *codebook) assignCodes() {
	free := map[int]uint32{0: 0} // The free branch of the tree at each depth, from the top bit down.
	for _, length := range huffmanLengths(c.uses) {
		depth := length
		for _, ok := free[depth]; !ok; _, ok = free[depth] {
			depth--
		}
		code := free[depth]
		delete(free, depth)
		for depth++; depth <= length; depth++ {
			free[depth] = code | 1<<(32-depth)
		}
		c.codes = append(c.codes, field{width: length, value: int(bits.Reverse32(code))})
	}
}

// huffmanLengths joins the two rarest groups of entries until one is left. Each joining adds a bit to their codes.
func huffmanLengths(uses []int) []int {
	type group struct {
		uses    int
		entries []int
	}
	var groups []group
	for entry, count := range uses {
		groups = append(groups, group{count + 1, []int{entry}})
	}
	lengths := make([]int, len(uses))
	for len(groups) > 1 {
		slices.SortStableFunc(groups, func(a, b group) int { return a.uses - b.uses })
		joined := group{groups[0].uses + groups[1].uses, slices.Concat(groups[0].entries, groups[1].entries)}
		for _, entry := range joined.entries {
			lengths[entry]++
		}
		groups = append(groups[2:], joined)
	}
	return lengths
}

func (c *codebook) describe(p *packet) {
	p.put(24, 0x564342)
	p.put(16, c.dimensions)
	p.put(24, len(c.codes))
	p.put(2, 0) // Neither ordered nor sparse.
	for _, code := range c.codes {
		p.put(5, code.width-1)
	}
	if c.largest == 0 {
		p.put(4, 0) // Its entries stand for themselves.
		return
	}
	// Its entries are a lattice, from -largest in steps of 1. Those two are in the format's own floating point.
	const negative, timesOne = 1 << 31, 788 << 21
	p.put(4, 1)
	p.put(32, negative|timesOne|c.largest, timesOne|1)
	p.put(4+1, 8-1) // A byte for each step, which does not add to the one before.
	for step := range 2*c.largest + 1 {
		p.put(8, step)
	}
}
