package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
)

// Slack is how far lengths may differ and still count as equal, so that rounding never makes a step too high or a gap
// too low.
const Slack = 1e-6

// sheetMargin is a sheet's thickness on each side. It shuts a gap exactly as wide as a body, which drawing on a grid often
// leaves, and which could otherwise be squeezed through by luck.
const sheetMargin = 1.0 / 8

// A Body is an upright cylinder that walls, ledges, low ceilings and sheets keep out.
type Body struct {
	Disc
	// Z is the height of its feet.
	Z, Height float64
}

// Room returns the highest floor and the lowest ceiling that a disc overlaps. A body stands on any floor under its rim.
func (w *World) Room(d Disc) (floor, ceiling float64) {
	home := d.Center.Cell()
	tile := w.TileAt(home)
	floor, ceiling = tile.Floor, tile.Ceiling
	low, high := d.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			c := dda.Cell{X: x, Y: y}
			if c == home || w.IsSolid(c) {
				continue
			}
			if t := &w.Tiles[w.Grid.At(c).ID()]; (t.Floor > floor || t.Ceiling < ceiling) && d.covers(nearestIn(c, d.Center)) {
				floor, ceiling = max(floor, t.Floor), min(ceiling, t.Ceiling)
			}
		}
	}
	return floor, ceiling
}

// Slide moves a body along the map as far as it can go, sliding along what is in the way, however long the motion.
// It lifts the body onto floors no higher than climb, and never lets it fall. The discs of a crowd, which may be nil,
// are in the way too, but for member self.
func (w *World) Slide(b *Body, motion dda.Vec, climb float64, crowd *Crowd, self int) {
	// In a move shorter than its radius, a body cannot get to the other side of anything.
	moves := math.Ceil(motion.Length() / (b.Radius / 2))
	for range int(moves) {
		m := move{w: w, from: *b, climb: climb, crowd: crowd, self: self}
		if !m.try(b, b.Center.Add(motion.Scale(1/moves))) {
			return
		}
	}
}

// Fits reports whether a body of some height can stand on a disc, clear of walls, sheets and the crowd.
func (w *World) Fits(d Disc, height float64, crowd *Crowd) bool {
	floor, ceiling := w.Room(d)
	m := move{w: w, from: Body{d, floor, height}, climb: floor, ceiling: ceiling}
	var few [8]int
	return !w.IsSolid(d.Center.Cell()) && ceiling-floor >= height-Slack && m.deepest(d).depth == 0 && len(crowd.Touching(few[:0], d)) == 0
}

// NearestFit returns a place close to a disc where [World.Fits] holds: the disc's own if it can. It returns false if
// there is none within so many cells.
func (w *World) NearestFit(d Disc, height float64, crowd *Crowd, cells int) (dda.Vec, bool) {
	if w.Fits(d, height, crowd) {
		return d.Center, true
	}
	const spacing = dda.TileSize / 4
	best, least := d.Center, math.Inf(1)
	consider := func(c dda.Cell) {
		if w.IsSolid(c) || w.TileAt(c).Ceiling-w.TileAt(c).Floor < height-Slack {
			return
		}
		for i := range 9 {
			p := c.Center().Add(dda.Vec{X: float64(i%3-1) * spacing, Y: float64(i/3-1) * spacing})
			if distance := p.Sub(d.Center).Length(); distance < least && w.Fits(Disc{p, d.Radius}, height, crowd) {
				best, least = p, distance
			}
		}
	}
	columns, rows := w.Grid.Size()
	home := d.Center.Cell()
	home = dda.Cell{X: min(max(home.X, 0), columns-1), Y: min(max(home.Y, 0), rows-1)}
	consider(home)
	if w.Grid.Contains(d.Center.Cell()) && !math.IsInf(least, 1) {
		return best, true // Its own cell comes first, because a nearer place may be beyond a thin wall or over a drop.
	}
	for ring := 1; ring <= min(cells, max(columns, rows)) && float64(ring-1)*dda.TileSize < least; ring++ {
		for i := -ring; i < ring; i++ {
			consider(dda.Cell{X: home.X + i, Y: home.Y - ring})
			consider(dda.Cell{X: home.X + ring, Y: home.Y + i})
			consider(dda.Cell{X: home.X - i, Y: home.Y + ring})
			consider(dda.Cell{X: home.X - ring, Y: home.Y - i})
		}
	}
	return best, !math.IsInf(least, 1)
}

// A move is one short part of a slide.
type move struct {
	w    *World
	from Body
	// climb is the highest floor that the body can get onto, and ceiling the lowest one over it before the move.
	climb, ceiling float64
	crowd          *Crowd
	self           int
}

// try puts the body at a point, or as near as pushing it out of things gets it. If that fails the body stays put.
func (m *move) try(b *Body, to dda.Vec) bool {
	const pushes = 4
	_, m.ceiling = m.w.Room(b.Disc)
	d := Disc{to, b.Radius}
	for range pushes {
		// The deepest overlap goes first, or the joints of a flat wall would catch like corners.
		if o := m.deepest(d); o.depth > 0 {
			d.Center = d.Center.Add(o.out.Scale(o.depth))
			continue
		}
		floor, ceiling := m.w.Room(d)
		z, shift := max(b.Z, floor), d.Center.Sub(b.Center)
		if z+b.Height > ceiling+Slack || shift.Dot(shift) >= b.Radius*b.Radius {
			return false
		}
		b.Disc, b.Z = d, z
		return true
	}
	return false
}

// An overlap is how deep a disc is in something, and the direction that leads out.
type overlap struct {
	depth float64
	out   dda.Vec
}

func (m *move) deepest(d Disc) (worst overlap) {
	low, high := Disc{d.Center, d.Radius + sheetMargin}.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			c := dda.Cell{X: x, Y: y}
			if kind := m.w.Grid.At(c); m.blocks(kind) {
				worst.keepOut(d, nearestIn(c, d.Center))
			} else if kind.HasDetail() {
				var few [8]Sheet
				for _, sheet := range m.w.Sheets(few[:0], c) {
					worst.keepOut(Disc{d.Center, d.Radius + sheetMargin}, sheet.Nearest(d.Center))
				}
			}
		}
	}
	var few [16]int
	for _, id := range m.crowd.Touching(few[:0], d) {
		if other := m.crowd.Disc(id); id != m.self {
			// Two that overlap already may part, and come no closer.
			apart := min(d.Radius+other.Radius, m.from.Center.Sub(other.Center).Length())
			worst.keepOut(Disc{d.Center, apart}, other.Center)
		}
	}
	return worst
}

// blocks reports whether the whole of a cell is in the way.
func (m *move) blocks(kind dda.Kind) bool {
	if kind.IsSolid() || kind == dda.Outside {
		return true
	}
	t := &m.w.Tiles[kind.ID()]
	return t.Floor > m.climb+Slack || max(t.Floor, m.from.Z)+m.from.Height > min(t.Ceiling, m.ceiling)+Slack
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

// nearestIn returns the point of a cell that is nearest to p.
func nearestIn(c dda.Cell, p dda.Vec) dda.Vec {
	box := c.Box()
	return dda.Vec{X: min(max(p.X, box.Min.X), box.Max.X), Y: min(max(p.Y, box.Min.Y), box.Max.Y)}
}
