package editor

import (
	"cmp"
	"path/filepath"

	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/editor/store"
)

// A fileState is how a level or a game stands to its file.
type fileState struct {
	// Origin has absolute paths.
	store.Origin
	// saved is the state that the file has, unless differs says that it has none of the history's.
	saved   history.State
	differs bool
	// lost is whether another program has removed or broken the file.
	lost bool
	// changedOnDisk is whether the loader has seen the file change, and that is yet to be dealt with.
	changedOnDisk bool
}

// edited reports whether a history has work that was never in the file.
func (s *fileState) edited(h *history.History) bool {
	return s.differs || h.State() != s.saved || h.Pending()
}

// agree says that a version of the file has just what a history has now.
func (s *fileState) agree(h *history.History, version store.Version) {
	s.saved = h.State()
	s.differs = false
	s.lost = false
	s.Known = version
}

// An openFile is how the level stands to its file.
type openFile struct {
	fileState
	// imported is the foreign map in Source, until the level is first saved.
	imported *convert.Import
	// dimOffered is whether the level has had a lamp, and so needs no offer to dim its ambient light.
	dimOffered bool
}

// An openGame is the game that the level belongs to.
type openGame struct {
	*project.Project
	file fileState
}

func (e *Editor) levelUnsaved() bool { return e.file.edited(e.workspace.Doc.History) || e.file.lost }

func (e *Editor) gameUnsaved() bool {
	return e.game != nil && (e.game.file.edited(e.game.History) || e.game.file.lost)
}

func (e *Editor) unsaved() bool { return e.levelUnsaved() || e.gameUnsaved() }

func (e *Editor) unsavedMark(mark string) string {
	if e.unsaved() {
		return mark
	}
	return ""
}

func (e *Editor) fileName() string {
	if path := cmp.Or(e.file.File, e.file.Source, e.workspace.Doc.Level.Path); path != "" {
		return filepath.Base(path)
	}
	return "Untitled"
}

// workName names the level, and its game if it is in one.
func (e *Editor) workName() string {
	if e.game == nil {
		return e.fileName()
	}
	return e.fileName() + " - " + e.game.Game.Name()
}

func (e *Editor) title() string { return e.unsavedMark("*") + e.workName() + " - " + Name }
