package world

import "github.com/gridcast/gridcast/engine/dda"

// A Line is a line of sight, of fire or of light.
type Line struct {
	dda.Ray
	// Z is its height at the origin, and Slope how much that rises for each unit of distance along the ray.
	Z, Slope float64
	// Range is where it ends, if nothing stops it sooner.
	Range float64
	// OnMap makes it a line on the map alone, which heights do not stop.
	OnMap bool
	// Passes says which sheets it goes through. If nil, it goes through none.
	Passes func(Sheet) bool
}

// A Surface is what a line can end on.
type Surface uint8

// The surfaces.
const (
	// Nothing is the end of the line's range, or the edge of the map.
	Nothing Surface = iota
	Wall
	// Step is the side of a higher floor, and Lintel that of a lower ceiling.
	Step
	Lintel
	Floor
	// Ceiling is also the sky.
	Ceiling
	OnSheet
)

// An Impact is where a line ends.
type Impact struct {
	Surface  Surface
	Distance float64
	Point    dda.Vec
	Z        float64
	// Cell is the one that the surface belongs to.
	Cell dda.Cell
	// Face is set for a wall, a step or a lintel, and Sheet for OnSheet.
	Face  dda.Face
	Sheet Sheet
}

// Trace follows a line to the first wall, step, floor, ceiling or sheet. Sprites do not stop it.
func (w *World) Trace(line Line) Impact {
	at := dda.Crossing{Cell: line.Origin.Cell(), Kind: w.Grid.At(line.Origin.Cell())}
	for {
		hit := Impact{Distance: min(at.Distance, line.Range), Cell: at.Cell, Face: at.Face}
		if at.Kind == dda.Outside || at.Distance > line.Range {
			return line.complete(hit)
		}
		tile := &w.Tiles[at.Kind.ID()]
		if hit.Surface = line.entering(at, tile); hit.Surface != Nothing {
			return line.complete(hit)
		}

		next := w.Grid.Next(line.Ray, at.Cell, line.Range)
		hit.Distance = min(next.Distance, line.Range)
		line.meetFlat(tile, &hit)
		if at.Kind.HasDetail() {
			hit.Cell = at.Cell
			w.meetSheets(&line, &hit)
		}
		if hit.Surface != Nothing {
			return line.complete(hit)
		}
		at = next
	}
}

// entering returns what stops the line as it comes into a cell.
func (line *Line) entering(at dda.Crossing, tile *Tile) Surface {
	switch z := line.Z + line.Slope*at.Distance; {
	case at.Kind.IsSolid():
		return Wall
	case line.OnMap:
		return Nothing
	case z < tile.Floor:
		return Step
	case z > tile.Ceiling:
		return Lintel
	}
	return Nothing
}

// meetFlat shortens hit if the line first meets the tile's floor or ceiling.
func (line *Line) meetFlat(tile *Tile, hit *Impact) {
	if line.OnMap || line.Slope == 0 {
		return
	}
	surface, z := Floor, tile.Floor
	if line.Slope > 0 {
		surface, z = Ceiling, tile.Ceiling
	}
	if distance := (z - line.Z) / line.Slope; distance < hit.Distance {
		hit.Surface, hit.Distance, hit.Cell = surface, distance, line.At(distance).Cell()
	}
}

// meetSheets shortens hit if the line first meets a sheet in its cell.
func (w *World) meetSheets(line *Line, hit *Impact) {
	var few [8]Sheet
	for _, sheet := range w.Sheets(few[:0], hit.Cell) {
		distance, _, ok := sheet.Intersect(line.Ray)
		if ok && distance <= hit.Distance && (line.Passes == nil || !line.Passes(sheet)) {
			hit.Surface, hit.Distance, hit.Sheet = OnSheet, distance, sheet
		}
	}
}

func (line *Line) complete(hit Impact) Impact {
	hit.Point, hit.Z = line.At(hit.Distance), line.Z+line.Slope*hit.Distance
	return hit
}
