package light

import (
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
)

// startTable makes a table in which every cell has the ambient light.
func (m *Map) startTable() {
	width, height := m.world.Grid.Size()
	across, down := (width+PageSide-1)/PageSide, (height+PageSide-1)/PageSide
	m.pages = make([]*page, across*down)
	m.table = Table{
		Data:        make([]uint32, Slack),
		PagesAcross: int32(across), LastX: int32(width)<<LogCell - 1, LastY: int32(height)<<LogCell - 1,
	}
	m.unlitPage = uint32(len(m.pages))
	m.unlitPatch = m.unlitPage + pageSize
	m.grow(len(m.pages), m.unlitPage)
	m.grow(pageSize, m.unlitPatch)
	m.grow(patchSize, uint32(m.ambient))
}

// reserve makes room for all the cells that are about to be lit. Growing step by step takes several times the memory.
func (m *Map) reserve() {
	size := len(m.table.Data) + len(m.dirtyPages)*pageSize
	for _, p := range m.dirtyPages {
		for _, row := range p.dirty {
			size += bits.OnesCount16(row) * patchSize
		}
	}
	m.table.Data = append(make([]uint32, 0, size), m.table.Data...)
}

// grow adds copies of a value to the table, and returns the index of the first.
func (m *Map) grow(count int, value uint32) uint32 {
	data := m.table.Data
	start := len(data) - Slack
	if cap(data) < len(data)+count {
		data = slices.Grow(data, max(count, len(data))) // Doubling keeps the copying of a large table down.
	}
	m.table.Data = data[:len(data)+count]
	for i := range count {
		m.table.Data[start+i] = value
	}
	return uint32(start)
}

// patchOf returns a cell's own samples, and gives it some if it had none.
func (m *Map) patchOf(c dda.Cell) *[patchSize]uint32 {
	t := &m.table
	if entry := c.Y/PageSide*int(t.PagesAcross) + c.X/PageSide; t.Data[entry] == m.unlitPage {
		own := m.grow(pageSize, m.unlitPatch)
		t.Data[entry] = own
	}
	slot := t.slot(int32(c.X), int32(c.Y))
	if t.Data[slot] == m.unlitPatch {
		if len(m.freePatches) == 0 {
			m.freePatches = append(m.freePatches, m.grow(patchSize, 0))
		}
		last := len(m.freePatches) - 1
		t.Data[slot], m.freePatches = m.freePatches[last], m.freePatches[:last]
		m.litCells++
	}
	return (*[patchSize]uint32)(t.Data[t.Data[slot]:])
}

// darken gives a cell the ambient light.
func (m *Map) darken(c dda.Cell) {
	if patch := &m.table.Data[m.table.slot(int32(c.X), int32(c.Y))]; *patch != m.unlitPatch {
		m.freePatches, *patch = append(m.freePatches, *patch), m.unlitPatch
		m.litCells--
	}
}
