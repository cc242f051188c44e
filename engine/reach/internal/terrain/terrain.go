// Package terrain boils a level's map down to regions, within which the player goes about freely, and the moves that
// lead from one to another.
//
// It works on demand. A region is mapped when a move first leads to it, and whatever depends on a door, a lift or the
// like is worked out once for each way that those can be. Plain steps between cells follow from their heights. Anything
// harder is tried out with the player's own body, so no move is claimed that cannot be made.
package terrain

import (
	"context"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// A Terrain is one level's, as far as it has been mapped. It is for one goroutine.
type Terrain struct {
	// Regions are in the order found.
	Regions []*Region
	// GaveUp is whether some moves were left untried, because there were too many.
	GaveUp bool

	ctx    context.Context
	level  *level.Level
	wiring *wiring.Wiring
	world  *world.World
	solids *world.Crowd
	// shotPasses says which sheets a shot goes through.
	shotPasses func(world.Sheet) bool

	// state is the one that was last asked about, and synced the one that the world and the solids show.
	state, synced wiring.State
	bindings      []binding
	// read is the variables that the work in hand has depended on.
	read []*wiring.Variable

	width int
	// marks is by cell, and columns by the world's index.
	marks   []mark
	columns []*column
	// nearby has the variables of the segments, things and secret walls in or near a cell.
	nearby map[dda.Cell][]*wiring.Variable
	// watched has the targets that may be within reach from a cell.
	watched map[dda.Cell][]*Target

	labels  labels
	found   map[discovery][]condition
	spreads map[origin]*spread
	// These are kept only for their memory.
	finder       finder
	flood        flood
	flight       flight
	surroundings surroundings
	// effort is how much has been spent, and trickSteps how many are left for tricks.
	effort, trickSteps int
	triesHarder        bool
}

// A mark says what is special about a cell.
type mark uint8

const (
	nearSegment mark = 1 << iota
	nearSolid
	hasNearby
	isWatched

	cluttered = nearSegment | nearSolid
)

// A column is what is known of one of the world's, whatever its heights.
type column struct {
	variables []*wiring.Variable
	doors     []level.TileID
}

// A binding makes the world show the value of one variable.
type binding struct {
	variable *wiring.Variable
	apply    func()
}

// New returns the terrain of a level, which it changes the world of as it pleases. Work stops early if ctx ends.
func New(ctx context.Context, w *world.World, wires *wiring.Wiring) *Terrain {
	l := w.Level
	t := &Terrain{
		ctx: ctx, level: l, wiring: wires, world: w, solids: world.NewCrowd(len(l.Things)), shotPasses: play.Passes(l, level.StopsShots),
		width: l.Map.Width, marks: make([]mark, len(l.Map.Cells)),
		nearby: map[dda.Cell][]*wiring.Variable{}, watched: map[dda.Cell][]*Target{},
		found: map[discovery][]condition{}, spreads: map[origin]*spread{},
	}
	t.state = wires.Start()
	t.synced = t.state
	t.shapeSecrets()
	t.shapeTiles()
	t.shapeSegments()
	t.shapeThings()
	return t
}

// What each piece of work costs, against one step of a trial, and the most that is done for a level.
const (
	borderEffort = 1
	jobEffort    = 1
	watchEffort  = 100
	splitEffort  = 3
	regionEffort = 20
	mostEffort   = 1_500_000
)

// spend reports whether some more work may be done.
func (t *Terrain) spend(effort int) bool {
	t.effort += effort
	t.GaveUp = t.GaveUp || t.effort > mostEffort
	return t.effort <= mostEffort && t.ctx.Err() == nil
}

func (t *Terrain) index(c dda.Cell) int { return c.Y*t.width + c.X }

// follow calls apply whenever the world is brought up to date with a new value of a variable.
func (t *Terrain) follow(v *wiring.Variable, apply func()) {
	if v.Varies() {
		t.bindings = append(t.bindings, binding{v, apply})
	}
}

// syncWorld makes the world show the state that was last asked about.
func (t *Terrain) syncWorld() {
	if t.state.Gains == t.synced.Gains && t.state.Setup == t.synced.Setup {
		return
	}
	was := t.synced
	t.synced = t.state
	for _, s := range t.bindings {
		if was.Value(s.variable) != t.synced.Value(s.variable) {
			s.apply()
		}
	}
}

// shapeSecrets takes away the secret walls that the player can always push. The others follow their variables.
func (t *Terrain) shapeSecrets() {
	isWired := func(tile *level.Tile) bool { return tile.Push && tile.Wall != "" && (tile.Locked || tile.Tag != "") }
	if !slices.ContainsFunc(t.level.Tiles, func(tile level.Tile) bool { return tile.Push }) {
		return
	}
	t.world.OpenSecrets(isWired)
	for at, id := range PlacesOf(t.level, isWired) {
		door := t.wiring.Tiles[id].Door
		apply := func() {
			if t.synced.Value(door) == wiring.Yes {
				t.world.SetPush(at, dda.West, 1)
			} else {
				t.world.ShutPush(at)
			}
		}
		apply()
		t.follow(door, apply)
		t.noteNearby(at.Cell, door)
	}
}

// shapeTiles takes a door to be open whenever the player could open it.
func (t *Terrain) shapeTiles() {
	for i, wires := range t.wiring.Tiles {
		id, tile := level.TileID(i), &t.world.Tiles[i]
		if tile.IsDoor() {
			apply := func() { t.world.PropDoors(id, t.wiring.IsOpen(&t.synced, id)) }
			apply()
			t.follow(wires.Door, apply)
			t.follow(wires.Key, apply)
		}
		height := func(v *wiring.Variable) float64 { return v.Amount(t.synced.Value(v)) * dda.TileSize }
		t.follow(wires.Damage, func() {}) // The world does not show it, but it is read like the rest.
		t.follow(wires.Floor, func() { t.world.SetHeights(id, height(wires.Floor), tile.Ceiling) })
		t.follow(wires.Ceiling, func() { t.world.SetHeights(id, tile.Floor, height(wires.Ceiling)) })
	}
}

func (t *Terrain) shapeSegments() {
	for i, s := range t.world.Grid.Segments() {
		shown := t.wiring.Shown(t.level.Segments[i].Tag, t.level.Segments[i].Hidden)
		t.follow(shown, func() { t.world.ShowSegment(dda.SegmentID(i), t.synced.Value(shown) == wiring.Yes) })
		t.clutter(nearSegment, s, sheetClearance, shown)
	}
}

func (t *Terrain) shapeThings() {
	for i := range t.wiring.Things {
		spec, shown := &t.level.Things[i], t.wiring.Things[i].Shown
		p := dda.Tiles(spec.X, spec.Y)
		if !wiring.IsFixture(t.wiring.Things[i].Kind) || !t.world.Grid.Contains(p.Cell()) {
			continue
		}
		apply := func() {
			t.solids.Remove(i)
			if t.wiring.IsThere(&t.synced, i) {
				t.solids.Place(i, play.Obstacle(t.world, p, spec.Storey))
			}
		}
		apply()
		t.follow(shown, apply)
		for _, v := range t.column(p.Cell()).variables {
			t.follow(v, apply)
		}
		t.clutter(nearSolid, dda.Segment{From: p, To: p}, thingClearance-spotSpacing/2, shown)
	}
}

// clutter marks the cells near something that is in the way whenever a variable, which may be nil, says so.
func (t *Terrain) clutter(m mark, s dda.Segment, distance float64, shown *wiring.Variable) {
	for c := range t.world.Grid.CellsNear(s, distance) {
		t.marks[t.index(c)] |= m
		t.noteNearby(c, shown)
	}
}

func (t *Terrain) noteNearby(c dda.Cell, v *wiring.Variable) {
	if v.Varies() && !slices.Contains(t.nearby[c], v) {
		t.marks[t.index(c)] |= hasNearby
		t.nearby[c] = append(t.nearby[c], v)
	}
}

// column returns what is known of the column of a cell on the map.
func (t *Terrain) column(c dda.Cell) *column {
	id := t.world.Grid.At(c).ID()
	if id >= len(t.columns) {
		t.columns = append(t.columns, make([]*column, len(t.world.Columns)-len(t.columns))...)
	}
	if t.columns[id] == nil {
		t.columns[id] = t.readColumn(&t.world.Columns[id])
	}
	return t.columns[id]
}

func (t *Terrain) readColumn(of *world.Column) *column {
	col := &column{}
	for storey := range 1 + len(t.level.Storeys) {
		id, present := of.TileOn(storey)
		if !present {
			continue
		}
		wires := &t.wiring.Tiles[id]
		for _, v := range [...]*wiring.Variable{wires.Door, wires.Key, wires.Floor, wires.Ceiling, wires.Damage} {
			if v.Varies() {
				col.variables = append(col.variables, v)
			}
		}
		if t.world.Tiles[id].IsDoor() {
			col.doors = append(col.doors, id)
		}
	}
	return col
}
