package terrain

import (
	"iter"
	"slices"
)

// labels says which region each place is in. It has no pointers but for its conditions, so that a large map gives the
// garbage collector little to do.
type labels struct {
	// tables is by space, and then by cell. A space's is made when it is first needed.
	tables [][]label
	// Neither of these uses index 0, which ends a list of parts and stands for no condition.
	parts      []part
	conditions []condition
}

// A label is what is known of one floor. Most floors are one place in one region, and have one more than its index. The
// rest are split or change, and have minus the index of the first of their parts. It is 0 if nothing is known.
type label int32

func (r *Region) label() label { return label(r.Index + 1) }

// A part is a place that a floor has under some condition. A floor that has none then has a part with no spots.
type part struct {
	spots spots
	// region is 0 until it has been mapped.
	region     label
	when, next int32
	at         smallCell
}

func (t *Terrain) labelsOf(space int) []label {
	for len(t.labels.tables) <= space {
		t.labels.tables = append(t.labels.tables, make([]label, len(t.marks)))
	}
	return t.labels.tables[space]
}

func (t *Terrain) labelAt(p place) *label { return &t.labelsOf(p.space)[t.index(p.Cell)] }

// partsOf yields those of the floor that has a label, whatever their conditions.
func (l *labels) partsOf(floor label) iter.Seq[*part] {
	return func(yield func(*part) bool) {
		for i := -int32(floor); i > 0 && yield(&l.parts[i]); {
			i = l.parts[i].next
		}
	}
}

// isAllIn reports whether the floor that has a label is one place, which is in a region.
func (l *labels) isAllIn(floor label, r *Region) bool {
	if floor < 0 && l.parts[-floor].next == 0 {
		floor = l.parts[-floor].region
	}
	return floor == r.label()
}

// addPart notes that a floor has a place under a condition, in a region or in none so far.
func (t *Terrain) addPart(p place, when condition, region label) {
	l, floor := &t.labels, t.labelAt(p)
	if only := *floor; only > 0 {
		*floor = 0
		t.addPart(place{p.Cell, p.space, allSpots}, t.Regions[only-1].when, only)
	}
	added := part{spots: p.spots, region: region, next: -int32(*floor), at: small(p.Cell)}
	if when != nil {
		if !slices.Equal(when, l.conditions[len(l.conditions)-1]) {
			l.conditions = append(l.conditions, when)
		}
		added.when = int32(len(l.conditions) - 1)
	}
	*floor, l.parts = -label(len(l.parts)), push(l.parts, added)
}

// partFor returns the part that a place now is, or nil.
func (t *Terrain) partFor(p place, floor label) *part {
	for known := range t.labels.partsOf(floor) {
		if known.spots == p.spots && t.holds(t.labels.conditions[known.when]) {
			return known
		}
	}
	return nil
}

// setRegion notes the region that a place is in, where its floor has a label already.
func (t *Terrain) setRegion(p place, r *Region) {
	if known := t.partFor(p, *t.labelAt(p)); known != nil {
		known.region = r.label()
	} else {
		t.addPart(p, r.when, r.label())
	}
}

// labelOf returns the region that a place is in, or nil if that has not been mapped.
func (t *Terrain) labelOf(p place) *Region {
	floor := *t.labelAt(p)
	if floor > 0 && p.isWhole() && t.holds(t.Regions[floor-1].when) {
		return t.Regions[floor-1]
	}
	if known := t.partFor(p, floor); known != nil && known.region != 0 {
		return t.Regions[known.region-1]
	}
	return nil
}

// isIn reports whether a place is in a region, whenever that exists.
func (t *Terrain) isIn(p place, r *Region) bool {
	floor := *t.labelAt(p)
	for known := range t.labels.partsOf(floor) {
		if known.spots == p.spots && known.region == r.label() {
			return true
		}
	}
	return floor == r.label() && p.isWhole()
}
