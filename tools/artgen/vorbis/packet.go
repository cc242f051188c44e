package vorbis

// A packet is a run of fields. It is packed last of all, when the Huffman codes are known.
type packet struct {
	fields []field
	// samples is how many have been decoded by the end of it.
	samples int
}

// A field is a number of some width in bits, or an entry of a codebook.
type field struct {
	width, value int
	book         *codebook
}

func (p *packet) put(width int, values ...int) {
	for _, value := range values {
		p.fields = append(p.fields, field{width: width, value: value})
	}
}

func (p *packet) flag(set bool) {
	if set {
		p.put(1, 1)
	} else {
		p.put(1, 0)
	}
}

func (p *packet) code(book *codebook, entry int) {
	book.uses[entry]++
	p.fields = append(p.fields, field{value: entry, book: book})
}

// bytes packs the fields, lowest bit first.
func (p *packet) bytes() (packed []byte) {
	used := 0
	for _, f := range p.fields {
		if f.book != nil {
			f = f.book.codes[f.value]
		}
		for bit := range f.width {
			if used%8 == 0 {
				packed = append(packed, 0)
			}
			packed[used/8] |= byte(f.value >> bit & 1 << (used % 8))
			used++
		}
	}
	return packed
}
