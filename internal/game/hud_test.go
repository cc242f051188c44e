package game

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

const armoury = `things = [{kind = 'launcher', x = 1.5, y = 1.5}, {kind = 'shotgun', x = 1.5, y = 1.5}]`

// settledView plays a level in a window that is large enough to read, past its opening.
func settledView(t *testing.T, level string) *rig {
	t.Helper()
	r := playing(t, level)
	r.Input.Size, r.settings.Minimap = image.Pt(640, 400), false
	r.session.hud.SkipOpening()
	r.Send()
	return r
}

func TestDigitsTheWheelAndKeysChooseAmongTheWeaponsHeld(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("...", armoury))
	r.Wait(time.Second / 10)
	for i, c := range []struct {
		do   func()
		want string
	}{
		{func() { r.Tap(ui.Key1) }, "gun"}, {func() { r.Tap(ui.Key3) }, "launcher"}, {func() { r.Tap(ui.Key4) }, "launcher"},
		{func() { r.Scroll(-1) }, "gun"}, {func() { r.Scroll(2) }, "shotgun"}, {func() { r.Tap(ui.KeyQ) }, "launcher"},
		{func() { r.Tap(ui.PadLeftShoulder) }, "shotgun"}, {func() { r.Tap(ui.KeyTab); r.Scroll(1) }, "shotgun"},
	} {
		c.do()
		if r.Wait(time.Second / 10); r.player().Weapon != c.want || r.lab != nil {
			t.Errorf("step %d: the %s is in hand, not the %s", i, r.player().Weapon, c.want)
		}
	}
}

func TestWeaponsAndAmmunitionAreCarriedIntoTheNextLevelAndOverARestart(t *testing.T) {
	t.Parallel()
	g, folder := gameOf(t, "[[weapons]]\nname = 'ray'\nsprite = 'repeater'\ndamage = 1\nammo = 'cells'\nrounds = 7",
		"maps/dock.toml", hall("..X", "kinds = [{name = 'ray', sprite = 'ammo', weapon = 'ray'}]\nthings = [{kind = 'ray', x = 1.5, y = 1.5}]"),
		"maps/core.toml", hall(".......", guardAhead)), t.TempDir()
	r := open(t, Options{Game: g, Host: in(folder)})
	r.choose("New game", "Normal")
	r.walkOut()
	r = open(t, Options{Game: g, Host: in(folder)})
	r.choose("Continue")
	r.Tap(ui.MouseLeft)
	r.Tap(ui.KeyEscape)
	if r.choose("Restart the level"); r.player().Weapon != "ray" || r.player().Ammo["cells"] != 7 {
		t.Errorf("got %+v", r.player().Inventory)
	}
	r.until("the weapon's picture", func() bool { return r.session.scene.Textures().Has("repeater-fire") })
}

func TestHealthShowsWhereAnythingCanHurt(t *testing.T) {
	t.Parallel()
	for text, hurts := range map[string]bool{
		hall("..."): false, hall("..~") + "'~' = {damage = 5}": true, hall("...", "triggers = [{on = 'start', do = [{wait = 9}, {hurt = 1}]}]"): true,
	} {
		if r := settledView(t, text); r.count(pen.Healthy) > 50 != hurts {
			t.Errorf("%d pixels of gauge in\n%s", r.count(pen.Healthy), text)
		}
	}
}

func TestABossHasABarThatShrinks(t *testing.T) {
	t.Parallel()
	r := settledView(t, hall("........", "kinds = [{name = 'chief', sprite = 'brute', hit_points = 100, boss = 'Chief'}]", "things = [{kind = 'chief', x = 6.5, y = 1.5}]"))
	asleep := r.count(pen.Danger)
	r.session.game.Wound(0, 1)
	r.Wait(time.Second)
	whole := r.count(pen.Danger)
	r.session.game.Wound(0, 49)
	if r.Wait(time.Second); asleep != 0 || whole < 1000 || math.Abs(float64(r.count(pen.Danger))/float64(whole)-0.5) > 0.03 {
		t.Errorf("the bar has %d, %d and then %d pixels", asleep, whole, r.count(pen.Danger))
	}
}

func TestAUsableThingHasAPromptUntilItIsUsedUp(t *testing.T) {
	t.Parallel()
	r := settledView(t, hall(".S", "triggers = [{on = 'use', tag = 'lever', do = [{set = 'on'}]}]")+"S = {wall = '#000000', tag = 'lever'}")
	before := r.count(pen.Paper)
	r.Tap(ui.KeyE)
	if r.Wait(time.Second / 10); before == 0 || r.count(pen.Paper) != 0 {
		t.Errorf("there are %d and then %d pixels of text", before, r.count(pen.Paper))
	}
}

func TestALiftCarriesTheViewSmoothlyBetweenSteps(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("ll", "triggers = [{on = 'start', do = [{floor = 'lift', to = 2}]}]")+"l = {tag = 'lift', ceiling_height = 4}")
	r.Wait(time.Second / 2)
	const frame = time.Second / 250
	for range 50 {
		eye := r.session.hud.Camera.Z
		r.SendAfter(frame)
		camera := r.session.hud.Camera
		if rise, above := camera.Z-eye, camera.Z-r.session.game.World.FloorOn(camera.Position, 0); math.Abs(rise-frame.Seconds()*dda.TileSize) > 1e-3 || math.Abs(above-dda.EyeHeight) > 1e-3 {
			t.Fatalf("the eye rises by %v, to %v above the floor", rise, above)
		}
	}
}

func TestTheMinimapShowsThePlayersStorey(t *testing.T) {
	t.Parallel()
	const tiles = "g = {floor = '#00ff00', ceiling_height = 3}\nb = {floor = '#0000ff'}\n[[storeys]]\nmap = '''\n.\n.bbbb\n'''"
	for storey := range 2 {
		r := settledView(t, hall("gggg", fmt.Sprintf("start = {x = 1.5, y = 1.5, storey = %d}", storey))+tiles)
		r.settings.Minimap = true
		r.Wait(time.Second / 2)
		blueness := 0
		for y := 50; y < 90; y++ {
			for _, pixel := range r.Frame().Row(y)[570:610] {
				blueness += cmp.Compare(uint8(pixel)/32, uint8(pixel>>8)/32)
			}
		}
		if blueness == 0 || blueness > 0 != (storey == 1) {
			t.Errorf("on storey %d the map is blue by %d", storey, blueness)
		}
	}
}

func TestOnlyALevelOnTrialShowsItsWiring(t *testing.T) {
	t.Parallel()
	wired := hall("...", "triggers = [{on = 'start', do = [{set = 'on'}]}]")
	inCampaign := open(t, Options{Game: gameOf(t, "", "maps/dock.toml", wired)})
	inCampaign.choose("New game", "Normal")
	for r, shows := range map[*rig]bool{playing(t, wired): true, inCampaign: false} {
		r.Input.Size = image.Pt(640, 400)
		if r.Tap(ui.KeyF2); r.count(pen.Healthy) > 0 != shows {
			t.Errorf("%d pixels say fired, in %q", r.count(pen.Healthy), r.Output.Title)
		}
	}
}
