package dda_test

import (
	"math"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
)

func TestClassicProjectionPlane(t *testing.T) {
	v := dda.Camera{}.View(dda.PlaneWidth, dda.PlaneHeight)
	if math.Round(v.Distance) != 277 || v.Horizon != 100 || math.Round(v.SliceHeight(277)) != 64 {
		t.Errorf("distance %v, horizon %v, and a wall 277 away is %v tall", v.Distance, v.Horizon, v.SliceHeight(277))
	}
}

func TestOnlyTheFisheyeBendsAFlatWall(t *testing.T) {
	g := dda.GridOf("..#", "..#", "..#", "..#", "..#")
	for lens := range dda.Lenses {
		v := dda.Camera{Position: dda.Tiles(0.5, 2.5), FOV: 90, Lens: lens}.View(333, 187)
		for column := range v.Width {
			want := 96.0
			if lens == dda.Fisheye {
				want /= v.Bearing(column).X
			}
			if hit, _ := g.Cast(v.Ray(column), 1000); math.Abs(hit.Distance-want) > 1e-9 {
				t.Fatalf("%v lens, column %d: depth %v, not %v", lens, column, hit.Distance, want)
			}
		}
	}
}

func TestRaysSpanTheFieldOfViewFromLeftToRight(t *testing.T) {
	for lens := range dda.Lenses {
		v := dda.Camera{Angle: 90, FOV: 120, Lens: lens}.View(4000, 10)
		if left, right := v.Ray(0).Dir.Angle(), v.Ray(3999).Dir.Angle(); math.Abs(left-30) > 0.02 || math.Abs(right-150) > 0.02 {
			t.Errorf("the %v lens spans %v to %v degrees", lens, left, right)
		}
		if x := v.X(v.Bearing(77)); math.Abs(x-77.5) > 1e-9 {
			t.Errorf("through the %v lens, column 77's ray is seen at %v", lens, x)
		}
	}
}

func TestLensNamesAndLimits(t *testing.T) {
	for lens := range dda.Lenses {
		var read dda.Lens
		if err := read.UnmarshalText([]byte(lens.String())); err != nil || read != lens {
			t.Errorf("%v reads back as %v, %v", lens, read, err)
		}
		if wide := lens.CheckFOV(180) == nil; wide != (lens == dda.Fisheye) || lens.CheckFOV(math.NaN()) == nil {
			t.Errorf("the %v lens has the wrong limits", lens)
		}
	}
}
