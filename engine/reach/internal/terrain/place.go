package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// A spot is free if it is this far from a sheet or a solid thing. That is a little more than the player needs, so
	// that the way between two free spots is free too.
	sheetClearance = play.PlayerRadius + 1.25
	thingClearance = play.PlayerRadius + play.ThingRadius + 0.25

	leastRoom = play.CrouchedHeight - world.Slack
	mostRise  = play.JumpHeight + world.Slack
)

// A place is one floor of a cell or, if something stands in it, one connected part of what is left.
type place struct {
	dda.Cell
	// space is an index into the column's.
	space int
	// spots is allSpots for a whole floor.
	spots spots
}

func (p place) isWhole() bool { return p.spots == allSpots }

// A Footing is somewhere that the player can stand.
type Footing struct {
	At dda.Vec
	Z  float64
	// Layer tells its floor from the others in the cell, however far they move.
	Layer world.Layer

	place place
	// lifted is how far a ledge beside it holds the player above its own floor.
	lifted float64
}

// Storey returns the storey that its floor belongs to.
func (f Footing) Storey() int { return int(f.Layer) / world.LayersPerStorey }

// spacesOf returns those of a cell on the map.
func (t *Terrain) spacesOf(c dda.Cell) []world.Space {
	return t.world.Columns[t.kinds[t.index(c)].ID()].Spaces
}

func (t *Terrain) spaceOf(p place) *world.Space { return &t.spacesOf(p.Cell)[p.space] }

// hasRoom reports whether a space is one that the player can be in.
func hasRoom(s *world.Space) bool { return !s.Roof && s.Ceiling.Z-s.Floor.Z >= leastRoom }

// isCluttered reports whether a cell has a shut door in it, or a segment or a solid thing near it.
func (t *Terrain) isCluttered(c dda.Cell) bool {
	return t.marks[t.index(c)]&cluttered != 0 || t.hasShutDoor(c)
}

func (t *Terrain) hasShutDoor(c dda.Cell) bool {
	return t.marks[t.index(c)]&hasDoor != 0 && slices.ContainsFunc(t.column(c).doors, func(id level.TileID) bool { return !t.wiring.IsOpen(&t.state, id) })
}

// placesIn appends the places of one of a cell's spaces.
func (t *Terrain) placesIn(places []place, c dda.Cell, space int) []place {
	whole := place{c, space, allSpots}
	t.readCell(c)
	if !hasRoom(t.spaceOf(whole)) {
		return places
	}
	if !t.isCluttered(c) {
		return append(places, whole)
	}
	places, isSplit := t.partsNow(places, whole)
	if !isSplit && t.spend(splitEffort) {
		t.split(whole)
		places, _ = t.partsNow(places, whole)
	}
	return places
}

// partsNow appends the places that a floor is known to be split into at present, and reports whether that is known.
func (t *Terrain) partsNow(places []place, p place) (_ []place, isKnown bool) {
	for known := range t.labels.partsOf(*t.labelAt(p)) {
		if when := t.labels.conditions[known.when]; t.holds(when) {
			t.depend(when)
			isKnown = true
			if known.spots != 0 {
				places = append(places, place{p.Cell, p.space, known.spots})
			}
		}
	}
	return places, isKnown
}

// split works out the parts that a cluttered floor now has.
func (t *Terrain) split(p place) {
	before := len(t.read)
	t.readAround(p.Cell)
	when := t.conditionSince(before)
	clearOfEdges := t.clearOfEdges(p)
	free := clearOfEdges &^ t.obstructed(p)
	if free == clearOfEdges {
		t.addPart(p, when, 0)
		return
	}
	for isFirst := true; isFirst || free != 0; isFirst = false {
		p.spots = free.first().joined(free)
		t.addPart(p, when, 0)
		free &^= p.spots
	}
}

// freeSpots returns the spots of a place at which the player fits.
func (t *Terrain) freeSpots(p place) spots {
	if !p.isWhole() {
		return p.spots
	}
	free := t.clearOfEdges(p)
	// The end of a door next to it may stick in.
	for f := range dda.Faces {
		if n := p.Beyond(f); t.marks[t.index(n)]&hasDoor != 0 {
			return middleSpots.joined(free &^ t.obstructed(p))
		}
	}
	return free
}

// wayInto returns the lowest gap that leads from a space into a neighbouring cell all along where they meet, which for
// a diagonal neighbour is one corner.
func (t *Terrain) wayInto(here *world.Space, c, n dda.Cell) (gap, bool) {
	if !t.world.Grid.Contains(n) {
		return gap{}, false
	}
	a, b := c.Box().Nearest(n.Box().Min), c.Box().Nearest(n.Box().Max)
	spaces := t.spacesOf(n)
	for i := range spaces {
		atA, okA := passage(here, c, &spaces[i], n, a)
		atB, okB := passage(here, c, &spaces[i], n, b)
		if okA && okB {
			return gap{max(atA.floor, atB.floor), min(atA.ceiling, atB.ceiling)}, true
		}
	}
	return gap{}, false
}

func inset(b dda.Box, by float64) dda.Box {
	return dda.Box{Min: b.Min.Add(dda.Vec{X: by, Y: by}), Max: b.Max.Sub(dda.Vec{X: by, Y: by})}
}

// nearest returns the point of a place that is nearest to another point. In a whole place it keeps a margin.
func (p place) nearest(to dda.Vec, margin float64) dda.Vec {
	if p.isWhole() {
		return inset(p.Box(), margin).Nearest(to)
	}
	return p.spots.nearest(p.Cell, to)
}

// footing returns where the player stands at a point of a place, which may be with a toe on a ledge beside it.
func (t *Terrain) footing(p place, at dda.Vec) Footing {
	floor := &t.spaceOf(p).Floor
	f := Footing{At: at, Z: floor.At(p.Cell, at), Layer: floor.Layer, place: p}
	if inset(p.Box(), play.PlayerRadius).Nearest(at) != at {
		ledge := t.world.Room(f.body()).Floor
		f.Z, f.lifted = ledge, ledge-f.Z
	}
	return f
}

// footingNear returns the footing of a place that is nearest to a point.
func (t *Terrain) footingNear(p place, to dda.Vec) Footing {
	return t.footing(p, p.nearest(to, play.PlayerRadius))
}

// fit returns the player's body at a footing, and whether there is room for it there.
func (t *Terrain) fit(f Footing) (world.Body, bool) {
	b, fits := t.world.Fit(f.body(), t.solids)
	return b, fits && t.world.Room(b).Under.Layer == f.Layer
}

func (f Footing) body() world.Body {
	return world.Body{Disc: world.Disc{Center: f.At, Radius: play.PlayerRadius}, Z: f.Z, Height: play.CrouchedHeight}
}
