package sculpt

import (
	"math"
	"testing"

	"github.com/gridcast/gridcast/tools/artgen/paint"
)

func TestNearerPartsHideFartherOnes(t *testing.T) {
	red, blue := paint.NewRamp(0x100000, 0xff0000), paint.NewRamp(0x000010, 0x0000ff)
	for yaw, wantRed := range map[float64]bool{0: true, 180: false} {
		picture := View{Width: 32, Height: 32, Eye: V(0, 16, 500)}.Draw(func(f Frame) {
			f.Yaw(yaw).Add(Ball(0, 16, 10, 6), red.At(5))
			f.Yaw(yaw).Add(Ball(0, 16, -10, 6), blue.At(5))
		})
		if middle := picture.NRGBAAt(16, 16); (middle.R > 0) != wantRed || middle.A != 0xff {
			t.Errorf("turned %v degrees, the middle is %v", yaw, middle)
		}
		if corner := picture.NRGBAAt(0, 0); corner.A != 0 {
			t.Errorf("the corner is %v, want clear", corner)
		}
	}
}

func TestJointKeepsBothBonesTheirLength(t *testing.T) {
	random := paint.Seeded("joints")
	anywhere := func() Vec { return V(random.Float64(), random.Float64(), random.Float64()).Times(10) }
	for range 100 {
		from, to := anywhere(), anywhere()
		joint := Joint(from, to, 9, anywhere())
		if upper, lower := joint.Sub(from).Length(), joint.Sub(to).Length(); math.Abs(upper-9)+math.Abs(lower-9) > 1e-6 {
			t.Fatalf("from %v to %v: bones of %v and %v, want 9", from, to, upper, lower)
		}
	}
}
