package world

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
)

// A Line is a line of sight, of fire or of light.
type Line struct {
	dda.Ray
	// Z is its height at the origin, and Slope how much that rises for each unit of distance along the ray.
	Z, Slope float64
	// Range is where it ends, if nothing stops it sooner.
	Range float64
	// OnMap makes it a line on the map of one Storey. Heights do not stop it, but that storey's walls and sheets do.
	OnMap  bool
	Storey int
	// Passes says which sheets it goes through. If nil, it goes through none.
	Passes func(Sheet) bool
}

// ZAt returns the line's height at a distance along it.
func (line *Line) ZAt(distance float64) float64 { return line.Z + float64(line.Slope*distance) }

// A Surface is what a line can end on.
type Surface uint8

// The surfaces.
const (
	// Nothing is the end of the line's range, or the edge of the map. A line into the sky ends so too.
	Nothing Surface = iota
	Wall
	// Step is the side of a higher floor, and Lintel that of a lower ceiling.
	Step
	Lintel
	Floor
	Ceiling
	OnSheet
)

// An Impact is where a line ends.
type Impact struct {
	Surface  Surface
	Distance float64
	Point    dda.Vec
	Z        float64
	// Place is the cell that the surface belongs to and the storey that made it.
	Place
	// Face is set for a wall, a step or a lintel, and Sheet for OnSheet.
	Face  dda.Face
	Sheet Sheet
}

// Trace follows a line to the first wall, step, floor, ceiling or sheet. Sprites do not stop it.
func (w *World) Trace(line Line) Impact {
	at := dda.Crossing{Cell: line.Origin.Cell(), Kind: w.Grid.At(line.Origin.Cell())}
	for {
		hit := Impact{Distance: min(at.Distance, line.Range), Place: Place{Cell: at.Cell}, Face: at.Face}
		if at.Kind == dda.Outside || at.Distance > line.Range {
			return line.complete(hit)
		}
		space := w.enter(&line, at, &hit)
		if hit.Surface != Nothing {
			return line.complete(hit)
		}

		next := w.Grid.Next(line.Ray, at.Cell, line.Range)
		hit.Distance = min(next.Distance, line.Range)
		if space != nil {
			line.meetFlat(&space.Floor, Floor, at, &hit)
			line.meetFlat(&space.Ceiling, Ceiling, at, &hit)
		}
		if at.Kind.HasDetail() {
			w.meetSheets(&line, at.Cell, &hit)
		}
		if hit.Surface != Nothing {
			return line.complete(hit)
		}
		at = next
	}
}

// enter returns the space that a line comes into, or notes in hit what stops it. A line on the map is in no space.
func (w *World) enter(line *Line, at dda.Crossing, hit *Impact) *Space {
	col := &w.Columns[at.Kind.ID()]
	if line.OnMap {
		if at.Kind.IsSolid() && col.SpaceOn(line.Storey) == &col.ground {
			hit.Surface = Wall
		} else if line.Storey > 0 && w.IsWall(Place{at.Cell, line.Storey}) {
			hit.Surface, hit.Storey = Wall, line.Storey
		}
		return nil
	}
	p, z := line.At(at.Distance), line.ZAt(at.Distance)
	if space := col.SpaceAt(at.Cell, p, z); space != nil {
		return space
	}
	facade, nearest := col.FacadeAt(at.Cell, p, z), col.SpaceFor(at.Cell, p, z)
	switch hit.Storey = facade.Storey; {
	case facade.Wall || nearest == nil:
		hit.Surface = Wall
	case z < nearest.Floor.At(at.Cell, p):
		hit.Surface = Step
	default:
		hit.Surface = Lintel
	}
	return nil
}

// meetFlat shortens hit if the line, having come into a cell, first meets its floor or its ceiling.
func (line *Line) meetFlat(flat *Flat, surface Surface, at dda.Crossing, hit *Impact) {
	closing := line.Slope - flat.Slope.Dot(line.Dir)
	if closing == 0 || closing > 0 != (surface == Ceiling) {
		return
	}
	if distance := (flat.At(at.Cell, line.Origin) - line.Z) / closing; distance < hit.Distance {
		hit.Surface, hit.Distance, hit.Place = surface, distance, Place{line.At(distance).Cell(), flat.Storey}
		if at.Kind.HasDetail() {
			hit.Cell = at.Cell
		}
	}
}

// meetSheets shortens hit if the line first meets a sheet in a cell.
func (w *World) meetSheets(line *Line, c dda.Cell, hit *Impact) {
	var few [8]Sheet
	for _, sheet := range w.Sheets(few[:0], c) {
		distance, _, ok := sheet.Intersect(line.Ray)
		if ok && distance <= hit.Distance && line.crosses(&sheet, c, distance) && (line.Passes == nil || !line.Passes(sheet)) {
			hit.Surface, hit.Distance, hit.Sheet, hit.Place = OnSheet, distance, sheet, Place{c, sheet.Storey}
		}
	}
}

// crosses reports whether the line, at a distance, is in cell c and between a sheet's edges there.
func (line *Line) crosses(sheet *Sheet, c dda.Cell, distance float64) bool {
	if line.OnMap {
		return sheet.Storey == line.Storey
	}
	p, z := line.At(distance), line.ZAt(distance)
	off := p.Sub(c.Center())
	return max(math.Abs(off.X), math.Abs(off.Y)) <= dda.TileSize/2+touch && sheet.Bottom.At(c, p) <= z+Slack && z <= sheet.Top.At(c, p)+Slack
}

func (line *Line) complete(hit Impact) Impact {
	hit.Point, hit.Z = line.At(hit.Distance), line.ZAt(hit.Distance)
	return hit
}
