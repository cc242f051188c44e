package editor

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
)

func picture(t *testing.T) string {
	var data bytes.Buffer
	must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 4, 4))))
	return data.String()
}

func (u *user) saveAs(name string) {
	u.Tap(ui.KeyLeftCtrl, ui.KeyLeftShift, ui.KeyS)
	u.Type(name)
	u.Tap(ui.KeyEnter)
}

func (u *user) waitForRecovery() {
	u.until("the work is copied", func() bool { return !u.e.uncopied && u.e.copies.result == nil })
}

// crash lets the editor die once its work is copied, and starts another.
func (u *user) crash() *user {
	u.waitForRecovery()
	u.e.recovery.Close() // All that dying does is let go of the lock.
	return launch(u.TB, "")
}

func TestSavingChangesOnlyWhatWasPainted(t *testing.T) {
	u := inHall(t)
	u.Click(u.cell(6, 1))
	want(t, "title", u.Driver.Output.Title, "*hall.toml - Gridcast Editor")
	u.ctrl(ui.KeyS)
	want(t, "file", read(t, "hall.toml"), strings.Replace(hall, "#......#", "#.....##", 1))
	want(t, "unsaved", u.titleSaysUnsaved(), false)
	u.ctrl(ui.KeyZ)
	want(t, "unsaved after undoing", u.titleSaysUnsaved(), true)
}

func TestAFailedSaveIsShownAndChangesNothing(t *testing.T) {
	u := inHall(t)
	must(t, os.Chmod("hall.toml", 0o444))
	u.Click(u.cell(6, 1))
	u.Send(ui.Event{Kind: ui.Close})
	u.Send()
	u.choose("Save", "OK")
	want(t, "file", read(t, "hall.toml"), hall)
	want(t, "unsaved", u.titleSaysUnsaved(), true)
	want(t, "quit", u.Driver.Output.Quit, false)
}

func TestAFailedSaveOffersAnotherPlaceAndThenGoesOn(t *testing.T) {
	atHome(t, "hall.toml", "format = 2\n"+hall)
	u := launch(t, "hall.toml")
	u.Click(u.cell(6, 1))
	u.ctrl(ui.KeyQ)
	u.choose("Save", "Save as…")
	u.enter("file name", "copy")
	want(t, "the copy", read(t, "copy.toml"), u.text())
	want(t, "quit", u.Driver.Output.Quit, true)
}

func TestALargeLevelIsMadeSavedAndOpenedOffTheWindowsThread(t *testing.T) {
	u := inHall(t)
	u.e.create(recipe{size: image.Pt(600, 600)}, "", false)
	want(t, "it waits", u.e.isWaiting(), true)
	u.sitOut()
	u.Click(u.cell(300, 300))
	text := u.text()
	u.saveAs(file.Absolute("large"))
	u.sitOut()
	want(t, "the file is the level", read(t, "large.toml") == text, true)

	u = launch(t, "")
	u.Send(ui.Event{Kind: ui.Drop, Text: "large.toml"}, ui.Event{Kind: ui.Close})
	u.until("the close button is heeded", func() bool { return u.Driver.Output.Quit })
	want(t, "the level is the file", u.text() == text, true)
}

func TestClosingAndOpeningAskAboutUnsavedWork(t *testing.T) {
	u := inHall(t)
	write(t, "other.toml", "map = '..'")
	write(t, "broken.toml", "map = ")
	u.Click(u.cell(6, 1))
	u.Drop("other.toml")
	u.Send()
	u.choose("Cancel")
	u.Drop("broken.toml")
	u.Send()
	u.choose("Don't save", "OK")
	u.wantInside(".....# ...... ...... ......")

	u.waitForRecovery()
	u.ctrl(ui.KeyQ)
	want(t, "quit before the answer", u.Driver.Output.Quit, false)
	u.choose("Don't save")
	want(t, "quit", u.Driver.Output.Quit, true)
	u.leave()
	want(t, "work left to recover", len(u.e.folder.Abandoned()), 0)
}

func TestSavingOverAnotherFileAsks(t *testing.T) {
	u := inHall(t)
	write(t, "other.toml", "map = '..'")
	u.saveAs("other")
	u.Tap(ui.KeyEnter)
	want(t, "the other file", read(t, "other.toml"), "map = '..'")
	u.Type("other") // Enter has led back to the names.
	u.Tap(ui.KeyEnter)
	u.choose("Replace")
	want(t, "the other file", read(t, "other.toml"), hall)
}

func TestSavingElsewhereKeepsThePackAndTheNextLevel(t *testing.T) {
	atHome(t, "hall.toml", "pack = 'art'\nnext = 'two.toml'\n"+hall, "art/brick.png", picture(t), "two.toml", hall, "more/brick.png", picture(t))
	u := launch(t, "hall.toml")
	u.Drop("more")
	u.Tap(ui.KeyLeftCtrl, ui.KeyLeftShift, ui.KeyS)
	u.choose("New folder")
	u.Type("deep")
	u.Tap(ui.KeyEnter)
	u.choose("Save")
	want(t, "the file", strings.Contains(read(t, "deep/hall.toml"), "pack = \"../more\"\nnext = \"../two.toml\""), true)
	u.ctrl(ui.KeyZ)
	want(t, "the pack after undoing", u.level().Pack, "../art")
}

func TestTheBrowserAndTheRecentFiles(t *testing.T) {
	atHome(t, "maps/a.toml", hall, "maps/b.toml", hall, "maps/c.wav", "")
	u := launch(t, "")
	u.ctrl(ui.KeyO)
	u.DoubleClick(u.at("file maps"))
	want(t, "a sound is listed", u.shows("file c.wav"), false)
	u.Tap(ui.KeyDown)
	u.Tap(ui.KeyDown)
	u.Tap(ui.KeyEnter)
	want(t, "title", u.Driver.Output.Title, "b.toml - Gridcast Editor")

	u = launch(t, "")
	u.choose("menu File", "item b.toml")
	want(t, "title", u.Driver.Output.Title, "b.toml - Gridcast Editor")
}

func TestANameThatIsNoFileYetStartsOne(t *testing.T) {
	atHome(t)
	launch(t, "new.toml").ctrl(ui.KeyS)
	_, err := new(assets.Opener).Open(assets.Locate("new.toml"), "")
	must(t, err)
	if _, err := New(Options{Level: "missing.cub"}); err == nil {
		t.Error("a foreign map that is not there was opened")
	}
}

func TestAFileChangedOnDiskIsReloadedOrAskedAbout(t *testing.T) {
	u := inHall(t)
	write(t, "hall.toml", "name = 'Theirs'\n"+hall)
	u.until("it is reloaded", func() bool { return u.level().Name == "Theirs" })

	u.Click(u.cell(6, 1))
	write(t, "hall.toml", "name = 'Theirs again'\n"+hall)
	u.until("it asks", func() bool { return u.shows("Keep mine") })
	u.choose("Keep mine")
	u.ctrl(ui.KeyS)
	want(t, "their work is still there", strings.Contains(read(t, "hall.toml"), "again"), true)
	u.choose("Write over")
	want(t, "the file", read(t, "hall.toml"), u.text())
}

func TestSavingJustAfterAnotherProgramAsks(t *testing.T) {
	u := inHall(t)
	u.Click(u.cell(6, 1))
	write(t, "hall.toml", "name = 'Theirs'\n"+hall)
	u.ctrl(ui.KeyS)
	want(t, "the file", read(t, "hall.toml"), "name = 'Theirs'\n"+hall)
}

func TestAFileWrittenAgainUnchangedKeepsTheHistory(t *testing.T) {
	u := inHall(t)
	u.Click(u.cell(6, 1))
	write(t, "hall.toml", u.text())
	u.until("it counts as saved", func() bool { return !u.titleSaysUnsaved() })
	u.ctrl(ui.KeyZ)
	want(t, "the level", u.text(), hall)
}

func TestUnsavedWorkIsOfferedAfterACrash(t *testing.T) {
	u := inHall(t)
	u.Click(u.cell(6, 1))
	u.waitForRecovery()
	want(t, "offered while its editor runs", launch(t, "").shows("Recover"), false)
	u.e.recovery.Close() // All that dying does is let go of the lock.

	later := launch(t, "")
	later.Tap(ui.KeyEscape)
	later.ctrl(ui.KeyQ)

	after := launch(t, "")
	after.choose("Recover")
	want(t, "title", after.Driver.Output.Title, "*hall.toml - Gridcast Editor")
	after.ctrl(ui.KeyS)
	want(t, "the file", read(t, "hall.toml"), u.text())
	after.leave()
	want(t, "work left to recover", len(after.e.folder.Abandoned()), 0)
}

func TestRecoveredWorkStillAsksBeforeWritingOverAnotherPrograms(t *testing.T) {
	u := inHall(t)
	u.Click(u.cell(6, 1))
	theirs := "name = 'Theirs'\n" + hall
	write(t, "hall.toml", theirs)
	u.until("it asks", func() bool { return u.shows("Keep mine") })
	u.choose("Keep mine")
	u.Click(u.cell(6, 2))
	u = u.crash()
	u.choose("Recover")
	u.ctrl(ui.KeyS)
	want(t, "the file", read(t, "hall.toml"), theirs)
	want(t, "it asks", u.shows("Write over"), true)
}

func TestOpeningAFileOffersTheWorkLeftOnIt(t *testing.T) {
	u := inHall(t)
	write(t, "other.toml", hall)
	u.Click(u.cell(6, 1))
	u = u.crash()
	u.choose("Later")
	u.Drop("other.toml")
	u.Send()
	want(t, "offered for another file", u.shows("Recover"), false)
	u.Drop("hall.toml")
	u.Send()
	u.choose("Recover")
	u.wantInside(".....# ...... ...... ......")
}

func TestAFileThatGoesAndComesBackIsReloaded(t *testing.T) {
	u := inHall(t)
	must(t, os.Remove("hall.toml"))
	u.until("it counts as unsaved", u.titleSaysUnsaved)
	write(t, "hall.toml", "name = 'Theirs'\n"+hall)
	u.until("it is dealt with", func() bool { return u.level().Name == "Theirs" || u.shows("Keep mine") })
	want(t, "name", u.level().Name, "Theirs")
	want(t, "unsaved", u.titleSaysUnsaved(), false)
}

func TestAForeignMapIsSavedAsALevelWithItsPictures(t *testing.T) {
	const cub = "NO n.png\nSO n.png\nWE n.png\nEA n.png\nF 1,2,3\nC 4,5,6\n\n11111\n1N001\n11111\n"
	atHome(t, "maze.cub", cub, "n.png", picture(t))
	u := launch(t, "")
	u.Drop("maze.cub")
	u.Send()
	u.choose("Open")
	u.Click(u.cell(3, 1))
	u = u.crash()
	u.choose("Recover")
	u.ctrl(ui.KeyS)
	u.Tap(ui.KeyEnter)
	want(t, "the source", read(t, "maze.cub"), cub)
	scene, err := new(assets.Opener).Open(assets.Locate("maze.toml"), "")
	must(t, err)
	want(t, "problems", scene.Problems.String(), "")
	want(t, "the painted cell is a wall", scene.Level.TileAt(3, 1).Wall != "", true)
	want(t, "the pack", filepath.Base(scene.Chain[0].Path), "maze-textures")
}

func TestALevelWithErrorsOpensAndIsMended(t *testing.T) {
	atHome(t, "hall.toml", "colour = 'red'\n"+strings.Replace(hall, "#......#", "#..?...#", 1))
	u := launch(t, "hall.toml")
	want(t, "problems", strings.Count(u.problems(), "unknown"), 2)
	u.Drag(ui.MouseRight, u.cell(3, 1))
	u.problems()
	u.choose("Mend")
	want(t, "problems", u.problems(), "")
	want(t, "the level", u.text(), hall)
}

func TestAnotherLevelOpensWithTheBrushButAReloadKeepsTheTool(t *testing.T) {
	u := inHall(t)
	u.Tap(ui.KeyL)
	write(t, "hall.toml", "name = 'Theirs'\n"+hall)
	u.until("it is reloaded", func() bool { return u.level().Name == "Theirs" })
	want(t, "the tool after a reload", u.e.workspace.Tool, tool.Lamp)
	u.ctrl(ui.KeyN)
	u.choose("Create")
	want(t, "the tool in a new level", u.e.workspace.Tool, tool.Brush)
}

func TestNewGeneratesALevel(t *testing.T) {
	u := inHall(t)
	u.ctrl(ui.KeyN)
	u.choose("kind/Dungeon")
	u.enter("new width", "4")
	want(t, "an impossible size is refused", u.shows("Create"), true)
	u.choose("kind/Maze")
	u.enter("seed", "7")
	want(t, "name", u.level().Name, "Maze 7")
	want(t, "problems", u.problems(), "")
}

func TestAReloadIsOneStep(t *testing.T) {
	u := inHall(t)
	u.Click(u.cell(6, 1))
	u.ctrl(ui.KeyS)
	mine := u.text()
	write(t, "hall.toml", "# Theirs.\nmap = '.'")
	u.until("it is reloaded", func() bool { return u.level().Map.Width == 1 })
	want(t, "unsaved", u.titleSaysUnsaved(), false)
	u.ctrl(ui.KeyZ)
	want(t, "the level, comments and all", u.text(), mine)
	want(t, "unsaved after undoing", u.titleSaysUnsaved(), true)
	u.ctrl(ui.KeyZ)
	want(t, "the level before that", u.text(), hall)
}

func TestABrokenFileIsAskedAboutAndTheLevelIsCopied(t *testing.T) {
	for name, broken := range map[string]string{
		"emptied": "", "cut in the map": hall[:30], "cut after it": strings.SplitAfter(hall, "'''\n\n")[0], "mistyped": "zork = 1\n" + hall,
	} {
		t.Run(name, func(t *testing.T) {
			u := inHall(t)
			write(t, "hall.toml", broken)
			u.until("it asks", func() bool { return u.shows("Keep mine") })
			u.Tap(ui.KeyEnter)
			u = u.crash()
			u.choose("Recover")
			want(t, "the level", u.text(), hall)
		})
	}
}

func TestSteadyEditingDoesNotCancelACopy(t *testing.T) {
	u := inHall(t)
	u.e.copies.turn.Lock() // Holds the copy up, as a large level would.
	u.Click(u.cell(6, 1))
	first := u.text()
	for y := 2; y <= 4; y++ {
		u.SendAfter(2 * recoveryDelay)
		u.Click(u.cell(6, y))
	}
	u.e.copies.turn.Unlock()
	u.e.copies.jobs.Wait()
	u.e.recovery.Close()
	copied, err := u.e.folder.Abandoned()[0].Load()
	must(t, err)
	text, _ := copied.Level.Encode()
	want(t, "the copy", string(text), first)
}

func TestClosingCopiesTheLastEdit(t *testing.T) {
	u := inHall(t)
	u.Click(u.cell(6, 1))
	u.leave()
	after := launch(t, "")
	after.choose("Recover")
	want(t, "the level", after.text(), u.text())
}

func TestAnEditPastALimitIsRefused(t *testing.T) {
	const lamp = "[[lights]]\nx = 2.5\ny = 2.5\nradius = 64\n"
	atHome(t, "hall.toml", hall+strings.Repeat(lamp, 194))
	u := launch(t, "hall.toml")
	u.Tap(ui.KeyL)
	u.enter("Radius", "64")
	u.Click(u.cell(5, 3))
	want(t, "lamps", len(u.level().Lights), 194)
	want(t, "it says why", strings.Contains(u.e.notice.text, "limit"), true)

	u = inHall(t)
	u.Click(u.cell(6, 1))
	painted := u.text()
	u.level().Meta = []level.Note{{Key: "essay", Text: strings.Repeat("a", tomlfile.MaxBytes)}}
	u.e.workspace.Doc.Touch("Add note")
	u.until("it is undone", func() bool { return len(u.level().Meta) == 0 })
	want(t, "the level", u.text(), painted)
}

func TestEveryShortcutCanBeTypedOnAnyLayout(t *testing.T) {
	for _, m := range inHall(t).e.menus {
		for _, c := range m.commands {
			everywhere := func(s shortcut) bool { return unicode.IsLetter(s.letter) || s.letter == 0 && s.key < ui.KeyNumLock }
			if len(c.keys) > 0 && !slices.ContainsFunc(c.keys, everywhere) {
				t.Errorf("%s needs a sign or the number pad", c.name)
			}
		}
	}
}

func TestASignTypedWithAltGrIsNotTheDigitOnItsKey(t *testing.T) {
	u := inHall(t)
	u.e.workspace.BrushSize = 3
	u.Press(ui.KeyRightAlt)
	u.Input.Mods = 0
	u.Input.Next(0)
	u.Input.Add(ui.Event{Kind: ui.Press, Key: ui.Key5, Letter: '['})
	u.e.Update(u.Input)
	want(t, "the brush's size", u.e.workspace.BrushSize, 2)
}

func TestTheFirstFormatOfRecoveryCopyOpens(t *testing.T) {
	u := inHall(t)
	write(t, filepath.Join(string(u.e.folder), "recovery", "old.toml"), `# unsaved work {"format":1,"known":{"size":1,"modified":2}}`+"\n"+hall)
	u = launch(t, "")
	u.choose("Recover")
	want(t, "the level", u.text(), hall)
}

func TestPasteFromTheMenuReadsTheClipboard(t *testing.T) {
	u := inHall(t)
	u.Clipboard = "map = '3'"
	u.choose("menu Edit", "item Paste")
	u.Click(u.cell(1, 1))
	u.wantInside("3..... ...... ...... ......")
}

func TestNextLevelIsFoundFromALinkedFolder(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "deep", "levels"), filepath.Join(dir, "link")
	if err := os.MkdirAll(target, 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	if got, want := relativeTo(filepath.Join(link, "one.toml"), filepath.Join(dir, "two.toml")), "../../two.toml"; got != want {
		t.Errorf("next = %q, want %q", got, want)
	}
}
