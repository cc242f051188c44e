package play

import (
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

func TestAnEnemyLeavesItsDropAndItsKey(t *testing.T) {
	for keys, want := range map[string]level.Key{
		"key = 'gold'": "gold", "key = 'Ruby'": "ruby", "drops = 'key-silver'": "silver", "drops = 'health'\nkey = 'red'": "red",
	} {
		g := start(t, "....", row("kinds", "keeper", "hit_points = 1", keys), thing("keeper", 3.5, 1.5))
		if hold(g, Input{Forward: 1, Fire: true}, 2); !slices.Equal(g.Player.Keys, Keys{want}) {
			t.Errorf("%s: got %v", keys, g.Player.Keys)
		}
	}
}

func TestWhatAFlyerDropsFallsToTheFloor(t *testing.T) {
	g := start(t, ",___", row("kinds", "bat", "hit_points = 1", "flies = true", "z = 1.2", "drops = 'health'"), thing("bat", 3.5, 1.5))
	if g.Entities[0].Z <= 0 {
		t.Fatalf("it began at %v", g.Entities[0].Z)
	}
	g.Wound(0, 1)
	if hold(g, Input{}, 2); g.Entities[0].Z != -dda.TileSize || g.Entities[1].Z != -dda.TileSize {
		t.Errorf("they are at %v and %v", g.Entities[0].Z, g.Entities[1].Z)
	}
}

func TestBarrelsGoOffOneAfterAnother(t *testing.T) {
	g := start(t, "..........", thing("barrel-explosive", 5.5, 1.5), thing("barrel-explosive", 6.5, 1.5), thing("barrel-explosive", 7.5, 1.5), thing("guard", 8.5, 1.5))
	var times []int
	for range steps(1) {
		if g.Step(Input{Fire: g.Steps == 0}); happened(g.Events, Exploded) {
			times = append(times, g.Steps)
		}
	}
	if len(times) < 2 || g.Tally.Enemies != (Count{1, 1}) || g.Player.Health != 100 {
		t.Errorf("blasts came at steps %v, and left %+v and %d health", times, g.Tally, g.Player.Health)
	}
	if hold(g, Input{Forward: 1}, 4); tilesEast(g) < 10 {
		t.Errorf("something is still in the way at %v", g.Player.Pose())
	}
}

func TestADecorationBreaksIntoAnother(t *testing.T) {
	g := start(t, "....", row("kinds", "crate", "hit_points = 20", "breaks = true", "solid = true", "becomes = 'debris'", "drops = 'treasure'"), thing("crate", 3.5, 1.5))
	if hold(g, Input{Forward: 1}, 2); tilesEast(g) > 3 || !g.Armed() {
		t.Fatalf("the player is at %v", g.Player.Pose())
	}
	events := hold(g, Input{Forward: 1, Fire: true}, 2)
	if !happened(events, ThingBroke) || g.KindOf(0).Name != "debris" || tilesEast(g) < 4.5 || g.Player.Treasure != 100 || g.Tally.Enemies != (Count{}) {
		t.Errorf("at %v with %+v after %v", g.Player.Pose(), g.Tally, events)
	}
}

func TestTheBossHasTwoPhasesUnderOneBar(t *testing.T) {
	g := start(t, ",,,,,,,,,,", thing("boss", 10.5, 1.5, it), on("killed it", "{exit = true}"))
	if _, _, _, found := g.Boss(); found {
		t.Error("its bar shows while it sleeps")
	}
	var weapons []string
	for want := 1000; want > 0; want -= 100 {
		g.Wound(0, 100)
		if name, hitPoints, most, _ := g.Boss(); name == "" || hitPoints != want || most != 1100 {
			t.Fatalf("%q has %d of %d, want %d", name, hitPoints, most, want)
		}
		g.Player.Health = 1000
		for _, e := range hold(g, Input{}, 2) {
			if e.Kind == EnemyFired {
				weapons = append(weapons, e.Name)
			}
		}
	}
	if !slices.Equal(slices.Compact(weapons), []string{"firebomb", "fire-fan"}) || g.Outcome != Playing || g.Tally.Enemies != (Count{0, 1}) {
		t.Errorf("it fired %v, and the game is %v with %+v", weapons, g.Outcome, g.Tally)
	}
	g.Wound(0, 100)
	if g.Step(Input{}); g.Outcome != Finished || g.Tally.Enemies != (Count{1, 1}) {
		t.Errorf("the game is %v with %+v", g.Outcome, g.Tally)
	}
}

func TestAHarmlessOneRunsAwayAndIsNotCounted(t *testing.T) {
	g := start(t, "..............", row("kinds", "hen", "hit_points = 50", "speed = 2", "damage = 9", "harmless = true"), thing("hen", 2.2, 1.5, facingWest))
	if hold(g, Input{}, 3); g.Armed() || g.Entities[0].Doing != Asleep {
		t.Errorf("it is %+v", g.Entities[0])
	}
	g.Wound(0, 1)
	if hold(g, Input{}, 8); g.Entities[0].Center.X < 9*dda.TileSize || g.Entities[0].Doing != Asleep || g.Player.Health != 100 || g.Tally.Enemies.Of != 0 {
		t.Errorf("it is %+v, with %+v", g.Entities[0], g.Tally)
	}
}

func TestWhereAPatrolGoes(t *testing.T) {
	sentry := row("kinds", "sentry", "hit_points = 50", "speed = 2", "patrols = true")
	corners := thing("marker", 5.5, 1.5, "angle = 90") + thing("marker", 5.5, 3.5, facingWest) + thing("marker", 3.5, 3.5, "angle = 270") + thing("marker", 3.5, 1.5)
	for name, c := range map[string]struct {
		rows, more string
		cells      int
	}{
		"between walls":   {".#....", "", 4},
		"short of a pit":  {".#,,_,", "", 2},
		"round a circuit": {".#.... .#.... .#.... .#....", corners, 8},
	} {
		g, visits := start(t, c.rows, sentry, thing("sentry", 4.5, 1.5), c.more), map[dda.Cell]int{}
		for range steps(40) {
			was := g.Entities[0].Center.Cell()
			if g.Step(Input{}); g.Entities[0].Center.Cell() != was {
				visits[g.Entities[0].Center.Cell()]++
			}
		}
		if len(visits) != c.cells || visits[dda.Cell{X: 3, Y: 1}] < 4 {
			t.Errorf("%s: it came to %v", name, visits)
		}
	}
}

func TestAKindHasItsOwnSoundsAndMakesEachOnceInAStep(t *testing.T) {
	ogre := row("kinds", "ogre", "hit_points = 100", "damage = 1", "alert_sound = 'a'", "attack_sound = 'b'", "pain_sound = 'c'", "die_sound = 'd'")
	g := armed(t, "shotgun", "..", ogre, thing("ogre", 2.3, 1.5))
	var sounds []string
	for _, e := range slices.Concat(hold(g, Input{}, 1), hold(g, Input{Fire: true}, 0), hold(g, Input{}, 0.9), hold(g, Input{Fire: true}, 0)) {
		if e.Entity == 0 && e.Sound != "" {
			sounds = append(sounds, e.Sound)
		}
	}
	if want := []string{"a", "b", "c", "c", "d"}; !slices.Equal(sounds, want) {
		t.Errorf("got %v, want %v", sounds, want)
	}
}

func TestAKindThatOnlyHasReachShootsAndDropsAmmunition(t *testing.T) {
	for keys, shoots := range map[string]bool{"reach = 2.1": true, "reach = 2": false, "reach = 5\nshoots = false": false} {
		g := start(t, "...", row("kinds", "foe", "hit_points = 5", keys), thing("foe", 2.5, 1.5, facingWest))
		events := hold(g, Input{}, 2)
		if g.Wound(0, 5); happened(events, EnemyFired) != shoots || happened(events, EnemyStruck) == shoots || (len(g.Entities) == 2) != shoots {
			t.Errorf("%s: there are %d entities after %v", keys, len(g.Entities), events)
		}
	}
}

func TestTheBossIsBeatenByDodgingAndNotByStandingStill(t *testing.T) {
	l := hall(t, 16, thing("boss", 8.5, 8.5))
	for seed := range uint64(3) {
		for strafe, want := range map[float64]Outcome{0: Died, 1: Playing} {
			carried := Inventory{Health: 100, Ammo: map[string]int{level.DefaultAmmo: 99}}
			g := New(l, Options{Start: &level.Pose{X: 2.5, Y: 8.5}, Inventory: &carried, Seed: seed})
			for g.Outcome == Playing && g.Tally.Enemies.Got == 0 && g.Steps < steps(60) {
				to := g.Entities[0].Center.Sub(g.Player.Center)
				keepAway := min(max(to.Length()/dda.TileSize-5, -1), 1)
				g.Step(Input{Turn: to.Angle() - g.Player.Angle, Forward: strafe * keepAway, Strafe: strafe, Fire: true})
			}
			if g.Outcome != want || (g.Tally.Enemies.Got == 1) != (want == Playing) {
				t.Errorf("strafing by %v ended %v, with %d health and %+v", strafe, g.Outcome, g.Player.Health, g.Tally)
			}
		}
	}
}
