package draft

import (
	"strings"

	"github.com/gridcast/gridcast/engine/level"
)

// WallTile returns a wall with that texture.
func WallTile(picture string) level.Tile {
	tile := level.PlainTile()
	tile.Wall = picture
	return tile
}

// StockDoor returns the texture of a door that needs a key, or none.
func StockDoor(key level.Key) string {
	if key == level.GoldKey || key == level.SilverKey {
		return "door-" + string(key)
	}
	return "door"
}

// CompassAngle returns the heading that N, S, E or W stands for.
func CompassAngle(letter rune) (angle float64, ok bool) {
	i := strings.IndexRune("ESWN", letter)
	return float64(90 * max(i, 0)), i >= 0
}

// ExitTile returns an open tile made into an exit that can be seen.
func ExitTile(tile level.Tile) level.Tile {
	tile.Exit, tile.Floor = true, "pad"
	return tile
}
