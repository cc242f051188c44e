package editor

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/store"
)

// whenSaved does something that replaces the document, after asking about unsaved work.
func (e *Editor) whenSaved(then func()) {
	if !e.unsaved() {
		then()
		return
	}
	e.ask("Save the changes to "+e.fileName()+"?", "They will be lost if you don't.",
		answer{"Don't save", then}, answer{"Cancel", nil}, answer{"Save", func() { e.save(then) }})
}

func (e *Editor) askToQuit() {
	e.whenSaved(func() {
		e.quit = true
		e.dropCopy()
	})
}

// save saves the level, and if that works does something more, which may be nil.
func (e *Editor) save(then func()) {
	switch path := e.file.File; {
	case path == "":
		e.saveAs(then)
	case e.file.IsContested():
		e.ask("Write over the other program's changes?", e.fileName()+" has been changed on disk since it was opened here.",
			answer{"Write over", func() { e.write(path, then) }}, answer{"Cancel", nil}, answer{"Save as…", func() { e.saveAs(then) }})
	default:
		e.write(path, then)
	}
}

func (e *Editor) saveAs(then func()) {
	name := strings.TrimSuffix(e.fileName(), filepath.Ext(e.fileName()))
	if l := e.desk.Doc.Level; l.Path == "" {
		name = strings.ToLower(strings.Join(strings.FieldsFunc(cmp.Or(l.Name, name), func(r rune) bool { return strings.ContainsRune(` /\:*?"<>|`, r) }), "-"))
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
	if _, err := os.Lstat(path); err == nil {
		names = append(names, filepath.Base(path))
	}
	if imported := e.file.imported; imported != nil && imported.Pictures != nil {
		if _, err := os.Lstat(convert.PackFolder(path)); err == nil {
			names = append(names, "the pictures in "+filepath.Base(convert.PackFolder(path)))
		}
	}
	return names
}

// write saves the level to a file, whatever is there. If it fails, nothing changes.
func (e *Editor) write(path string, then func()) {
	doc, imported := e.desk.Doc, e.file.imported
	pack, next := e.relinks(path)
	moved := *doc.Level
	moved.Path, moved.Pack, moved.Next = path, pack(moved.Pack), next(moved.Next)

	e.await("Saving "+filepath.Base(path)+"…", len(moved.Map.Cells) > largeMap, func() func() {
		var err error
		if imported != nil {
			err = imported.Save(&moved, path, true)
		} else {
			err = moved.Save(path)
		}
		if err != nil {
			return func() { e.tell("The level was not saved", err, answer{"Save as…", func() { e.saveAs(then) }}) }
		}
		version := store.VersionOf(path)
		return func() {
			if e.markSaved(store.Origin{File: path, Known: version}, pack, next); then != nil {
				then()
			}
		}
	})
}

// markSaved makes a file that has just been written the document's own. Pack and next are from [Editor.relinks].
func (e *Editor) markSaved(origin store.Origin, pack, next func(string) string) {
	doc, path := e.desk.Doc, origin.File
	if path != e.file.File {
		doc.Relink(pack, next)
		doc.Level.Path = path
	}
	e.file = openFile{Origin: origin, saved: doc.State(), dimOffered: e.file.dimOffered}
	e.loader.Saved(path)
	e.dropCopy()
	e.remember(path)
	e.say("Saved %s", path)
}

// relinks returns what the level's pack and its next must become, to mean the same when it is saved to a path.
func (e *Editor) relinks(path string) (pack, next func(string) string) {
	from, imported := e.desk.Doc.Level.Path, e.file.imported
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
