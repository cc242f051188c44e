package draft

import "slices"

// Flood clears the cells of open, a map of some width, that can be walked to from the first. It returns how many there are,
// and whether any is on the map's edge.
func Flood(width int, open []bool, first int) (size int, atEdge bool) {
	// Each seed stands for a run of cells along a row, which keeps the stack small on open maps.
	seeds := []int{first}
	for len(seeds) > 0 {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		if !open[seed] {
			continue
		}
		row := seed - seed%width
		left, right := seed, seed
		for left > row && open[left-1] {
			left--
		}
		for right < row+width && open[right] {
			right++
		}
		clear(open[left:right])
		size += right - left
		atEdge = atEdge || left == row || right == row+width || row == 0 || row+width == len(open)
		for _, offset := range [2]int{-width, width} {
			if row+offset >= 0 && row+offset < len(open) {
				seeds = appendRuns(seeds, open[:right+offset], left+offset)
			}
		}
	}
	return size, atEdge
}

// appendRuns appends where each run of open cells begins, from some cell on. It notes every cell and keeps only those,
// since a branch on a rough map would be mispredicted half the time.
func appendRuns(starts []int, open []bool, from int) []int {
	count, before := len(starts), 0
	starts = slices.Grow(starts, len(open)-from)[:count+len(open)-from]
	for i := from; i < len(open); i++ {
		here := 0
		if open[i] {
			here = 1
		}
		starts[count] = i
		count, before = count+here&^before, here
	}
	return starts[:count]
}

// Passable says for each cell whether it is open or a door.
func (d *Draft) Passable() []bool {
	open := make([]bool, len(d.Map.Cells))
	for i, id := range d.Map.Cells {
		open[i] = d.Tiles[id].Wall == ""
	}
	return open
}

// ChooseStart stands the player in the first cell of the largest area, looking along the longest view. An area that
// runs to the map's edge is probably the outside, so it counts for much less. It reports whether any cell is open.
func (d *Draft) ChooseStart() bool {
	const enclosedWeight = 16
	m, open := &d.Map, d.Passable()
	best, bestScore := 0, 0
	for i := range open {
		if !open[i] || !d.Tiles[m.Cells[i]].IsOpen() {
			continue
		}
		score, atEdge := Flood(m.Width, open, i)
		if !atEdge {
			score *= enclosedWeight
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	x, y := best%m.Width, best/m.Width
	d.StartIn(x, y, d.LongestView(x, y))
	return bestScore > 0
}

// LongestView returns the angle, along a row or a column, in which there are most open cells ahead.
func (d *Draft) LongestView(x, y int) (angle float64) {
	longest := 0
	for i, step := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		n := 1
		for d.Map.Contains(x+n*step[0], y+n*step[1]) && d.TileAt(x+n*step[0], y+n*step[1]).Wall == "" {
			n++
		}
		if n > longest {
			longest, angle = n, float64(90*i)
		}
	}
	return angle
}

// CompassAngle returns the heading that N, S, E or W stands for.
func CompassAngle(letter string) (angle float64, ok bool) {
	i := slices.Index([]string{"E", "S", "W", "N"}, letter)
	return float64(90 * max(i, 0)), i >= 0
}
