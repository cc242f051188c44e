package render

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

const (
	// sheetBias brings sheets forward a little, so that one on a grid line belongs to the nearer cell alone.
	sheetBias = 1e-6
	// sheetClearance is how far in front of a sheet its light is taken: clear of its own shadow.
	sheetClearance = light.ContactShadow + 2
)

// crossSheets takes a beam through a cell that has sheets in it. The nearest opaque one ends a ray as a wall does.
// Those before it become layers.
func (s *strip) crossSheets(b beam, from, to dda.Crossing, exit dda.Segment) {
	here := &s.scene.tiles[from.Kind.ID()]
	s.findSheets(from.Cell, here)
	var until [lanes]float64
	for i, end := b.bounds(); i < end; i++ {
		until[i], _, _ = exit.Intersect(s.ray(int(i)))
	}

	var stopped kernel.Mask
	var stoppedBy [lanes]int
	for n := range s.sheets {
		if u := &s.sheets[n]; u.isOpaque() {
			hits := s.hitting(b, u.Segment, &until, &until) // Each hit brings until nearer.
			for stopped |= hits; hits != 0; hits &= hits - 1 {
				stoppedBy[hits.First()] = n
			}
		}
	}
	for n := range s.sheets {
		if u := &s.sheets[n]; !u.isOpaque() {
			for hits := s.hitting(b, u.Segment, &until, &s.met.depth); hits != 0; {
				part := firstBeam(hits)
				s.meet(part, u.Segment, here.floor.z, here.ceiling.z-u.sunk)
				s.paintUpright(s.addLayer(part), part, u, &s.met.ceiling, &s.met.floor)
				hits &^= part.mask()
			}
		}
	}
	for i, end := b.bounds(); i < end; i++ {
		s.passed[i] = until[i]
	}

	through := b.mask() &^ stopped
	for stopped != 0 {
		part := firstBeam(stopped)
		for i := part.end - 1; i > part.first; i-- {
			if stoppedBy[i] != stoppedBy[part.first] {
				part.end = i
			}
		}
		s.endAtWall(part, here, &s.sheets[stoppedBy[part.first]])
		stopped &^= part.mask()
	}
	// The rest go on last, since the next cell's sheets will take the place of these.
	for through != 0 {
		part := firstBeam(through)
		s.cross(part, from, to, exit)
		through &^= part.mask()
	}
}

// findSheets sets s.sheets to those of a cell.
func (s *strip) findSheets(cell dda.Cell, here *tile) {
	s.worldSheets, s.sheets = s.scene.world.Sheets(s.worldSheets[:0], cell), s.sheets[:0]
	for _, sheet := range s.worldSheets {
		u := upright{
			Segment: sheet.Segment, texture: s.frameOf(s.scene.pictures[sheet.Picture]),
			sunk: sheet.Sunk * (here.ceiling.z - here.floor.z), room: cell.Box(),
		}
		if s.lamps != nil && sheet.Sunk == 0 && u.texture.Opaque { // It casts a shadow.
			u.room, u.clearance = s.roomAround(cell), sheetClearance
		}
		s.sheets = append(s.sheets, u)
	}
}

// roomAround returns a cell's box, pushed out by sheetClearance on each side where there is no wall.
func (s *frameState) roomAround(c dda.Cell) dda.Box {
	out := func(f dda.Face) float64 {
		if s.scene.world.IsSolid(c.Beyond(f)) {
			return 0
		}
		return sheetClearance
	}
	box := c.Box()
	return dda.Box{Min: box.Min.Sub(dda.Vec{X: out(dda.West), Y: out(dda.North)}), Max: box.Max.Add(dda.Vec{X: out(dda.East), Y: out(dda.South)})}
}

func (u *upright) isOpaque() bool { return u.texture.Opaque && u.sunk == 0 }

// hitting returns the lanes whose rays meet a sheet beyond what they have passed and before until, and notes the depths.
func (s *strip) hitting(b beam, sheet dda.Segment, until, depths *[lanes]float64) (hits kernel.Mask) {
	for i, end := b.bounds(); i < end; i++ {
		if depth, _, ok := sheet.Intersect(s.ray(int(i))); ok && s.passed[i] <= depth-sheetBias && depth-sheetBias < until[i] {
			hits |= 1 << i
			depths[i] = depth
		}
	}
	return hits
}
