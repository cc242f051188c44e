package assets

import (
	"slices"
	"sync"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A PackCache keeps packs open, and with them their decoded pictures: the built-in ones, and the last few others.
// The zero value is empty.
type PackCache struct {
	mu    sync.Mutex
	packs []cachedPack // The last to be used is last.
}

type cachedPack struct {
	place level.PackPlace
	pack  *texture.Pack
}

// open returns a pack as it is on disk now.
func (c *PackCache) open(place level.PackPlace) (*texture.Pack, error) {
	var p *texture.Pack
	var err error
	if last := c.last(place); last != nil {
		p, err = last.Reopen()
	} else {
		p, err = findPack(place)
	}
	if err != nil {
		return nil, err
	}
	c.keep(place, p)
	return p, nil
}

// keep makes a pack the last to have been used, and drops the oldest if there are now too many.
func (c *PackCache) keep(place level.PackPlace, p *texture.Pack) {
	const kept = 4
	c.mu.Lock()
	defer c.mu.Unlock()
	c.packs = append(slices.DeleteFunc(c.packs, func(old cachedPack) bool { return old.place == place }), cachedPack{place, p})
	others := 0
	for i, old := range slices.Backward(c.packs) {
		if isBuiltIn(old.place) {
			continue
		}
		others++
		if others > kept {
			c.packs = slices.Delete(c.packs, i, i+1)
			break
		}
	}
}

// last returns a pack as it was when it last opened, or nil.
func (c *PackCache) last(place level.PackPlace) *texture.Pack {
	c.mu.Lock()
	defer c.mu.Unlock()
	if i := slices.IndexFunc(c.packs, func(old cachedPack) bool { return old.place == place }); i >= 0 {
		return c.packs[i].pack
	}
	return nil
}
