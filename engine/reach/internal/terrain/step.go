package terrain

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// A gap is the height that two spaces share.
type gap struct{ floor, ceiling float64 }

// passage returns the gap between two spaces over a point where their cells meet, and whether the player gets from
// the first into the second there, jumping, crouching or dropping if need be.
func passage(from *world.Space, fromCell dda.Cell, to *world.Space, toCell dda.Cell, p dda.Vec) (gap, bool) {
	here, there := from.Floor.At(fromCell, p), to.Floor.At(toCell, p)
	g := gap{max(here, there), min(from.Ceiling.At(fromCell, p), to.Ceiling.At(toCell, p))}
	// On a slope, the edge and the middle of the player's body are at different heights.
	margin := (halfRise(from.Floor.Plane) + halfRise(from.Ceiling.Plane) + halfRise(to.Floor.Plane) + halfRise(to.Ceiling.Plane)) * play.PlayerRadius / (dda.TileSize / 2)
	return g, !to.Roof && there-here <= mostRise && g.ceiling-g.floor >= leastRoom+margin
}

// mayPass is a generous [passage]. It reports whether feet that get as high as z could go from one space into the next
// anywhere along their cells' face.
func mayPass(from, to *world.Space, z float64) bool {
	floor := to.Floor.Z - halfRise(to.Floor.Plane)
	ceiling := min(from.Ceiling.Z+halfRise(from.Ceiling.Plane), to.Ceiling.Z+halfRise(to.Ceiling.Plane))
	return !to.Roof && floor <= z && ceiling-max(floor, from.Floor.Z-halfRise(from.Floor.Plane)) >= leastRoom
}

// passesBetween reports whether plain steps lead out of one space and back from another, given that they [mayPass].
func passesBetween(from *world.Space, fromCell dda.Cell, to *world.Space, toCell dda.Cell) (out, back bool) {
	if isLevel(from) && isLevel(to) {
		return true, from.Floor.Z-to.Floor.Z <= mostRise
	}
	middle := fromCell.Center().Add(toCell.Center()).Scale(0.5)
	_, out = passage(from, fromCell, to, toCell, middle)
	_, back = passage(to, toCell, from, fromCell, middle)
	return out && !from.Floor.IsSteep() && !to.Floor.IsSteep(), back
}

// A step is a plain way into a place next door.
type step struct {
	to   place
	face dda.Face
	// back is whether it can be taken the other way too.
	back bool
}

// The surroundings are what lies next to a place.
type surroundings struct {
	steps []step
	// nearby has the places that no step leads to, such as those beyond a narrow gap.
	nearby []place
	// besideGap is whether there is something to leap over.
	besideGap bool
}

func (o *surroundings) reset() { o.steps, o.nearby, o.besideGap = o.steps[:0], o.nearby[:0], false }

// look adds to some surroundings what lies beyond one face of a place.
func (t *Terrain) look(o *surroundings, p place, face dda.Face) {
	n := p.Beyond(face)
	if !t.world.Grid.Contains(n) {
		return
	}
	t.readCell(n)
	here, spaces := t.spaceOf(p), t.spacesOf(n)
	for i := range spaces {
		there, out, back := &spaces[i], true, true
		if there != here || !isLevel(here) {
			if !mayPass(here, there, here.Floor.Z+halfRise(here.Floor.Plane)+mostRise) {
				continue
			}
			out, back = passesBetween(here, p.Cell, there, n)
			o.besideGap = o.besideGap || !out || there.Floor.Z < here.Floor.Z || t.damageOf(&there.Floor) > t.damageOf(&here.Floor)
		}
		var few [4]place
		places := t.placesIn(few[:0], n, i)
		o.besideGap = o.besideGap || len(places) == 0 && !t.isCluttered(n)
		for _, q := range places {
			if out && (p.isWhole() && q.isWhole() || back && t.contact(p, face, q) != 0) {
				o.steps = append(o.steps, step{q, face, back})
			} else {
				o.nearby = append(o.nearby, q)
			}
		}
	}
}

// lookAround returns all that lies next to a place. It is good until the next call.
func (t *Terrain) lookAround(p place) *surroundings {
	t.surroundings.reset()
	for face := range dda.Faces {
		t.look(&t.surroundings, p, face)
	}
	return &t.surroundings
}

// contact returns the spots of one place that lie right across a face from those of another.
func (t *Terrain) contact(from place, face dda.Face, to place) spots {
	touching := from.spots.beyond(face) & to.spots
	// The middle of a whole place's edge is free if the spot beyond it is.
	const middleOfEdges = 0x1800008181000018
	if touching == 0 || touching&middleOfEdges != 0 && isLevel(t.spaceOf(from)) && isLevel(t.spaceOf(to)) {
		return touching & middleOfEdges
	}
	return t.freeSpots(from).beyond(face) & t.freeSpots(to)
}

// crossing returns the footings on either side of a step.
func (t *Terrain) crossing(p place, s step) (from, to Footing) {
	if p.isWhole() && s.to.isWhole() {
		return t.footing(p, p.Center()), t.footing(s.to, s.to.Center())
	}
	at := t.contact(p, s.face, s.to).nearest(s.to.Cell, p.Center())
	return t.footing(p, at.Sub(s.face.Normal().Scale(spotSpacing))), t.footing(s.to, at)
}
