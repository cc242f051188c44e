package terrain

import (
	"github.com/gridcast/gridcast/engine/dda"
)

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
	t.readCell(n)
	l := *t.linkOf(p, face, t.world.Grid.At(p.Cell), t.world.Grid.At(n))
	o.besideGap = o.besideGap || l.ways == leaps
	for space := range l.open.all() {
		t.lookInto(o, p, face, &l, space)
	}
}

// lookInto does so for one of the open spaces of the link there.
func (t *Terrain) lookInto(o *surroundings, p place, face dda.Face, l *link, space int) {
	var few [4]place
	out, back := l.out.has(space), l.back.has(space)
	for _, q := range t.placesIn(few[:0], p.Beyond(face), space) {
		if out && (p.isWhole() && q.isWhole() || back && t.contact(p, face, q) != 0) {
			o.steps = append(o.steps, step{q, face, back})
		} else {
			o.nearby = append(o.nearby, q)
		}
	}
}

// lookAround returns what lies next to a place, beyond the faces that some ways step through. It is good until the next call.
func (t *Terrain) lookAround(p place, through ways) *surroundings {
	t.surroundings.reset()
	for face := range dda.Faces {
		if through&stepThrough(face) != 0 {
			t.look(&t.surroundings, p, face)
		}
	}
	return &t.surroundings
}

// contact returns the spots of one place that lie right across a face from those of another.
func (t *Terrain) contact(from place, face dda.Face, to place) spots {
	touching := from.spots.beyond(face) & to.spots
	// The middle of a whole place's edge is free if the spot beyond it is.
	const middleOfEdges = 0x1800008181000018
	if touching == 0 || touching&middleOfEdges != 0 && t.spaceOf(from).IsLevel() && t.spaceOf(to).IsLevel() {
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
