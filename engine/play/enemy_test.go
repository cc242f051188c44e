package play

import (
	"maps"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

func TestWhatAnEnemySeesAndShootsThrough(t *testing.T) {
	guard := thing("guard", 5.5, 1.5, facingWest)
	for name, c := range map[string]struct {
		rows, more  string
		sees, shots bool
	}{
		"open air":     {".....", guard, true, true},
		"its own back": {".....", thing("guard", 5.5, 1.5), false, true},
		"a wall":       {"..#..", guard, false, false},
		"a shut door":  {"..G..", guard, false, false},
		"a high step":  {",,c,,", guard, false, false},
		"a low step":   {",,a,,", guard, true, true},
		"bars":         {".....", guard + segment("bars", 3, 1, 3, 2), true, true},
		"glass":        {".....", guard + segment("glass", 3, 1, 3, 2), true, false},
		"a thin wall":  {".....", guard + segment("brick", 3, 1, 3, 2), false, false},
	} {
		events := hold(start(t, c.rows, c.more), Input{}, 8)
		if happened(events, EnemyAlerted) != c.sees || happened(events, PlayerHurt) != (c.sees && c.shots) {
			t.Errorf("%s: standing still gave %v", name, events)
		}
		if events := hold(start(t, c.rows, c.more), Input{Fire: true}, 1); happened(events, EnemyDied) != c.shots {
			t.Errorf("%s: firing gave %v", name, events)
		}
	}
}

func TestAShotIsHeardRoundCornersButNotThroughAShutDoor(t *testing.T) {
	for rows, heard := range map[string]bool{"... ##. ...": true, "... ##D ...": false} {
		if events := hold(start(t, rows, thing("hound", 1.5, 3.5)), Input{Fire: true}, 0); happened(events, EnemyAlerted) != heard {
			t.Errorf("%s: got %v", rows, events)
		}
	}
}

func TestAnEnemyFindsItsWayToThePlayer(t *testing.T) {
	for name, c := range map[string]struct {
		rows, more string
		arrives    bool
	}{
		"round a wall":          {"..... ####. .....", "", true},
		"through doors":         {"..D.. ####D ..D..", "", true},
		"up and down stairs":    {",,aab ####a ,,,,,", "", true},
		"round a segment":       {"..... ..... .....", segment("bars", 1, 2.5, 4.6, 2.5), true},
		"round a slanted one":   {"..... ..... .....", segment("bars", 1, 2.9, 4.4, 2.1), true},
		"round barrels":         {"..... ..... .....", thing("barrel", 1.5, 2.5) + thing("barrel", 2.5, 2.5), true},
		"through a locked door": {"..... ####G .....", "", false},
	} {
		for _, kind := range []string{"hound", "brute"} {
			g := start(t, c.rows, thing(kind, 1.5, 3.5), c.more)
			g.wake(g.entity(ID(0)))
			if events := hold(g, Input{}, 15); happened(events, PlayerHurt) != c.arrives {
				t.Errorf("%s: the %s ended at %v", name, kind, g.Entities[0].Center.Scale(1.0/64))
			}
		}
	}
}

func TestAShotHitsTheNearestEnemyInLine(t *testing.T) {
	g := start(t, "...... ......", thing("hound", 6.5, 1.5), thing("hound", 4.5, 1.6), thing("hound", 3.5, 2.5))
	g.Step(Input{Fire: true})
	if g.Entities[1].Doing != Dead || g.Tally.Enemies != (Count{1, 3}) || g.Player.Ammo[level.DefaultAmmo] != 23 {
		t.Errorf("got %+v with %d rounds", g.Tally, g.Player.Ammo[level.DefaultAmmo])
	}
}

func TestAnEmptyGunStillStrikesAndAGuardDropsAmmunition(t *testing.T) {
	g := New(parse(t, "....", thing("guard", 2.5, 1.5)), Options{Inventory: &Inventory{Health: 100}})
	if events := hold(g, Input{Fire: true}, 2); happened(events, Fired) || !happened(events, EnemyDied) {
		t.Fatalf("got %v", events)
	}
	if hold(g, Input{Forward: 1}, 1); g.Player.Ammo[level.DefaultAmmo] == 0 || tilesEast(g) < 4 {
		t.Errorf("at %v with %d rounds", g.Player.Pose(), g.Player.Ammo[level.DefaultAmmo])
	}
}

func TestDyingEndsTheGame(t *testing.T) {
	g := start(t, "....", thing("brute", 3.5, 1.5, facingWest))
	if events := hold(g, Input{}, 15); !happened(events, PlayerDied) || g.Outcome != Died {
		t.Fatalf("the player has %d health", g.Player.Health)
	}
	if events := hold(g, Input{Fire: true, Jump: true}, 3); len(events) > 0 {
		t.Errorf("then came %v", events)
	}
}

func TestALevelWithoutEnemiesHasNoGun(t *testing.T) {
	g := start(t, "....", thing("ammo", 4.5, 1.5))
	if events := hold(g, Input{Fire: true}, 1); g.Armed() || len(events) > 0 {
		t.Errorf("got %v", events)
	}
}

func TestALevelsOwnKindFights(t *testing.T) {
	kind := "[[kinds]]\nname = 'turret'\nsprite = 'statue'\nhit_points = 45\ndamage = 3\nreach = 9\nspeed = 0\nreload = 0.5\n"
	g := start(t, "......", kind, thing("turret", 6.5, 1.5, facingWest))
	if hold(g, Input{}, 5); g.Player.Health == 100 || (100-g.Player.Health)%3 != 0 || g.Entities[0].Center.X != 6.5*64 {
		t.Errorf("the player has %d health, and it is at %v", g.Player.Health, g.Entities[0].Center)
	}
}

func TestAnEnemyPicksOneOfTwoEquallyGoodWays(t *testing.T) {
	g := New(parse(t, "... .#. ...", thing("hound", 2.5, 3.5)), Options{Start: &level.Pose{X: 2.5, Y: 1.5}})
	if g.wake(g.entity(0)); !happened(hold(g, Input{}, 4), PlayerHurt) {
		t.Errorf("the hound is still at %v", g.Entities[0].Center)
	}
}

func TestEnemiesOnOneSpotTakeTurnsAndStillComeForThePlayer(t *testing.T) {
	const enemies = 200
	for _, kind := range []string{"hound", "flyer"} {
		g, moved := pile(t, kind, enemies), map[int]bool{}
		g.Player.Health = 1 << 20
		for range steps(10) {
			g.Step(Input{})
			inCell := map[dda.Cell]int{}
			for id, cache := range g.caches {
				if cache.movedAt == g.Steps && g.Entities[id].isGoing() {
					moved[id] = true
					inCell[cache.was.Cell()]++
				}
			}
			if most := slices.Max(append(slices.Collect(maps.Values(inCell)), 0)); most > 3*crushSize && g.Steps > steps(1) {
				t.Fatalf("%s, step %d: %d moved in one cell", kind, g.Steps, most)
			}
		}
		if len(moved) != enemies || g.Player.Health == 1<<20 {
			t.Errorf("%s: %d moved, and the player has lost %d", kind, len(moved), 1<<20-g.Player.Health)
		}
		g.Player.Health = 100
		loaded := mustLoad(t, g.World.Level, mustSave(t, g))
		hold(g, Input{}, 1)
		hold(loaded, Input{}, 1)
		expectSameWorld(t, 0, g, loaded)
	}
}
