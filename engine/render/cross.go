package render

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// cross takes a beam through the face of a cell, and follows on the lanes that still have a window open.
func (s *strip) cross(b beam, windows []window, to dda.Crossing) {
	m, stacked := s.approach(b.mask(), sideOf(to)), len(s.windows)
	if to.Kind == dda.Outside {
		s.leaveMap(s.meet(m), windows)
		return
	}
	beyond := s.passFace(m, windows, to, to.Cell.Beyond(to.Face).Box())
	for open := lanesOf(beyond); open != 0; {
		part := firstBeam(open)
		s.follow(part, beyond, to, dda.Crossing{})
		open &^= part.mask()
	}
	s.windows = s.windows[:stacked]
}

// leaveMap fills all that is left of the windows, with the sky or the gradients beyond the map's edge.
func (s *strip) leaveMap(m *meeting, windows []window) {
	for i := range windows {
		w, beyond := &windows[i], flatOfStyle(void, world.NoPicture)
		if w.space.Ceiling.IsSky() {
			beyond = flatOfStyle(panorama, w.sky)
		}
		s.noteLeg(w, w.lanes&m.Lanes, m)
		s.addFlat(s.endFlats(m, w, w.within(m.Lanes)), beyond)
	}
}

// A face is the side of a column that some rays have met.
type face struct {
	*meeting
	column *world.Column
	cell   dda.Cell
	side   dda.Face
	// room is the cells that it is seen from.
	room dda.Box
}

// passFace takes windows into the next column, and returns those that are open there.
func (s *strip) passFace(m *meeting, windows []window, to dda.Crossing, room dda.Box) []window {
	var f face
	f.meeting, f.column, f.cell, f.side, f.room = m, &s.world.Columns[to.Kind.ID()], to.Cell, to.Face, room
	stacked := len(s.windows)
	for i := range windows {
		if windows[i].lanes&m.Lanes != 0 {
			s.passWindow(&f, &windows[i])
		}
	}
	return s.windows[stacked:]
}

// passWindow shares out one window's rows. From the top down they show its ceiling, the column's solid and spaces in
// turn, and its floor. Each space gets a window of its own.
func (s *strip) passWindow(f *face, w *window) {
	m, rest := f.meeting, w.within(f.Lanes)
	floor, ceiling := m.edgeOf(&w.space.Floor.Plane, w.cell), m.edgeOf(&w.space.Ceiling.Plane, w.cell)
	spaces := f.spacesBetween(floor, ceiling)
	ceilingGoesOn := len(spaces) > 0 && w.goesOn(&w.space.Ceiling, &spaces[len(spaces)-1].Ceiling, f.cell)
	floorGoesOn := len(spaces) > 0 && w.goesOn(&w.space.Floor, &spaces[0].Floor, f.cell)
	if ceilingGoesOn && floorGoesOn && len(spaces) == 1 {
		next := s.push(w, rest)
		next.space, next.cell = &spaces[0], f.cell
		return
	}

	s.noteLeg(w, rest.lanes, s.meet(m))
	if !floor.isUnder(ceiling) {
		rest = s.endWedge(m, w, rest)
	}
	if !ceilingGoesOn {
		rest = s.endCeiling(m, w, rest)
	}
	if !floorGoesOn {
		rest = s.endFloor(m, w, rest)
	}
	above := ceiling
	for i := len(spaces) - 1; i >= 0 && rest.lanes != 0; i-- {
		space, opening := &spaces[i], span{}
		top, bottom := m.edgeOf(&space.Ceiling.Plane, f.cell), m.edgeOf(&space.Floor.Plane, f.cell)
		if !above.isUnder(top) {
			var solid span
			solid, rest = s.cut(m, rest, top)
			s.addSolid(f, w, solid, above, top)
		}
		if opening, rest = rest, opening; !bottom.isUnder(floor) {
			opening, rest = s.cut(m, opening, bottom)
		}
		s.open(w, m, opening, space, f.cell)
		above = bottom
	}
	s.addSolid(f, w, rest, above, floor)
}

// spacesBetween returns those of the column's spaces that open onto the face between two edges.
func (f *face) spacesBetween(floor, ceiling edge) []world.Space {
	spaces := f.column.Spaces
	for len(spaces) > 0 && f.edgeOf(&spaces[0].Ceiling.Plane, f.cell).isUnder(floor) {
		spaces = spaces[1:]
	}
	for len(spaces) > 0 && ceiling.isUnder(f.edgeOf(&spaces[len(spaces)-1].Floor.Plane, f.cell)) {
		spaces = spaces[:len(spaces)-1]
	}
	return spaces
}

// addSolid adds a span of the face that runs between two edges, in the picture of each facade that it has there.
func (s *strip) addSolid(f *face, w *window, rest span, top, bottom edge) {
	facades := f.column.Facades
	for i := len(facades) - 1; rest.lanes != 0; i-- {
		part := rest
		if rest = (span{}); i > 0 {
			seam := f.edgeOf(&facades[i-1].Top, f.cell)
			if top.isUnder(seam) {
				rest = part
				continue
			}
			if !seam.isUnder(bottom) {
				part, rest = s.cut(f.meeting, part, seam)
			}
		}
		if part.lanes == 0 {
			continue
		}
		facade := &facades[i]
		var u upright
		u.tile(s.scene.frameOf(facade.Picture(f.side, w.space)), facade.Offset)
		u.room = f.room
		s.addWall(f.meeting, w, part, &u)
		if len(s.decals.inStrip) > 0 {
			s.addWallDecals(f, w, part)
		}
	}
}
