package terrain

import (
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
	place
	more int
}

// A narrows lies between a border and a place that no step leads to. It is worth a leap unless the flood gets round it.
type narrows struct {
	border int
	beyond place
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
		if !f.isIn(n.beyond, r) {
			r.borders[n.border].ways |= leaps
		}
	}
	r.borders = slices.DeleteFunc(r.borders, func(b border) bool { return b.ways == 0 && f.marks[f.index(b.cell())]&isWatched == 0 })
}

// claim adds a place to the region, with those like it to the west and east.
func (f *flood) claim(p place) {
	start, own := f.index(dda.Cell{Y: p.Y}), f.region.label()
	labels, marks, kinds := f.labelsOf(p.space)[start:], f.marks[start:], f.world.Grid.Row(p.Y)
	west, east := p.X, p.X
	if labels[p.X] != 0 {
		f.setRegion(p, f.region)
	} else {
		labels[p.X] = own
	}
	// Only a floor that has always been one place, and is level, joins the next for sure. Slopes count as detail.
	if labels[p.X] == own && marks[p.X]&irregular == 0 && (!kinds[p.X].HasDetail() || isLevel(f.spaceOf(p))) {
		isLike := func(x int) bool {
			return uint(x) < uint(len(kinds)) && kinds[x] == kinds[p.X] && labels[x] == 0 && marks[x]&irregular == 0
		}
		for ; isLike(west - 1); west-- {
			labels[west-1] = own
		}
		for ; isLike(east + 1); east++ {
			labels[east+1] = own
		}
	}
	p.X = west
	s := strip{p, east - west}
	if p.Y < f.top || p.Y > f.bottom {
		f.beyond = append(f.beyond, s)
	} else {
		f.within = append(f.within, s)
	}
}

// spread claims what joins a strip, and notes which of its places are borders.
func (f *flood) spread(s strip) {
	p, last, grid := s.place, s.X+s.more, f.world.Grid
	kind, labels, own := grid.At(p.Cell), f.labelsOf(p.space), f.region.label()
	for at := f.index(p.Cell); p.X <= last; p.X, at = p.X+1, at+1 {
		narrows, out := len(f.narrows), ways(0)
		if p.X == s.X {
			out |= f.cross(p, kind, dda.West, dda.Cell{X: p.X - 1, Y: p.Y})
		}
		if p.X == last {
			out |= f.cross(p, kind, dda.East, dda.Cell{X: p.X + 1, Y: p.Y})
		}
		// Within a wide floor, there is nothing to find.
		if n := (dda.Cell{X: p.X, Y: p.Y - 1}); s.more == 0 || labels[at-f.stride] != own || grid.At(n) != kind {
			out |= f.cross(p, kind, dda.North, n)
		}
		if n := (dda.Cell{X: p.X, Y: p.Y + 1}); s.more == 0 || labels[at+f.stride] != own || grid.At(n) != kind {
			out |= f.cross(p, kind, dda.South, n)
		}
		if !f.owns(labels[at]) {
			var few [4]place
			f.noteNarrows(f.placesIn(few[:0], p.Cell, p.space))
		}
		if out != 0 || len(f.narrows) > narrows || f.marks[at]&isWatched != 0 {
			f.addBorder(p, out)
		}
	}
}

func (f *flood) addBorder(p place, out ways) {
	r := f.region
	r.borders = push(r.borders, borderAt(p, out))
	if r.acts == nil && f.marks[f.index(p.Cell)]&isWatched != 0 {
		r.acts = &repertoire{}
	}
	f.effort += borderEffort
}

// owns reports whether all of the floor that has a label is in the region.
func (f *flood) owns(floor label) bool {
	if floor < 0 && f.labels.parts[-floor].next == 0 {
		floor = f.labels.parts[-floor].region
	}
	return floor == f.region.label()
}

// cross claims what joins a place of some kind in the cell n beyond a face, and returns the ways out of the region there.
func (f *flood) cross(p place, kind dda.Kind, face dda.Face, n dda.Cell) ways {
	next := f.index(n)
	if f.marks[next].isFixedWall() {
		return 0
	}
	// Next to something that changes, there may be more to it at another time.
	if f.marks[next]&changes != 0 && f.dependsOnMore(func() { f.readCell(n) }) {
		return stepThrough(face) | leaps
	}
	l := f.linkOf(p, face, kind, f.world.Grid.At(n))
	out, open := l.ways, l.open
	if f.owns(f.labels.tables[p.space][next]) {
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
			f.narrows = push(f.narrows, narrows{len(f.region.borders), q})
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
