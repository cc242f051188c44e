package render

import "github.com/gridcast/gridcast/engine/render/internal/kernel"

// A span is the rows from top up to bottom in some lanes, each of which has at least one. Spans share their rows, and so
// never change them.
type span struct {
	top, bottom *kernel.Rows
	lanes       kernel.Mask
}

func (sp span) within(lanes kernel.Mask) span { return span{sp.top, sp.bottom, sp.lanes & lanes} }

// copyTo adds the span to one that the kernels can draw.
func (sp span) copyTo(to *kernel.Span) {
	if to.Lanes == 0 {
		to.Top, to.Bottom, to.Lanes = *sp.top, *sp.bottom, sp.lanes
		return
	}
	to.Lanes |= sp.lanes
	for m := sp.lanes; m != 0; m &= m - 1 {
		i := m.First()
		to.Top[i], to.Bottom[i] = sp.top[i], sp.bottom[i]
	}
}

// A rowRange is the rows of the frame from top up to bottom.
type rowRange struct{ top, bottom int32 }

func (r rowRange) isEmpty() bool { return r.top >= r.bottom }

func (r rowRange) within(other rowRange) rowRange {
	return rowRange{max(r.top, other.top), min(r.bottom, other.bottom)}
}

// extentOf returns the rows that any lane of a span covers.
func (s *strip) extentOf(span *kernel.Span) (r rowRange) {
	r.top, r.bottom = s.kernels.Extent(span)
	return r
}

// clip makes one span the part of another, with the same lanes, that is within the range.
func (r rowRange) clip(part, whole *kernel.Span) {
	for i := range lanes {
		part.Top[i], part.Bottom[i] = max(whole.Top[i], r.top), min(whole.Bottom[i], r.bottom)
	}
}
