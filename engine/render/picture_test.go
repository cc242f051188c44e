package render

import (
	"math"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// unshaded draws a level of open cells (0) and one kind of wall (1), with every texel as it is.
func unshaded(t *testing.T, wall level.Tile, pose level.Pose, rows ...string) *Frame {
	l := levelOf([]level.Tile{level.PlainTile(), wall}, rows...)
	l.Look.Falloff, l.Look.SideShade = level.NoFalloff, 0
	l.Look.Ceiling, l.Look.Floor = [2]texture.Color{0xff0000, 0xff0000}, [2]texture.Color{0x00ff00, 0x00ff00}
	w, frame := world.New(l), NewFrame(dda.PlaneWidth, dda.PlaneHeight)
	newTestRenderer(t, 1).Draw(frame, NewScene(w, charts()), w.CameraAt(pose))
	return frame
}

func TestTexturesAreUprightAndUnmirroredOnEveryFace(t *testing.T) {
	wall := level.Tile{Wall: "brick", West: "west", North: "north", East: "east", South: "south"}
	for quarter, face := range []string{"west", "north", "east", "south"} {
		frame := unshaded(t, wall, level.Pose{X: 2.5, Y: 2.5, Angle: 90 * float64(quarter)}, "11111", "10001", "10001", "10001", "11111")
		// The face ahead is 1.5 tiles away, so 185 pixels wide.
		left, top, id, _ := frame.Row(10)[70].Channels()
		right, bottom, _, _ := frame.Row(189)[249].Channels()
		_, _, want, _ := charts().Get(face).First().Average().Channels()
		if id != want || left > 8 || top > 8 || right < 247 || bottom < 247 {
			t.Errorf("the %s face has texture %d, from (%d, %d) to (%d, %d)", face, id, left, top, right, bottom)
		}
	}
}

func TestNarrowTextureCoversATileOnce(t *testing.T) {
	frame := unshaded(t, level.Tile{Wall: "narrow"}, level.Pose{X: 0.5, Y: 0.5}, "001")
	columns := map[uint8]bool{}
	for x, last := 68, uint8(0); x < 252; x++ {
		u, _, _, _ := frame.Row(100)[x].Channels()
		if u < last {
			t.Fatalf("the picture starts again at column %d", x)
		}
		columns[u], last = true, u
	}
	if len(columns) != 24 {
		t.Errorf("%d of the picture's 24 columns show", len(columns))
	}
}

func TestWallMeetsFloorAndCeilingAtEveryDistance(t *testing.T) {
	hall := "0000000000000000000000000000000000000000000000000000000000001"
	for x := 0.5; x < 58; x += 0.77 {
		frame := unshaded(t, level.Tile{Wall: "#0000ff"}, level.Pose{X: x, Y: 0.5}, hall)
		view := dda.Camera{}.View(frame.Width, frame.Height)
		half := view.SliceHeight((60-x)*dda.TileSize) / 2
		for y := range frame.Height {
			want := texture.Color(0x0000ff)
			if middle := float64(y) + 0.5 - 100; math.Abs(math.Abs(middle)-half) < 0.001 {
				continue // It may go either way.
			} else if middle < -half {
				want = 0xff0000
			} else if middle > half {
				want = 0x00ff00
			}
			if got := frame.Row(y)[160]; got != want {
				t.Fatalf("from x = %v, row %d is %v, not %v", x, y, got, want)
			}
		}
	}
}

func TestCameraOnAWallsFaceSeesThatWall(t *testing.T) {
	for _, pose := range []level.Pose{{X: 2, Y: 1.5}, {X: 1.999, Y: 1.5}, {X: 1, Y: 1.5, Angle: 180}, {X: 1.5, Y: 2, Angle: 90}} {
		frame := unshaded(t, level.Tile{Wall: "#0000ff"}, pose, "111", "101", "111")
		for _, got := range []texture.Color{frame.Row(0)[0], frame.Row(100)[160], frame.Row(199)[319]} {
			if got != 0x0000ff {
				t.Errorf("%+v shows %v", pose, got)
			}
		}
	}
}

func TestSceneFollowsEditsAndPacks(t *testing.T) {
	l := levelOf([]level.Tile{level.PlainTile(), {Wall: "#0000ff"}}, "001")
	l.Look.Falloff = level.NoFalloff
	w, frame, r := world.New(l), NewFrame(32, 20), newTestRenderer(t, 1)
	scene := NewScene(w, charts())
	expect := func(after string, want texture.Color) {
		t.Helper()
		if r.Draw(frame, scene, w.CameraAt(level.Pose{X: 0.5, Y: 0.5})); frame.Row(10)[16] != want {
			t.Errorf("after %s the wall is %v, not %v", after, frame.Row(10)[16], want)
		}
	}
	expect("nothing", 0x0000ff)
	l.Tiles[1].Wall = "brick"
	w.Update(w.Bounds())
	scene.Untextured = true
	expect("turning textures off", charts().Get("brick").First().Average()&^texture.Black)
	scene.SetTextures(texture.NewSet(map[string]*texture.Animation{"brick": texture.Still(texture.Solid(texture.White))}))
	expect("a new pack", 0xffffff)
	l.Look.Ambient = texture.RGB(255, 0, 0)
	expect("a new ambient light", 0xff0000)
}
