package motif

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// Board lays a piece of wood whose grain runs the long way and bends round a knot.
func Board(c *paint.Canvas, board paint.Shape, ink paint.Ink, height float64) {
	upright := board.Bottom-board.Top > board.Right-board.Left
	fibres, drift := c.Noise(40, 3, 1), c.Noise(4, 4, 1)
	knotX, knotY := c.Between(board.Left+2, board.Right-2), c.Between(board.Top+2, board.Bottom-2)
	knotted := c.IntN(2) == 0
	c.Lay(board, ink.Plus(c.Between(-0.6, 0.6)), height, 0.8)
	c.Within(board, func(x, y float64, p *paint.Pixel) {
		across, along := math.Remainder(x-knotX, c.W), math.Remainder(y-knotY, c.H)
		if !upright {
			across, along = along, across
		}
		if d := math.Hypot(across, along/1.8); knotted && d < 6 {
			across *= d / 6
			if d < 2.4 {
				p.Tone -= 1.2 + math.Cos(3.5*d)
			}
		}
		grain := fibres(across+1.5*drift(across, along), along)
		p.Tone += 0.6*grain + 0.4*drift(x, y)
		if grain < -0.55 {
			p.Tone -= 0.8
		}
	})
}

// Fence fills the canvas with upright boards of some widths.
func Fence(c *paint.Canvas, ink paint.Ink, widths ...float64) {
	c.Fill(ink.Ramp.At(1))
	x := 0.0
	for _, w := range widths {
		Board(c, c.Column(x, w-1), ink, 1)
		x += w
	}
}

// Floorboards fills the canvas with nailed boards that run across it.
func Floorboards(c *paint.Canvas, ink, nail paint.Ink) {
	c.Fill(ink.Ramp.At(1))
	for row, joint := range []float64{6, 38, 20, 54, 12, 44, 28, 58} {
		y := 8 * float64(row)
		Board(c, paint.Rect(joint, y, c.W-1, 7), ink, 0.7)
		c.Paint(paint.Rect(joint+2, y+3, 1, 1).Mirrored(joint-0.5), nail)
	}
}

// Rivet attaches a round head, centred on (x, y).
func Rivet(c *paint.Canvas, x, y float64, ink paint.Ink) {
	c.Attach(paint.Disc(x, y, 1.5), ink, 1.4, 0)
}

// Strap lays a metal band with rivets along its middle, pitch pixels apart.
func Strap(c *paint.Canvas, band paint.Shape, ink paint.Ink, height, pitch float64) {
	Hammered(c, band, ink, height)
	x, y := band.Centre()
	w, h := band.Right-band.Left, band.Bottom-band.Top
	for along := pitch / 2; along < max(w, h); along += pitch {
		if w > h {
			x = band.Left + along
		} else {
			y = band.Top + along
		}
		Rivet(c, math.Floor(x), math.Floor(y), ink.Plus(1.5))
	}
}

// Hammered lays a plate of beaten metal.
func Hammered(c *paint.Canvas, plate paint.Shape, ink paint.Ink, height float64) {
	dents := c.Noise(11, 11, 2)
	c.Lay(plate, ink, height, 1)
	c.Within(plate, func(x, y float64, p *paint.Pixel) {
		p.Tone += 0.6*dents(x, y) + 0.7 - 1.4*(y-plate.Top)/(plate.Bottom-plate.Top)*plate.Depth(x, y)/(plate.Depth(x, y)+1)
		p.Height += 0.4 * dents(x, y)
	})
}

// Pipe lays a round, shiny tube along a shape.
func Pipe(c *paint.Canvas, tube paint.Shape, ink paint.Ink, height float64) {
	c.Within(tube, func(x, y float64, p *paint.Pixel) {
		depth := tube.Depth(x, y)
		toLight := tube.Depth(x+0.5, y+0.5) - tube.Depth(x-0.5, y-0.5)
		p.Ink = ink.Plus(min(depth, 3)*0.55*(1+toLight) + 0.3*toLight - 1.6)
		p.Height = height
	})
}

// Corrode turns patches of one material to another, as iron rusts.
func Corrode(c *paint.Canvas, metal, rust *paint.Ramp, amount float64) {
	patches := c.Noise(9, 4, 3)
	c.Each(func(x, y float64, p *paint.Pixel) {
		if p.Ramp == metal && patches(x, y)+0.1*paint.Dither(x, y) > 0.5-amount {
			p.Ramp = rust
		}
	})
}

// Crate fills the canvas with the side of a braced wooden box.
func Crate(c *paint.Canvas, wood, metal paint.Ink) {
	Fence(c, wood.Plus(-1), 12, 10, 10, 10, 10, 12)
	Board(c, paint.Line(9, 6, 58, 58, 6), wood, 3)
	for _, edge := range []float64{0, 56} {
		Board(c, paint.Rect(edge, 0, 8, 64), wood, 4)
	}
	for _, edge := range []float64{0, 56} {
		Board(c, paint.Rect(0, edge, 64, 8), wood.Plus(0.5), 4.6)
	}
	c.Lay(c.All().Rim(1), wood.Plus(-3), 3, 0)
	for _, corner := range [][2]float64{{1, 1}, {52, 1}, {1, 52}, {52, 52}} {
		Hammered(c, paint.Rect(corner[0], corner[1], 11, 11).Minus(paint.Rect(8, 8, 48, 48)), metal, 5.6)
	}
	for _, y := range []float64{5, 59} {
		Rivet(c, 5, y, metal.Plus(2))
		Rivet(c, 59, y, metal.Plus(2))
	}
}
