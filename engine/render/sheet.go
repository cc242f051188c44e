package render

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// sheetBias brings sheets forward a little, so that one on a grid line belongs to the nearer cell alone.
	sheetBias = 1e-6
	// sheetClearance is how far in front of a sheet its light is taken: clear of its own shadow.
	sheetClearance = light.ContactShadow + 2
)

// A hit is a sheet that some lanes meet within a cell.
type hit struct {
	*meeting
	upright     upright
	top, bottom edge
}

// crossSheets takes a beam through a cell that may have sheets in it. The nearest opaque one cuts rows from the windows as
// a wall does. The others become layers.
func (s *strip) crossSheets(b beam, windows []window, cell dda.Cell, to dda.Crossing) {
	stacked := len(s.hits)
	hits := s.findHits(b, windows, cell)

	var stopped kernel.Mask
	var stoppedBy [lanes]*hit
	for n := range hits {
		for h, left := &hits[n], hits[n].Lanes; left != 0 && h.upright.texture.Opaque; left &= left - 1 {
			if i := left.First(); stoppedBy[i] == nil || h.Depth[i] <= stoppedBy[i].Depth[i] {
				stoppedBy[i], stopped = h, stopped|1<<i
			}
		}
	}
	for through := b.mask() &^ stopped; through != 0; {
		part := firstBeam(through)
		for n := range hits {
			s.addSheetLayers(&hits[n], windows, part.mask())
		}
		s.cross(part, windows, to)
		through &^= part.mask()
	}
	for stopped != 0 {
		part := beam{stopped.First(), stopped.First() + 1}
		for part.end < b.end && stoppedBy[part.end] == stoppedBy[part.first] {
			part.end++
		}
		s.crossOpaque(part, windows, hits, stoppedBy[part.first], to)
		stopped &^= part.mask()
	}
	s.hits = s.hits[:stacked]
}

// crossOpaque takes a beam that meets an opaque sheet past it, if any rows are left over it or under it.
func (s *strip) crossOpaque(b beam, windows []window, hits []hit, opaque *hit, to dda.Crossing) {
	stacked := len(s.windows)
	for i := range windows {
		s.passSheet(opaque, &windows[i], b.mask())
	}
	beyond := s.windows[stacked:]
	for n := range hits {
		if h := &hits[n]; h != opaque {
			var before kernel.Mask
			for left := h.Lanes & b.mask(); left != 0 && !h.upright.texture.Opaque; left &= left - 1 {
				i := left.First()
				before |= maskIf(h.Depth[i] <= opaque.Depth[i]*(1+1e-5), i) // Glass may lie on it.
			}
			s.addSheetLayers(h, windows, before)
			s.addSheetLayers(h, beyond, b.mask()&^before)
		}
	}
	for open := lanesOf(beyond); open != 0; {
		part := firstBeam(open)
		s.cross(part, beyond, to)
		open &^= part.mask()
	}
	s.windows = s.windows[:stacked]
}

// passSheet adds an opaque sheet to some lanes of a window, and opens what is left over it and under it.
func (s *strip) passSheet(h *hit, w *window, lanes kernel.Mask) {
	m, rest := h.meeting, w.within(lanes)
	if rest.lanes == 0 {
		return
	}
	floor, ceiling := m.edgeOf(&w.space.Floor.Plane, w.cell), m.edgeOf(&w.space.Ceiling.Plane, w.cell)
	if h.top.isUnder(floor) || ceiling.isUnder(h.bottom) {
		s.push(w, rest)
		return
	}
	s.noteLeg(w, rest.lanes, m)
	var gap span
	if rest = s.endFlats(m, w, rest); !ceiling.isUnder(h.top) {
		gap, rest = s.cut(m, rest, h.top)
		s.open(w, m, gap, w.space, w.cell)
	}
	if !h.bottom.isUnder(floor) {
		rest, gap = s.cut(m, rest, h.bottom)
		s.open(w, m, gap, w.space, w.cell)
	}
	if rest.lanes != 0 {
		s.addWall(m, w, rest, &h.upright)
	}
}

// addSheetLayers adds a layer for each window in which some lanes see a sheet.
func (s *strip) addSheetLayers(h *hit, windows []window, lanes kernel.Mask) {
	for i := range windows {
		m, w := h.meeting, &windows[i]
		seen := w.within(lanes & m.Lanes)
		if seen.lanes == 0 {
			continue
		}
		seen = s.between(m, seen, h.top, h.bottom)
		floor, ceiling := m.edgeOf(&w.space.Floor.Plane, w.cell), m.edgeOf(&w.space.Ceiling.Plane, w.cell)
		if !h.top.isUnder(ceiling) || !floor.isUnder(h.bottom) {
			seen = s.between(m, seen, ceiling, floor)
		}
		if seen.lanes != 0 {
			s.addLayer(m, w, seen, &h.upright, (h.top.from+h.bottom.from)/2)
		}
	}
}

// findHits stacks up the sheets that a beam meets in a cell, at heights that its windows may see.
func (s *strip) findHits(b beam, windows []window, cell dda.Cell) []hit {
	stacked, sheets := len(s.hits), s.sheets.in(cell, s.world)
	for n := range sheets {
		sheet := &sheets[n]
		if !mayShow(sheet, windows) {
			continue
		}
		if lanes := s.hitting(b, sheet.Segment, cell); lanes != 0 {
			s.addHit(sheet, cell, s.meet(s.approach(lanes, sheet.Segment)))
		}
	}
	return s.hits[stacked:]
}

// A sheetCache has the sheets of some cells, which neighbouring strips ask for again and again. It lasts for one frame.
type sheetCache struct {
	cells  [64]dda.Cell
	sheets [64][]world.Sheet
	known  uint64
}

func (c *sheetCache) in(cell dda.Cell, w *world.World) []world.Sheet {
	i := cell.Y&7<<3 | cell.X&7
	if c.known>>i&1 == 0 || c.cells[i] != cell {
		c.cells[i], c.sheets[i], c.known = cell, w.Sheets(c.sheets[i][:0], cell), c.known|1<<i
	}
	return c.sheets[i]
}

// mayShow reports whether a sheet may reach into the space of any window.
func mayShow(sheet *world.Sheet, windows []window) bool {
	for i := range windows {
		floor, ceiling := &windows[i].space.Floor, &windows[i].space.Ceiling
		under := sheet.Top.IsLevel() && floor.IsLevel() && sheet.Top.Z <= floor.Z
		over := sheet.Bottom.IsLevel() && ceiling.IsLevel() && sheet.Bottom.Z >= ceiling.Z
		if !under && !over {
			return true
		}
	}
	return false
}

// hitting returns the lanes of a beam whose rays meet a sheet within a cell.
func (s *strip) hitting(b beam, sheet dda.Segment, cell dda.Cell) (hits kernel.Mask) {
	box := cell.Box()
	test := func(lane int) kernel.Mask {
		ray := s.ray(lane)
		depth, _, ok := sheet.Intersect(ray)
		p := ray.At(depth - sheetBias)
		return maskIf(ok && box.Min.X <= p.X && p.X < box.Max.X && box.Min.Y <= p.Y && p.Y < box.Max.Y, lane)
	}
	first, last := test(b.first), test(b.end-1)
	if first != 0 && last != 0 {
		return b.mask()
	}
	from, to := s.view.BearingOf(sheet.From), s.view.BearingOf(sheet.To)
	left, right := s.bearings[b.first], s.bearings[b.end-1]
	if first|last == 0 && (left.Cross(from) < 0 && left.Cross(to) < 0 || right.Cross(from) > 0 && right.Cross(to) > 0) {
		return 0
	}
	for i := b.first + 1; i < b.end-1; i++ {
		hits |= test(i)
	}
	return first | hits | last
}

// addHit dresses a sheet that has been met, and stacks it.
func (s *strip) addHit(sheet *world.Sheet, cell dda.Cell, m *meeting) {
	s.hits = extend(s.hits)
	h := &s.hits[len(s.hits)-1]
	h.meeting, h.top, h.bottom = m, m.edgeOf(&sheet.Top, cell), m.edgeOf(&sheet.Bottom, cell)
	sunk := float64(sheet.Sunk * (sheet.Top.Z - sheet.Bottom.Z))
	h.top = edge{h.top.from - sunk, h.top.to - sunk}
	u := &h.upright
	u.tile(s.scene.frameOf(sheet.Picture), dda.Vec{Y: sunk})
	if sheet.Door || sheet.Railing {
		u.top, u.down = h.top, 1/max(h.top.from-h.bottom.from, h.top.to-h.bottom.to, slack)
	}
	if u.room = cell.Box(); s.air.lit && castsShadow(sheet, u.texture) {
		u.room, u.clearance = s.roomAround(cell, (sheet.Top.Z+sheet.Bottom.Z)/2), sheetClearance
	}
}

// roomAround returns a cell's box, pushed out by sheetClearance on each side where it is open at some height.
func (s *strip) roomAround(c dda.Cell, z float64) dda.Box {
	out := func(f dda.Face) float64 {
		if s.world.SpaceAt(c.Beyond(f).Center(), z) == nil {
			return 0
		}
		return sheetClearance
	}
	box := c.Box()
	return dda.Box{Min: box.Min.Sub(dda.Vec{X: out(dda.West), Y: out(dda.North)}), Max: box.Max.Add(dda.Vec{X: out(dda.East), Y: out(dda.South)})}
}
