package render

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

const red, green, blue = 0xff0000, 0x00ff00, 0x0000ff

// look draws a level from the middle of its first cell, with every texel as it is.
func look(t *testing.T, l *level.Level, width, height int) *Frame {
	l.Look.Falloff, l.Look.SideShade = level.NoFalloff, 0
	w, frame := world.New(l), NewFrame(width, height)
	newTestRenderer(t, 1).Draw(frame, NewScene(w, charts()), w.CameraAt(level.Pose{X: 0.5, Y: 0.5}))
	return frame
}

func middleColumn(frame *Frame) (colors []texture.Color) {
	for y := range frame.Height {
		colors = append(colors, frame.Row(y)[frame.Width/2])
	}
	return colors
}

func TestATallSpriteShowsOverABridgeAndUnderIt(t *testing.T) {
	l := levelOf([]level.Tile{
		{Floor: "#00ff00", Ceiling: "#000000", CeilingHeight: 4}, {Wall: "#000000"}, {Floor: "#0000ff", Side: "#0000ff", CeilingHeight: 1},
	}, "0000000000001")
	l.Storeys = []level.Storey{{Z: 1.25, Map: levelOf(nil, "0000000022000").Map}}
	l.Things = []level.Thing{{Sprite: "#ff0000", X: 9.2, Y: 0.5, Scale: 2.5}}
	if got, want := slices.Compact(middleColumn(look(t, l, 320, 200))), []texture.Color{0, red, blue, red, green}; !slices.Equal(got, want) {
		t.Errorf("from the top down the picture is %v, not %v", got, want)
	}
}

func TestASlopeDoesNotCutIntoATallSpriteFarBeyondIt(t *testing.T) {
	field := level.Tile{Sky: "sky", CeilingHeight: 1}
	ramp := field
	ramp.FloorSlope.X = 0.8
	l := levelOf([]level.Tile{field, ramp, {Wall: "#0000ff"}, {Sky: "sky", CeilingHeight: 1.2}}, "002100000000000000000003")
	l.Things = []level.Thing{{Sprite: "#ff0000", X: 20.5, Y: 0.5, Scale: 10}}
	if column := middleColumn(look(t, l, 321, 400)); column[slices.Index(column, blue)-1] != red {
		t.Error("the sprite does not show over the wall")
	}
}

func TestSixteenStoreysShowAtOnce(t *testing.T) {
	l := levelOf([]level.Tile{
		{Floor: "#00ff00", Ceiling: "#ff0000", CeilingHeight: 20}, {Wall: "#ff0000"}, {Floor: "#0000ff", Side: "#0000ff", CeilingHeight: 1},
	}, strings.Repeat("0", 62)+"1")
	for i := range level.MaxStoreys {
		l.Storeys = append(l.Storeys, level.Storey{Z: 1.25 * float64(i+1), Map: levelOf(nil, strings.Repeat("0", 60)+"200").Map})
	}
	bands := slices.Compact(middleColumn(look(t, l, 320, 200)))
	if bridges := len(slices.DeleteFunc(bands, func(c texture.Color) bool { return c != blue })); bridges != level.MaxStoreys {
		t.Errorf("%d bridges show", bridges)
	}
}

func TestADoorShowsItsPictureOnceAtAnyHeight(t *testing.T) {
	for _, heights := range [][2]float64{{0, 1}, {0.4, 1.4}, {0, 2}} {
		room := level.Tile{Floor: "#000000", Ceiling: "#000000", FloorHeight: heights[0], CeilingHeight: heights[1]}
		door := room
		door.Door = "door"
		var down []uint8
		for _, c := range middleColumn(look(t, levelOf([]level.Tile{room, door}, "0000010"), 320, 200)) {
			if _, v, _, _ := c.Channels(); c != 0 {
				down = append(down, v)
			}
		}
		if len(down) == 0 || !slices.IsSorted(down) || down[0] > 8 || down[len(down)-1] < 247 {
			t.Errorf("from %v to %v, the door's rows are %v", heights[0], heights[1], down)
		}
	}
}

func TestWhatGlowsIgnoresDarkness(t *testing.T) {
	for wall, glows := range map[string]bool{"lava": true, "brick": false} {
		l := levelOf([]level.Tile{level.PlainTile(), {Wall: wall}}, "001")
		bright := look(t, l, 32, 20).Row(10)[16]
		l.Look.Ambient = texture.Black
		if dark := look(t, l, 32, 20).Row(10)[16]; glows && dark != bright || !glows && dark != 0 {
			t.Errorf("%s is %v in the light and %v in the dark", wall, bright, dark)
		}
	}
}

func TestASignReadsFromLeftToRight(t *testing.T) {
	// Either way up, and either way round, this has its ink elsewhere.
	sign := level.Decal{Text: "_   ", Color: texture.White, X: 2.5, Y: 0.5, Z: 0.5, Width: 0.9, Height: 0.9}
	for _, on := range []level.Surface{level.NearestWall, level.OnFloor} {
		l := levelOf([]level.Tile{{Floor: "#000000", Ceiling: "#000000", CeilingHeight: 1}, {Wall: "#000000"}}, "0001")
		l.Look.Ceiling, l.Look.Floor, sign.On = [2]texture.Color{}, [2]texture.Color{}, on
		l.Decals = []level.Decal{sign}
		frame, inked, middle := look(t, l, 320, 200), 0, map[level.Surface]int{level.NearestWall: 100, level.OnFloor: 169}[on]
		for y := range frame.Height {
			for x, c := range frame.Row(y) {
				if c == 0 {
					continue
				}
				if inked++; x > 160 || y < middle {
					t.Fatalf("on %q, there is ink at (%d, %d)", on, x, y)
				}
			}
		}
		if inked < 50 {
			t.Errorf("on %q, only %d pixels have ink", on, inked)
		}
	}
}

func TestTheSkyIsSmoothAt1080p(t *testing.T) {
	frame := look(t, levelOf([]level.Tile{{Sky: "sky", CeilingHeight: 1}}, "0"), 1920, 1080)
	// From one of its texels to the next the chart changes by 4, and it starts again in the middle of the frame.
	for y := 1; y < 540; y++ {
		for x := 1; x < 900; x++ {
			if c := frame.Row(y)[x]; distance(c, frame.Row(y)[x-1]) > 1 || distance(c, frame.Row(y - 1)[x]) > 1 {
				t.Fatalf("there is an edge at (%d, %d)", x, y)
			}
		}
	}
	if distance(frame.Row(0)[0], frame.Row(539)[899]) < 40 {
		t.Error("the sky is all one colour")
	}
}
