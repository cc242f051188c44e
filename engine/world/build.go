package world

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

const slab = level.SlabThickness * dda.TileSize

// A stack is all that a column's shape follows from.
type stack struct {
	// tiles has one for each storey. Above the ground, level.OpenTile adds nothing.
	tiles [1 + level.MaxStoreys]level.TileID
	// opened has a bit for each storey whose secret wall has gone.
	opened uint16
	roof   roof
}

// columnFor returns the grid's kind for a stack, and builds its column if it is the first of its sort.
func (w *World) columnFor(s stack) dda.Kind {
	id, known := w.columnIDs[s]
	if !known {
		id = len(w.Columns)
		w.Columns, w.columnIDs[s] = append(w.Columns, Column{stack: s}), id
		w.build(id)
	}
	return w.Columns[id].kind
}

// build works a column's shape out from its stack: the ground first, and then each storey's filling and hollowing.
// It reuses the column's memory.
func (w *World) build(id int) {
	col := &w.Columns[id]
	col.Spaces, col.Facades, col.doors, col.walls, col.kind = col.Spaces[:0], col.Facades[:0], 0, 0, dda.Kind(id)
	for storey := range 1 + len(w.storeys) {
		tileID, present := col.TileOn(storey)
		if !present {
			continue
		}
		t := &w.Tiles[tileID]
		b := builder{col, t, Maker{tileID, storey}, w.storeyZ(storey), t.Spec.Wall != "" && col.stack.opened>>storey&1 == 0}
		switch {
		case storey == 0:
			b.layGround()
		case b.wall:
			b.addWall()
		default:
			b.addRoom()
		}
		if b.wall {
			col.walls |= 1 << storey
		}
		if t.IsDoor() {
			col.doors |= 1 << storey
		}
		// A walk must stop in every cell of a slope, since each starts it afresh.
		if t.IsDoor() || !b.floor().IsLevel() || !b.top().IsLevel() {
			col.kind |= dda.Marked
		}
	}
}

// A builder applies one tile to a column.
type builder struct {
	*Column
	tile  *Tile
	maker Maker
	// base is the height of the tile's storey.
	base float64
	wall bool
}

func (b *builder) floor() Plane {
	return Plane{b.base + b.tile.Floor, dda.Vec(b.tile.Spec.FloorSlope)}
}

func (b *builder) top() Plane {
	return Plane{b.base + max(b.tile.Ceiling, b.tile.Floor), dda.Vec(b.tile.Spec.CeilingSlope)}
}

func (b *builder) flat(p Plane, picture Picture, layer Layer) Flat {
	return Flat{p, picture, b.maker, Layer(b.maker.Storey*LayersPerStorey) + layer}
}

// room returns the space that the tile makes by itself.
func (b *builder) room() Space {
	s := Space{Floor: b.flat(b.floor(), b.tile.floor, floorLayer), Ceiling: b.flat(b.top(), b.tile.ceiling, ceilingLayer), Top: b.top(), Side: b.tile.ownSide}
	if b.tile.sky != NoPicture {
		s.Ceiling = b.flat(Plane{Z: math.Inf(1)}, b.tile.sky, ceilingLayer)
	}
	return s
}

// bare returns a top or an underside of the tile's solid.
func (b *builder) bare(p Plane, layer Layer) Flat {
	if b.wall {
		return b.flat(p, b.tile.wall, layer)
	}
	return b.flat(p, b.tile.side, layer)
}

func (b *builder) facade() Facade {
	t := b.tile
	f := Facade{Top: Plane{Z: math.Inf(1)}, Faces: t.faces, Offset: dda.Tiles(t.Spec.Offset.X, t.Spec.Offset.Y), Maker: b.maker, Wall: b.wall}
	if !b.wall {
		f.Faces, f.Bare = [dda.Faces]Picture{t.side, t.side, t.side, t.side}, t.ownSide == NoPicture
		f.Offset.Y -= t.moved() // The sides of a lift go up and down with it.
	}
	return f
}

func (b *builder) layGround() {
	b.ground, b.Facades = b.room(), append(b.Facades, b.facade())
	if b.wall {
		b.kind |= dda.Solid
	} else {
		b.ground.Roof = b.ground.Ceiling.IsSky() && b.tile.Spec.CeilingHeight <= b.tile.Spec.FloorHeight
		b.Spaces = append(b.Spaces, b.ground)
	}
	if r := b.stack.roof; r.present && (b.wall || !b.ground.Ceiling.IsSky()) {
		top := Plane{Z: r.z}
		if !b.wall {
			top.Z = max(top.Z, b.top().Highest()) // Its ceiling may have risen since.
		}
		b.Spaces = append(b.Spaces, Space{Floor: b.bare(top, topLayer), Ceiling: b.flat(Plane{Z: math.Inf(1)}, r.sky, underLayer), Top: top, Side: NoPicture, Roof: true})
	}
}

func (b *builder) addWall() {
	if top := (Plane{b.base + b.tile.Ceiling, b.top().Slope}); top.Z > b.base-slab {
		b.fill(b.bare(Plane{Z: b.base - slab}, underLayer), b.bare(top, topLayer))
		b.clad(Plane{Z: b.base}, top) // Even where the column was solid already, as it is round an upper room.
	}
}

func (b *builder) addRoom() {
	room := b.room()
	b.fill(b.bare(room.Floor.raised(-slab), underLayer), room.Floor)
	if b.tile.ownSide != NoPicture {
		b.clad(Plane{Z: b.base}, room.Floor.Plane) // A step up from the storey's level has sides, even in what was solid.
	}
	b.hollow(room)
	if b.tile.ceiling != NoPicture && !room.Ceiling.IsSky() {
		b.fill(room.Ceiling, b.bare(room.Ceiling.raised(slab), topLayer))
	}
}

// fill makes the column solid from one flat up to another. What was solid already keeps its pictures.
func (b *builder) fill(under, over Flat) {
	for i := len(b.Spaces) - 1; i >= 0; i-- {
		s := b.Spaces[i]
		if s.Ceiling.Z <= under.Z && s.Floor.Z < under.Z || s.Floor.Z >= over.Z && s.Ceiling.Z > over.Z {
			// A storey's floor that is level with a roof makes that a place to stand.
			b.Spaces[i].Roof = s.Roof && s.Floor.Z != over.Z
			continue
		}
		from, to := s.Floor.Plane, s.Ceiling.Plane
		b.Spaces = slices.Delete(b.Spaces, i, i+1)
		if s.Ceiling.Z > over.Z {
			to = over.Plane
			above := Space{Floor: over, Ceiling: s.Ceiling, Top: lower(over.raised(dda.TileSize), s.Ceiling.Plane), Side: b.tile.ownSide}
			b.Spaces = slices.Insert(b.Spaces, i, above)
		}
		if s.Floor.Z < under.Z {
			from, s.Ceiling, s.Top = under.Plane, under, lower(s.Top, under.Plane)
			b.Spaces = slices.Insert(b.Spaces, i, s)
		}
		b.clad(from, to)
	}
}

func lower(a, b Plane) Plane {
	if b.Z < a.Z {
		return b
	}
	return a
}

// hollow opens a room whose floor is the top of solid. It joins the spaces that it reaches.
func (b *builder) hollow(room Space) {
	first := 0
	for first < len(b.Spaces) && b.Spaces[first].Ceiling.Z <= room.Floor.Z {
		first++
	}
	end, top := first, room.Ceiling.Z
	for ; end < len(b.Spaces) && b.Spaces[end].Floor.Z <= top; end++ {
		if ceiling := b.Spaces[end].Ceiling; ceiling.Z > room.Ceiling.Z {
			room.Ceiling = ceiling
		}
	}
	b.Spaces = slices.Replace(b.Spaces, first, end, room)
}

// clad gives the heights between two planes the tile's facade.
func (b *builder) clad(from, to Plane) {
	own := b.facade()
	own.Top = to
	first := slices.IndexFunc(b.Facades, func(f Facade) bool { return f.Top.Z >= from.Z })
	end := slices.IndexFunc(b.Facades, func(f Facade) bool { return f.Top.Z > to.Z })
	below := b.Facades[first]
	below.Top = from
	if to.Z > from.Z {
		b.Facades = slices.Replace(b.Facades, first, end, below, own)
	}
}
