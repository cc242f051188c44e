package plan

import (
	"image"
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// An overview is the mipmaps of the map: layer n has the mean colour of each square of 2^n by 2^n cells. With them no
// wall falls between the pixels of a large map. A layer is made when it is first needed, and then only updated where
// the map changes. Layer 0 is the grid itself.
type overview struct {
	layers [8]layer
	// rows and columns are scratch memory.
	rows    [2][]texture.Color
	columns [][2]int
}

type layer struct {
	size   image.Point
	colors []texture.Color
	stale  image.Rectangle // In cells.
}

func (o *overview) forget(cells image.Rectangle) {
	for n := range o.layers {
		o.layers[n].stale = o.layers[n].stale.Union(cells)
	}
}

// shrink returns the squares of layer n that some cells are in.
func shrink(cells image.Rectangle, n int) image.Rectangle {
	return image.Rect(cells.Min.X>>n, cells.Min.Y>>n, (cells.Max.X-1)>>n+1, (cells.Max.Y-1)>>n+1)
}

// updateLayer brings layer n up to date from the one below it.
func (p *Painter) updateLayer(n int) {
	l, whole := &p.overview.layers[n], p.world.Bounds()
	stale := l.stale.Intersect(whole)
	if n == 0 || stale.Empty() {
		return
	}
	p.updateLayer(n - 1)
	l.size, l.stale = shrink(whole, n).Max, image.Rectangle{}
	l.colors = slices.Grow(l.colors[:0], l.size.X*l.size.Y)[:l.size.X*l.size.Y]

	squares, below := shrink(stale, n), shrink(whole, n-1).Max
	for y := squares.Min.Y; y < squares.Max.Y; y++ {
		x0, x1 := 2*squares.Min.X, min(2*squares.Max.X, below.X)
		upper, lower := p.layerRow(0, n-1, 2*y, x0, x1), p.layerRow(1, n-1, min(2*y+1, below.Y-1), x0, x1)
		row := l.colors[y*l.size.X:][squares.Min.X:squares.Max.X]
		for i := range row {
			left, right := 2*i, min(2*i+1, len(upper)-1)
			row[i] = mean(mean(upper[left], upper[right]), mean(lower[left], lower[right]))
		}
	}
}

// layerRow returns part of a row of layer n. It may use one of the scratch rows.
func (p *Painter) layerRow(scratch, n, y, x0, x1 int) []texture.Color {
	if l := &p.overview.layers[n]; n > 0 {
		return l.colors[y*l.size.X:][x0:x1]
	}
	row := slices.Grow(p.overview.rows[scratch][:0], x1-x0)[:x1-x0]
	for i, kind := range p.world.Grid.Row(y)[x0:x1] {
		row[i] = p.palette.color(kind)
	}
	p.overview.rows[scratch] = row
	return row
}

// drawOverview draws small cells. Each pixel is the mean of four samples of the layer whose squares are just smaller
// than it.
func (d *drawing) drawOverview() {
	area := d.view.Rect(d.world.Bounds()).Intersect(d.canvas.Bounds())
	if area.Empty() {
		return
	}
	n := min(max(int(math.Floor(-math.Log2(d.view.Zoom))), 0), len(d.overview.layers)-1)
	d.updateLayer(n)

	origin, size := d.view.ToScreen(dda.Vec{}), d.world.Bounds().Max
	samples := func(pixel int, origin float64, cells int) (at [2]int) {
		for i, within := range [2]float64{0.25, 0.75} {
			at[i] = min(max(int((float64(pixel)+within-origin)/d.view.Zoom), 0), cells-1)
		}
		return at
	}
	columns := d.overview.columns[:0]
	for x := area.Min.X; x < area.Max.X; x++ {
		columns = append(columns, samples(x, origin.X, size.X))
	}
	d.overview.columns = columns

	x0, x1 := columns[0][0]>>n, columns[len(columns)-1][1]>>n+1
	var upper, lower []texture.Color
	last := [2]int{-1}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		rows := samples(y, origin.Y, size.Y)
		pixels := d.canvas.Frame().Row(y)[area.Min.X:area.Max.X]
		if rows != last {
			last, upper, lower = rows, d.layerRow(0, n, rows[0]>>n, x0, x1), d.layerRow(1, n, rows[1]>>n, x0, x1)
		} else if d.Seen == nil { // Then nothing that was there before shows through.
			copy(pixels, d.canvas.Frame().Row(y - 1)[area.Min.X:])
			continue
		}
		seen, tint, asked := true, texture.Color(0), -1
		for i, column := range columns {
			if column[0] != asked && (d.Seen != nil || d.Tint != nil) {
				asked = column[0]
				seen, tint = d.filter(dda.Cell{X: asked, Y: rows[0]})
			}
			if seen {
				left, right := column[0]>>n-x0, column[1]>>n-x0
				pixels[i] = mean(mean(upper[left], upper[right]), mean(lower[left], lower[right]))
			}
			if tint != 0 {
				pixels[i] = ui.Over(tint, pixels[i])
			}
		}
	}
}

func (d *drawing) filter(c dda.Cell) (seen bool, tint texture.Color) {
	seen = d.seen(c)
	if seen && d.Tint != nil {
		tint = d.Tint(c)
	}
	return seen, tint
}
