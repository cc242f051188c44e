package dungeon

import (
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func floors() []pack.Picture {
	return append(
		pack.Surfaces("floors", map[string]pack.Recipe{
			"slab": slab, "cobble": cobble, "planks": planks, "tiles": tiles, "dirt": dirt, "grass": grass,
			"carpet": carpet, "grate": grate, "pad": pad, "beams": beams, "vault": vault,
		}),
		pack.Liquid("water", 6, func(c *paint.Canvas, phase float64) { motif.Water(c, royal, 3.2, phase) }),
		pack.Liquid("lava", 5, func(c *paint.Canvas, phase float64) { motif.Melt(c, fire, clay.At(1.6), phase) }),
	)
}

func slab(c *paint.Canvas) {
	motif.Masonry{
		Inks:   []paint.Ink{lime.At(4.6), lime.At(4.2)},
		Mortar: lime.At(2.6), Bevel: 1.3, Wear: 0.7, Flaking: 0.45,
	}.Build(c, slices.Concat(motif.Course(0, 0, 24, 38, 26), motif.Course(14, 24, 18, 20, 20, 24), motif.Course(24, 42, 22, 34, 30)))
	motif.Age(c, 3, 16)
}

func cobble(c *paint.Canvas) {
	motif.Masonry{
		Inks:   []paint.Ink{granite.At(4.6), granite.At(4), lime.At(4.6)},
		Mortar: rust.At(2.6), Bevel: 2.6, Wear: 0.4, Flaking: 0.2,
	}.Build(c, motif.Fieldstones(c, 6, 6, 1.3))
	motif.Moss(c, moss.At(3.4), 0.1)
}

func planks(c *paint.Canvas) { motif.Floorboards(c, oak.At(4.6), iron.At(2)) }

func tiles(c *paint.Canvas) {
	c.Fill(granite.At(2))
	for i, tile := range motif.Bond(c, 16, 16, 0) {
		if (i+i/4)%2 == 0 {
			motif.Marble(c, tile, bone.At(5.4), -1.2, 0.9)
		} else {
			motif.Marble(c, tile, iron.At(2.8), 1.2, 0.9)
		}
	}
	motif.Age(c, 2, 4)
}

func dirt(c *paint.Canvas) { motif.Soil(c, rust.At(3.8), lime.At(4.6), 22) }

func grass(c *paint.Canvas) { motif.Turf(c, moss.At(4)) }

func carpet(c *paint.Canvas) { motif.Rug(c, crimson.At(3.8), royal.At(2.6), gold.At(4.2)) }

func grate(c *paint.Canvas) {
	motif.Water(c, jade, 1, 0)
	for at := 6.0; at < 58; at += 8 {
		c.Lay(c.Column(at+0.5, 3), iron.At(4), 2, 0)
	}
	for at := 14.0; at < 58; at += 16 {
		c.Lay(c.Row(at+0.5, 3), iron.At(4.4), 3, 0)
	}
	for _, edge := range []paint.Shape{c.Column(-4, 8), c.Row(-4, 8)} {
		motif.Strap(c, edge, iron.At(4), 4, 16)
	}
	motif.Corrode(c, iron, rust, 0.4)
}

// pad is a glowing circle of runes.
func pad(c *paint.Canvas) {
	c.Fill(granite.At(2))
	ashlar().Lay(c, motif.Bond(c, 32, 32, 0), 2)
	c.Lay(paint.Disc(32, 32, 29), granite.At(3), 3, 1.5)
	glyph := paint.Disc(32, 32, 26).Rim(1.6).Or(paint.Star(32, 32, 24, 11, 8).Rim(1.3)).Or(paint.Disc(32, 32, 5))
	c.Paint(glyph.Grow(1.3), spirit.Lit(3))
	c.Paint(glyph, spirit.Lit(7))
}

func beams(c *paint.Canvas) {
	motif.Floorboards(c, oak.At(3.4), iron.At(2))
	for _, x := range []float64{10, 42} {
		c.Shade(c.Column(x-2, 16), -1)
		motif.Board(c, c.Column(x, 12), oak.At(4.4), 5)
		motif.Strap(c, paint.Rect(x, 29, 12, 6), iron.At(3.4), 6, 6)
	}
}

func vault(c *paint.Canvas) {
	webbing := ashlar()
	webbing.Bevel, webbing.Wear = 1, 0.4
	webbing.Build(c, motif.Bond(c, 16, 8, 8))
	c.Shade(c.All(), -1.3)
	for _, rib := range []paint.Shape{paint.Line(6, 0, 0, 64, 64).Mirrored(32), c.Row(-3, 6), c.Column(-3, 6)} {
		c.Lay(rib, lime.At(4.4), 5, 2)
	}
	c.Lay(paint.Disc(32, 32, 8), lime.At(4.8), 7, 2)
	c.Attach(paint.Star(32, 32, 6, 3, 6), gold.At(4), 1.5, 1.5)
	motif.Age(c, 0, 24)
}
