package terrain

import (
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

// heightOf returns the variable for a floor's height, or nil if it never moves.
func (t *Terrain) heightOf(floor *world.Flat) *wiring.Variable {
	if v := t.wiring.Tiles[floor.Tile].Floor; v.Varies() && floor.Layer%world.LayersPerStorey == 0 {
		return v
	}
	return nil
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
	borders   []border
	isSuspect bool
	// acts is nil if no target is watched from it.
	acts  *repertoire
	moves repertoire
	// source is as [discovery.source] says.
	source *Region
	// found has the conditions of what has been discovered from it, where no source stands for that.
	found map[discovery][]condition
}

// IsDeadEnd reports whether a region is sure to have no acts and no moves.
func (t *Terrain) IsDeadEnd(r *Region) bool {
	return r.acts == nil && r.moves.fixed == nil && r.moves.varying == nil && (len(r.borders) == 0 || t.effort > mostEffort)
}

// A border is a place of a region with something to be done there.
type border struct {
	smallPlace
	ways ways
}

// ways says what the player may do at a border. It has a bit for each face with a step out of the region, and two more.
type ways uint8

const (
	anyStep ways = 1<<dda.Faces - 1
	// leaps is for any move that is harder than a step.
	leaps ways = 1 << dda.Faces
	// acts is for a place from which targets are watched.
	acts = leaps << 1
)

func stepThrough(face dda.Face) ways { return 1 << face }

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
	r := &Region{Index: len(t.Regions), Ground: t.groundOf(floor), when: t.conditionOf(p), height: t.heightOf(floor)}
	t.Regions = append(t.Regions, r)
	t.spend(regionEffort)
	t.flood.fill(t, r, p)
	return r
}
