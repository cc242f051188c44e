package ui

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
)

// Texture draws a texture stretched over a rectangle, with crisp pixels. Clear texels leave what is under them.
// [FitTexture] gives a rectangle that keeps its shape.
func (c Canvas) Texture(r image.Rectangle, t *texture.Texture) {
	c.TextureTinted(r, t, texture.White)
}

// TextureTinted is like [Canvas.Texture], with each texel multiplied by a colour: grey darkens the picture, and
// Fade(texture.White, 0.5) makes it half clear.
func (c Canvas) TextureTinted(r image.Rectangle, t *texture.Texture, tint texture.Color) {
	visible := r.Intersect(c.clip)
	if visible.Empty() {
		return
	}
	mip := t.Mips[texture.DetailFor(max(r.Dx(), r.Dy()))]
	columns := c.sourceColumns(r, visible, 1<<mip.LogWidth, int(mip.Stride))
	line, last := &c.line, -1
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		if from := nearest(y-r.Min.Y, r.Dy(), 1<<mip.LogHeight); from != last {
			last = from
			line.read(t.Texels[int(mip.Offset)+from:], columns, tint)
		}
		line.layOver(c.span(y, visible.Min.X, visible.Max.X))
	}
}

// A textureLine is one row of a texture, stretched and tinted. It serves all the rows of pixels that show it.
type textureLine struct {
	colors []texture.Color
	// runs leave out what is clear.
	runs []colorRun
}

type colorRun struct {
	from, to int
	isOpaque bool
}

func (l *textureLine) read(texels []texture.Color, columns []int, tint texture.Color) {
	colors := slices.Grow(l.colors[:0], len(columns))[:len(columns)]
	var texel, tinted texture.Color
	for i, column := range columns {
		if next := texels[column]; tint == texture.White {
			tinted = next
		} else if next != texel { // An enlarged texel is tinted once.
			texel, tinted = next, multiply(next, tint)
		}
		colors[i] = tinted
	}
	l.colors, l.runs = colors, l.runs[:0]
	for from, to := 0, 0; from < len(colors); from = to {
		isOpaque, isClear := colors[from] >= texture.Black, colors[from] == 0
		for to < len(colors) && (colors[to] >= texture.Black) == isOpaque && (colors[to] == 0) == isClear {
			to++
		}
		if !isClear {
			l.runs = append(l.runs, colorRun{from, to, isOpaque})
		}
	}
}

func (l *textureLine) layOver(row []texture.Color) {
	for _, run := range l.runs {
		if run.isOpaque {
			copy(row[run.from:], l.colors[run.from:run.to])
			continue
		}
		for i := run.from; i < run.to; i++ {
			row[i] = Over(l.colors[i], row[i])
		}
	}
}

// FitTexture returns the largest rectangle of a texture's shape that fits in the middle of area.
func FitTexture(t *texture.Texture, area image.Rectangle) image.Rectangle {
	const precision = 1 << 12
	return Fit(image.Pt(int(t.Aspect*precision), precision), area)
}

// Picture draws another frame stretched over a rectangle, with crisp pixels. [Fit] gives one that keeps its shape.
func (c Canvas) Picture(r image.Rectangle, picture *render.Frame) {
	visible := r.Intersect(c.clip)
	if visible.Empty() {
		return
	}
	columns := c.sourceColumns(r, visible, picture.Width, 1)
	last := -1
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		from := nearest(y-r.Min.Y, r.Dy(), picture.Height)
		source, row := picture.Row(from), c.span(y, visible.Min.X, visible.Max.X)
		switch {
		case r.Dx() == picture.Width:
			copy(row, source[columns[0]:])
		case from == last:
			copy(row, c.span(y-1, visible.Min.X, visible.Max.X))
		default:
			for i, column := range columns {
				row[i] = source[column]
			}
		}
		last = from
	}
}

// sourceColumns returns, for each visible column of r, the offset of the source's column that shows there.
func (c Canvas) sourceColumns(r, visible image.Rectangle, width, stride int) []int {
	c.columns = slices.Grow(c.columns[:0], visible.Dx())[:visible.Dx()]
	for i := range c.columns {
		c.columns[i] = nearest(visible.Min.X+i-r.Min.X, r.Dx(), width) * stride
	}
	return c.columns
}

// nearest returns which of so many source pixels lies under the middle of pixel i of n.
func nearest(i, n, source int) int { return (2*i + 1) * source / (2 * n) }

func multiply(a, b texture.Color) (product texture.Color) {
	for shift := 0; shift < 32; shift += 8 {
		product |= (a >> shift & 0xff) * (b>>shift&0xff + 1) >> 8 << shift
	}
	return product
}

// Inked returns the texels of a mip outside which it is wholly clear.
func Inked(t *texture.Texture, mip texture.Mip) (inked image.Rectangle) {
	for x := range 1 << mip.LogWidth {
		for y := range 1 << mip.LogHeight {
			if t.Texel(mip, x, y) != 0 {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return inked
}
