package light_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/engine/world/worldtest"
)

func solidWorld(rng *rand.Rand, side int) *world.World {
	l := worldtest.Level(rng, side)
	for range 6 {
		l.Lights = append(l.Lights, level.Light{
			X: float64(side) * rng.Float64(), Y: float64(side) * rng.Float64(), Z: 0.1 + 2*rng.Float64(), Storey: rng.IntN(3),
			Color: texture.Color(rng.Uint32()), Radius: 2 + 6*rng.Float64(),
		})
	}
	return world.New(l)
}

// Away from sheets and the edges of shadows, each floor and ceiling must have the light of the lamps that a traced line
// gets to it from.
func TestEverythingSolidStopsLight(t *testing.T) {
	const side = 12
	lamplit, shaded := 0, 0
	for seed := range uint64(12) {
		rng := rand.New(rand.NewPCG(seed, 1))
		w := solidWorld(rng, side)
		m := lit(w)
		direct := func(p dda.Vec, z float64) (sum float64, seenBy, hidden int) {
			for i, lamp := range w.Lamps() {
				line := world.Line{Ray: dda.Ray{Origin: lamp.Position, Dir: p.Sub(lamp.Position)}, Z: lamp.Z, Slope: z - lamp.Z, Range: 1}
				switch fade := 1 - line.Dir.Dot(line.Dir)/lamp.Radius/lamp.Radius; {
				case fade <= 0:
				case w.Trace(line).Surface == world.Nothing:
					sum, seenBy = sum+fade*fade*float64(lamp.Color>>16&0xff)/2, seenBy|1<<i
				default:
					hidden++
				}
			}
			return min(red(ambient)+sum, 255), seenBy, hidden
		}
	points:
		for range 300 {
			p := dda.Tiles(side*rng.Float64(), side*rng.Float64())
			c, spaces := p.Cell(), w.Column(p.Cell()).Spaces
			if len(spaces) == 0 || nearSheet(w, p) {
				continue
			}
			space := &spaces[rng.IntN(len(spaces))]
			plane, layer, off := space.Floor.Plane, space.Floor.Layer, 1.0
			if rng.IntN(2) == 0 {
				plane, layer, off = space.LightTop(), space.Ceiling.Layer, -1
			}
			want, seenBy, hidden := direct(p, plane.At(c, p)+off)
			for i := range 49 {
				q := p.Add(dda.Vec{X: float64(i%7-3) * 4, Y: float64(i/7-3) * 4})
				if _, others, _ := direct(q, plane.At(c, q)+off); others != seenBy {
					continue points
				}
			}
			lamplit, shaded = lamplit+min(seenBy, 1), shaded+min(hidden, 1)
			if got := red(m.Table(layer).At(int32(p.X*light.PerUnit), int32(p.Y*light.PerUnit))); math.Abs(got-want) > 5 {
				t.Errorf("seed %d: the light on layer %d at %v is %v, not %.0f", seed, layer, p, got, want)
			}
		}
	}
	if lamplit < 300 || shaded < 300 {
		t.Errorf("only %d lit and %d shaded points were judged", lamplit, shaded)
	}
}

// sameLight compares two maps of a world on the floor and at the ceiling of every space.
func sameLight(t *testing.T, w *world.World, got, want *light.Map) {
	t.Helper()
	side := w.Bounds().Dx() * 3
	for i := range side * side {
		p := dda.Tiles(float64(i%side)/3+0.01, float64(i/side)/3+0.01)
		for _, space := range w.Column(p.Cell()).Spaces {
			for _, z := range []float64{space.Floor.At(p.Cell(), p), space.LightTop().At(p.Cell(), p)} {
				if got.At(p, z) != want.At(p, z) {
					t.Fatalf("the light at %v, %v is %06x, not %06x", p, z, got.At(p, z), want.At(p, z))
				}
			}
		}
	}
}

func TestTheLeastBudgetCatchesUpWithLiftsDoorsAndLamps(t *testing.T) {
	const side = 20
	rng := rand.New(rand.NewPCG(3, 3))
	w := solidWorld(rng, side)
	m, unfinished := lit(w), 0
	request := light.Request{Ambient: ambient, Budget: time.Nanosecond}
	for range 15 {
		for range 5 {
			switch at := (world.Place{Cell: dda.Cell{X: rng.IntN(side), Y: rng.IntN(side)}, Storey: rng.IntN(3)}); {
			case w.IsDoor(at):
				w.SetDoorOpen(at, rng.Float64())
			case rng.IntN(2) == 0:
				w.SetLamp(world.LampID(rng.IntN(6)), randomLamp(rng, side))
			default:
				id, _ := w.Column(at.Cell).TileOn(at.Storey)
				w.SetHeights(id, 32*rng.Float64(), w.Tiles[id].Ceiling)
			}
			m.Update(request)
		}
		for ; m.Busy(); m.Update(request) {
			unfinished++
		}
		sameLight(t, w, m, lit(w))
	}
	if unfinished < 100 {
		t.Errorf("only %d updates ran out of time", unfinished)
	}
}

func TestADoorThatNeverStopsDoesNotKeepOtherLampsDark(t *testing.T) {
	w := rooms(6, 5)
	m, far := lit(w), dda.Tiles(43.5, 43.5)
	w.SetLamp(35, world.Lamp{})
	for i := 0; m.At(far, 0) != ambient; i++ {
		if i > 5000 {
			t.Fatal("the far lamp is still on")
		}
		w.SetDoorOpen(world.Place{Cell: dda.Cell{X: 7, Y: 4}}, float64(i%2))
		m.Update(light.Request{Ambient: ambient, Budget: time.Nanosecond})
	}
}

func TestAnotherAmbientIsAsIfItHadAlwaysBeen(t *testing.T) {
	w := solidWorld(rand.New(rand.NewPCG(4, 4)), 12)
	m := light.New(w, nil)
	m.Update(light.Request{Ambient: light.Full})
	m.Update(light.Request{Ambient: ambient})
	sameLight(t, w, m, lit(w))
}

func TestAFlickeringLampWaversWithinItsShare(t *testing.T) {
	l := level.New(5, 5)
	l.Lights = []level.Light{{X: 2.5, Y: 2.5, Color: texture.White, Radius: 4, Flicker: 0.5}}
	w := world.New(l)
	m, least, most := lit(w), 255.0, 0.0
	for w.Time < 20 {
		w.Time += 0.05
		m.Update(light.Request{Ambient: ambient})
		got := red(m.At(dda.Tiles(2.5, 2.5), 0)) - red(ambient)
		least, most = min(least, got), max(most, got)
	}
	if least < 62 || least > 72 || most < 120 || most > 128 {
		t.Errorf("half of 128 wavers from %v to %v", least, most)
	}
	sameLight(t, w, m, lit(w))
}

func TestFarLampsAreLitCloselyOnceTheViewerComesNear(t *testing.T) {
	l := level.New(400, 16)
	l.Map.Set(391, 8, level.WallTile)
	l.Lights = []level.Light{{X: 390.3, Y: 8.3, Color: texture.White, Radius: 5}}
	w := world.New(l)
	m, near := lit(w), light.New(w, nil)
	if got := red(m.At(dda.Tiles(390.5, 8.5), 0)); got < 128 || m.At(dda.Tiles(392.5, 8.5), 0) != ambient {
		t.Errorf("from afar the light is %v, and %06x behind the pillar", got, m.At(dda.Tiles(392.5, 8.5), 0))
	}
	request := light.Request{Ambient: ambient, Eye: dda.Tiles(388, 8)}
	m.Update(request)
	near.Update(request)
	for x := 380.0; x < 400; x += 0.1 {
		if p := dda.Tiles(x, 7.9); m.At(p, 0) != near.At(p, 0) {
			t.Fatalf("at %v the light is %06x, not %06x", p, m.At(p, 0), near.At(p, 0))
		}
	}
}

func BenchmarkFirstLight(b *testing.B) {
	crowded := level.New(64, 64)
	for i := range 194 {
		crowded.Lights = append(crowded.Lights, level.Light{X: float64(2+i%60) + 0.5, Y: 1.1 + float64(i/60)/10, Color: texture.White, Radius: 64})
	}
	for i := range 2560 {
		y := 2 + float64(i)/256
		crowded.Segments = append(crowded.Segments, level.Segment{From: level.Point{X: 1, Y: y}, To: level.Point{X: 63, Y: y}, Texture: "bars"})
	}
	scattered := func(side int) *world.World {
		l, rng := level.New(side, side), rand.New(rand.NewPCG(1, 1))
		for range 100_000 {
			l.Lights = append(l.Lights, level.Light{X: float64(side) * rng.Float64(), Y: float64(side) * rng.Float64(), Color: texture.White, Radius: 2.8})
		}
		return world.New(l)
	}
	for name, w := range map[string]*world.World{"wide-lamps-among-segments": world.New(crowded), "100000-lamps-apart": scattered(4096), "100000-lamps-close": scattered(300)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				lit(w)
			}
		})
	}
}

func TestLightOnABudgetCatchesUpWithAFloorThatHasMoved(t *testing.T) {
	l := level.New(12, 12)
	l.Tiles = append(l.Tiles, level.Tile{CeilingHeight: 1, Tag: "lift"})
	lift := level.TileID(len(l.Tiles) - 1)
	l.Map.Set(5, 5, lift)
	l.Lights = []level.Light{{X: 3.5, Y: 5.5, Color: texture.White, Radius: 8}, {X: 5.5, Y: 5.5, Z: 0.05, Color: 0xff0000ff, Radius: 3}}
	w := world.New(l)
	m, behind := lit(w), dda.Tiles(6.5, 5.5)
	before := m.At(behind, 0)
	for z := range 58 {
		w.SetHeights(lift, float64(z), dda.TileSize)
		m.Update(light.Request{Ambient: ambient, Budget: time.Microsecond})
	}
	for m.Busy() {
		m.Update(light.Request{Ambient: ambient, Budget: time.Microsecond})
	}
	if got, want := m.At(behind, 0), lit(w).At(behind, 0); got != want || got == before {
		t.Errorf("behind the lift the light has gone from %06x to %06x, not to %06x", before, got, want)
	}
}
