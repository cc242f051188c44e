package editor

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/editor/store"
)

const levelExtension = ".toml"

// An openFile is how the document stands to the disk.
type openFile struct {
	// Origin has absolute paths.
	store.Origin
	// imported is the foreign map in Source, until the level is first saved.
	imported *convert.Import
	// saved is the state that the file has, unless differs says that it has none of the document's.
	saved   history.State
	differs bool
	// lost is whether another program has removed or broken the file.
	lost bool
	// changedOnDisk is whether the loader has seen the file change, and that is yet to be dealt with.
	changedOnDisk bool
	// dimOffered is whether the level has had a lamp, and so needs no offer to dim its ambient light.
	dimOffered bool
}

// edited reports whether the document has work that was never in its file.
func (e *Editor) edited() bool {
	return e.file.differs || e.desk.Doc.State() != e.file.saved || e.desk.Doc.Pending()
}

func (e *Editor) unsaved() bool { return e.edited() || e.file.lost }

func (e *Editor) unsavedMark(mark string) string {
	if e.unsaved() {
		return mark
	}
	return ""
}

func (e *Editor) fileName() string {
	if path := cmp.Or(e.file.File, e.file.Source, e.desk.Doc.Level.Path); path != "" {
		return filepath.Base(path)
	}
	return "Untitled"
}

func (e *Editor) title() string { return e.unsavedMark("*") + e.fileName() + " - " + Name }

// start opens what the command line names.
func (e *Editor) start(name string) error {
	e.recent = e.folder.Recent()
	_, err := os.Lstat(name)
	isNew := errors.Is(err, fs.ErrNotExist) && assets.Locate(name).File == name && strings.EqualFold(filepath.Ext(name), levelExtension)
	if name == "" || isNew {
		l := room(defaultRoom)
		l.Path = name
		return e.begin(l, openFile{Origin: store.Origin{File: file.Absolute(name)}})
	}
	if e.open(assets.Locate(name), func(failure error) { err = failure }); err == nil {
		return nil
	}
	if layers := layersOf(name); layers != nil {
		if err = e.start(""); err == nil {
			e.askLayer(name, layers)
		}
	}
	return err
}

// open replaces the document with a level or a foreign map, and then reports how that went. If it cannot be read,
// nothing changes.
func (e *Editor) open(source assets.Source, then func(error)) {
	version := store.VersionOf(source.File)                 // First, so that a change while it is read counts as one.
	isLarge := version.Size > largeMap && e.desk.Doc != nil // At the start there is no window to keep alive.
	e.await("Opening "+filepath.Base(source.File)+"…", isLarge, func() func() {
		scene, err := e.loader.OpenSource(source, e.pack)
		if scene == nil {
			return func() { then(err) }
		}
		return func() { e.adoptFile(scene, version); then(nil) }
	})
}

func (e *Editor) adoptFile(scene *assets.Scene, version store.Version) {
	f, path := openFile{imported: desktop.ImportOf(scene)}, file.Absolute(scene.Source.File)
	if scene.Import != nil {
		f.Source, f.Layer = path, scene.Source.Layer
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
	if !f.differs {
		e.dropCopy()
	}
	e.desk.Open(document.New(l.Clone()))
	e.file, e.file.dimOffered = f, len(l.Lights) > 0
	e.stage.Set(scene.Textures)
	e.stage.Stand(l.StartPose())
	e.plan.Fit()

	e.snapshot, e.snapped, e.seen, e.inHand = l, 0, 0, nil
	e.scene, e.verdict, e.problems.Checked = nil, verdict{}, false
	e.setScene(scene)
	e.startCheck()
}

func (e *Editor) remember(path string) {
	if path != "" {
		_ = e.folder.Remember(path) // A list that cannot be kept is no reason to interrupt.
		e.recent = e.folder.Recent()
	}
}

// askToOpen opens a file, once unsaved work is dealt with.
func (e *Editor) askToOpen(name string) {
	e.whenSaved(func() { e.openOrAsk(name, "") })
}

// openOrAsk opens a file. If that fails, it asks for what is lacking, or else says why.
func (e *Editor) openOrAsk(name, layer string) {
	source := assets.Locate(name)
	source.Layer = layer
	e.open(source, func(err error) {
		if err == nil {
			e.offerRecovery(false)
		} else if layers := layersOf(name); layers != nil && layer == "" {
			e.askLayer(name, layers)
		} else {
			e.tell(filepath.Base(name)+" cannot be opened", err)
		}
	})
}

func (e *Editor) browseLevels() {
	e.browse(browser.Options{Title: "Open a level, or a map to import", Verb: "Open", Extension: levelExtension, Also: convert.IsForeign}, e.askToOpen)
}

// drop takes a path that was dropped on the window.
func (e *Editor) drop(path string) {
	switch {
	case assets.IsPack(path):
		e.choosePack(path)
	case imagefile.IsPicture(path):
		e.warn(errors.New("to use a picture, drop the folder that it is in"))
	default:
		e.askToOpen(path)
	}
}
