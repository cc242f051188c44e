package dda

import (
	"math"
	"testing"
)

func TestAnglesAgreeWithPackageMath(t *testing.T) {
	for degrees := -720.0; degrees <= 720; degrees += 0.37 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		if got := Heading(degrees); got.Sub(Vec{cos, sin}).Length() > 1e-14 {
			t.Fatalf("the heading at %v is %v, not %v, %v", degrees, got, cos, sin)
		}
		if got, want := (Vec{3 * cos, 3 * sin}).Angle(), math.Atan2(sin, cos)*180/math.Pi; math.Abs(got-want) > 1e-12 {
			t.Fatalf("the angle is %v, not %v", got, want)
		}
	}
}

func TestCompassPointsAreExact(t *testing.T) {
	for v, want := range map[Vec]float64{{}: 0, {2, 0}: 0, {2, 2}: 45, {0, 2}: 90, {-2, 2}: 135, {-2, 0}: 180, {0, -2}: -90} {
		if got := v.Angle(); got != want {
			t.Errorf("the angle of %v is %v, not %v", v, got, want)
		}
	}
}
