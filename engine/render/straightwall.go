package render

import "github.com/gridcast/gridcast/engine/dda"

// followAlongWall is follow for a strip beside a ray that has met a plain wall. If it sees nothing before one straight wall,
// it meets that as one beam, however many cells long it is. Only the rays that have more to see above it are told apart.
func (s *strip) followAlongWall(b beam, beside dda.Crossing) dda.Crossing {
	windows, start := s.windows, s.job.start
	last, _ := s.next(s.ray(b.end-1), b, windows, start)
	if last.Cell == beside.Cell && last.Face == beside.Face {
		s.cross(b, windows, last)
		return last
	}
	room, found := s.roomBefore(beside, last)
	if !found {
		return s.follow(b, windows, start, beside)
	}
	beyond := s.passFace(s.approach(b.mask(), sideOf(beside)), windows, beside, room)
	for open := lanesOf(beyond); open != 0; {
		part := firstBeam(open)
		to, _ := s.next(s.ray(part.first), part, windows, start)
		part.end = s.firstRightOf(beam{part.first + 1, part.end}, sideOf(to).To)
		s.follow(part, beyond, to, dda.Crossing{})
		open &^= part.mask()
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
	room = dda.Box{Min: low.Beyond(first.Face).Corner(), Max: high.Beyond(first.Face).Box().Max}
	left, right := s.rayBeside(), s.ray(s.width-1)
	toLeft, _, _ := sideOf(first).Intersect(left)
	if gap := right.Dir.Sub(left.Dir).Scale(max(toLeft, last.Distance)); gap.Dot(gap) < dda.TileSize*dda.TileSize {
		return room, true // No cell fits between the two rays.
	}
	hair := first.Face.Normal().Scale(1.0 / 64)
	return room, grid.IsUniform(s.view.Position, left.At(toLeft).Add(hair), right.At(last.Distance).Add(hair))
}
