package plan

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// drawMoving draws a cell's door, or its push wall on the move.
func (d *drawing) drawMoving(c dda.Cell, r image.Rectangle, l *look) {
	canvas, at := d.canvas.Clip(r), world.Place{Cell: c, Storey: l.storey}
	if l.door == 0 {
		var few [8]world.Sheet
		for _, sheet := range d.world.Sheets(few[:0], c) {
			if sheet.ID == dda.NoSegment && !sheet.Door && sheet.Storey == l.storey {
				canvas.Line(d.view.ToScreen(sheet.From), d.view.ToScreen(sheet.To), d.view.Zoom/6, ui.Fade(SecretColor, 1-sheet.Sunk))
			}
		}
		return
	}

	track, slid := r, int(d.world.DoorOpen(at)*d.view.Zoom*0.9)
	margin, jamb := int(d.view.Zoom*0.38), dda.West
	if d.world.Doorway(at).Span().X != 0 {
		track.Min.Y, track.Max.Y = r.Min.Y+margin, r.Max.Y-margin
	} else {
		track.Min.X = r.Min.X + margin
		track.Max.X = r.Max.X - margin
		jamb = dda.North
	}
	leaf := band(track, jamb, slid, d.patches.side)
	color := l.color()
	canvas.Fill(track, ui.Fade(color, 0.25))
	canvas.Fill(leaf.Inset(-d.hairline()), ui.Fade(ink, 0.8))
	canvas.Gradient(leaf, color.Mix(texture.White, 0.2), color.Mix(ink, 0.2))
	if l.lock && slid == 0 {
		drawKeyhole(canvas, ui.Middle(r), d.view.Zoom*0.27, color)
	}
}

func drawKeyhole(c ui.Canvas, at ui.Point, radius float64, color texture.Color) {
	c.Circle(at, radius+1, ink)
	c.Circle(at, radius, color)
	c.Circle(at.Add(ui.Pt(0, -0.22*radius)), 0.32*radius, ink)
	c.Line(at, at.Add(ui.Pt(0, 0.48*radius)), 0.3*radius, ink)
}

func (d *drawing) drawSegments() {
	width := min(max(d.view.Zoom/9, 1), d.view.Points(7))
	if width >= 2 {
		// All outlines go first, so that segments join cleanly.
		d.eachSegment(func(from, to ui.Point, _ int) { d.canvas.Line(from, to, width+2*float64(d.hairline()), ink) })
	}
	d.eachSegment(func(from, to ui.Point, id int) {
		picture := d.things.picture(d.world, d.palette.textures, d.world.SegmentPicture(dda.SegmentID(id)))
		spec, width := &d.world.Level.Segments[id], width
		faintness := d.faintness(spec.Storey, spec.Hidden)
		if spec.Height > 0 { // a railing
			width *= 0.6
		}
		if picture.Opaque {
			d.canvas.Line(from, to, width, wallColor(picture.Texture).Mix(texture.White, 0.2).Mix(Backdrop, faintness))
			return
		}
		// What can be seen through is drawn like a pane of glass.
		glass := texture.Color(0xffa5d8f3).Mix(Backdrop, faintness)
		d.canvas.Line(from, to, width, glass)
		if width >= 3 {
			d.canvas.Line(from, to, width*0.45, glass.Mix(ink, 0.65))
		}
	})
}

// eachSegment visits the segments that may show. Where only some cells are seen, it visits the pieces that are in those.
func (d *drawing) eachSegment(visit func(from, to ui.Point, id int)) {
	near := d.cells.Inset(-1)
	low, high := dda.Cell(near.Min).Corner(), dda.Cell(near.Max).Corner()
	for id, s := range d.world.Grid.Segments() {
		if max(s.From.X, s.To.X) < low.X || min(s.From.X, s.To.X) > high.X || max(s.From.Y, s.To.Y) < low.Y || min(s.From.Y, s.To.Y) > high.Y {
			continue
		}
		isAbsent := d.world.SegmentPicture(dda.SegmentID(id)) == world.NoPicture
		if isAbsent || !d.shows(s.From.Add(s.To).Scale(0.5), d.world.Level.Segments[id].Storey) {
			continue
		}
		pieces := 1.0
		if d.Seen != nil {
			pieces = math.Ceil(2 * s.Span().Length() / dda.TileSize)
		}
		piece := dda.Ray{Origin: s.From, Dir: s.Span().Scale(1 / pieces)}
		for i := 0.0; i < pieces; i++ {
			if d.seen(piece.At(i + 0.5).Cell()) {
				visit(d.view.ToScreen(piece.At(i)), d.view.ToScreen(piece.At(i+1)), id)
			}
		}
	}
}
