package terrain

import (
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
)

// A flood maps one region, a strip of like cells at a time. It keeps to a band of rows until nothing is left there, and
// then widens that by a row each way, so that it goes through memory nearly in order.
type flood struct {
	*Terrain
	region *Region
	// The strips that have yet to be looked around are either within the band from top to bottom, or just beyond it.
	top, bottom    int
	within, beyond []strip
	narrows        []narrows
	// readBefore is how many variables had been read when it began.
	readBefore int
	// surroundings is kept only for its memory.
	surroundings surroundings
}

// A strip is a place and so many more to its east, which are alike.
type strip struct {
	first smallCell
	more  int16
	space uint8
	spots spots
}

// A narrows lies between a border and a place that no step leads to. It is worth a leap unless the flood gets round it.
type narrows struct {
	border int32
	beyond smallPlace
}

// fill maps a region from one of its places.
func (f *flood) fill(t *Terrain, r *Region, from place) {
	f.Terrain, f.region, f.readBefore = t, r, len(t.read)
	f.top, f.bottom, f.within, f.beyond, f.narrows = from.Y, from.Y, f.within[:0], f.beyond[:0], f.narrows[:0]
	for f.claim(from); len(f.within) > 0 && t.spend(0); {
		next := f.within[len(f.within)-1]
		f.within = f.within[:len(f.within)-1]
		if f.spread(next); len(f.within) == 0 {
			f.top, f.bottom, f.within, f.beyond = f.top-1, f.bottom+1, f.beyond, f.within
		}
	}
	t.read = t.read[:f.readBefore]
	if len(f.narrows) > 0 {
		f.reviewNarrows()
	}
}

// reviewNarrows has leaps tried at those that the flood has not got round, and drops the borders that are left with no use.
func (f *flood) reviewNarrows() {
	r := f.region
	for _, n := range f.narrows {
		if _, isIn := f.placeIn(r, n.beyond); !isIn {
			r.borders[n.border].ways |= leaps
		}
	}
	r.borders = slices.DeleteFunc(r.borders, func(b border) bool { return b.ways == 0 })
}

// claim adds a place to the region, with those like it to the west and east.
func (f *flood) claim(p place) {
	at, own := f.index(p.Cell), f.region.label()
	labels, marks, kinds := f.labelsOf(p.space), f.marks, f.kinds
	west, east := at, at
	if labels[at] != 0 {
		f.setRegion(p, f.region)
	} else {
		labels[at] = own
	}
	// Only a floor that has always been one place, and is level, joins the next for sure.
	if kind := kinds[at]; labels[at] == own && marks[at]&irregular == 0 && f.isLevel(p, kind) {
		isLike := func(i int) bool { return kinds[i] == kind && labels[i] == 0 && marks[i]&irregular == 0 }
		for ; isLike(west - 1); west-- {
			labels[west-1] = own
		}
		for ; isLike(east + 1); east++ {
			labels[east+1] = own
		}
	}
	s := strip{small(dda.Cell{X: p.X + west - at, Y: p.Y}), int16(east - west), uint8(p.space), p.spots}
	if p.Y < f.top || p.Y > f.bottom {
		f.beyond = append(f.beyond, s)
	} else {
		f.within = append(f.within, s)
	}
}

// isLevel is quick for a place of most kinds, since slopes are marked.
func (f *flood) isLevel(p place, kind dda.Kind) bool {
	return kind&dda.Marked == 0 || f.spaceOf(p).IsLevel()
}

// spread claims what joins a strip, and notes which of its places are borders.
func (f *flood) spread(s strip) {
	p := place{s.first.cell(), int(s.space), s.spots}
	first := f.index(p.Cell)
	labels, marks, kinds := f.labelsOf(p.space), f.marks, f.kinds
	last, kind := first+int(s.more), kinds[first]
	// There is nothing to find in a wall or, beside a level floor, in more of the same.
	same := kind.ID()
	if !f.isLevel(p, kind) {
		same = -1
	}
	isMapped := func(i int) bool { return f.labels.isAllIn(labels[i], f.region) }
	isNew := func(i int) ways {
		return bitIf[ways](!marks[i].isFixedWall()) & (bitIf[ways](!isMapped(i)) | bitIf[ways](kinds[i].ID() != same))
	}
	west, east := isNew(first-1)<<dda.West, isNew(last+1)<<dda.East
	for at := first; at <= last; at, west = at+1, 0 {
		todo := west | east*bitIf[ways](at == last) | isNew(at-f.stride)<<dda.North | isNew(at+f.stride)<<dda.South
		todo |= acts * bitIf[ways](marks[at]&isWatched != 0)
		if todo != 0 || !isMapped(at) {
			f.visit(place{dda.Cell{X: p.X + at - first, Y: p.Y}, p.space, p.spots}, kind, todo)
		}
	}
}

// visit looks into some ways that a place may have, and adds it to the borders if it has any.
func (f *flood) visit(p place, kind dda.Kind, todo ways) {
	narrows, out := len(f.narrows), todo&acts
	for left := todo & anyStep; left != 0; left &= left - 1 {
		face := dda.Face(bits.TrailingZeros8(uint8(left)))
		out |= f.cross(p, kind, face)
	}
	if !f.labels.isAllIn(*f.labelAt(p), f.region) {
		var few [4]place
		f.noteNarrows(f.placesIn(few[:0], p.Cell, p.space))
	}
	if out == 0 && len(f.narrows) == narrows {
		return
	}
	r := f.region
	r.borders = push(r.borders, border{p.small(), out})
	if r.acts == nil && out&acts != 0 {
		r.acts = &repertoire{}
	}
	f.effort += borderEffort
}

// cross claims what joins a place of some kind in the cell beyond a face, and returns the ways out of the region there.
func (f *flood) cross(p place, kind dda.Kind, face dda.Face) ways {
	n := p.Beyond(face)
	next := f.index(n)
	// Next to something that changes, there may be more to it at another time.
	if f.marks[next]&changes != 0 && f.dependsOnMore(func() { f.readCell(n) }) {
		return stepThrough(face) | leaps
	}
	l := f.linkOf(p, face, kind, f.kinds[next])
	out, open := l.ways, l.open
	if f.labels.isAllIn(f.labels.tables[p.space][next], f.region) {
		open &^= 1 << p.space
	}
	for space := range open.all() {
		isPlain := l.isPlain && (f.marks[f.index(p.Cell)]|f.marks[next])&irregular == 0 && l.out.has(space)
		switch {
		case !isPlain || f.labelsOf(space)[next] != 0:
			out |= f.crossCarefully(p, face, l, space)
		case (l.back & l.alike).has(space):
			f.claim(place{n, space, allSpots})
		default:
			out |= stepThrough(face)
		}
	}
	return out
}

// crossCarefully is cross for one space, where there is more to go by than the link.
func (f *flood) crossCarefully(p place, face dda.Face, l *link, space int) (out ways) {
	o := &f.surroundings
	o.reset()
	if f.dependsOnMore(func() { f.lookInto(o, p, face, l, space) }) {
		return stepThrough(face) | leaps
	}
	for _, s := range o.steps {
		if !f.join(s, l) {
			out = stepThrough(face)
		}
	}
	f.noteNarrows(o.nearby)
	return out
}

// dependsOnMore reports whether some work reads a variable that the region does not depend on.
func (f *flood) dependsOnMore(work func()) bool {
	f.read = f.read[:f.readBefore]
	work()
	return slices.ContainsFunc(f.read[f.readBefore:], f.region.when.lacks)
}

// noteNarrows notes some places that no step leads to from what is to be the next border.
func (f *flood) noteNarrows(nearby []place) {
	for _, q := range nearby {
		if !f.isIn(q, f.region) {
			f.narrows = push(f.narrows, narrows{int32(len(f.region.borders)), q.small()})
		}
	}
}

// join reports whether a step stays in the region, which it makes so if it can.
func (f *flood) join(s step, l *link) bool {
	if r := f.labelOf(s.to); r != nil || !s.back {
		return r == f.region
	}
	// It is known to depend on no more than the region does.
	if !l.alike.has(s.to.space) || f.region.when != nil && len(f.conditionOf(s.to)) < len(f.region.when) {
		return false
	}
	f.claim(s.to)
	return true
}
