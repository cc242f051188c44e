package editor

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/store"
)

// followFile deals with another program's change to the file, when the user is not in the middle of something.
func (e *Editor) followFile() {
	if !e.file.changedOnDisk || len(e.dialogs) > 0 || e.gui.Busy() || e.gui.HasPopup() {
		return
	}
	e.file.changedOnDisk = false
	switch version := store.VersionOf(e.file.File); {
	case version == store.Version{}:
		e.file.lost, e.uncopied = true, true
		e.warn(fmt.Errorf("%s is no longer on disk; saving makes it again", e.fileName()))
	case version == e.file.Known && !e.file.lost: // The loader saw the editor's own save.
	default:
		ours, path, edited := e.desk.Doc.Level, e.file.File, e.edited()
		e.await("Reading "+e.fileName()+"…", max(int(version.Size), len(ours.Map.Cells)) > largeMap, func() func() {
			theirs := compare(ours, path, edited)
			return func() { e.meet(theirs, version) }
		})
	}
}

// A rival is what another program has made of the open level's file.
type rival struct {
	// level is nil if the file cannot be read.
	level *level.Level
	// matches is whether the file holds just what saving would write.
	matches bool
	// damage says how it has become broken, if it has.
	damage string
}

func compare(ours *level.Level, path string, edited bool) rival {
	text, err := file.Read(path, level.MaxFileBytes)
	if err != nil {
		return rival{damage: "It cannot be read: " + file.Cause(err).Error() + "."}
	}
	ourText, err := ours.Encode()
	if err == nil && bytes.Equal(ourText, text) {
		return rival{matches: true}
	}
	theirs, problems := level.Parse(ours.Path, text)
	r, known := rival{level: theirs}, ours.Check()
	newError := slices.IndexFunc(problems, func(p file.Problem) bool {
		return p.Severity == file.Error && !slices.ContainsFunc(known, func(old file.Problem) bool { return old.Message == p.Message })
	})
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		r.level, r.damage = nil, "It is empty now."
	case !edited && bytes.HasPrefix(ourText, text) && (theirs == nil || !theirs.Equal(ours)):
		r.damage = "Its end has been cut off."
	case newError >= 0:
		r.damage = fmt.Sprintf("Line %d: %s.", problems[newError].Line, problems[newError].Message)
	}
	return r
}

// meet takes the file's version if that loses nothing, and otherwise asks.
func (e *Editor) meet(theirs rival, version store.Version) {
	doc := e.desk.Doc
	agree := func() {
		e.file.saved, e.file.differs, e.file.lost, e.file.Known = doc.State(), false, false, version
		e.dropCopy()
	}
	reload := func() {
		doc.Replace("Reload", theirs.level)
		e.desk.Deselect()
		agree()
		e.say("Reloaded %s. Undo brings back what was here.", e.fileName())
	}
	switch {
	case theirs.matches:
		agree()
	case theirs.damage != "":
		e.file.lost, e.uncopied = true, true
		answers := []answer{{"Keep mine", nil}}
		if theirs.level != nil {
			answers = slices.Insert(answers, 0, answer{"Reload", reload})
		}
		e.ask("Another program has broken "+e.fileName(), theirs.damage+"\nThe level here is whole, and saving it mends the file.", answers...)
	case !e.edited():
		reload()
	default:
		e.file.differs = true
		e.ask(e.fileName()+" has changed on disk", "Another program has saved it, and you have unsaved changes here. A reload can be undone.",
			answer{"Reload", reload}, answer{"Keep mine", nil})
	}
}
