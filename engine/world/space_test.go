package world_test

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/engine/world/worldtest"
)

func worldOf(t *testing.T, text string) *world.World {
	t.Helper()
	l, problems := level.Parse("test.toml", []byte(text))
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return world.New(l)
}

func expectRow(t *testing.T, w *world.World, want ...string) {
	t.Helper()
	for x := range want {
		if got := describe(w, dda.Cell{X: x}); got != want[x] {
			t.Errorf("cell %d is %q, not %q", x, got, want[x])
		}
	}
}

func TestStoreysFillAndHollowAColumn(t *testing.T) {
	expectRow(t, worldOf(t, `map = "hhhh#g"
		storeys = [{ map = "burWbu" }]
		[tiles]
		h = { floor = "slab", ceiling = "beams", ceiling_height = 4 }
		g = { floor = "slab", ceiling = "beams" }
		b = { floor = "planks", side = "wood" }
		u = { floor = "planks", ceiling = "tiles", side = "wood" }
		r = { floor = "planks", sky = "sky", side = "wood" }
		W = { wall = "moss" }`),
		"slab 0 to 1 wood; planks 1.25 to 4 beams; brick 4 to +Inf sky (roof)",
		"slab 0 to 1 wood; planks 1.25 to 2.25 tiles; wood 2.5 to 4 beams; brick 4 to +Inf sky (roof)",
		"slab 0 to 1 wood; planks 1.25 to +Inf sky",
		"slab 0 to 1 moss; moss 2.25 to 4 beams; brick 4 to +Inf sky (roof)",
		"planks 1.25 to 2.25 -; brick 4 to +Inf sky (roof)",
		"slab 0 to 1 beams; planks 1.25 to 2.25 tiles; wood 2.5 to +Inf sky",
	)
}

func TestAStoreysPlaceIsOnItsOwnFloorOrTheHighestBelow(t *testing.T) {
	w := worldOf(t, `map = "hh"
		storeys = [{ map = "u." }, { z = 3, map = ".." }]
		tiles = { h = { ceiling_height = 5 }, u = { ceiling = "beams" } }`)
	for storey, want := range [][2]float64{{0, 0}, {80, 0}, {160, 0}} {
		if got := [2]float64{w.FloorOn(dda.Tiles(0.5, 0.5), storey), w.FloorOn(dda.Tiles(1.5, 0.5), storey)}; got != want {
			t.Errorf("storey %d has floors at %v, not %v", storey, got, want)
		}
	}
}

func TestARoofEndsAtTheSkyBesideItButAboveAnyCeiling(t *testing.T) {
	expectRow(t, worldOf(t, `map = "a#b###a#h#"
		[tiles]
		a = { sky = "day", ceiling_height = 1.5 }
		b = { sky = "dusk", ceiling_height = 2 }
		h = { ceiling_height = 3, side = "tiles" }`),
		"- 0 to +Inf day",
		"brick 2 to +Inf dusk (roof)",
		"- 0 to +Inf dusk",
		"brick 2 to +Inf dusk (roof)",
		"brick 2 to +Inf dusk (roof)",
		"brick 1.5 to +Inf day (roof)",
		"- 0 to +Inf day",
		"brick 3 to +Inf day (roof)",
		"- 0 to 3 -; tiles 3 to +Inf day (roof)",
	)
}

func TestABareStepShowsTheWallBesideIt(t *testing.T) {
	w := worldOf(t, `map = "#######\n#..2a2#\n#..2a2#\n#..2.2#\n#...b.#\n#######"
		tiles = { a = { floor_height = 0.25 }, b = { floor_height = 0.25, side = "metal" } }`)
	for c, want := range map[dda.Cell]string{{X: 4, Y: 2}: "wood", {X: 4, Y: 4}: "metal"} {
		from := &w.Column(dda.Cell{X: 4, Y: 3}).Spaces[0]
		if got := w.Pictures()[w.Column(c).FacadeAt(c, c.Center(), 8).Picture(dda.North, from)]; got != want {
			t.Errorf("the step in %v is %s, not %s", c, got, want)
		}
	}
}

func TestAnUpperRoomHasTheWallsAndStepsThatItsStoreyNames(t *testing.T) {
	w := worldOf(t, `map = "#0#0"
		tiles = { f = { floor = "planks" }, k = { floor_height = 0.5, side = "crate" } }
		storeys = [{ map = "2fk3" }]`)
	room := w.Column(dda.Cell{X: 1}).SpaceOn(1)
	for c, want := range map[dda.Cell]string{{X: 0}: "wood", {X: 2}: "crate", {X: 3}: "metal"} {
		if got := w.Pictures()[w.Column(c).FacadeAt(c, c.Center(), room.Floor.Z+8).Picture(dda.East, room)]; got != want {
			t.Errorf("the wall in %v is %s, not %s", c, got, want)
		}
	}
}

func TestOpeningsLeadOverAndUnderABridge(t *testing.T) {
	w := worldOf(t, `map = "hh"
		storeys = [{ map = ".b" }]
		tiles = { h = { ceiling_height = 3 }, b = {} }`)
	want := []world.Opening{{From: 0, To: 0, Floor: 0, Ceiling: 64}, {From: 0, To: 1, Floor: 80, Ceiling: 192, Rise: 80}}
	if got := w.Openings(nil, dda.Cell{}, dda.East); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestEditsAndMovesGiveTheSameShapeAsStartingAfresh(t *testing.T) {
	const side = 10
	for seed := range uint64(10) {
		rng := rand.New(rand.NewPCG(seed, 5))
		l := worldtest.Level(rng, side)
		w := world.New(l)
		for step := range 40 {
			x, y, id := rng.IntN(side), rng.IntN(side), level.TileID(rng.IntN(len(l.Tiles)))
			edited := l.Clone()
			if tile := &edited.Tiles[id]; rng.IntN(2) == 0 && tile.Sky == "" {
				tile.FloorHeight -= 0.5
				w.SetHeights(id, tile.FloorHeight*dda.TileSize, w.Tiles[id].Ceiling)
			} else {
				[]*level.Map{&l.Map, &l.Storeys[0].Map, &l.Storeys[1].Map}[rng.IntN(3)].Set(x, y, id)
				edited = l
				w.Update(image.Rect(x, y, x+1, y+1))
			}
			fresh := world.New(edited)
			for i := range side * side {
				if c := (dda.Cell{X: i % side, Y: i / side}); describe(w, c) != describe(fresh, c) {
					t.Fatalf("seed %d, step %d: %v is %s, not %s", seed, step, c, describe(w, c), describe(fresh, c))
				}
			}
			w.Update(image.Rectangle{})
		}
	}
}

func TestMovingAFloorCarriesItsLampAndAllocatesNothing(t *testing.T) {
	w := worldOf(t, `map = ".L"
		tiles.L = { tag = "lift", ceiling_height = 3 }
		lights = [{ x = 1.5, y = 0.5, z = 0.5 }]`)
	lift, floor := w.Level.Map.At(1, 0), 0.0
	allocations := testing.AllocsPerRun(10, func() {
		floor++
		w.SetHeights(lift, floor, 192)
	})
	if got := w.FloorOn(dda.Tiles(1.5, 0.5), 0); allocations != 0 || got != floor || w.Lamps()[0].Z != floor+32 {
		t.Errorf("at %v the floor is at %v and the lamp at %v, after %v allocations", floor, got, w.Lamps()[0].Z, allocations)
	}
}

// A traced line must end where creeping along it first finds solid.
func TestTraceAgreesWithTheShape(t *testing.T) {
	const side, creep = 10, 0.25
	surfaces := map[world.Surface]int{}
	for seed := range uint64(10) {
		rng := rand.New(rand.NewPCG(seed, 6))
		w := world.New(worldtest.Level(rng, side))
		for range 100 {
			line := world.Line{
				Ray: dda.Ray{Origin: dda.Tiles(side*rng.Float64(), side*rng.Float64()), Dir: dda.Heading(360 * rng.Float64())},
				Z:   256 * rng.Float64(), Slope: 2*rng.Float64() - 1, Range: 500, Passes: func(world.Sheet) bool { return true },
			}
			hit := w.Trace(line)
			surfaces[hit.Surface]++
			isOpen := func(distance float64) bool { return w.SpaceAt(line.At(distance), line.Z+line.Slope*distance) != nil }
			for distance := 0.0; distance < hit.Distance-1e-3; distance += creep {
				if !isOpen(distance) {
					t.Fatalf("seed %d: %+v passes through solid at %v", seed, line, distance)
				}
			}
			if hit.Surface != world.Nothing && isOpen(hit.Distance+1e-4) {
				t.Fatalf("seed %d: %+v ends in the open: %+v", seed, line, hit)
			}
		}
	}
	if len(surfaces) != 6 {
		t.Errorf("lines ended on %v", surfaces)
	}
}

func TestASlidingBodyIsNeverInSolidNorOnARoof(t *testing.T) {
	const side = 10
	storeys := map[int]int{}
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 7))
		w := world.New(worldtest.Level(rng, side))
		start := world.Body{Disc: world.Disc{Center: dda.Tiles(side/2, side/2), Radius: 16}, Z: 80 * float64(seed%3), Height: 45}
		body, _ := w.NearestFit(start, nil, side)
		for range 300 {
			w.Slide(&body, dda.Heading(360*rng.Float64()).Scale(40*rng.Float64()), body.Z+16, nil, 0)
			room := w.Room(body)
			if body.Z < room.Floor-world.Slack || body.Z+body.Height > room.Ceiling+world.Slack {
				t.Fatalf("seed %d: %+v is outside %+v", seed, body, room)
			}
			for angle := 0.0; angle < 360; angle += 45 {
				if space := w.SpaceAt(body.Center.Add(dda.Heading(angle).Scale(8)), body.Z+body.Height/2); space == nil || space.Roof {
					t.Fatalf("seed %d: %+v is in solid or on a roof", seed, body)
				}
			}
			if storeys[room.Under.Storey]++; rng.IntN(4) == 0 {
				body.Z = room.Floor
			}
		}
	}
	if len(storeys) != 3 {
		t.Errorf("bodies stood on storeys %v", storeys)
	}
}

// walk takes a body east along the middle row in short steps, and returns it with the most that it rose in one.
func walk(w *world.World, storey int) (body world.Body, jolt float64) {
	start := dda.Tiles(0.5, 1.5)
	body = world.Body{Disc: world.Disc{Center: start, Radius: 16}, Z: w.FloorOn(start, storey), Height: 45}
	for range 200 {
		z := body.Z
		w.Slide(&body, dda.Vec{X: 2}, z+16, nil, 0)
		body.Z = w.Room(body).Floor
		jolt = max(jolt, body.Z-z)
	}
	return body, jolt
}

func TestASlopeOfOneIsWalkedSmoothlyAndASteeperOneNotAtAll(t *testing.T) {
	const ramp = `map = "hhhh\nhabt\nhhhh"
		[tiles]
		h = { ceiling_height = 9 }
		`
	body, jolt := walk(worldOf(t, ramp+`a = { floor_height = 0.5, floor_slope = [1, 0], ceiling_height = 9 }
		b = { floor_height = 1.5, floor_slope = [1, 0], ceiling_height = 9 }
		t = { floor_height = 2, ceiling_height = 9 }`), 0)
	if body.Z != 128 || jolt > 2+world.Slack {
		t.Errorf("it got to %+v, rising by up to %v", body, jolt)
	}
	body, _ = walk(worldOf(t, ramp+`a = { floor_height = 0.6, floor_slope = [1.2, 0], ceiling_height = 9 }
		b = { floor_height = 1.2, ceiling_height = 9 }
		t = { floor_height = 1.2, ceiling_height = 9 }`), 0)
	if body.Z > 3 {
		t.Errorf("it got up a steep slope to %+v", body)
	}
}

func TestARailingKeepsToItsBridge(t *testing.T) {
	w := worldOf(t, `map = "hhhh\nhhhh\nhhhh"
		storeys = [{ map = "bb\nbb\nbb" }]
		tiles = { h = { ceiling_height = 3 }, b = {} }
		segments = [{ from = [2, 0], to = [2, 3], height = 0.45, storey = 1 }]`)
	if above, _ := walk(w, 1); math.Abs(above.Center.X-112) > 1 || above.Z != 80 {
		t.Errorf("on the bridge a body gets to %+v", above)
	}
	if below, _ := walk(w, 0); below.Center.X != 240 {
		t.Errorf("under the bridge a body gets to %+v", below)
	}
	for z, want := range map[float64]world.Surface{32: world.Nothing, 90: world.OnSheet, 120: world.Nothing} {
		if got := w.Trace(world.Line{Ray: dda.Ray{Origin: dda.Tiles(3.5, 1.5), Dir: dda.Heading(180)}, Z: z, Range: 150}); got.Surface != want {
			t.Errorf("at %v a line ends on %+v", z, got)
		}
	}
}

func TestADecalHangsOnTheNearestWallThatSuitsIt(t *testing.T) {
	w := worldOf(t, `map = "#####\n#...#\n#####"
		decals = [{ x = 2.4, y = 1.2, text = "a" }, { x = 2.4, y = 1.2, on = "north", text = "b" }, { x = 4.1, y = 1.5, text = "c" }]`)
	for i, want := range []struct {
		center dda.Vec
		face   dda.Face
	}{{dda.Tiles(2.4, 1), dda.South}, {dda.Tiles(2.4, 2), dda.North}, {dda.Tiles(4, 1.5), dda.West}} {
		d := &w.Decals()[i]
		hit := w.Trace(world.Line{Ray: dda.Ray{Origin: want.center.Add(want.face.Normal().Scale(20)), Dir: want.face.Normal().Scale(-1)}, Z: 32, Range: 99})
		if d.Center.Sub(want.center).Length() > 1e-9 || d.Face != want.face || d.Z != 32 || !d.Covers(hit, 1) || w.Decals()[(i+1)%3].Covers(hit, 1) {
			t.Errorf("decal %d is %+v", i, d)
		}
	}
}

func TestARemovedSpritesIDIsUsedAgain(t *testing.T) {
	w := world.New(level.New(4, 4))
	first, second := w.AddSprite(world.Sprite{}), w.AddSprite(world.Sprite{})
	if w.RemoveSprite(first); !slices.Equal(w.SpritesWithin(nil, nil), []world.SpriteID{second}) || w.AddSprite(world.Sprite{}) != first {
		t.Errorf("the sprites are %v", w.Sprites())
	}
}

func TestABodyInACellWithNoRoomFitsInTheNext(t *testing.T) {
	w := worldOf(t, `map = ".a"
		tiles.a = { floor_height = 2 }`)
	body := world.Body{Disc: world.Disc{Center: dda.Tiles(1.5, 0.5), Radius: 16}, Height: 45}
	if got, fits := w.NearestFit(body, nil, 2); !fits || got.Center.Cell() != (dda.Cell{}) {
		t.Errorf("got %+v, %v", got, fits)
	}
}
