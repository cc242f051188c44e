package option

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

func TestSize(t *testing.T) {
	for _, text := range []string{"320x200", "320X200", "320 x 200", "320×200"} {
		var s Size
		if err := s.UnmarshalText([]byte(text)); err != nil || s.String() != "320x200" {
			t.Errorf("%q gave %v, %v", text, s, err)
		}
	}
	for _, text := range []string{"", "320", "320x", "0x200", "320x-1", "1.5x2", "1x2x3", "99999999999999999999x1"} {
		if err := new(Size).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q is taken for a size", text)
		}
	}
	if (Size{8192, 8192}).CheckFrame() != nil || (Size{1, 8193}).CheckFrame() == nil {
		t.Error("a frame's limit is not 8192 a side")
	}
}

func TestPose(t *testing.T) {
	for _, text := range []string{
		"1.5,2,-90", " 1.5 , 2.0, -9e1 ", "1.5 2 -90", "1.5\t2\t-90\t", "1.5;2;-90", "1,5;2;-90", "1,5\t2\t-90",
		`"1.5","2","-90"`, "1.5,2,-90,,",
	} {
		var p Pose
		if err := p.UnmarshalText([]byte(text)); err != nil || p != (Pose{X: 1.5, Y: 2, Angle: -90}) {
			t.Errorf("%q gave %v, %v", text, p, err)
		}
	}
	for _, text := range []string{"", "1,2", "1,2,3,4", "1,,2,3", "1,5,2,5,90", "1,5 2,5", "1,2,east", "nan,1,0", "1,1,inf"} {
		if err := new(Pose).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q is taken for a pose", text)
		}
	}
}

func TestAPoseMustBeInTheOpen(t *testing.T) {
	l := level.New(3, 2)
	l.Map.Set(1, 0, level.WallTile)
	for pose, want := range map[Pose]string{
		{X: 0.5, Y: 0.5}: "<nil>", {X: 1, Y: 0.5}: "<nil>", {X: 3, Y: 2}: "<nil>",
		{X: 1.5, Y: 0.5}: "wall at cell 1, 0", {X: -0.1, Y: 1}: "off the map", {X: 1, Y: 2.1}: "off the map",
	} {
		if got := fmt.Sprint(pose.CheckOn(world.New(l))); !strings.Contains(got, want) {
			t.Errorf("%v gave %s, want %s", pose, got, want)
		}
	}
}
