package figure

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// Spark returns the burst where a shot lands.
func Spark(ramp *paint.Ramp) pack.Picture {
	const side, frames = 32, 4
	return pack.Picture{
		Folder: "weapon", Name: "spark", Frames: frames, Facings: 1, FPS: 16, Once: true,
		Draw: func(frame, _ int) *image.NRGBA {
			c := paint.NewCanvas(side, side, "spark")
			age := float64(frame)
			for i := range 9 {
				sin, cos := math.Sincos(0.7*float64(i) + c.Between(-0.2, 0.2))
				head := c.Between(0.7, 1) * (6 + 2.8*age)
				tail := head - 4 + age
				c.Paint(paint.Line(1.7-0.2*age, 16+tail*cos, 16+tail*sin, 16+head*cos, 16+head*sin), ramp.Lit(8-1.2*age))
			}
			if core := []float64{8, 11, 6, 0}[frame]; core > 0 {
				star := paint.Star(16, 16, core, core/2.5, 6)
				c.Within(star, func(x, y float64, p *paint.Pixel) { p.Ink = ramp.Lit(6 - age + 1.6*star.Depth(x, y)) })
			}
			return c.Picture()
		},
	}
}

// Explosion returns a ball of fire that swells, cools to smoke and breaks up.
func Explosion(fire, smoke *paint.Ramp) pack.Picture {
	const side, middle = 128, 64
	explosion := pack.Animated("weapon", "explosion", side, 8, 16, func(c *paint.Canvas, age float64) {
		billow, gaps := c.Noise(14, 14, 2), c.Noise(7, 7, 3)
		size := 0.42 + 0.58*math.Sqrt(age)
		for i := range 14 {
			sin, cos := math.Sincos(0.45*float64(i) + c.Between(-0.2, 0.2))
			head := c.Between(0.75, 1) * min(38+70*age, 61)
			if age < 0.5 {
				c.Paint(paint.Line(2.6-3*age, middle+0.8*head*cos, middle+0.8*head*sin, middle+head*cos, middle+head*sin), fire.Lit(8-5*age))
			}
		}
		const puffs = 34
		for i := range puffs {
			out := math.Sqrt(1 - float64(i)/puffs) // The outer ones lie behind, and cool first.
			sin, cos := math.Sincos(2.4 * float64(i))
			x, y, r := middle+40*size*out*cos, middle+38*size*out*sin-5*age, size*c.Between(13, 19)
			heat := 10.5 - 9*age - 2.6*out + c.Between(-0.6, 0.6)
			c.Within(paint.Disc(x, y, r).Rough(billow, 3).Where(gaps, 2.2*age-1.72), func(px, py float64, p *paint.Pixel) {
				round := 1 - math.Hypot(px-x+0.25*r, py-y+0.3*r)/r
				if tone := heat + 2.6*round - 1.2 + billow(px, py); tone > 2.2 {
					p.Ink = fire.Lit(tone)
				} else {
					p.Ink = smoke.Lit(2.6 + 2.8*round + 0.6*billow(px, py))
				}
			})
		}
	})
	explosion.Once = true
	return explosion
}

// Fireball returns a ball of fire in flight, whose tongues whirl round it.
func Fireball(fire *paint.Ramp) pack.Picture {
	return pack.Animated("weapon", "fireball", 32, 6, 16, func(c *paint.Canvas, phase float64) { whirl(c, fire, 15, phase) })
}

// Rocket returns one in flight, seen from behind: its fins, turning slowly, round its flame.
func Rocket(casing, fins paint.Ink, fire *paint.Ramp) pack.Picture {
	return pack.Animated("weapon", "rocket", 32, 6, 16, func(c *paint.Canvas, phase float64) {
		for fin := range 4 {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(fin) + phase))
			c.Lay(paint.Line(3.4, 16, 16, 16+13*cos, 16+13*sin), fins, 1, 1)
		}
		c.Lay(paint.Disc(16, 16, 9.4), casing, 3, 2)
		whirl(c, fire, 9.4, phase)
	})
}

func whirl(c *paint.Canvas, fire *paint.Ramp, radius, phase float64) {
	c.Each(func(x, y float64, p *paint.Pixel) {
		r, angle := math.Hypot(x-c.W/2, y-c.H/2)/radius, math.Atan2(y-c.H/2, x-c.W/2)
		edge := 0.8 + 0.13*math.Sin(5*angle+7*r-2*math.Pi*phase) + 0.07*math.Sin(8*angle+2*math.Pi*phase)
		if r < edge {
			p.Ink = fire.Lit(11 - 7.6*r/edge)
		}
	})
}

// Rockets returns the item: three that stand on their fins. The outer two are so far from the middle, and lean out by so
// many degrees.
func Rockets(apart, lean float64, casing, nose paint.Ink) pack.Picture {
	return pack.Prop("rockets", 32, func(middle sculpt.Frame) {
		for _, side := range []float64{-1, 1, 0} {
			f := middle.At(side*apart, 0, 5-math.Abs(side)*apart).Roll(side * lean)
			f.Metal(sculpt.Lathe(2.4, 1, 3.8, 6, 3.8, 19), casing)
			f.Metal(sculpt.Lathe(4.2, 18, 3.4, 23, 0.4, 28.5), nose)
			f.Yaw(20).Add(sculpt.Plate(paint.Polygon(-7, 0, 7, 0, 6, 5, 0, 11, -6, 5), 1.4), nose.Plus(-1))
		}
	})
}

// Marker returns the flag that the editor shows where the game shows nothing.
func Marker(pole, cloth paint.Ink) pack.Picture {
	return pack.Prop("marker", 32, func(f sculpt.Frame) {
		f.Metal(sculpt.Lathe(6, 0, 5, 2, 1.1, 4, 1.1, 28), pole)
		f.Add(sculpt.Plate(paint.Polygon(1, 28, 15, 22.5, 1, 16), 1.6), cloth)
	})
}
