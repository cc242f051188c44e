package texture

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math/bits"
)

// A rowReader writes row y of a picture into row. Pictures pass through a row at a time, so that making a texture never
// needs a second copy of a large one.
type rowReader func(y int, row []Color)

// rowsOf reads part of a picture.
func rowsOf(picture image.Image, part image.Rectangle) rowReader {
	if paletted, ok := picture.(*image.Paletted); ok { // Most pixel art is, and package draw has no fast path for it.
		var palette [256]Color
		for i, c := range paletted.Palette[:min(len(paletted.Palette), len(palette))] {
			palette[i] = ColorOf(c)
		}
		return func(y int, row []Color) {
			for x, index := range paletted.Pix[paletted.PixOffset(part.Min.X, part.Min.Y+y):][:len(row)] {
				row[x] = palette[index]
			}
		}
	}
	line := image.NewRGBA(image.Rect(0, 0, part.Dx(), 1))
	return func(y int, row []Color) {
		at, pixels := part.Min.Add(image.Pt(0, y)), line.Pix
		if ready, ok := picture.(*image.RGBA); ok {
			pixels = ready.Pix[ready.PixOffset(at.X, at.Y):]
		} else {
			draw.Draw(line, line.Rect, picture, at, draw.Src)
		}
		for x := range row {
			row[x] = Color(bits.RotateLeft32(binary.BigEndian.Uint32(pixels[4*x:]), -8)) // RGBA to ARGB.
		}
	}
}

// largestPixelArt is the longest side of a picture whose pixels are kept as crisp squares when it is enlarged.
const largestPixelArt = 256

// texelsFor returns the size of the largest mip of a picture.
func texelsFor(pixels image.Point, maxDetail int) image.Point {
	return image.Pt(min(sideFor(pixels.X), 1<<maxDetail), min(sideFor(pixels.Y), 1<<maxDetail))
}

// sideFor returns the texels along a side of so many pixels.
func sideFor(pixels int) int {
	side := 1 << log2(pixels)
	if side != pixels && pixels < largestPixelArt/2 {
		side *= 4 // Room for each pixel to come out nearly the same width.
	}
	return side
}

// resample reads a picture at another size.
func resample(read rowReader, from, to image.Point) rowReader {
	switch {
	case from == to:
		return read
	case max(from.X, from.Y) <= largestPixelArt && from.X <= to.X && from.Y <= to.Y:
		return nearest(read, from, to)
	default:
		return averaged(read, from, to)
	}
}

// nearest gives each texel the pixel under its centre.
func nearest(read rowReader, from, to image.Point) rowReader {
	source := make([]Color, from.X)
	return func(y int, row []Color) {
		read((2*y+1)*from.Y/(2*to.Y), source)
		for x := range row {
			row[x] = source[(2*x+1)*from.X/(2*to.X)]
		}
	}
}

// averaged gives each texel the mean of the pixels that it covers, weighed by how much of each it covers.
func averaged(read rowReader, from, to image.Point) rowReader {
	across, down := spans(from.X, to.X), spans(from.Y, to.Y)
	source, sourceY := make([]Color, from.X), -1
	sums := make([]channelSums, from.X)
	return func(y int, row []Color) {
		clear(sums)
		for i, weight := range down[y].weights {
			if sourceY != down[y].first+i { // The last row of one texel is often the first of the next.
				sourceY = down[y].first + i
				read(sourceY, source)
			}
			for x, c := range source {
				sums[x].blueGreen += (uint64(c&0xff) | uint64(c&0xff00)<<24) * weight
				sums[x].redAlpha += (uint64(c>>16&0xff) | uint64(c>>24)<<32) * weight
			}
		}
		for x, span := range across {
			const half = 1<<23 | 1<<55
			total := channelSums{half, half}
			for i, weight := range span.weights {
				total.blueGreen += sums[span.first+i].blueGreen * weight
				total.redAlpha += sums[span.first+i].redAlpha * weight
			}
			row[x] = Color(total.blueGreen>>24&0xff | total.blueGreen>>56<<8 | total.redAlpha>>24&0xff<<16 | total.redAlpha>>56<<24)
		}
	}
}

// channelSums adds up a channel in each half of a word. Weighed once down and once across, it ends in the half's top byte.
type channelSums struct{ blueGreen, redAlpha uint64 }

const fullWeight = 1 << 12

// A span is the pixels that a texel covers along one side. Their weights add up to exactly fullWeight.
type span struct {
	first   int
	weights []uint64
}

func spans(pixels, texels int) []span {
	all := make([]span, texels)
	weights := make([]uint64, 0, pixels+texels)
	for texel := range all {
		start, first := len(weights), texel*pixels/texels
		for pixel, covered := first, 0; covered < fullWeight; pixel++ {
			// On a side that is pixels x texels long, the pixel ends this far into the texel.
			end := min((pixel+1)*texels-texel*pixels, pixels)
			weight := end*fullWeight/pixels - covered
			weights = append(weights, uint64(weight))
			covered += weight
		}
		all[texel] = span{first, weights[start:]}
	}
	return all
}
