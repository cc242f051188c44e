package level

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
)

// The limits of a level. Anything larger is refused.
const (
	MaxSide      = 4096 // cells across and down
	MaxTiles     = 4096 // kinds of tile that a file defines
	MaxFileBytes = 64 << 20

	// One short line of a file can cover thousands of cells, each of which then takes time and memory.
	MaxSegmentLength  = 1_000_000 // tiles, of all the segments together
	MaxSegmentsInCell = 256       // every ray through a cell tests them all
	MaxLampArea       = 2_500_000 // square tiles, of all the lamps' circles together
)

// CheckCover returns an error if the level's segments or lamps cover more than the limits allow.
func (l *Level) CheckCover() file.Problems {
	length := 0.0
	for _, s := range l.Segments {
		if length += math.Hypot(s.To.X-s.From.X, s.To.Y-s.From.Y); length > MaxSegmentLength {
			return file.Errorf(l.Path, s.Line(), "the segments together are longer than the limit of %d tiles", MaxSegmentLength)
		}
	}
	area := 0.0
	for _, lamp := range l.Lights {
		if area += math.Pi * lamp.Radius * lamp.Radius; area > MaxLampArea {
			return file.Errorf(l.Path, lamp.Line(),
				"the lamps' circles together cover more than the limit of %d square tiles; use fewer, or smaller radii", MaxLampArea)
		}
	}
	return l.checkCrowding()
}

func (l *Level) checkCrowding() file.Problems {
	if len(l.Segments) <= MaxSegmentsInCell {
		return nil
	}
	counts := make([]uint16, len(l.Map.Cells))
	for _, s := range l.Segments {
		from, to := dda.Tiles(s.From.X, s.From.Y), dda.Tiles(s.To.X, s.To.Y)
		var walk dda.Walk
		for walk.Start(dda.Ray{Origin: from, Dir: to.Sub(from)}, from.Cell()); walk.Distance < 1; walk.Step() {
			c := walk.Cell
			if !l.Map.Contains(c.X, c.Y) {
				continue
			}
			count := &counts[c.Y*l.Map.Width+c.X]
			if *count++; *count > MaxSegmentsInCell {
				problems := file.Errorf(l.Path, s.Line(), "more than the limit of %d segments cross cell %d, %d", MaxSegmentsInCell, c.X, c.Y)
				problems[0].Cell = new(Cell(c))
				return problems
			}
		}
	}
	return nil
}
