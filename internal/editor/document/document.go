// Package document is a level being edited: the ways to paint and rearrange it, and the history that undoes them.
//
// Cells and storeys change only through a [Document]'s methods, which log them. Everything else is changed directly in
// [Document.Level], followed by Touch; see package history.
package document

import (
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/history"
)

// A Document is a level and its history.
type Document struct {
	*history.History
	Level *level.Level

	// counts is how many cells have each tile.
	counts []int
	dirty  image.Rectangle
	corner image.Point
}

// New starts editing a level.
func New(l *level.Level) *Document {
	d := &Document{History: history.New(l, "Path", "Map", "Storeys"), Level: l}
	d.recount()
	return d
}

func (d *Document) recount() {
	d.counts = make([]int, len(d.Level.Tiles))
	for _, id := range d.Level.Map.Cells {
		d.counts[id]++
	}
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

// TakeDirty returns the cells that have changed since it was last called.
func (d *Document) TakeDirty() image.Rectangle {
	dirty := d.dirty
	d.dirty = image.Rectangle{}
	return dirty
}

// Corner returns where resizing has taken the map's north-west corner, in the cells that it had at first.
func (d *Document) Corner() image.Point { return d.corner }

// CheckLimits takes the gesture back, and says why, if it has taken the level past a limit.
func (d *Document) CheckLimits() error {
	if !d.Pending() {
		return nil
	}
	problems := d.Level.CheckCover()
	if len(problems) == 0 {
		return nil
	}
	d.Revert()
	return Refusal(problems[0].Message)
}

// A Refusal is the limit that an edit would have passed.
type Refusal string

func (r Refusal) Error() string { return "that is too much for one level: " + string(r) }

// Replace makes the level another, as one step. The document takes it over, and keeps its own path.
func (d *Document) Replace(name string, other *level.Level) {
	d.Exchange(name, other, func() {
		d.Level.Path, d.dirty = other.Path, d.Bounds()
		d.recount()
	})
}

// Relink rewrites the level's pack and next, now and all through its history, as when it has moved to another folder.
// It is not a step.
func (d *Document) Relink(pack, next func(string) string) {
	d.Rewrite("Pack", pack)
	d.Rewrite("Next", next)
}
