package game

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/ui"
)

const (
	teal, pink texture.Color = 0xff0aa096, 0xfffa5aaa
	withPages                = `credits = "By us"
[[pages]]
title = "Opening"
[[pages]]
title = "After the dock"
after = "maps/dock.toml"
[[pages]]
title = "Before the core"
before = "maps/core.toml"
[[pages]]
title = "Ending"
ending = true
`
)

func TestAGameIsPlayedFromItsTitleThroughItsStoryOverTwoRuns(t *testing.T) {
	t.Parallel()
	g, folder := gameOf(t, withPages), t.TempDir()
	r := openAsPlayer(t, Options{Game: g, Host: in(folder)})
	if r.labels() != "New game, Options, Credits, Quit" || r.Output.Title != "Moon Rot" {
		t.Errorf("%q offers %s", r.Output.Title, r.labels())
	}
	r.choose("New game", "Hard")
	r.expect("Opening")
	r.Tap(ui.KeyEnter)
	r.expectLevel("Dock")
	r.Press(ui.KeyW)
	r.Input.Axes[ui.AxisLeftY] = -1
	r.Wait(2 * time.Second)
	r.Send(ui.Event{Kind: ui.Press, Key: ui.KeyW, Repeat: true})
	if m := r.menus.Top(); m.Items[m.Selected].Label != "Next level" {
		t.Errorf("walking on into the tally chose %q", m.Items[m.Selected].Label)
	}

	r = openAsPlayer(t, Options{Game: g, Host: in(folder)})
	if r.labels() != "Continue, New game, Load game, Levels, Options, Credits, Quit" {
		t.Errorf("the title offers %s", r.labels())
	}
	for _, page := range []string{"After the dock", "Before the core", "playing"} {
		r.Tap(ui.KeyEnter)
		r.expect(page)
	}
	if r.Output.Title != "Core - Moon Rot" || r.player().Treasure != 100 || r.session.game.Difficulty != play.Hard {
		t.Fatalf("Continue led to %q with %+v", r.Output.Title, r.player().Inventory)
	}
	r.walkOut()
	for _, page := range []string{"Ending", "The end", "title"} {
		r.Tap(ui.KeyEnter)
		r.expect(page)
	}
	if r.choose("Levels"); r.menus[0].Items[0].Label != "New game" || r.menus.Top().Items[0].Value() != "Best 0:00" || r.log.Len() > 0 {
		t.Errorf("the title offers %q, with the log %q", r.menus[0].Items[0].Label, r.log)
	}
}

func TestALongPageIsCutIntoSeveralAndEscapeSkipsThem(t *testing.T) {
	t.Parallel()
	r := open(t, Options{Game: gameOf(t, "[[pages]]\ntitle = 'Saga'\ntext = '"+strings.Repeat("It was dark. ", 200)+"'")})
	r.choose("New game", "Normal", "Go on", "Go on")
	r.expect("Saga")
	r.Tap(ui.KeyEscape)
	r.expectLevel("Dock")
}

func TestAGameOffersOnlyWhatItAllows(t *testing.T) {
	t.Parallel()
	for switches, allowed := range map[string]bool{"": false, "swap_packs = true\nlessons = true\nskip_levels = true": true} {
		r := open(t, Options{Game: gameOf(t, switches)})
		offers := r.labels()
		r.choose("Options")
		offers += r.labels()
		r.choose("Controls")
		offers += r.labels()
		for _, label := range []string{"How it works", "Texture pack", "Next texture pack", "Levels"} {
			if strings.Contains(offers, label) != allowed {
				t.Errorf("with %q, %s is wrong among %s", switches, label, offers)
			}
		}
		if r.Tap(ui.KeyH); (r.lab != nil) != allowed {
			t.Errorf("with %q, H leads to %v", switches, r.lab)
		}
		if !allowed {
			r.Drop(filepath.Dir(write(t, filepath.Join(t.TempDir(), "brick.png"), picture(teal))))
			r.until("the refusal", func() bool { return r.shows("keeps its own pictures") })
		}
	}
}

func TestAPageHasNoQuitAndTakesNoFiles(t *testing.T) {
	t.Parallel()
	r := openAsPlayer(t, Options{Game: gameOf(t, ""), Host: Host{InPage: true}})
	offers := r.labels()
	r.choose("New game", "Normal")
	r.Drop(write(t, filepath.Join(t.TempDir(), "a.toml"), hall("...")))
	if r.Tap(ui.KeyEscape); strings.Contains(offers+r.labels(), "Quit") || len(r.dropped) > 0 {
		t.Errorf("it offers %s, and then %s", offers, r.labels())
	}
}

func TestTheTitleAndThePagesShowTheGamesPictures(t *testing.T) {
	t.Parallel()
	g := gameOf(t, "logo = 'Art/LOGO.png'\nicon = 'art/logo.png'\nbackdrop = 'art/back.png'\n[[pages]]\npicture = 'art/logo.png'",
		"art/logo.png", picture(pink), "art/back.png", picture(teal))
	r := open(t, Options{Game: g})
	if r.Wait(time.Second); r.count(pink) < 1000 || r.count(teal) < 5000 || r.Output.Icon == nil || r.Output.Sleep != ui.Forever {
		t.Errorf("there are %d pixels of logo and %d of backdrop, with %+v", r.count(pink), r.count(teal), r.Output.Sleep)
	}
	write(t, g.Files.OnDisk("art/back.png"), picture(0xff102030))
	r.until("the repainted backdrop", func() bool { return r.count(0xff102030) > 5000 })
	if r.choose("New game", "Normal"); r.count(pink) < 40000 {
		t.Errorf("the page has %d pixels of its picture", r.count(pink))
	}
}

func TestWhatIsMissingIsToldToAMakerAndNotToAPlayer(t *testing.T) {
	t.Parallel()
	g := gameOf(t, "logo = 'gone.png'\nmusic = 'broken.wav'", "broken.wav", "RIFF")
	for isMaker, r := range map[bool]*rig{true: open(t, Options{Game: g}), false: openAsPlayer(t, Options{Game: g})} {
		if r.hears() != 0 || r.shows("gone.png") != isMaker || r.shows("broken.wav") != isMaker || !strings.Contains(r.log.String(), "broken.wav") {
			t.Errorf("for a maker (%v) it shows %q", isMaker, r.notices.String())
		}
		r.choose("New game", "Normal")
		r.expectLevel("Dock")
	}
}

func TestMusicFollowsTheTitleThePagesTheLevelAndItsTriggers(t *testing.T) {
	t.Parallel()
	g := gameOf(t, "music = 'title.wav'\n[[pages]]\nmusic = 'page.wav'",
		"maps/dock.toml", hall("..p..", "music = 'level.wav'", "triggers = [{on = 'enter', tag = 'p', do = [{music = 'title.wav'}]}]")+"p = {tag = 'p'}",
		"title.wav", tone(4000), "page.wav", tone(-4000), "level.wav", tone(16000))
	r := open(t, Options{Game: g})
	title := r.hears()
	r.choose("New game", "Normal")
	page := r.hears()
	r.Tap(ui.KeyEnter)
	if own := r.hears(); title < 500 || page != -title || own/4 != title {
		t.Fatalf("the title plays %d, the page %d and the level %d", title, page, own)
	}
	r.Tap(ui.KeyF5)
	if r.Hold(ui.KeyW, time.Second); r.hears() != title {
		t.Errorf("the trigger plays %d", r.hears())
	}
	if r.Tap(ui.KeyF9); r.hears()/4 != title {
		t.Errorf("the save plays %d", r.hears())
	}
	if r.settings.MusicVolume = 0; r.hears() != 0 {
		t.Errorf("turned down, it plays %d", r.hears())
	}
}

func TestEachGameHasItsOwnLookAndProgressButThePlayersKeys(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	write(t, filepath.Join(folder, "settings.toml"), "resolution = 'native'\nfield_of_view = 75\nvolume = 10\npack = 'ruin'\n[keys]\njump = 'J'")
	write(t, filepath.Join(folder, "progress.toml"), "format = 1\n[continue]\nlevel = '03-ring'\nhealth = 81\nammo = 40\ntreasure = 700\n[best_seconds]\n01-cellar = 95.5\n")
	r := open(t, Options{Game: gameOf(t, "resolution = '160x100'\nfov = 90"), Host: in(folder)})
	if s := r.settings; s.Resolution.Width != 160 || s.FOV != 90 || s.Volume != 10 || s.Keys[controls.Jump][0] != ui.KeyJ || r.pack != "" || r.labels() != "New game, Options, Quit" {
		t.Errorf("got %+v and %s", s, r.labels())
	}
	r.choose("Options", "Head bob", "Back", "New game", "Easy")
	r.Tap(ui.KeyF5)

	r = open(t, Options{Host: in(folder)})
	if best, _ := r.profile.Progress.Best("01-cellar"); !r.settings.HeadBob || r.pack != "ruin" || best < 95*time.Second || strings.Contains(r.labels(), "Load") {
		t.Errorf("the stock game has %+v and offers %s", r.settings, r.labels())
	}
	r.choose("Continue")
	r.skipPages()
	if p := r.player(); r.scene.Level.InGame != "03-ring.toml" || p.Health != 81 || p.Ammo[level.DefaultAmmo] != 40 || p.Treasure != 700 || r.log.Len() > 0 {
		t.Errorf("Continue led to %q with %+v; the log has %q", r.scene.Level.InGame, p.Inventory, r.log)
	}
}

// counting notes the files that are opened.
type counting struct {
	fs.FS
	opened *sync.Map
}

func (c counting) Open(name string) (fs.File, error) {
	c.opened.Store(name, true)
	return c.FS.Open(name)
}

func TestTheTitleReadsOnlyItsOwnLevelAndTune(t *testing.T) {
	t.Parallel()
	files, opened := manyLevels(50), &sync.Map{}
	g, _ := level.ReadGame(counting{files, opened}, "many")
	openAsPlayer(t, Options{Game: g}).hears()
	for name := range files {
		if _, was := opened.Load(name); was != slices.Contains([]string{"game.toml", "0.toml", "0.wav"}, name) {
			t.Errorf("%s: opened is %v", name, was)
		}
	}
}

func manyLevels(count int) fstest.MapFS {
	files, list := fstest.MapFS{}, ""
	for i := range count {
		list += fmt.Sprintf("'%d.toml', ", i)
		files[fmt.Sprint(i, ".toml")] = &fstest.MapFile{Data: []byte(hall("..X", fmt.Sprintf("music = '%d.wav'", i)))}
		files[fmt.Sprint(i, ".wav")] = &fstest.MapFile{Data: []byte(tone(1))}
	}
	files["game.toml"] = &fstest.MapFile{Data: []byte("title = 'Many'\nmusic = '0.wav'\nlevels = [" + list + "]")}
	return files
}

func TestABrokenLevelLeavesTheTitleOrTheTallyOnShow(t *testing.T) {
	t.Parallel()
	r := open(t, Options{Game: gameOf(t, withPages, "maps/core.toml", hall(".?."))})
	r.choose("New game", "Normal", "Go on")
	r.walkOut()
	r.choose("Next level", "Go on", "Go on")
	if r.expect("Level complete"); !r.shows("core.toml:5") {
		t.Errorf("it shows %q", r.notices.String())
	}

	r = open(t, Options{Game: gameOf(t, withPages, "maps/dock.toml", "map =")})
	r.choose("New game", "Normal", "Go on")
	if r.expect("New game"); !r.shows("dock.toml:1") {
		t.Errorf("it shows %q", r.notices.String())
	}
}

func TestAnExitActionLeadsToTheLevelThatItNamesWithItsLastWords(t *testing.T) {
	t.Parallel()
	r := open(t, Options{Game: gameOf(t, "",
		"maps/dock.toml", hall("..p", "triggers = [{on = 'enter', tag = 'p', do = [{say = 'Down you go'}, {exit = 'secret.toml'}]}]")+"p = {tag = 'p'}",
		"maps/secret.toml", named("Secret", hall("..X", "next = 'core.toml'")))})
	r.choose("New game", "Normal")
	if r.walkOut(); !strings.Contains(r.menus.Top().Subtitle, "Down you go") {
		t.Errorf("the tally says %q", r.menus.Top().Subtitle)
	}
	r.choose("Back to the title", "Continue")
	r.expectLevel("Secret")
	r.walkOut()
	r.choose("Next level")
	r.expectLevel("Core")
}

func TestADroppedGameShowsItsTitleAndALevelOfItPlaysInIt(t *testing.T) {
	t.Parallel()
	g := gameOf(t, "fov = 90")
	r := open(t, Options{Extras: func() []Extra { return nil }})
	r.Drop(g.Files.Folder())
	r.until("the game", func() bool { return r.Output.Title == "Moon Rot" })
	if r.expect("title"); r.settings.FOV != 90 || r.labels() != "New game, Options, Quit" {
		t.Errorf("it offers %s at %v degrees", r.labels(), r.settings.FOV)
	}

	r = open(t, Options{Level: g.Files.OnDisk("maps/core.toml")})
	r.walkOut()
	r.choose("Go on", "Back to the title")
	if r.Output.Title != "Moon Rot" || strings.Contains(r.labels(), "Continue") {
		t.Errorf("%q offers %s", r.Output.Title, r.labels())
	}
}

func TestTheGamesFileIsReloadedAtTheTitleOnAPageAndInALevel(t *testing.T) {
	t.Parallel()
	g := gameOf(t, "[[pages]]\ntitle = 'Old'")
	change := func(from, to string) { write(t, g.Path, strings.Replace(read(t, g.Path), from, to, 1)) }
	r := open(t, Options{Game: g})
	change("title = 'Moon Rot'", "title = 'Moon Rot' oops")
	r.until("the error", func() bool { return strings.Contains(r.notices.Standing, "game.toml:1") })
	change(" oops", "\ncredits = 'Us'\nfov = 100")
	r.until("the credits", func() bool {
		return strings.Contains(r.labels(), "Credits") && r.notices.Standing == "" && r.settings.FOV == 100
	})
	r.choose("New game", "Normal")
	change("Old", "New")
	r.until("the page", func() bool { return r.screen() == "New" })
	r.Tap(ui.KeyEnter)
	change("[[pages]]", "[player]\nhealth = 40\n[[pages]]")
	r.until("the player's health", func() bool { return r.player().Health == 40 })
}
