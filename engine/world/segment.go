package world

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A segment is one of the level's, as it was filed in the grid.
type segment struct {
	spec    level.Segment
	picture Picture
	hidden  bool
}

// ShowSegment brings one of the level's segments into the world, or takes it out.
func (w *World) ShowSegment(id dda.SegmentID, shown bool) {
	if s := &w.segments[id]; s.hidden == shown {
		s.hidden = !shown
		w.logSegment(s.spec)
	}
}

// SetSegmentPicture changes the texture of one of the level's segments.
func (w *World) SetSegmentPicture(id dda.SegmentID, picture Picture) {
	if s := &w.segments[id]; s.picture != picture {
		s.picture = picture
		w.logSegment(s.spec)
	}
}

// SegmentPicture returns what one of the level's segments now shows, or NoPicture if it is hidden.
func (w *World) SegmentPicture(id dda.SegmentID) Picture {
	if w.segments[id].hidden {
		return NoPicture
	}
	return w.segments[id].picture
}

// sheetOf returns a segment as it stands in one cell.
func (w *World) sheetOf(id dda.SegmentID, c dda.Cell, col *Column) Sheet {
	s := &w.segments[id]
	space := col.SpaceOn(s.spec.Storey)
	sheet := Sheet{
		Segment: w.Grid.Segments()[id], Bottom: space.Floor.Plane, Top: space.Top,
		Picture: s.picture, ID: id, Storey: s.spec.Storey, Railing: s.spec.Height > 0,
	}
	if sheet.keepsToLedges() {
		w.raiseToLedge(&sheet, c)
	}
	if sheet.Railing {
		sheet.Top = sheet.Bottom.raised(s.spec.Height * dda.TileSize)
	}
	return sheet
}

// keepsToLedges reports whether a sheet that runs along a grid line stands on the higher of the floors beside it, as a
// bridge's railing must. A plain wall on the ground goes down to both.
func (s *Sheet) keepsToLedges() bool { return s.ID != dda.NoSegment && (s.Railing || s.Storey > 0) }

// touch is how near a cell a segment must come to count as on its edge.
const touch = 1.0 / 64

// raiseToLedge stands a sheet that only touches cell c on the highest floor that it touches there.
func (w *World) raiseToLedge(sheet *Sheet, c dda.Cell) {
	part := sheet.within(c)
	middle := part.From.Add(part.To).Scale(0.5)
	low, high := Disc{middle, 2 * touch}.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			other := dda.Cell{X: x, Y: y}
			if other == c || !w.Grid.Contains(other) || w.IsWall(Place{other, sheet.Storey}) || w.IsSolid(other) {
				continue
			}
			if space := w.Column(other).SpaceOn(sheet.Storey); space.Floor.At(other, middle) > sheet.Bottom.At(c, middle)+touch {
				sheet.Bottom = Plane{space.Floor.At(other, c.Center()), space.Floor.Slope}
				sheet.Top = Plane{space.Top.At(other, c.Center()), space.Top.Slope}
			}
		}
	}
}

// within returns the part of a sheet for which its heights in cell c hold.
func (s *Sheet) within(c dda.Cell) dda.Segment {
	if !s.keepsToLedges() {
		return s.Segment
	}
	box, ray := c.Box(), dda.Ray{Origin: s.From, Dir: s.Span()}
	first, last := 0.0, 1.0
	clip := func(origin, dir, low, high float64) {
		if dir != 0 {
			a, b := (low-touch-origin)/dir, (high+touch-origin)/dir
			first, last = max(first, min(a, b)), min(last, max(a, b))
		}
	}
	clip(ray.Origin.X, ray.Dir.X, box.Min.X, box.Max.X)
	clip(ray.Origin.Y, ray.Dir.Y, box.Min.Y, box.Max.Y)
	return dda.Segment{From: ray.At(first), To: ray.At(max(first, last))}
}

func (w *World) readSegments() {
	specs, changed := w.Level.Segments, len(w.Level.Segments) < len(w.segments)
	for _, gone := range w.segments[min(len(specs), len(w.segments)):] {
		w.logSegment(gone.spec)
	}
	w.segments = slices.Grow(w.segments, max(len(specs)-len(w.segments), 0))
	for i, spec := range specs {
		switch now := (segment{spec, w.Picture(spec.Texture), spec.Hidden && !w.Revealed}); {
		case i == len(w.segments):
			w.segments = append(w.segments, now)
		case now != w.segments[i]:
			w.logSegment(w.segments[i].spec)
			w.segments[i] = now
		default:
			continue
		}
		w.logSegment(spec)
		changed = true
	}
	if w.segments = w.segments[:len(specs)]; changed {
		w.Grid.ClearSegments()
		for _, spec := range specs {
			w.Grid.AddSegment(segmentOf(spec))
		}
	}
}

func (w *World) logSegment(spec level.Segment) {
	s := segmentOf(spec)
	w.log.add(Change{Cells: cellRect(s.From.Cell()).Union(cellRect(s.To.Cell())).Inset(-1), Lamp: NoLamp})
}

func segmentOf(s level.Segment) dda.Segment {
	return dda.Segment{From: dda.Tiles(s.From.X, s.From.Y), To: dda.Tiles(s.To.X, s.To.Y)}
}
