package render

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// cross takes a beam through a face into the next tile, or ends it there.
func (s *strip) cross(b beam, from, to dda.Crossing, face dda.Segment) {
	here := &s.scene.tiles[from.Kind.ID()]
	if to.Kind == dda.Outside {
		s.leaveMap(b, here, face)
		return
	}
	there := &s.scene.tiles[to.Kind.ID()]
	if to.Kind.IsSolid() {
		s.endAtWall(b, here, &upright{Segment: face, texture: s.frameOf(there.faces[to.Face]), room: to.Cell.Beyond(to.Face).Box()})
		return
	}
	if here.floor == there.floor && here.ceiling.continues(there.ceiling) {
		s.follow(b, to, sight{})
		return
	}
	for open := s.changeTile(b, here, there, &upright{Segment: face, room: to.Cell.Beyond(to.Face).Box()}); open != 0; {
		part := firstBeam(open)
		s.follow(part, to, sight{})
		open &^= part.mask()
	}
}

// endAtWall fills all that is left of a beam's windows: ceiling, wall and floor.
func (s *strip) endAtWall(b beam, here *tile, wall *upright) {
	s.finishFlats(b, here, wall.Segment)
	s.addWall(b, wall, &s.met.ceiling, &s.met.floor)
}

// leaveMap fills all that is left of a beam's windows, with the sky or the gradients beyond the map's edge.
func (s *strip) leaveMap(b beam, here *tile, edge dda.Segment) {
	s.finishFlats(b, here, edge)
	beyond := flat{style: void}
	if here.ceiling.style == sky {
		beyond = here.ceiling
	}
	s.addFlat(b, beyond, &s.met.ceiling, &s.met.floor)
}

// finishFlats stops a beam at a line, and adds the ceiling and the floor up to it.
func (s *strip) finishFlats(b beam, here *tile, line dda.Segment) {
	s.meet(b, line, here.floor.z, here.ceiling.z)
	s.addFlat(b, here.ceiling, &s.top, &s.met.ceiling)
	s.addFlat(b, here.floor, &s.met.floor, &s.bottom)
}

// changeTile takes a beam into a tile with another floor or ceiling, and returns the lanes that are still open.
// A flat that goes on unchanged is left for later, to be drawn in one piece.
func (s *strip) changeTile(b beam, here, there *tile, edge *upright) (open kernel.Mask) {
	ceilingEnds, floorEnds := !here.ceiling.continues(there.ceiling), here.floor != there.floor
	ceiling := here.ceiling.z
	if !ceilingEnds && here.ceiling.style == sky { // A step may rise past a low sky.
		ceiling = max(ceiling, there.floor.z)
	}
	s.meet(b, edge.Segment, here.floor.z, ceiling)
	m := &s.met
	if ceilingEnds {
		s.addFlat(b, here.ceiling, &s.top, &m.ceiling)
		s.rowsAt(b, min(ceiling, there.ceiling.z), &s.top)
		if there.ceiling.z < ceiling {
			s.addWall(b, s.dressSide(edge, here, there), &m.ceiling, &s.top)
			m.ceiling = s.top
		}
	}
	if floorEnds {
		s.addFlat(b, here.floor, &m.floor, &s.bottom)
		s.rowsAt(b, max(here.floor.z, there.floor.z), &s.bottom)
		if there.floor.z > here.floor.z {
			s.addWall(b, s.dressSide(edge, here, there), &s.bottom, &m.floor)
		}
	}
	if s.hasSprites && (here.floor.z != there.floor.z || ceilingEnds) {
		s.noteWindows(b, there, &s.met.depth)
	}
	for i, end := b.bounds(); i < end; i++ {
		if s.top[i] < s.bottom[i] {
			open |= 1 << i
		}
	}
	return open
}

// dressSide gives a step or a ceiling's edge its texture. A ray meets one only on the tile that juts out.
func (s *strip) dressSide(edge *upright, here, jutting *tile) *upright {
	edge.texture = s.frameOf(cmp.Or(jutting.side, here.side, s.scene.side))
	return edge
}

// frameOf returns the texture that a surface shows now.
func (s *frameState) frameOf(a *texture.Animation) *texture.Texture { return a.At(s.time, 0) }
