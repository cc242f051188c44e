package level

// MaxStoreys is how many storeys a level may have above the ground.
const MaxStoreys = 15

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
