package pack

import (
	"image"
	"image/draw"
)

// Sheet draws all the picture's frames and facings. It halves their width while that loses only clear margins, which
// would cost the renderer time.
func (p Picture) Sheet() *image.NRGBA {
	var cells []*image.NRGBA
	var used image.Rectangle
	for i := range p.Facings * p.Frames {
		cells = append(cells, p.Draw(i%p.Frames, i/p.Frames))
		used = used.Union(Extent(cells[i]))
	}

	keep := cells[0].Rect
	for {
		middle := image.Rect(keep.Min.X+keep.Dx()/4, keep.Min.Y, keep.Max.X-keep.Dx()/4, keep.Max.Y)
		if middle == keep || !used.In(middle) {
			break
		}
		keep = middle
	}

	w, h := keep.Dx(), keep.Dy()
	sheet := image.NewNRGBA(image.Rect(0, 0, w*p.Frames, h*p.Facings))
	for i, cell := range cells {
		draw.Draw(sheet, image.Rect(0, 0, w, h).Add(image.Pt(i%p.Frames*w, i/p.Frames*h)), cell, keep.Min, draw.Src)
	}
	return sheet
}

// Extent returns the box round the pixels that are not clear.
func Extent(picture *image.NRGBA) image.Rectangle {
	var box image.Rectangle
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.NRGBAAt(x, y).A > 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}
