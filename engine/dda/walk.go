package dda

import "math"

// A Walk visits the cells that a ray passes through, one [Walk.Step] at a time.
type Walk struct {
	// Cell is where the walk has got to. The ray came into it through Face, after Distance.
	Cell     Cell
	Face     Face
	Distance float64

	x, y axis
}

// An axis follows a ray across one family of grid lines.
type axis struct {
	next    float64 // the distance along the ray to the next line
	spacing float64 // the distance along the ray from one line to the next
	step    int     // what crossing a line adds to the cell's coordinate
	face    Face    // the face by which the ray then enters
}

// Start begins a walk at a cell that the ray passes through, such as that of its origin. Face and Distance mean
// nothing until the first step.
func (w *Walk) Start(r Ray, from Cell) {
	w.Cell, w.Face, w.Distance = from, West, 0
	w.x = newAxis(r.Origin.X, r.Dir.X, from.X, West)
	w.y = newAxis(r.Origin.Y, r.Dir.Y, from.Y, North)
}

func newAxis(origin, dir float64, cell int, lowFace Face) axis {
	a := axis{spacing: TileSize / math.Abs(dir), step: 1, face: lowFace}
	ahead := float64(cell+1) - origin/TileSize // the part of the cell that the ray has yet to cross
	if dir < 0 {
		ahead, a.step, a.face = 1-ahead, -1, lowFace.Opposite()
	}
	// A ray that runs along these lines has infinite spacing, and so never crosses one.
	a.next = float64(ahead * a.spacing)
	return a
}

// Step moves on to the next cell. It crosses one line even at a corner, so no ray slips between two diagonal walls.
func (w *Walk) Step() {
	if w.x.next < w.y.next {
		w.Cell.X += w.x.step
		w.Face, w.Distance = w.x.face, w.x.next
		w.x.next += w.x.spacing
	} else {
		w.Cell.Y += w.y.step
		w.Face, w.Distance = w.y.face, w.y.next
		w.y.next += w.y.spacing
	}
}

// Ahead returns the distances at which the ray next crosses a vertical and a horizontal line. Step takes the nearer.
func (w *Walk) Ahead() (vertical, horizontal float64) { return w.x.next, w.y.next }
