package document

import (
	"image"

	"github.com/gridcast/gridcast/engine/level"
)

// room returns the open cells of the present storey that are joined to one without a door between, or nil if there are
// more than a room has.
func (d *Document) room(start image.Point) []image.Point {
	const mostCells = 24 * 24
	var cells []image.Point
	seen := map[image.Point]bool{}
	visit := func(cell image.Point) {
		if cell.In(d.Bounds()) && !seen[cell] {
			if tile := d.TileAt(cell); tile.IsOpen() && tile.Door == "" && tile != Void() {
				seen[cell] = true
				cells = append(cells, cell)
			}
		}
	}
	visit(start)
	for i := 0; i < len(cells); i++ {
		if len(cells) > mostCells {
			return nil
		}
		for _, side := range []image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			visit(cells[i].Add(side))
		}
	}
	return cells
}

// MakeHeadroom raises the ceiling of the room around a floor, so that whoever stands at some height is in that room and
// not in a shaft above it. It leaves the sky alone, and a ceiling's picture under a storey.
func (d *Document) MakeHeadroom(f Floor, z float64) (err error) {
	ceiling := min(z-d.Level.StoreyZ(f.Storey)+1, level.MaxHeight)
	raise := func(tile level.Tile) level.Tile {
		if tile.Sky == "" && tile.CeilingSlope == (level.Point{}) {
			tile.CeilingHeight = max(tile.CeilingHeight, ceiling)
		}
		return tile
	}
	d.On(f.Storey, func() {
		var bare []image.Rectangle
		for _, cell := range d.room(f.Cell) {
			if top, _ := d.FloorAt(len(d.Level.Storeys), cell); top.Storey == f.Storey || d.TileAt(cell).Ceiling == "" {
				bare = append(bare, Square(cell, 1))
			}
		}
		err = d.Paint("Raise ceiling", Box(bare...), raise)
	})
	return err
}
