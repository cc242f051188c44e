package imagefile

import (
	"image"
	"io"
	"math/bits"
	"slices"
)

// A packing says how TGA and BMP keep a pixel: in so many bytes, the lowest first, with a mask for red, green, blue and alpha.
type packing struct {
	bytes int
	masks [4]uint32
}

// unpack appends the four channels of each pixel of a row.
func (p packing) unpack(channels, row []byte) []byte {
	for pixel := range slices.Chunk(row, p.bytes) {
		var word uint32
		for i, b := range pixel {
			word |= uint32(b) << (8 * i)
		}
		for _, mask := range p.masks {
			var value uint64
			if shift := bits.TrailingZeros32(mask); mask != 0 {
				most := uint64(mask >> shift)
				value = (uint64(word&mask>>shift)*255 + most/2) / most
			}
			channels = append(channels, uint8(value))
		}
	}
	return channels
}

// readRows makes a picture of rows that have stride bytes each, and whose pixels unpack turns into channels.
func readRows(r io.Reader, size image.Point, stride int, bottomUp bool, unpack func(channels, row []byte) []byte) (*image.NRGBA, error) {
	var rows [][]byte // Gathered as they arrive, so that a header alone costs nothing.
	packed := make([]byte, stride)
	for range size.Y {
		if _, err := io.ReadFull(r, packed); err != nil {
			return nil, err
		}
		rows = append(rows, unpack(make([]byte, 0, 4*size.X), packed))
	}
	if bottomUp {
		slices.Reverse(rows)
	}
	picture := &image.NRGBA{Pix: slices.Concat(rows...), Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
	ignoreUnusedAlpha(picture.Pix)
	return picture, nil
}

// ignoreUnusedAlpha makes a picture opaque if all of it is clear, which is how files that have no use for alpha leave it.
func ignoreUnusedAlpha(channels []byte) {
	for i := 3; i < len(channels); i += 4 {
		if channels[i] != 0 {
			return
		}
	}
	for i := 3; i < len(channels); i += 4 {
		channels[i] = 0xff
	}
}
