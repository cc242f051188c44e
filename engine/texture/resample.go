package texture

import (
	"image"
	"image/draw"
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
		draw.Draw(line, line.Rect, picture, part.Min.Add(image.Pt(0, y)), draw.Src)
		for x := range row {
			p := line.Pix[4*x:][:4]
			row[x] = Color(p[3])<<24 | Color(p[0])<<16 | Color(p[1])<<8 | Color(p[2])
		}
	}
}

// largestPixelArt is the longest side of a picture whose pixels are kept as crisp squares when it is enlarged.
const largestPixelArt = 256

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
	source := make([]Color, from.X)
	sums := make([][4]uint32, from.X)
	area := uint64(from.X) * uint64(from.Y)
	return func(y int, row []Color) {
		clear(sums)
		for pixel := y * from.Y / to.Y; pixel*to.Y < (y+1)*from.Y; pixel++ {
			read(pixel, source)
			weight := uint32(overlap(pixel, y, from.Y, to.Y))
			for x, c := range source {
				sum := &sums[x]
				sum[0] += uint32(c&0xff) * weight
				sum[1] += uint32(c>>8&0xff) * weight
				sum[2] += uint32(c>>16&0xff) * weight
				sum[3] += uint32(c>>24) * weight
			}
		}
		for x := range row {
			var total [4]uint64
			for pixel := x * from.X / to.X; pixel*to.X < (x+1)*from.X; pixel++ {
				weight := uint64(overlap(pixel, x, from.X, to.X))
				for channel := range total {
					total[channel] += uint64(sums[pixel][channel]) * weight
				}
			}
			row[x] = 0
			for channel, sum := range total {
				row[x] |= Color((sum+area/2)/area) << (8 * channel)
			}
		}
	}
}

// overlap returns the length that a pixel and a texel share, on a side that is pixels x texels long.
func overlap(pixel, texel, pixels, texels int) int {
	return min((pixel+1)*texels, (texel+1)*pixels) - max(pixel*texels, texel*pixels)
}
