package terrain

// labels says which region each place is in.
type labels struct {
	// whole has, by space and then by cell, one more than the index of the first region that the whole floor was in.
	whole cellTables
	// Few floors are split or ever change. detail has one more than the index of what is known of such a one.
	detail  cellTables
	details []*detail
}

// cellTables has a number for each space of each cell. A space's table is made when it is first needed.
type cellTables [][]int32

func (tables *cellTables) of(space, cells int) []int32 {
	for len(*tables) <= space {
		*tables = append(*tables, make([]int32, cells))
	}
	return (*tables)[space]
}

// A detail is the ways that a floor has been split, and the regions that it or its parts have been in.
type detail struct {
	splits []split
	labels []label
	// Most have only one split of a few parts, which these have room for.
	firstSplit  [1]split
	firstParts  [2]spots
	firstLabels [2]label
}

type label struct {
	spots  spots
	region *Region
}

func (t *Terrain) wholeLabels(space int) []int32 { return t.labels.whole.of(space, len(t.marks)) }

// detailOf returns that of a place's floor.
func (t *Terrain) detailOf(p place) *detail {
	number := &t.labels.detail.of(p.space, len(t.marks))[t.index(p.Cell)]
	if *number == 0 {
		d := new(detail)
		d.splits, d.labels = d.firstSplit[:0], d.firstLabels[:0]
		t.labels.details = append(t.labels.details, d)
		*number = int32(len(t.labels.details))
	}
	return t.labels.details[*number-1]
}

// labelOf returns the region that a place is in, or nil if that has not been mapped.
func (t *Terrain) labelOf(p place) *Region {
	if p.isWhole() {
		label := t.wholeLabels(p.space)[t.index(p.Cell)]
		if label == 0 {
			return nil
		}
		if r := t.Regions[label-1]; t.holds(r.when) {
			return r
		}
	}
	for _, l := range t.detailOf(p).labels {
		if l.spots == p.spots && t.holds(l.region.when) {
			return l.region
		}
	}
	return nil
}
