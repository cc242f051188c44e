package light

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// Each sample tests for shadow at four points, this far from it along both axes, which softens a shadow's edge.
	testOffset = sampleSpacing / 4
	testSide   = 2 * PatchSide
)

// testPoints are where the surfaces of a cell look for the shadow of one lamp, by row. A floor and its ceiling usually
// share them.
type testPoints struct {
	// open is that of the surface that they were placed for, or 0.
	open   uint16
	points [testSide][testSide]testPoint
}

// A testPoint lies between a ray and the next. Its column and row are its own, or those of the one that stands in for it.
type testPoint struct {
	column, row uint8
	ray         uint16
	distance    float32
}

// testAlong returns how far a column or a row of test points is from the middle of its cell.
func testAlong(i int) float64 { return float64((2*i-1)*testOffset - dda.TileSize/2) }

// shade dims the samples of a surface by how much of each is in a lamp's shadow.
func (w *worker) shade(samples *strengths, l *lamp, s *surface, in wedge) {
	if s.open == 0 {
		s.open = w.openAround(s.plane)
	}
	a, height := &w.adder, s.plane.Z-l.Z
	if a.tests.open != s.open {
		a.tests.place(l, a.cell)
		a.tests.unbury(s.open)
	}
	a.edges.find(&l.shadow, in, s.plane.IsLevel(), float32(height))
	lit := func(p testPoint) bool {
		e := a.edges[p.ray]
		return p.distance < e.begins || p.distance <= e.ends && p.isLit(l, s.plane)
	}
	for y := range PatchSide {
		upper, lower, row := &a.tests.points[2*y], &a.tests.points[2*y+1], (*[PatchSide]uint16)(samples[y*PatchSide:])
		for x, strength := range row {
			if strength != 0 {
				row[x] = strength * (oneIf(lit(upper[2*x])) + oneIf(lit(upper[2*x+1])) + oneIf(lit(lower[2*x])) + oneIf(lit(lower[2*x+1]))) / 4
			}
		}
	}
}

func oneIf(b bool) uint16 {
	if b {
		return 1
	}
	return 0
}

func (p testPoint) isLit(l *lamp, on world.Plane) bool {
	rise := on.Slope.Dot(dda.Vec{X: testAlong(int(p.column)), Y: testAlong(int(p.row))})
	return l.shadow.lights(int(p.ray), p.distance, float32(on.Z-l.Z+rise))
}

// place spreads the points evenly over a cell. The outermost are in the neighbours, which then agree along the border.
func (t *testPoints) place(l *lamp, c dda.Cell) {
	middle, rays := c.Center().Sub(l.Position), l.shadow.rays()
	var across [testSide]float64
	for i := range across {
		across[i] = middle.X + testAlong(i)
	}
	for j := range t.points {
		down := middle.Y + testAlong(j)
		for i := range across {
			ray, distance := locate(across[i], down, rays)
			t.points[j][i] = testPoint{uint8(i), uint8(j), uint16(ray), distance}
		}
	}
}

// unbury lets the points just inside the cell stand in for those in a neighbour where the surface is buried.
func (t *testPoints) unbury(open uint16) {
	const last = testSide - 1
	t.open = open
	isOpen := func(across, down int) bool { return open>>(3*down+across)&1 != 0 }
	for _, side := range [...]struct{ neighbour, outer, inner int }{{0, 0, 1}, {2, last, last - 1}} {
		if !isOpen(1, side.neighbour) {
			t.points[side.outer] = t.points[side.inner]
		}
		for j := 0; j < testSide && !isOpen(side.neighbour, 1); j++ {
			t.points[j][side.outer] = t.points[j][side.inner]
		}
	}
	for _, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		if n := corner.Mul(2); isOpen(n.X, 1) && isOpen(1, n.Y) && !isOpen(n.X, n.Y) {
			t.points[corner.Y*last][corner.X*last] = t.points[1+corner.Y*(last-2)][1+corner.X*(last-2)]
		}
	}
}

// openAround returns a bit for the cell in hand, and for each neighbour in which a plane is not buried, row by row.
func (w *worker) openAround(plane world.Plane) (open uint16) {
	c := w.adder.cell
	for i := range 9 {
		p := c.Center().Add(dda.Vec{X: float64(i%3 - 1), Y: float64(i/3 - 1)}.Scale(dda.TileSize/2 + testOffset))
		if i == 4 || w.world.SpaceAt(p, plane.At(c, p)) != nil {
			open |= 1 << i
		}
	}
	return open
}
