package world

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
)

// leafSide is the width of the smallest square that sprites are sorted into.
const leafSide = 4 * dda.TileSize

// spriteIndex is a quadtree that counts the visible sprites in each square of the map, so that a search skips both the
// squares that are empty and those outside its region.
type spriteIndex struct {
	all              []Sprite
	tallest, highest float64
	removed          []SpriteID

	// side is the number of leaves along the map, a power of two.
	side int
	// counts[0] is the leaves; each later layer has squares twice as wide. Square (x, y) of layer n is at y*(side>>n) + x.
	counts [][]int32
	// Each leaf's sprites are a list, through first and next. Links are one more than the ID, so that 0 ends the list.
	first, next []SpriteID
}

func newSpriteIndex(width, height int) spriteIndex {
	side := 1
	for side*leafSide < max(width, height)*dda.TileSize {
		side *= 2
	}
	return spriteIndex{side: side}
}

func (x *spriteIndex) add() SpriteID {
	if last := len(x.removed) - 1; last >= 0 {
		id := x.removed[last]
		x.removed = x.removed[:last]
		return id
	}
	if x.counts == nil { // A level without sprites pays for no tree.
		for side := x.side; side > 0; side /= 2 {
			x.counts = append(x.counts, make([]int32, side*side))
		}
		x.first = make([]SpriteID, x.side*x.side)
	}
	x.all, x.next = append(x.all, Sprite{Hidden: true}), append(x.next, 0)
	return SpriteID(len(x.all) - 1)
}

func (x *spriteIndex) remove(id SpriteID) {
	x.set(id, Sprite{Hidden: true})
	x.removed = append(x.removed, id)
}

// resize leaves so many sprites, which must then all be set. That costs little for one that stays where it is.
func (x *spriteIndex) resize(count int) {
	for id := len(x.all) - 1; id >= count; id-- {
		x.set(SpriteID(id), Sprite{Hidden: true})
		x.all, x.next = x.all[:id], x.next[:id]
	}
	x.removed, x.tallest, x.highest = x.removed[:0], 0, 0
	x.all, x.next = slices.Grow(x.all, count-len(x.all)), slices.Grow(x.next, count-len(x.next))
	for len(x.all) < count {
		x.add()
	}
}

func (x *spriteIndex) set(id SpriteID, s Sprite) {
	from, to := x.leafOf(&x.all[id]), x.leafOf(&s)
	x.all[id], x.tallest, x.highest = s, max(x.tallest, s.Height), max(x.highest, s.Z+s.Height)
	if from == to {
		return
	}
	if from >= 0 {
		link := &x.first[from]
		for *link != id+1 {
			link = &x.next[*link-1]
		}
		*link = x.next[id]
		x.count(from, -1)
	}
	if to >= 0 {
		x.first[to], x.next[id] = id+1, x.first[to]
		x.count(to, 1)
	}
}

// leafOf returns -1 for a sprite that is hidden or off the map.
func (x *spriteIndex) leafOf(s *Sprite) int {
	column, row, side := math.Floor(s.Position.X/leafSide), math.Floor(s.Position.Y/leafSide), float64(x.side)
	if !s.Hidden && 0 <= column && column < side && 0 <= row && row < side {
		return int(row*side + column)
	}
	return -1
}

func (x *spriteIndex) count(leaf int, change int32) {
	column, row := leaf%x.side, leaf/x.side
	for layer, counts := range x.counts {
		counts[(row>>layer)*(x.side>>layer)+column>>layer] += change
	}
}

func (x *spriteIndex) search(ids []SpriteID, region []HalfPlane, layer, column, row int) []SpriteID {
	if layer < 0 || x.counts[layer][row*(x.side>>layer)+column] == 0 {
		return ids
	}
	half := float64(int(leafSide/2) << layer)
	if !touches(region, dda.Vec{X: float64(2*column+1) * half, Y: float64(2*row+1) * half}, half) {
		return ids
	}
	if layer > 0 {
		for quarter := range 4 {
			ids = x.search(ids, region, layer-1, 2*column+quarter%2, 2*row+quarter/2)
		}
		return ids
	}
	for link := x.first[row*x.side+column]; link != 0; link = x.next[link-1] {
		if touches(region, x.all[link-1].Position, 0) {
			ids = append(ids, link-1)
		}
	}
	return ids
}

// touches reports whether a square reaches into each of the half-planes.
func touches(region []HalfPlane, center dda.Vec, half float64) bool {
	for _, h := range region {
		if h.Normal.Dot(center)+half*(math.Abs(h.Normal.X)+math.Abs(h.Normal.Y)) < h.Offset {
			return false
		}
	}
	return true
}
