package render

import (
	"slices"

	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

// A decalSearch is the decals that may show in a fan of strips, and in the strip in hand, in the level's order.
type decalSearch struct {
	fan
	inFan, inStrip []int
	// depth is how far ahead inStrip holds, or 0 until it has been searched for.
	depth float32
	part  kernel.Span
}

func (d *decalSearch) forgetStrip() { d.inStrip, d.depth = d.inStrip[:0], 0 }

// searchDecals makes sure that the strip has those that lie as far away as a meeting.
func (s *strip) searchDecals(m *meeting) {
	d, all := &s.decals, s.world.Decals()
	_, far := s.depthsOf(m, m.Lanes)
	if far <= d.depth {
		return
	}
	wedge, widened := s.widen(&d.fan, far, s.scene.widestDecal)
	if widened {
		d.inFan = slices.DeleteFunc(s.world.DecalsWithin(d.inFan[:0], wedge), func(id int) bool { return all[id].Hidden })
		slices.Sort(d.inFan)
	}
	if isNewStrip := d.depth == 0; widened || isNewStrip {
		left, right := s.inward(s.left + lanes)
		d.inStrip = d.inStrip[:0]
		for _, id := range d.inFan {
			offset, radius := all[id].Center.Sub(s.view.Position), s.scene.decals[id].radius
			if !s.job.lens.narrow || left.Dot(offset) > -radius && right.Dot(offset) > -radius {
				d.inStrip = append(d.inStrip, id)
			}
		}
	}
	d.depth = float32(d.reach / s.longestRay())
}
