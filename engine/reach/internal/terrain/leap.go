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
	// airs are in order of distance. The first is where the leap starts.
	airs []air
	// seen has, for each cell around the start, a bit for each space that is in airs.
	seen [2*longestLeap + 1][2*longestLeap + 1]uint64
}

// An air is one space of a flight.
type air struct {
	place
	// before is the index of the one that it was got into from.
	before int
	// over is the first tag that lies between it and the start.
	over string
}

func (fl *flight) seenAt(c dda.Cell) *uint64 {
	x, y := c.X-fl.airs[0].X+longestLeap, c.Y-fl.airs[0].Y+longestLeap
	if uint(x) >= uint(len(fl.seen)) || uint(y) >= uint(len(fl.seen)) {
		return nil
	}
	return &fl.seen[y][x]
}

// leapLength returns the widest gap that the player might clear to a floor that is so much higher.
func leapLength(rise float64) float64 {
	// The feet must still be within a step of that floor, and the player stands on each side by the rim.
	const v, g = play.TakeoffSpeed, play.Gravity
	seconds := (v + math.Sqrt(max(v*v-2*g*(rise-play.StepHeight), 0))) / g
	return play.RunSpeed*seconds + 2*play.PlayerRadius
}

func cellsApart(a, b dda.Cell) float64 {
	return dda.Tiles(float64(max(a.X-b.X-1, b.X-a.X-1, 0)), float64(max(a.Y-b.Y-1, b.Y-a.Y-1, 0))).Length()
}

// chart fills in the flight from the finder's place. Unless it is at a brink, that is only the cells around it.
func (f *finder) chart(brink bool) {
	fl, floor := &f.flight, f.spaceOf(f.from).Floor.Plane
	z := floor.Z + sway(floor)
	for _, a := range fl.airs {
		*fl.seenAt(a.Cell) = 0
	}
	fl.airs = append(fl.airs[:0], air{place: place{f.from.Cell, f.from.space, allSpots}})
	*fl.seenAt(f.from.Cell) = 1 << f.from.space
	for i := 0; i < len(fl.airs); i++ {
		a := fl.airs[i]
		here := f.spaceOf(a.place)
		if i > 0 {
			ground := f.groundOf(&here.Floor)
			// Whoever gets to safe ground as high as the start may as well land, and go on from there.
			if ground.Exit || here.Floor.Z >= z && ground.Damage == 0 && isLevel(here) && !f.isCluttered(a.Cell) {
				continue
			}
			if a.over == "" && ground.Tag != f.region.Tag {
				a.over = ground.Tag
			}
		}
		for face := range dda.Faces {
			n := a.Beyond(face)
			seen, apart := fl.seenAt(n), cellsApart(f.from.Cell, n)
			if seen == nil || !f.world.Grid.Contains(n) || !brink && apart > 0 {
				continue
			}
			f.readCell(n)
			spaces := f.world.Column(n).Spaces
			for j := range spaces {
				there := &spaces[j]
				if *seen>>j&1 == 0 && mayPass(here, there, z+mostRise) && apart <= f.farthestInto(n, there, z) {
					*seen |= 1 << j
					fl.airs = append(fl.airs, air{place{n, j, allSpots}, i, a.over})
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
	return leapLength(s.Floor.Z - sway(s.Floor.Plane) - z)
}

// findLeaps tries for every region near the finder's place that nothing is known to lead to, and then for the targets
// that can only be got at on the move.
func (f *finder) findLeaps() {
	var steps [8]step
	o := f.lookAround(outlook{steps: steps[:0]}, f.from)
	brink := o.brink || f.spaceOf(f.from).Floor.IsSteep()
	if !brink && !o.tight && !f.isSplit(f.from) {
		return
	}
	f.chart(brink)
	var few [4]place
	for i, a := range f.flight.airs {
		for _, q := range f.placesIn(few[:0], a.Cell, a.space) {
			to := f.labelOf(q)
			if to == f.region || to != nil && (f.knows(discovery{to: to}) || a.over != "" && f.knows(discovery{to: to, over: a.over})) {
				continue
			}
			if m := f.leapTo(q, i, brink); m != nil && m.Region != f.region {
				f.discover(discovery{to: m.Region, over: a.over})
				f.moves = append(f.moves, m)
			}
		}
	}
	for _, a := range f.flight.airs {
		if brink && f.marks[f.index(a.Cell)]&isWatched != 0 {
			for _, target := range f.watched[a.Cell] {
				if target.Act != Shoot && target.At.Cell() == a.Cell || target.Act == Use {
					f.findStunt(target, creep, leap, run)
				}
			}
		}
	}
}

// leapTo tries a few courses to a place in one air of the flight, and returns the first move that gets there, or nil.
func (f *finder) leapTo(to place, airIndex int, brink bool) *Move {
	const edge, aside = 1, 0.45 * dda.TileSize
	end := to.nearest(f.from.Center(), edge)
	start := f.from.nearest(end, edge)
	end = to.nearest(start, edge)
	if !brink && end.Sub(start).Length() > longestSqueeze {
		return nil
	}
	styles := []style{run}
	if brink {
		styles = []style{leap, run}
		if f.spaceOf(to).Floor.Z >= f.spaceOf(f.from).Floor.Z && cellsApart(f.from.Cell, to.Cell) > 0 && !f.spaceOf(f.from).Floor.IsSteep() {
			styles = styles[:1]
		}
	}
	try := func(via ...dda.Vec) *Move {
		for _, style := range styles {
			if m := f.fly(f.courseBy(via, to, style)); m != nil {
				return m
			}
		}
		return nil
	}

	// On a slope or among segments, one side may do where the middle does not.
	across := unit(end.Sub(start)).Right().Scale(aside)
	shifts, bends := []dda.Vec{{}, across, across.Scale(-1)}, false
	for i, shift := range shifts {
		a, b := f.from.nearest(start.Add(shift), edge), to.nearest(end.Add(shift), edge)
		line := f.lineBetween(a, b)
		if bends = bends || i == 0 && line.walled; !line.walled && !line.fenced && (i == 0 || a != start || b != end) {
			if m := try(a, b); m != nil {
				return m
			}
		}
		if i == 0 && (!brink || !line.detailed && f.from.isWhole() && to.isWhole()) {
			break
		}
	}
	if bends && brink {
		return try(f.flight.wayRound(airIndex, f.from.Center(), to.Center())...)
	}
	return nil
}

// A line says what lies between two points of a flight.
type line struct {
	// walled is a cell that is not in the flight, fenced a sheet too high to jump, and detailed any sheet or slope.
	walled, fenced, detailed bool
}

func (f *finder) lineBetween(from, to dda.Vec) (l line) {
	ray, z := dda.Ray{Origin: from, Dir: to.Sub(from)}, f.spaceOf(f.from).Floor.Z
	var walk dda.Walk
	var few [8]world.Sheet
	for walk.Start(ray, from.Cell()); walk.Distance <= 1; walk.Step() {
		// Brushing a corner does no harm.
		if seen := f.flight.seenAt(walk.Cell); seen == nil || *seen == 0 {
			middle := dda.Segment{From: from, To: to}.Nearest(walk.Cell.Center())
			l.walled = l.walled || clampTo(inset(walk.Cell.Box(), 2), middle) == middle
			continue
		}
		if l.detailed = l.detailed || f.isCluttered(walk.Cell); !f.world.Grid.At(walk.Cell).HasDetail() {
			continue
		}
		l.detailed = true
		for _, s := range f.world.Sheets(few[:0], walk.Cell) {
			distance, _, meets := s.Intersect(ray)
			l.fenced = l.fenced || meets && distance <= 1 && s.Bottom.Z <= z+play.StepHeight && s.Top.Z > z+play.JumpHeight+play.JumpRise
		}
	}
	return l
}

// wayRound returns a point on each face between the start of a flight and one of its airs, pulled taut like a string.
func (fl *flight) wayRound(airIndex int, start, end dda.Vec) []dda.Vec {
	points, gates := []dda.Vec{end}, []dda.Segment{{}}
	for a := fl.airs[airIndex]; a.Cell != fl.airs[0].Cell; a = fl.airs[a.before] {
		here, before := a.Center(), fl.airs[a.before].Center()
		middle, half := here.Add(before).Scale(0.5), unit(here.Sub(before)).Right().Scale(dda.TileSize/2-play.PlayerRadius)
		points, gates = append(points, middle), append(gates, dda.Segment{From: middle.Sub(half), To: middle.Add(half)})
	}
	points = append(points, start)
	for range 4 {
		for i := 1; i < len(gates); i++ {
			points[i] = gates[i].Nearest(points[i-1].Add(points[i+1]).Scale(0.5))
		}
	}
	slices.Reverse(points)
	return points[1 : len(points)-1]
}

// courseBy returns a course from the finder's place to another by way of some points. A leap gets a run-up.
func (f *finder) courseBy(via []dda.Vec, to place, style style) Course {
	first, last := via[0], via[len(via)-1]
	c := Course{via: via, style: style, goal: f.footing(to, to.nearest(last, dda.TileSize/2))}
	if style == leap || f.from.isWhole() {
		first = first.Sub(unit(via[min(1, len(via)-1)].Sub(f.from.Center()).Add(last.Sub(first).Scale(4))).Scale(dda.TileSize))
	}
	if c.Start = f.footingNear(f.from, first); f.spaceOf(f.from).Floor.IsSteep() {
		c.Start = f.footingNear(f.from, f.from.Center())
	}
	return c
}

func unit(v dda.Vec) dda.Vec { return v.Scale(1 / max(v.Length(), world.Slack)) }
