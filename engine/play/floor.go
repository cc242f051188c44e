package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// spaceOver returns the space that someone is in whose feet are at a height over a point, or whose floor has only just
// moved from there. In a wall, it is the one that the ground's tile would have if it were open.
func spaceOver(w *world.World, p dda.Vec, z float64) *world.Space {
	const halfSlab = level.SlabThickness * dda.TileSize / 2
	col := w.Column(p.Cell())
	if space := col.SpaceFor(p.Cell(), p, z-halfSlab); space != nil {
		return space
	}
	return col.SpaceOn(0)
}

// floorOver returns the height of that space's floor.
func floorOver(w *world.World, p dda.Vec, z float64) float64 {
	return spaceOver(w, p, z).Floor.At(p.Cell(), p)
}

// tileOf returns the tile whose floor or wall a flat is the top of, or nil if it is only the outside of a ceiling.
func tileOf(w *world.World, floor *world.Flat) *level.Tile {
	if tile := &w.Tiles[floor.Tile].Spec; floor.Layer%world.LayersPerStorey == 0 || tile.Wall != "" {
		return tile
	}
	return nil
}

// applyFloor does what the floor under the player's middle does: it may hurt, set off triggers or end the level.
func (g *Game) applyFloor() {
	p := &g.Player
	floor := &spaceOver(g.World, p.Center, p.Z).Floor
	tile, tag := tileOf(g.World, floor), ""
	// A jump does not miss a plate, and a leap over a deep pit does not enter it.
	if tile != nil && p.Z <= floor.At(p.Center.Cell(), p.Center)+JumpHeight+world.Slack {
		tag = tile.Tag
	}
	p.Storey = floor.Storey
	if tag != p.On {
		g.raise(level.OnLeave, p.On)
		g.raise(level.OnEnter, tag)
	}
	p.On, p.Arrived = tag, false

	if g.isHazardous() {
		g.burnPlayer()
	}
	if tile != nil && tile.Exit {
		g.Exit("")
	}
}

// standsIn reports whether a sheet stands on the floor of one space of a cell. A bridge's railing is listed in the cells
// beside the bridge too, and does not.
func standsIn(w *world.World, sheet *world.Sheet, c dda.Cell, space *world.Space) bool {
	return w.Column(c).SpaceOn(sheet.Storey) == space && sheet.Bottom == space.Floor.Plane
}
