package play

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// row makes one of a table of kinds or weapons.
func row(table, name string, keys ...string) string {
	return fmt.Sprintf("[[%s]]\nname = %q\n%s\n", table, name, strings.Join(keys, "\n"))
}

const dummyHitPoints = 10000

var dummy = row("kinds", "dummy", fmt.Sprint("hit_points = ", dummyHitPoints), "scale = 0.8", "harmless = true")

// armed starts a level with a weapon just picked up.
func armed(tb testing.TB, weapon, rows string, more ...string) *Game {
	tb.Helper()
	g := start(tb, rows, append(more, thing(weapon, 1.5, 1.5))...)
	g.Step(Input{})
	return g
}

// oneShot returns the damage that a shot does to entity 0.
func oneShot(g *Game) int {
	before := g.Entities[0].HitPoints
	g.Step(Input{Fire: true})
	hold(g, Input{}, 2)
	return before - g.Entities[0].HitPoints
}

func TestEachStockWeaponIsBestAtSomething(t *testing.T) {
	hall := strings.Repeat(".", 14)
	damage := func(weapon string, x, seconds float64) int {
		g := armed(t, weapon, hall, dummy, thing("dummy", x, 1.5))
		hold(g, Input{Fire: true, Weapon: weapon}, seconds)
		hold(g, Input{}, 2)
		return dummyHitPoints - g.Entities[0].HitPoints
	}
	if near, far := damage("shotgun", 3, 0), damage("shotgun", 12, 0); near != 63 || far > 18 {
		t.Errorf("the shotgun does %d close by and %d from afar", near, far)
	}
	if gun, repeater := damage("gun", 5, 3), damage("repeater", 5, 3); gun != 150 || repeater != 330 {
		t.Errorf("in three seconds the gun does %d and the repeater %d", gun, repeater)
	}
	if gun, repeater := damage("gun", 14, 3), damage("repeater", 14, 3); gun != 150 || repeater > 250 {
		t.Errorf("from afar the gun does %d and the repeater %d", gun, repeater)
	}
	if got := damage("launcher", 12, 0); got != 90 {
		t.Errorf("a rocket does %d", got)
	}
}

func TestAProjectileTakesItsTimeAndLightsItsWay(t *testing.T) {
	g := armed(t, "launcher", "..........", dummy, thing("dummy", 10.5, 1.5))
	g.Step(Input{Fire: true})
	hold(g, Input{}, 0.5)
	g.Show(0.5)
	lamp, sprites := g.World.Lamps()[0], g.World.Sprites()
	if rocket := sprites[len(sprites)-1]; !near(rocket.Position.X/dda.TileSize, 6, 0.2) || rocket.Hidden || lamp.Position != rocket.Position || lamp.Radius == 0 {
		t.Errorf("the rocket is %+v, and its light %+v", rocket, lamp)
	}
	if g.Entities[0].HitPoints < dummyHitPoints || !happened(hold(g, Input{}, 0.6), EnemyHurt) {
		t.Errorf("the target has %d hit points", g.Entities[0].HitPoints)
	}
	hold(g, Input{}, 1)
	if g.Show(1); len(g.Projectiles) > 0 || g.World.Lamps()[0].Radius > 0 || !g.World.Sprites()[len(sprites)-1].Hidden {
		t.Error("something is left of it")
	}
}

func TestTheFastestProjectileMissesNothingThin(t *testing.T) {
	dart := row("weapons", "gun", "damage = 5", "projectile = 'spark'", "speed = 100", "scale = 0.01")
	for x := 4.0; x < 6; x += 0.1 {
		open, glazed := armed(t, "gun", "......", dart, dummy, thing("dummy", x, 1.5)), armed(t, "gun", "......", dart, dummy, thing("dummy", x, 1.5), segment("glass", x-0.3, 1, x-0.3, 2))
		if oneShot(open) != 5 || oneShot(glazed) != 0 {
			t.Errorf("at %v they have %d and %d hit points", x, open.Entities[0].HitPoints, glazed.Entities[0].HitPoints)
		}
	}
}

func TestAProjectileCanBeDodged(t *testing.T) {
	for _, dodges := range []bool{false, true} {
		g := start(t, "........ ........", thing("mage", 8.5, 1.5, facingWest))
		for len(g.Projectiles) == 0 && g.Steps < 200 {
			g.Step(Input{})
		}
		g.Wound(0, 1000)
		hold(g, Input{}, 0.5)
		in := Input{}
		if dodges {
			in.Strafe = 1
		}
		if hold(g, in, 3); (g.Player.Health == 100) != dodges {
			t.Errorf("dodging %v left %d health", dodges, g.Player.Health)
		}
	}
}

func TestABlastFadesWithDistanceAndStopsAtWalls(t *testing.T) {
	g := start(t, "....... #######  .......", dummy, thing("dummy", 5.5, 1.5), thing("dummy", 6.5, 1.5), thing("dummy", 7.7, 1.5), thing("dummy", 5.3, 3.3))
	g.Explode(dda.Tiles(5.3, 1.5), dda.EyeHeight, 2*dda.TileSize, 100)
	hold(g, Input{}, 0.2)
	for id, want := range []int{100, 55, 0, 0} {
		if got := dummyHitPoints - g.Entities[id].HitPoints; !near(float64(got), float64(want), 1) {
			t.Errorf("entity %d lost %d, want %d", id, got, want)
		}
	}
}

func TestThePlayersOwnBlastHurtsByHalf(t *testing.T) {
	g := armed(t, "launcher", ".")
	if hold(g, Input{Fire: true}, 0.5); !near(float64(g.Player.Health), 58, 3) {
		t.Errorf("%d health is left", g.Player.Health)
	}
}

func TestAGiantIsHitWhereItShowsOverAWall(t *testing.T) {
	g := start(t, "::::c:", tall, row("kinds", "giant", "hit_points = 99", "scale = 2"), thing("giant", 6.5, 1.5))
	if got := oneShot(g); got != 0 {
		t.Errorf("a shot at the wall did %d", got)
	}
	if g.Step(Input{Look: 10}); oneShot(g) != 15 {
		t.Error("a shot over the wall missed")
	}
}

func TestAnEmptyWeaponGivesWayToOneWithoutABlast(t *testing.T) {
	carried := Inventory{Health: 100, Weapons: []string{"launcher", "shotgun"}, Weapon: "shotgun", Ammo: map[string]int{"shells": 1, "bullets": 2, "rockets": 5}}
	g := New(parse(t, "...", thing("barrel-explosive", 1.5, 1.5, hidden)), Options{Inventory: &carried})
	var used []string
	for _, e := range hold(g, Input{Fire: true}, 2) {
		if e.Kind == Fired || e.Kind == Struck {
			used = append(used, e.Name)
		}
	}
	if want := []string{"shotgun", "gun", "gun", "strike"}; !slices.Equal(used, want) || g.Player.Ammo["rockets"] != 5 {
		t.Errorf("used %v, want %v, and %v is left", used, want, g.Player.Ammo)
	}
}

func TestChangingWeaponsDoesNotHastenAShot(t *testing.T) {
	g := armed(t, "shotgun", "...")
	g.Step(Input{Fire: true})
	if events := hold(g, Input{Fire: true, Weapon: "gun"}, 0.5); happened(events, Fired) || g.InHand().Name != "gun" {
		t.Errorf("got %v", events)
	}
	if g.Step(Input{Weapon: "launcher"}); g.InHand().Name != "gun" {
		t.Error("drew a weapon that the player does not have")
	}
}

func TestABlowReachesLittleAndWakesNobody(t *testing.T) {
	axe := row("weapons", "gun", "damage = 7", "melee = true")
	for x, want := range map[float64]int{2.5: 7, 3.5: 0} {
		g := start(t, "... ##. ...", axe, dummy, thing("dummy", x, 1.5), thing("hound", 1.5, 3.5, facingWest))
		if got := oneShot(g); got != want || g.Entities[1].Doing != Asleep {
			t.Errorf("at %v it did %d, and the hound is %v", x, got, g.Entities[1].Doing)
		}
	}
}

func TestAmmunitionIsLeftWhenNoMoreCanBeCarried(t *testing.T) {
	g := armed(t, "launcher", "...", thing("rockets", 2.5, 1.5), thing("rockets", 3.5, 1.5))
	g.Player.Ammo["rockets"] = 19
	if hold(g, Input{Forward: 1}, 1); g.Player.Ammo["rockets"] != 20 || !g.Entities[0].Gone || g.Entities[1].Gone {
		t.Errorf("got %v", g.Player.Ammo)
	}
}

func TestTheNextLevelBeginsToppedUpAndWithoutKeys(t *testing.T) {
	left := Inventory{Health: 3, Treasure: 7, Weapons: []string{"launcher", "unknown", "shotgun"}, Weapon: "launcher", Ammo: map[string]int{"rockets": 500}, Keys: Keys{"red"}}
	want := Inventory{Health: 75, Treasure: 7, Weapons: []string{"gun", "shotgun", "launcher"}, Weapon: "launcher", Ammo: map[string]int{"bullets": 24, "rockets": 20}}
	if got := left.Onward(new(level.Level).Catalog()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestABlastInThePlayersFaceDoesNotFillTheView(t *testing.T) {
	g := armed(t, "launcher", "..")
	for range steps(1) {
		g.Step(Input{Fire: g.Steps == 1})
		eye := g.Show(1).Position
		for _, s := range g.World.Sprites() {
			if !s.Hidden && s.Height > s.Position.Sub(eye).Length()/2 {
				t.Fatalf("%+v is seen from %v", s, eye)
			}
		}
	}
}
