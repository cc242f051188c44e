package draft

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// StockDecoration is the sprite of a thing that has neither a kind nor a picture.
const StockDecoration = "barrel"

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
func CompassAngle(letter string) (angle float64, ok bool) {
	i := slices.Index([]string{"E", "S", "W", "N"}, letter)
	return float64(90 * max(i, 0)), i >= 0
}
