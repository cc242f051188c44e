package terrain

import (
	"math"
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
}

// An Aim is a point to look at.
type Aim struct {
	At dda.Vec
	Z  float64
}

const (
	// longestShot is how far from a target the player is tried.
	longestShot = 48 * dda.TileSize
	eyeHeight   = dda.EyeHeight
	crouchedEye = play.CrouchedHeight - 5
)

// Watch adds a target. All must be added before anything is asked.
func (t *Terrain) Watch(target *Target) {
	reach := target.reach() + play.PlayerRadius
	if target.Act == Shoot {
		reach = dda.TileSize
		t.watchFromAfar(target)
	}
	for c := range t.world.Grid.CellsNear(dda.Segment{From: target.At, To: target.At}, reach) {
		t.watchFrom(c, target)
	}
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

func (t *Terrain) watchFrom(c dda.Cell, target *Target) {
	if others := t.watched[c]; len(others) == 0 || others[len(others)-1] != target {
		t.marks[t.index(c)] |= isWatched
		t.watched[c] = append(others, target)
	}
}

// watchFromAfar picks cells to shoot from, along rays that go out from a target as far as a wall: those where the map
// changes, since another region may begin there, and a few in between.
func (t *Terrain) watchFromAfar(target *Target) {
	const rays, between = 96, 8
	grid := t.world.Grid
	for i := range rays {
		var walk dda.Walk
		walk.Start(dda.Ray{Origin: target.At, Dir: dda.Heading(360 * (float64(i) + 0.01) / rays)}, target.At.Cell())
		last := grid.At(walk.Cell)
		for crossed := 1; walk.Distance < longestShot; crossed++ {
			before := walk.Cell
			walk.Step()
			kind := grid.At(walk.Cell)
			if kind == dda.Outside || len(t.world.Columns[kind.ID()].Spaces) == 0 && t.marks[t.index(walk.Cell)]&hasNearby == 0 {
				break
			}
			if kind != last && grid.Contains(before) {
				t.watchFrom(before, target)
			}
			if kind != last || kind.HasDetail() || crossed%between == 0 && i%between == 0 {
				t.watchFrom(walk.Cell, target)
			}
			last = kind
		}
	}
}

// findDeed looks for a way to act on a target from the finder's place.
func (f *finder) findDeed(target *Target) {
	d := discovery{target: target, to: f.region}
	if f.knows(d) {
		return
	}
	nearest := f.footingNear(f.from, target.At)
	found := f.tryDeed(target, nearest)
	distance := nearest.At.Sub(target.At).Length()
	switch {
	case found:
	case target.Act == Shoot:
		for _, corner := range [...]dda.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
			found = found || f.tryDeed(target, f.footingNear(f.from, f.from.Center().Add(corner.Scale(dda.TileSize))))
		}
	case distance < target.reach()+play.PlayerRadius*1.5:
		f.readAround(f.from.Cell)
		for _, at := range f.freeSpots(f.from).points(f.from.Cell) {
			if found = at.Sub(target.At).Length() < target.reach() && f.tryDeed(target, f.footing(f.from, at)); found {
				break
			}
		}
	}
	if found {
		f.discover(d)
	} else if target.Act != Shoot && distance < target.reach()+spotSpacing && !f.from.isWhole() {
		f.findStunt(target, run) // Pressing up against what is in the way gets nearer than any spot is.
	}
}

func (f *finder) tryDeed(target *Target, at Footing) bool {
	ceiling := f.spaceOf(f.from).Ceiling.At(f.from.Cell, at.At)
	_, ok := f.canAct(target, at.body(), at.Z+max(min(play.JumpRise, ceiling-at.Z-play.CrouchedHeight), 0)+play.StandingHeight)
	if ok {
		f.moves = append(f.moves, &Move{From: at, To: at, Region: f.region, Target: target})
	}
	return ok
}

// findStunt looks for ways to act on a target from a ledge or in mid-air, and to land again.
func (f *finder) findStunt(target *Target, styles ...style) {
	start := f.footingNear(f.from, f.from.Center().Scale(2).Sub(target.At))
	if target.Act == Take {
		f.readCell(target.At.Cell())
		foot := f.footOf(target)
		if foot > start.Z+play.JumpHeight+play.StandingHeight || foot+target.Height < start.Z-dda.TileSize && target.Lift < dda.TileSize {
			return
		}
	}
	onward := Footing{At: target.At.Add(unit(target.At.Sub(start.At)).Scale(longestLeap * dda.TileSize))}
	for _, style := range styles {
		for _, goal := range [...]Footing{start, onward} {
			if f.knows(discovery{target: target, to: f.region}) {
				return
			}
			if style == creep && goal == onward {
				continue
			}
			m := f.fly(Course{Start: start, goal: goal, style: style, target: target})
			if m != nil && !f.knows(discovery{target: target, to: m.Region}) {
				f.discover(discovery{target: target, to: m.Region})
				f.moves = append(f.moves, m)
			}
		}
	}
}

func (t *Terrain) footOf(target *Target) float64 {
	return t.world.FloorOn(target.At, target.Storey) + target.Lift
}

// canAct reports whether the player, whose hands get as high as high, can act on a target, and what to aim at.
func (t *Terrain) canAct(target *Target, b world.Body, high float64) (Aim, bool) {
	if target.At.Sub(b.Center).Length() >= target.reach() {
		return Aim{}, false
	}
	t.readLine(b.Center, target.At)
	foot := t.footOf(target)
	if target.Act == Take {
		return Aim{target.At, foot}, play.CanTake(t.world, b.Center, b.Z, high, target.At, foot, target.Height)
	}
	eyes := []float64{b.Z + eyeHeight, b.Z + crouchedEye}
	if t.world.Room(b).Ceiling-b.Z < play.StandingHeight-world.Slack {
		eyes = eyes[1:]
	}
	for _, eye := range eyes {
		for _, aim := range t.aimsAt(target, b.Center, eye, foot) {
			if target.Act == Use && t.canUse(target, b.Center, eye, aim) || target.Act == Shoot && t.canShoot(target, b.Center, eye, aim) {
				return aim, true
			}
		}
	}
	return Aim{}, false
}

// aimsAt returns the points of a target that are worth trying from an eye.
func (t *Terrain) aimsAt(target *Target, from dda.Vec, eye, foot float64) []Aim {
	if target.Shape == Upright {
		return []Aim{{target.At, foot + target.Height/2}, {target.At, foot + target.Height*0.9}}
	}
	base := t.level.StoreyZ(target.Storey) * dda.TileSize
	points := []dda.Vec{target.At}
	if target.Shape == InCell {
		points = append(points, clampTo(inset(target.At.Cell().Box(), spotSpacing), from))
	}
	var aims []Aim
	for _, p := range points {
		if aims = append(aims, Aim{p, eye}); target.Act == Shoot {
			aims = append(aims, Aim{p, foot}, Aim{p, base + eyeHeight})
		}
	}
	return aims
}

func (t *Terrain) canUse(target *Target, from dda.Vec, eye float64, aim Aim) bool {
	if target.Shape == Upright {
		return play.CanTouch(t.world, from, eye, aim.At, aim.Z)
	}
	var few [8]play.Touch
	ray := dda.Ray{Origin: from, Dir: dda.Heading(aim.At.Sub(from).Angle())}
	return slices.ContainsFunc(play.Feel(few[:0], t.world, ray, eye, play.UseReach), func(touch play.Touch) bool {
		if touch.Surface == world.OnSheet && touch.Segment != dda.NoSegment {
			return target.Shape == OnSegment && touch.Segment == target.Segment
		}
		return target.Shape == InCell && touch.Place == world.Place{Cell: target.At.Cell(), Storey: target.Storey}
	})
}

func (t *Terrain) canShoot(target *Target, from dda.Vec, eye float64, aim Aim) bool {
	way := aim.At.Sub(from)
	steepest := math.Tan(dda.Radians(play.MaxPitch))
	if target.Shape == Upright {
		steepest += play.AimHelp
		return (math.Abs(aim.Z-eye) <= steepest*way.Length() || way.Length() < play.UseReach) && play.IsClear(t.world, from, eye, aim.At, aim.Z, t.shotPasses)
	}
	if math.Abs(aim.Z-eye) > steepest*way.Length() {
		return false
	}
	hit := t.world.Trace(world.Line{Ray: dda.Ray{Origin: from, Dir: way}, Z: eye, Slope: aim.Z - eye, Range: 1.01, Passes: t.shotPasses})
	if hit.Surface == world.OnSheet && hit.Sheet.ID != dda.NoSegment {
		return target.Shape == OnSegment && hit.Sheet.ID == target.Segment
	}
	return target.Shape == InCell && hit.Surface != world.Nothing && hit.Place == world.Place{Cell: target.At.Cell(), Storey: target.Storey}
}
