package level

import "slices"

// MaxStoreys is how many storeys a level may have above the ground.
const MaxStoreys = 15

// StoreyHeight is how far a storey is above the one before, unless it says otherwise.
const StoreyHeight = 1.25

// SlabThickness is how much solid a storey's floor has under it, and its ceiling over it.
const SlabThickness = 0.25

// A Storey is a further map over the ground's, with the same tiles.
type Storey struct {
	// Z is the height from which its tiles' heights count.
	Z float64
	// Map may be smaller than the ground's. What lies beyond it adds nothing, and nor does [OpenTile].
	Map Map

	origin
}

var storeyKeys = keys[Storey]{storeyZ(), storeyMap{}.key()}

// MapOf returns a storey's map. The ground is storey 0.
func (l *Level) MapOf(storey int) *Map {
	if storey == 0 {
		return &l.Map
	}
	return &l.Storeys[storey-1].Map
}

// TileOn returns the tile that a storey has in a cell of the map, or false if it adds nothing there. The ground is storey 0.
func (l *Level) TileOn(storey, x, y int) (TileID, bool) {
	if storey == 0 {
		return l.Map.At(x, y), true
	}
	if m := &l.Storeys[storey-1].Map; m.Contains(x, y) {
		return m.At(x, y), m.At(x, y) != OpenTile
	}
	return OpenTile, false
}

// StoreyZ returns the height from which a storey's tiles' heights count.
func (l *Level) StoreyZ(storey int) float64 {
	if storey == 0 {
		return 0
	}
	return l.Storeys[storey-1].Z
}

// SetTileOn changes the tile that a storey has in a cell of the map. The storey's own map grows as far as it must.
func (l *Level) SetTileOn(storey, x, y int, tile TileID) {
	m := l.MapOf(storey)
	if !m.Contains(x, y) {
		if tile == OpenTile {
			return
		}
		if x >= m.Width {
			*m = m.resized(l.Map.Width, m.Height)
		}
		m.Height = max(m.Height, y+1)
		m.Cells = append(m.Cells, make([]TileID, m.Width*m.Height-len(m.Cells))...)
	}
	m.Set(x, y, tile)
}

// addTheSame reports whether two storeys' maps add the same tiles, whatever their sizes.
func addTheSame(a, b *Map, sameTile func(a, b TileID) bool) bool {
	trimmed := func(row []TileID) []TileID {
		for len(row) > 0 && row[len(row)-1] == OpenTile {
			row = row[:len(row)-1]
		}
		return row
	}
	for y := range max(a.Height, b.Height) {
		if !slices.EqualFunc(trimmed(a.row(y)), trimmed(b.row(y)), sameTile) {
			return false
		}
	}
	return true
}

// hasStorey reports whether a number is that of the ground or of one of the level's storeys.
func (l *Level) hasStorey(storey int) bool { return 0 <= storey && storey <= len(l.Storeys) }

// standingTile returns the tile on which something stands that is put on a storey, and the storey that has that tile.
func (l *Level) standingTile(storey int, c Cell) (*Tile, int) {
	for storey = min(storey, len(l.Storeys)); ; storey-- {
		if id, has := l.TileOn(storey, c.X, c.Y); has {
			return &l.Tiles[id], storey
		}
	}
}

// wallAround returns the solid tile that a player who is put on a storey would be inside, or nil if there is none.
func (l *Level) wallAround(storey int, c Cell) *Tile {
	const crouchedHeight = 0.4
	tile, storey := l.standingTile(storey, c)
	feet := l.StoreyZ(storey) + tile.FloorHeight
	switch {
	case storey > 0 && tile.Wall != "":
		feet = l.StoreyZ(storey) + tile.CeilingHeight
	case tile.isSolid() && (storey == 0 || tile.Sky == ""):
		return tile
	}
	for above := storey + 1; above <= len(l.Storeys); above++ {
		id, has := l.TileOn(above, c.X, c.Y)
		if wall, z := &l.Tiles[id], l.StoreyZ(above); has && wall.Wall != "" && z-SlabThickness < feet+crouchedHeight && z+wall.CeilingHeight > feet {
			return wall
		}
	}
	return nil
}
