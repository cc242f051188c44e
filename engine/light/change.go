package light

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// readChanges notes what the world has changed, for the next round.
func (m *Map) readChanges() {
	if m.revision == m.world.Revision() {
		return
	}
	var listed bool
	if m.changes, listed = m.world.Changes(m.changes[:0], m.revision); !listed {
		for id := range max(len(m.lamps), len(m.world.Lamps())) {
			m.wait(world.LampID(id))
		}
		m.touchAll()
	}
	for _, change := range m.changes {
		m.urgent = m.urgent || !change.Moved
		if change.Lamp != world.NoLamp {
			m.wait(change.Lamp)
		}
		if m.pages != nil && !change.Cells.Empty() {
			m.changeCells(change.Cells)
		}
	}
	m.revision = m.world.Revision()
}

// wait has a lamp cast again in the next round.
func (m *Map) wait(id world.LampID) {
	if missing := int(id) + 1 - len(m.lamps); missing > 0 {
		m.lamps = append(m.lamps, make([]lamp, max(missing, len(m.world.Lamps())-len(m.lamps)))...)
	}
	if l := &m.lamps[id]; !l.waiting {
		l.waiting, m.waiting = true, append(m.waiting, id)
	}
}

// changeCells finds the lamps that shine on cells whose shape has changed.
func (m *Map) changeCells(cells image.Rectangle) {
	cells = cells.Inset(-1) // A cell's samples depend on its neighbours' shapes.
	m.eachPage(cells, func(p *page) {
		for _, id := range p.lamps {
			if shared := m.lamps[id].seen.Intersect(cells); !shared.Empty() {
				m.touch(p, shared)
				m.wait(id)
			}
		}
	})
}

// touch has some cells of a page added up again in the next round.
func (m *Map) touch(p *page, cells image.Rectangle) {
	was := p.touched
	if p.mark(&p.touched, cells); was == (cellMask{}) && p.touched != was {
		m.touched = append(m.touched, p)
	}
}

func (m *Map) touchAll() {
	m.urgent = true
	for _, p := range m.pages {
		if p != nil && p.layers != 0 {
			m.touch(p, m.bounds)
		}
	}
}

func (m *Map) setAmbient(ambient Level) {
	if m.ambient == ambient {
		return
	}
	if m.ambient = ambient; m.pages != nil {
		m.store.setUnlit(ambient)
		m.touchAll()
	}
}

// placeLamp takes a lamp away from where it was, if it has changed, and puts it where the world now has it.
func (m *Map) placeLamp(id world.LampID) {
	l, now := &m.lamps[id], world.Lamp{}
	if lamps := m.world.Lamps(); int(id) < len(lamps) && lamps[id].Radius > 0 {
		now = lamps[id]
		now.Position = m.world.Inside(now.Position)
	}
	if l.Lamp == now {
		return
	}
	m.markDirty(l.seen)
	m.eachPage(l.cells, func(p *page) {
		p.lamps = slices.DeleteFunc(p.lamps, func(other world.LampID) bool { return other == id })
	})
	*l = lamp{Lamp: now, shadow: l.shadow}
	if now.Radius > 0 {
		reach := dda.Vec{X: now.Radius, Y: now.Radius}
		l.cells = cellsOf(dda.Box{Min: now.Position.Sub(reach), Max: now.Position.Add(reach)}).Intersect(m.bounds)
		m.eachPage(l.cells, func(p *page) { p.lamps = append(p.lamps, id) })
	}
}

func cellsOf(b dda.Box) image.Rectangle {
	low, high := b.Min.Cell(), b.Max.Cell()
	return image.Rect(low.X, low.Y, high.X+1, high.Y+1)
}

// markDirty has cells added up again in this round.
func (m *Map) markDirty(cells image.Rectangle) {
	m.eachPage(cells, func(p *page) {
		p.mark(&p.dirty, cells.Intersect(m.bounds))
		m.enqueue(p)
	})
}
