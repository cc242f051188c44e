package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
)

// Slack is how far lengths may differ and still count as equal, so that rounding never makes a step too high or a gap
// too low.
const Slack = 1e-6

// sheetMargin is a sheet's thickness on each side. It shuts a gap exactly as wide as a body, which drawing on a grid often
// leaves. With much less, someone running could cross the narrowest part in one step.
const sheetMargin = 0.75

// A Body is an upright cylinder that walls, ledges, low ceilings and sheets keep out.
type Body struct {
	Disc
	// Z is the height of its feet.
	Z, Height float64
}

// Meets reports whether a body shares some height with another.
func (b Body) Meets(other Body) bool { return b.spans(other.Z, other.Z+other.Height) }

func (b Body) spans(bottom, top float64) bool { return b.Z < top-Slack && bottom < b.Z+b.Height-Slack }

// Slide moves a body along the map as far as it can go, sliding along what is in the way, however long the motion.
// It lifts the body onto floors no higher than climb and up slopes that are not steep, and never lets it fall. The
// bodies of a crowd, which may be nil, are in the way too, but for member self.
func (w *World) Slide(b *Body, motion dda.Vec, climb float64, crowd *Crowd, self int) {
	// In a move shorter than its radius, a body cannot get to the other side of anything.
	moves := math.Ceil(motion.Length() / (b.Radius / 2))
	for range int(moves) {
		m := move{w: w, from: *b, climb: climb, crowd: crowd, self: self}
		if !m.try(b, b.Center.Add(motion.Scale(1/moves))) {
			return
		}
		climb += m.ascent
	}
}

// A move is one short part of a slide.
type move struct {
	w    *World
	from Body
	// climb is the highest floor that the body can get onto, and room the one that it had before the move.
	climb float64
	room  Room
	// ascent is how much of its rise was up a slope, and not a step.
	ascent float64
	crowd  *Crowd
	self   int
}

// head is the height by which the body finds its space in each cell. No other space there could hold it.
func (m *move) head() float64 { return m.from.Z + m.from.Height - 2*Slack }

// try puts the body at a point, or as near as pushing it out of things gets it. If that fails the body stays put.
func (m *move) try(b *Body, to dda.Vec) bool {
	const pushes = 4
	m.room = m.w.Room(*b)
	d := Disc{m.alongSteep(to), b.Radius}
	for range pushes {
		// The deepest overlap goes first, or the joints of a flat wall would catch like corners.
		if o := m.deepest(d); o.depth > 0 {
			d.Center = d.Center.Add(o.out.Scale(o.depth))
			continue
		}
		room := m.w.roomAt(d, m.head())
		z, shift := max(b.Z, room.Floor), d.Center.Sub(b.Center)
		// Enough to get out of a sheet that it has landed on, and too little to get through one.
		farthest := b.Radius + 2*sheetMargin
		if z+b.Height > room.Ceiling+Slack || shift.Dot(shift) >= farthest*farthest {
			return false
		}
		m.ascent = min(z-b.Z, max(room.Under.Slope.Dot(shift), m.room.Under.Slope.Dot(shift), 0))
		b.Disc, b.Z = d, z
		return true
	}
	return false
}

// alongSteep returns a goal without the part of the way there that would lift the body up a steep slope.
func (m *move) alongSteep(to dda.Vec) dda.Vec {
	if floor := m.room.Under; floor.IsSteep() {
		if rise := floor.Slope.Dot(to.Sub(m.from.Center)) - max(m.from.Z-m.room.Floor, 0); rise > 0 {
			return to.Sub(floor.Slope.Scale(rise / floor.Slope.Dot(floor.Slope)))
		}
	}
	return to
}

// An overlap is how deep a disc is in something, and the direction that leads out.
type overlap struct {
	depth float64
	out   dda.Vec
}

func (m *move) deepest(d Disc) (worst overlap) {
	wide := Disc{d.Center, d.Radius + sheetMargin}
	low, high := wide.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			c := dda.Cell{X: x, Y: y}
			p, detailed := c.Box().Nearest(d.Center), m.w.Grid.At(c).HasDetail()
			if !detailed && !d.covers(p) {
				continue
			}
			if m.blocks(c, p) {
				worst.keepOut(d, p)
			} else if detailed {
				var few [8]Sheet
				for _, sheet := range m.w.Sheets(few[:0], c) {
					if p := sheet.within(c).Nearest(d.Center); m.meets(&sheet, c, p) {
						worst.keepOut(wide, p)
					}
				}
			}
		}
	}
	var few [16]int
	for _, id := range m.crowd.Touching(few[:0], d) {
		if other := m.crowd.Body(id); id != m.self && m.from.spans(other.Z-m.lift(), other.Z+other.Height) {
			// Two that overlap already may part, and come no closer.
			apart := min(d.Radius+other.Radius, m.from.Center.Sub(other.Center).Length())
			worst.keepOut(Disc{d.Center, apart}, other.Center)
		}
	}
	return worst
}

// lift is how far the move could raise the body, but less than a slab, so that nothing on the storey above is in its way.
func (m *move) lift() float64 { return min(max(m.climb-m.from.Z, 0), slab) }

// meets reports whether a sheet in cell c is at the body's height over a point.
func (m *move) meets(sheet *Sheet, c dda.Cell, p dda.Vec) bool {
	top := sheet.Top.At(c, p)
	if space := m.w.Column(c).SpaceOn(sheet.Storey); !sheet.Railing && space.Ceiling.IsSky() && space.Top == sheet.Top {
		top = math.Inf(1) // As over a roof, the level keeps its bounds.
		if sheet.Storey < m.room.Under.Storey {
			top = sheet.Top.At(c, p)
		}
	}
	return m.from.spans(sheet.Bottom.At(c, p)-m.lift(), top)
}

// blocks reports whether the whole of a cell is in the way, going by the point p of it that is nearest to the body.
func (m *move) blocks(c dda.Cell, p dda.Vec) bool {
	kind := m.w.Grid.At(c)
	if kind == dda.Outside {
		return true
	}
	space := m.w.Columns[kind.ID()].SpaceFor(c, p, m.head())
	if space == nil {
		return true
	}
	b, floor := &m.from, space.Floor.At(c, p)
	// The slope that the body is on lifts it before it gets there.
	uphill := 0.0
	if !m.room.Under.IsSteep() {
		uphill = max(m.room.Under.Slope.Dot(p.Sub(b.Center)), 0)
	}
	if space.Floor.IsSteep() && c == b.Center.Cell() {
		floor = b.Z // alongSteep keeps it from going up.
	}
	return floor > m.climb+uphill+Slack ||
		max(floor, b.Z)+b.Height > space.Ceiling.At(c, p)+Slack || floor-uphill+b.Height > m.room.Ceiling+Slack
}

// keepOut becomes the overlap of a disc with a point, if that is the deeper.
func (o *overlap) keepOut(d Disc, p dda.Vec) {
	if !d.covers(p) {
		return
	}
	away := d.Center.Sub(p)
	distance := away.Length()
	if depth := d.Radius - distance; depth > o.depth {
		*o = overlap{depth, away.Scale(1 / max(distance, Slack))}
	}
}

func (d Disc) covers(p dda.Vec) bool {
	away, inner := d.Center.Sub(p), d.Radius-Slack
	return inner > 0 && away.Dot(away) < inner*inner
}
