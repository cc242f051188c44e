package world

import "slices"

// spriteIndex has all the sprites, and knows where those that are not hidden are.
type spriteIndex struct {
	all              []Sprite
	tallest, highest float64
	removed          []SpriteID
	shown            quadtree[SpriteID]
}

func (x *spriteIndex) add() SpriteID {
	if last := len(x.removed) - 1; last >= 0 {
		id := x.removed[last]
		x.removed = x.removed[:last]
		return id
	}
	x.all = append(x.all, Sprite{Hidden: true})
	return SpriteID(len(x.all) - 1)
}

func (x *spriteIndex) remove(id SpriteID) {
	x.set(id, Sprite{Hidden: true})
	x.removed = append(x.removed, id)
}

// resize leaves so many sprites, which must then all be set. That costs little for one that stays where it is.
func (x *spriteIndex) resize(count int) {
	for id := len(x.all) - 1; id >= count; id-- {
		x.shown.remove(SpriteID(id))
		x.all = x.all[:id]
	}
	x.all, x.removed, x.tallest, x.highest = slices.Grow(x.all, count-len(x.all)), x.removed[:0], 0, 0
	x.shown.points = slices.Grow(x.shown.points, max(count-len(x.shown.points), 0))
	for len(x.all) < count {
		x.add()
	}
}

func (x *spriteIndex) set(id SpriteID, s Sprite) {
	x.all[id], x.tallest, x.highest = s, max(x.tallest, s.Height), max(x.highest, s.Z+s.Height)
	if s.Hidden {
		x.shown.remove(id)
	} else {
		x.shown.place(id, s.Position)
	}
}
