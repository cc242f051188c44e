// Package terrain boils a level's map down to regions, within which the player goes about freely, and the moves that
// lead from one to another.
//
// It works on demand. A region is mapped when a move first leads to it, and whatever depends on a door, a lift or the
// like is worked out once for each way that those can be. Plain steps between cells follow from their heights. Anything
// harder is tried out with the player's own body, so no move is claimed that cannot be made.
//
//	place.go   where the player can stand; obstacle.go and edge.go have what splits a floor, and spots.go the grain of that
//	link.go    what the heights of two columns allow; step.go has what that comes to between two places
//	flood.go   the mapping of a region; label.go keeps which region each place is in
//	move.go    the jobs that find a region's moves: steps, and those of target.go, shot.go, leap.go and trick.go
//	trial.go   a move tried out; pilot.go steers it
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
	// present says which of the things are among the solids.
	present []bool
	// shotPasses says which sheets a shot goes through.
	shotPasses func(world.Sheet) bool

	// state is the one that was last asked about, and synced the one that the world and the solids show.
	state, synced wiring.State
	bindings      []binding
	// read is the variables that the work in hand has depended on.
	read []*wiring.Variable

	// Tables by cell have a margin of one all round, so their rows are stride apart.
	stride int
	// kinds, which are the grid's own, and marks are by cell, and columns by the world's index.
	kinds   []dda.Kind
	marks   []mark
	columns []column
	links   linkCache
	// nearby has the variables of the segments, things and secret walls in or near a cell.
	nearby map[dda.Cell][]*wiring.Variable
	// obstacles has those that may be in the way in a cell, and watched the targets that may be within reach from it.
	obstacles cellLists[obstacle]
	watched   cellLists[*Target]

	labels  labels
	spreads map[origin]*spread
	// These are kept only for their memory.
	finder       finder
	flood        flood
	flight       flight
	surroundings surroundings
	// effort is how much has been spent, and trickSteps how many are left for tricks.
	effort, trickSteps int
	// sought has the blocks in which tricks are tried.
	sought      blockSet
	triesHarder bool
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
		ctx: ctx, level: l, wiring: wires, world: w, solids: world.NewCrowd(len(l.Things)), present: make([]bool, len(l.Things)),
		shotPasses: play.Passes(l, level.StopsShots),
		stride:     l.Map.Width + 2, kinds: w.Grid.Kinds(), marks: make([]mark, len(w.Grid.Kinds())),
		labels: labels{parts: make([]part, 1), conditions: make([]condition, 1)},
		nearby: map[dda.Cell][]*wiring.Variable{}, spreads: map[origin]*spread{},
	}
	t.state = wires.Start()
	t.synced = t.state
	t.shapeSecrets()
	t.markColumns()
	t.shapeTiles()
	filings := make([]filing[obstacle], 0, usualCells*len(l.Segments)+usualCells/2*len(l.Things))
	t.obstacles = newCellLists(len(t.marks), t.shapeThings(t.shapeSegments(filings)))
	t.labels.parts = slices.Grow(t.labels.parts, len(t.obstacles.items)*3/2)
	return t
}

// What each piece of work costs, against one step of a trial, and the most that is done for a level.
const (
	borderEffort = 1
	jobEffort    = 1
	watchEffort  = 100
	splitEffort  = 3
	regionEffort = 18
	mostEffort   = 1_500_000
)

// spend reports whether some more work may be done.
func (t *Terrain) spend(effort int) bool {
	t.effort += effort
	t.GaveUp = t.GaveUp || t.effort > mostEffort
	return t.effort <= mostEffort && t.ctx.Err() == nil
}

func (t *Terrain) index(c dda.Cell) int { return (c.Y+1)*t.stride + c.X + 1 }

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
	clear(t.links.keys[:])
	for _, s := range t.bindings {
		if was.Value(s.variable) != t.synced.Value(s.variable) {
			s.apply()
		}
	}
	t.readColumns()
}

// shapeSecrets takes away the secret walls that the player can always push. The others follow their variables.
func (t *Terrain) shapeSecrets() {
	isWired := func(tile *level.Tile) bool { return tile.Push && tile.Wall != "" && (tile.Locked || tile.Tag != "") }
	t.world.OpenSecrets(isWired)
	for at, id := range t.world.PlacesOf(isWired) {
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
