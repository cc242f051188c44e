package render

import (
	"slices"

	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

// A rowRange is the rows of the frame from top up to bottom.
type rowRange struct{ top, bottom int32 }

func (r rowRange) isEmpty() bool { return r.top >= r.bottom }

func (r rowRange) within(other rowRange) rowRange {
	return rowRange{max(r.top, other.top), min(r.bottom, other.bottom)}
}

// hiddenRows are the rows of a strip that solid parts of sprites cover in every lane, so that nothing behind need be
// drawn there. The ranges are in order, and apart.
type hiddenRows []rowRange

func (h *hiddenRows) add(r rowRange) {
	if r.isEmpty() {
		return
	}
	first, ranges := 0, *h
	for first < len(ranges) && ranges[first].bottom < r.top {
		first++
	}
	end := first
	for ; end < len(ranges) && ranges[end].top <= r.bottom; end++ {
		r = rowRange{min(r.top, ranges[end].top), max(r.bottom, ranges[end].bottom)}
	}
	*h = slices.Replace(ranges, first, end, r)
}

// trim takes the hidden rows off both ends of a range.
func (h hiddenRows) trim(r rowRange) rowRange {
	for _, hidden := range h {
		if hidden.top <= r.top {
			r.top = max(r.top, hidden.bottom)
		} else if r.bottom <= hidden.bottom {
			r.bottom = min(r.bottom, hidden.top)
		}
	}
	return r
}

// leastSkipped is the fewest hidden rows that are worth parting a span for.
const leastSkipped = 48

// visibleParts narrows a span to each part of it that is not hidden in turn, and calls draw with what it was whole.
func (s *strip) visibleParts(span *kernel.Span, draw func(whole *kernel.Span)) {
	whole := &s.whole
	*whole = *span
	extent := s.extentOf(whole)
	part := func(r rowRange) {
		for i := 0; i < lanes && r != extent; i++ {
			span.Top[i], span.Bottom[i] = max(whole.Top[i], r.top), min(whole.Bottom[i], r.bottom)
		}
		draw(whole)
	}
	rest := s.hidden.trim(extent)
	for _, hidden := range s.hidden {
		if rest.top < hidden.top && hidden.bottom < rest.bottom && hidden.bottom-hidden.top >= leastSkipped {
			part(rowRange{rest.top, hidden.top})
			rest.top = hidden.bottom
		}
	}
	if !rest.isEmpty() {
		part(rest)
	}
}

func (s *strip) extentOf(span *kernel.Span) (r rowRange) {
	r.top, r.bottom = s.kernels.Extent(span)
	return r
}
