package figure

import (
	"math"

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

// Molten is a crust with fire in its cracks.
func Molten(crust paint.Ink, fire *paint.Ramp) sculpt.Skin {
	return func(p sculpt.Vec) paint.Ink {
		if crack := math.Abs(sculpt.Grain(p.Times(0.22).Add(sculpt.V(7.3, 0, 0)))); crack < 0.07 {
			return fire.Lit(8 - 45*crack)
		}
		return crust.Plus(0.6 * sculpt.Grain(p))
	}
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
