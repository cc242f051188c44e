package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// An Act is what the player does to a target.
type Act uint8

// The acts.
const (
	Take Act = iota
	Use
	Shoot
)

// A Shape says what a target is.
type Shape uint8

// The shapes.
const (
	// Upright is a thing or a decal.
	Upright Shape = iota
	// InCell is a wall, a door or a floor.
	InCell
	OnSegment
)

// A Target is something to act on.
type Target struct {
	// ID is its user's.
	ID    int
	Act   Act
	Shape Shape
	// At is its middle, or one point of a segment.
	At     dda.Vec
	Storey int
	// An upright one is so high, and so far above its floor.
	Lift, Height float64
	Segment      dda.SegmentID

	// isMet is whether it has been found to be in reach of someone who stands still.
	isMet bool
	// source is as [discovery.source] says.
	source *Region
}

// An aim is a point to look at.
type aim struct {
	At dda.Vec
	Z  float64
}

const (
	// longestShot is how far from a target the player is tried.
	longestShot = 48 * dda.TileSize
	eyeHeight   = dda.EyeHeight
	crouchedEye = play.CrouchedHeight - 5
)

// Watch sets the targets. It must be called once, before anything is asked.
func (t *Terrain) Watch(targets []*Target) {
	filings := make([]filing[*Target], 0, usualCells*len(targets))
	var cells []int32
	for _, target := range targets {
		cells = t.cellsToActFrom(cells[:0], target)
		for _, cell := range cells {
			t.marks[cell] |= isWatched
			filings = push(filings, filing[*Target]{cell, target})
		}
	}
	t.watched = newCellLists(len(t.marks), filings)
}

// cellsToActFrom fills an empty list with the index of each cell from which a target is to be tried.
func (t *Terrain) cellsToActFrom(cells []int32, target *Target) []int32 {
	reach := target.reach() + play.PlayerRadius
	if target.Act == Shoot {
		reach = dda.TileSize
		if t.spend(watchEffort) {
			cells = t.cellsToShootFrom(cells, target.At)
		}
	}
	for c := range t.world.Grid.CellsNear(dda.Segment{From: target.At, To: target.At}, reach) {
		cells = append(cells, int32(t.index(c)))
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// targetsAt returns those that may be within reach from a cell.
func (t *Terrain) targetsAt(c dda.Cell) []*Target { return t.watched.at(t.index(c)) }

// IsWalledIn reports whether a target is an item that is within a wall for good.
func (t *Terrain) IsWalledIn(target *Target) bool {
	c := target.At.Cell()
	return target.Act == Take && t.marks[t.index(c)].isFixedWall() &&
		inset(c.Box(), world.Slack*dda.TileSize).Nearest(target.At) == target.At
}

// reach returns how near to its middle the player must come.
func (target *Target) reach() float64 {
	switch {
	case target.Act == Shoot:
		return longestShot
	case target.Act == Take:
		return play.PickupReach
	case target.Shape == InCell:
		return play.UseReach + dda.TileSize/2
	}
	return play.UseReach
}

// findAct looks for somewhere to stand in the finder's place from which its target can be acted on.
func (f *finder) findAct() {
	target := f.target
	if f.from.Box().Nearest(target.At).Sub(target.At).Length() >= target.reach() || f.knows(discovery{target: target, to: f.region}) {
		return
	}
	nearest := f.startNear(target.At)
	if f.tryAct(nearest) {
		return
	}
	if target.Act == Shoot {
		for _, corner := range [...]dda.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
			if f.tryAct(f.startNear(f.from.Center().Add(corner.Scale(dda.TileSize)))) {
				return
			}
		}
		return
	}
	if nearest.At.Sub(target.At).Length() > target.reach()+play.PlayerRadius*1.5 {
		return
	}
	f.readAround(f.from.Cell)
	for _, at := range f.freeSpots(f.from).points(f.from.Cell) {
		if !f.spaceOf(f.from).Floor.IsSteep() && at.Sub(target.At).Length() < target.reach() && f.tryAct(f.footing(f.from, at)) {
			return
		}
	}
}

func (f *finder) tryAct(at Footing) bool {
	const rise = play.JumpRise - 0.25 // A jump made in steps stops a little short.
	ceiling := f.spaceOf(f.from).Ceiling.At(f.from.Cell, at.At)
	ok := f.canAct(f.target, at.body(), at.Z+max(min(rise, ceiling-at.Z-play.CrouchedHeight), 0)+play.StandingHeight)
	if ok {
		f.target.isMet = true
		f.keep(&Move{From: at, To: at, Region: f.region, Target: f.target})
	}
	return ok
}

func (t *Terrain) footOf(target *Target) float64 {
	return t.world.FloorOn(target.At, target.Storey) + target.Lift
}

// canAct reports whether the player, whose hands get as high as high, can act on a target.
func (t *Terrain) canAct(target *Target, b world.Body, high float64) bool {
	if target.At.Sub(b.Center).Length() >= target.reach() {
		return false
	}
	t.readLine(b.Center, target.At)
	foot := t.footOf(target)
	if target.Act == Take {
		return play.CanTake(t.world, b.Center, b.Z, high, target.At, foot, target.Height)
	}
	eyes := []float64{b.Z + eyeHeight, b.Z + crouchedEye}
	if t.world.Room(b).Ceiling-b.Z < play.StandingHeight-world.Slack {
		eyes = eyes[1:]
	}
	for _, eye := range eyes {
		for _, at := range t.aimsAt(target, b.Center, eye, foot) {
			if target.Act == Use && t.canUse(target, b.Center, eye, at) || target.Act == Shoot && t.canShoot(target, b.Center, eye, at) {
				return true
			}
		}
	}
	return false
}

// aimsAt returns the points of a target that are worth trying from an eye.
func (t *Terrain) aimsAt(target *Target, from dda.Vec, eye, foot float64) []aim {
	if target.Shape == Upright {
		return []aim{{target.At, foot + target.Height/2}, {target.At, foot + target.Height*0.9}}
	}
	base := t.level.StoreyZ(target.Storey) * dda.TileSize
	points := []dda.Vec{target.At}
	if target.Shape == InCell {
		points = append(points, inset(target.At.Cell().Box(), spotSpacing).Nearest(from))
	}
	var aims []aim
	for _, p := range points {
		aims = append(aims, aim{p, eye})
		if target.Act == Shoot {
			aims = append(aims, aim{p, foot}, aim{p, base + eyeHeight})
		}
	}
	return aims
}

func (t *Terrain) canUse(target *Target, from dda.Vec, eye float64, at aim) bool {
	if target.Shape == Upright {
		return play.CanTouch(t.world, from, eye, at.At, at.Z)
	}
	var few [8]play.Touch
	ray := dda.Ray{Origin: from, Dir: dda.Heading(at.At.Sub(from).Angle())}
	return slices.ContainsFunc(play.Feel(few[:0], t.world, ray, eye, play.UseReach), func(touch play.Touch) bool {
		if touch.Surface == world.OnSheet && touch.Segment != dda.NoSegment {
			return target.Shape == OnSegment && touch.Segment == target.Segment
		}
		return target.Shape == InCell && touch.Place == world.Place{Cell: target.At.Cell(), Storey: target.Storey}
	})
}
