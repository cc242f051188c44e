package ruin

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func sheets() []pack.Picture {
	return pack.Surfaces("sheets", map[string]pack.Recipe{
		"door": door, "door-gold": sunDoor, "door-silver": moonDoor, "bars": spears, "glass": glass, "lattice": trellis,
	})
}

// door is green bronze, in four panels.
func door(c *paint.Canvas) {
	c.Fill(patina.At(1))
	for _, x := range []float64{0, 32} {
		motif.Hammered(c, paint.Rect(x, 0, 31.4, 64), patina.At(4.6), 3)
		for _, panel := range []paint.Shape{paint.Rect(x+6, 6, 19, 19), paint.Rect(x+6, 40, 19, 18)} {
			motif.Hammered(c, panel, patina.At(3.6), 1.5)
			px, py := panel.Centre()
			c.Attach(paint.Star(px, py, 7, 3.4, 8), bronze.At(6), 1.6, 1.5)
		}
		for y := 3.0; y < 64; y += 58.0 / 6 {
			motif.Rivet(c, x+3, math.Round(y), bronze.At(6))
			motif.Rivet(c, x+28, math.Round(y), bronze.At(6))
		}
	}
	c.Lay(paint.Disc(22, 33, 4.8).Rim(1.8).Mirrored(31.5), gold.At(6), 5, 0)
	motif.Streak(c, 1)
}

// sealedDoor is a painted slab between two Greek keys.
func sealedDoor(c *paint.Canvas, ground, metal paint.Ink) {
	dressed(ground).Build(c, motif.Bond(c, 64, 64, 0))
	meander(c, 0, ground.Plus(-1.5), metal, 3)
	meander(c, 53, ground.Plus(-1.5), metal, 3)
	motif.Strap(c, paint.Rect(0, 11, 5, 42), metal.Plus(-1), 3, 8.4)
	motif.Strap(c, paint.Rect(59, 11, 5, 42), metal.Plus(-1), 3, 8.4)
}

func sunDoor(c *paint.Canvas) {
	sealedDoor(c, poppy.At(3.4), gold.At(6.4))
	sunFace(c, 32, 20, gold.At(6.4), 4)
}

func moonDoor(c *paint.Canvas) {
	sealedDoor(c, lapis.At(3), silver.At(6.4))
	c.Lay(paint.Disc(30, 32, 17).Minus(paint.Disc(38, 29, 14)), silver.At(6.4), 5, 2.5)
	c.Lay(paint.Star(40, 29, 7, 3, 5), silver.At(6.8), 4, 1)
}

// spears is a bronze railing.
func spears(c *paint.Canvas) {
	for x := 6.5; x < 64; x += 12.8 {
		at := math.Floor(x) + 0.5
		motif.Pipe(c, c.Column(at-1.5, 3), bronze.At(6), 1)
		c.Lay(paint.Diamond(at, 32, 4.5), bronze.At(6), 2.5, 2)
	}
	for _, y := range []float64{6, 54} {
		motif.Strap(c, c.Row(y, 4), bronze.At(5), 2.5, 12.8)
	}
	motif.Corrode(c, bronze, patina, 0.45)
}

// glass is roundels of sea-green glass, set in bronze.
func glass(c *paint.Canvas) {
	c.Fill(gold.Clear(0.45).Lit(7))
	pane := lagoon.Clear(0.36)
	for _, tile := range motif.Bond(c, 32, 32, 0) {
		x, y := tile.Left+16, tile.Top+16
		c.Within(paint.Disc(x, y, 16), func(px, py float64, p *paint.Pixel) {
			p.Ink = pane.Lit(6.4 + 1.2*math.Cos(math.Hypot(px-x, py-y)) - (px-x+py-y)/14)
		})
		c.Lay(paint.Disc(x, y, 16.4).Rim(1.6), bronze.At(4.4), 1, 0)
	}
	c.Lay(c.All().Rim(2), bronze.At(4.4), 2, 0)
}

func trellis(c *paint.Canvas) {
	for at := 6.0; at < 64; at += 16 {
		motif.Board(c, c.Row(at, 3), driftwood.At(5.6), 1)
	}
	for at := 6.0; at < 64; at += 16 {
		motif.Board(c, c.Column(at, 3), driftwood.At(6.4), 2)
	}
	for _, vine := range [][3]float64{{8, 0, 64}, {26, -8, 36}, {42, 24, 56}, {56, 0, 26}} {
		motif.Vine(c, vine[0], vine[1], vine[2], leaf.At(5.4))
	}
}

// sky is a summer afternoon over far hills.
func sky(c *paint.Canvas) {
	day := paint.NewRamp(0x2c68c4, 0x4890dc, 0x78bcec, 0xb4e0f0, 0xfcf4d8)
	vapour := paint.NewRamp(0x6c84bc, 0x94a8d4, 0xc4cce4, 0xf0ece8, 0xfffff8)
	hills := paint.NewRamp(0x28504c, 0x487470, 0x7498ac, 0xa4bcd0, 0xd8e4e4)
	motif.Gradient(c, day, 0, 7)
	motif.Halo(c, 640, 196, 50, 7)
	c.Paint(paint.Disc(640, 196, 7), gold.Lit(9))
	for i := range 19 {
		size := c.Between(0.5, 1.2)
		motif.Cloud(c, 54*float64(i)+c.Between(0, 30), 246-c.Between(20, 52)*size, 44*size, 17*size, vapour.Lit(6.2))
	}
	motif.Mountains(c, hills.Lit(5), 28, 18, 2)
	motif.Mountains(c, hills.Lit(2), 12, 24, 1)
}
