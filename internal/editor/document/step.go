package document

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// A step is all that one gesture changed. Its size follows the change, not the level.
type step struct {
	name    string
	state   State
	changes []change
}

// A side is one end of a change.
type side int

const (
	before side = iota
	after
)

// A change can put the level as it was on either side of it, given that it is now on the other.
type change interface{ apply(*Document, side) }

// close ends the gesture and returns all that it changed.
func (d *Document) close() step {
	s := d.pending
	if !d.Pending() {
		return s
	}
	d.pending = step{}
	if h := (headerChange{headerOf(&d.committed), headerOf(d.Level)}); h[before] != h[after] {
		s.changes = append(s.changes, &h)
		h[after].store(&d.committed)
	}
	diffList(d, &s, func(l *level.Level) *[]level.Tile { return &l.Tiles })
	diffList(d, &s, func(l *level.Level) *[]level.Segment { return &l.Segments })
	diffList(d, &s, func(l *level.Level) *[]level.Thing { return &l.Things })
	diffList(d, &s, func(l *level.Level) *[]level.Light { return &l.Lights })
	diffList(d, &s, func(l *level.Level) *[]level.Kind { return &l.Kinds })
	diffList(d, &s, func(l *level.Level) *[]level.Note { return &l.Meta })
	return s
}

// A header is the level's single values.
type header struct {
	name, pack, next string
	hasStart, mend   bool
	start            level.Pose
	look             level.Look
}

func headerOf(l *level.Level) header {
	h := header{name: l.Name, pack: l.Pack, next: l.Next, mend: l.Mend, look: l.Look}
	if l.Start != nil {
		h.hasStart, h.start = true, *l.Start
	}
	return h
}

func (h header) store(l *level.Level) {
	l.Name, l.Pack, l.Next, l.Mend, l.Look, l.Start = h.name, h.pack, h.next, h.mend, h.look, nil
	if h.hasStart {
		l.Start = new(h.start)
	}
}

func (d *Document) setHeader(h header) {
	h.store(d.Level)
	h.store(&d.committed)
}

type headerChange [2]header

func (h *headerChange) apply(d *Document, to side) { d.setHeader(h[to]) }

// A splice is a stretch of one of the level's lists that was replaced.
type splice[T any] struct {
	list    func(*level.Level) *[]T
	at      int
	entries [2][]T
}

func (s splice[T]) apply(d *Document, to side) {
	s.applyTo(d.Level, to)
	s.applyTo(&d.committed, to)
}

func (s splice[T]) applyTo(l *level.Level, to side) {
	*s.list(l) = slices.Replace(*s.list(l), s.at, s.at+len(s.entries[1-to]), s.entries[to]...)
}

// diffList adds to a step the stretch of a list that differs from the committed one, and commits it.
func diffList[T comparable](d *Document, s *step, list func(*level.Level) *[]T) {
	old, now, at := *list(&d.committed), *list(d.Level), 0
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		old, now, at = old[1:], now[1:], at+1
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	if len(old)+len(now) > 0 {
		change := splice[T]{list, at, [2][]T{slices.Clone(old), slices.Clone(now)}}
		change.applyTo(&d.committed, after)
		s.changes = append(s.changes, change)
	}
}

// A run is cells side by side in a row that all went from one tile to another.
type run struct {
	x, y, length uint16
	tiles        [2]level.TileID
}

// A cellLog is runs in the order in which they were painted.
type cellLog struct{ runs []run }

func (log *cellLog) apply(d *Document, to side) {
	order := slices.All(log.runs)
	if to == before {
		order = slices.Backward(log.runs)
	}
	for _, r := range order {
		r.apply(d, to)
	}
}

func (r run) apply(d *Document, to side) {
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
	if r.tiles[before] == id {
		return
	}
	r.apply(d, after)
	var log *cellLog
	if n := len(d.pending.changes); n > 0 {
		log, _ = d.pending.changes[n-1].(*cellLog)
	}
	if log == nil {
		log = new(cellLog)
		d.pending.changes = append(d.pending.changes, log)
	}
	log.runs = append(log.runs, r)
}

// A reframe gives the map other edges. All the cells that it adds or drops have one tile, so it need not keep them.
type reframe struct {
	frames [2]image.Rectangle
	pad    level.TileID
}

func (r reframe) apply(d *Document, to side) {
	from, frame := r.frames[1-to], r.frames[to]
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
