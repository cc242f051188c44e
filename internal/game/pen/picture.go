package pen

import (
	"image"

	"golang.org/x/image/draw"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Picture is a logo, a backdrop or an illustration. It keeps a copy of itself at the size that it was last drawn at.
type Picture struct {
	original, scaled *image.RGBA
}

// NewPicture gets a picture ready for any window. It is slow for a large one, and any goroutine may call it.
func NewPicture(from image.Image) *Picture {
	const longestSide = 2560
	size := from.Bounds().Size()
	if max(size.X, size.Y) <= longestSide {
		return &Picture{original: scale(from, size, draw.NearestNeighbor)}
	}
	return &Picture{original: scale(from, ui.Fit(size, image.Rect(0, 0, longestSide, longestSide)).Size(), draw.BiLinear)}
}

func scale(from image.Image, size image.Point, by draw.Scaler) *image.RGBA {
	to := image.NewRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
	by.Scale(to, to.Rect, from, from.Bounds(), draw.Src, nil)
	return to
}

// Image returns the picture at its own size.
func (pic *Picture) Image() image.Image { return pic.original }

// Within returns the largest rectangle of the picture's shape that fits in the middle of an area.
func (pic *Picture) Within(area image.Rectangle) image.Rectangle {
	return ui.Fit(pic.original.Rect.Size(), area)
}

// Over returns the smallest that covers an area. For a picture of which that would show a mere sliver, it is Within.
func (pic *Picture) Over(area image.Rectangle) image.Rectangle {
	inside := pic.Within(area)
	if inside.Dx()*inside.Dy()*5 <= area.Dx()*area.Dy() {
		return inside
	}
	size := image.Pt(inside.Dx()*area.Dy()/inside.Dy(), inside.Dy()*area.Dx()/inside.Dx())
	size = image.Pt(max(size.X, area.Dx()), max(size.Y, area.Dy()))
	return image.Rectangle{Max: size}.Add(area.Min).Sub(size.Sub(area.Size()).Div(2))
}

// Draw stretches the picture over a rectangle. Pixel art keeps its square pixels, and anything finer is smoothed.
func (pic *Picture) Draw(c ui.Canvas, r image.Rectangle, opacity float64) {
	visible := r.Intersect(c.Bounds())
	if visible.Empty() {
		return
	}
	if pic.scaled == nil || pic.scaled.Rect.Size() != r.Size() {
		by, width := draw.Scaler(draw.ApproxBiLinear), pic.original.Rect.Dx()
		if r.Dx() >= 2*width {
			by = draw.NearestNeighbor
		} else if 2*r.Dx() < width {
			by = draw.BiLinear
		}
		pic.scaled = scale(pic.original, r.Size(), by)
	}
	strength := uint32(256 * min(max(opacity, 0), 1))
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		from, row := pic.scaled.Pix[pic.scaled.PixOffset(visible.Min.X-r.Min.X, y-r.Min.Y):], c.Frame().Row(y)[visible.Min.X:visible.Max.X]
		for x := range row {
			p := from[4*x : 4*x+4]
			color := texture.Color(p[3])<<24 | texture.Color(p[0])<<16 | texture.Color(p[1])<<8 | texture.Color(p[2])
			if color < texture.Black || strength < 256 {
				color = ui.Over(ui.Scale(color, strength), row[x])
			}
			row[x] = color
		}
	}
}
