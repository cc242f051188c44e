package plan

import (
	"image"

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
	canvas.Fill(leaf.Inset(-d.view.hairline()), ui.Fade(ink, 0.8))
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
