package editor

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

const (
	moonGame = `# My game.
title = "Moon" # For now.
levels = ["maps/a.toml", "maps/b.toml"]

[player]
weapons = ["zapper"]

[[weapons]]
name = "zapper"
damage = 40 # Strong.

[[kinds]]
name = "robot"
sprite = "guard"
hit_points = 40
`
	withRobot = hall + "\n[[things]]\nkind = \"robot\"\nx = 5.5\ny = 2.5\n"
)

// onMoon starts an editor on the page of a game with two levels.
func onMoon(t testing.TB) *user {
	atHome(t, "moon/game.toml", moonGame, "moon/maps/a.toml", withRobot, "moon/maps/b.toml", withRobot)
	return launch(t, "moon")
}

func (u *user) game() *level.Game { return u.e.game.Game }

// wantSound checks the game's files as leveltool would.
func wantSound(t testing.TB, folder string) {
	t.Helper()
	g, problems := level.OpenGame(folder)
	want(t, "the game's problems", problems.String(), "")
	for scene, err := range new(assets.Opener).All(assets.TitleScreenOf(g), "") {
		must(t, err)
		want(t, "the problems of "+scene.Level.Path, append(scene.Problems, scene.CheckMedia()...).String(), "")
	}
}

func TestANewGamePlaysAtOnce(t *testing.T) {
	atHome(t, "moon-rot/mine.txt", "")
	u := launch(t, "")
	u.Tap(ui.KeyLeftCtrl, ui.KeyLeftShift, ui.KeyN)
	u.Type("Moon: Rot")
	u.Tap(ui.KeyEnter)
	want(t, "title", u.game().Title, "Moon: Rot")
	want(t, "problems", u.problems(), "")
	wantSound(t, "moon-rot-2")
	u.Tap(ui.KeyF5)
	want(t, "playing the level", u.e.playtest != nil, true)
	u.Tap(ui.KeyEscape)
	u.ctrl(ui.KeyF5)
	want(t, "playing the game", u.e.playtest != nil, true)
	u.Send(uitest.PressOf(ui.KeyLeftCtrl), uitest.PressOf(ui.KeyF5), uitest.ReleaseOf(ui.KeyF5), uitest.ReleaseOf(ui.KeyLeftCtrl))
	want(t, "back, with all the keys in one frame", u.e.playtest == nil, true)
}

func TestFinishedLevelsBecomeAGameWithTheirPicturesAndSounds(t *testing.T) {
	painted := func(pack, more string) string {
		return "pack = \"" + pack + "\"\n" + more + hall + "[tiles]\n\"#\" = { wall = \"mine\" }\n"
	}
	atHome(t, "old/one.toml", painted("art", "next = \"two.toml\"\nmusic = \"hum.wav\"\n"), "old/art/mine.png", picture(t), "old/hum.wav", wav(),
		"old/two.toml", painted("../other", ""), "other/deep/mine.png", picture(t), "other/diary.txt", "private")
	u := launch(t, "old/one.toml")
	u.choose("menu Game", "item Make a game of this level…", "Create")
	u.Drop(file.Absolute("old/two.toml"))
	u.ctrl(ui.KeyS)
	want(t, "levels", strings.Join(u.game().Levels, " "), "maps/one.toml maps/two.toml")
	must(t, os.RemoveAll("old"))
	must(t, os.RemoveAll("other"))
	wantSound(t, "my-game")
	want(t, "the diary is copied", file.IsFile("my-game/maps/two-art/diary.txt"), false)
}

func TestTheGamesFileKeepsItsCommentsAndUndoes(t *testing.T) {
	u := onMoon(t)
	u.enter("Title", "Mars")
	u.choose("game/weapon 0")
	u.enter("Damage", "7")
	want(t, "unsaved", u.titleSaysUnsaved(), true)
	u.ctrl(ui.KeyS)
	want(t, "file", read(t, "moon/game.toml"), strings.NewReplacer(`"Moon"`, `"Mars"`, "damage = 40", "damage = 7").Replace(moonGame))
	u.ctrl(ui.KeyZ)
	u.ctrl(ui.KeyZ)
	u.ctrl(ui.KeyS)
	want(t, "file after undoing", read(t, "moon/game.toml"), moonGame)
	want(t, "unsaved", u.titleSaysUnsaved(), false)
}

func TestEveryKeyOfAGameIsOnItsPage(t *testing.T) {
	u, shown := onMoon(t), map[string]bool{}
	u.Input.Size = image.Pt(1280, 1400)
	u.Send()
	u.choose("New page")
	g := u.game()
	parts := []any{g, &g.Player, &g.Pages[0], &g.Weapons[0], &g.Kinds[0]}
	for _, entry := range []string{"Title", "Player", "page 0", "weapon 0", "kind 0"} {
		u.choose("game/" + entry)
		for _, part := range parts {
			for _, field := range level.Fields(part) {
				isOnShow := func() bool { return u.shows(field.Label) || u.shows("about "+field.Label) }
				if !isOnShow() && u.shows("group "+field.Group) && field.Applies {
					u.choose("group " + field.Group)
				}
				shown[field.Label] = shown[field.Label] || isOnShow()
			}
		}
	}
	for _, part := range parts {
		for _, field := range level.Fields(part) {
			if field.Applies && !shown[field.Label] && !slices.Contains([]string{"levels", "before", "after", "ending"}, field.Key) {
				t.Errorf("%T has no row for %s", part, field.Key)
			}
		}
	}
}

func TestLevelsAreAddedOrderedAndSwitchedWithoutSavingTheGame(t *testing.T) {
	u := onMoon(t)
	u.choose("game/Levels", "level 0/Move down", "New level…")
	u.Type("The Core")
	u.Tap(ui.KeyEnter)
	want(t, "levels", strings.Join(u.game().Levels, " "), "maps/b.toml maps/a.toml maps/the-core.toml")
	want(t, "the open level", u.level().Name, "The Core")
	u.choose("levels", "item 1. b")
	want(t, "the open level", u.level().InGame, "maps/b.toml")
	want(t, "the game's file", read(t, "moon/game.toml"), moonGame)
	u.ctrl(ui.KeyQ)
	u.choose("Save")
	wantSound(t, "moon")
	want(t, "the new level is listed", strings.Contains(read(t, "moon/game.toml"), "the-core"), true)
}

func TestTheLevelHasTheGamesUnsavedKindsAndWeapons(t *testing.T) {
	u := onMoon(t)
	u.choose("New kind", "item Like hound", "New weapon", "item Like shotgun", "At the start")
	u.Tap(ui.KeyF4)
	u.Tap(ui.Key5)
	u.choose("palette/Your own/hound-2")
	u.Click(u.cell(3, 3))
	want(t, "problems", u.problems(), "")
	want(t, "the player's weapons", strings.Join(u.level().Catalog().Player.Weapons, " "), "zapper shotgun-2")
	u.ctrl(ui.KeyS)
	wantSound(t, "moon")
}

func TestRenamingAKindRenamesItInEveryLevel(t *testing.T) {
	u := onMoon(t)
	u.choose("game/kind 0")
	u.enter("Name", "android")
	want(t, "problems", u.problems(), "")
	u.ctrl(ui.KeyS)
	for _, name := range []string{"a", "b"} {
		want(t, name, read(t, "moon/maps/"+name+".toml"), strings.Replace(withRobot, "robot", "android", 1))
	}
	u.ctrl(ui.KeyZ)
	u.choose("levels", "item 2. b", "Don't save")
	want(t, "the kind after undoing", u.level().Things[0].Kind, "robot")
	u.ctrl(ui.KeyS)
	for _, name := range []string{"a", "b"} {
		want(t, name, read(t, "moon/maps/"+name+".toml"), withRobot)
	}
}

func TestDeletingAKindNamesTheLevelsThatHaveIt(t *testing.T) {
	u := onMoon(t)
	u.Input.Size = image.Pt(1280, 1200)
	u.choose("game/kind 0", "Delete kind")
	u.problems()
	var files []string
	for _, p := range u.e.problems.List {
		files = append(files, filepath.Base(p.File))
	}
	want(t, "files with problems", strings.Join(files, " "), "a.toml b.toml")
}

func TestAProblemNamesTheKindThatHasIt(t *testing.T) {
	u := onMoon(t)
	u.choose("game/kind 0", "group Gives", "Weapon")
	u.Type("nonesuch")
	u.Tap(ui.KeyEnter)
	want(t, "problems", u.problems(), `robot: unknown weapon "nonesuch"`)
	u.choose("Weapon")
	u.Type("zap")
	u.Tap(ui.KeyEnter)
	want(t, "the weapon that was begun", u.game().Kinds[0].Weapon, "zapper")
}

func TestAFailedSaveChangesNeitherFile(t *testing.T) {
	u := onMoon(t)
	u.enter("Title", "Mars")
	u.Tap(ui.KeyF4)
	u.Click(u.cell(3, 3))
	must(t, os.Chmod("moon/game.toml", 0o444))
	u.ctrl(ui.KeyS)
	u.choose("OK")
	want(t, "the level", read(t, "moon/maps/a.toml"), withRobot)
	want(t, "unsaved", u.titleSaysUnsaved(), true)
}

func TestAnUnsavedGameIsRecoveredWithItsLevel(t *testing.T) {
	for _, paints := range []bool{false, true} {
		u := onMoon(t)
		u.choose("game/kind 0")
		if u.enter("Hit points", "5"); paints {
			u.enter("Name", "android")
			u.Tap(ui.KeyF4)
			u.Click(u.cell(3, 3))
		}
		u = u.crash()
		u.choose("Recover")
		want(t, "the level is unsaved", u.e.levelUnsaved(), paints)
		u.ctrl(ui.KeyS)
		want(t, "hit points", strings.Contains(read(t, "moon/game.toml"), "hit_points = 5\n"), true)
		want(t, "painted", u.level().TileAt(3, 3).Wall != "", paints)
		wantSound(t, "moon")
	}
}

func TestAnotherProgramsChangeToTheGameIsTakenOrAskedAbout(t *testing.T) {
	u := onMoon(t)
	u.problems()
	write(t, "moon/game.toml", strings.Replace(moonGame, "Moon", "Venus", 1))
	u.until("it is reloaded", func() bool { return u.game().Title == "Venus" })
	want(t, "unsaved", u.titleSaysUnsaved(), false)
	u.enter("Author", "Me")
	write(t, "moon/game.toml", moonGame)
	u.until("it asks", func() bool { return u.shows("Keep mine") })
	u.choose("Keep mine")
	u.ctrl(ui.KeyS)
	want(t, "the file", read(t, "moon/game.toml"), moonGame)
	u.choose("Write over")
	want(t, "saved", strings.Contains(read(t, "moon/game.toml"), "Venus"), true)
}

func TestAGameWhoseLevelsAreMissingOpensToBeMended(t *testing.T) {
	atHome(t, "moon/game.toml", moonGame)
	u := launch(t, "moon/game.toml")
	want(t, "problems", strings.Count(u.problems(), "no such file"), 2)
	u.ctrl(ui.KeyS)
	want(t, "the first level is made", file.IsFile("moon/maps/a.toml"), true)
}

func TestALevelSavedOutOfItsGameKeepsItsKinds(t *testing.T) {
	u := onMoon(t)
	u.saveAs(file.Absolute("alone.toml"))
	_, problems := level.Load("alone.toml")
	want(t, "problems", problems.String(), "")
	want(t, "in a game", u.e.hasGame(), false)
}

func TestExportSavesFirstAndAsksBeforeReplacing(t *testing.T) {
	u := onMoon(t)
	for _, name := range []string{"program", "licenses.txt", "script.js"} {
		write(t, "players/web/"+name, "x")
	}
	t.Setenv("GRIDCAST_PLAYERS", file.Absolute("players"))
	write(t, "mars.html", "mine")
	u.enter("Title", "Mars")
	u.ctrl(ui.KeyE)
	u.Tap(ui.KeyEnter)
	u.choose("Export")
	u.sitOut()
	want(t, "the file", read(t, "mars.html"), "mine")
	u.Send()
	u.choose("Replace")
	u.sitOut()
	u.Send()
	u.choose("Copy the path", "Done")
	want(t, "the page has the title", strings.Contains(read(t, u.Clipboard), "<title>Mars"), true)
}

func TestWhatIsNewTakesItsNameAtOnce(t *testing.T) {
	u := onMoon(t)
	named := func(name string, clicks ...string) {
		u.choose(clicks...)
		u.Type(name)
		u.Tap(ui.KeyEnter)
	}
	named("sentry", "New kind", "item Like guard")
	named("blaster", "New weapon", "item Like shotgun")
	named("Dawn", "New page")
	g := u.game()
	want(t, "the names", [3]string{g.Kinds[len(g.Kinds)-1].Name, g.Weapons[len(g.Weapons)-1].Name, g.Pages[len(g.Pages)-1].Title}, [3]string{"sentry", "blaster", "Dawn"})
}
