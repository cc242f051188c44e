package assets

import (
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A Shelf keeps packs open, and with them their decoded pictures: the built-in ones, and the last few others.
// The zero value is empty.
type Shelf struct {
	mu    sync.Mutex
	packs []shelved // The last to be used is last.
}

type shelved struct {
	place level.PackPlace
	pack  *texture.Pack
}

// open returns a pack as it is on disk now.
func (s *Shelf) open(place level.PackPlace) (*texture.Pack, error) {
	var p *texture.Pack
	var err error
	if last := s.last(place); last != nil {
		p, err = last.Reopen()
	} else {
		p, err = findPack(place)
	}
	if err != nil {
		return nil, err
	}

	const kept = 4
	s.mu.Lock()
	defer s.mu.Unlock()
	s.packs = append(slices.DeleteFunc(s.packs, func(old shelved) bool { return old.place == place }), shelved{place, p})
	others := 0
	for i, old := range slices.Backward(s.packs) {
		if isBuiltIn(old.place) {
			continue
		}
		if others++; others > kept {
			s.packs = slices.Delete(s.packs, i, i+1)
			break
		}
	}
	return p, nil
}

// last returns a pack as it was when it last opened, or nil.
func (s *Shelf) last(place level.PackPlace) *texture.Pack {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.packs, func(old shelved) bool { return old.place == place }); i >= 0 {
		return s.packs[i].pack
	}
	return nil
}

func isBuiltIn(place level.PackPlace) bool { return place.Tree == nil && !filepath.IsAbs(place.Name) }

// findPack opens a pack, under the shortest path that messages can call it by.
func findPack(place level.PackPlace) (*texture.Pack, error) {
	if place.Tree == nil && !texture.IsBuiltIn(shorten(place.Name)) {
		place.Name = shorten(place.Name)
	}
	return place.Open()
}

func labelOf(place level.PackPlace) string {
	if place.Tree != nil {
		return place.Tree.Path(place.Name)
	}
	return place.Name
}

// shorten returns a path below the working folder as the user would type it, for messages.
func shorten(name string) string {
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, name); err == nil && filepath.IsLocal(relative) {
			return relative
		}
	}
	return name
}
