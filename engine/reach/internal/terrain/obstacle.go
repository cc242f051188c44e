package terrain

import (
	"iter"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// An obstacle is one of the level's segments, or one of its solid things.
type obstacle struct {
	// near is the spots of a cell that are too near it.
	near spots
	// id is an index into the level's things, or else into its segments.
	id      int32
	isThing bool
	// isGroundWall marks a plain wall on the ground. That goes down to any floor there, so it needs no measuring.
	isGroundWall bool
}

// mostObstacles is how many may be filed in all the cells together.
const mostObstacles = 1 << 22

// shapeSegments and shapeThings append where their obstacles are to be filed.
func (t *Terrain) shapeSegments(filings []filing[obstacle]) []filing[obstacle] {
	for i, s := range t.world.Grid.Segments() {
		spec := &t.level.Segments[i]
		shown := t.wiring.Shown(spec.Tag, spec.Hidden)
		t.follow(shown, func() { t.world.ShowSegment(dda.SegmentID(i), t.synced.Value(shown) == wiring.Yes) })
		isGroundWall := spec.Height <= 0 && spec.Storey == 0 && spec.Tag == "" && !spec.Hidden
		filings = t.clutter(filings, obstacle{id: int32(i), isGroundWall: isGroundWall}, s, sheetClearance, shown)
	}
	return filings
}

func (t *Terrain) shapeThings(filings []filing[obstacle]) []filing[obstacle] {
	for i := range t.wiring.Things {
		spec, shown := &t.level.Things[i], t.wiring.Things[i].Shown
		p := dda.Tiles(spec.X, spec.Y)
		if !wiring.IsFixture(t.wiring.Things[i].Kind) || !t.world.Grid.Contains(p.Cell()) {
			continue
		}
		apply := func() {
			t.solids.Remove(i)
			if t.present[i] = t.wiring.IsThere(&t.synced, i); t.present[i] {
				t.solids.Place(i, play.Obstacle(t.world, p, spec.Storey))
			}
		}
		apply()
		t.follow(shown, apply)
		for _, v := range t.column(p.Cell()).variables {
			t.follow(v, apply)
		}
		filings = t.clutter(filings, obstacle{id: int32(i), isThing: true}, dda.Segment{From: p, To: p}, thingClearance, shown)
	}
	return filings
}

// clutter files an obstacle in the cells with spots near it. It is in the way whenever a variable, which may be nil, says so.
func (t *Terrain) clutter(filings []filing[obstacle], o obstacle, shape dda.Segment, clearance float64, shown *wiring.Variable) []filing[obstacle] {
	if len(filings) > mostObstacles {
		t.spend(mostEffort + 1)
		return filings
	}
	for c := range t.world.Grid.CellsNear(shape, clearance-spotSpacing/2) {
		if t.noteNearby(c, shown); t.marks[t.index(c)].isFixedWall() {
			continue
		}
		if o.near = spotsNear(c, shape, clearance); o.near != 0 {
			t.marks[t.index(c)] |= cluttered
			filings = push(filings, filing[obstacle]{int32(t.index(c)), o})
		}
	}
	return filings
}

// obstructed returns the spots of a floor that are too near a segment, a solid thing or a shut door.
func (t *Terrain) obstructed(p place) (near spots) {
	for _, o := range t.obstacles.at(t.index(p.Cell)) {
		if t.isInTheWay(o, p) {
			near |= o.near
		}
	}
	if t.marksAround(p.Cell)&hasDoor != 0 {
		for s := range t.sheetsInTheWay(p) {
			if s.Door {
				near |= spotsNear(p.Cell, s.Segment, sheetClearance)
			}
		}
	}
	return near
}

func (t *Terrain) isInTheWay(o obstacle, p place) bool {
	space := t.spaceOf(p)
	switch {
	case o.isThing:
		b, present := t.solids.Body(int(o.id)), t.present[o.id]
		return present && b.Z < highestIn(space) && b.Z+b.Height > lowestIn(space)
	case o.isGroundWall && space.Floor.Layer == 0:
		return true
	}
	for s := range t.sheetsInTheWay(p) {
		if s.ID == dda.SegmentID(o.id) {
			return true
		}
	}
	return false
}

// sheetsInTheWay yields those in and around a floor's cell that are at the height of someone on it.
func (t *Terrain) sheetsInTheWay(p place) iter.Seq[world.Sheet] {
	return func(yield func(world.Sheet) bool) {
		var few [8]world.Sheet
		space := t.spaceOf(p)
		for _, n := range around(p.Cell) {
			if !t.world.Grid.At(n).HasDetail() {
				continue
			}
			for _, s := range t.world.Sheets(few[:0], n) {
				// Only a railing, or a sheet of a lower storey, is sure to end at its top.
				below := s.Top.Highest() <= lowestIn(space) && (s.Railing || s.Storey < space.Floor.Storey)
				if !below && s.Bottom.Lowest() < highestIn(space) && !yield(s) {
					return
				}
			}
		}
	}
}

// lowestIn and highestIn return how low and how high the player may get in a space.
func lowestIn(s *world.Space) float64 { return s.Floor.Lowest() }

func highestIn(s *world.Space) float64 {
	return min(s.Floor.Highest()+play.JumpHeight+play.CrouchedHeight+play.StepHeight, s.Ceiling.Z+level.SlabThickness*dda.TileSize)
}
