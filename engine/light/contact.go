package light

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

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
