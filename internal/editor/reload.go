package editor

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/editor/store"
)

// followFiles deals with another program's change to the level's file or the game's, when the user is not in the middle
// of something.
func (e *Editor) followFiles() {
	if len(e.dialogs) > 0 || e.gui.Busy() || e.gui.HasPopup() {
		return
	}
	switch doc, g := e.workspace.Doc, e.game; {
	case e.file.changedOnDisk:
		ours := doc.Level
		parse := func(text []byte) (*level.Level, file.Problems) {
			return parseAs(ours.Path, ours.Game, ours.InGame, text)
		}
		follow(e, &e.file.fileState, doc.History, ours, parse, func(theirs *level.Level) {
			doc.Replace("Reload", theirs)
			e.workspace.Deselect()
			if g != nil {
				g.Opened()
			}
		})
	case g != nil && g.file.changedOnDisk:
		follow(e, &g.file, g.History, g.Game, g.Game.Parse, func(theirs *level.Game) { g.Replace("Reload", theirs) })
	}
}

// parseAs reads a level's text as that of one of a game's levels, unless its name in that is empty.
func parseAs(path string, g *level.Game, inGame string, text []byte) (*level.Level, file.Problems) {
	if inGame == "" {
		return level.Parse(path, text)
	}
	return g.ParseLevel(inGame, text)
}

// content is a pointer to a level or a game.
type content[T any] interface {
	comparable
	Encode() ([]byte, error)
	Check() file.Problems
	Equal(T) bool
}

// follow deals with a change to the file that ours came from. Replace makes ours another, as a step of the history.
func follow[T content[T]](e *Editor, state *fileState, h *history.History, ours T, parse func([]byte) (T, file.Problems), replace func(T)) {
	state.changedOnDisk = false
	switch version := store.VersionOf(state.File); {
	case version == store.Version{}:
		state.lost, e.uncopied = true, true
		e.warn(fmt.Errorf("%s is no longer on disk; saving makes it again", filepath.Base(state.File)))
	case version == state.Known && !state.lost: // The loader saw the editor's own save.
	default:
		path, edited := state.File, state.edited(h)
		e.await("Reading "+filepath.Base(path)+"…", max(int(version.Size), len(e.workspace.Doc.Level.Map.Cells)) > largeMap, func() func() {
			theirs := compare(ours, path, edited, parse, replace)
			return func() { e.reconcile(state, h, theirs, version) }
		})
	}
}

// A diskVersion is what another program has made of a file.
type diskVersion struct {
	// take puts it in the place of ours. It is nil if the file cannot be read.
	take func()
	// matches is whether the file holds just what saving would write.
	matches bool
	// damage says how it has become broken, if it has.
	damage string
}

func compare[T content[T]](ours T, path string, edited bool, parse func([]byte) (T, file.Problems), replace func(T)) (r diskVersion) {
	text, err := file.Read(path, level.MaxFileBytes)
	if err != nil {
		return diskVersion{damage: "It cannot be read: " + file.Cause(err).Error() + "."}
	}
	ourText, err := ours.Encode()
	if err == nil && bytes.Equal(ourText, text) {
		return diskVersion{matches: true}
	}
	var none T
	theirs, problems := parse(text)
	if theirs != none {
		r.take = func() { replace(theirs) }
	}
	known := ours.Check()
	newError := slices.IndexFunc(problems, func(p file.Problem) bool {
		return p.Severity == file.Error && !slices.ContainsFunc(known, func(old file.Problem) bool { return old.Message == p.Message })
	})
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		r.take, r.damage = nil, "It is empty now."
	case !edited && bytes.HasPrefix(ourText, text) && (theirs == none || !theirs.Equal(ours)):
		r.damage = "Its end has been cut off."
	case newError >= 0:
		r.damage = fmt.Sprintf("Line %d: %s.", problems[newError].Line, problems[newError].Message)
	}
	return r
}

// reconcile takes the file's version if that loses nothing, and otherwise asks.
func (e *Editor) reconcile(state *fileState, h *history.History, theirs diskVersion, version store.Version) {
	name := filepath.Base(state.File)
	agree := func() {
		state.agree(h, version)
		e.renewCopy()
	}
	reload := func() {
		theirs.take()
		agree()
		e.say("Reloaded %s. Undo brings back what was here.", name)
	}
	switch {
	case theirs.matches:
		agree()
	case theirs.damage != "" || theirs.take == nil:
		state.lost, e.uncopied = true, true
		answers := []answer{{"Keep mine", nil}}
		if theirs.take != nil {
			answers = slices.Insert(answers, 0, answer{"Reload", reload})
		}
		e.ask("Another program has broken "+name, theirs.damage+"\nWhat is here is whole, and saving it mends the file.", answers...)
	case !state.edited(h):
		reload()
	default:
		state.differs = true
		e.ask(name+" has changed on disk", "Another program has saved it, and you have unsaved changes here. A reload can be undone.",
			answer{"Reload", reload}, answer{"Keep mine", nil})
	}
}
