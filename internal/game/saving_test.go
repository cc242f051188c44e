package game

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

const busyHall = `things = [{kind = 'guard', x = 9.5, y = 1.5, angle = 180}]
triggers = [{on = 'start', do = [{floor = 'lift', to = 0.25, speed = 0.1}, {wait = 2}, {set = 'late'}]}]`

// busyGame begins a game in whose first level a lift moves, a trigger waits and a guard shoots.
func busyGame(t *testing.T, folder string) (*rig, *level.Game) {
	t.Helper()
	g := gameOf(t, "", "maps/dock.toml", named("Dock", hall("ll........X", busyHall))+"l = {tag = 'lift'}")
	r := open(t, Options{Game: g, Host: in(folder)})
	r.choose("New game", "Normal")
	return r, g
}

func (r *rig) saveFile(slot profile.Slot) string { return r.profile.Saves.Where(slot) }

// quickSaved saves in a frame in which no time passes, and returns the state.
func (r *rig) quickSaved() *play.State {
	r.SendAfter(0, uitest.PressOf(ui.KeyF5), uitest.ReleaseOf(ui.KeyF5))
	return r.session.game.Clone()
}

func TestQuickLoadAndContinueGoOnExactlyFromAQuickSave(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	r, g := busyGame(t, folder)
	if r.Tap(ui.KeyF9); !r.shows("no quick save") {
		t.Errorf("it shows %q", r.notices.String())
	}
	r.Hold(ui.MouseLeft, time.Second/4)
	saved := r.quickSaved()
	r.Wait(3 * time.Second)
	if r.SendAfter(0, uitest.PressOf(ui.KeyF9)); !r.session.game.Equal(saved) {
		t.Errorf("F9 led to step %d, not %d", r.session.game.Steps, saved.Steps)
	}
	for _, key := range []ui.Key{ui.KeyEnter, ui.KeyF9} {
		r = open(t, Options{Game: g, Host: in(folder)})
		if r.SendAfter(0, uitest.PressOf(key)); r.session == nil || !r.session.game.Equal(saved) {
			t.Errorf("%v at the title led to %q", key, r.screen())
		}
	}
	if _, err := play.Load(r.scene.Level, []byte(read(t, r.saveFile(profile.QuickSlot)))); err != nil {
		t.Errorf("the rules alone cannot load it: %v", err)
	}
}

func TestMessagesThatWereNotYetReadComeBackWithASave(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("....X", "triggers = [{on = 'start', do = [{say = 'Read'}, {say = 'The code'}, {say = 'is 451'}]}]"))
	r.Wait(4 * time.Second)
	r.quickSaved()
	r.Wait(10 * time.Second)
	if left := r.session.hud.Messages(); left != nil {
		t.Fatalf("%q stay for ever", left)
	}
	r.Tap(ui.KeyF9)
	if got := r.session.hud.Messages(); !slices.Equal(got, []string{"The code", "is 451"}) {
		t.Errorf("the messages are %q", got)
	}
}

func TestGamesWithOneTitleAndAuthorKeepTheirSavesApart(t *testing.T) {
	t.Parallel()
	withLevels := func(names ...string) *level.Game {
		files := []string{"game.toml", fmt.Sprintf("title = 'Moon Rot'\nlevels = ['%s']", strings.Join(names, "', '"))}
		for _, name := range names {
			files = append(files, name, hall("....X"))
		}
		return gameOf(t, "", files...)
	}
	folder := t.TempDir()
	versions := [][2]*level.Game{
		{withLevels("a.toml"), withLevels("prologue.toml", "a.toml")},
		{withLevels("b.toml"), withLevels("b.toml", "more.toml")},
		{withLevels("c.toml"), withLevels("c.toml")},
		{gameOf(t, "save_id = 'one'"), gameOf(t, "save_id = 'one'")},
		{gameOf(t, "save_id = 'two'"), gameOf(t, "save_id = 'two'")},
	}
	var saved []*play.State
	for i, g := range versions {
		r := open(t, Options{Game: g[0], Host: in(folder)})
		if strings.Contains(r.labels(), "Continue") || len(r.listSaves()) > 0 {
			t.Fatalf("game %d has another's saves", i)
		}
		r.choose("New game", "Normal")
		r.Wait(time.Duration(i) * time.Second)
		saved = append(saved, r.quickSaved())
	}
	for i, g := range versions {
		r := open(t, Options{Game: g[1], Host: in(folder)})
		if r.SendAfter(0, uitest.PressOf(ui.KeyEnter)); r.session == nil || !r.session.game.Equal(saved[i]) {
			t.Errorf("the next version of game %d did not go on from its save", i)
		}
	}
}

func TestNamedSavesAreListedWithPicturesAndAreAskedAboutBeforeTheyGo(t *testing.T) {
	t.Parallel()
	const name = `Über / "the" ..\pit`
	r, _ := busyGame(t, t.TempDir())
	r.Tap(ui.KeyEscape)
	r.choose("Save game")
	r.Tap(ui.KeyT)
	r.Type(name)
	r.Tap(ui.KeyEnter)
	r.Hold(ui.KeyW, time.Second/2)
	r.Tap(ui.KeyEscape)
	r.choose("Save game", name)
	r.Tap(ui.KeyEnter) // Back.
	r.choose("New")
	r.Tap(ui.KeyEscape)
	if r.choose("Load game"); r.labels() != "Dock, 0:00, "+name+", Start of the level, Back" {
		t.Fatalf("the saves are %s", r.labels())
	}
	for _, save := range r.listSaves() {
		if decodeView(save.Picture) == nil || save.LevelTitle != "Dock" || save.Health == 0 {
			t.Errorf("%s has %d bytes of picture and %+v", save.Slot, len(save.Picture), save.Label)
		}
	}
	r.Tap(ui.KeyDelete)
	r.choose("Delete it")
	if r.choose(name); r.player().Walked != 0 || len(r.listSaves()) != 2 {
		t.Errorf("it loaded a walk of %v, and %d saves are left", r.player().Walked, len(r.listSaves()))
	}
}

func TestASaveThatCannotBeLoadedIsExplainedAndKeptAndItsLevelIsOffered(t *testing.T) {
	for fault, c := range map[string]struct {
		spoil func(string) string
		says  string
	}{
		"cut short":     {func(s string) string { return s[:len(s)/2] }, "damaged"},
		"empty":         {func(string) string { return "" }, "damaged"},
		"zeros":         {func(s string) string { return strings.Repeat("\x00", len(s)) }, "damaged"},
		"other JSON":    {func(string) string { return `[{"label": 3}]` }, "damaged"},
		"one digit":     {func(s string) string { return strings.Replace(s, `"Steps":`, `"Steps":1`, 1) }, "damaged"},
		"newer":         {func(s string) string { return strings.Replace(s, `"format":1`, `"format":2`, 1) }, "newer"},
		"level changed": {func(s string) string { return s }, "has changed"},
	} {
		t.Run(fault, func(t *testing.T) {
			g, folder := gameOf(t, ""), t.TempDir()
			r := open(t, Options{Game: g, Host: in(folder)})
			r.choose("New game", "Normal")
			r.walkOut()
			r.choose("Next level")
			r.Tap(ui.KeyF5)
			path := r.saveFile(profile.QuickSlot)
			spoiled := c.spoil(read(t, path))
			if write(t, path, spoiled); fault == "level changed" {
				write(t, g.Files.OnDisk("maps/core.toml"), named("Core", hall("...X")))
			}

			r = open(t, Options{Game: g, Host: in(folder)})
			r.choose("Load game", "Back", "Continue")
			if r.expect("This save cannot be loaded"); !strings.Contains(r.menus.Top().Subtitle, c.says) {
				t.Errorf("it says %q", r.menus.Top().Subtitle)
			}
			r.choose("Start the level")
			if r.expectLevel("Core"); r.player().Treasure != 100 || read(t, path) != spoiled {
				t.Errorf("it began with %+v", r.player().Inventory)
			}
			r.Tap(ui.KeyF5)
			if !slices.ContainsFunc(r.profile.Saves.Slots(), func(s profile.Slot) bool { return read(t, r.saveFile(s)) == spoiled }) {
				t.Error("the next quick save destroyed it")
			}
		})
	}
}

func TestTryingALevelCostsNeitherThePlaceNorTheQuickSave(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	r := open(t, Options{Host: in(folder)})
	r.choose("New game", "Normal")
	r.skipPages()
	saved := r.quickSaved()

	r = open(t, Options{Host: in(folder), Level: write(t, filepath.Join(t.TempDir(), `a "b".toml`), hall("..X", "next = '01-cellar'"))})
	r.Tap(ui.KeyF5)
	r.walkOut()
	if r.choose("Next level"); r.scene.Level.InGame != "01-cellar.toml" {
		t.Errorf("the next level is %q", r.scene.Source.Name)
	}
	r.Tap(ui.KeyF9)
	r.expectLevel("Hall")

	r = open(t, Options{Host: in(folder)})
	if r.SendAfter(0, uitest.PressOf(ui.KeyEnter)); !r.session.game.Equal(saved) {
		t.Errorf("Continue led to %q", r.Output.Title)
	}
}

func TestALevelWithNoFileIsKeptInItsSave(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	dungeon := func() (*level.Level, error) { return generate.New(generate.Options{Kind: generate.Dungeon, Seed: 5}) }
	r := open(t, Options{Host: in(folder), Extras: func() []Extra { return []Extra{{Heading: "Random", Title: "Dungeon", Make: dungeon}} }})
	r.choose("Levels", "Dungeon")
	r.Hold(ui.KeyW, time.Second/4)
	saved := r.quickSaved()
	r = open(t, Options{Host: in(folder)})
	if r.SendAfter(0, uitest.PressOf(ui.KeyF9)); r.session == nil || !r.session.game.Equal(saved) {
		t.Errorf("it led to %q; the log has %q", r.screen(), r.log)
	}
}

func TestAfterADeathTheLastSaveIsOfferedAndNoneCanBeMade(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("...", bruteAhead))
	r.Wait(time.Second)
	saved := r.quickSaved()
	r.Wait(8 * time.Second)
	r.expect("You died")
	r.Tap(ui.KeyF5)
	if r.choose("Go back to your last save"); r.player().Health != saved.Player.Health {
		t.Errorf("it has %d health, not %d", r.player().Health, saved.Player.Health)
	}
}

func TestAStoreThatRefusesIsToldOfOnceAndSavesLastForTheRun(t *testing.T) {
	t.Parallel()
	r := openAsPlayer(t, Options{Game: gameOf(t, ""), Host: Host{Store: storage.Refusing(errors.New("there is no room"))}})
	r.choose("Options", "Head bob", "Back")
	if !r.shows("no room") || !r.shows("play on") || r.settings.HeadBob {
		t.Errorf("it shows %q", r.notices.String())
	}
	r.choose("New game", "Normal")
	saved := r.quickSaved()
	r.walkOut()
	if r.SendAfter(0, uitest.PressOf(ui.KeyF9)); !r.session.game.Equal(saved) || strings.Count(r.log.String(), "no room") != 1 {
		t.Errorf("the log has %q", r.log)
	}
}

// BenchmarkSaves times the way from the key to a file on disk, and from the key to a frame of the loaded game.
func BenchmarkSaves(b *testing.B) {
	const side = 34
	text := "map = '''\n" + strings.Repeat(strings.Repeat(".", side)+"\n", side) + "'''\nstart = {x = 0.5, y = 0.5}\n"
	for i := range 1000 {
		text += fmt.Sprintf("[[things]]\nkind = 'guard'\nx = %d.5\ny = %d.5\n", 2+i%32, 2+i/32)
	}
	r := open(b, Options{Level: write(b, filepath.Join(b.TempDir(), "crowd.toml"), text), Host: in(b.TempDir())})
	r.Hold(ui.MouseLeft, time.Second/2)
	r.sounds.loading.flush()
	for _, c := range []struct {
		name string
		key  ui.Key
	}{{"save", ui.KeyF5}, {"load", ui.KeyF9}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				r.SendAfter(0, uitest.PressOf(c.key), uitest.ReleaseOf(c.key))
				r.SendAfter(0)
			}
		})
	}
}
