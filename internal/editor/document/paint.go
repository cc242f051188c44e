package document

import (
	"image"
	"reflect"

	"github.com/gridcast/gridcast/engine/level"
)

// A Paint says what a cell's tile becomes. Painting a cell twice must be the same as painting it once.
type Paint func(level.Tile) level.Tile

// Whole returns the paint that makes every cell the same tile.
func Whole(tile level.Tile) Paint { return func(level.Tile) level.Tile { return tile } }

// Difference returns the paint that changes only the properties in which two tiles differ, to those of the second.
func Difference(from, to level.Tile) Paint {
	return func(tile level.Tile) level.Tile {
		old, now, target := reflect.ValueOf(from), reflect.ValueOf(to), reflect.ValueOf(&tile).Elem()
		for i := range target.NumField() {
			if !old.Field(i).Equal(now.Field(i)) {
				target.Field(i).Set(now.Field(i))
			}
		}
		return tile
	}
}

// Bare returns an open tile without its door or its exit.
func Bare(tile level.Tile) level.Tile {
	tile.Door, tile.Key, tile.Axis, tile.Exit = "", level.NoKey, level.AxisAuto, false
	return tile
}

// isGround reports whether a tile is floor with nothing on it.
func isGround(tile *level.Tile) bool { return tile.IsOpen() && !tile.Exit && !tile.Unknown }

// Ground returns the level's commonest kind of bare floor.
func (d *Document) Ground() level.Tile {
	ground, most := level.PlainTile(), 0
	for id := range d.Level.Tiles {
		if count := d.Count(level.TileID(id)); count > most && isGround(&d.Level.Tiles[id]) {
			ground, most = d.Level.Tiles[id], count
		}
	}
	return ground
}

// GroundNear returns the bare floor in a cell or beside it, or else the level's commonest.
func (d *Document) GroundNear(cell image.Point) level.Tile {
	for _, offset := range []image.Point{{}, {X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if at := cell.Add(offset); at.In(d.Bounds()) && isGround(d.Level.TileAt(at.X, at.Y)) {
			return *d.Level.TileAt(at.X, at.Y)
		}
	}
	return d.Ground()
}

// Paint paints a shape. It fails only when the level can have no more kinds of tile.
func (d *Document) Paint(name string, shape Shape, paint Paint) error {
	d.Touch(name)
	results := map[level.TileID]level.TileID{}
	for box := range shape {
		box = box.Intersect(d.Bounds())
		for y := box.Min.Y; y < box.Max.Y; y++ {
			row := d.row(y)[:box.Max.X]
			for x, end := box.Min.X, 0; x < len(row); x = end {
				end = runEnd(row, x)
				id, known := results[row[x]]
				if !known {
					var err error
					if id, err = d.painted(row[x], paint); err != nil {
						return err
					}
					results[row[x]] = id
				}
				d.setRun(x, y, end-x, id)
			}
		}
	}
	return nil
}

// runEnd returns where the tile at x stops repeating.
func runEnd(row []level.TileID, x int) int {
	end := x + 1
	for end < len(row) && row[end] == row[x] {
		end++
	}
	return end
}

// painted returns what a tile becomes.
func (d *Document) painted(id level.TileID, paint Paint) (level.TileID, error) {
	old := d.Level.Tiles[id]
	tile := paint(old)
	if tile == old {
		return id, nil
	}
	if tile.Char == old.Char {
		tile.Char = 0
	}
	return d.tileFor(tile)
}

// tileFor is like [level.Level.TileFor], but among tiles that are alike it keeps to the one that was asked for.
func (d *Document) tileFor(tile level.Tile) (level.TileID, error) {
	for id := range d.Level.Tiles {
		if d.Level.Tiles[id] == tile && !tile.Unknown {
			return level.TileID(id), nil
		}
	}
	return d.Level.TileFor(tile)
}

// Fill paints a cell and all that are joined to it by sides and have the same tile.
func (d *Document) Fill(name string, start image.Point, paint Paint) error {
	if !start.In(d.Bounds()) {
		return nil
	}
	d.Touch(name)
	old := d.Level.Map.At(start.X, start.Y)
	id, err := d.painted(old, paint)
	if err != nil || id == old {
		return err
	}
	for seeds := []image.Point{start}; len(seeds) > 0; {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		row := d.row(seed.Y)
		if row[seed.X] != old {
			continue
		}
		left, right := seed.X, runEnd(row, seed.X)
		for left > 0 && row[left-1] == old {
			left--
		}
		d.setRun(left, seed.Y, right-left, id)
		for _, y := range [2]int{seed.Y - 1, seed.Y + 1} {
			if y < 0 || y >= d.Level.Map.Height {
				continue
			}
			for beside, x := d.row(y)[:right], left; x < right; x = runEnd(beside, x) {
				if beside[x] == old {
					seeds = append(seeds, image.Pt(x, y))
				}
			}
		}
	}
	return nil
}
