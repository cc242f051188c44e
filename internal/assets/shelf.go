package assets

import (
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gridcast/gridcast/engine/texture"
)

// A shelf keeps packs open, and with them their decoded pictures: the built-in ones, and the last few others.
// It knows a pack by its built-in name or its absolute path.
type shelf struct {
	mu    sync.Mutex
	packs []shelved // The last to be used is last.
}

type shelved struct {
	name string
	pack *texture.Pack
}

// open returns a pack as it is on disk now.
func (s *shelf) open(name string) (*texture.Pack, error) {
	var p *texture.Pack
	var err error
	if last := s.last(name); last != nil {
		p, err = last.Reopen()
	} else {
		p, err = findPack(name)
	}
	if err != nil {
		return nil, err
	}

	const kept = 3
	s.mu.Lock()
	defer s.mu.Unlock()
	s.packs = append(slices.DeleteFunc(s.packs, func(old shelved) bool { return old.name == name }), shelved{name, p})
	others := 0
	for i, old := range slices.Backward(s.packs) {
		if !filepath.IsAbs(old.name) {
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
func (s *shelf) last(name string) *texture.Pack {
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.packs, func(old shelved) bool { return old.name == name }); i >= 0 {
		return s.packs[i].pack
	}
	return nil
}

// findPack opens the pack with a built-in name or an absolute path.
func findPack(name string) (*texture.Pack, error) {
	if filepath.IsAbs(name) && !texture.IsBuiltIn(shorten(name)) {
		name = shorten(name)
	}
	return texture.Find(name, "")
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
