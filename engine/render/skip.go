package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// Far across uneven ground, most cells lie wholly under what is left of a window, hidden by nearer ones. Crossing their faces
// would draw nothing, and only split the beam. So a ray skips them: it walks on to the first cell that may show.
//
//	eye ----------------------------------------  the highest line of sight
//	     ` - . _
//	             ` - . _                   ####
//	         ######      ` - . _           ####   the lowest
//	   #############  #####   ####` - #########
//	                  skipped

const (
	// skippingPays is the depth from which it is tried. Nearer cells mostly show, and finding out has its cost.
	skippingPays = 24 * dda.TileSize
	// cellDiagonal is the most by which the depths of two points in one cell differ.
	cellDiagonal = dda.TileSize * math.Sqrt2
	// longestRun is the most cells of one kind that are skipped one by one. After that, striding is quicker.
	longestRun = 16
)

// A sight is the rows that a window has in any lane of a beam, as heights.
type sight struct {
	// Within a cell that is entered at some depth, they are above low + depth*lowRise and below high + depth*highRise.
	low, lowRise, high, highRise float64
	isSky                        bool
}

func (s *strip) sightOf(w *window, b beam) sight {
	top, bottom := int32(MaxFrameSide), int32(0)
	for left := b.mask(); left != 0; left &= left - 1 {
		top, bottom = min(top, w.top[left.First()]), max(bottom, w.bottom[left.First()])
	}
	const margin = 1.0 / 16 // of a row, for rounding
	low, high := (s.view.Horizon-float64(bottom)+0.5-margin)*s.job.perDistance, (s.view.Horizon-float64(top)-0.5+margin)*s.job.perDistance
	return sight{s.view.Z - float64(math.Abs(low)*cellDiagonal), low, s.view.Z + float64(math.Abs(high)*cellDiagonal), high, w.space.Ceiling.IsSky()}
}

// spaceAround returns the space through which a sight crosses a cell that it is in at some depth, or nil if it may touch
// anything there.
func (s *strip) spaceAround(si *sight, cell dda.Cell, kind dda.Kind, depth float64) *world.Space {
	if kind.HasDetail() && (kind == dda.Outside || len(s.sheets.in(cell, s.world)) > 0) {
		return nil
	}
	low, high := si.low+float64(depth*si.lowRise), si.high+float64(depth*si.highRise)
	if si.isSky && si.lowRise > 0 && low > s.scene.highest { // It has risen over everything, and can stop at the next face.
		return nil
	}
	spaces := s.world.Columns[kind.ID()].Spaces
	for i := range spaces {
		if space := &spaces[i]; space.Floor.Highest() < low && high < space.Ceiling.Lowest() && space.Ceiling.IsSky() == si.isSky {
			return space
		}
	}
	return nil
}

// skip walks a ray of a beam on from a crossing, to the first cell that may show in a window. It returns false if the
// cells on either side of that crossing may.
func (s *strip) skip(ray dda.Ray, b beam, w *window, at dda.Crossing) (dda.Crossing, bool) {
	si, before := s.sightOf(w, b), at.Cell.Beyond(at.Face)
	if s.spaceAround(&si, at.Cell, at.Kind, at.Distance) == nil {
		return at, false
	}
	// If the sight has come to another storey, it has run into a floor or a ceiling that is yet to be drawn.
	if space := s.spaceAround(&si, before, s.world.Grid.At(before), at.Distance); space == nil || !w.goesInto(space, before) {
		return at, false
	}
	var walk dda.Walk
	walk.Start(ray, at.Cell)
	for last, run := at.Kind, 0; ; run++ {
		walk.Step()
		kind := s.world.Grid.At(walk.Cell)
		if kind != last {
			last, run = kind, 0
		}
		if run > longestRun || s.spaceAround(&si, walk.Cell, kind, walk.Distance) == nil {
			return dda.Crossing{Cell: walk.Cell, Distance: walk.Distance, Kind: kind, Face: walk.Face}, true
		}
	}
}

// crossAfterSkipping is cross for a beam that has skipped cells on its way. It first moves the window to the last of those.
func (s *strip) crossAfterSkipping(b beam, w *window, to dda.Crossing) {
	m, stacked := s.meet(s.approach(b.mask(), sideOf(to))), len(s.windows)
	w = s.push(w, w.within(m.Lanes))
	s.noteLeg(s.unbounded(w), w.lanes, m)

	w.cell, w.entry = to.Cell.Beyond(to.Face), m
	z := s.view.Z + float64(s.view.Slope(int(w.top[b.first]))*float64(m.Depth[b.first]))
	w.space, _ = confine(s.world.Column(w.cell), w.cell.Center(), z)
	s.cross(b, s.windows[stacked:], to)
	s.windows = s.windows[:stacked]
}
