package play

import (
	"context"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// An explorer floods a level from its start, once for each set of keys that the player can come to hold.
//
// A plain cell is reached as a whole, since all of it is one floor. A cell near a segment, a locked door or a solid
// thing has a patch, and is reached spot by spot.
type explorer struct {
	ctx    context.Context
	w      *world.World
	kinds  []level.Kind
	solids *world.Crowd

	// The slices by cell have a margin of walls, so that no neighbour and no leap needs a test for the edge.
	layout
	// groundOf is each cell's index in grounds.
	groundOf []level.TileID
	grounds  []ground
	// seen has, for each cell, a bit for each set of keys with which some of it has been reached. A wall has them all.
	seen []uint8
	// patchOf is, for each cell, one more than its index in patches, or 0. It is nil if there are none.
	patchOf []int32
	patches []patch
	// rims are the spots of a cell that each of the nine cells around and under it would keep the player from.
	rims [9]spots

	// sides lead to a cell's neighbours. The last is flooded first, so the flood runs along rows, as memory does.
	sides [dda.Faces]side

	// starts are where the flood with each set of keys begins.
	starts [keySets][]dda.Vec
	keys   keySet
	// metLock is whether the present flood has come to a door that it has no key for.
	metLock bool
	queue   []int32
	// brinks are the reached cells, beside lower ones, that have not yet been leapt from.
	brinks []int32
}

// wallSeen marks a wall, as having nothing left to find.
const wallSeen = 0xff

// A ground is what matters of a tile.
type ground struct {
	floor, ceiling float64
	exit           bool
}

type side struct {
	face   dda.Face
	offset int32
}

// A layout numbers the cells of a map that has a margin.
type layout struct{ stride int }

const margin = longestLeap

func (l layout) index(c dda.Cell) int32 { return int32((c.Y+margin)*l.stride + c.X + margin) }

func (l layout) cell(index int32) dda.Cell {
	return dda.Cell{X: int(index%int32(l.stride)) - margin, Y: int(index/int32(l.stride)) - margin}
}

type patch struct {
	// clear is the spots that are far enough from walls and ledges.
	clear spots
	// blocked is the spots too near a segment, a thing or a locked door. It and reached are by set of keys.
	blocked, reached [keySets]spots
}

func newExplorer(ctx context.Context, l *level.Level) *explorer {
	x := &explorer{ctx: ctx, w: world.New(l), kinds: kindsOf(l), layout: layout{l.Map.Width + 2*margin}}
	x.sides = [...]side{{dda.North, -int32(x.stride)}, {dda.South, int32(x.stride)}, {dda.West, -1}, {dda.East, 1}}
	x.solids = obstacles(l, x.kinds)
	x.starts[0] = []dda.Vec{Arrive(x.w, x.solids, l.StartPose()).Center}
	x.w.OpenSecrets(nil)
	x.readGround()
	for i := range x.rims {
		for f := range dda.Faces {
			x.rims[i] |= spotsNear(dda.Cell{}, dda.Cell{X: i%3 - 1, Y: i/3 - 1}.Box().Side(f), PlayerRadius)
		}
	}
	return x
}

func (x *explorer) readGround() {
	for _, t := range x.w.Tiles {
		x.grounds = append(x.grounds, ground{t.Floor, t.Ceiling, t.Spec.Exit})
	}
	wall := level.TileID(len(x.grounds))
	x.grounds = append(x.grounds, ground{floor: math.Inf(1)})

	columns, rows := x.w.Grid.Size()
	cells := x.stride * (rows + 2*margin)
	x.groundOf, x.seen = slices.Repeat([]level.TileID{wall}, cells), slices.Repeat([]uint8{wallSeen}, cells)
	for y := range rows {
		for c := (dda.Cell{Y: y}); c.X < columns; c.X++ {
			if kind := x.w.Grid.At(c); !kind.IsSolid() {
				x.groundOf[x.index(c)], _ = x.w.Column(c).TileOn(0)
				x.seen[x.index(c)] = 0
			}
		}
	}
}

func (x *explorer) placeObstacles() {
	// Room for about as many patches as the segments need saves copying them over and over.
	cells := 0.0
	for _, s := range x.w.Grid.Segments() {
		cells += 2*s.Span().Length()/dda.TileSize + 4
	}
	if cells < float64(len(x.seen)) { // Not so if they are piled up, or one of them is NaN.
		x.patches = make([]patch, 0, int(cells))
	}
	for _, s := range x.w.Grid.Segments() {
		x.block(s, PlayerRadius, level.NoKey)
	}
	for i, kind := range x.kinds {
		if p := x.w.Sprites()[i].Position; kind.IsObstacle() {
			x.block(dda.Segment{From: p, To: p}, PlayerRadius+ThingRadius, level.NoKey)
		}
	}
	for i, id := range x.groundOf {
		if int(id) < len(x.w.Tiles) && x.w.Tiles[id].Spec.Key != level.NoKey && x.w.IsDoor(world.Place{Cell: x.cell(int32(i))}) {
			x.block(x.w.Doorway(world.Place{Cell: x.cell(int32(i))}), PlayerRadius, x.w.Tiles[id].Spec.Key)
		}
	}
}

func (x *explorer) explore() error {
	x.placeObstacles()
	// A set of keys comes after all its subsets, so its starts are known by its turn.
	for x.keys = range keySets {
		x.metLock = false
		for _, p := range x.starts[x.keys] {
			x.arrive(p)
		}
		for x.walk(); len(x.brinks) > 0 && x.ctx.Err() == nil; x.walk() {
			last := len(x.brinks) - 1
			brink := x.cell(x.brinks[last])
			x.brinks = x.brinks[:last]
			x.leapFrom(brink)
		}
		if x.metLock {
			x.findKeys()
		}
	}
	return x.ctx.Err()
}

func (x *explorer) patch(index int32) *patch {
	if x.patchOf == nil || x.patchOf[index] == 0 {
		return nil
	}
	return &x.patches[x.patchOf[index]-1]
}

func (x *explorer) ground(index int32) *ground { return &x.grounds[x.groundOf[index]] }

// block keeps the player some distance from a segment, unless there is a key to it and they have that.
func (x *explorer) block(s dda.Segment, distance float64, key level.Key) {
	if x.ctx.Err() != nil {
		return
	}
	for c := range x.w.Grid.CellsNear(s, distance) {
		if x.w.IsSolid(c) {
			continue
		}
		near := spotsNear(c, s, distance)
		if near == 0 {
			continue
		}
		p := x.needPatch(c)
		for keys := range keySets {
			if key == level.NoKey || !keys.Has(key) {
				p.blocked[keys] |= near
			}
		}
	}
}

func (x *explorer) needPatch(c dda.Cell) *patch {
	if x.patchOf == nil {
		x.patchOf = make([]int32, len(x.seen))
	}
	if x.patchOf[x.index(c)] == 0 {
		x.patches = append(x.patches, patch{clear: x.clearOfRims(c)})
		x.patchOf[x.index(c)] = int32(len(x.patches))
	}
	return x.patch(x.index(c))
}

// clearOfRims returns the spots of an open cell that are not too near a neighbour that cannot be entered from it.
func (x *explorer) clearOfRims(c dda.Cell) spots {
	free, here := allSpots, x.ground(x.index(c))
	for i, rim := range x.rims {
		if there := x.ground(x.index(dda.Cell{X: c.X + i%3 - 1, Y: c.Y + i/3 - 1})); !here.leadsTo(there) {
			free &^= rim
		}
	}
	return free
}

// leadsTo reports whether the player can get from a cell to its neighbour, jumping and crouching if need be.
func (g *ground) leadsTo(next *ground) bool {
	const jump, crouched = JumpHeight + world.Slack, CrouchedHeight - world.Slack
	return next.floor-g.floor <= jump && next.ceiling-next.floor >= crouched &&
		next.ceiling-g.floor >= crouched && g.ceiling-next.floor >= crouched
}

// reached returns the spots of a cell that have been reached with some keys.
func (x *explorer) reached(index int32, keys keySet) spots {
	if x.seen[index]>>keys&1 == 0 || x.seen[index] == wallSeen {
		return 0
	}
	if p := x.patch(index); p != nil {
		return p.reached[keys]
	}
	return allSpots
}

// arrive reaches the place where the player stands.
func (x *explorer) arrive(p dda.Vec) {
	if c := p.Cell(); !x.w.IsSolid(c) {
		x.enter(x.index(c), spotsAround(c, p, PlayerRadius))
		x.seen[x.index(c)] |= 1 << x.keys // even in a nook too tight to hold a spot
	}
}

// enter reaches an open cell by way of some spots, and queues it if that gains anything.
func (x *explorer) enter(index int32, by spots) {
	if p := x.patch(index); p != nil {
		x.metLock = x.metLock || p.blocked[x.keys] != p.blocked[keySets-1]
		free := p.clear &^ p.blocked[x.keys]
		if by &= free &^ p.reached[x.keys]; by == 0 {
			return
		}
		p.reached[x.keys] |= by.spread(free)
	} else if by == 0 || x.seen[index]>>x.keys&1 != 0 {
		return
	}
	x.seen[index] |= 1 << x.keys
	x.queue = append(x.queue, index)
}

// walk floods from the queued cells.
func (x *explorer) walk() {
	const checkEvery = 1 << 14
	for done := 1; len(x.queue) > 0; done++ {
		if done%checkEvery == 0 && x.ctx.Err() != nil {
			return
		}
		last := len(x.queue) - 1
		index := x.queue[last]
		x.queue = x.queue[:last]
		x.walkFrom(index)
	}
}

func (x *explorer) walkFrom(index int32) {
	here, reached, brink := x.ground(index), x.reached(index, x.keys), false
	for _, side := range &x.sides {
		next := index + side.offset
		there, p := x.ground(next), x.patch(next)
		brink = brink || there.floor < here.floor
		// The level ends at an exit. Only the rest of the same exit counts as reached through it.
		if p == nil && x.seen[next]>>x.keys&1 != 0 || !here.leadsTo(there) || here.exit && !there.exit {
			continue
		}
		by := reached.beyond(side.face)
		if p != nil && !there.leadsTo(here) {
			// The player does not drop until clear of the ledge.
			by = ((by &^ p.blocked[x.keys]).grown() &^ p.blocked[x.keys]).grown()
		}
		x.enter(next, by)
	}
	if brink && !here.exit {
		x.brinks = append(x.brinks, index)
	}
}

// findKeys starts the floods with one more key from wherever that key can be taken.
func (x *explorer) findKeys() {
	for i, kind := range x.kinds {
		if more := x.keys.With(kind.Key); more != x.keys && kind.IsItem() {
			x.starts[more] = x.placesToTake(x.starts[more], i, x.keys)
		}
	}
}

func (x *explorer) canTakeAtAll(thing int) bool {
	var few [9]dda.Vec
	for keys := range keySets {
		if len(x.placesToTake(few[:0], thing, keys)) > 0 {
			return true
		}
	}
	return false
}

// placesToTake appends, for each cell that has one, a reached place from which an item can be taken.
func (x *explorer) placesToTake(places []dda.Vec, thing int, keys keySet) []dda.Vec {
	s := &x.w.Sprites()[thing]
	low, high := world.Disc{Center: s.Position, Radius: PickupReach}.Cells()
	for c := low; c.Y <= high.Y; c.Y++ {
		for c.X = low.X; c.X <= high.X; c.X++ {
			if !x.w.Grid.Contains(c) || x.reached(x.index(c), keys) == 0 {
				continue
			}
			t := x.w.TileAt(world.Place{Cell: c})
			hand := min(t.Floor+jumpRise+StandingHeight, max(t.Ceiling, t.Floor+StandingHeight))
			for p := range (x.reached(x.index(c), keys) & x.clearOfRims(c)).points(c) {
				if canTake(x.w, p, t.Floor, hand, s) {
					places = append(places, p)
					break
				}
			}
		}
	}
	return places
}
