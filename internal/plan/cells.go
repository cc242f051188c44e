package plan

import (
	"image"
	"math"
	"strconv"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// drawCells draws cells that are large enough to show their textures.
func (d *drawing) drawCells() {
	d.patches.prepare(d.view.Zoom, len(d.palette.looks))
	for y := d.cells.Min.Y; y < d.cells.Max.Y; y++ {
		r := d.view.CellRect(dda.Cell{X: d.cells.Min.X - 1, Y: y})
		for x := d.cells.Min.X; x < d.cells.Max.X; x++ {
			r.Min.X, r.Max.X = r.Max.X, d.view.ToScreen(dda.Cell{X: x + 1}.Corner()).Round().X
			if c := (dda.Cell{X: x, Y: y}); d.seen(c) {
				d.drawCell(c, r)
			}
		}
	}
}

func (d *drawing) drawCell(c dda.Cell, r image.Rectangle) {
	kind := d.world.Grid.At(c)
	index := lookIndex(kind)
	if d.palette.looks[index].solid && d.isBuried(c) {
		index = buriedIndex(kind)
	}
	l := &d.palette.looks[index]
	d.copyPatch(r, d.patches.get(d.canvas, index, l))
	if d.Grid {
		d.drawGridLines(r, l)
	}
	for f := range dda.Faces {
		if beside := d.lookAt(c.Beyond(f)); beside != nil {
			// Two walls differ by NaN, which is no step.
			if rise := beside.heightAt(f.Opposite()) - l.heightAt(f); math.Abs(rise) > 1e-3 {
				d.drawEdge(r, f, l, rise)
			}
		}
	}
	if kind&dda.Marked != 0 {
		d.drawMoving(c, r, l)
	}
	if d.Heights && !l.solid && !l.below && l.height != 0 && l.slope == (dda.Vec{}) {
		d.drawHeight(c, r, l)
	}
	if d.Tint != nil {
		d.canvas.Fill(r, d.Tint(c))
	}
}

func (d *drawing) isBuried(c dda.Cell) bool {
	for i := range 9 {
		if kind := d.world.Grid.At(dda.Cell{X: c.X + i%3 - 1, Y: c.Y + i/3 - 1}); kind != dda.Outside && !d.palette.looks[lookIndex(kind)].solid {
			return false
		}
	}
	return true
}

// lookAt returns the look of a cell, or nil for one that does not show.
func (d *drawing) lookAt(c dda.Cell) *look {
	kind := d.world.Grid.At(c)
	if kind == dda.Outside || !d.seen(c) {
		return nil
	}
	return &d.palette.looks[lookIndex(kind)]
}

func (d *drawing) copyPatch(r image.Rectangle, patch []texture.Color) {
	side, frame := d.patches.side, d.canvas.Frame()
	visible := r.Intersect(d.canvas.Bounds()).Intersect(image.Rect(0, 0, side, side).Add(r.Min))
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		copy(frame.Row(y)[visible.Min.X:visible.Max.X], patch[(y-r.Min.Y)*side+visible.Min.X-r.Min.X:])
	}
}

func (d *drawing) drawGridLines(r image.Rectangle, l *look) {
	strength := min(d.view.Zoom/d.view.Points(24), 1)
	color := ui.Fade(texture.White, 0.07*strength)
	if l.solid {
		color = ui.Fade(ink, 0.25*strength)
	}
	d.canvas.Fill(band(r, dda.North, 0, d.view.hairline()), color)
	d.canvas.Fill(band(r, dda.West, 0, d.view.hairline()), color)
}

// drawEdge draws one side of a cell whose neighbour is higher by some rise. The light comes from the north-west: the higher
// of the two gets a rim, and the lower a shadow.
func (d *drawing) drawEdge(r image.Rectangle, f dda.Face, own *look, rise float64) {
	lit := f == dda.North || f == dda.West
	rim := max(int(d.view.Zoom/24), 1)
	if rise < 0 {
		if face := own.faces[f]; face != 0 {
			d.canvas.Fill(band(r, f, 0, int(d.view.Zoom/5)), face)
		}
		strength := 0.16
		if own.solid {
			strength = 0.3
		}
		if lit {
			strength *= 1.5
		}
		d.canvas.Fill(band(r, f, 0, rim), ui.Fade(texture.White, strength*(1-own.faintness())))
		return
	}

	width := d.view.Zoom * (0.08 + 0.2*min(rise, 1))
	if !lit {
		width *= 0.4
	}
	d.canvas.Fill(band(r, f, 0, rim), ui.Fade(ink, 0.75))
	for i := rim; float64(i) < width; i++ {
		left := 1 - float64(i)/width
		d.canvas.Fill(band(r, f, i, i+1), ui.Fade(ink, 0.65*left*left))
	}
}

// band returns the pixels of r that are between two distances from one of its sides.
func band(r image.Rectangle, f dda.Face, from, to int) image.Rectangle {
	switch f {
	case dda.West:
		r.Min.X, r.Max.X = r.Min.X+from, r.Min.X+to
	case dda.East:
		r.Min.X, r.Max.X = r.Max.X-to, r.Max.X-from
	case dda.North:
		r.Min.Y, r.Max.Y = r.Min.Y+from, r.Min.Y+to
	default:
		r.Min.Y, r.Max.Y = r.Max.Y-to, r.Max.Y-from
	}
	return r
}

// drawHeight writes the height in the north-west corners of a stretch of floor.
func (d *drawing) drawHeight(c dda.Cell, r image.Rectangle, l *look) {
	if d.view.Zoom < d.view.Points(24) {
		return
	}
	for _, f := range [...]dda.Face{dda.North, dda.West} {
		if beside := d.lookAt(c.Beyond(f)); beside != nil && beside.height == l.height {
			return
		}
	}
	height := l.height
	if d.Ceilings {
		height = 1 - height
	}
	var digits [24]byte
	text := strconv.AppendFloat(digits[:0], height, 'g', 4, 64)
	font := ui.Bold(min(1.6*d.view.Zoom/float64(max(len(text), 5)), d.view.Points(13)))
	d.canvas.TextIn(r, ui.AlignCenter, font, ui.Fade(texture.White, 0.7), string(text))
}
