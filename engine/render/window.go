package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/world"
)

// A window is rows that are still open, and the space that they look through.
//
// Its floor and ceiling are not drawn until they end, so that each is one span however many cells it covers. Until then
// their rows stay in the window.
type window struct {
	span
	// The space's planes are measured in cell. Where it goes on unchanged, the rays may have left that behind.
	space *world.Space
	cell  dda.Cell
	// sky is the picture of the first sky that the window came under. One sky has no edge against another.
	sky world.Picture
	// entry is where it opened.
	entry *meeting
}

// lanesOf returns the lanes in which any window is open.
func lanesOf(windows []window) (open kernel.Mask) {
	for i := range windows {
		open |= windows[i].lanes
	}
	return open
}

// goesOn reports whether one of the window's flats runs unbroken into one in cell c.
func (w *window) goesOn(own, next *world.Flat, c dda.Cell) bool {
	switch {
	case own.IsSky():
		return next.IsSky()
	case own.Picture != next.Picture || own.Layer != next.Layer || own.Slope != next.Slope:
		return false
	case own.IsLevel():
		return own.Z == next.Z
	}
	return math.Abs(own.At(w.cell, c.Center())-next.Z) < slack
}

// goesInto reports whether both the window's floor and its ceiling run unbroken into a space of cell c.
func (w *window) goesInto(next *world.Space, c dda.Cell) bool {
	return w.goesOn(&w.space.Floor, &next.Floor, c) && w.goesOn(&w.space.Ceiling, &next.Ceiling, c)
}

// isIn reports whether a column has the very same space as the window looks through.
func (w *window) isIn(col *world.Column, c dda.Cell) bool {
	for i := range col.Spaces {
		if next := &col.Spaces[i]; w.goesInto(next, c) {
			return next.Side == w.space.Side && (next.Top == w.space.Top || !next.Ceiling.IsSky())
		}
	}
	return false
}

func areAllIn(windows []window, col *world.Column, c dda.Cell) bool {
	for i := range windows {
		if !windows[i].isIn(col, c) {
			return false
		}
	}
	return true
}

// push adds a window to the stack that is some of the rows of another.
func (s *strip) push(w *window, sp span) *window {
	s.windows = append(s.windows, *w)
	pushed := &s.windows[len(s.windows)-1]
	pushed.span = sp
	return pushed
}

// open adds a window that follows another from a meeting on, and looks through a space of cell c. Where nothing is high
// enough to show in it, it is sky, and the ray can stop.
func (s *strip) open(before *window, m *meeting, sp span, space *world.Space, c dda.Cell) {
	if sp.lanes == 0 {
		return
	}
	w := s.push(before, sp)
	if w.space, w.cell, w.entry = space, c, m; !space.Ceiling.IsSky() {
		return
	}
	if !before.space.Ceiling.IsSky() {
		w.sky = space.Ceiling.Picture
	}
	highest := max(s.scene.highest, s.view.Z)
	_, low := s.cut(m, sp, edge{highest, highest})
	if empty := sp.within(^low.lanes); empty.lanes != 0 {
		s.addFlat(empty, flatOfStyle(panorama, w.sky))
		s.noteSky(w, empty.lanes, highest)
	}
	if w.lanes = low.lanes; w.lanes == 0 {
		s.windows = s.windows[:len(s.windows)-1]
	}
}

// endCeiling adds the window's ceiling as far as a meeting, and returns the rest of a span. The sky never ends.
func (s *strip) endCeiling(m *meeting, w *window, sp span) span {
	ceiling, rest := s.cut(m, sp, m.edgeOf(&w.space.Ceiling.Plane, w.cell))
	s.addFlat(ceiling, flatOf(&w.space.Ceiling, w.cell))
	return rest
}

// endFloor adds the window's floor as far as a meeting, and returns the rest of a span.
func (s *strip) endFloor(m *meeting, w *window, sp span) span {
	rest, floor := s.cut(m, sp, m.edgeOf(&w.space.Floor.Plane, w.cell))
	s.addFlat(floor, flatOf(&w.space.Floor, w.cell))
	return rest
}

// endFlats adds both, and returns the rows between them.
func (s *strip) endFlats(m *meeting, w *window, sp span) span {
	return s.endFloor(m, w, s.endCeiling(m, w, s.endWedge(m, w, sp)))
}

// endWedge ends the lanes in which a sloping floor and ceiling run into each other before a meeting, and returns the rest.
func (s *strip) endWedge(m *meeting, w *window, sp span) span {
	floor, ceiling := &w.space.Floor, &w.space.Ceiling
	if floor.Slope == ceiling.Slope || ceiling.IsSky() {
		return sp
	}
	headroom, rows := ceiling.At(w.cell, s.view.Position)-floor.At(w.cell, s.view.Position), s.rows.next()
	above, below := span{top: sp.top, bottom: rows}, span{top: rows, bottom: sp.bottom}
	for left := sp.lanes; left != 0; left &= left - 1 {
		i := left.First()
		ray := s.ray(i)
		closing := floor.Slope.Sub(ceiling.Slope).Dot(ray.Dir)
		if depth := headroom / closing; closing > 0 && 0 < depth && depth < float64(m.Depth[i]) {
			rows[i] = min(max(s.rowOf(depth, floor.At(w.cell, ray.At(depth))), sp.top[i]), sp.bottom[i])
			above.lanes |= maskIf(sp.top[i] < rows[i], i)
			below.lanes |= maskIf(rows[i] < sp.bottom[i], i)
		}
	}
	s.addFlat(above, flatOf(ceiling, w.cell))
	s.addFlat(below, flatOf(floor, w.cell))
	return sp.within(^(above.lanes | below.lanes))
}

func maskIf(condition bool, lane int) kernel.Mask {
	if condition {
		return 1 << (lane & (lanes - 1))
	}
	return 0
}
