package texture

import (
	"maps"
	"reflect"
	"sync"
)

// A cache holds what has been worked out from a pack's pictures. It passes to the pack that [Pack.Reopen] returns.
type cache struct {
	animations memo[decoded]
	looks      memo[appearance]
}

type decoded struct {
	animation *Animation
	detail    int
}

// trim forgets the animations whose entries' ids are not in used, once those take much memory.
func (c *cache) trim(used map[string]bool) {
	const spareTexels = 16 << 20
	m := &c.animations
	m.mu.Lock()
	defer m.mu.Unlock()
	spare := 0
	for name, kept := range m.byID {
		if a := kept.value.animation; !used[name] {
			spare += len(a.Frames) * len(a.Frames[0]) * len(a.First().Texels)
		}
	}
	if spare > spareTexels {
		maps.DeleteFunc(m.byID, func(name string, _ versioned[decoded]) bool { return !used[name] })
	}
}

// A memo holds a value for each entry's id, with the version of the entry that it came from.
type memo[T any] struct {
	mu   sync.Mutex
	byID map[string]versioned[T]
}

type versioned[T any] struct {
	value   T
	version entryVersion
}

// get returns the last value that was put for the entry's id, and whether the entry is still the same.
func (m *memo[T]) get(e *entry) (value T, current bool) {
	m.mu.Lock()
	last, ok := m.byID[e.id()]
	m.mu.Unlock()
	return last.value, ok && reflect.DeepEqual(last.version, e.version())
}

func (m *memo[T]) put(e *entry, value T) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byID == nil {
		m.byID = map[string]versioned[T]{}
	}
	m.byID[e.id()] = versioned[T]{value, e.version()}
}
