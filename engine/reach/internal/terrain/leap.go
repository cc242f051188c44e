package terrain

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// longestLeap is how many cells away a leap is tried to. Only a long fall gets so far.
	longestLeap = 7
	// longestSqueeze is how far apart two places on the level may be for the gap between them to be tried.
	longestSqueeze = 0.75 * dda.TileSize
)

// A flight is the spaces that a leap from one place might get into, going by their heights alone.
type flight struct {
	// spaces are in order of distance. The first is where the leap starts.
	spaces []flightSpace
	// seen has, for each cell around the start, a bit for each space that is in spaces.
	seen [2*longestLeap + 1][2*longestLeap + 1]uint64
}

// A flightSpace is one space of a flight.
type flightSpace struct {
	place
	// over is the first tag that lies between it and the start.
	over string
}

func (fl *flight) seenAt(c dda.Cell) *uint64 {
	x, y := c.X-fl.spaces[0].X+longestLeap, c.Y-fl.spaces[0].Y+longestLeap
	if uint(x) >= uint(len(fl.seen)) || uint(y) >= uint(len(fl.seen)) {
		return nil
	}
	return &fl.seen[y][x]
}

// leapLength returns the widest gap that the player might clear to a floor that is so much higher.
func leapLength(rise float64) float64 {
	// The feet must still be within a step of that floor, and the player may stand on each side by the edge of their body.
	const v, g = play.TakeoffSpeed, play.Gravity
	seconds := (v + math.Sqrt(max(v*v-2*g*(rise-play.StepHeight), 0))) / g
	return play.RunSpeed*seconds + 2*play.PlayerRadius
}

func cellsApart(a, b dda.Cell) float64 {
	return dda.Tiles(float64(max(a.X-b.X-1, b.X-a.X-1, 0)), float64(max(a.Y-b.Y-1, b.Y-a.Y-1, 0))).Length()
}

// fillFlight fills in the flight from the finder's place, for feet that rise so far. Unless it is beside a gap, that is only
// the cells around it.
func (f *finder) fillFlight(besideGap bool, rise float64) {
	fl, floor := &f.flight, f.spaceOf(f.from).Floor.Plane
	z := floor.Highest()
	for _, a := range fl.spaces {
		*fl.seenAt(a.Cell) = 0
	}
	fl.spaces = append(fl.spaces[:0], flightSpace{place: place{f.from.Cell, f.from.space, allSpots}})
	*fl.seenAt(f.from.Cell) = 1 << f.from.space
	for i := 0; i < len(fl.spaces); i++ {
		a := fl.spaces[i]
		here := f.spaceOf(a.place)
		if i > 0 {
			ground := f.groundOf(&here.Floor)
			// Whoever gets to safe ground as high as the start may as well land, and go on from there.
			if ground.Exit || here.Floor.Z >= z && ground.Damage == 0 && here.IsLevel() && !f.isCluttered(a.Cell) {
				continue
			}
			if a.over == "" && ground.Tag != f.region.Tag {
				a.over = ground.Tag
			}
		}
		for face := range dda.Faces {
			n := a.Beyond(face)
			seen := fl.seenAt(n)
			if seen == nil || !f.world.Grid.Contains(n) || !besideGap && cellsApart(f.from.Cell, n) > 0 {
				continue
			}
			if *seen == 0 {
				f.readCell(n)
			}
			spaces := f.spacesOf(n)
			for j := range spaces {
				there := &spaces[j]
				if *seen>>j&1 == 0 && !there.Roof && mayPass(here, there, z+rise) && cellsApart(f.from.Cell, n) <= f.farthestInto(n, there, z) {
					*seen |= 1 << j
					fl.spaces = append(fl.spaces, flightSpace{place{n, j, allSpots}, a.over})
				}
			}
		}
	}
}

// farthestInto returns from how far away a leap from a height might get into a space.
func (t *Terrain) farthestInto(c dda.Cell, s *world.Space, z float64) float64 {
	if id, present := t.level.TileOn(s.Floor.Storey, c.X, c.Y); present && t.level.Tiles[id].Push {
		return play.UseReach // It is a wall until it has been pushed.
	}
	return leapLength(s.Floor.Lowest() - z)
}

// findLeaps tries for every region near the finder's place that nothing is known to lead to.
func (f *finder) findLeaps() {
	var few [4]place
	o := f.lookAround(f.from, anyStep)
	besideGap := o.besideGap || f.spaceOf(f.from).Floor.IsSteep()
	isBeyond := func(q place) bool { return !f.isIn(q, f.region) }
	if !besideGap && !slices.ContainsFunc(o.nearby, isBeyond) && !slices.ContainsFunc(f.placesIn(few[:0], f.from.Cell, f.from.space), isBeyond) {
		return
	}
	f.fillFlight(besideGap, mostRise)
	f.spend(len(f.flight.spaces) / 4)
	for _, a := range f.flight.spaces {
		for _, q := range f.placesIn(few[:0], a.Cell, a.space) {
			to := f.labelOf(q)
			if to == f.region || to != nil && (f.knows(discovery{to: to}) || a.over != "" && f.knows(discovery{to: to, over: a.over})) {
				continue
			}
			if m := f.leapTo(q, besideGap); m != nil {
				f.keep(m)
			}
		}
	}
}

// leapTo returns a move that goes straight to a place, or nil.
func (f *finder) leapTo(to place, besideGap bool) *Move {
	const edge = 1
	end := to.nearest(f.from.Center(), edge)
	start := f.from.nearest(end, edge)
	end = to.nearest(start, edge)
	if !besideGap && end.Sub(start).Length() > longestSqueeze {
		return nil
	}
	styles := []style{leap, run}
	switch {
	case f.passesOver(start, end, to) || f.isFenced(start, end):
		styles = nil
	case !besideGap:
		styles = styles[1:]
	case f.spaceOf(to).Floor.Z >= f.spaceOf(f.from).Floor.Z && cellsApart(f.from.Cell, to.Cell) > 0 && !f.spaceOf(f.from).Floor.IsSteep():
		styles = styles[:1]
	}
	for _, style := range styles {
		c := Course{via: []dda.Vec{start, end}, style: style, goal: f.footing(to, to.nearest(end, dda.TileSize/2))}
		runUp := unit(end.Sub(f.from.Center()).Add(end.Sub(start).Scale(4))).Scale(dda.TileSize)
		c.Start = f.startNear(start)
		if style == leap || f.from.isWhole() {
			c.Start = f.startNear(start.Sub(runUp))
		}
		if m := f.try(c); m != nil {
			return m
		}
	}
	return nil
}

// passesOver reports whether the floor of the finder's place goes on all along a line, and a goal lies under it.
func (f *finder) passesOver(from, to dda.Vec, goal place) bool {
	floor := f.spaceOf(f.from).Floor.Plane
	if !floor.IsLevel() || f.spaceOf(goal).Ceiling.Z > floor.Z {
		return false
	}
	for c := range f.world.Grid.CellsNear(dda.Segment{From: from, To: to}, 0) {
		f.readCell(c)
		if s := f.world.Column(c).SpaceFor(c, c.Center(), floor.Z); s == nil || s.Floor.Plane != floor {
			return false
		}
	}
	return true
}

// isFenced reports whether the line between two points leaves the flight, or meets a sheet that is too high to jump.
func (f *finder) isFenced(from, to dda.Vec) bool {
	ray, floor := dda.Ray{Origin: from, Dir: to.Sub(from)}, f.spaceOf(f.from).Floor.Plane
	highest := floor.Highest() + play.JumpRise
	var walk dda.Walk
	var few [8]world.Sheet
	for walk.Start(ray, from.Cell()); walk.Distance <= 1; walk.Step() {
		if seen := f.flight.seenAt(walk.Cell); seen == nil || *seen == 0 {
			// Brushing a corner does no harm.
			if middle := (dda.Segment{From: from, To: to}).Nearest(walk.Cell.Center()); inset(walk.Cell.Box(), 2).Nearest(middle) == middle {
				return true
			}
			continue
		}
		for _, s := range f.world.Sheets(few[:0], walk.Cell) {
			distance, _, meets := s.Intersect(ray)
			if meets && distance <= 1 && s.Bottom.Z <= floor.Z+play.StepHeight && s.Top.Z > highest {
				return true
			}
		}
	}
	return false
}

// startNear returns the footing of the finder's place that is nearest to a point. On a slope too steep to climb, the
// player is only known to get to the middle.
func (f *finder) startNear(p dda.Vec) Footing {
	if f.spaceOf(f.from).Floor.IsSteep() {
		return f.footingNear(f.from, f.from.Center())
	}
	start := f.footingNear(f.from, p)
	if !f.spaceOf(f.from).IsLevel() && f.from.isWhole() {
		if _, fits := f.fit(start); !fits { // The floor may rise to meet the ceiling.
			f.readAround(f.from.Cell)
			at := (f.freeSpots(f.from) | middleSpots.first()).nearest(f.from.Cell, p)
			return f.footing(f.from, at)
		}
	}
	return start
}

func unit(v dda.Vec) dda.Vec { return v.Scale(1 / max(v.Length(), world.Slack)) }
