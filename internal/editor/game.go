package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/editor/store"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// The commands of a game that other parts of the window use.
const (
	showGame = "Game page"
	playGame = "Play the whole game"
)

func (e *Editor) hasGame() bool { return e.game != nil }

func (e *Editor) gameCommands() []command {
	return []command{
		{name: "Make a game of this level…", enabled: func() bool { return e.game == nil }, do: func() { e.askNewGame(true) }},
		{name: showGame, keys: key(0, ui.KeyF4), enabled: e.hasGame, checked: func() bool { return e.onGamePage }, do: func() { e.turnTo(!e.onGamePage) }},
		{name: playGame, keys: key(ui.Ctrl, ui.KeyF5), enabled: e.hasGame, do: e.playWholeGame},
		{},
		{name: "Add a level…", enabled: e.hasGame, do: e.browseToAdd},
		{name: "Add a picture or a sound…", do: func() { e.browseMedia(false) }},
		{name: "Cut up a sprite sheet…", do: func() { e.browseMedia(true) }},
		{more: func() []widget.Item {
			if e.game == nil {
				return nil
			}
			return append([]widget.Item{{}}, e.levelItems()...)
		}},
	}
}

// join makes a level's game the one that is edited, if that is in a folder and is not so already.
func (e *Editor) join(l *level.Level) {
	switch g := l.Game; {
	case g == nil || l.InGame == "" || g.Files.Folder() == "":
		e.game = nil
	case e.game != nil && g == e.game.Snapshot().Game:
		e.game.Opened()
	default:
		e.game = &openGame{Project: project.New(g)}
		e.game.file.File = e.game.File()
		e.game.file.Known = store.VersionOf(e.game.File())
	}
	e.onGamePage = false
	e.connectGamePage()
}

// syncGame keeps the level up to date with the edits to its game.
func (e *Editor) syncGame() {
	if e.game != nil {
		e.game.SyncLevel(e.workspace.Doc)
	}
}

// turnTo shows the game's page, or the level.
func (e *Editor) turnTo(gamePage bool) {
	e.interrupt()
	e.onGamePage, e.problems.Checked = gamePage && e.game != nil, false
	e.workspace.Doc.Refresh() // Each has its own problems.
}

// openGame opens a game at its page, with the first of its levels that can be read. It may have errors, to be mended.
func (e *Editor) openGame(path string, then func(error)) {
	g, problems := level.OpenGame(path)
	if g == nil {
		then(problems.Err())
		return
	}
	opened := func(err error) {
		if err == nil && e.game == nil {
			e.warn(errors.New("this game is in a zip; unpack it to edit all of it"))
		} else if err == nil {
			e.turnTo(true)
		}
		then(err)
	}
	if i := slices.IndexFunc(g.Levels, func(name string) bool { _, err := g.Files.FindFile(name); return err == nil }); i >= 0 {
		e.open(assets.LevelOf(g, g.Levels[i]), opened)
	} else if g.Files.Folder() != "" {
		first := "first.toml"
		if len(g.Levels) > 0 {
			first = g.Levels[0]
		}
		opened(e.beginInGame(g, first))
	} else {
		then(append(problems, g.CheckLevels()...).Err())
	}
}

// beginInGame starts a room for one of a game's levels that has no file yet.
func (e *Editor) beginInGame(g *level.Game, name string) error {
	within, err := file.Tidy(name)
	if err != nil {
		return fmt.Errorf("%s leads out of the game", name)
	}
	l, f := room(defaultRoom), openFile{}
	l.Path, l.Game, l.InGame = g.Files.OnDisk(within), g, name
	f.File, f.lost = l.Path, true
	return e.begin(l, f)
}

// editLevel puts one of the game's levels in the workspace. Unsaved changes to the game come along.
func (e *Editor) editLevel(name string) {
	if file.Fold(name) == file.Fold(e.workspace.Doc.Level.InGame) {
		e.turnTo(false)
		return
	}
	e.whenLevelSaved(func() {
		g, opened := e.game.Snapshot().Game, e.opened(name, nil)
		if _, err := g.Files.Find(name); errors.Is(err, fs.ErrNotExist) {
			opened(e.beginInGame(g, name))
			return
		}
		e.open(assets.LevelOf(g, name), opened)
	})
}

func (e *Editor) levelItems() (items []widget.Item) {
	for i, name := range e.game.Game.Levels {
		items = append(items, widget.Item{
			Label: fmt.Sprintf("%d. %s", i+1, file.Stem(name)), Checked: i == e.game.Game.Index(e.workspace.Doc.Level.InGame),
			Do: func() { e.interrupt(); e.editLevel(name) },
		})
	}
	return items
}

func (e *Editor) browseToAdd() {
	e.browse(browser.Options{Title: "Add a level to the game", Verb: "Add", Extension: levelExtension}, e.addLevel)
}

func (e *Editor) addLevel(path string) {
	l, problems := level.Load(path)
	name, err := "", problems.Err()
	if l != nil {
		name, err = e.game.AddLevel(l)
	}
	if err != nil {
		e.tell(filepath.Base(path)+" cannot be added", err)
		return
	}
	e.turnTo(true)
	e.gamePage.ShowLevels()
	e.say("Added %s", name)
}
