package dungeon

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func walls() []pack.Picture {
	return pack.Surfaces("walls", map[string]pack.Recipe{
		"brick": brick, "stone": stone, "wood": wood, "metal": metal, "moss": mossy, "rock": rock,
		"plaster": plaster, "marble": marble, "panel": panel, "carving": carving, "pillar": pillar,
		"banner": banner, "shelf": shelf, "pipes": pipes, "cracked": cracked, "crate": crate, "exit": exit,
	})
}

func ashlar() motif.Masonry {
	return motif.Masonry{
		Inks:   []paint.Ink{granite.At(4.8), granite.At(4.2), granite.At(5.2), lime.At(4.6)},
		Mortar: granite.At(2.4), Bevel: 1.6, Wear: 0.8, Flaking: 0.6,
	}
}

func brick(c *paint.Canvas) {
	motif.Masonry{
		Inks:   []paint.Ink{clay.At(4.8), clay.At(4.2), clay.At(5.2), clay.At(4.6), clay.At(3.6), rust.At(5)},
		Mortar: lime.At(3.4), Bevel: 1.1, Wear: 0.6, Flaking: 0.45,
	}.Build(c, motif.Bond(c, 16, 8, 8))
	motif.Age(c, 2, 18)
	motif.Streak(c, 0.8)
}

func stone(c *paint.Canvas) {
	ashlar().Build(c, slices.Concat(
		motif.Course(0, 0, 16, 26, 16, 22), motif.Course(11, 16, 16, 22, 26, 16),
		motif.Course(3, 32, 16, 18, 24, 22), motif.Course(13, 48, 16, 24, 19, 21),
	))
	motif.Age(c, 3, 20)
}

func wood(c *paint.Canvas) {
	motif.Fence(c, oak.At(4.8), 11, 10, 12, 9, 11, 11)
	for _, y := range []float64{9, 49} {
		motif.Strap(c, c.Row(y, 6), iron.At(3.6), 2.6, 64.0/6)
	}
	motif.Corrode(c, iron, rust, 0.25)
}

func metal(c *paint.Canvas) {
	c.Fill(iron.At(1))
	for _, plate := range motif.Bond(c, 32, 32, 16) {
		motif.Hammered(c, plate, iron.At(c.Between(4.2, 5)), 2)
		for x := plate.Left + 4; x < plate.Right; x += 23.0 / 3 {
			motif.Rivet(c, math.Round(x), plate.Top+4, iron.At(6))
			motif.Rivet(c, math.Round(x), plate.Bottom-4, iron.At(5.5))
		}
	}
	motif.Corrode(c, iron, rust, 0.25)
	motif.Streak(c, 1)
}

func mossy(c *paint.Canvas) {
	rubble := ashlar()
	rubble.Bevel = 2.5
	rubble.Build(c, motif.Fieldstones(c, 4, 6, 1.3))
	motif.Age(c, 2, 12)
	motif.Moss(c, moss.At(4.4), 0.5)
}

func rock(c *paint.Canvas) {
	motif.Crags(c, lime.At(4), 3, 4)
	motif.Age(c, 3, 10)
}

// plaster is a half-timbered wall, with brick showing where the daub has fallen.
func plaster(c *paint.Canvas) {
	brick(c)
	stains := c.Noise(5, 5, 3)
	fallen := paint.Oval(44, 45, 12, 8).Or(paint.Oval(17, 17, 6, 4)).Rough(c.Noise(9, 9, 2), 4)
	c.Within(c.All().Minus(fallen), func(x, y float64, p *paint.Pixel) {
		*p = paint.Pixel{Ink: daub.At(6.3 + stains(x, y) - y/64), Height: 3.4 + 0.5*stains(y, x)}
	})
	motif.Crack(c, 40, 37, 260, 20)
	motif.Crack(c, 33, 46, 170, 14)
	motif.Streak(c, 1)
	motif.Board(c, c.Column(-4, 8), oak.At(3.6), 6)
	motif.Board(c, c.Row(-5, 10), oak.At(3.8), 6.8)
	motif.Rivet(c, 0, 2, iron.At(5))
	motif.Rivet(c, 0, 62, iron.At(5))
}

func marble(c *paint.Canvas) {
	c.Fill(jade.At(1))
	for _, x := range []float64{0, 32} {
		motif.Marble(c, paint.Rect(x, 6, 31, 42), jade.At(3.6), 2.6, 1)
		c.Attach(paint.Rect(x+3, 9, 25, 36).Rim(1), gold.At(4.6), 0.5, 0)
		motif.Marble(c, paint.Rect(x+16, 53, 31, 10), iron.At(2.6), 2, 2)
	}
	motif.Marble(c, c.Row(0, 6), bone.At(6), -1.5, 3)
	motif.Marble(c, c.Row(48, 5), bone.At(6), -1.5, 3)
}

// panel is oak wainscoting.
func panel(c *paint.Canvas) {
	motif.Board(c, c.Column(0, 64), oak.At(3.8), 3)
	for _, x := range []float64{4, 36} {
		for _, field := range []paint.Shape{paint.Arch(x, 6, 24, 33), paint.Rect(x, 47, 24, 11)} {
			c.Lay(field, oak.At(2.6), 1, 0)
			motif.Board(c, field.Grow(-2), oak.At(4.6), 1)
			c.Emboss(field.Grow(-2), 2, 2.5)
		}
		c.Attach(paint.Star(x+12, 23, 6, 2.2, 4), gold.At(4.5), 1.5, 1.5)
	}
	for _, y := range []float64{0, 41, 61} {
		motif.Board(c, c.Row(y, 3), oak.At(5), 4.5)
	}
}

// carving is a skull in a medallion.
func carving(c *paint.Canvas) {
	c.Fill(granite.At(2))
	ashlar().Lay(c, []paint.Shape{motif.Block(0, 0, 64, 64)}, 4)
	c.Tint(c.All(), granite)
	c.Emboss(paint.Rect(4, 4, 55, 55).Rim(1), -1.2, 0)
	c.Lay(paint.Disc(32, 32, 24), granite.At(5.4), 5.5, 1.5)
	c.Lay(paint.Disc(32, 32, 20.5), granite.At(2.8), 2, 0)
	for _, y := range []float64{10, 53} {
		c.Emboss(paint.Diamond(10, y, 4).Mirrored(31.5), 2, 2)
	}
	skull := paint.Oval(32, 28, 13, 12).Or(paint.RoundRect(24, 32, 16, 16, 4)).Or(paint.Disc(23.5, 35, 3.5).Mirrored(32))
	c.Lay(skull, lime.At(6.2), 7, 4)
	c.Lay(paint.Polygon(22, 27, 30, 29.5, 29.5, 34, 23, 34).Grow(0.5).Mirrored(32), granite.At(1), 4, 0)
	c.Paint(paint.Rect(26, 31, 2, 2).Mirrored(32), fire.Lit(5))
	c.Lay(paint.Polygon(32, 34, 34.5, 39, 29.5, 39), granite.At(1), 5, 0)
	c.Shade(paint.Bitmap(26, 41, ".#..#..#..#.", ".#..#..#..#.", "############", ".#..#..#..#."), -3.5)
	motif.Crack(c, 36, 17, 100, 7)
	motif.Age(c, 2, 14)
}

func pillar(c *paint.Canvas) {
	stone(c)
	c.Shade(c.All(), -1.2)
	motif.Flutes(c, c.Column(11, 42), lime.At(5.4), 6, 6)
	dressed := motif.Masonry{Inks: []paint.Ink{lime.At(5.4)}, Bevel: 1.6, Wear: 0.3, Flaking: 0.4}
	dressed.Lay(c, []paint.Shape{paint.RoundRect(8, 6, 48, 4, 2), paint.RoundRect(8, 53, 48, 4, 2)}, 8)
	dressed.Lay(c, []paint.Shape{paint.Rect(4, 0, 56, 6), paint.Rect(4, 57, 56, 7)}, 9.5)
	motif.Age(c, 2, 8)
}

func banner(c *paint.Canvas) {
	stone(c)
	cloth := paint.Polygon(15, 6, 49, 6, 49, 49, 32, 60, 15, 49)
	c.Lay(cloth, crimson.At(4.6), 5, 0)
	c.Paint(cloth.Grow(-2).Rim(1.2), gold.At(5.5))
	tower := paint.Rect(26, 22, 12, 20).Or(paint.Rect(24, 17, 16, 7)).Or(paint.Rect(23, 40, 18, 3)).
		Minus(paint.Rect(28, 16, 2, 4).Mirrored(32)).Minus(paint.Arch(30, 35, 4, 5)).Minus(paint.Rect(31, 27, 2, 3))
	c.Attach(tower, gold.At(6), 0.6, 0)
	c.Paint(paint.Diamond(32, 50, 3), gold.At(6))
	c.Within(cloth, func(x, y float64, p *paint.Pixel) { p.Tone += math.Sin(x/1.9+y/30) * (0.3 + y/70) })
	motif.Pipe(c, paint.Line(3, 10, 5.5, 54, 5.5), oak.At(6), 6.5)
	c.Lay(paint.Disc(10, 5.5, 2.6).Mirrored(32), gold.At(5.5), 7.5, 2)
}

func shelf(c *paint.Canvas) {
	motif.Fence(c, oak.At(1.6), 16, 16, 16, 16)
	bindings := []*paint.Ramp{crimson, royal, jade, oak, clay, daub, crimson}
	for _, floor := range []float64{20, 40, 60} {
		for x := 4.0; x < 58; {
			if c.IntN(11) == 0 && x < 50 {
				flask := paint.Disc(x+4, floor-3.5, 3.6).Or(paint.Rect(x+3, floor-11, 2, 6))
				c.Lay(flask, spirit.At(4.5), 3, 2.5)
				x += 9
				continue
			}
			w, h := float64(3+c.IntN(3)), float64(10+c.IntN(6))
			c.Lay(paint.Rect(x, floor-h, w, h), bindings[c.IntN(len(bindings))].At(c.Between(3.4, 5)), c.Between(2.5, 3.3), 1)
			c.Paint(paint.Rect(x, floor-h+2, w-1, 1).Or(paint.Rect(x, floor-3, w-1, 1)), gold.At(c.Between(3, 5.5)))
			x += w
		}
		motif.Board(c, c.Row(floor, 4), oak.At(4.8), 5)
	}
	motif.Board(c, c.Row(0, 3), oak.At(4.8), 5)
	motif.Board(c, c.Column(-4, 8), oak.At(4.4), 6)
}

func pipes(c *paint.Canvas) {
	brick(c)
	c.Shade(c.All(), -1.3)
	motif.Pipe(c, c.Row(44, 8), iron.At(5), 4.5)
	for _, pipe := range []struct{ x, w, joint float64 }{{9, 12, 14}, {42, 8, 30}} {
		motif.Pipe(c, c.Column(pipe.x, pipe.w), jade.At(5), 7)
		for _, y := range []float64{pipe.joint, 56} {
			motif.Strap(c, paint.Rect(pipe.x-2, y, pipe.w+4, 4), rust.At(5.5), 8.5, (pipe.w+4)/2)
		}
	}
	motif.Corrode(c, jade, rust, 0.3)
	wheel := paint.Disc(46, 15, 8).Rim(2.2).Or(paint.Line(2, 41, 10, 51, 20).Mirrored(46))
	c.Lay(wheel, crimson.At(5), 10, 1)
	motif.Rivet(c, 46, 15, gold.At(6))
}

// cracked is the stone wall, split open: a hint that it may be pushed.
func cracked(c *paint.Canvas) {
	stone(c)
	for _, angle := range []float64{30, 100, 165, 230, 275, 325} {
		motif.Crack(c, 31, 30, angle, 27)
	}
	c.Lay(paint.Oval(31, 30, 5, 6).Rough(c.Noise(14, 14, 1), 3), granite.At(1.6), -1, 0)
}

func crate(c *paint.Canvas) { motif.Crate(c, oak.At(5.8), iron.At(4)) }

// exit is an archway with stairs that climb toward green light.
func exit(c *paint.Canvas) {
	stone(c)
	opening := paint.Arch(15, 12, 34, 52)
	motif.Voussoirs(c, opening, 7, lime.At(5.8))
	c.Within(opening, func(x, y float64, p *paint.Pixel) {
		*p = paint.Pixel{Ink: spirit.Lit(9 - math.Hypot(x-32, (y-34)*0.7)/2.1 + paint.Dither(x, y))}
	})
	for step, y := range []float64{42, 45, 49, 53, 58} {
		inset := 8 - 2*float64(step)
		c.Paint(paint.Rect(15+inset, y, 34-2*inset, 64-y), granite.Lit(2+float64(step)/3))
		c.Paint(paint.Rect(15+inset, y, 34-2*inset, 1), spirit.Lit(8-float64(step)))
	}
}
