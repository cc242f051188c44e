package sculpt

import "math"

// A Vec is a point or a direction, in pixels: x runs right, y up and z toward the viewer.
type Vec struct{ X, Y, Z float64 }

// V is short for a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Times returns v made k times as long.
func (v Vec) Times(k float64) Vec { return Vec{k * v.X, k * v.Y, k * v.Z} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns the cross product.
func (v Vec) Cross(w Vec) Vec { return Vec{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X} }

// Length returns how long v is.
func (v Vec) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v with length 1.
func (v Vec) Unit() Vec { return v.Times(1 / max(v.Length(), 1e-9)) }

// Toward returns the point a fraction t of the way from v to w.
func (v Vec) Toward(w Vec, t float64) Vec { return v.Add(w.Sub(v).Times(t)) }

// Joint returns where the knee or elbow is in a limb of two bones of one length, when it bends toward a direction.
func Joint(from, to Vec, bone float64, bend Vec) Vec {
	span := to.Sub(from)
	axis := span.Unit()
	out := bend.Sub(axis.Times(bend.Dot(axis))).Unit()
	return from.Toward(to, 0.5).Add(out.Times(math.Sqrt(max(bone*bone-span.Dot(span)/4, 0))))
}

// Grain returns smooth noise from -1 to 1, in blobs about one unit across.
func Grain(p Vec) float64 {
	x, y, z := math.Floor(p.X), math.Floor(p.Y), math.Floor(p.Z)
	sum := 0.0
	for corner := range 8 {
		cx, cy, cz := x+float64(corner&1), y+float64(corner>>1&1), z+float64(corner>>2)
		hash := uint32(int32(cx))*0x9e3779b1 ^ uint32(int32(cy))*0x85ebca77 ^ uint32(int32(cz))*0xc2b2ae3d
		hash = (hash ^ hash>>15) * 0x2c1b3c6d
		weight := (1 - math.Abs(p.X-cx)) * (1 - math.Abs(p.Y-cy)) * (1 - math.Abs(p.Z-cz))
		sum += weight * (float64(hash>>16)/0x8000 - 1)
	}
	return sum
}

func sincos(degrees float64) (sin, cos float64) { return math.Sincos(degrees * math.Pi / 180) }
