package render

import "github.com/gridcast/gridcast/engine/render/internal/kernel"

// A leg is a window's way from where it opened to where it next changed. The sprites between show in its rows.
type leg struct {
	window
	// It ends at beyond times the depths of exit.
	exit   *meeting
	beyond float32
	// All of it is between near and far, and each of its lanes covers the depths from entered to leaving.
	near, entered, leaving, far float32
}

// noteLeg records that some lanes of a window end at a meeting.
func (s *strip) noteLeg(w *window, lanes kernel.Mask, exit *meeting) {
	if s.sprites.wanted && lanes != 0 {
		s.addLeg(w, lanes, exit, 1)
	}
}

// noteSky records the lanes of a window that see nothing solid from its entry on, since they look over a height there.
// A sprite that is taller still may show, as far as where the same line of sight passes over that.
func (s *strip) noteSky(w *window, lanes kernel.Mask, height float64) {
	if tallest := s.world.HighestSprite(); s.sprites.wanted && tallest > height {
		s.addLeg(s.unbounded(w), lanes, w.entry, float32(min((tallest-s.view.Z)/(height-s.view.Z), 1e9)))
	}
}

// unbounded returns a copy of a window without its floor and ceiling, for a leg in which it sees neither. Their planes
// would cut into sprites that stand elsewhere.
func (s *strip) unbounded(w *window) *window {
	copied := *w
	copied.space = &s.job.boundless
	return &copied
}

func (s *strip) addLeg(w *window, lanes kernel.Mask, exit *meeting, beyond float32) {
	s.sprites.legs = extend(s.sprites.legs)
	l := &s.sprites.legs[len(s.sprites.legs)-1]
	l.window, l.exit, l.beyond = *w, exit, beyond
	l.lanes = lanes
	l.near, l.entered = s.depthsOf(w.entry, lanes)
	leaving, far := s.depthsOf(exit, lanes)
	l.leaving, l.far = leaving*beyond, far*beyond
}

// lanesAt returns those of some lanes in which the leg covers a depth.
func (l *leg) lanesAt(depth float32, lanes kernel.Mask) (found kernel.Mask) {
	if lanes &= l.lanes; l.entered <= depth && depth < l.leaving {
		return lanes
	}
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		found |= maskIf(l.entry.Depth[i] <= depth && depth < l.exit.Depth[i]*l.beyond, i)
	}
	return found
}
