// Package picture reads a picture as a map, one pixel a cell. Each colour is a kind of cell, and the one that the others
// enclose is the floor.
package picture

import (
	"bytes"
	"image"
	"os"
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// maxColors is the most that a map may have. A photograph has more.
const maxColors = 255

// clearName is the sign of the pixels that can be seen through.
const clearName = "clear"

// Is reports whether a file begins as a picture does, whatever it is called.
func Is(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	_, err = imagefile.Size(f)
	return err == nil
}

// Read fills a draft from a picture.
func Read(d *draft.Draft) error {
	if d.Options.Layer != "" {
		return d.Errorf(0, "a picture has no layers to choose from")
	}
	data, err := d.Read(d.Source)
	if err != nil {
		return err
	}
	size, err := imagefile.Size(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if err := d.CheckSize(0, size.X, size.Y); err != nil {
		return err
	}
	decoded, err := imagefile.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	p := pixels{imagefile.Crop(decoded, decoded.Bounds())}
	if p.hasMoreColors(maxColors) {
		return d.Errorf(0, "the picture has more than %d colours, as a photograph has; a map has one pixel a cell and a few flat colours, "+
			"and is saved without loss, as PNG", maxColors)
	}
	scale, err := p.scale(d)
	if err != nil {
		return err
	}
	plan, err := draft.NewPlan(d, 0, p.Rect.Dx()/scale, p.Rect.Dy()/scale, func(x, y int) texture.Color { return p.at(x*scale, y*scale) }, signOf)
	if err != nil {
		return err
	}
	if !readColors(d, plan) {
		return d.DoubtLegend(plan, 0, "no one colour is plainly the floor, enclosed by the others, so this may be a photograph or a texture; "+
			"if it is a map, leveltool import --floor COLOUR chooses among %s",
			draft.List(draft.Quoted(commonestFirst(plan), func(s *draft.PlanSign) string { return s.Name })))
	}
	return d.Paint(plan)
}

func signOf(c texture.Color) draft.Sign {
	if c == 0 {
		return draft.Sign{Name: clearName}
	}
	return draft.Sign{Name: c.String(), Color: c}
}

type pixels struct{ *image.NRGBA }

// at returns 0 for a clear pixel. Any other counts as opaque.
func (p pixels) at(x, y int) texture.Color {
	if c := p.Pix[y*p.Stride+4*x:][:4]; c[3] != 0 {
		return texture.RGB(c[0], c[1], c[2])
	}
	return 0
}

func (p pixels) hasMoreColors(most int) bool {
	seen := map[texture.Color]bool{}
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			if c := p.at(x, y); x == 0 || c != p.at(x-1, y) {
				seen[c] = true
				if len(seen) > most {
					return true
				}
			}
		}
	}
	return false
}

// scale returns how many pixels wide a cell is. That is more than 1 in a picture that has been enlarged to be looked at.
func (p pixels) scale(d *draft.Draft) (int, error) {
	const leastEnlargement, leastSide = 4, 3
	width, height := p.Rect.Dx(), p.Rect.Dy()
	block := gcd(width, height)
	for y := 0; y < height && block > 1; y++ {
		for x := range width {
			if x > 0 && p.at(x, y) != p.at(x-1, y) {
				block = gcd(block, x)
			}
			if y > 0 && p.at(x, y) != p.at(x, y-1) {
				block = gcd(block, y)
			}
		}
	}
	var widths []int
	for scale := block; scale >= 1; scale-- {
		if block%scale == 0 {
			widths = append(widths, width/scale)
		}
	}
	if len(widths) > 1 {
		d.Widths = widths
	}
	switch wanted := d.Options.Width; {
	case slices.Contains(widths, wanted):
		return width / wanted, nil
	case wanted != 0:
		return 0, d.Errorf(0, "the picture is not %d cells wide; it may be %v", wanted, widths)
	case block < leastEnlargement || min(width, height)/block < leastSide:
		return 1, nil
	}
	d.Warnf(0, "the picture is made of squares of %d pixels, and each is read as one cell; --width %d keeps every pixel", block, width)
	return block, nil
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
