package terrain

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// Ground is what a floor does to whoever is on it.
type Ground struct {
	// Tag is empty unless a trigger waits for the player to enter or leave it.
	Tag    string
	Damage int
	Exit   bool
	storey int
}

func (t *Terrain) groundOf(floor *world.Flat) Ground {
	tile, g := &t.level.Tiles[floor.Tile], Ground{storey: floor.Storey}
	if t.isOverCeiling(floor) {
		return g
	}
	g.Damage, g.Exit = t.damageOf(floor), tile.Exit
	if tile.Tag != "" && (t.wiring.Listens(level.OnEnter, tile.Tag) || t.wiring.Listens(level.OnLeave, tile.Tag)) {
		g.Tag = tile.Tag
	}
	return g
}

// isOverCeiling reports whether a floor is only the outside of its tile's ceiling.
func (t *Terrain) isOverCeiling(floor *world.Flat) bool {
	return floor.Layer%world.LayersPerStorey != 0 && t.level.Tiles[floor.Tile].Wall == ""
}

func (t *Terrain) damageOf(floor *world.Flat) int {
	if t.isOverCeiling(floor) {
		return 0
	}
	if v := t.wiring.Tiles[floor.Tile].Damage; v != nil {
		return int(v.Amount(t.state.Value(v)))
	}
	return t.level.Tiles[floor.Tile].Damage
}

// A Region is places of one ground among which the player goes to and fro by plain steps.
// A lift has a region for each height that it is seen at, and a doorway one for open and two for shut.
type Region struct {
	// Index is its place in [Terrain.Regions].
	Index int
	Ground

	when condition
	// height is that of its floor, or nil if that never moves.
	height *wiring.Variable
	// borders are its places that have more next to them than walls and the rest of it, and have had no tricks tried.
	borders             []border
	surveyed, isSuspect bool
	// fixed are the moves that it always has, and varying the rest.
	fixed   []*Move
	varying []varying
}

// A border holds its place in few bytes, since most of a large map may be borders.
type border struct {
	spots spots
	x, y  int16
	space uint8
	// leads is whether a step may lead out of the region.
	leads bool
	// leaps is whether a harder move may.
	leaps bool
}

func (b border) place() place {
	return place{dda.Cell{X: int(b.x), Y: int(b.y)}, int(b.space), b.spots}
}

// Exists reports whether a region is there in a state.
func (t *Terrain) Exists(s wiring.State, r *Region) bool {
	t.state = s
	return t.holds(r.when)
}

// Needs returns a state with the gains that a region cannot exist without. A nil one needs none.
func (r *Region) Needs(s wiring.State) wiring.State {
	if r == nil {
		return s
	}
	for _, f := range r.when {
		if f.variable.IsGain() {
			s.Set(f.variable, f.value)
		}
	}
	return s
}

// conditionOf returns what a place's shape depends on.
func (t *Terrain) conditionOf(p place) condition {
	if len(t.bindings) == 0 {
		return nil
	}
	before := len(t.read)
	t.placesIn(make([]place, 0, 4), p.Cell, p.space)
	when := t.conditionSince(before)
	t.read = t.read[:before]
	return when
}

// regionOf returns the region that a place is in, and maps it if need be.
func (t *Terrain) regionOf(p place) *Region {
	if r := t.labelOf(p); r != nil {
		return r
	}
	floor := &t.spaceOf(p).Floor
	r := &Region{Index: len(t.Regions), Ground: t.groundOf(floor), when: t.conditionOf(p)}
	if v := t.wiring.Tiles[floor.Tile].Floor; v.Varies() && floor.Layer%world.LayersPerStorey == 0 {
		r.height = v
	}
	t.Regions = append(t.Regions, r)
	t.spend(regionEffort)
	f, before := &t.flood, len(t.read)
	f.Terrain, f.region, f.rows, f.narrows = t, r, f.rows[:0], f.narrows[:0]
	f.claim(p)
	for len(f.rows) > 0 && t.spend(0) {
		next := f.rows[len(f.rows)-1]
		f.rows = f.rows[:len(f.rows)-1]
		f.spread(next)
	}
	for _, n := range f.narrows {
		r.borders[n.border].leaps = r.borders[n.border].leaps || t.labelOf(n.beyond) != r
	}
	t.read = t.read[:before]
	return r
}

// A flood maps one region, a row of like cells at a time.
type flood struct {
	*Terrain
	region       *Region
	rows         []row
	surroundings surroundings
	narrows      []narrows
}

// A narrows lies between a border and a place that no step leads to. It is worth a leap unless the flood gets round it.
type narrows struct {
	border int
	beyond place
}

// A row is a place and so many more to its east, which are alike.
type row struct {
	place
	more int
}

// isPlain reports whether a place is one that the player walks to and from any neighbour of the same kind.
func (t *Terrain) isPlain(p place) bool {
	return p.isWhole() && t.marks[t.index(p.Cell)]&^isWatched == 0 && isLevel(t.spaceOf(p)) && !t.isCluttered(p.Cell)
}

// claim adds a place to the region, with those like it to the west and east.
func (f *flood) claim(p place) {
	labels, own := f.wholeLabels(p.space)[f.index(dda.Cell{Y: p.Y}):][:f.width], int32(f.region.Index+1)
	if !p.isWhole() || labels[p.X] != 0 {
		known := f.detailOf(p)
		known.labels = append(known.labels, label{p.spots, f.region})
		f.rows = append(f.rows, row{place: p})
		return
	}
	west, east := p.X, p.X
	if f.isPlain(p) {
		kinds, marks := f.world.Grid.Row(p.Y), f.marks[f.index(dda.Cell{Y: p.Y}):]
		isLike := func(x int) bool { return kinds[x] == kinds[p.X] && marks[x]&^isWatched == 0 && labels[x] == 0 }
		for west > 0 && isLike(west-1) {
			west--
		}
		for east < f.width-1 && isLike(east+1) {
			east++
		}
	}
	for x := west; x <= east; x++ {
		labels[x] = own
	}
	p.X = west
	f.rows = append(f.rows, row{p, east - west})
}

// spread claims what joins a row, and notes which of its places are borders.
func (f *flood) spread(r row) {
	p, grid, plain := r.place, f.world.Grid, f.isPlain(r.place)
	kind, labels, own := grid.At(p.Cell), f.wholeLabels(p.space), int32(f.region.Index+1)
	for ; p.X <= r.X+r.more; p.X++ {
		if p.X > r.X && p.X < r.X+r.more && f.isInland(p, kind) {
			continue
		}
		o := &f.surroundings
		o.reset()
		before := len(f.read)
		for face := range dda.Faces {
			n := p.Beyond(face)
			switch beyond := grid.At(n); {
			case beyond == kind && plain && f.marks[f.index(n)]&^isWatched == 0 && (labels[f.index(n)] == own || labels[f.index(n)] == 0):
				if labels[f.index(n)] == 0 {
					f.claim(place{n, p.space, allSpots})
				}
			case beyond.IsSolid() && len(f.world.Columns[beyond.ID()].Spaces) == 0 && f.marks[f.index(n)] == 0 && f.column(n).variables == nil:
			default:
				f.look(o, p, face)
			}
		}
		if !p.isWhole() {
			o.nearby = slices.DeleteFunc(f.placesIn(o.nearby, p.Cell, p.space), func(q place) bool { return q == p })
		}
		b := border{spots: p.spots, x: int16(p.X), y: int16(p.Y), space: uint8(p.space), leaps: o.besideGap}
		for _, s := range o.steps {
			b.leads = !f.join(s) || b.leads
		}
		// Next to something that changes, there may be more to it at another time.
		if slices.ContainsFunc(f.read[before:], f.region.when.lacks) {
			b.leads, b.leaps = true, true
		}
		f.read = f.read[:before]
		for _, q := range o.nearby {
			if !b.leaps && f.labelOf(q) != f.region {
				f.narrows = append(f.narrows, narrows{len(f.region.borders), q})
			}
		}
		if b.leads || b.leaps || len(o.nearby) > 0 || f.marks[f.index(p.Cell)]&isWatched != 0 {
			f.region.borders = append(f.region.borders, b)
			f.spend(borderEffort)
		}
	}
}

// isInland reports whether a place within a row needs no look, because those north and south of it are like it and mapped.
func (f *flood) isInland(p place, kind dda.Kind) bool {
	at, labels := f.index(p.Cell), f.wholeLabels(p.space)
	return f.world.Grid.At(p.Beyond(dda.North)) == kind && f.world.Grid.At(p.Beyond(dda.South)) == kind &&
		f.marks[at-f.width]|f.marks[at]|f.marks[at+f.width] == 0 && labels[at-f.width] == labels[at] && labels[at+f.width] == labels[at]
}

// join reports whether a step stays in the region, which it makes so if it can.
func (f *flood) join(s step) bool {
	if r := f.labelOf(s.to); r != nil || !s.back {
		return r == f.region
	}
	if f.groundOf(&f.spaceOf(s.to).Floor) != f.region.Ground || !slices.Equal(f.conditionOf(s.to), f.region.when) {
		return false
	}
	f.claim(s.to)
	return true
}
