package ruin

import (
	"math"

	"github.com/gridcast/gridcast/tools/artgen/motif"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// dressed is weathered masonry of the given kinds of stone.
func dressed(inks ...paint.Ink) motif.Masonry {
	return motif.Masonry{Inks: inks, Mortar: inks[0].Plus(-2.4), Bevel: 1.4, Wear: 1, Flaking: 0.55}
}

// meander lays a band, 11 pixels tall, with a Greek key running along it.
func meander(c *paint.Canvas, y float64, ground, key paint.Ink, height float64) {
	c.Lay(c.Row(y, 11), key, height, 0)
	c.Lay(c.Row(y+1, 9), ground, height-0.6, 0)
	for x := 0.0; x < c.W; x += 8 {
		c.Lay(paint.Bitmap(x, y+2,
			"#######.",
			"#.....#.",
			"#.###.#.",
			"#.#...#.",
			"#.#####.",
			"#.......",
			"########",
		), key, height-0.3, 0)
	}
}

// sunFace lays a rayed disc with a calm face, halfway across the canvas.
func sunFace(c *paint.Canvas, y, radius float64, ink paint.Ink, height float64) {
	x := c.W / 2
	c.Lay(paint.Star(x, y, radius, 0.6*radius, 12), ink.Plus(-0.5), height, 1.5)
	c.Lay(paint.Disc(x, y, 0.56*radius), ink, height+2, 2)
	u := radius / 24
	c.Emboss(paint.Polygon(x, y-4*u, x+2.4*u, y+3*u, x-2.4*u, y+3*u), 1.4, 1)
	features := paint.Oval(x+5.5*u, y-2.5*u, 2.8*u, max(1.3*u, 0.8)).Mirrored(x).Or(paint.Line(1.2, x-4*u, y+6*u, x, y+7.4*u, x+4*u, y+6*u))
	c.Attach(features, ink.Plus(-3), -0.8, 0)
}

// mosaic breaks whatever is painted into little tiles, some of them lost.
func mosaic(c *paint.Canvas, area paint.Shape, loss float64) {
	lost := c.Noise(5, 5, 2)
	for _, tile := range motif.Bond(c, 2, 2, 0) {
		x, y := tile.Left+0.5, tile.Top+0.5
		if area.Depth(x, y) <= 0 {
			continue
		}
		ink, height := c.At(x, y).Plus(c.Between(-0.7, 0.7)), 1.0
		if lost(x, y) > 0.75-loss {
			ink, height = sand.At(c.Between(4, 4.8)), 0
		}
		c.Lay(paint.Rect(tile.Left, tile.Top, 2, 2), ink, height, 0)
	}
}

// weeds sprouts tufts from the joints.
func weeds(c *paint.Canvas, count int) {
	for count > 0 {
		x, y := c.Anywhere()
		if c.At(x, y).Height > 0.5 {
			continue
		}
		for _, angle := range []float64{-0.9, -0.3, 0.3, 0.9} {
			sin, cos := math.Sincos(angle)
			length := c.Between(2, 4.5)
			c.Lay(paint.Line(1.1, x, y, x+length*sin, y-length*cos), leaf.At(c.Between(4, 6)), 2.6, 0)
		}
		count--
	}
}
