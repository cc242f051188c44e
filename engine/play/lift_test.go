package play

import (
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

func TestALiftCarriesAllThatIsOnItSmoothly(t *testing.T) {
	for _, c := range []struct{ to, speed float64 }{{1, 1}, {-3, 0.7}, {1, 1000}, {-20, 40}} {
		g := start(t, "LLLLL", wired, thing("hound", 3.5, 1.5), thing("key-gold", 4.5, 1.5), thing("barrel", 5.5, 1.5), thing("hound", 4.5, 1.5),
			"[[lights]]\nx = 2.5\ny = 1.5\nz = 0.5\n")
		g.Wound(3, 100)
		g.Show(1)
		w := g.World
		above := func(eye float64) (heights [6]float64) {
			for i, z := range [...]float64{eye, w.Lamps()[0].Z, w.Sprites()[0].Z, w.Sprites()[1].Z, w.Sprites()[2].Z, w.Sprites()[3].Z} {
				heights[i] = z - w.FloorOn(g.Player.Center, 0)
			}
			return heights
		}
		want := above(dda.EyeHeight)
		g.MoveFloor("L", c.to, c.speed)
		var events []Event
		for range steps(5) {
			g.Step(Input{})
			events = append(events, g.Events...)
			for _, fraction := range []float64{0.3, 0.8} {
				for i, got := range above(g.Show(fraction).Z) {
					if !near(got, want[i], 1e-6) {
						t.Fatalf("%v: at step %d rider %d is %v above the floor, want %v", c, g.Steps, i, got, want[i])
					}
				}
			}
		}
		if tilesUp(g) != c.to || !happened(events, LiftStarted) || !happened(events, LiftStopped) || happened(events, Landed) {
			t.Errorf("%v: at height %v after %v", c, tilesUp(g), events)
		}
	}
}

func TestALiftWaitsRatherThanShutOnAnyone(t *testing.T) {
	for _, action := range []string{"{floor = 'L', to = 2, speed = 50}", "{ceiling = 'L', to = 0, speed = 50}", "{ceiling = 'L', to = 0}"} {
		g := start(t, "L#L", wired, thing("brute", 3.5, 1.5), on("start", action))
		room := func() float64 { r := g.World.Room(g.Player.Body); return r.Ceiling - r.Floor }
		if hold(g, Input{}, 3); room() < StandingHeight || room() > StandingHeight+liftStride || g.Player.Health < 100 {
			t.Errorf("%s left %v of room", action, room())
		}
		if hold(g, Input{Crouch: true}, 1); room() < StandingHeight {
			t.Errorf("%s left the enemy %v of room", action, room())
		}
		g.Wound(0, 1000)
		if hold(g, Input{Crouch: true}, 1); room() < CrouchedHeight || room() > CrouchedHeight+liftStride {
			t.Errorf("%s then left %v of room", action, room())
		}
	}
}

func TestAFloorOnAStoreyRisesFromItsStoreyAndStopsOverAHead(t *testing.T) {
	g := start(t, "::", tall, wired, storey("L."), on("start", "{floor = 'L', to = -1.25}"))
	deck := func() float64 { return g.World.FloorOn(dda.Tiles(1.5, 1.5), 1) / dda.TileSize }
	if hold(g, Input{}, 3); !near(deck(), 0.98, 0.04) || g.Player.Z != 0 {
		t.Errorf("the deck is at %v, and the player at %v", deck(), tilesUp(g))
	}
	if hold(g, Input{Forward: 1}, 3); deck() != 0 {
		t.Errorf("it stayed at %v", deck())
	}
	hold(g, Input{Forward: -1}, 1)
	g.MoveFloor("L", 0.5, 1)
	if hold(g, Input{}, 3); tilesUp(g) != 1.75 || g.Player.Storey != 1 {
		t.Errorf("it took the player to %v, height %v", g.Player.Pose(), tilesUp(g))
	}
}

func TestEnemiesCrossAFloorOnceItHasComeDown(t *testing.T) {
	g := start(t, ",LL,", wired, thing("hound", 4.5, 1.5), on("start", "{floor = 'L', to = 1, speed = 100}, {wait = 3}, {floor = 'L', to = 0}"))
	g.wake(g.entity(0))
	if happened(hold(g, Input{}, 3), PlayerHurt) || !happened(hold(g, Input{}, 4), PlayerHurt) {
		t.Errorf("the hound is at %v", g.Entities[0].Center)
	}
}

func TestALiftInAShaftEasesItsRidersClearOfTheLintel(t *testing.T) {
	// The lift runs from 3 to 4, beside a corridor of the usual height.
	for x, rides := range map[float64]bool{3.05: true, 3.95: true, 2.9: false, 4.2: false} {
		for _, who := range []ID{ThePlayer, 0} {
			g := start(t, "..L....", wired, thing("brute", map[ID]float64{ThePlayer: 7.5, 0: x}[who], 1.5, "angle = 0"))
			rider := &g.Entities[0].Walker
			if who == ThePlayer {
				g.PutPlayer(level.Pose{X: x, Y: 1.5})
				rider = &g.Player.Walker
			}
			g.MoveFloor("L", 1.25, 1)
			hold(g, Input{}, 2)
			if want := map[bool]float64{true: 1.25 * dda.TileSize}[rides]; g.Lifts[0].IsMoving() || rider.Z != want {
				t.Errorf("rider %d from %v is at %+v, and the lift at %v", who, x, rider.Body, g.Lifts[0].Floor.Z)
			}
		}
	}
}

func TestASignOnALiftsSideGoesWithItAndOneOnItsShaftStays(t *testing.T) {
	g := start(t, ".,R", wired, "R = { floor_height = 1, ceiling_height = 3, tag = 'R' }\n",
		"[[decals]]\ntext = 'Side'\nx = 2.9\ny = 1.5\n[[decals]]\ntext = 'Shaft'\nx = 3.9\ny = 1.5\n")
	first := g.Clone()
	g.MoveFloor("R", 1.5, 1)
	hold(g, Input{}, 1)
	if d := g.World.Decals(); d[0].Z != dda.TileSize || d[1].Z != 1.5*dda.TileSize {
		t.Errorf("the signs are at %v and %v", d[0].Z, d[1].Z)
	}
	if g.Restore(first); g.World.Decals()[0].Z != dda.TileSize/2 {
		t.Errorf("the sign has gone back to %v", g.World.Decals()[0].Z)
	}
}
