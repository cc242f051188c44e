package render

import (
	"slices"

	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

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

// visibleParts returns the rows of a span that are worth drawing, in one range or a few. They are good until the next call.
func (s *strip) visibleParts(span *kernel.Span) []rowRange {
	rest, parts := s.hidden.trim(s.extentOf(span)), s.parts[:0]
	for _, hidden := range s.hidden {
		if rest.top < hidden.top && hidden.bottom < rest.bottom && hidden.bottom-hidden.top >= leastSkipped {
			parts, rest.top = append(parts, rowRange{rest.top, hidden.top}), hidden.bottom
		}
	}
	if !rest.isEmpty() {
		parts = append(parts, rest)
	}
	s.parts = parts
	return parts
}
