package plan

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// A segmentMark is a segment or, where only some cells are seen, a piece of one.
type segmentMark struct {
	from, to  ui.Point
	faintness float64
	picture   world.Picture
	isRailing bool
}

func (m segmentMark) pixels(v View) image.Rectangle {
	reach := int(v.segmentWidth()) + v.hairline() + 2
	return around(m.from, reach).Union(around(m.to, reach))
}

func (v View) segmentWidth() float64 { return min(max(v.Zoom/9, 1), v.Points(7)) }

func (d *drawing) appendSegments(marks []segmentMark) []segmentMark {
	near := d.cells.Inset(-1)
	low, high := dda.Cell(near.Min).Corner(), dda.Cell(near.Max).Corner()
	for id, s := range d.world.Grid.Segments() {
		if max(s.From.X, s.To.X) < low.X || min(s.From.X, s.To.X) > high.X || max(s.From.Y, s.To.Y) < low.Y || min(s.From.Y, s.To.Y) > high.Y {
			continue
		}
		picture, spec := d.world.SegmentPicture(dda.SegmentID(id)), &d.world.Level.Segments[id]
		if picture == world.NoPicture || !d.shows(s.From.Add(s.To).Scale(0.5), spec.Storey) {
			continue
		}
		pieces := 1.0
		if d.Seen != nil {
			pieces = math.Ceil(2 * s.Span().Length() / dda.TileSize)
		}
		piece := dda.Ray{Origin: s.From, Dir: s.Span().Scale(1 / pieces)}
		for i := 0.0; i < pieces; i++ {
			if d.seen(piece.At(i + 0.5).Cell()) {
				from, to := d.view.ToScreen(piece.At(i)), d.view.ToScreen(piece.At(i+1))
				marks = append(marks, segmentMark{from, to, d.faintness(spec.Storey, spec.Hidden), picture, spec.Height > 0})
			}
		}
	}
	return marks
}

func (d *drawing) drawSegments() {
	width := d.view.segmentWidth()
	if width >= 2 {
		// All outlines go first, so that segments join cleanly.
		for _, m := range d.marks.segments {
			d.canvas.Line(m.from, m.to, width+2*float64(d.view.hairline()), ink)
		}
	}
	for _, m := range d.marks.segments {
		d.drawSegment(m, width)
	}
}

func (d *drawing) drawSegment(m segmentMark, width float64) {
	if m.isRailing {
		width *= 0.6
	}
	if picture := d.picture(m.picture); picture.Opaque {
		d.canvas.Line(m.from, m.to, width, wallColor(picture.Texture).Mix(texture.White, 0.2).Mix(Backdrop, m.faintness))
		return
	}
	// What can be seen through is drawn like a pane of glass.
	glass := texture.Color(0xffa5d8f3).Mix(Backdrop, m.faintness)
	d.canvas.Line(m.from, m.to, width, glass)
	if width >= 3 {
		d.canvas.Line(m.from, m.to, width*0.45, glass.Mix(ink, 0.65))
	}
}
