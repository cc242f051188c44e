package terrain

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// A link is what two columns say of the ways from a floor of one into the other, if nothing else is in the way. A map has
// few sorts of column, so each link is worked out once and serves many cells.
type link struct {
	// Of the spaces beyond, the player might get into those that are open. Plain steps lead out to some of those, and
	// back from some. Those that are alike have the floor's ground.
	open, out, back, alike spaceSet
	// ways has leaps if there is something to leap over.
	ways ways
	// isPlain is whether the columns have the same variables, and no door shut.
	isPlain bool
}

// A spaceSet has a bit for each of some spaces of a column.
type spaceSet uint64

func (s spaceSet) has(space int) bool { return s>>space&1 != 0 }

func (s spaceSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := s; left != 0 && yield(bits.TrailingZeros64(uint64(left))); {
			left &= left - 1
		}
	}
}

// A linkCache keeps the links that have been asked for since the world last changed. Each has one slot that it can be in.
type linkCache struct {
	keys  [1 << linkBits]uint64
	links [1 << linkBits]link
}

const linkBits = 10

// linkOf returns the link from a place, in a cell of one kind, to the cell of another beyond a face. It is good until the
// next call.
func (t *Terrain) linkOf(p place, face dda.Face, from, to dda.Kind) *link {
	const scatter = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	key := uint64(from.ID()+1)<<37 | uint64(to.ID())<<8 | uint64(p.space)<<2 | uint64(face)
	slot := key * scatter >> (64 - linkBits)
	if t.links.keys[slot] != key {
		t.links.keys[slot], t.links.links[slot] = key, t.newLink(p, p.Beyond(face))
	}
	return &t.links.links[slot]
}

func (t *Terrain) newLink(p place, n dda.Cell) (l link) {
	if !t.world.Grid.Contains(n) {
		return l
	}
	here, spaces := t.spaceOf(p), t.spacesOf(n)
	for i := range spaces {
		there, bit := &spaces[i], spaceSet(1)<<i
		if !mayPass(here, there, here.Floor.Highest()+mostRise) {
			continue
		}
		out, back := passesBetween(here, p.Cell, there, n)
		if !out || !hasRoom(there) || there.Floor.Z < here.Floor.Z || t.damageOf(&there.Floor) > t.damageOf(&here.Floor) {
			l.ways = leaps
		}
		if !hasRoom(there) {
			continue
		}
		l.open |= bit
		if out {
			l.out |= bit
		}
		if back {
			l.back |= bit
		}
		if t.groundOf(&there.Floor) == t.groundOf(&here.Floor) {
			l.alike |= bit
		}
	}
	l.isPlain = slices.Equal(t.column(p.Cell).variables, t.column(n).variables) && !t.hasShutDoor(p.Cell) && !t.hasShutDoor(n)
	return l
}

// A gap is the height that two spaces share.
type gap struct{ floor, ceiling float64 }

// passage returns the gap between two spaces over a point where their cells meet, and whether the player gets from
// the first into the second there, jumping, crouching or dropping if need be.
func passage(from *world.Space, fromCell dda.Cell, to *world.Space, toCell dda.Cell, p dda.Vec) (gap, bool) {
	here, there := from.Floor.At(fromCell, p), to.Floor.At(toCell, p)
	g := gap{max(here, there), min(from.Ceiling.At(fromCell, p), to.Ceiling.At(toCell, p))}
	// On a slope, the edge and the middle of the player's body are at different heights.
	margin := (from.Floor.HalfRise() + from.Ceiling.HalfRise() + to.Floor.HalfRise() + to.Ceiling.HalfRise()) * play.PlayerRadius / (dda.TileSize / 2)
	return g, !to.Roof && there-here <= mostRise && g.ceiling-g.floor >= leastRoom+margin
}

// mayPass is a generous [passage]. It reports whether feet that get as high as z could go from one space into the next
// anywhere along their cells' face.
func mayPass(from, to *world.Space, z float64) bool {
	floor := to.Floor.Lowest()
	ceiling := min(from.Ceiling.Highest(), to.Ceiling.Highest())
	return !to.Roof && floor <= z && ceiling-max(floor, from.Floor.Lowest()) >= leastRoom
}

// passesBetween reports whether plain steps lead out of one space and back from another, given that they [mayPass].
func passesBetween(from *world.Space, fromCell dda.Cell, to *world.Space, toCell dda.Cell) (out, back bool) {
	if from.IsLevel() && to.IsLevel() {
		return true, from.Floor.Z-to.Floor.Z <= mostRise
	}
	middle := fromCell.Center().Add(toCell.Center()).Scale(0.5)
	_, out = passage(from, fromCell, to, toCell, middle)
	_, back = passage(to, toCell, from, fromCell, middle)
	return out && !from.Floor.IsSteep() && !to.Floor.IsSteep(), back
}
