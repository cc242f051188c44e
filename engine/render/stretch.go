package render

import "github.com/gridcast/gridcast/engine/render/internal/kernel"

// A stretch is a window from where it opened to where it next changed. The sprites between show in its rows.
type stretch struct {
	window
	// It ends at beyond times the depths of exit.
	exit   *meeting
	beyond float32
	// All of it is between near and far, and each of its lanes covers the depths from entered to leaving.
	near, entered, leaving, far float32
}

// noteStretch records that some lanes of a window end at a meeting.
func (s *strip) noteStretch(w *window, lanes kernel.Mask, exit *meeting) {
	if s.sprites.wanted && lanes != 0 {
		s.addStretch(w, lanes, exit, 1)
	}
}

// noteSky records the lanes of a window that see nothing solid from its entry on, since they look over a height there.
// A sprite that is taller still may show, as far as where the same line of sight passes over that.
func (s *strip) noteSky(w *window, lanes kernel.Mask, height float64) {
	if tallest := s.world.HighestSprite(); s.sprites.wanted && tallest > height {
		s.addStretch(w, lanes, w.entry, float32(min((tallest-s.view.Z)/(height-s.view.Z), 1e9)))
	}
}

func (s *strip) addStretch(w *window, lanes kernel.Mask, exit *meeting, beyond float32) {
	s.sprites.stretches = extend(s.sprites.stretches)
	st := &s.sprites.stretches[len(s.sprites.stretches)-1]
	st.window, st.exit, st.beyond = *w, exit, beyond
	st.lanes = lanes
	st.near, st.entered = s.depthsOf(w.entry, lanes)
	leaving, far := s.depthsOf(exit, lanes)
	st.leaving, st.far = leaving*beyond, far*beyond
}

// lanesAt returns those of some lanes in which the stretch covers a depth.
func (st *stretch) lanesAt(depth float32, lanes kernel.Mask) (found kernel.Mask) {
	if lanes &= st.lanes; st.entered <= depth && depth < st.leaving {
		return lanes
	}
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lanes.First()
		found |= maskIf(st.entry.Depth[i] <= depth && depth < st.exit.Depth[i]*st.beyond, i)
	}
	return found
}
