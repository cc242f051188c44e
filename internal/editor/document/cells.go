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

// A cellLog is runs of one storey in the order in which they were painted.
type cellLog struct {
	d      *Document
	storey int
	runs   []run
}

func (log *cellLog) Apply(to history.Side) {
	order := slices.All(log.runs)
	if to == history.Before {
		order = slices.Backward(log.runs)
	}
	for _, r := range order {
		log.apply(r, to)
	}
}

func (log *cellLog) apply(r run, to history.Side) {
	d, x, y, length, id := log.d, int(r.x), int(r.y), int(r.length), r.tiles[to]
	cells := rowOf(d.Level.MapOf(log.storey), y)[x : x+length]
	for i := range cells {
		cells[i] = id
	}
	d.count(log.storey, r.tiles[1-to], -length)
	d.count(log.storey, id, length)
	d.dirty, d.touched = d.dirty.Union(image.Rect(x, y, x+length, y+1)), d.touched|1<<log.storey
}

func rowOf(m *level.Map, y int) []level.TileID { return m.Cells[y*m.Width:][:m.Width] }

// row returns a row of the present storey, for painting. A storey that is smaller than the ground first grows.
func (d *Document) row(y int) []level.TileID {
	d.grow()
	return rowOf(d.Level.MapOf(d.Storey), y)
}

func (d *Document) grow() {
	if m := d.Level.MapOf(d.Storey); m.Width != d.Level.Map.Width || m.Height != d.Level.Map.Height {
		d.Do(reframe{d, d.Storey, [2]image.Rectangle{image.Rect(0, 0, m.Width, m.Height), d.Bounds()}, level.OpenTile})
	}
}

// setRun gives another tile to cells of a row that all have the same one, as part of the gesture.
func (d *Document) setRun(x, y, length int, id level.TileID) {
	r := run{uint16(x), uint16(y), uint16(length), [2]level.TileID{d.row(y)[x], id}}
	if r.tiles[history.Before] == id {
		return
	}
	log, logging := d.Last().(*cellLog)
	if !logging || log.storey != d.Storey {
		log = &cellLog{d: d, storey: d.Storey}
		d.Do(log)
	}
	log.apply(r, history.After)
	log.runs = append(log.runs, r)
}

// A reframe gives a storey's map other edges. All the cells that it adds or drops have one tile, so it need not keep them.
type reframe struct {
	d      *Document
	storey int
	frames [2]image.Rectangle
	pad    level.TileID
}

func (r reframe) Apply(to history.Side) {
	d, m, from, frame := r.d, r.d.Level.MapOf(r.storey), r.frames[1-to], r.frames[to]
	cells := slices.Repeat([]level.TileID{r.pad}, frame.Dx()*frame.Dy())
	kept := from.Intersect(frame)
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		source := rowOf(m, y-from.Min.Y)[kept.Min.X-from.Min.X:][:kept.Dx()]
		copy(cells[(y-frame.Min.Y)*frame.Dx()+kept.Min.X-frame.Min.X:], source)
	}
	d.count(r.storey, r.pad, len(cells)-len(m.Cells))
	*m = level.Map{Width: frame.Dx(), Height: frame.Dy(), Cells: cells}
	if r.storey == 0 {
		d.dirty, d.corner = d.Bounds(), d.corner.Add(frame.Min.Sub(from.Min))
	}
}
