// Package light keeps a world's light map: how much light of each colour reaches each point of the plan.
//
// Each lamp casts rays all round, to learn how far it shines in each direction. Each cell that it reaches then gets a
// patch of samples, which add up the ambient light and all the lamps that can see them. When a lamp or a door moves,
// only the lamps concerned cast again, and only the cells whose light may differ are added up again.
//
// shadow.go is what one lamp sees, patch.go adds up one cell, map.go finds the cells to add up, and table.go and store.go
// hold the result, in pages of 16 x 16 cells.
package light

import (
	"image"
	"math/bits"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A Map is the light on one world. Any number of threads may read it while none updates it.
type Map struct {
	world  *world.World
	passes func(world.Sheet) bool

	table   Table
	ambient Level
	// unlitPage and unlitPatch are where in the table the shared ones are.
	unlitPage, unlitPatch uint32
	freePatches           []uint32
	litCells              int

	lamps []lamp
	// pages is laid out as the table's directory is. It is empty until there is a lamp.
	pages []*page

	revision   world.Revision
	changes    []world.Change
	staleLamps []world.LampID
	dirtyPages []*page
	spare      shadow
	sheets     []world.Sheet
}

// A page is what the map knows of PageSide x PageSide cells.
type page struct {
	corner dda.Cell
	// lamps are those whose radius reaches the page.
	lamps []world.LampID
	// dirty has a bit for each cell to add up again, by row.
	dirty [PageSide]uint16
}

// New returns the light map of a world, which is empty until its first [Map.Update].
// Light goes through the sheets that passes accepts, or through none if it is nil.
func New(w *world.World, passes func(world.Sheet) bool) *Map {
	return &Map{world: w, passes: passes}
}

// Table returns the map in the form that the renderer reads. It is nil while no lamp lights anything.
func (m *Map) Table() *Table {
	if m.litCells == 0 {
		return nil
	}
	return &m.table
}

// At returns the light at a point.
func (m *Map) At(p dda.Vec) Level {
	if m.litCells == 0 {
		return m.ambient
	}
	return m.table.At(int32(p.X*PerUnit), int32(p.Y*PerUnit))
}

// Forget makes the next update start afresh, as it must when other sheets than before let light pass.
func (m *Map) Forget() { m.revision = 0 }

// Update catches up with the world. It costs next to nothing if nothing has changed.
func (m *Map) Update(ambient Level) {
	if m.revision == m.world.Revision() && m.ambient == ambient {
		return
	}
	var listed bool
	if m.changes, listed = m.world.Changes(m.changes[:0], m.revision); !listed || m.ambient != ambient {
		*m = Map{world: m.world, passes: m.passes, ambient: ambient}
		for id := range m.world.Lamps() {
			m.changeLamp(world.LampID(id))
		}
		m.reserve()
	}
	for _, change := range m.changes {
		if change.Lamp != world.NoLamp {
			m.changeLamp(change.Lamp)
		}
		m.changeCells(change.Cells)
	}
	for _, id := range m.staleLamps {
		m.recast(&m.lamps[id])
	}
	for _, p := range m.dirtyPages {
		for y, row := range p.dirty {
			for ; row != 0; row &= row - 1 {
				m.relight(dda.Cell{X: p.corner.X + bits.TrailingZeros16(row), Y: p.corner.Y + y}, p)
			}
		}
		p.dirty = [PageSide]uint16{}
	}
	m.staleLamps, m.dirtyPages, m.revision = m.staleLamps[:0], m.dirtyPages[:0], m.world.Revision()
}

// changeLamp takes a lamp away from where it was, and puts it where the world now has it.
func (m *Map) changeLamp(id world.LampID) {
	for int(id) >= len(m.lamps) {
		m.lamps = append(m.lamps, lamp{})
	}
	l, now := &m.lamps[id], world.Lamp{}
	if lamps := m.world.Lamps(); int(id) < len(lamps) && lamps[id].Radius > 0 {
		now = lamps[id]
		now.Position = m.world.Inside(now.Position)
	}
	if l.Lamp == now {
		return
	}
	m.markDirty(l.cells)
	m.eachPage(l.cells, func(p *page) {
		p.lamps = slices.DeleteFunc(p.lamps, func(other world.LampID) bool { return other == id })
	})
	*l = lamp{Lamp: now, shadow: l.shadow[:0], stale: l.stale}
	if now.Radius == 0 {
		return
	}
	reach := dda.Vec{X: now.Radius, Y: now.Radius}
	low, high := now.Position.Sub(reach).Cell(), now.Position.Add(reach).Cell()
	l.cells = image.Rect(low.X, low.Y, high.X+1, high.Y+1).Intersect(m.world.Bounds())
	m.markDirty(l.cells)
	m.eachPage(l.cells, func(p *page) { p.lamps = append(p.lamps, id) })
	m.makeStale(id)
}

// changeCells finds the lamps that shine on cells whose walls or sheets have changed.
func (m *Map) changeCells(cells image.Rectangle) {
	if m.pages == nil {
		return
	}
	// A cell's samples depend on which of its neighbours are walls.
	cells = cells.Inset(-min(cells.Dx(), 1)).Intersect(m.world.Bounds())
	m.eachPage(cells, func(p *page) {
		for _, id := range p.lamps {
			if shared := m.lamps[id].cells.Intersect(cells); !shared.Empty() {
				m.markDirty(shared)
				m.makeStale(id)
			}
		}
	})
}

func (m *Map) makeStale(id world.LampID) {
	if l := &m.lamps[id]; !l.stale {
		l.stale, m.staleLamps = true, append(m.staleLamps, id)
	}
}

// recast casts a lamp's rays again, and marks the cells that they now light differently.
func (m *Map) recast(l *lamp) {
	l.stale = false
	if l.Radius == 0 {
		return
	}
	if len(l.shadow) == 0 { // It has moved, so all its cells are marked.
		l.shadow = l.shadow.cast(m.world, l.Lamp, m.passes)
		return
	}
	m.spare = append(m.spare[:0], l.shadow...)
	l.shadow = l.shadow.cast(m.world, l.Lamp, m.passes)
	if slices.Equal(m.spare, l.shadow) {
		return
	}
	for y := l.cells.Min.Y; y < l.cells.Max.Y; y++ {
		for x := l.cells.Min.X; x < l.cells.Max.X; x++ {
			if c := (dda.Cell{X: x, Y: y}); l.reaches(c) && l.shadow.differs(m.spare, l.wedge(c)) {
				m.markDirty(image.Rect(x, y, x+1, y+1))
			}
		}
	}
}

// markDirty marks cells to be added up again.
func (m *Map) markDirty(cells image.Rectangle) {
	m.eachPage(cells, func(p *page) {
		if p.dirty == [PageSide]uint16{} {
			m.dirtyPages = append(m.dirtyPages, p)
		}
		part := cells.Sub(image.Point(p.corner)).Intersect(image.Rect(0, 0, PageSide, PageSide))
		for y := part.Min.Y; y < part.Max.Y; y++ {
			p.dirty[y] |= uint16(1<<part.Max.X - 1<<part.Min.X)
		}
	})
}

// eachPage visits the pages that hold some cells of the map.
func (m *Map) eachPage(cells image.Rectangle, visit func(*page)) {
	if cells.Empty() {
		return
	}
	if m.pages == nil {
		m.startTable()
	}
	for y := cells.Min.Y / PageSide; y*PageSide < cells.Max.Y; y++ {
		for x := cells.Min.X / PageSide; x*PageSide < cells.Max.X; x++ {
			p := &m.pages[y*int(m.table.PagesAcross)+x]
			if *p == nil {
				*p = &page{corner: dda.Cell{X: x * PageSide, Y: y * PageSide}}
			}
			visit(*p)
		}
	}
}
