// Package document is a level being edited: the ways to paint and rearrange it, and the history that undoes them.
//
// Cells and storeys change only through a [Document]'s methods, which log them. Everything else is changed directly in
// [Document.Level], followed by Touch; see package history.
package document

import (
	"image"
	"math/bits"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/history"
)

// A Document is a level and its history.
type Document struct {
	*history.History
	Level *level.Level
	// Storey is the one that is painted, copied and pasted. The ground is storey 0.
	Storey int

	// counts is how many cells have each tile: on the ground, and on all the storeys above it.
	counts [2][]int
	// touched has a bit for each storey whose cells have changed.
	touched uint
	dirty   image.Rectangle
	corner  image.Point
}

// New starts editing a level.
func New(l *level.Level) *Document {
	d := &Document{History: history.New(l, "Path", "Map", "Storeys", "Game", "InGame"), Level: l}
	d.recount()
	return d
}

func (d *Document) recount() {
	d.counts, d.dirty, d.Storey = [2][]int{}, d.Bounds(), min(d.Storey, len(d.Level.Storeys))
	for storey := range len(d.Level.Storeys) + 1 {
		for cells, from, end := d.Level.MapOf(storey).Cells, 0, 0; from < len(cells); from = end {
			end = runEnd(cells, from)
			d.count(storey, cells[from], end-from)
		}
	}
}

func (d *Document) count(storey int, id level.TileID, more int) {
	if storey > 0 && id == level.OpenTile {
		return
	}
	counts := &d.counts[min(storey, 1)]
	for int(id) >= len(*counts) {
		*counts = append(*counts, 0)
	}
	(*counts)[id] += more
}

// Bounds returns the rectangle of the map's cells.
func (d *Document) Bounds() image.Rectangle { return boundsOf(d.Level) }

func boundsOf(l *level.Level) image.Rectangle { return image.Rect(0, 0, l.Map.Width, l.Map.Height) }

// Count returns how many cells have a tile.
func (d *Document) Count(id level.TileID) (total int) {
	for _, counts := range d.counts {
		if int(id) < len(counts) {
			total += counts[id]
		}
	}
	return total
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
	problems := d.Level.CheckLimits()
	if len(problems) == 0 {
		return nil
	}
	d.Revert()
	return LimitError(problems[0].Message)
}

// A LimitError is the limit that an edit would have passed.
type LimitError string

func (e LimitError) Error() string { return "that is too much for one level: " + string(e) }

// UndoOrRedo undoes or redoes a step, and goes to the storey whose cells that changes. It returns the step's name.
func (d *Document) UndoOrRedo(move func(*history.History) string) string {
	d.touched = 0
	name := move(d.History)
	if d.touched != 0 && d.touched&(1<<d.Storey) == 0 {
		d.Storey = min(bits.TrailingZeros(d.touched), len(d.Level.Storeys))
	}
	return name
}

// Replace makes the level another, as one step. The document takes it over, and keeps its own path.
func (d *Document) Replace(name string, other *level.Level) {
	d.Exchange(name, other, func() {
		d.Level.Path = other.Path
		d.Level.Game = other.Game
		d.Level.InGame = other.InGame
		d.recount()
	})
}

// MoveTo takes the place on disk of a moved copy of the level, and as one step whatever else moving has changed in that.
func (d *Document) MoveTo(moved *level.Level) {
	l, copied := d.Level, moved.Clone()
	d.Touch("Move to another folder")
	l.Path, l.Game, l.InGame = moved.Path, moved.Game, moved.InGame
	l.Music = copied.Music
	l.Triggers = copied.Triggers
	l.Kinds = copied.Kinds
	l.Weapons = copied.Weapons
	d.Commit()
}

// Relink rewrites the level's pack and next, now and all through its history, as when it has moved to another folder.
// It is not a step.
func (d *Document) Relink(pack, next func(string) string) {
	d.Rewrite("Pack", pack)
	d.Rewrite("Next", next)
}
