package sculpt

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// A Solid is a region of space, with a ball that holds it.
type Solid struct {
	centre Vec
	reach  float64
	// distance is how far a point is from the surface, or somewhat less: negative inside.
	distance func(Vec) float64
}

// Ball is a sphere.
func Ball(x, y, z, radius float64) Solid { return Egg(x, y, z, radius, radius, radius) }

// Egg is an ellipsoid with three radii.
func Egg(x, y, z, rx, ry, rz float64) Solid {
	return Solid{V(x, y, z), max(rx, ry, rz), func(p Vec) float64 {
		return (V((p.X-x)/rx, (p.Y-y)/ry, (p.Z-z)/rz).Length() - 1) * min(rx, ry, rz)
	}}
}

// Box is centred on (x, y, z), reaches rx, ry and rz to each side, and has edges of some radius.
func Box(x, y, z, rx, ry, rz, radius float64) Solid {
	return Solid{V(x, y, z), V(rx, ry, rz).Length(), func(p Vec) float64 {
		dx, dy, dz := math.Abs(p.X-x)-rx+radius, math.Abs(p.Y-y)-ry+radius, math.Abs(p.Z-z)-rz+radius
		return V(max(dx, 0), max(dy, 0), max(dz, 0)).Length() + min(max(dx, dy, dz), 0) - radius
	}}
}

// Rod is a round-ended stick that tapers from one radius to another.
func Rod(from, to Vec, fromRadius, toRadius float64) Solid {
	span := to.Sub(from)
	return Solid{from.Toward(to, 0.5), span.Length()/2 + max(fromRadius, toRadius), func(p Vec) float64 {
		t := paint.Clamp(p.Sub(from).Dot(span)/(span.Dot(span)+1e-9), 0, 1)
		return p.Sub(from.Toward(to, t)).Length() - paint.Mix(fromRadius, toRadius, t)
	}}
}

// Horn is a chain of rods through points, tapering from one radius to another.
func Horn(fromRadius, toRadius float64, points ...Vec) Solid {
	radius := func(i int) float64 { return paint.Mix(fromRadius, toRadius, float64(i)/float64(len(points)-1)) }
	horn := Rod(points[0], points[1], radius(0), radius(1))
	for i := 2; i < len(points); i++ {
		horn = horn.Blend(Rod(points[i-1], points[i], radius(i-1), radius(i)), 0)
	}
	return horn
}

// Ring is a level torus round the y axis.
func Ring(y, radius, thickness float64) Solid {
	return Solid{V(0, y, 0), radius + thickness, func(p Vec) float64 {
		return V(V(p.X, 0, p.Z).Length()-radius, p.Y-y, 0).Length() - thickness
	}}
}

// Lathe is turned round the y axis, from a profile given from the bottom up as radius, y, radius, y and so on.
func Lathe(profile ...float64) Solid {
	bottom, top, widest := profile[1], profile[len(profile)-1], 0.0
	for i := 0; i < len(profile); i += 2 {
		widest = max(widest, profile[i])
	}
	// The section runs well past the axis, so that the axis does not count as a surface.
	section := paint.Polygon(slices.Concat([]float64{-widest, bottom}, profile, []float64{-widest, top})...)
	return Solid{V(0, (bottom+top)/2, 0), math.Hypot(widest, (top-bottom)/2), func(p Vec) float64 {
		return -section.Depth(V(p.X, 0, p.Z).Length(), p.Y)
	}}
}

// Drum is an upright cylinder.
func Drum(radius, bottom, top float64) Solid { return Lathe(radius, bottom, radius, top) }

// Plate is a flat shape, with y running up, made so thick about the plane z = 0.
func Plate(s paint.Shape, thickness float64) Solid {
	x, y := s.Centre()
	return Solid{V(x, y, 0), V(s.Right-x, s.Bottom-y, thickness/2).Length(), func(p Vec) float64 {
		edge, face := -s.Depth(p.X, p.Y), math.Abs(p.Z)-thickness/2
		return max(edge, face, 0.707*(edge+face+0.7)) // The last term chamfers the edge, so that it catches the light.
	}}
}

// Blend joins two solids, and fills the crease between them to some width.
func (s Solid) Blend(o Solid, width float64) Solid {
	return Solid{s.centre, max(s.reach, o.centre.Sub(s.centre).Length()+o.reach) + width/4, func(p Vec) float64 {
		a, b := s.distance(p), o.distance(p)
		overlap := max(width-math.Abs(a-b), 0)
		return min(a, b) - overlap*overlap/(4*width+1e-9)
	}}
}

// Minus is what is in s but not in o.
func (s Solid) Minus(o Solid) Solid {
	return Solid{s.centre, s.reach, func(p Vec) float64 { return max(s.distance(p), -o.distance(p)) }}
}

// Between is the slice of s from one height to another.
func (s Solid) Between(bottom, top float64) Solid {
	return Solid{s.centre, s.reach, func(p Vec) float64 { return max(s.distance(p), bottom-p.Y, p.Y-top) }}
}

// Pair is a solid on the right, where x is positive, together with its mirror image on the left.
func (s Solid) Pair() Solid {
	return Solid{V(0, s.centre.Y, s.centre.Z), s.reach + math.Abs(s.centre.X), func(p Vec) float64 {
		return s.distance(V(math.Abs(p.X), p.Y, p.Z))
	}}
}

// Lumpy dents and swells the surface by some depth, in lumps of some size.
func (s Solid) Lumpy(depth, size float64) Solid {
	return Solid{s.centre, s.reach + depth, func(p Vec) float64 {
		return (s.distance(p) + depth*Grain(p.Times(1/size))) / (1 + depth/size)
	}}
}
