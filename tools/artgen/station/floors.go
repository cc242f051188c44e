package station

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func floors() []pack.Picture {
	return append(
		pack.Surfaces("floors", map[string]pack.Recipe{
			"slab": deck, "cobble": treadPlate, "planks": walkway, "tiles": cleanRoom, "dirt": regolith, "grass": algae,
			"carpet": matting, "grate": grating, "pad": landingPad, "beams": ducts, "vault": lightPanel,
		}),
		pack.Liquid("water", 6, func(c *paint.Canvas, phase float64) { motif.Water(c, neon, 3.2, phase) }),
		pack.Liquid("lava", 5, func(c *paint.Canvas, phase float64) { motif.Melt(c, plasma, basalt.At(1.8), phase) }),
	)
}

func deck(c *paint.Canvas) {
	c.Fill(steel.At(2))
	for _, tile := range motif.Bond(c, 32, 32, 0) {
		plate(c, chamfered(tile.Left, tile.Top, 31, 31, 4), steel.At(c.Between(5, 5.7)), 1.2)
		for row := range 4 {
			c.Emboss(paint.Rect(tile.Left+8, tile.Top+8+4*float64(row), 15, 2), -0.6, 0)
		}
	}
	lamp(c, paint.Diamond(31.5, 31.5, 2), neon)
	scuff(c, 14)
}

func treadPlate(c *paint.Canvas) {
	c.Fill(steel.At(2))
	bolted(c, paint.Rect(0, 0, 63, 63), hull.At(3.8), 1)
	for row := range 7 {
		for column := range 7 {
			x, y, lean := 7.5+8*float64(column), 7.5+8*float64(row), float64((row+column)%2*4-2)
			c.Attach(paint.Line(2, x-2, y-lean, x+2, y+lean), hull.At(4.4), 1, 0)
		}
	}
	motif.Corrode(c, hull, basalt, 0.1)
}

func walkway(c *paint.Canvas) {
	c.Fill(steel.At(1))
	for y := 0.0; y < 64; y += 16 {
		bolted(c, paint.Rect(math.Mod(2*y, 64), y, 63, 15), copper.At(4.4), 1.2)
		for x := 7.0; x < 58; x += 6 {
			c.Attach(paint.RoundRect(x+math.Mod(2*y, 64), y+3, 2, 9, 1), copper.At(2.4), -0.8, 0)
		}
	}
	scuff(c, 14)
}

func cleanRoom(c *paint.Canvas) {
	c.Fill(teal.At(4.4))
	for _, tile := range motif.Bond(c, 16, 16, 0) {
		plate(c, chamfered(tile.Left, tile.Top, 15, 15, 3), hull.At(c.Between(6, 6.8)), 0.8)
	}
	scuff(c, 6)
}

func regolith(c *paint.Canvas) {
	motif.Soil(c, basalt.At(4.4), basalt.At(5.4), 14)
	for _, crater := range []paint.Shape{paint.Disc(18, 20, 8), paint.Disc(47, 46, 5.5), paint.Disc(50, 10, 3.5)} {
		c.Emboss(crater.Grow(2.5), 1.5, 2.5)
		c.Emboss(crater, -3, 3)
	}
}

func algae(c *paint.Canvas) {
	motif.Turf(c, leaf.At(4))
	motif.Pipe(c, c.Row(-1, 3), hull.At(5), 1.5)
}

func matting(c *paint.Canvas) {
	c.Fill(blue.At(1.5))
	for _, cell := range c.Cells(4, 4, 0) {
		c.Lay(cell.Grow(-0.6), blue.At(c.Between(3, 3.8)), 1, 1)
		c.Paint(cell.Grow(-4).Rim(1), blue.At(4.8))
	}
	c.Each(func(x, y float64, p *paint.Pixel) { p.Tone += 0.5 * paint.Dither(x, y) })
}

func grating(c *paint.Canvas) {
	c.Fill(steel.At(0))
	motif.Pipe(c, c.Column(12, 10), red.At(3), 0)
	c.Within(c.Column(34, 20), func(x, _ float64, p *paint.Pixel) { p.Ink = neon.Lit(6.5 - math.Abs(x-44)/1.5) })
	for at := 3.0; at < 64; at += 8 {
		c.Lay(c.Column(at, 2), steel.At(4.4), 2, 0)
		c.Lay(c.Row(at, 2), steel.At(4.8), 2, 0)
	}
	plate(c, c.All().Rim(4), steel.At(4.6), 3)
}

func landingPad(c *paint.Canvas) {
	c.Fill(steel.At(2))
	hazard(c, c.All().Grow(-1))
	plate(c, chamfered(3, 3, 58, 58, 15), hull.At(5.4), 2)
	c.Lay(paint.Disc(32, 32, 24), steel.At(2.4), 1, 0)
	lamp(c, paint.Disc(32, 32, 21).Rim(3).Minus(paint.Line(3, 10, 10, 54, 54).Mirrored(32)), toxin)
	lamp(c, paint.Disc(32, 32, 13).Rim(2), toxin)
	lamp(c, paint.Disc(32, 32, 6), toxin)
}

func ducts(c *paint.Canvas) {
	c.Fill(steel.At(1))
	for _, tile := range motif.Bond(c, 32, 16, 0) {
		plate(c, tile, steel.At(3), 1)
	}
	motif.Pipe(c, c.Row(10, 12), hull.At(4.4), 4)
	motif.Pipe(c, c.Row(42, 5), orange.At(4.4), 3)
	motif.Pipe(c, c.Row(49, 5), teal.At(4.4), 3)
	motif.Strap(c, c.Column(26, 12), steel.At(4.6), 6, 16)
	lamp(c, paint.Rect(30, 27, 4, 10), yellow)
}

func lightPanel(c *paint.Canvas) {
	c.Fill(steel.At(2))
	for _, tile := range motif.Bond(c, 32, 32, 0) {
		bolted(c, tile, hull.At(4.4), 1.2)
	}
	plate(c, chamfered(15, 15, 33, 33, 6), steel.At(4.4), 3)
	for y := 21.0; y < 42; y += 8 {
		lamp(c, paint.RoundRect(20, y, 23, 5, 2), neon)
	}
}
