package editor

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/editor/store"
)

// whenSaved does something that replaces the level and its game, after asking about unsaved work.
func (e *Editor) whenSaved(then func()) {
	var names []string
	if e.levelUnsaved() {
		names = append(names, e.fileName())
	}
	if e.gameUnsaved() {
		names = append(names, "the game")
	}
	e.askToSave(names, then)
}

// whenLevelSaved is [Editor.whenSaved] for what keeps the game.
func (e *Editor) whenLevelSaved(then func()) {
	var names []string
	if e.levelUnsaved() {
		names = append(names, e.fileName())
	}
	e.askToSave(names, then)
}

func (e *Editor) askToSave(names []string, then func()) {
	if names == nil {
		then()
		return
	}
	e.ask("Save the changes to "+strings.Join(names, " and ")+"?", "They will be lost if you don't.",
		answer{"Don't save", then}, answer{"Cancel", nil}, answer{"Save", func() { e.save(then) }})
}

// fromSavedFiles does something that reads the files, once they have all the work. What is the start of a sentence.
func (e *Editor) fromSavedFiles(what string, then func()) {
	if !e.unsaved() && e.file.File != "" {
		then()
		return
	}
	e.ask("Save first?", what+" from the files as they are saved.", answer{"Cancel", nil}, answer{"Save", func() { e.save(then) }})
}

func (e *Editor) askToQuit() {
	e.whenSaved(func() {
		e.quit = true
		e.dropCopy()
	})
}

// save saves the level and its game, and if that works does something more, which may be nil.
func (e *Editor) save(then func()) {
	switch path := e.file.File; {
	case path == "":
		e.saveAs(then)
	case e.file.IsContested() && e.writesLevel(path):
		e.ask("Write over the other program's changes?", e.fileName()+" has been changed on disk since it was opened here.",
			answer{"Write over", func() { e.write(path, then) }}, answer{"Cancel", nil}, answer{"Save as…", func() { e.saveAs(then) }})
	default:
		e.write(path, then)
	}
}

func (e *Editor) saveAs(then func()) {
	name := strings.TrimSuffix(e.fileName(), filepath.Ext(e.fileName()))
	if l := e.workspace.Doc.Level; l.Path == "" {
		name = project.Slug(cmp.Or(l.Name, name))
	}
	options := browser.Options{Title: "Save the level", Verb: "Save", Name: name + levelExtension, Extension: levelExtension, Saving: true}
	e.browse(options, func(path string) {
		switch taken := e.inTheWay(path); {
		case path == e.file.File:
			e.save(then)
		case taken == nil:
			e.write(path, then)
		default:
			e.ask("Replace what is there?",
				filepath.Dir(path)+" already has "+strings.Join(taken, " and ")+". Replacing cannot be undone.",
				answer{"Replace", func() { e.write(path, then) }}, answer{"Cancel", nil}, answer{"Rename…", func() { e.saveAs(then) }})
		}
	})
}

// inTheWay names all that saving to a path would write over.
func (e *Editor) inTheWay(path string) (names []string) {
	if file.Exists(path) {
		names = append(names, filepath.Base(path))
	}
	if imported := e.file.imported; imported != nil && imported.Pictures != nil {
		if file.Exists(convert.PackFolder(path)) {
			names = append(names, "the pictures in "+filepath.Base(convert.PackFolder(path)))
		}
	}
	return names
}

// writesLevel is false when only the game has changed. Without a game, saving always writes.
func (e *Editor) writesLevel(path string) bool {
	return !e.gameUnsaved() || e.levelUnsaved() || path != e.file.File
}

// write saves the level to a file, whatever is there, and its game with it. If it fails, nothing changes.
func (e *Editor) write(path string, then func()) {
	if g := e.game; e.gameUnsaved() && g.file.IsContested() {
		e.ask("Write over the other program's changes?", filepath.Base(g.file.File)+" has been changed on disk since it was opened here.",
			answer{"Write over", func() { g.file.Known = store.VersionOf(g.file.File); e.write(path, then) }}, answer{"Cancel", nil})
		return
	}
	e.syncGame()
	pack, next := e.relinks(path)
	old, imported, writesLevel := e.workspace.Doc.Level, e.file.imported, e.writesLevel(path)
	moved, g := *old, project.Snapshot{}
	if e.gameUnsaved() {
		g = e.game.Snapshot()
	}
	if path != e.file.File {
		moved.MoveTo(path)
		moved.Pack, moved.Next = pack(old.Pack), next(old.Next)
		project.KeepDefinitions(&moved, old.Game)
	}
	e.await("Saving "+filepath.Base(path)+"…", len(moved.Map.Cells) > largeMap && writesLevel, func() func() {
		var err error
		switch {
		case imported != nil:
			err = imported.Save(&moved, path, true)
		case writesLevel:
			err = saveTogether(&moved, g)
		default:
			err = saveTogether(nil, g)
		}
		if err != nil {
			return func() { e.tell("Nothing was saved", err, answer{"Save as…", func() { e.saveAs(then) }}) }
		}
		return func() {
			if g.Game != nil {
				e.markGameSaved()
			}
			if writesLevel {
				e.markSaved(path, &moved, pack, next)
			}
			e.renewCopy()
			if then != nil {
				then()
			}
		}
	})
}

// saveTogether saves a level and a game as one. Either may be missing.
func saveTogether(l *level.Level, g project.Snapshot) (err error) {
	var batch file.Batch
	open := ""
	if l != nil {
		open = l.InGame
		if open != "" {
			_ = os.MkdirAll(filepath.Dir(l.Path), 0o777) // The game may list a folder that is yet to be made. Saving tells of a failure.
		}
		_, err = l.SaveInto(&batch, l.Path)
	}
	if err == nil && g.Game != nil {
		err = g.SaveInto(&batch, open)
	}
	if err != nil {
		return err
	}
	return batch.Commit()
}

func (e *Editor) markGameSaved() {
	g := e.game
	g.Saved()
	g.file.agree(g.History, store.VersionOf(g.file.File))
	e.loader.SavedGame(g.Snapshot().Game)
	e.say("Saved %s", g.file.File)
}

// markSaved makes a file that has just been written the document's own. Saved is the level as it is there, and pack and
// next are from [Editor.relinks].
func (e *Editor) markSaved(path string, saved *level.Level, pack, next func(string) string) {
	doc, isMoved := e.workspace.Doc, path != e.file.File
	if isMoved {
		doc.Relink(pack, next)
		doc.MoveTo(saved)
	}
	e.file = openFile{fileState: fileState{Origin: store.Origin{File: path}}, dimOffered: e.file.dimOffered}
	e.file.agree(doc.History, store.VersionOf(path))
	e.loader.Saved(path)
	e.remember(path)
	e.say("Saved %s", path)
	if !isMoved {
		return
	}
	e.join(doc.Level)
	if e.game != nil && e.game.Game.Index(doc.Level.InGame) < 0 {
		_, err := e.game.AddLevel(doc.Level)
		e.say("Saved %s, and added it to the game's levels", path)
		e.warn(err)
	}
}

// relinks returns what the level's pack and its next must become, to mean the same when it is saved to a path.
func (e *Editor) relinks(path string) (pack, next func(string) string) {
	from, imported := e.workspace.Doc.Level.Path, e.file.imported
	moved := func(l level.Level) level.Level {
		l.Path = from
		l.MoveTo(path)
		return l
	}
	pack = func(name string) string {
		switch {
		case name == "" && imported != nil && imported.Pictures != nil:
			return filepath.Base(convert.PackFolder(path))
		case from == "" && filepath.IsAbs(name):
			return assets.PackKey(&level.Level{Path: path}, name)
		}
		return moved(level.Level{Pack: name}).Pack
	}
	next = func(name string) string {
		if from == "" && filepath.IsAbs(name) {
			return relativeTo(path, name)
		}
		return moved(level.Level{Next: name}).Next
	}
	return pack, next
}
