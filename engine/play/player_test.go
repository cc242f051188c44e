package play

import (
	"math"
	"reflect"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

func TestGettingPastAnObstacle(t *testing.T) {
	walk, jump := Input{Forward: 1}, Input{Forward: 1, Jump: true}
	crawl, vault := Input{Forward: 1, Crouch: true}, Input{Forward: 1, Jump: true, Crouch: true}
	for name, c := range map[string]struct {
		rows, more string
		in         Input
		passes     bool
	}{
		"walking up a step":            {",a,X", "", walk, true},
		"walking at a higher one":      {",e,X", "", walk, false},
		"walking up stairs":            {",abc,X", "", walk, true},
		"jumping onto a ledge":         {",b,X", "", jump, true},
		"jumping at a higher one":      {",f,X", "", jump, false},
		"jumping into a low opening":   {".t.X", "", jump, false},
		"the same, crouched":           {".t.X", "", vault, true},
		"walking under a beam":         {".u.X", "", walk, true},
		"walking at a lower one":       {".v.X", "", walk, false},
		"crawling under that":          {".v.X", "", crawl, true},
		"crawling at a still lower":    {".w.X", "", crawl, false},
		"running into a pit":           {",_,X", "", Input{Forward: 1, Run: true}, false},
		"walking at a shut door":       {".D.X", "", walk, false},
		"walking at a segment":         {"...X", segment("glass", 2.2, 1, 2.6, 2), walk, false},
		"jumping at a barrel":          {",,,X", thing("barrel", 2.5, 1.5), jump, false},
		"walking over some debris":     {"...X", thing("debris", 2.5, 1.5), walk, true},
		"walking through a soft plant": {"...X", thing("plant", 2.5, 1.5, "solid = false"), walk, true},
	} {
		g := start(t, c.rows, c.more)
		if hold(g, c.in, 6); (g.Outcome == Finished) != c.passes {
			t.Errorf("%s: ended at %v", name, g.Player.Pose())
		}
	}
}

func TestARunningJumpClearsAGapOfTwoAndNoMore(t *testing.T) {
	for rows, clears := range map[string]bool{",,__,X": true, ",,___,X": false} {
		cleared := false
		for takeoff := 2.0; takeoff < 3.4; takeoff += 0.02 {
			g := start(t, rows)
			for range steps(3) {
				g.Step(Input{Forward: 1, Run: true, Jump: tilesEast(g) > takeoff})
			}
			cleared = cleared || g.Outcome == Finished
		}
		if cleared != clears {
			t.Errorf("%s: cleared is %v", rows, cleared)
		}
	}
}

func TestSlidingAlongAWallIntoACorner(t *testing.T) {
	g := New(parse(t, "...... ......"), Options{Start: &level.Pose{X: 1.5, Y: 2.5, Angle: 45}})
	hold(g, Input{Forward: 1}, 1)
	if want := 1.5 + WalkSpeed/dda.TileSize/math.Sqrt2; math.Abs(tilesEast(g)-want) > 0.15 {
		t.Errorf("slid to %v, want about %v", tilesEast(g), want)
	}
	hold(g, Input{Forward: 1, Run: true}, 3)
	if corner := dda.Tiles(6.75, 2.75); g.Player.Center.Sub(corner).Length() > 0.01 {
		t.Errorf("ended at %v", g.Player.Pose())
	}
}

func TestMovingDiagonallyIsNoFaster(t *testing.T) {
	g := start(t, "..... ..... ..... .....")
	if hold(g, Input{Forward: 1, Strafe: 1}, 1); math.Abs(g.Player.Velocity.Length()-WalkSpeed) > 0.01 {
		t.Errorf("the speed is %v", g.Player.Velocity.Length())
	}
}

func TestStayingCrouchedUntilThereIsRoom(t *testing.T) {
	g := start(t, ".vv..")
	hold(g, Input{Forward: 1, Crouch: true}, 0.7)
	if hold(g, Input{}, 0.5); !g.Player.Crouched() {
		t.Error("stood up under a beam")
	}
	if hold(g, Input{Forward: 1}, 3); g.Player.Crouched() || math.Abs(g.Show(1).Z-dda.EyeHeight) > 0.01 {
		t.Errorf("still crouched, with the eye at %v", g.Show(1).Z)
	}
}

func TestFallingEndsWithALanding(t *testing.T) {
	g := start(t, ",___")
	if events := hold(g, Input{Forward: 1}, 1.5); !happened(events, Landed) || g.Player.Z != -dda.TileSize {
		t.Errorf("at height %v after %v", g.Player.Z, events)
	}
}

func TestLookingUpHasALimit(t *testing.T) {
	g := start(t, "..")
	if hold(g, Input{Look: 5}, 1); g.Show(1).Pitch != MaxPitch {
		t.Errorf("the pitch is %v", g.Show(1).Pitch)
	}
}

func TestShowTurnsTheShortWayRound(t *testing.T) {
	g := New(parse(t, ".."), Options{Start: &level.Pose{X: 1.5, Y: 1.5, Angle: 175}})
	if g.Step(Input{Turn: 10}); math.Abs(math.Remainder(g.Show(0.5).Angle-180, 360)) > 1e-9 {
		t.Errorf("half way is %v", g.Show(0.5).Angle)
	}
}

func TestAStartWithoutRoomMovesToTheNearestPlaceWithSome(t *testing.T) {
	for _, pose := range []level.Pose{{X: 1.01, Y: 1.01}, {X: 2.5, Y: 1.5}, {X: 3.5, Y: 1.5}, {X: 0.5, Y: 0.5}, {X: -40, Y: 900}} {
		g := New(parse(t, ".D..", thing("barrel", 3.5, 1.5)), Options{Start: &pose})
		checkClear(t, g.World, g.Player.Body, g.Player.Center)
		if !g.World.Grid.Contains(g.Player.Center.Cell()) || g.Player.Center.Sub(dda.Tiles(3.5, 1.5)).Length() < PlayerRadius+ThingRadius {
			t.Errorf("%v became %v", pose, g.Player.Pose())
		}
	}
}

func TestPickingUp(t *testing.T) {
	g := start(t, ".....", thing("health", 2.5, 1.5), thing("ammo", 3.5, 1.5), thing("treasure", 4.5, 1.5), thing("key-silver", 5.5, 1.5))
	hold(g, Input{Forward: 1}, 2)
	if want := (Inventory{Health: 100, Ammo: map[string]int{level.DefaultAmmo: 32}, Weapons: []string{"gun"}, Weapon: "gun", Treasure: 100, Keys: Keys{level.SilverKey}}); !reflect.DeepEqual(g.Player.Inventory, want) || g.Tally.Treasures != (Count{1, 1}) {
		t.Errorf("got %+v and %+v", g.Player.Inventory, g.Tally)
	}
	g.Show(1)
	if sprites := g.World.Sprites(); sprites[0].Hidden || !sprites[1].Hidden {
		t.Error("only what is of use should be taken")
	}
	g.Player.Health = 90
	if hold(g, Input{Forward: -1}, 2); g.Player.Health != 100 || g.Player.Ammo[level.DefaultAmmo] != 32 {
		t.Errorf("got %+v on the way back", g.Player.Inventory)
	}
}
