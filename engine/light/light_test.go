package light_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

const ambient light.Level = 0x101010

func lit(w *world.World) *light.Map {
	m := light.New(w, func(s world.Sheet) bool { return w.Pictures()[s.Picture] == "bars" })
	m.Update(light.Request{Ambient: ambient})
	return m
}

func red(l light.Level) float64 { return float64(l >> 16) }

// withDoors returns an open level, and the ID of a door in it.
func withDoors(width, height int) (*level.Level, level.TileID) {
	l := level.New(width, height)
	l.Tiles = append(l.Tiles, level.Tile{Door: "door", CeilingHeight: 1})
	return l, level.TileID(len(l.Tiles) - 1)
}

func randomLamp(rng *rand.Rand, side float64) world.Lamp {
	return world.Lamp{Position: dda.Tiles(side*rng.Float64(), side*rng.Float64()), Z: 8 + 48*rng.Float64(), Color: texture.Color(rng.Uint32()), Radius: 500 * rng.Float64()}
}

func randomWorld(rng *rand.Rand, side int) *world.World {
	l, door := withDoors(side, side)
	for i := range l.Map.Cells {
		l.Map.Cells[i] = []level.TileID{level.WallTile, level.WallTile, door, level.OpenTile}[min(rng.IntN(16), 3)]
	}
	for _, name := range []string{"bars", "brick"} {
		l.Segments = append(l.Segments, level.Segment{From: level.Point{X: 9 * rng.Float64(), Y: 3}, To: level.Point{X: 7, Y: 9 * rng.Float64()}, Texture: name})
	}
	w := world.New(l)
	for range 8 {
		w.AddLamp(randomLamp(rng, float64(side)))
	}
	return w
}

// nearSheet reports whether the light at a point may be faded by a sheet.
func nearSheet(w *world.World, p dda.Vec) bool {
	for i := range 9 {
		for _, sheet := range w.Sheets(nil, dda.Cell{X: p.Cell().X + i%3 - 1, Y: p.Cell().Y + i/3 - 1}) {
			if sheet.Nearest(p).Sub(p).Length() < light.ContactShadow+12 { // and a sample's diagonal
				return true
			}
		}
	}
	return false
}

// Away from sheets and the edges of shadows, the map must agree with tracing a line to each lamp.
func TestMatchesDirectLighting(t *testing.T) {
	judged := 0
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 0))
		w := randomWorld(rng, 20)
		m := lit(w)
		direct := func(p dda.Vec) (sum float64, seenBy int) {
			for i, lamp := range w.Lamps() {
				line := world.Line{Ray: dda.Ray{Origin: lamp.Position, Dir: p.Sub(lamp.Position)}, Range: 1, OnMap: true}
				line.Passes = func(s world.Sheet) bool { return w.Pictures()[s.Picture] == "bars" }
				if fade := 1 - line.Dir.Dot(line.Dir)/lamp.Radius/lamp.Radius; fade > 0 && w.Trace(line).Surface == world.Nothing {
					sum, seenBy = sum+fade*fade*float64(lamp.Color>>16&0xff)/2, seenBy|1<<i
				}
			}
			return min(red(ambient)+sum, 255), seenBy
		}
	points:
		for range 300 {
			p := dda.Tiles(20*rng.Float64(), 20*rng.Float64())
			want, seenBy := direct(p)
			if nearSheet(w, p) {
				continue
			}
			for i := range 49 {
				if _, others := direct(p.Add(dda.Vec{X: float64(i%7-3) * 4, Y: float64(i/7-3) * 4})); others != seenBy {
					continue points
				}
			}
			judged++
			if got := red(m.At(p, 0)); math.Abs(got-want) > 5 {
				t.Errorf("seed %d: the light at %v is %v, not %.0f", seed, p, got, want)
			}
		}
	}
	if judged < 3000 {
		t.Errorf("only %d points were judged", judged)
	}
}

func TestUpdateGivesTheSameLightAsStartingAfresh(t *testing.T) {
	const side = 20
	rng := rand.New(rand.NewPCG(1, 1))
	w := randomWorld(rng, side)
	for _, lamp := range w.Lamps() {
		w.Level.Lights = append(w.Level.Lights, level.Light{X: lamp.Position.X / 64, Y: lamp.Position.Y / 64, Color: lamp.Color, Radius: lamp.Radius / 64})
	}
	m := lit(w)
	for step := range 200 {
		for range 1 + rng.IntN(12) {
			switch c, roll := (dda.Cell{X: rng.IntN(side), Y: rng.IntN(side)}), rng.IntN(20); {
			case w.IsDoor(world.Place{Cell: c}):
				w.SetDoorOpen(world.Place{Cell: c}, rng.Float64())
			case roll == 0:
				w.SetLamp(world.LampID(rng.IntN(8)), randomLamp(rng, side))
			case roll == 1:
				w.Level.Map.Set(c.X, c.Y, level.TileID(rng.IntN(2)))
				w.Level.Segments[1].To.Y = float64(c.Y)
				w.Update(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
			}
		}
		m.Update(light.Request{Ambient: ambient})
		fresh := lit(w)
		for i := range side * side * 25 {
			p := dda.Tiles(float64(i%(side*5))/5+0.01, float64(i/(side*5))/5+0.01)
			if got, want := m.At(p, 0), fresh.At(p, 0); got != want {
				t.Fatalf("after step %d the light at %v is %06x, not %06x", step, p, got, want)
			}
		}
	}
}

// twoRooms has a lamp in the west room and a door to the east one.
func twoRooms() (*world.World, dda.Cell) {
	l, door := withDoors(9, 5)
	for y := range 5 {
		l.Map.Set(4, y, level.WallTile)
	}
	l.Map.Set(4, 2, door)
	l.Lights = []level.Light{{X: 2.5, Y: 2.5, Color: texture.White, Radius: 8}}
	return world.New(l), dda.Cell{X: 4, Y: 2}
}

func TestLightSpillsThroughADoorOnlyAsItOpens(t *testing.T) {
	w, door := twoRooms()
	m := lit(w)
	beyond := func() (total float64) {
		m.Update(light.Request{Ambient: ambient})
		for x := 4.5 * dda.TileSize; x < 9*dda.TileSize; x += 3 {
			for y := 0.0; y < 5*dda.TileSize; y += 3 {
				total += red(m.At(dda.Vec{X: x, Y: y}, 0)) - red(ambient)
			}
		}
		return total
	}
	before := beyond()
	if before != 0 {
		t.Errorf("%v leaks past the wall and the shut door", before)
	}
	for _, open := range []float64{0.25, 0.5, 1} {
		w.SetDoorOpen(world.Place{Cell: door}, open)
		now := beyond()
		if now <= before {
			t.Errorf("opening to %v lets through %v, after %v", open, now, before)
		}
		before = now
	}
}

func TestNoLightPassesBetweenDiagonalWalls(t *testing.T) {
	l := level.New(2, 2)
	l.Map.Cells = []level.TileID{level.OpenTile, level.WallTile, level.WallTile, level.OpenTile}
	l.Lights = []level.Light{{X: 0.5, Y: 0.5, Color: texture.White, Radius: 8}}
	if got := lit(world.New(l)).At(dda.Tiles(1.001, 1.001), 0); got != ambient {
		t.Errorf("the light behind the corner is %06x", got)
	}
}

func TestLampOnAWallsFaceShines(t *testing.T) {
	w, _ := twoRooms()
	w.SetLamp(0, world.Lamp{Position: dda.Tiles(4, 1), Z: 40, Color: texture.White, Radius: 300})
	if m := lit(w); red(m.At(dda.Tiles(3.5, 1), 0)) < 128 || m.At(dda.Tiles(5.1, 1), 0) != ambient {
		t.Errorf("it gives %06x in its room and %06x in the next", m.At(dda.Tiles(3.5, 1), 0), m.At(dda.Tiles(5.1, 1), 0))
	}
}

func TestManyLampsStopAtTwiceWhite(t *testing.T) {
	w, _ := twoRooms()
	for range 100 {
		w.AddLamp(world.Lamp{Position: dda.Tiles(7, 2), Z: 40, Color: texture.RGB(255, 0, 255), Radius: 100})
	}
	if got := lit(w).At(dda.Tiles(7, 2), 0); got != 0xff10ff {
		t.Errorf("got %06x", got)
	}
}

func TestMemoryFollowsTheLitArea(t *testing.T) {
	l := level.New(2048, 2048)
	w := world.New(l)
	if lit(w).Lit() {
		t.Error("a world without lamps has a table")
	}
	w.AddLamp(world.Lamp{Position: dda.Tiles(1000, 1000), Z: 40, Color: texture.White, Radius: 5 * dda.TileSize})
	if size := 4 * len(lit(w).Table(0).Data); size > 4*80<<10 { // Each of four layers has a directory of 64 KB.
		t.Errorf("one lamp on 4 million cells takes %d bytes", size)
	}
}

// rooms is side x side rooms of 8 x 8 cells, each with a lamp, and doors east and south.
func rooms(side int, radius float64) *world.World {
	l, door := withDoors(8*side, 8*side)
	for i := range l.Map.Cells {
		switch x, y := i%l.Map.Width, i/l.Map.Width; {
		case x%8+y%8 == 11 && (x%8 == 7 || y%8 == 7):
			l.Map.Cells[i] = door
		case x%8 == 7 || y%8 == 7:
			l.Map.Cells[i] = level.WallTile
		case x%8 == 3 && y%8 == 3:
			l.Lights = append(l.Lights, level.Light{X: float64(x) + 0.5, Y: float64(y) + 0.5, Color: texture.White, Radius: radius})
		}
	}
	return world.New(l)
}

func BenchmarkRelight(b *testing.B) {
	w := rooms(100, 10)
	m, request := lit(w), light.Request{Ambient: ambient, Eye: dda.Tiles(400, 400)}
	m.Update(request)
	b.Run("door", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			w.SetDoorOpen(world.Place{Cell: dda.Cell{X: 407, Y: 404}}, float64(i%30)/30)
			m.Update(request)
		}
	})
	move := func(w *world.World, m *light.Map) func(*testing.B) {
		return func(b *testing.B) {
			for lamp, i := w.Lamps()[0], 0; b.Loop(); i++ {
				lamp.Position = dda.Tiles(403+float64(i%30)/30, 403)
				w.SetLamp(0, lamp)
				m.Update(request)
			}
		}
	}
	b.Run("lamp", move(w, m))
	field := world.New(level.New(800, 800))
	field.AddLamp(world.Lamp{Z: 40, Color: texture.White, Radius: level.MaxRadius * dda.TileSize})
	b.Run("widest-lamp", move(field, lit(field)))

	b.Run("door-among-wide-lamps", func(b *testing.B) {
		l, door := withDoors(128, 128)
		l.Map.Set(64, 64, door)
		for i := range 100 {
			l.Lights = append(l.Lights, level.Light{X: 55.3 + float64(i%10*2), Y: 55.3 + float64(i/10*2), Color: 0xff080808, Radius: level.MaxRadius})
		}
		w := world.New(l)
		m := lit(w)
		for i := 0; b.Loop(); i++ {
			w.SetDoorOpen(world.Place{Cell: dda.Cell{X: 64, Y: 64}}, float64(i%30)/30)
			m.Update(light.Request{Ambient: ambient, Eye: dda.Tiles(64, 64), Budget: 3 * time.Millisecond})
		}
	})
	b.Run("flicker", func(b *testing.B) {
		w := rooms(7, 5)
		for id, lamp := range w.Lamps() {
			lamp.Flicker = 0.4
			w.SetLamp(world.LampID(id), lamp)
		}
		for m := lit(w); b.Loop(); w.Time += 1.0 / 30 {
			m.Update(light.Request{Ambient: ambient, Eye: dda.Tiles(28, 28)})
		}
	})
}

func BenchmarkLight10000Lamps(b *testing.B) {
	w := rooms(100, 5)
	for b.Loop() {
		lit(w)
	}
}

func TestAPillarsCornerDoesNotSmudgeTheLitFloor(t *testing.T) {
	l := level.New(5, 5)
	l.Lights = []level.Light{{X: 0.5, Y: 0.5, Color: texture.White, Radius: 20}}
	open := lit(world.New(l)).At(dda.Tiles(2.99, 2.99), 0)
	l.Map.Set(3, 3, level.WallTile)
	if got := lit(world.New(l)).At(dda.Tiles(2.99, 2.99), 0); got != open {
		t.Errorf("the light before the corner is %06x, and %06x without the pillar", got, open)
	}
}

func TestLightIsEvenAlongTheFootOfASlantingSegment(t *testing.T) {
	l := level.New(12, 12)
	l.Segments = []level.Segment{{From: level.Point{X: 1, Y: 4}, To: level.Point{X: 11, Y: 7.3}, Texture: "brick"}}
	l.Lights = []level.Light{{X: 6, Y: 2, Color: texture.White, Radius: 60}}
	m, foot := lit(world.New(l)), dda.Segment{From: dda.Tiles(1, 4), To: dda.Tiles(11, 7.3)}
	away := foot.Span().Right().Scale(-1 / foot.Span().Length())
	for _, distance := range []float64{-8, 2, 8, 20} {
		least, most := 255.0, 0.0
		for along := 0.1; along < 0.9; along += 0.001 {
			got := red(m.At(foot.From.Add(foot.Span().Scale(along)).Add(away.Scale(distance)), 0))
			least, most = min(least, got), max(most, got)
		}
		if most-least > 20 || distance < 0 && most != red(ambient) {
			t.Errorf("%v from the foot the light runs from %v to %v", distance, least, most)
		}
	}
}
