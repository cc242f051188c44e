package play

import (
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// tall is more tiles for levels with storeys: a hall (:), a ramp that rises east to the first storey (r, s), a bank as
// high as that (h), a slope too steep to climb (k) and a deck (d).
const tall = `
":" = { ceiling_height = 4 }
r = { floor_height = 0.3125, floor_slope = [0.625, 0], ceiling_height = 4 }
s = { floor_height = 0.9375, floor_slope = [0.625, 0], ceiling_height = 4 }
h = { floor_height = 1.25, ceiling_height = 4 }
k = { floor_height = 0.625, floor_slope = [1.25, 0], ceiling_height = 4 }
d = { floor = "planks" }
`

// storey adds one, whose rows are written as parse's are.
func storey(rows string) string {
	return "[[storeys]]\nmap = '''\n.\n." + strings.Join(strings.Fields(rows), "\n.") + "\n'''\n"
}

const upstairs = "storey = 1\n"

func railing(x0, y0, x1, y1 float64) string {
	return segment("railing", x0, y0, x1, y1) + "height = 0.4\nstops = 'feet'\n" + upstairs
}

func tilesUp(g *Game) float64 { return g.Player.Z / dda.TileSize }

func TestWalkingAmongStoreys(t *testing.T) {
	for name, c := range map[string]struct {
		ground, deck string
		x, z         float64
		storey       int
	}{
		"up a ramp and onto a deck": {":rs::", "...dd", 5.75, 1.25, 1},
		"off the end of a deck":     {":rs:::", "...d..", 6.75, 0, 0},
		"under a deck":              {":::::", "...dd", 5.75, 0, 0},
		"at a steep slope":          {":khhh", ".", 2, 0, 0},
	} {
		g := start(t, c.ground, tall, storey(c.deck))
		hold(g, Input{Forward: 1}, 4)
		if !near(tilesEast(g), c.x, 0.25) || !near(tilesUp(g), c.z, 0.3) || g.Player.Storey != c.storey {
			t.Errorf("%s: ended at %v and height %v", name, g.Player.Pose(), tilesUp(g))
		}
	}
}

func TestJumpingDoesNotClimbASteepSlope(t *testing.T) {
	g := start(t, ":khhh", tall)
	if hold(g, Input{Forward: 1, Run: true, Jump: true}, 10); tilesEast(g) > 3 {
		t.Errorf("got to %v", g.Player.Pose())
	}
}

func TestAJumpEndsAtTheSlabAbove(t *testing.T) {
	g := start(t, "::", tall, storey("dd")+"z = 1.05\n")
	highest := 0.0
	for range steps(2) {
		g.Step(Input{Jump: true})
		highest = max(highest, tilesUp(g))
	}
	if !near(highest, 0.1, 1e-9) {
		t.Errorf("the feet rose by %v", highest)
	}
}

func TestAFloorStopsSightShotsNoiseBlastsAndHands(t *testing.T) {
	armed := thing("launcher", 1.5, 1.5)
	above := thing("guard", 2.5, 1.5, upstairs, facingWest) + thing("key-gold", 1.5, 1.5, upstairs)
	for _, weapon := range []string{"gun", "launcher"} {
		g := start(t, "::::", tall, storey("dddd"), armed, above)
		g.Step(Input{Look: 30})
		events := hold(g, Input{Fire: true, Jump: true, Weapon: weapon}, 1.5)
		if !happened(events, Fired) || happened(events, EnemyAlerted) || happened(events, EnemyHurt) || happened(events, EnemyDied) || happened(events, GotKey) {
			t.Errorf("%s: got %v", weapon, events)
		}
	}
}

func TestAnEnemyOnABridgeIsShotAndShoots(t *testing.T) {
	l := parse(t, "::::::", tall, storey(".....d"), thing("guard", 6.3, 1.5, upstairs, facingWest), railing(6, 1, 6, 2))
	if events := hold(New(l, Options{}), Input{}, 8); !happened(events, PlayerHurt) {
		t.Errorf("standing still gave %v", events)
	}
	if events := hold(New(l, Options{}), Input{Fire: true}, 1); !happened(events, EnemyDied) {
		t.Errorf("firing gave %v", events)
	}
}

func TestEnemiesFollowThroughTheSolidWorld(t *testing.T) {
	// A bridge runs east between two banks, with railings, and the ground goes under it from north to south.
	const crossing, bridge = ":##:### :rs::hh ###:###", "....... ...dd.. ......."
	railings := railing(4, 2, 6, 2) + railing(4, 3, 6, 3)
	for name, c := range map[string]struct {
		ground, deck, more string
		player, enemy      level.Pose
		walks, flies       bool
	}{
		"up a ramp and over a bridge": {crossing, bridge, railings, level.Pose{X: 7.5, Y: 2.5}, level.Pose{X: 1.5, Y: 2.5}, true, true},
		"over it and down":            {crossing, bridge, railings, level.Pose{X: 1.5, Y: 2.5}, level.Pose{X: 7.5, Y: 2.5}, true, true},
		"under it":                    {crossing, bridge, railings, level.Pose{X: 4.5, Y: 1.5}, level.Pose{X: 4.5, Y: 3.5}, true, true},
		"over a railing, from below":  {crossing, bridge, railings, level.Pose{X: 5.5, Y: 2.5, Storey: 1}, level.Pose{X: 4.5, Y: 3.5}, false, true},
		"over a railing, from above":  {crossing, bridge, railings, level.Pose{X: 5.5, Y: 2.5}, level.Pose{X: 5.5, Y: 2.5, Storey: 1}, false, true},
		"round to the deck overhead":  {":rs::: ::::::", "...ddd", "", level.Pose{X: 6.5, Y: 1.5, Storey: 1}, level.Pose{X: 6.5, Y: 1.5}, true, true},
		"off the deck, to below it":   {":::: ::::", "dddd", "", level.Pose{X: 1.5, Y: 1.5}, level.Pose{X: 1.5, Y: 1.5, Storey: 1}, true, true},
		"up a steep slope":            {"::khh", ".", "", level.Pose{X: 5.5, Y: 1.5}, level.Pose{X: 1.5, Y: 1.5}, false, true},
		"across a pit":                {",,__,,", ".", "", level.Pose{X: 6.5, Y: 1.5}, level.Pose{X: 1.5, Y: 1.5}, false, true},
		"through a whole floor":       {"::::", "dddd", "", level.Pose{X: 1.5, Y: 1.5}, level.Pose{X: 1.5, Y: 1.5, Storey: 1}, false, false},
	} {
		for kind, arrives := range map[string]bool{"hound": c.walks, "brute": c.walks, "flyer": c.flies} {
			l := parse(t, c.ground, tall, storey(c.deck), c.more)
			l.Things = append(l.Things, level.Thing{Kind: kind, X: c.enemy.X, Y: c.enemy.Y, Storey: c.enemy.Storey})
			g := New(l, Options{Start: &c.player})
			g.wake(g.entity(0))
			if events := hold(g, Input{}, 20); happened(events, PlayerHurt) != arrives {
				t.Errorf("%s: the %s ended at %v, height %v", name, kind, g.Entities[0].Center.Scale(1.0/64), g.Entities[0].Z/64)
			}
		}
	}
}

func TestARailingOverheadIsNotInTheWayOfAHand(t *testing.T) {
	g := start(t, "::", tall, storey(".d"), railing(2, 1, 2, 2), thing("key-gold", 2.1, 1.5))
	if g.Step(Input{}); !g.Player.Keys.Has(level.GoldKey) {
		t.Error("the key under the bridge was not taken")
	}
}

func TestLandingOnARailingDoesNotHoldThePlayer(t *testing.T) {
	g := start(t, ",,,,", segment("railing", 1.5, 1, 1.5, 2)+"height = 0.2\n")
	g.Player.Center, g.Player.Z, g.Player.InAir = dda.Tiles(1.5, 1.5), 0.25*dda.TileSize, true
	hold(g, Input{}, 1)
	if hold(g, Input{Forward: 1}, 2); tilesEast(g) < 4 {
		t.Errorf("still at %v", g.Player.Pose())
	}
}

func TestADoorAndASecretWallWorkOnTheirOwnStorey(t *testing.T) {
	for _, tile := range []string{"D", "P"} {
		l := parse(t, "....", tall, storey("d"+tile+"dd"))
		below, above := New(l, Options{}), New(l, Options{Start: &level.Pose{X: 1.5, Y: 1.5, Storey: 1}})
		if hold(below, Input{Use: true}, 1); len(below.Doors) > 0 {
			t.Errorf("%s was used from below", tile)
		}
		if hold(above, Input{Use: true, Forward: 1}, 4); tilesEast(above) < 4 || above.Player.Storey != 1 {
			t.Errorf("%s: ended at %v", tile, above.Player.Pose())
		}
	}
}

func TestALeverUpstairsIsUsedAndShotWhateverIsBelowIt(t *testing.T) {
	for _, ground := range []string{"..", ".#", "::", ":#"} {
		l := parse(t, ground, tall, wired, storey("dW"), on("use W", "{say = 'used'}"), on("shot W", "{say = 'shot'}"))
		for storey, want := range []string{"", "used shot"} {
			if got := said(hold(New(l, Options{Start: &level.Pose{X: 1.5, Y: 1.5, Storey: storey}}), Input{Use: true, Fire: true}, 1)); got != want {
				t.Errorf("over %q, from storey %d: got %q", ground, storey, got)
			}
		}
	}
}
