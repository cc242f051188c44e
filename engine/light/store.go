package light

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A store holds the tables of all the layers in one slice, so that they can share patches. Their directories come first,
// one after another. Each table starts at its own, and counts its indices from there. The word before a patch is the
// number of cells that use it.
type store struct {
	data   []uint32
	tables []Table
	// A directory has so many pages, across of them in a row.
	pages, across int
	// unlitPages has one for each layer, and unlit is the patch that they all point to.
	unlitPages, unlit uint32
	free              []uint32
	// even has the patches that are one level all over, which are kept for good.
	even       map[Level]uint32
	litPatches int
}

// start makes tables in which every cell has the ambient light.
func (s *store) start(size image.Point, layers int, ambient Level) {
	s.across = (size.X + PageSide - 1) / PageSide
	s.pages = s.across * ((size.Y + PageSide - 1) / PageSide)
	s.data, s.even = make([]uint32, Slack), map[Level]uint32{}
	s.grow(layers*s.pages, 0)
	s.unlitPages = s.grow(layers*pageSize, 0)
	s.unlit = s.grow(1+patchSize, uint32(ambient)) + 1
	for layer := range uint32(layers) {
		base, page := layer*uint32(s.pages), s.unlitPages+layer*pageSize
		fill(s.data[base:][:s.pages], page-base)
		fill(s.data[page:][:pageSize], s.unlit-base)
		s.tables = append(s.tables, Table{PagesAcross: int32(s.across), LastX: int32(size.X)<<LogCell - 1, LastY: int32(size.Y)<<LogCell - 1})
	}
}

// publish points the tables at the data, which may have moved.
func (s *store) publish() {
	for layer := range s.tables {
		s.tables[layer].Data = s.data[layer*s.pages:]
	}
}

func fill(words []uint32, value uint32) {
	for i := range words {
		words[i] = value
	}
}

// grow adds copies of a value to the data, and returns the index of the first.
func (s *store) grow(count int, value uint32) uint32 {
	start := len(s.data) - Slack
	if cap(s.data) < len(s.data)+count {
		s.data = slices.Grow(s.data, max(count, len(s.data))) // Doubling keeps the copying of a large table down.
	}
	s.data = s.data[:len(s.data)+count]
	fill(s.data[start:][:count], value)
	return uint32(start)
}

func (s *store) samples(patch uint32) *[patchSize]uint32 { return (*[patchSize]uint32)(s.data[patch:]) }

func (s *store) setUnlit(ambient Level) { fill(s.samples(s.unlit)[:], uint32(ambient)) }

// newPatch returns a patch that no cell uses yet.
func (s *store) newPatch() uint32 {
	if len(s.free) == 0 {
		return s.grow(1+patchSize, 0) + 1
	}
	patch := s.free[len(s.free)-1]
	s.free = s.free[:len(s.free)-1]
	return patch
}

// evenPatch returns a shared patch with about the given level all over.
func (s *store) evenPatch(level Level) uint32 {
	level = level&0xf8f8f8 | 0x040404
	patch, known := s.even[level]
	if !known {
		patch = s.newPatch()
		fill(s.samples(patch)[:], uint32(level))
		s.even[level], s.data[patch-1] = patch, 1
	}
	return patch
}

// set gives a cell of a layer a patch, and frees the one that it had if no other uses that.
func (s *store) set(c dda.Cell, layer world.Layer, patch uint32) {
	base := uint32(layer) * uint32(s.pages)
	entry := base + uint32(c.Y/PageSide*s.across+c.X/PageSide)
	if base+s.data[entry] == s.unlitPages+uint32(layer)*pageSize {
		if patch == s.unlit {
			return
		}
		own := s.grow(pageSize, s.unlit-base)
		s.data[entry] = own - base
	}
	slot := &s.data[base+s.data[entry]+uint32(c.Y%PageSide*PageSide+c.X%PageSide)]
	old := base + *slot
	if *slot = patch - base; patch != s.unlit {
		s.data[patch-1]++
		s.litPatches++
	}
	if old != s.unlit {
		if s.data[old-1]--; s.data[old-1] == 0 {
			s.free = append(s.free, old)
		}
		s.litPatches--
	}
}
