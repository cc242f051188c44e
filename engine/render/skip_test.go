package render

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/world"
)

// unevenGround is a field in which every cell has a height of its own. Some slope, and a few are walls.
func unevenGround(rng *rand.Rand, side int, outdoors bool) *level.Level {
	l := level.New(side, side)
	first := len(l.Tiles)
	for i := range 40 {
		t := level.Tile{Floor: "slab", Side: "wood", FloorHeight: 0.3 * rng.Float64(), CeilingHeight: 2 + rng.Float64()}
		if i%8 == 0 {
			t.FloorSlope = level.Point{X: between(rng, -0.2, 0.2), Y: between(rng, -0.2, 0.2)}
		}
		if outdoors {
			t.Sky = "sky"
		}
		l.Tiles = append(l.Tiles, t)
	}
	for i := range l.Map.Cells {
		if l.Map.Cells[i] = level.TileID(first + rng.IntN(40)); rng.IntN(600) == 0 {
			l.Map.Cells[i] = level.WallTile
		}
	}
	return l
}

func TestARayThatHasMetACeilingSkipsNothingOnTheStoreyAbove(t *testing.T) {
	l := levelOf([]level.Tile{
		{Floor: "wood", Ceiling: "#0000ff", CeilingHeight: 1},
		{Floor: "slab", Ceiling: "#0000ff", CeilingHeight: 1},
		{Side: "wood", FloorHeight: 0.65, CeilingHeight: 0.8},
		{Side: "#0000ff", Ceiling: "#ff0000", CeilingHeight: 4},
		{Wall: "#ff0000", CeilingHeight: 4},
	}, "00002"+strings.Repeat("0", 26)+strings.Repeat("1", 12)+"4")
	l.Storeys = []level.Storey{{Z: 1.1, Map: levelOf(nil, strings.Repeat("3", l.Map.Width-1)+"4").Map}}
	if column := middleColumn(look(t, l, 321, 400)); slices.Contains(column, red) {
		t.Errorf("the upper storey shows through the slit, on row %d", slices.Index(column, red))
	}
}

func TestSkippingChangesNoPixel(t *testing.T) {
	textures, r, meetings, spared := charts(), newTestRenderer(t, 1), 0, 0
	counting := *r.job.kernels
	meet := counting.Meet
	counting.Meet, r.job.kernels = func(s *kernel.Strip, m *kernel.Meeting) { meetings++; meet(s, m) }, &counting

	got, want := NewFrame(240, 160), NewFrame(240, 160)
	for seed := range uint64(90) {
		rng := rand.New(rand.NewPCG(seed, 3))
		w := randomWorld(rng, withSprites)
		if seed%3 == 0 {
			l := unevenGround(rng, 60, seed%2 == 0)
			for range 60 {
				l.Things = append(l.Things, level.Thing{Sprite: "figure", X: 60 * rng.Float64(), Y: 60 * rng.Float64(), Scale: between(rng, 0.3, 3)})
			}
			w = world.New(l)
		}
		scene, camera := NewScene(w, textures), randomCamera(rng, w)
		r.job.skipFrom, meetings = math.Inf(1), 0
		r.Draw(want, scene, camera)
		r.job.skipFrom, meetings, spared = 0, 0, spared+meetings
		r.Draw(got, scene, camera)
		if spared -= meetings; !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("seed %d: the frames differ from %+v", seed, camera)
		}
	}
	if spared <= 0 {
		t.Error("no cell was skipped")
	}
}
