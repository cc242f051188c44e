package render

import "github.com/gridcast/gridcast/engine/dda"

// findFarWall reports whether the strip sees nothing before one straight wall, far across open space. So far away, nearly
// every ray meets a cell of its own, and would have to be walked. It returns the last ray's sight, and the row of cells
// in front of the wall.
func (s *strip) findFarWall() (last sight, room dda.Box, found bool) {
	first, grid := &s.lastSeen, s.world.Grid
	if !first.known || first.Distance*lanes/2 < dda.TileSize*s.view.Distance || !first.Kind.IsSolid() || first.Kind.HasDetail() {
		return sight{}, dda.Box{}, false
	}
	last = sightOf(s.next(s.width-1, s.windows, s.job.start))
	low := dda.Cell{X: min(first.Cell.X, last.Cell.X), Y: min(first.Cell.Y, last.Cell.Y)}
	high := dda.Cell{X: max(first.Cell.X, last.Cell.X), Y: max(first.Cell.Y, last.Cell.Y)}
	straight := low.X == high.X
	if first.Face >= dda.North {
		straight = low.Y == high.Y
	}
	if !straight || first.Face != last.Face || first.Kind != last.Kind || !grid.IsAll(first.Kind, low, high) {
		return sight{}, dda.Box{}, false
	}
	hair := first.Face.Normal().Scale(1.0 / 64)
	left := s.view.Position.Add(s.view.Turn(s.job.lens.bearings[s.left-1]).Scale(first.Distance))
	room = dda.Box{Min: low.Beyond(first.Face).Corner(), Max: high.Beyond(first.Face).Box().Max}
	return last, room, grid.IsUniform(s.view.Position, left.Add(hair), s.ray(s.width-1).At(last.Distance).Add(hair))
}

// crossFarWall meets that wall as one beam. Only the rays that have more to see above it are then walked.
func (s *strip) crossFarWall(b beam, room dda.Box) {
	windows := s.windows
	beyond := s.passFace(s.meet(b.mask(), s.lastSeen.face), windows, s.lastSeen.Crossing, room)
	for open := lanesOf(beyond); open != 0; open &= open - 1 {
		i := open.First()
		s.follow(beam{i, i + 1}, beyond, s.next(i, windows, s.job.start), sight{})
	}
}
