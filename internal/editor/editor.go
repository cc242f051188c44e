// Package editor is the level editor, as a [ui.App]: input goes in and pixels come out, so it runs without a window too.
//
// This package puts the window together, and has its commands, its dialogs and its dealings with files. Below it:
//
//	pane      the map and the first-person view
//	panel     the palette, the inspector, the list of problems and the game's page
//	browser   the file dialog
//	cutter    the dialog that cuts up sprite sheets
//	project   the game, and the files that are copied into it
//	tool      what a gesture on the map does
//	document  the level, and the ways to change it
//	history   undo
//	store     recent files and copies of unsaved work
package editor

import (
	"image"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/editor/pane"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/editor/store"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/sound"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// Name ends the window's title.
const Name = "Gridcast Editor"

// Options say what an editor starts on. The zero value is a small walled room.
type Options struct {
	// Level is a level file, a game, a foreign map, a shipped level's name, or a .toml file that is yet to be made.
	Level string
	// Pack is looked in before the level's own, until another is chosen in the editor.
	Pack string
	// Decoder reads Ogg and MP3 files. Without one they are silent.
	Decoder sound.Decoder
}

// An Editor is one window of the editor.
type Editor struct {
	gui       widget.Context
	workspace *tool.Workspace
	file      openFile
	// game and gamePage are nil unless the level is in a game that can be edited.
	game         *openGame
	gamePage     *panel.GamePage
	onGamePage   bool
	views        gameViews
	soundPreview soundPreview
	exporting    exporting

	viewer    pane.Viewer
	plan      pane.Map
	preview   *pane.Preview
	pictures  panel.Pictures
	palette   panel.Palette
	inspector panel.Inspector
	problems  panel.Problems
	widths    widths
	menus     []menu
	// dialogs are shown one at a time, the last first.
	dialogs []dialog
	// focus is the field that is to have the keyboard once its dialog is on show.
	focus  string
	wait   wait
	notice notice

	loader   *assets.Loader
	scene    *assets.Scene
	pack     string // from Options
	packList packList
	folder   store.Folder
	// myLevels is the folder whose levels the game lists.
	myLevels string
	recent   []string
	// mediaFolder is where the last picture or sound came from.
	mediaFolder string
	background

	playtest playtest
	decoder  sound.Decoder
	// wake ends the window's sleep. It is not known before the first frame.
	wake atomic.Pointer[func()]
	quit bool
}

// New returns an editor, which must be closed after use. It fails if the level or the pack cannot be read at all.
func New(options Options) (*Editor, error) {
	if options.Pack != "" {
		if _, err := assets.OpenPack(nil, options.Pack); err != nil {
			return nil, err
		}
	}
	config, err := assets.ConfigFolder()
	if err != nil {
		return nil, err
	}
	e := &Editor{workspace: tool.NewWorkspace(), pack: options.Pack, folder: store.Folder(filepath.Join(config, "editor"))}
	e.myLevels, e.decoder = filepath.Join(config, "levels"), options.Decoder
	e.recovery = e.folder.NewRecovery()
	e.loader = assets.NewLoader(desktop.Plug(assets.Options{Editing: true, QuickStart: true, Wake: e.wakeUp}))
	e.assemble()
	if err := e.start(options.Level); err != nil {
		e.Close()
		return nil, err
	}
	if len(e.dialogs) == 0 {
		e.offerRecovery(true)
	}
	return e, nil
}

// assemble connects the parts of the window.
func (e *Editor) assemble() {
	e.viewer = pane.Viewer{Workspace: e.workspace, Report: e.warn}
	e.plan, e.preview = pane.Map{Viewer: &e.viewer}, pane.NewPreview(&e.viewer)
	e.pictures = panel.Pictures{Thumbnail: e.loader.Thumbnail, Artwork: e.artwork, Play: e.listen}
	e.palette = panel.Palette{Workspace: e.workspace, Pictures: &e.pictures}
	e.inspector = panel.Inspector{
		Workspace: e.workspace, Pictures: &e.pictures, Report: e.warn,
		Levels: e.levelsBeside, Resize: e.askSize, BrowseNext: e.browseNext,
		Pack: func() string { return e.packKey(e.workspace.Doc.Level.Pack) }, Packs: func() []widget.Item { return e.packItems("") },
	}
	e.problems = panel.Problems{GoTo: e.goTo}
	e.menus = e.commands()
}

func (e *Editor) wakeUp() {
	if wake := e.wake.Load(); wake != nil {
		(*wake)()
	}
}

// Close stops the editor's background work. Unless the user has saved or discarded it, unsaved work stays recoverable.
func (e *Editor) Close() {
	e.stopPlaying()
	e.wait.giveUp()
	e.wait.jobs.Wait()
	e.finishBackground()
	e.loader.Close()
	e.preview.Close()
}

// Update implements [ui.App].
func (e *Editor) Update(in *ui.Input) ui.Output {
	if e.wake.Load() == nil {
		e.wake.Store(new(in.Wake))
	}
	if !e.isWaiting() {
		e.collect()
	}
	if e.playtest != nil {
		if out, playing := e.play(in); playing {
			out.Title = e.title()
			return out
		}
		quiet := *in // The key that ended the game is not for the editor.
		quiet.Events = nil
		e.windowEvents(in)
		in = &quiet
	}

	e.refuseOversize()
	e.followFiles()
	out := e.gui.Run(in, e.build)
	if e.windowEvents(in) || e.playtest != nil {
		out.Sleep = 0
	}
	if !e.isWaiting() {
		e.syncGame()
		out.Sleep = min(out.Sleep, e.dispatch(in.Time))
	}
	e.loader.FrameShown()
	e.playSound(&out, in.Time)
	out.Title, out.Quit = e.title(), e.quit
	return out
}

// windowEvents deals with dropped files and the close button, whatever has the focus. It reports whether there were any.
func (e *Editor) windowEvents(in *ui.Input) (happened bool) {
	for _, event := range in.Events {
		if event.Kind == ui.Close || event.Kind == ui.Drop {
			e.wait.held = append(e.wait.held, event)
		}
		if event.Kind == ui.Close {
			e.wait.giveUp()
		}
	}
	for len(e.wait.held) > 0 && !e.isWaiting() {
		// Pictures and sounds come many at a time, and each waits for the questions about the one before.
		event, isClosing := e.wait.held[0], slices.ContainsFunc(e.wait.held, func(event ui.Event) bool { return event.Kind == ui.Close })
		if len(e.dialogs) > 0 && project.IsMediaFile(event.Text) && !isClosing {
			break
		}
		e.wait.held, happened = e.wait.held[1:], true
		e.stopPlaying()
		e.interrupt()
		e.dialogs = nil
		if event.Kind == ui.Close {
			e.askToQuit()
		} else {
			e.drop(event.Text)
		}
	}
	return happened
}

// interrupt ends whatever the user is in the middle of, and keeps what it has done.
func (e *Editor) interrupt() {
	e.gui.LetGo()
	e.gui.Blur()
	e.gui.ClosePopup()
	e.commit()
}

// commit makes a step of the gesture, unless it passes a limit.
func (e *Editor) commit() {
	if err := e.workspace.Doc.CheckLimits(); err != nil {
		e.workspace.Cancel()
		e.warn(err)
	}
	e.workspace.Doc.Commit()
	if e.game != nil {
		e.game.Commit()
	}
}

// history returns that of what is on show.
func (e *Editor) history() *history.History {
	if e.onGamePage {
		return e.game.History
	}
	return e.workspace.Doc.History
}

// build is one pass over the whole window; see package widget.
func (e *Editor) build() {
	c, covered := &e.gui, len(e.dialogs) > 0
	// A step of the history is all that happens from one press to the next, or while a field is being typed in.
	if event := c.Peek(); event.Kind == ui.Press && !c.Dragging() && (event.Key.IsMouse() || event.Key == ui.KeyTab) {
		e.commit()
	}
	c.Behind(covered, func() {
		if c.Dragging() && c.TakeKey(ui.KeyEscape) {
			c.LetGo()
			e.history().Revert()
			e.workspace.Cancel()
		}
		typing := c.Typing()
		e.layOut()
		e.shortcuts(typing)
	})
	if covered {
		e.showDialog()
	}
	if !c.Busy() {
		e.workspace.Span = image.Rectangle{} // A gesture that was interrupted has left it.
		e.offerToDim()
		e.commit()
	}
	e.workspace.Trim()
}
