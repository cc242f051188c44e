package plan

import (
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// patches are ready-made pictures of the looks at the present zoom, so that a cell is only a copy of rows.
// Each is made when it first shows.
type patches struct {
	side   int
	pixels []texture.Color
	starts []int // For each look, where its patch starts in pixels; or -1.
	frame  render.Frame
}

// maxPatchPixels bounds the memory that panning over many kinds of large cell can take.
const maxPatchPixels = 1 << 23

func (p *patches) forget() { p.side = 0 }

// prepare gets ready for a drawing with so many looks.
func (p *patches) prepare(zoom float64, looks int) {
	side := int(math.Ceil(zoom))
	if side == p.side && len(p.pixels) < maxPatchPixels {
		return
	}
	p.side, p.pixels, p.starts = side, p.pixels[:0], slices.Grow(p.starts[:0], looks)[:looks]
	for i := range p.starts {
		p.starts[i] = -1
	}
}

// get returns the rows of a look's patch. It borrows the caches of c.
func (p *patches) get(c ui.Canvas, index int, l *look) []texture.Color {
	area := p.side * p.side
	if p.starts[index] < 0 {
		start := len(p.pixels)
		p.starts[index], p.pixels = start, slices.Grow(p.pixels, area)[:start+area]
		p.frame = render.Frame{Pix: p.pixels[start:], Stride: p.side, Width: p.side, Height: p.side}
		paintPatch(c.On(&p.frame), l)
	}
	return p.pixels[p.starts[index]:][:area]
}

func paintPatch(c ui.Canvas, l *look) {
	side := c.Bounds().Dx()
	// Small patches fade towards their mean colour, or fine patterns would make the plan restless.
	calm := min(max(1-float64(side)/48, 0)*0.7, 1)
	if !l.solid {
		calm = 0.15 + calm*0.85
	}
	paintTexture(c.Frame(), l, calm)
	if l.buried {
		paintHatching(c)
	}
	if l.slope != (dda.Vec{}) {
		paintSlope(c, l)
	}
	if l.exit {
		paintExit(c)
		c.Fill(c.Bounds(), ui.Fade(Backdrop, l.faintness()))
	}
	if l.secret {
		paintSecret(c)
	}
}

// paintTexture fills a square frame with a look's picture, each pixel the mean of four samples.
func paintTexture(frame *render.Frame, l *look, calm float64) {
	t, side := l.picture, frame.Width
	mip := t.Mips[texture.DetailFor(side)]
	average, kept := ui.Fade(t.Average(), calm), uint32((1-calm)*256)
	for y := range side {
		y0, y1 := taps(y, side, mip.LogHeight)
		row := frame.Row(y)
		var last, toned texture.Color
		for x := range row {
			x0, x1 := taps(x, side, mip.LogWidth)
			sample := mean(mean(t.Texel(mip, x0, y0), t.Texel(mip, x0, y1)), mean(t.Texel(mip, x1, y0), t.Texel(mip, x1, y1)))
			if sample != last || x == 0 {
				last, toned = sample, l.tone.apply(ui.Scale(sample, kept)+average)
			}
			row[x] = toned
		}
	}
}

// taps returns the texels a quarter and three quarters of the way across a pixel.
func taps(pixel, pixels int, logTexels uint32) (first, second int) {
	return (4*pixel + 1) << logTexels / (4 * pixels), (4*pixel + 3) << logTexels / (4 * pixels)
}

// mean returns the colour half way between two others.
func mean(a, b texture.Color) texture.Color { return a&b + (a^b)&0xfefefefe>>1 }

// paintHatching draws diagonal lines that run on from cell to cell, as an architect marks what is solid.
func paintHatching(c ui.Canvas) {
	side := float64(c.Bounds().Dx())
	spacing := side / math.Ceil(side/14)
	for x := 0.0; x <= 2*side+1; x += spacing {
		c.Line(ui.Pt(x+side, -side), ui.Pt(x-2*side, 2*side), spacing/3.5, ui.Fade(ink, 0.38))
	}
}

// paintSlope draws chevrons that point uphill: amber if it is too steep to walk.
func paintSlope(c ui.Canvas, l *look) {
	side, color := float64(c.Bounds().Dx()), texture.White
	if (world.Plane{Slope: l.slope}).IsSteep() {
		color = GateColor
	}
	up := ui.Point(l.slope).Mul(side / l.slope.Length())
	aside := ui.Pt(-up.Y, up.X).Mul(0.24)
	for _, along := range []float64{-0.16, 0.32} {
		tip := ui.Middle(c.Bounds()).Add(up.Mul(along))
		tail := tip.Sub(up.Mul(0.18))
		c.Polyline([]ui.Point{tail.Add(aside), tip, tail.Sub(aside)}, max(side/16, 1), ui.Fade(color, 0.4*(1-l.faintness())))
	}
}

// paintExit draws a chequered flag on green.
func paintExit(c ui.Canvas) {
	side := c.Bounds().Dx()
	c.Fill(c.Bounds(), ui.Fade(ExitColor, 0.32))
	c.StrokeRound(c.Bounds().Inset(side/12), side/6, max(side/20, 1), ExitColor)
	square := max(side/7, 1)
	corner := image.Pt(side-4*square, side-4*square).Div(2)
	for i := range 16 {
		if x, y := i%4, i/4; (x+y)%2 == 0 {
			c.Fill(image.Rect(x*square, y*square, (x+1)*square, (y+1)*square).Add(corner), ExitColor.Mix(texture.White, 0.5))
		}
	}
}

// paintSecret draws a question mark on violet.
func paintSecret(c ui.Canvas) {
	side := c.Bounds().Dx()
	plate := c.Bounds().Inset(side / 6)
	c.FillRound(plate, side/6, ui.Fade(SecretColor.Mix(ink, 0.7), 0.85))
	c.StrokeRound(plate, side/6, max(side/20, 1), SecretColor)
	if side >= 14 {
		c.TextIn(c.Bounds(), ui.AlignCenter, ui.Bold(float64(side)/2), SecretColor.Mix(texture.White, 0.5), "?")
	}
}
