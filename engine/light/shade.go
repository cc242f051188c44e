package light

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// Each sample tests for shadow at four points, this far from it along both axes, which softens a shadow's edge.
	testOffset = sampleSpacing / 4
	testSide   = 2 * PatchSide
)

// shade dims the samples of a surface by how much of each is in a lamp's shadow.
func (w *worker) shade(samples *strengths, l *lamp, s *surface) {
	if s.open == 0 {
		s.open = w.openAround(s.plane)
	}
	// The outermost test points are in the neighbours, which then agree along the border. Where the surface is buried
	// there, the points just inside stand in for them.
	var along [testSide]float64
	for i := range along {
		along[i] = float64(2*i-1)*testOffset - dda.TileSize/2
	}
	const last = testSide - 1
	side := func(i int) int { return (i + last - 2) / (last - 1) } // 0 for the first, 2 for the last and 1 between
	isOpen := func(across, down int) bool { return s.open>>(3*down+across)&1 != 0 }
	middle, height := w.adder.cell.Center().Sub(l.Position), s.plane.Z-l.Z

	var lit [patchSize]uint8
	for j := range testSide {
		for i := range testSide {
			sample := j/2*PatchSide + i/2
			if samples[sample] == 0 {
				continue
			}
			p := dda.Vec{X: along[i], Y: along[j]}
			if across, down := side(i), side(j); !isOpen(across, down) || !isOpen(across, 1) || !isOpen(1, down) {
				buriedCorner := isOpen(across, 1) == isOpen(1, down)
				if buriedCorner || !isOpen(across, 1) {
					p.X = along[min(max(i, 1), last-1)]
				}
				if buriedCorner || !isOpen(1, down) {
					p.Y = along[min(max(j, 1), last-1)]
				}
			}
			if ray, distance := l.shadow.locate(middle.Add(p)); l.shadow.lights(ray, distance, float32(height+s.plane.Slope.Dot(p))) {
				lit[sample]++
			}
		}
	}
	for i := range samples {
		samples[i] = samples[i] * uint16(lit[i]) / 4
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

// ContactShadow is how far from a sheet that stops light the lamps' light starts to fade, in world units. Samples on both
// its sides are blended together, so without that fade light would leak through it, and leave scallops along its foot.
const ContactShadow = 14

// findContactShadows fades the surfaces of the cell in hand by the sheets in and around it.
func (w *worker) findContactShadows() {
	a := &w.adder
	for y := a.cell.Y - 1; y <= a.cell.Y+1; y++ {
		for x := a.cell.X - 1; x <= a.cell.X+1; x++ {
			beside := dda.Cell{X: x, Y: y}
			if !w.world.Grid.At(beside).HasDetail() {
				continue
			}
			sheets := w.caster.opaqueSheets(beside)
			for n := range sheets {
				for i := range a.spaces {
					a.spaces[i].floor.fadeBy(&sheets[n], a.cell, beside)
					a.spaces[i].ceiling.fadeBy(&sheets[n], a.cell, beside)
				}
			}
		}
	}
}

// fadeBy dims the samples of a surface in cell c that are near a sheet in another, if the two touch.
func (s *surface) fadeBy(sheet *world.Sheet, c, in dda.Cell) {
	const darkWithin = 3
	near := sheet.Nearest(in.Center())
	if z := s.plane.At(c, near); z < sheet.Bottom.At(in, near)-clearance || z > sheet.Top.At(in, near)+clearance ||
		sheet.Nearest(c.Center()).Sub(c.Center()).Length() > dda.TileSize {
		return
	}
	for i := range s.fade {
		if !s.faded {
			s.fade[i] = 256
		}
		p := c.Corner().Add(dda.Vec{X: float64(i % PatchSide), Y: float64(i / PatchSide)}.Scale(sampleSpacing))
		kept := (sheet.Nearest(p).Sub(p).Length() - darkWithin) / (ContactShadow - darkWithin)
		s.fade[i] = min(s.fade[i], uint16(256*min(max(kept, 0), 1)))
	}
	s.faded = true
}
