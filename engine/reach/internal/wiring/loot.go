package wiring

import "github.com/gridcast/gridcast/engine/level"

// A lootTable works out the keys that come of each kind, once.
type lootTable struct {
	*Wiring
	byName map[string]*loot
}

// A loot is the keys that come of one kind that can be killed.
type loot struct {
	keys []*Variable
	has  map[*Variable]bool
	// sources are those of the kinds that leave or become this one. Kinds may lead to each other in a ring.
	sources []*loot
}

// keysOf returns the keys that come of a kind, through all that it leaves or becomes.
func (t lootTable) keysOf(kind *level.Kind) []*Variable {
	switch {
	case kind.HitPoints > 0:
		return t.lootOf(kind).keys
	case kind.Key != level.NoKey:
		return []*Variable{t.key(kind.Key)}
	}
	return nil
}

func (t lootTable) lootOf(kind *level.Kind) *loot {
	if known := t.byName[kind.Name]; known != nil {
		return known
	}
	l, remains := &loot{has: map[*Variable]bool{}}, t.catalog.Leaves(*kind)
	t.byName[kind.Name] = l
	if next, known := t.catalog.Find(kind.Becomes); known {
		remains = append(remains, next)
	}
	for i := range remains {
		if next := &remains[i]; next.HitPoints > 0 {
			theirs := t.lootOf(next)
			theirs.sources = append(theirs.sources, l)
		}
		for _, key := range t.keysOf(&remains[i]) {
			l.add(key)
		}
	}
	return l
}

func (l *loot) add(key *Variable) {
	if !l.has[key] {
		l.has[key], l.keys = true, append(l.keys, key)
		for _, source := range l.sources {
			source.add(key)
		}
	}
}
