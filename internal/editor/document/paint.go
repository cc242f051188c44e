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

// Where returns a paint that leaves alone the tiles that fail a test.
func (p Paint) Where(test func(level.Tile) bool) Paint {
	return func(tile level.Tile) level.Tile {
		if test(tile) {
			return p(tile)
		}
		return tile
	}
}

// Bare returns an open tile without its door, its exit, its hazard or its tag.
func Bare(tile level.Tile) level.Tile {
	tile.Door = ""
	tile.Key = level.NoKey
	tile.Axis = level.AxisAuto
	tile.Locked = false
	tile.Exit = false
	tile.Damage = 0
	tile.Tag = ""
	return tile
}

// isGround reports whether a tile is floor with nothing on it.
func isGround(tile *level.Tile) bool {
	return tile.IsOpen() && *tile == Bare(*tile) && !tile.Unknown && *tile != Void()
}

// Ground returns what is left when all is taken away: the commonest kind of bare floor or, upstairs, nothing.
func (d *Document) Ground() level.Tile {
	if d.Storey > 0 {
		return Void()
	}
	return d.commonest(isGround, level.PlainTile())
}

// CommonWall returns the level's commonest kind of wall.
func (d *Document) CommonWall() level.Tile {
	return d.commonest(func(tile *level.Tile) bool { return tile.Wall != "" && !tile.Push }, level.StockTiles()[level.WallTile])
}

func (d *Document) commonest(test func(*level.Tile) bool, otherwise level.Tile) level.Tile {
	best, most := otherwise, 0
	for id, count := range d.counts[0] {
		if count > most && test(&d.Level.Tiles[id]) {
			best, most = d.Level.Tiles[id], count
		}
	}
	return best
}

// GroundNear returns the bare floor in a cell or beside it, or else [Document.Ground].
func (d *Document) GroundNear(cell image.Point) level.Tile {
	for _, offset := range []image.Point{{}, {X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if at := cell.Add(offset); at.In(d.Bounds()) && isGround(new(d.TileAt(at))) {
			return d.TileAt(at)
		}
	}
	return d.Ground()
}

// Paint paints a shape. It fails only when the level can have no more kinds of tile.
func (d *Document) Paint(name string, shape Shape, paint Paint) error {
	d.Touch(name)
	results := &results{d: d, paint: paint}
	for box := range shape {
		box = box.Intersect(d.Bounds())
		for y := box.Min.Y; y < box.Max.Y; y++ {
			row := d.row(y)[:box.Max.X]
			for x, end := box.Min.X, 0; x < len(row); x = end {
				end = runEnd(row, x)
				d.setRun(x, y, end-x, results.of(row[x]))
			}
		}
	}
	return results.err
}

// runEnd returns where the tile at x stops repeating.
func runEnd(row []level.TileID, x int) int {
	end := x + 1
	for end < len(row) && row[end] == row[x] {
		end++
	}
	return end
}

// results remembers what a paint makes of each tile.
type results struct {
	d     *Document
	paint Paint
	known []int // one more than the result, or 0
	err   error
}

// of returns what a tile becomes. If the level has no room for that, it stays as it is.
func (r *results) of(id level.TileID) level.TileID {
	for len(r.known) <= int(id) {
		r.known = append(r.known, 0)
	}
	if r.known[id] == 0 {
		r.known[id] = int(r.work(id)) + 1
	}
	return level.TileID(r.known[id] - 1)
}

func (r *results) work(id level.TileID) level.TileID {
	old := r.d.tile(id)
	tile := r.paint(old)
	if tile == old {
		return id
	}
	if tile.Char == old.Char {
		tile.Char = 0
	}
	result, err := r.d.tileFor(tile)
	if err != nil {
		r.err = err
		return id
	}
	return result
}

// tileFor is like [level.Level.TileForStorey], but among tiles that are alike it keeps to the one that was asked for.
func (d *Document) tileFor(tile level.Tile) (level.TileID, error) {
	switch {
	case tile == Void() && d.Storey > 0:
		return level.OpenTile, nil
	case tile == Void():
		tile = d.Ground()
	}
	for id := min(d.Storey, 1); id < len(d.Level.Tiles); id++ {
		if d.Level.Tiles[id] == tile && !tile.Unknown {
			return level.TileID(id), nil
		}
	}
	return d.Level.TileForStorey(d.Storey, tile)
}

// Fill paints a cell, and spreads by their sides to all that the paint changes. It paints a door but does not go through.
// So that it stops somewhere, the paint should leave alone whatever is unlike the first cell.
func (d *Document) Fill(name string, start image.Point, paint Paint) error {
	d.Touch(name)
	results, bounds := &results{d: d, paint: paint}, d.Bounds()
	for seeds := []image.Point{start}; len(seeds) > 0; {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		if !seed.In(bounds) {
			continue
		}
		row := d.row(seed.Y)
		old := row[seed.X]
		if results.of(old) == old {
			continue
		}
		left, right := seed.X, runEnd(row, seed.X)
		for left > 0 && row[left-1] == old {
			left--
		}
		d.setRun(left, seed.Y, right-left, results.of(old))
		if d.Level.Tiles[old].Door != "" && seed != start {
			continue
		}
		seeds = append(seeds, image.Pt(left-1, seed.Y), image.Pt(right, seed.Y))
		for y := max(seed.Y-1, 0); y <= min(seed.Y+1, bounds.Max.Y-1); y++ {
			for beside, x := d.row(y)[:right], left; x < right && y != seed.Y; x = runEnd(beside, x) {
				if results.of(beside[x]) != beside[x] {
					seeds = append(seeds, image.Pt(x, y))
				}
			}
		}
	}
	return results.err
}
