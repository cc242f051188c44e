package dda

import "math"

// The sines and arctangents here are summed from their series, since those of package math differ in the last digit from
// one processor to another, and a saved game or a recorded one must go the same way on all.

// Radians converts from degrees.
func Radians(degrees float64) float64 { return float64(degrees * (math.Pi / 180)) }

// Heading returns the direction of length 1 at an angle: its cosine and its sine.
func Heading(degrees float64) Vec {
	// Whole quarter turns are made exactly, so that a ray along an axis does not drift off it.
	quarters := math.Round(degrees / 90)
	x := Radians(degrees - float64(90*quarters))
	cos, sin := 1.0, 1.0
	for n := 16.0; n > 0; n -= 2 {
		cos, sin = 1-float64(cos*(x*x/(n*(n-1)))), 1-float64(sin*(x*x/(n*(n+1))))
	}
	v := Vec{cos, float64(sin * x)}
	for range int(math.Mod(quarters, 4)) & 3 {
		v = v.Right()
	}
	return v
}

// Tan returns the tangent of an angle.
func Tan(degrees float64) float64 {
	v := Heading(degrees)
	return v.Y / v.X
}

// Angle returns the angle of v, from -180 to 180 degrees.
func (v Vec) Angle() float64 {
	angle := 45.0
	switch x, y := math.Abs(v.X), math.Abs(v.Y); {
	case y == 0:
		angle = 0
	case y < x:
		angle = arctangent(y / x)
	case y != x:
		angle = 90 - arctangent(x/y)
	}
	if v.X < 0 {
		angle = 180 - angle
	}
	return math.Copysign(angle, v.Y)
}

// arctangent returns the angle whose tangent is t, for t from 0 to 1.
func arctangent(t float64) float64 {
	for range 2 { // Halving the angle makes the series short.
		t /= 1 + Vec{1, t}.Length()
	}
	sum := 0.0
	for n := 21.0; n > 0; n -= 2 {
		sum = 1/n - float64(t*t*sum)
	}
	return float64(t * sum * (4 * 180 / math.Pi))
}
