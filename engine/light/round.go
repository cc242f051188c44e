package light

import (
	"cmp"
	"image"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A round brings the map up to the moment at which it began. It is finished before the next begins, however many frames
// that takes, so that a door that never stops cannot keep the rest from being lit.
type round struct {
	// queue is the pages to light, the nearest last. batch is those in hand, and casting the lamps that they wait for.
	queue, batch []*page
	casting      []world.LampID
	// first is whether this is the first lighting, which uses every core.
	first bool
	// urgent is whether it has more to do than to follow moving floors and ceilings.
	urgent   bool
	deadline time.Time
	late     atomic.Bool
	workers  []*worker
}

// A worker is one thread's working memory.
type worker struct {
	*Map
	caster caster
	adder  adder
	spare  shadow
}

func (r *round) setDeadline(budget time.Duration) {
	r.late.Store(false)
	if r.deadline = (time.Time{}); budget > 0 {
		r.deadline = time.Now().Add(budget)
	}
}

// checkTime is called after each piece of work, so that any budget gets something done.
func (r *round) checkTime() {
	if !r.deadline.IsZero() && time.Until(r.deadline) < 0 {
		r.late.Store(true)
	}
}

// A detail is how closely a page is lit, or a lamp's rays are cast.
type detail uint8

const (
	undecided detail = iota
	// coarse is one sample for each cell.
	coarse
	fine
)

// detailOf returns the detail that a page deserves if it were so many pages nearer. Single shadows are lost on what is
// very far away, and sooner among very many lamps. That bounds the time and the memory of the largest levels.
func (m *Map) detailOf(p *page, nearer int) detail {
	const farthest, crowd = 8, 4096
	if distance := max(m.pagesTo(p)-nearer, 1); distance > farthest || len(p.lamps)*distance*distance > crowd {
		return coarse
	}
	return fine
}

func (m *Map) pageOf(p dda.Vec) image.Point {
	return image.Point(m.world.Inside(p).Cell()).Div(PageSide)
}

func (m *Map) pagesTo(p *page) int {
	gap := image.Point(p.corner).Div(PageSide).Sub(m.eye)
	return max(gap.X, -gap.X, gap.Y, -gap.Y)
}

// beginRound turns the changes that have waited into work, and reports whether there is any.
func (m *Map) beginRound(eye dda.Vec) bool {
	if at := m.pageOf(eye); at != m.eye {
		m.eye = at
		m.reviewDetail()
	}
	m.round.urgent, m.urgent = m.urgent, false
	for _, id := range m.waiting {
		m.placeLamp(id)
		l := &m.lamps[id]
		l.waiting, l.stale = false, true
		m.eachPage(l.cells, m.enqueue)
	}
	for _, p := range m.touched {
		for y := range p.dirty {
			p.dirty[y], p.touched[y] = p.dirty[y]|p.touched[y], 0
		}
		m.enqueue(p)
	}
	m.waiting, m.touched = m.waiting[:0], m.touched[:0]
	slices.SortFunc(m.round.queue, func(a, b *page) int { return cmp.Compare(m.pagesTo(b), m.pagesTo(a)) })
	return len(m.round.queue) > 0
}

// reviewDetail lights closely the pages that the viewer has come near, and frees the memory of those left far behind.
func (m *Map) reviewDetail() {
	const margin = 2
	for _, p := range m.pages {
		switch {
		case p == nil:
		case p.detail == coarse && m.detailOf(p, 0) == fine:
			p.detail, m.urgent = fine, true
			m.touch(p, m.bounds)
		case p.detail == fine && m.detailOf(p, margin) == coarse:
			p.detail = coarse
			m.touch(p, m.bounds)
			for _, id := range p.lamps {
				m.lamps[id].shadow, m.lamps[id].detail = shadow{}, undecided
			}
		}
	}
}

func (m *Map) enqueue(p *page) {
	if !p.queued {
		p.queued, m.round.queue = true, append(m.round.queue, p)
	}
}

// work goes on with the round, and reports whether it has finished it with time to spare.
func (m *Map) work() bool {
	r, batch := &m.round, 1
	if r.first {
		batch = 2 * runtime.GOMAXPROCS(0)
	}
	for len(r.queue) > 0 && !r.late.Load() {
		rest := max(len(r.queue)-batch, 0)
		r.batch, r.queue = append(r.batch[:0], r.queue[rest:]...), r.queue[:rest]
		m.findLampsToCast()
		m.share(len(r.casting), (*worker).castLamp)
		m.share(len(r.batch)*PageSide, (*worker).addUpRow)
		for _, p := range r.batch {
			if p.queued = false; r.late.Load() && !m.isDone(p) {
				m.enqueue(p)
			}
		}
	}
	return !r.late.Load()
}

func (m *Map) isDone(p *page) bool {
	return p.dirty == cellMask{} && !slices.ContainsFunc(p.lamps, func(id world.LampID) bool { return m.lamps[id].stale })
}

func (m *Map) findLampsToCast() {
	r := &m.round
	for _, id := range r.casting {
		m.lamps[id].wanted = undecided
	}
	r.casting = r.casting[:0]
	for _, p := range r.batch {
		if p.detail == undecided {
			p.detail = m.detailOf(p, 0)
		}
		for _, id := range p.lamps {
			if l := &m.lamps[id]; l.stale || l.detail < p.detail {
				if l.wanted == undecided {
					r.casting = append(r.casting, id)
				}
				l.wanted = max(l.wanted, l.detail, p.detail)
			}
		}
	}
}

// share does some pieces of work, until time runs out.
func (m *Map) share(pieces int, do func(*worker, int)) {
	r, threads := &m.round, 1
	if r.first {
		threads = min(runtime.GOMAXPROCS(0), pieces)
	}
	for len(r.workers) < threads {
		r.workers = append(r.workers, &worker{Map: m, caster: caster{world: m.world, passes: m.passes}})
	}
	if threads > 1 {
		r.shareAmong(threads, pieces, do)
		return
	}
	for i := 0; i < pieces && !r.late.Load(); i++ {
		do(r.workers[0], i)
	}
}

func (r *round) shareAmong(threads, pieces int, do func(*worker, int)) {
	var next atomic.Int32
	var all sync.WaitGroup
	for _, w := range r.workers[:threads] {
		all.Go(func() {
			for i := int(next.Add(1)) - 1; i < pieces && !r.late.Load(); i = int(next.Add(1)) - 1 {
				do(w, i)
			}
		})
	}
	all.Wait()
}

// castLamp casts the rays of one of the lamps in hand, and marks the cells that they now light differently.
func (w *worker) castLamp(i int) {
	l := &w.lamps[w.round.casting[i]]
	was, sameRays := l.seen, l.detail == l.wanted
	if sameRays {
		w.spare.copy(&l.shadow)
	}
	l.detail = l.wanted
	l.cast(&w.caster)

	w.shared.Lock()
	switch both := l.seen.Union(was); {
	case !l.stale:
	case sameRays:
		w.markDifferences(l, both)
	default:
		w.markDirty(both)
	}
	w.shared.Unlock()
	l.stale = false
	w.round.checkTime()
}

func (w *worker) markDifferences(l *lamp, cells image.Rectangle) {
	if w.spare.equal(&l.shadow) {
		return
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if c := (dda.Cell{X: x, Y: y}); l.reaches(c) && l.shadow.differs(&w.spare, l.wedge(c)) {
				w.markDirty(image.Rect(x, y, x+1, y+1))
			}
		}
	}
}

// addUpRow adds up the dirty cells of one row of the pages in hand.
func (w *worker) addUpRow(i int) {
	p, y := w.round.batch[i/PageSide], i%PageSide
	for row := &p.dirty[y]; *row != 0 && !w.round.late.Load(); *row &= *row - 1 {
		x := bits.TrailingZeros16(*row)
		w.relight(dda.Cell{X: p.corner.X + x, Y: p.corner.Y + y}, p)
		if p.detail == fine || x%PageSide == 0 || len(p.lamps) > PageSide {
			w.round.checkTime()
		}
	}
}
