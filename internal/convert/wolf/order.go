package wolf

import (
	"cmp"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// A detour is a secret map, with the slots from which a secret lift leads to it, and the one that it leads back to.
type detour struct{ secret, from, to, back int }

func (g *game) detours() []detour {
	if g.isSpear {
		return []detour{{secret: 18, from: 3, to: 3, back: 4}, {secret: 19, from: 11, to: 11, back: 12}}
	}
	var all []detour
	for episode, floor := range []int{1, 1, 7, 3, 5, 3} {
		first := 10 * episode
		all = append(all, detour{secret: first + 9, from: first, to: first + 8, back: first + floor})
	}
	return all
}

// link puts a game's levels in the order of play. A secret map comes just before the one that it leads back to, and the
// map before that skips it. One that no secret lift leads to is an ordinary map.
func (g *game) link(d *draft.Draft, maps []*mapReader) {
	maps = slices.DeleteFunc(maps, func(m *mapReader) bool { return !slices.Contains(d.Parts, m.Draft) })
	inSlot := func(slot int) int {
		return slices.IndexFunc(maps, func(m *mapReader) bool { return m.record.slot == slot })
	}
	for _, way := range g.detours() {
		secret, back := inSlot(way.secret), inSlot(way.back)
		if secret < 0 || back < 1 || back > secret {
			continue
		}
		hidden, reached := maps[secret], false
		for _, m := range maps {
			for i, t := range m.Triggers {
				if t.Tag == secretLiftTag && way.from <= m.record.slot && m.record.slot <= way.to {
					m.Triggers[i].Do, reached = []level.Action{level.NewAction("exit", hidden.FileName())}, true
				}
			}
		}
		if reached {
			maps[back-1].Next = cmp.Or(maps[back-1].Next, maps[back].FileName())
			maps = slices.Insert(slices.Delete(maps, secret, secret+1), back, hidden)
		}
	}
	for i, m := range maps {
		d.Parts[i] = m.Draft
	}
}
