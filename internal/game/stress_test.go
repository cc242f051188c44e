package game

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

// wiredLoft is a small level with a lift to a second storey, an ambush, lava, and a trigger that leaves for some level.
func wiredLoft(leadsTo string) string {
	return fmt.Sprintf(`
map = """
#######
#..p.~#
#.L..D#
#t...X#
#######"""
storeys = [{map = "\n.......\n.==....\n...==e."}]
things = [
  {kind = "robot", x = 4.5, y = 3.5, tag = "pack", hidden = true}, {kind = "shotgun", x = 1.5, y = 2.5},
  {kind = "flyer", x = 3.5, y = 2.5, storey = 1}, {kind = "marker", x = 3.5, y = 2.5, storey = 1, tag = "loft"},
]
triggers = [
  {on = "enter", tag = "lift", repeat = true, do = [{floor = "lift", to = 1.25}, {wait = 3}, {floor = "lift", to = 0}]},
  {on = "enter", tag = "plate", do = [{show = "pack"}, {say = "Something stirs."}, {wait = 20}, {open = "gate"}]},
  {on = "enter", tag = "pad", repeat = true, do = [{teleport = "loft"}, {set = "up"}]},
  {on = "enter", tag = "way out", if = ["up"], do = [{wait = 2}, {exit = %s}]},
]
[tiles]
"." = {ceiling_height = 3}
"=" = {floor = "planks"}
"~" = {damage = 30, ceiling_height = 3}
e = {floor = "planks", tag = "way out"}
p = {ceiling_height = 3, tag = "plate"}
t = {ceiling_height = 3, tag = "pad"}
L = {ceiling_height = 3, tag = "lift"}
D = {door = "bars", locked = true, tag = "gate"}
X = {exit = true}
`, leadsTo)
}

// A monkey plays a game at random: it runs about, saves and loads, and takes any way through the menus that does not quit.
type monkey struct {
	*rig
	*rand.Rand
	// met has the screens that it has seen, and what it has done in the levels.
	met map[string]bool
}

func (m *monkey) play() {
	keys := []ui.Key{ui.KeyW, ui.KeyW, ui.KeyA, ui.KeyLeft, ui.KeyRight, ui.KeySpace, ui.KeyE, ui.KeyQ, ui.KeyC, ui.MouseLeft}
	event := []func(ui.Key) ui.Event{uitest.PressOf, uitest.ReleaseOf}[m.IntN(2)]
	m.SendAfter(controls.LongestFrame, event(keys[m.IntN(len(keys))]))
	g := m.session.game
	m.met[m.visit.Level] = true
	m.met["upstairs"] = m.met["upstairs"] || g.Player.Storey > 0
	if m.screen() != "playing" || g.Outcome != play.Playing {
		return
	}
	switch m.IntN(100) {
	case 0:
		m.Tap(ui.KeyEscape)
	case 1, 2:
		m.saveAndComeBack()
	}
}

// saveAndComeBack makes a quick save and loads it again: a little later, or after the program has been closed.
func (m *monkey) saveAndComeBack() {
	saved, name := m.quickSaved(), m.visit.Level
	m.met["saved in mid-trigger"] = m.met["saved in mid-trigger"] || len(saved.Runs) > 0 && len(saved.Lifts) > 0
	m.SendAfter(controls.LongestFrame)
	if m.IntN(8) == 0 {
		m.exit()
		m.launch(m.game, m.options.Store)
	}
	m.SendAfter(0, uitest.PressOf(ui.KeyF9), uitest.ReleaseOf(ui.KeyF9))
	if m.session == nil || m.visit.Level != name || !m.session.game.Equal(saved) {
		m.tb.Fatalf("the save of %s at step %d did not come back; the log has %q", name, saved.Steps, m.log)
	}
}

func (m *monkey) launch(g *level.Game, store storage.Store) {
	m.rig = open(m.tb, Options{Game: g, Host: Host{Store: store}, Flags: Flags{Resolution: &profile.Resolution{}}})
	m.Input.Size, m.settings.Minimap = image.Pt(16, 10), false // Nobody is watching.
}

func (m *monkey) workMenu() {
	m.met[m.screen()] = true
	top := m.menus.Top()
	top.Selected = m.IntN(len(top.Items))
	if it := top.Items[top.Selected]; it.Act != nil && it.Label != "Quit" && it.Label != "Options" {
		m.Tap(ui.KeyEnter)
	}
}

func TestAnHourOfRandomPlayThroughAGameKeepsEverySaveGood(t *testing.T) {
	t.Parallel()
	g := gameOf(t, "pages = [{title = 'Story', before = 'maps/core.toml'}]\nkinds = [{name = 'robot', sprite = 'guard', hit_points = 40, speed = 1, weapon = 'fireball'}]",
		"maps/dock.toml", wiredLoft("'secret.toml'"), "maps/core.toml", wiredLoft("true"), "maps/secret.toml", wiredLoft("'core.toml'"))
	m := &monkey{rig: &rig{tb: t}, Rand: rand.New(rand.NewPCG(1, 2)), met: map[string]bool{}}
	m.launch(g, &storage.Memory{})
	for played := time.Duration(0); played < time.Hour && m.log.Len() == 0; {
		if m.screen() != "playing" {
			m.workMenu()
			continue
		}
		m.play()
		played += controls.LongestFrame
	}
	for _, slot := range m.profile.Saves.Slots() {
		m.load(slot)
		m.Send()
		m.expect("playing")
	}
	if m.log.Len() > 0 {
		t.Errorf("the log has %q", m.log)
	}
	for _, what := range []string{
		"maps/dock", "maps/core", "maps/secret", "upstairs", "saved in mid-trigger", "Story", "You died", "The end", "Save game", "Load game",
	} {
		if !m.met[what] {
			t.Errorf("it never met %q", what)
		}
	}
}
