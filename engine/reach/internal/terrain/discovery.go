package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
)

// A discovery stands for all the moves from one region that are so alike that one of them will do.
type discovery struct {
	to     *Region
	target *Target
	// over is the first tag passed.
	over string
	// near tells steps apart that are far from each other, in case time is short. It is (0, 0) for anywhere.
	near dda.Cell
}

// source returns where the first region is kept that always has such a move, or nil if it is not of the usual sorts.
// Most regions and targets are got to from only one, so this saves looking them up.
func (d discovery) source(from *Region) **Region {
	switch {
	case d.over != "" || d.near != dda.Cell{}:
		return nil
	case d.target == nil:
		return &d.to.source
	case d.to == from:
		return &d.target.source
	}
	return nil
}

// knows reports whether a move like one described has been found already.
func (f *finder) knows(d discovery) bool {
	if source := d.source(f.region); source != nil && *source == f.region {
		return true
	}
	for _, when := range f.region.found[d] {
		if f.holds(when) {
			f.depend(when)
			return true
		}
	}
	return slices.Contains(f.news, d)
}

func (f *finder) discover(d discovery) { f.news = append(f.news, d) }

// remember notes what a job has discovered under a condition.
func (f *finder) remember(when condition) {
	for _, d := range f.news {
		if source := d.source(f.region); source != nil && *source == nil && f.region.when.covers(when) {
			*source = f.region
			continue
		}
		if f.region.found == nil {
			f.region.found = map[discovery][]condition{}
		}
		f.region.found[d] = append(f.region.found[d], when)
	}
}
