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
	// MaxCells is for all the maps together, each storey's as far east and south as it has tiles.
	MaxCells = 64 << 20
	// MaxStacks is how many different stacks of tiles, from the ground to the top storey, the cells may have.
	MaxStacks = 1 << 16

	// One short line of a file can cover thousands of cells, each of which then takes time and memory.
	MaxSegmentLength  = 1_000_000 // tiles, of all the segments together
	MaxSegmentsInCell = 256       // every ray through a cell tests them all
	MaxLampArea       = 2_500_000 // square tiles, of all the lamps' circles together
)

// The ranges of a level's numbers, in tiles, degrees and seconds.
const (
	MinCoordinate = -MaxSide
	MaxCoordinate = 2 * MaxSide
	MaxAngle      = 36000 // either way
	MaxHeight     = 64    // up or down: floors, ceilings and z
	MinLength     = 0.01  // the least range, scale, reach or reload
	MaxRange      = 100000
	MaxRadius     = 64
	MaxScale      = 64
	MaxAmount     = 1000000 // health, ammo, treasure, hit points and damage
	MaxSpeed      = 30
	MaxReach      = 256
	MaxReload     = 3600
	MaxWait       = 3600
	MaxMoveSpeed  = 1000 // of a floor or a ceiling
	MaxSlope      = 4
)

// The reader also stops at these two limits, before it has spent the memory.
const (
	tooManyCells   = "the maps together have more cells than the limit of %d"
	tooManyStoreys = "the level has more storeys than the limit of %d above the ground"
)

// CheckLimits returns an error if the level is beyond a limit on anything but the size of its file.
func (l *Level) CheckLimits() file.Problems {
	cells := len(l.Map.Cells)
	for i, s := range l.Storeys {
		cells += len(s.Map.Cells)
		if cells > MaxCells {
			return file.Errorf(l.Path, s.Line(), tooManyCells, MaxCells)
		}
		if i == MaxStoreys {
			return file.Errorf(l.Path, s.Line(), tooManyStoreys, MaxStoreys)
		}
	}
	if problems := l.checkStacks(); problems != nil {
		return problems
	}
	return l.CheckCover()
}

func (l *Level) checkStacks() file.Problems {
	if len(l.Storeys) == 0 || len(l.Map.Cells) <= MaxStacks {
		return nil
	}
	// A stack is known by a number: that of its ground tile, or one that stands for a lower stack and the tile on it.
	type stacked struct {
		below  uint32
		storey uint8
		tile   TileID
	}
	numbers, whole := map[stacked]uint32{}, map[uint32]bool{}
	stacks := make([]uint32, l.Map.Width)
	for y := range l.Map.Height {
		for x, id := range l.Map.row(y) {
			stacks[x] = uint32(id)
		}
		for i := range l.Storeys {
			row := l.Storeys[i].Map.row(y)
			var last stacked
			var number uint32
			for x, id := range row[:min(len(row), len(stacks))] {
				if id == OpenTile {
					continue
				}
				if top := (stacked{stacks[x], uint8(i), id}); top != last {
					last, number = top, numbers[top]
					if number == 0 {
						number = uint32(len(l.Tiles) + len(numbers))
						numbers[top] = number
					}
				}
				stacks[x] = number
			}
		}
		for x, stack := range stacks {
			if x == 0 || stack != stacks[x-1] {
				whole[stack] = true
			}
		}
		if len(whole) > MaxStacks {
			return file.Errorf(l.Path, l.RowLine(y), "the storeys make more different stacks of tiles than the limit of %d", MaxStacks)
		}
	}
	return nil
}

// CheckCover returns an error if the level's segments or lamps cover more than the limits allow.
func (l *Level) CheckCover() file.Problems {
	length := 0.0
	for _, s := range l.Segments {
		length += math.Hypot(s.To.X-s.From.X, s.To.Y-s.From.Y)
		if length > MaxSegmentLength {
			return file.Errorf(l.Path, s.Line(), "the segments together are longer than the limit of %d tiles", MaxSegmentLength)
		}
	}
	area := 0.0
	for _, lamp := range l.Lights {
		area += math.Pi * lamp.Radius * lamp.Radius
		if area > MaxLampArea {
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
			*count++
			if *count > MaxSegmentsInCell {
				problems := file.Errorf(l.Path, s.Line(), "more than the limit of %d segments cross cell %d, %d", MaxSegmentsInCell, c.X, c.Y)
				problems[0].Cell = new(Cell(c))
				return problems
			}
		}
	}
	return nil
}
