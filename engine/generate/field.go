package generate

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	// usualPatch is the side of the square in which one segment stands.
	usualPatch = 4
	// mostPatches along a side keeps the file of a huge field small.
	mostPatches = 100
)

// buildField stands one segment in each patch of a walled yard. No segment enters the first row or column of its
// patch, so those cells form lanes that lead everywhere.
func buildField(s *site) {
	yard := s.bounds().Inset(1)
	s.fill(s.bounds(), wall("stone"))
	s.fill(yard, level.Tile{Floor: "slab", Sky: "sky", CeilingHeight: 1})
	s.Look.Ambient, s.Look.Range = texture.RGB(0x90, 0x90, 0xa0), 20

	pictures := []string{"brick", "wood", "marble", "moss", "metal", "plaster", "bars", "glass", "lattice"}
	colors := []texture.Color{
		texture.RGB(0xff, 0xa0, 0x50), texture.RGB(0x60, 0x90, 0xff), texture.RGB(0xff, 0x60, 0x70), texture.RGB(0xe0, 0xd0, 0x90),
	}
	columns, rows := cuts(yard.Dx(), usualPatch, 1, mostPatches), cuts(yard.Dy(), usualPatch, 1, mostPatches)
	var crossing image.Point
	for at := range cellsOf(image.Rect(0, 0, len(columns)-1, len(rows)-1)) {
		patch := image.Rect(columns[at.X], rows[at.Y], columns[at.X+1], rows[at.Y+1]).Add(yard.Min)
		crossing, patch.Min = patch.Min, patch.Min.Add(image.Pt(1, 1))
		s.Segments = append(s.Segments, s.segmentIn(patch, pick(s, pictures)))
		if at.X%2 == 1 && at.Y%2 == 1 && at.X < len(columns)-2 {
			s.lamp(crossing, pick(s, colors), 7)
			s.place("brazier", crossing).Solid = new(false)
		}
	}
	s.start(yard.Min, image.Pt(1, 1))
	s.exit(image.Pt(crossing.X, yard.Max.Y-1))
}

// segmentIn returns a segment at a random angle that stays inside an area.
func (s *site) segmentIn(area image.Rectangle, picture string) level.Segment {
	const margin, grain = 0.1, 100
	width, height := float64(area.Dx())-2*margin, float64(area.Dy())-2*margin
	length := min(width, height) * (0.6 + 0.4*s.Float64())
	sin, cos := math.Sincos(s.Float64() * math.Pi)
	dx, dy := length*cos/2, length*sin/2
	x := float64(area.Min.X) + margin + math.Abs(dx) + s.Float64()*(width-2*math.Abs(dx))
	y := float64(area.Min.Y) + margin + dy + s.Float64()*(height-2*dy)
	round := func(x, y float64) level.Point {
		return level.Point{X: math.Round(x*grain) / grain, Y: math.Round(y*grain) / grain}
	}
	return level.Segment{From: round(x-dx, y-dy), To: round(x+dx, y+dy), Texture: picture}
}

// cuts divides a length evenly into parts of about the usual size, and returns where they begin and end.
func cuts(length, usual, fewest, most int) []int {
	parts := min(max((length+usual/2)/usual, fewest), most)
	at := make([]int, parts+1)
	for i := range at {
		at[i] = i * length / parts
	}
	return at
}
