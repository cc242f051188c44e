package play

import (
	"encoding/binary"
	"flag"
	"fmt"
	"hash/crc32"
	"iter"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// checkClear fails if a body overlaps anything in a level of one storey and no slopes, or has come through a sheet.
// It shares no code with collision.
func checkClear(t *testing.T, w *world.World, b world.Body, was dda.Vec) {
	t.Helper()
	const slack = 1e-3
	home := b.Center.Cell()
	for i := range 9 {
		c := dda.Cell{X: home.X + i%3 - 1, Y: home.Y + i/3 - 1}
		dx, dy := max(math.Abs(b.Center.X-c.Center().X)-32, 0), max(math.Abs(b.Center.Y-c.Center().Y)-32, 0)
		if math.Hypot(dx, dy) >= b.Radius-slack {
			continue
		}
		if tile := w.TileAt(world.Place{Cell: c}); w.IsSolid(c) || tile.Floor > b.Z+slack || tile.Ceiling < b.Z+b.Height-slack {
			t.Fatalf("%+v is inside cell %v", b, c)
		}
		for _, s := range w.Sheets(nil, c) {
			distance, _, crosses := s.Intersect(dda.Ray{Origin: was, Dir: b.Center.Sub(was)})
			if crosses && distance <= 1 || s.Nearest(b.Center).Sub(b.Center).Length() < b.Radius-slack {
				t.Fatalf("%+v is in or through %+v", b, s)
			}
		}
	}
}

var seeds = flag.Uint64("seeds", 6, "how many random levels each test plays")

// bodies yields the player's and the living enemies', each with where it was a step ago.
func bodies(g *Game) iter.Seq2[world.Body, dda.Vec] {
	return func(yield func(world.Body, dda.Vec) bool) {
		if !yield(g.Player.Body, g.cameraWas.Position) {
			return
		}
		for id, cache := range g.caches {
			if e := g.entity(ID(id)); e.isAlive() && cache.movedAt == g.Steps && !yield(e.Body, cache.was) {
				return
			}
		}
	}
}

func TestNobodyGetsIntoAWallOrThroughASheet(t *testing.T) {
	for seed := range *seeds {
		p := newWildPlayer(seed)
		p.onFoot = true
		place := func() float64 { return p.between(1, 11) }
		var more []string
		for range 3 {
			more = append(more, segment("bars", place(), place(), place(), place()))
		}
		for _, kind := range strings.Fields("key-gold barrel barrel guard hound hound brute flyer") {
			more = append(more, thing(kind, place(), place()))
		}
		g := start(t, p.rows(10, ".......,,,##DGPabcetuvw_", '.'), more...)
		for range 4000 {
			p.step(g)
			for b, was := range bodies(g) {
				checkClear(t, g.World, b, was)
			}
		}
	}
}

func TestNobodyIsEverInSolidAmongStoreysSlopesAndLifts(t *testing.T) {
	for seed := range *seeds {
		g, p := New(wildLevel(t, seed), Options{Seed: seed}), newWildPlayer(seed)
		w := g.World
		for range 4000 {
			p.step(g)
			for b := range bodies(g) {
				if space := w.SpaceAt(b.Center, b.Z+0.01); space == nil || space.Roof || space != w.SpaceAt(b.Center, b.Z+b.Height-0.01) {
					t.Fatalf("seed %d, step %d: %+v is in %+v; the player is %+v", seed, g.Steps, b, w.Column(b.Center.Cell()).Spaces, g.Player.Body)
				}
			}
			if camera := g.Show(1); w.SpaceAt(camera.Position, camera.Z) == nil {
				t.Fatalf("seed %d, step %d: the eye is in solid, at %+v", seed, g.Steps, camera)
			}
		}
	}
}

// expectSameWorld fails unless two games have the same state, and show the same.
func expectSameWorld(t *testing.T, seed uint64, a, b *Game) {
	t.Helper()
	if !a.Equal(&b.State) {
		t.Fatalf("seed %d, step %d: the states differ:\n%s\n%s", seed, a.Steps, mustSave(t, a), mustSave(t, b))
	}
	those := strings.Split(describeWorld(b), "\n")
	for i, line := range strings.Split(describeWorld(a), "\n") {
		if line != those[i] {
			t.Fatalf("seed %d, step %d: the worlds differ in line %d:\n%s\n%s", seed, a.Steps, i, line, those[i])
		}
	}
}

// describeWorld lists all that would be drawn, but for passing sparks.
func describeWorld(g *Game) string {
	var text strings.Builder
	fmt.Fprintln(&text, g.Show(1).Position)
	w := g.World
	name := func(p world.Picture) string { return append([]string{"-"}, w.Pictures()...)[p+1] }
	for _, cache := range g.caches {
		s := w.Sprites()[cache.sprite]
		fmt.Fprintln(&text, s.Position, s.Z, s.Height, name(s.Picture), s.Hidden, s.Since, s.Angle)
	}
	fmt.Fprintln(&text, w.Lamps()[:len(w.Level.Lights)])
	for _, d := range w.Decals() {
		fmt.Fprintln(&text, d.Z, d.Hidden, name(d.Picture))
	}
	width, height := w.Grid.Size()
	for i := range width * height {
		c := dda.Cell{X: i % width, Y: i / width}
		for _, s := range w.Column(c).Spaces {
			fmt.Fprint(&text, s.Floor.Z, s.Ceiling.Z, name(s.Floor.Picture), ";")
		}
		for _, s := range w.Sheets(nil, c) {
			fmt.Fprint(&text, s.Segment, s.Sunk, name(s.Picture), ";")
		}
		fmt.Fprintln(&text, name(w.Column(c).Facades[0].Faces[0]), c)
	}
	return text.String()
}

func TestTheSameInputsGiveTheSameGameHoweverOftenItIsShown(t *testing.T) {
	for seed := range *seeds {
		l, p := wildLevel(t, seed), newWildPlayer(seed)
		unseen, shown := New(l, Options{Seed: seed}), New(l, Options{Seed: seed})
		for range 2000 {
			p.step(unseen, shown)
			for range p.IntN(3) {
				shown.Show(p.Float64())
			}
		}
		expectSameWorld(t, seed, unseen, shown)
	}
}

func TestSavingLoadingAndGoingOnIsTheSameAsNeverStopping(t *testing.T) {
	for seed := range *seeds {
		l, p := wildLevel(t, seed), newWildPlayer(seed)
		steady, loaded := New(l, Options{Seed: seed}), New(l, Options{Seed: seed})
		for range 12 {
			loaded.Show(0.4)
			loaded = mustLoad(t, l, mustSave(t, loaded))
			expectSameWorld(t, seed, steady, loaded)
			for range p.IntN(300) {
				if p.step(steady, loaded); !slices.Equal(steady.Events, loaded.Events) {
					t.Fatalf("seed %d, step %d: %v became %v", seed, steady.Steps, steady.Events, loaded.Events)
				}
			}
		}
	}
}

func TestRestoringForgetsAnotherFuture(t *testing.T) {
	for seed := range *seeds {
		l, p, other := wildLevel(t, seed), newWildPlayer(seed), newWildPlayer(seed+1000)
		steady, restored := New(l, Options{}), New(l, Options{})
		for range 6 {
			state := restored.Clone()
			for range other.IntN(600) {
				other.step(restored)
			}
			restored.Show(0.5)
			restored.Restore(state)
			expectSameWorld(t, seed, steady, restored)
			for range 200 {
				p.step(steady, restored)
			}
			expectSameWorld(t, seed, steady, restored)
		}
	}
}

// The digest is the same on amd64, on arm64 and as WebAssembly. A deliberate change to the rules changes it on all of them:
// then put the new one here. If it fails on only one, look for a product and a sum that have been fused.
func TestTheGameIsTheSameOnEveryProcessor(t *testing.T) {
	const want = 0x3f762cc0
	digest, events := crc32.NewIEEE(), map[EventKind]bool{}
	note := func(values ...float64) { _ = binary.Write(digest, binary.LittleEndian, values) }
	for seed := range uint64(12) {
		g, p := New(wildLevel(t, seed), Options{Seed: seed}), newWildPlayer(seed)
		for range 3000 {
			p.step(g)
			note(g.Player.Center.X, g.Player.Center.Y, g.Player.eyeZ(), g.Player.Angle)
			for _, e := range g.Events {
				events[e.Kind] = true
				note(e.At.X, e.At.Y, e.Z, float64(e.Amount))
			}
		}
		for _, e := range g.Entities {
			note(e.Center.X, e.Center.Y, e.Z, e.Angle, float64(e.HitPoints))
		}
		note(float64(crc32.ChecksumIEEE(slices.Concat(g.Seen...))))
	}
	if got := digest.Sum32(); got != want {
		t.Errorf("the digest is %#x, want %#x", got, want)
	}
	for kind := range EventKinds {
		if !events[kind] && kind != PlayerDied && kind != Exited && kind != ShotLanded && kind != GotHealth {
			t.Errorf("no level has an event of kind %d", kind)
		}
	}
}

func TestAnHourOfRandomPlayStaysOnTheMapAndDoesNotGrow(t *testing.T) {
	l, p := wildLevel(t, 7), newWildPlayer(7)
	for x := range l.Map.Width { // Nothing but the edge of the map keeps the player in.
		l.Map.Set(x, 0, l.Map.At(1, 1))
	}
	g := New(l, Options{})
	fresh := g.Clone()
	heapAfter := func(minutes int) uint64 {
		for range minutes / 5 {
			g.Restore(fresh) // or there would soon be nobody left to fight
			for range 5 * 60 * StepsPerSecond {
				if p.step(g); !g.World.Grid.Contains(g.Show(0.5).Position.Cell()) {
					t.Fatalf("the player is at %v", g.Player.Pose())
				}
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	if early, late := heapAfter(10), heapAfter(50); late > early+64<<10 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
	runtime.KeepAlive(g)
}
