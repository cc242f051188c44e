package editor

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/editor/store"
)

const levelExtension = ".toml"

// start opens what the command line names.
func (e *Editor) start(name string) error {
	e.recent = e.folder.Recent()
	_, err := os.Lstat(name)
	isNew := errors.Is(err, fs.ErrNotExist) && assets.Locate(name).File == name && file.HasExtension(name, levelExtension)
	if !isNew && name != "" && !isForeign(name) {
		e.openNamed(name, func(failure error) { err = failure })
		return err
	}
	l, f := room(defaultRoom), openFile{}
	if isNew {
		l.Path, f.File = name, file.Absolute(name)
	}
	if err = e.begin(l, f); err == nil && isForeign(name) {
		e.importMap(name, convert.Options{}, func(failure error) { err = failure })
	}
	return err
}

func isForeign(name string) bool { return convert.IsForeign(name) && file.IsFile(name) }

// isLarge reports whether a file takes long enough to open that the window should go on meanwhile.
func (e *Editor) isLarge(path string) bool {
	return e.gui.Input != nil && store.VersionOf(path).Size > largeMap // At the start there is no window.
}

// openNamed opens a game or a level, as a command line names it.
func (e *Editor) openNamed(name string, then func(error)) {
	if source := assets.Locate(name); source.File != "" && level.IsGame(source.File) {
		e.openGame(name, then)
	} else {
		e.open(source, then)
	}
}

// open replaces the document with a level or a foreign map, and then reports how that went. If it cannot be read,
// nothing changes.
func (e *Editor) open(source assets.Source, then func(error)) {
	version := store.VersionOf(source.File) // First, so that a change while it is read counts as one.
	e.await("Opening "+filepath.Base(source.File)+"…", e.isLarge(source.File), func() func() {
		scene, err := e.loader.Open(source, e.pack)
		if scene == nil {
			return func() { then(err) }
		}
		return func() { e.adoptFile(scene, version); then(nil) }
	})
}

func (e *Editor) adoptFile(scene *assets.Scene, version store.Version) {
	f, path := openFile{imported: desktop.ImportOf(scene)}, file.Absolute(scene.Source.File)
	if scene.Import != nil {
		f.Source = path
		e.say("Imported %s. Saving makes a level file of it, and leaves the original alone.", filepath.Base(path))
	} else {
		f.File, f.Known = path, version
	}
	e.adopt(scene, scene.Level, f)
	e.remember(path)
}

// begin replaces the document with a level that is in memory, and must not change afterwards.
func (e *Editor) begin(l *level.Level, f openFile) error {
	scene, err := e.loader.Start(l, e.pack)
	if scene == nil {
		return err
	}
	if f.File != "" {
		e.loader.Saved(f.File)
	}
	e.adopt(scene, l, f)
	return nil
}

// adopt starts editing a copy of a level.
func (e *Editor) adopt(scene *assets.Scene, l *level.Level, f openFile) {
	e.workspace.Open(document.New(l.Clone()))
	e.file, e.file.dimOffered = f, len(l.Lights) > 0
	e.join(l)
	e.renewCopy()
	e.viewer.Set(scene.Textures)
	e.viewer.Stand(l.StartPose())
	e.plan.Fit()

	e.snapshot, e.snapped, e.seen, e.inHand = l, 0, 0, nil
	e.scene, e.lastCheck, e.problems.Checked = nil, checkResult{}, false
	e.setScene(scene)
	e.checks.stop() // The new level's starts after its first frame, which needs every core.
}

func (e *Editor) remember(path string) {
	if path != "" {
		_ = e.folder.Remember(path) // A list that cannot be kept is no reason to interrupt.
		e.recent = e.folder.Recent()
	}
}

// askToOpen opens a file, once unsaved work is dealt with.
func (e *Editor) askToOpen(name string) {
	e.whenSaved(func() {
		if isForeign(name) {
			e.importMap(name, convert.Options{}, e.opened(name, nil))
		} else {
			e.openNamed(name, e.opened(name, nil))
		}
	})
}

// opened returns what is to be done once a file has been opened, or has not. Then, unless it is nil, is the first of it.
func (e *Editor) opened(name string, then func()) func(error) {
	return func(err error) {
		if err != nil {
			e.tell(filepath.Base(name)+" cannot be opened", err)
			return
		}
		if then != nil {
			then()
		}
		e.offerRecovery(false)
	}
}

func (e *Editor) browseLevels() {
	e.browse(browser.Options{Title: "Open a level, a game's game.toml, or a map to import", Verb: "Open", Extension: levelExtension, Also: convert.IsForeign}, e.askToOpen)
}

// drop takes a path that was dropped on the window.
func (e *Editor) drop(path string) {
	switch {
	case project.IsMediaFile(path):
		e.addMediaFile(path, false)
	case assets.IsPack(path):
		e.turnTo(false)
		e.choosePack(path)
	case e.onGamePage && file.HasExtension(path, levelExtension) && !level.IsGame(path):
		e.addLevel(path)
	default:
		e.askToOpen(path)
	}
}
