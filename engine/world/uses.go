package world

import (
	"image"
	"iter"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// tileUses is where a tile is.
type tileUses struct {
	columns []int
	// patches are a few rectangles that hold all its cells, if it has a tag. Otherwise one holds the map.
	patches []image.Rectangle
	lamps   []LampID
	decals  []int
}

// usesOf looks a tile up in an index, which it makes when first asked and keeps up with new columns.
func (w *World) usesOf(id level.TileID) *tileUses {
	if w.uses == nil {
		w.uses, w.indexed = make([]tileUses, len(w.Tiles)), 0
		w.indexCells()
	}
	for ; w.indexed < len(w.Columns); w.indexed++ {
		for storey := range 1 + len(w.storeys) {
			if tile, present := w.Columns[w.indexed].TileOn(storey); present {
				w.uses[tile].columns = append(w.uses[tile].columns, w.indexed)
			}
		}
	}
	if uses := &w.uses[id]; uses.patches == nil {
		uses.patches = []image.Rectangle{w.Bounds()}
	}
	return &w.uses[id]
}

func (w *World) indexCells() {
	for at, id := range w.PlacesOf(func(t *level.Tile) bool { return t.Tag != "" }) {
		w.uses[id].cover(cellRect(at.Cell))
	}
	for i, lamp := range w.Level.Lights {
		for uses := range w.usesIn(dda.Tiles(lamp.X, lamp.Y).Cell()) {
			uses.lamps = append(uses.lamps, LampID(i))
		}
	}
	for i := range w.decals {
		d := &w.decals[i]
		if !d.OnFloor {
			w.uses[d.tile].decals = append(w.uses[d.tile].decals, i)
			continue
		}
		for uses := range w.usesIn(d.Cell()) {
			uses.decals = append(uses.decals, i)
		}
	}
}

// usesIn yields those of a cell's tile on every storey, since any of them may come to be the floor or the ceiling of what
// stands there.
func (w *World) usesIn(c dda.Cell) iter.Seq[*tileUses] {
	return func(yield func(*tileUses) bool) {
		for storey := range 1 + len(w.storeys) {
			if id, present := w.Column(c).TileOn(storey); present && !yield(&w.uses[id]) {
				return
			}
		}
	}
}

// cover grows the patches to hold a cell.
func (u *tileUses) cover(cell image.Rectangle) {
	const mostPatches, near = 8, 4
	at := slices.IndexFunc(u.patches, cell.Inset(-near).Overlaps)
	if at < 0 && len(u.patches) < mostPatches {
		u.patches = append(u.patches, cell)
		return
	}
	if at < 0 {
		at = len(u.patches) - 1
	}
	u.patches[at] = u.patches[at].Union(cell)
}
