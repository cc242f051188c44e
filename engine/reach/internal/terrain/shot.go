package terrain

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// cellsToShootFrom appends some along rays that go out from a target as far as a wall: those where the map changes,
// since another region may begin there, and a few in between.
func (t *Terrain) cellsToShootFrom(cells []int32, target dda.Vec) []int32 {
	const rays, between = 96, 8
	grid := t.world.Grid
	for i := range rays {
		var walk dda.Walk
		walk.Start(dda.Ray{Origin: target, Dir: dda.Heading(360 * (float64(i) + 0.01) / rays)}, target.Cell())
		last := grid.At(walk.Cell)
		for crossed := 1; walk.Distance < longestShot; crossed++ {
			before := walk.Cell
			walk.Step()
			kind := grid.At(walk.Cell)
			if kind == dda.Outside || len(t.world.Columns[kind.ID()].Spaces) == 0 && t.marks[t.index(walk.Cell)]&hasNearby == 0 {
				break
			}
			if kind != last && grid.Contains(before) {
				cells = append(cells, int32(t.index(before)))
			}
			if kind != last || kind.HasDetail() || crossed%between == 0 && i%between == 0 {
				cells = append(cells, int32(t.index(walk.Cell)))
			}
			last = kind
		}
	}
	return cells
}

func (t *Terrain) canShoot(target *Target, from dda.Vec, eye float64, at aim) bool {
	way := at.At.Sub(from)
	if t.isShutBetween(target, from, eye, at) {
		return false
	}
	steepest := math.Tan(dda.Radians(play.MaxPitch))
	if target.Shape == Upright {
		steepest += play.AimHelp
		return (math.Abs(at.Z-eye) <= steepest*way.Length() || way.Length() < play.UseReach) && play.IsClear(t.world, from, eye, at.At, at.Z, t.shotPasses)
	}
	if math.Abs(at.Z-eye) > steepest*way.Length() {
		return false
	}
	hit := t.world.Trace(world.Line{Ray: dda.Ray{Origin: from, Dir: way}, Z: eye, Slope: at.Z - eye, Range: 1.01, Passes: t.shotPasses})
	if hit.Surface == world.OnSheet && hit.Sheet.ID != dda.NoSegment {
		return target.Shape == OnSegment && hit.Sheet.ID == target.Segment
	}
	return target.Shape == InCell && hit.Surface != world.Nothing && hit.Place == world.Place{Cell: target.At.Cell(), Storey: target.Storey}
}

// isShutBetween reports whether a shot meets a door or a secret wall that waits for the player's hand, and is out of its
// reach. The world shows all those open, but whoever can get to one is also tried from there.
func (t *Terrain) isShutBetween(target *Target, from dda.Vec, eye float64, at aim) bool {
	ray := dda.Ray{Origin: from, Dir: at.At.Sub(from)}
	var walk dda.Walk
	for walk.Start(ray, from.Cell()); walk.Distance <= 1 && t.world.Grid.Contains(walk.Cell); walk.Step() {
		place := world.Place{Cell: walk.Cell, Storey: t.world.StoreyAt(walk.Cell.Center(), eye+(at.Z-eye)*walk.Distance)}
		id, present := t.level.TileOn(place.Storey, place.X, place.Y)
		if !present || !t.wiring.OpensByHand(&t.state, id) || target.Shape == InCell && place.Cell == at.At.Cell() {
			continue
		}
		distance, meets := walk.Distance, true
		if t.world.IsDoor(place) {
			distance, _, meets = t.world.Doorway(place).Intersect(ray)
		}
		top := t.world.Column(place.Cell).SpaceOn(place.Storey).Top.Highest()
		if meets && distance <= 1 && distance*ray.Dir.Length() > play.UseReach && eye+(at.Z-eye)*distance <= top {
			return true
		}
	}
	return false
}
