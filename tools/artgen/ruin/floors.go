package ruin

import (
	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func floors() []pack.Picture {
	return append(
		pack.Surfaces("floors", map[string]pack.Recipe{
			"slab": paving, "cobble": cobble, "planks": boardwalk, "tiles": tiles, "dirt": dunes, "grass": meadow,
			"carpet": rug, "grate": drain, "pad": sundial, "beams": pergola, "vault": coffers,
		}),
		pack.Liquid("water", 6, func(c *paint.Canvas, phase float64) { motif.Water(c, lagoon, 4.4, phase) }),
		pack.Liquid("lava", 5, func(c *paint.Canvas, phase float64) { motif.Melt(c, fire, terra.At(2), phase) }),
	)
}

func paving(c *paint.Canvas) {
	flags := dressed(sand.At(5.4), sand.At(5.9))
	flags.Flaking = 0.35
	flags.Build(c, motif.Bond(c, 32, 32, 16))
	motif.Age(c, 4, 20)
	weeds(c, 2)
}

func cobble(c *paint.Canvas) {
	setts := dressed(chalk.At(5.6), chalk.At(5), chalk.At(6), slate.At(6.4), sand.At(6))
	setts.Mortar = sand.At(4)
	setts.Bevel = 2
	setts.Wear = 0.4
	setts.Flaking = 0.2
	setts.Build(c, motif.Fieldstones(c, 5, 6, 1.4))
	weeds(c, 4)
}

func boardwalk(c *paint.Canvas) { motif.Floorboards(c, driftwood.At(5.8), bronze.At(2.5)) }

func tiles(c *paint.Canvas) {
	c.Fill(chalk.At(7))
	c.Paint(paint.Disc(31.5, 31.5, 26).Rim(4), lapis.At(4.6))
	c.Paint(paint.Star(31.5, 31.5, 21, 9, 8), terra.At(5.4))
	c.Paint(paint.Disc(31.5, 31.5, 6), gold.At(6.2))
	c.Paint(paint.Diamond(-0.5, -0.5, 15), patina.At(5))
	c.Paint(paint.Diamond(-0.5, -0.5, 7), chalk.At(7))
	mosaic(c, c.All(), 0.25)
}

func dunes(c *paint.Canvas) {
	motif.Soil(c, sand.At(6), chalk.At(5.4), 9)
	wind := c.Noise(3, 12, 2)
	c.Each(func(x, y float64, p *paint.Pixel) { p.Height = p.Height/2 + 1.3*wind(x, y) })
}

func meadow(c *paint.Canvas) {
	motif.Turf(c, leaf.At(5.2))
	for i := range 9 {
		x, y := c.Anywhere()
		c.Paint(paint.Diamond(x, y, 1.5), [...]paint.Ink{chalk.At(8.5), poppy.At(5.6), chalk.At(8.5)}[i%3])
		c.At(x, y).Ink = gold.At(7)
	}
}

func rug(c *paint.Canvas) { motif.Rug(c, lapis.At(4), terra.At(5), sand.At(7)) }

func drain(c *paint.Canvas) {
	motif.Water(c, lagoon, 1.4, 0)
	for _, tile := range motif.Bond(c, 16, 16, 0) {
		c.Lay(paint.Disc(tile.Left+8, tile.Top+8, 9.2).Rim(2.4), bronze.At(5), 2, 1)
	}
	motif.Corrode(c, bronze, patina, 0.45)
	dressed(chalk.At(5.6)).Lay(c, []paint.Shape{c.Row(-4, 8), c.Column(-4, 8)}, 3.5)
}

func sundial(c *paint.Canvas) {
	dressed(chalk.At(6)).Build(c, motif.Bond(c, 32, 32, 0))
	c.Lay(paint.Disc(32, 32, 30), gold.At(5.4), 3, 1)
	c.Lay(paint.Disc(32, 32, 27), lagoon.Lit(5), 2, 0)
	c.Paint(paint.Disc(32, 32, 22), lagoon.Lit(7))
	sunFace(c, 32, 25, gold.At(6.6), 3)
}

// pergola is beams and vines, with the sky between them.
func pergola(c *paint.Canvas) {
	c.Fill(lapis.Lit(7.4))
	for y := 2.0; y < 64; y += 16 {
		motif.Board(c, c.Row(y, 7), driftwood.At(4.4), 1)
	}
	for _, x := range []float64{10, 42} {
		motif.Board(c, c.Column(x, 11), driftwood.At(5), 3.5)
		motif.Vine(c, x+13, 0, 64, leaf.At(5))
		motif.Vine(c, x-4, x, 36, leaf.At(5.6))
	}
}

func coffers(c *paint.Canvas) {
	dressed(sand.At(5.4)).Build(c, motif.Bond(c, 64, 64, 0))
	for _, tile := range motif.Bond(c, 32, 32, 0) {
		x, y := tile.Left+16, tile.Top+16
		c.Emboss(paint.Rect(x-12, y-12, 24, 24), -1.5, 0)
		c.Attach(paint.Rect(x-9, y-9, 18, 18), lapis.At(3.6), -1.5, 0)
		c.Attach(paint.Star(x, y, 7, 3, 8), gold.At(6), 1.5, 1)
	}
	motif.Age(c, 3, 16)
}
