package render

import "github.com/gridcast/gridcast/engine/dda"

// isFar reports whether a ray has met a wall so far away that nearly every ray meets a cell of its own there.
func (s *strip) isFar(c dda.Crossing) bool {
	return c.Distance*lanes/2 >= dda.TileSize*s.view.Distance && c.Kind.IsSolid() && !c.Kind.HasDetail()
}

// followFar is follow for a strip beside such a ray. If it sees nothing before one straight wall, it meets that as one
// beam, and only the rays that have more to see above it are walked.
func (s *strip) followFar(b beam, beside dda.Crossing) dda.Crossing {
	windows, last := s.windows, s.next(b.end-1, s.windows, s.job.start)
	room, found := s.roomBefore(beside, last)
	if !found {
		return s.follow(b, windows, s.job.start, beside)
	}
	beyond := s.passFace(s.approach(b.mask(), sideOf(beside)), windows, beside, room)
	for open := lanesOf(beyond); open != 0; open &= open - 1 {
		i := open.First()
		s.follow(beam{i, i + 1}, beyond, s.next(i, windows, s.job.start), dda.Crossing{})
	}
	return last
}

// roomBefore returns the row of cells in front of a wall, if the ray beside the strip and the strip's last both meet that
// wall, and there is nothing between them.
func (s *strip) roomBefore(first, last dda.Crossing) (room dda.Box, found bool) {
	grid := s.world.Grid
	low := dda.Cell{X: min(first.Cell.X, last.Cell.X), Y: min(first.Cell.Y, last.Cell.Y)}
	high := dda.Cell{X: max(first.Cell.X, last.Cell.X), Y: max(first.Cell.Y, last.Cell.Y)}
	straight := low.X == high.X
	if first.Face >= dda.North {
		straight = low.Y == high.Y
	}
	if !straight || first.Face != last.Face || first.Kind != last.Kind || !grid.IsAll(first.Kind, low, high) {
		return dda.Box{}, false
	}
	hair := first.Face.Normal().Scale(1.0 / 64)
	left := s.view.Position.Add(s.view.Turn(s.job.lens.bearings[s.left-1]).Scale(first.Distance))
	room = dda.Box{Min: low.Beyond(first.Face).Corner(), Max: high.Beyond(first.Face).Box().Max}
	return room, grid.IsUniform(s.view.Position, left.Add(hair), s.ray(s.width-1).At(last.Distance).Add(hair))
}
