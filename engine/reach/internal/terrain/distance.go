package terrain

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
)

func secondsToRun(distance float64) float64 { return distance / play.RunSpeed }

// An origin is a place as part of one region.
type origin struct {
	place
	region *Region
}

// A spread is a breadth-first search of a region, which goes on only as far as it is asked to.
type spread struct {
	visits map[place]visit
	queue  []place
}

// A visit says how a spread got to a place.
type visit struct {
	steps int
	from  place
	by    step
}

// search returns a spread from a position that has got to a place, unless that is more than so many steps away.
func (t *Terrain) search(s wiring.State, from Position, to place, steps int) *spread {
	// A far place is usually as well got to after waiting, so that is assumed until it has failed.
	const mostKept, usualVisits = 1024, 2048
	key := origin{from.place, from.Region}
	sp := t.spreads[key]
	if sp == nil {
		if len(t.spreads) >= mostKept {
			clear(t.spreads)
		}
		sp = &spread{visits: map[place]visit{from.place: {}}, queue: []place{from.place}}
		t.spreads[key] = sp
	}
	t.state = s
	for _, found := sp.visits[to]; !found && len(sp.queue) > 0 && sp.visits[sp.queue[0]].steps < steps; sp.queue = sp.queue[1:] {
		if len(sp.visits) > usualVisits && (!t.triesHarder || !t.spend(1)) {
			break
		}
		p := sp.queue[0]
		t.syncWorld()
		t.read = t.read[:0]
		for _, next := range t.lookAround(p, anyStep).steps {
			if _, seen := sp.visits[next.to]; !seen && t.isIn(next.to, from.Region) {
				sp.visits[next.to] = visit{sp.visits[p].steps + 1, p, next}
				sp.queue = append(sp.queue, next.to)
				found = found || next.to == to
			}
		}
	}
	return sp
}

// SecondsTo returns about how long it takes to run from a position to a footing in the same region. If that is more
// than limit, it may return any more than that.
func (t *Terrain) SecondsTo(s wiring.State, from Position, to Footing, limit float64) float64 {
	straight := secondsToRun(to.At.Sub(from.At).Length())
	if straight > limit || from.place == to.place || t.isStraight(from, to) {
		return straight
	}
	perStep := secondsToRun(dda.TileSize)
	visit, found := t.search(s, from, to.place, int(limit/perStep*math.Sqrt2)+2).visits[to.place]
	if !found {
		return math.Inf(1)
	}
	apart := to.place.Center().Sub(from.place.Center())
	detour := float64(visit.steps)*perStep - secondsToRun(math.Abs(apart.X)+math.Abs(apart.Y))
	return straight + detour
}

// isStraight reports whether the line from a position to a footing crosses only whole floors of its region.
func (t *Terrain) isStraight(from Position, to Footing) bool {
	for c := range t.world.Grid.CellsNear(dda.Segment{From: from.At, To: to.At}, 0) {
		if !t.isIn(place{c, from.place.space, allSpots}, from.Region) {
			return false
		}
	}
	return from.place.space == to.place.space
}
