// Package project is a game being edited: its file and the history of that, and the levels, pictures and sounds that are
// copied into its folder.
package project

import (
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/history"
)

// A Project is a game and its history. The game is changed directly, followed by Touch; see package history.
type Project struct {
	*history.History
	Game *level.Game

	undoable undoable
	// onDisk are the renames that the levels' files have had, and inOpenLevel those that the level in the workspace has.
	onDisk, inOpenLevel []Rename
	// copied is a copy of the game as of a revision.
	copied   *level.Game
	revision uint64
}

// undoable is what the history covers.
type undoable struct {
	Game    level.Game
	Renames []Rename
}

// New starts editing a copy of a game. The renames are those that its levels' files have yet to follow.
func New(g *level.Game, renames ...Rename) *Project {
	p := &Project{undoable: undoable{*g.Clone(), renames}, inOpenLevel: slices.Clone(renames), copied: g}
	p.History, p.Game = history.New(&p.undoable), &p.undoable.Game
	return p
}

// File returns the absolute path of the game's file.
func (p *Project) File() string { return p.Game.Files.OnDisk(filepath.Base(p.Game.Path)) }

// Replace makes the game another, as one step.
func (p *Project) Replace(name string, other *level.Game) {
	p.Exchange(name, &undoable{*other, slices.Clone(p.onDisk)}, func() {})
}

// Snapshot returns the game as it is now, for any goroutine to read.
func (p *Project) Snapshot() Snapshot {
	if p.revision != p.Revision() {
		p.copied, p.revision = p.Game.Clone(), p.Revision()
	}
	return Snapshot{p.copied, between(p.onDisk, p.undoable.Renames)}
}

// Saved says that a snapshot of the game as it is now has been saved.
func (p *Project) Saved() { p.onDisk = slices.Clone(p.undoable.Renames) }

// Opened says that the level in the workspace has just been read from its file.
func (p *Project) Opened() { p.inOpenLevel = p.onDisk }

// SyncLevel brings the level in the workspace up to date with the game. Following a rename is a step of the level's own history.
func (p *Project) SyncLevel(doc *document.Document) {
	if g := p.Snapshot().Game; doc.Level.Game != g {
		doc.Level.Game = g
		doc.Refresh()
	}
	if p.Pending() {
		return
	}
	if follow(doc.Level, between(p.inOpenLevel, p.undoable.Renames)) {
		doc.Touch("Follow the game's renaming")
		doc.Commit()
	}
	p.inOpenLevel = slices.Clone(p.undoable.Renames)
}
