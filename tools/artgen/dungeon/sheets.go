package dungeon

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func sheets() []pack.Picture {
	return pack.Surfaces("sheets", map[string]pack.Recipe{
		"door":        door,
		"door-gold":   func(c *paint.Canvas) { lockedDoor(c, crimson.At(3.4), gold.At(5.6)) },
		"door-silver": func(c *paint.Canvas) { lockedDoor(c, royal.At(3.4), silver.At(5.4)) },
		"bars":        bars, "glass": glass, "lattice": lattice,
	})
}

// doorLeaf is boards in a studded frame.
func doorLeaf(c *paint.Canvas, boards, frame paint.Ink) {
	motif.Fence(c, boards, 12, 10, 10, 10, 10, 12)
	for _, edge := range []paint.Shape{paint.Rect(0, 0, 4, 64), paint.Rect(60, 0, 4, 64), paint.Rect(0, 0, 64, 4), paint.Rect(0, 60, 64, 4)} {
		motif.Strap(c, edge, frame, 3, 10.6)
	}
}

func door(c *paint.Canvas) {
	doorLeaf(c, oak.At(5.6), iron.At(3.6))
	for _, y := range []float64{12, 47} {
		motif.Hammered(c, paint.Star(44, y+3, 7, 3.5, 4), iron.At(4), 2.8)
		motif.Strap(c, paint.Rect(2, y, 42, 6), iron.At(4), 3, 8)
	}
	c.Lay(paint.Rect(24, 22, 16, 12), iron.At(0.5), 0, 0)
	c.Lay(paint.Rect(23, 21, 18, 14).Rim(2).Or(paint.Rect(28, 22, 2, 12).Mirrored(32)), iron.At(4.4), 2.6, 0)
	c.Lay(paint.Disc(52, 30, 3.4), iron.At(4), 3, 1.5)
	c.Lay(paint.Disc(52, 36, 5.4).Rim(1.9), gold.At(5), 4.4, 0)
}

func lockedDoor(c *paint.Canvas, boards, metal paint.Ink) {
	doorLeaf(c, boards, metal.Plus(-1))
	for _, y := range []float64{12, 47} {
		motif.Strap(c, paint.Rect(4, y, 56, 5), iron.At(3.4), 2.6, 8)
	}
	shield := paint.Polygon(20, 19, 32, 16, 44, 19, 43, 37, 32, 49, 21, 37)
	c.Lay(shield, metal, 5.5, 1.5)
	c.Emboss(shield.Grow(-2.5).Rim(1), -0.8, 0)
	c.Lay(paint.Disc(32, 28, 3.6).Or(paint.Polygon(32, 27, 35.5, 39, 28.5, 39)), iron.At(0.5), 2, 0)
}

func bars(c *paint.Canvas) {
	for x := 2.0; x < 64; x += 64.0 / 6 {
		motif.Pipe(c, c.Column(math.Round(x)+2, 3), iron.At(5.4), 1)
	}
	for _, y := range []float64{5, 53} {
		motif.Strap(c, c.Row(y, 5), iron.At(4.2), 2.5, 64.0/6)
	}
	motif.Corrode(c, iron, rust, 0.3)
}

// glass is a leaded window of diamond panes, with a quatrefoil in the middle.
func glass(c *paint.Canvas) {
	pane := func(s paint.Shape, ink paint.Ink) {
		c.Within(s, func(x, y float64, p *paint.Pixel) { p.Ink = ink.Plus(0.8 * math.Sin((x+y)/3.5)) })
		c.Paint(s.Rim(1), iron.Lit(2))
	}
	blue, red, amber := royal.Clear(0.3), crimson.Clear(0.55), gold.Clear(0.62)
	c.Fill(blue.Lit(7.4))
	for offset := -64.0; offset <= 64; offset += 16 {
		c.Paint(paint.Line(1, offset, 0, offset+64, 64).Mirrored(32).And(c.All()), iron.Lit(2.4))
	}
	lobes := paint.Disc(32, 22, 9).Or(paint.Disc(32, 42, 9)).Or(paint.Disc(22, 32, 9).Mirrored(32)).Or(paint.Diamond(32, 32, 14))
	pane(lobes, red.Lit(5.4))
	pane(paint.Star(32, 32, 17, 6.5, 4), amber.Lit(7.4))
	c.Lay(c.All().Rim(3), iron.At(3.6), 2, 1)
}

// lattice is a wooden trellis.
func lattice(c *paint.Canvas) {
	for layer, slope := range []float64{1, -1} {
		for offset := 0.0; offset < 64; offset += 16 {
			motif.Board(c, paint.Line(3.4, offset, 0, offset+64*slope, 64).And(paint.Rect(-64, 0, 192, 64)), oak.At(4.4+float64(layer)), 1+float64(layer))
		}
	}
	motif.Board(c, c.Column(-3, 6), oak.At(4), 3.5)
	motif.Board(c, c.Row(-4, 8), oak.At(4.2), 4)
}

// sky is a moonlit night over mountains.
func sky(c *paint.Canvas) {
	night := paint.NewRamp(0x0a0c22, 0x171c44, 0x2c3468, 0x4c5088, 0x8a7ca8)
	haze := paint.NewRamp(0x07081a, 0x171b3a, 0x333a68, 0x6870a0, 0xc4c8e4)
	motif.Gradient(c, night, 0, 7)
	motif.Stars(c, silver, 1100)
	motif.Halo(c, 800, 211, 42, 5)
	seas := c.Noise(200, 50, 2)
	motif.Globe(c, 800, 211, 10, 1.5, func(x, y float64) paint.Ink { return silver.Lit(7.8 - 3*max(seas(x, y), 0)) })
	for i := range 11 {
		motif.Cloud(c, 93*float64(i)+c.Between(0, 40), c.Between(160, 226), c.Between(45, 80), c.Between(7, 12), haze.Lit(4.8))
	}
	motif.Mountains(c, haze.Lit(3.6), 32, 24, 1.6)
	motif.Mountains(c, haze.Lit(1.6), 16, 30, 0.8)
}
