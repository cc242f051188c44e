package document

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/history"
)

// A run is cells side by side in a row that all went from one tile to another.
type run struct {
	x, y, length uint16
	tiles        [2]level.TileID
}

// A cellLog is runs in the order in which they were painted.
type cellLog struct {
	d    *Document
	runs []run
}

func (log *cellLog) Apply(to history.Side) {
	order := slices.All(log.runs)
	if to == history.Before {
		order = slices.Backward(log.runs)
	}
	for _, r := range order {
		r.apply(log.d, to)
	}
}

func (r run) apply(d *Document, to history.Side) {
	x, y, length, id := int(r.x), int(r.y), int(r.length), r.tiles[to]
	cells := d.row(y)[x : x+length]
	for i := range cells {
		cells[i] = id
	}
	d.count(r.tiles[1-to], -length)
	d.count(id, length)
	d.dirty = d.dirty.Union(image.Rect(x, y, x+length, y+1))
}

func (d *Document) count(id level.TileID, more int) {
	for int(id) >= len(d.counts) {
		d.counts = append(d.counts, 0)
	}
	d.counts[id] += more
}

func (d *Document) row(y int) []level.TileID {
	m := &d.Level.Map
	return m.Cells[y*m.Width:][:m.Width]
}

// setRun gives another tile to cells that all have the same one, as part of the gesture.
func (d *Document) setRun(x, y, length int, id level.TileID) {
	r := run{uint16(x), uint16(y), uint16(length), [2]level.TileID{d.Level.Map.At(x, y), id}}
	if r.tiles[history.Before] == id {
		return
	}
	log, logging := d.Last().(*cellLog)
	if !logging {
		log = &cellLog{d: d}
		d.Do(log)
	}
	r.apply(d, history.After)
	log.runs = append(log.runs, r)
}

// A reframe gives the map other edges. All the cells that it adds or drops have one tile, so it need not keep them.
type reframe struct {
	d      *Document
	frames [2]image.Rectangle
	pad    level.TileID
}

func (r reframe) Apply(to history.Side) {
	d, from, frame := r.d, r.frames[1-to], r.frames[to]
	cells := slices.Repeat([]level.TileID{r.pad}, frame.Dx()*frame.Dy())
	kept := from.Intersect(frame)
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		source := d.row(y - from.Min.Y)[kept.Min.X-from.Min.X:][:kept.Dx()]
		copy(cells[(y-frame.Min.Y)*frame.Dx()+kept.Min.X-frame.Min.X:], source)
	}
	d.count(r.pad, len(cells)-len(d.Level.Map.Cells))
	d.Level.Map = level.Map{Width: frame.Dx(), Height: frame.Dy(), Cells: cells}
	d.dirty, d.corner = d.Bounds(), d.corner.Add(frame.Min.Sub(from.Min))
}
