// Package document is a level being edited: the ways to paint and rearrange it, and the history that undoes them.
//
// Cells change only through a [Document]'s methods, which log them. Everything else is changed directly in
// [Document.Level], followed by [Document.Touch]. [Document.Commit] then finds what differs and makes one step of it,
// so a new property or a new tool needs no undo code of its own.
package document

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// A Document is a level and its history.
type Document struct {
	Level *level.Level

	// committed is the level, apart from its map, as of the last step.
	committed level.Level
	// pending is the gesture under way.
	pending      step
	done, undone []step
	steps        State

	// counts is how many cells have each tile.
	counts   []int
	revision uint64
	dirty    image.Rectangle
	corner   image.Point
}

// A State stands for the level's content after some step. Undo and redo return to the same State.
type State uint64

// New starts editing a level.
func New(l *level.Level) *Document {
	d := &Document{Level: l, counts: make([]int, len(l.Tiles))}
	bare := *l
	bare.Map = level.Map{}
	d.committed = *bare.Clone()
	// A thing's Solid is compared as a pointer, so the copy must have the same ones.
	d.committed.Things = slices.Clone(l.Things)
	for _, id := range l.Map.Cells {
		d.counts[id]++
	}
	return d
}

// Bounds returns the rectangle of the map's cells.
func (d *Document) Bounds() image.Rectangle { return boundsOf(d.Level) }

func boundsOf(l *level.Level) image.Rectangle { return image.Rect(0, 0, l.Map.Width, l.Map.Height) }

// Count returns how many cells have a tile.
func (d *Document) Count(id level.TileID) int {
	if int(id) >= len(d.counts) {
		return 0
	}
	return d.counts[id]
}

// Touch says that the level is being changed, and gives the gesture a name unless it has one.
func (d *Document) Touch(name string) {
	if d.pending.name == "" {
		d.pending.name = name
	}
	d.revision++
}

// Revision returns a number that grows whenever the level may have changed.
func (d *Document) Revision() uint64 { return d.revision }

// TakeDirty returns the cells that have changed since it was last called.
func (d *Document) TakeDirty() image.Rectangle {
	dirty := d.dirty
	d.dirty = image.Rectangle{}
	return dirty
}

// Corner returns where resizing has taken the map's north-west corner, in the cells that it had at first.
func (d *Document) Corner() image.Point { return d.corner }

// Pending reports whether a gesture has been begun and not committed.
func (d *Document) Pending() bool { return d.pending.name != "" }

// State returns the state as of the last step.
func (d *Document) State() State {
	if len(d.done) == 0 {
		return 0
	}
	return d.done[len(d.done)-1].state
}

// Commit ends the gesture and, unless it changed nothing, makes it a step.
func (d *Document) Commit() {
	if s := d.close(); len(s.changes) > 0 {
		d.steps++
		s.state = d.steps
		d.done, d.undone = append(d.done, s), nil
	}
}

// Revert takes back the gesture. A tool that previews a shape reverts and paints it anew on each move.
func (d *Document) Revert() {
	if d.Pending() {
		d.rewind(d.close())
	}
}

// Undo takes back the last step, and returns its name, or "" if there is none.
func (d *Document) Undo() string {
	d.Commit()
	return shift(&d.done, &d.undone, d.rewind)
}

// Redo does again the last step that was undone, and returns its name, or "" if there is none.
func (d *Document) Redo() string {
	d.Commit()
	return shift(&d.undone, &d.done, d.replay)
}

// NextUndo returns the name of what [Document.Undo] would take back, or "".
func (d *Document) NextUndo() string { return lastName(d.done) }

// NextRedo returns the name of what [Document.Redo] would do, or "".
func (d *Document) NextRedo() string { return lastName(d.undone) }

func lastName(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].name
}

func shift(from, to *[]step, apply func(step)) string {
	if len(*from) == 0 {
		return ""
	}
	s := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, s)
	apply(s)
	return s.name
}

func (d *Document) rewind(s step) {
	for _, c := range slices.Backward(s.changes) {
		c.apply(d, before)
	}
	d.revision++
}

func (d *Document) replay(s step) {
	for _, c := range s.changes {
		c.apply(d, after)
	}
	d.revision++
}

// Relink rewrites the level's pack and next, now and all through its history, as when it has moved to another folder.
// It is not a step.
func (d *Document) Relink(pack, next func(string) string) {
	d.Commit()
	relink := func(h header) header {
		h.pack, h.next = pack(h.pack), next(h.next)
		return h
	}
	for _, s := range slices.Concat(d.done, d.undone) {
		for _, c := range s.changes {
			if h, ok := c.(*headerChange); ok {
				h[before], h[after] = relink(h[before]), relink(h[after])
			}
		}
	}
	d.setHeader(relink(headerOf(&d.committed)))
	d.revision++
}
