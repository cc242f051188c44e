package figure

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// Flare adds a burst of light of some radius, across the z axis.
func Flare(f sculpt.Frame, ramp *paint.Ramp, radius float64) {
	var corners []float64
	for i, reach := range []float64{1, 0.5, 0.72, 0.46, 0.95, 0.52, 0.66, 0.44, 0.9, 0.5, 0.7, 0.48, 1, 0.54, 0.68, 0.45, 0.86, 0.5, 0.74, 0.47} {
		sin, cos := math.Sincos(math.Pi * float64(i) / 10)
		corners = append(corners, radius*reach*sin, radius*reach*cos)
	}
	star := paint.Polygon(corners...)
	f.Cover(sculpt.Plate(star, 1), func(p sculpt.Vec) paint.Ink {
		return ramp.Lit(4.6 + 14*star.Depth(p.X, p.Y)/radius + sculpt.Grain(p.Times(6/radius)))
	})
}

// Flame adds a fire that stands on the origin, and flickers as phase goes from 0 to 1.
func Flame(f sculpt.Frame, ramp *paint.Ramp, radius, height, phase float64) {
	sway := func(cycles, lag float64) float64 { return math.Sin(2 * math.Pi * (cycles*phase - lag)) }
	fire := paint.Oval(0, 0, radius, radius/2)
	for i, tongue := range []struct{ x, height float64 }{{-0.55, 0.6}, {0, 0.9}, {0.55, 0.68}} {
		lag := 0.37 * float64(i)
		tall := height * tongue.height * (1 + 0.16*sway(2, lag))
		for up := 0.0; up < 1; up += 0.08 {
			x := radius * (tongue.x*(1-0.2*up) + 0.3*up*sway(1, lag+up))
			fire = fire.Or(paint.Disc(x, up*tall, 0.55*radius*(1-up)+0.3))
		}
	}
	f.Cover(sculpt.Plate(fire, 3), func(p sculpt.Vec) paint.Ink {
		return ramp.Lit(4.6 + 9*fire.Depth(p.X, p.Y)/radius - 1.5*p.Y/height)
	})
}

// Vortex adds a shape filled with a spiral of light, which turns as phase goes from 0 to 1.
func Vortex(f sculpt.Frame, opening paint.Shape, ramp *paint.Ramp, phase float64) {
	x, y := opening.Centre()
	f.Cover(sculpt.Plate(opening, 1.5), func(p sculpt.Vec) paint.Ink {
		r, angle := math.Hypot(p.X-x, 0.8*(p.Y-y)), math.Atan2(p.Y-y, p.X-x)
		return ramp.Lit(8.4 - r/4.2 + min(r/4, 1.5)*math.Sin(3*angle+r/2.6+2*math.Pi*phase))
	})
}

// spray adds drops that fly out from the origin, the farther the greater the size.
func spray(f sculpt.Frame, ramp *paint.Ramp, size float64) {
	if size == 0 {
		return
	}
	for i := range 9 {
		far := size * float64(1+i%4*2)
		sin, cos := math.Sincos(2.4 * float64(i))
		f.Add(sculpt.Ball(far*cos, far*sin, 0, max(2.6-far/4, 0.8)), ramp.Lit(6.5-far/4))
	}
}

// puddle adds a spill on the floor.
func puddle(f sculpt.Frame, ramp *paint.Ramp, size float64) {
	if size > 0 {
		f.Add(sculpt.Egg(2, 0, 8, 22*size, 1, 15*size).Blend(sculpt.Egg(-12, 0, 14, 12*size, 1, 9*size), 1), ramp.At(2.6))
	}
}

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
