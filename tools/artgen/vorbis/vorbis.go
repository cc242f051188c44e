// Package vorbis writes a loop of mono sound as an Ogg Vorbis file. It is here so that generating the music needs no other
// program, and gives the same bytes wherever it is done.
//
// The sound is cut into overlapping blocks, and each is turned into a spectrum. A coarse curve, the floor, says how much
// error the ear will miss at each frequency. The spectrum is divided by the floor and rounded to small whole numbers, the
// residue. Both are written in Huffman codes made for the file. Names and layouts are those of the Vorbis I specification.
package vorbis

import (
	"math/bits"

	"github.com/gridcast/gridcast/tools/artgen/synth"
)

// The sizes of block. Short ones keep the error of a sharp attack from being heard before it.
const short, long = 256, 1024

// Encode returns a file that decodes to exactly as many samples as the loop has, and whose end leads into its start.
func Encode(loop synth.Sound) []byte {
	books := newCodebooks()
	floors := map[int]floor{short: newFloor(short), long: newFloor(long)}
	var audio []packet
	for _, b := range cutIntoBlocks(loop) {
		p := packet{samples: min(b.middle, len(loop))}
		p.put(1, 0) // Audio, and not a header.
		p.flag(b.size == long)
		if b.size == long {
			p.flag(b.before == long)
			p.flag(b.after == long)
		}
		spectrum := b.spectrum(loop)
		steps := floors[b.size].write(&p, books, spectrum)
		writeResidue(&p, books, spectrum, steps)
		audio = append(audio, p)
	}
	for _, book := range books {
		book.assignCodes()
	}
	return ogg([]packet{identification()}, []packet{comments(), setup(books, floors)}, audio)
}

func header(kind int) packet {
	var p packet
	p.put(8, kind)
	for _, letter := range "vorbis" {
		p.put(8, int(letter))
	}
	return p
}

func identification() packet {
	p := header(1)
	p.put(32, 0) // The version.
	p.put(8, 1)  // Channels.
	p.put(32, synth.Rate, 0, 0, 0)
	p.put(4, bits.TrailingZeros(short), bits.TrailingZeros(long))
	p.flag(true)
	return p
}

func comments() packet {
	p := header(3)
	p.put(32, 0, 0) // No vendor, and no comments.
	p.flag(true)
	return p
}

// setup describes the codebooks, and then a floor, a residue, a mapping and a mode for each size of block.
func setup(books []*codebook, floors map[int]floor) packet {
	p := header(5)
	p.put(8, len(books)-1)
	for _, book := range books {
		book.describe(&p)
	}
	p.put(6+16, 0) // One time transform, which is a placeholder.
	for _, describe := range []func(index, size int){
		func(_, size int) { floors[size].describe(&p) },
		func(_, size int) { describeResidue(&p, size) },
		func(index, _ int) {
			p.put(16+4, 0) // One submap, and no coupling of channels.
			p.put(8, 0, index, index)
		},
		func(index, size int) {
			p.flag(size == long)
			p.put(16, 0, 0)
			p.put(8, index)
		},
	} {
		p.put(6, 2-1)
		describe(0, short)
		describe(1, long)
	}
	p.flag(true)
	return p
}
