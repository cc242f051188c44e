// Package light keeps a world's light map: how much light of each colour reaches each point of its floors and ceilings.
// Walls and sprites take theirs from the floor and the ceiling that they stand between.
//
// Each lamp casts rays all round, to learn how far it shines in each direction and at each slope. Each floor and ceiling
// that it reaches then gets a patch of samples in each cell, which add up the ambient light and all the lamps that can see
// them. When a lamp, a door or a lift moves, only the lamps concerned cast again, and only the cells whose light may
// differ are added up again. That work can be spread over frames, the nearest first.
//
// cast.go follows one ray, shadow.go is all that one lamp sees, and clearing.go a quick summary of that.
// cell.go adds up one cell, with the arithmetic in patch.go, and flicker.go makes it waver. shade.go and edge.go draw the
// edges of shadows, and contact.go darkens the foot of a sheet. change.go finds the work and round.go does it. table.go and
// store.go hold the result, in pages of 16 x 16 cells.
package light

import (
	"image"
	"math"
	"sync"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A Map is the light on one world. Any number of threads may read it while none updates it.
type Map struct {
	world  *world.World
	passes func(world.Sheet) bool

	bounds  image.Rectangle
	layers  int
	ambient Level
	store   store

	lamps []lamp
	// pages is laid out as a table's directory is. It is empty until there is a lamp.
	pages []*page
	// eye is the page that the viewer is on.
	eye image.Point

	revision world.Revision
	changes  []world.Change
	// waiting and touched are what has changed since the round began, and are left for the next.
	waiting []world.LampID
	touched []*page
	// urgent is whether any of that is more than the moving of floors and ceilings.
	urgent bool
	round  round
	// credit is the time that is saved up for such moving, or owed.
	credit time.Duration
	// flickered is the world's time at which the lamps last wavered.
	flickered float64

	// shared guards the store, the pages and the round while several threads work.
	shared sync.Mutex
}

// A page is what the map knows of PageSide x PageSide cells.
type page struct {
	corner dda.Cell
	// lamps are those whose radius reaches the page.
	lamps []world.LampID
	// dirty is the cells to add up in this round, and touched those for the next.
	dirty, touched cellMask
	queued         bool
	detail         detail
	// layers has a bit for each layer that has been lit here.
	layers     uint64
	flickering []flickeringPatch
}

// A cellMask has a bit for each cell of a page, by row.
type cellMask [PageSide]uint16

// New returns the light map of a world, which is empty until its first [Map.Update].
// Light goes through the sheets that passes accepts, or through none if it is nil.
func New(w *world.World, passes func(world.Sheet) bool) *Map {
	return &Map{world: w, passes: passes}
}

// A Request says what to light a world for.
type Request struct {
	Ambient Level
	// Eye is where the viewer is. What is near is lit first, and what is very far coarsely.
	Eye dda.Vec
	// Budget is about how long an update may take, or 0 for as long as it needs. The first may take [FirstBudget].
	// With a budget, following floors and ceilings as they move takes only about [MovingBudget].
	Budget time.Duration
}

// FirstBudget is enough to light an ordinary level whole, so that it never shows half lit.
const FirstBudget = 100 * time.Millisecond

// MovingBudget is what an update spends, on average, when only floors and ceilings have moved. Any number of them may
// move all the time, and shadows that follow a few frames late are not noticed.
const MovingBudget = 250 * time.Microsecond

// Update catches up with the world, as far as its budget allows. It costs next to nothing if nothing has changed.
func (m *Map) Update(r Request) {
	if layers := world.LayersPerStorey * (1 + len(m.world.Level.Storeys)); m.bounds != m.world.Bounds() || m.layers != layers {
		*m = Map{world: m.world, passes: m.passes, bounds: m.world.Bounds(), layers: layers, ambient: r.Ambient}
		if m.round.first = true; r.Budget > 0 {
			r.Budget = max(r.Budget, FirstBudget)
		}
	}
	m.readChanges()
	m.setAmbient(r.Ambient)
	if m.pages == nil && len(m.waiting) == 0 {
		return
	}
	flickered := m.flickered
	m.flickered = math.Floor(m.world.Time*flickerRate) / flickerRate
	if r.Budget == 0 || m.urgent || m.round.urgent || m.pageOf(r.Eye) != m.eye {
		m.catchUp(r.Eye, r.Budget)
	} else if m.credit = min(m.credit+MovingBudget, MovingBudget, r.Budget); m.credit > 0 && m.Busy() {
		began := time.Now()
		m.catchUp(r.Eye, m.credit)
		m.credit = max(m.credit-time.Since(began), -r.Budget)
	}
	m.round.first = m.round.first && m.Busy()
	if m.flickered != flickered && m.pages != nil {
		m.flicker(r.Budget)
	}
	m.store.publish()
}

// catchUp does rounds until none is left, or a budget is spent.
func (m *Map) catchUp(eye dda.Vec, budget time.Duration) {
	m.round.setDeadline(budget)
	for more := true; more; {
		more = m.work() && m.beginRound(eye)
	}
}

// Busy reports whether the last update ran out of time, and so the next will change the light.
func (m *Map) Busy() bool { return len(m.round.queue)+len(m.waiting)+len(m.touched) > 0 }

// Forget makes the lamps cast again, as they must when other sheets than before let light pass.
func (m *Map) Forget() { m.revision = 0 }

// Lit reports whether any lamp lights anything.
func (m *Map) Lit() bool { return m.store.litPatches > 0 }

// Table returns the light on the flats of one layer, in the form that the renderer reads. The map must be [Map.Lit].
func (m *Map) Table(layer world.Layer) *Table { return &m.store.tables[layer] }

// At returns the light at a point. In solid it is that of the nearest space above or below.
func (m *Map) At(p dda.Vec, z float64) Level {
	c, col := p.Cell(), m.world.Column(p.Cell())
	if !m.Lit() || len(col.Spaces) == 0 {
		return m.ambient
	}
	space := &col.Spaces[0]
	for i := range col.Spaces[1:] {
		if next := &col.Spaces[i+1]; z-space.Ceiling.At(c, p) > next.Floor.At(c, p)-z {
			space = next
		}
	}
	x, y := int32(p.X*PerUnit), int32(p.Y*PerUnit)
	floor, top := space.Floor.At(c, p), space.LightTop().At(c, p)
	up := uint32(256 * min(max((z-floor)/max(top-floor, 1), 0), 1))
	return m.Table(space.Floor.Layer).At(x, y).Mix(m.Table(space.Ceiling.Layer).At(x, y), up)
}

// eachPage visits the pages that hold some cells of the map.
func (m *Map) eachPage(cells image.Rectangle, visit func(*page)) {
	if cells = cells.Intersect(m.bounds); cells.Empty() {
		return
	}
	if m.pages == nil {
		m.store.start(m.bounds.Max, m.layers, m.ambient)
		m.pages = make([]*page, m.store.pages)
	}
	for y := cells.Min.Y / PageSide; y*PageSide < cells.Max.Y; y++ {
		for x := cells.Min.X / PageSide; x*PageSide < cells.Max.X; x++ {
			p := &m.pages[y*m.store.across+x]
			if *p == nil {
				*p = &page{corner: dda.Cell{X: x * PageSide, Y: y * PageSide}}
			}
			visit(*p)
		}
	}
}

// mark adds to a mask those of some cells that are on the page.
func (p *page) mark(mask *cellMask, cells image.Rectangle) {
	part := cells.Sub(image.Point(p.corner)).Intersect(image.Rect(0, 0, PageSide, PageSide))
	for y := part.Min.Y; y < part.Max.Y; y++ {
		mask[y] |= uint16(1<<part.Max.X - 1<<part.Min.X)
	}
}
