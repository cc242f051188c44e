package pane

import (
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// drawMarks marks the objects of each class that the plan does not draw.
func (m *Map) drawMarks(c *widget.Context) {
	doc := m.Workspace.Doc
	for _, class := range level.Classes() {
		if name := document.Class(class.Name); name == document.Thing || name == document.Lamp || name == document.Segment {
			continue
		}
		for i := range class.Len(doc.Level) {
			if entry := class.At(doc.Level, i); level.StanceOf(entry).Storey == doc.Storey {
				m.drawMark(c, entry)
			}
		}
	}
}

// drawMark draws a small card with an object's first picture on it, or else a letter.
func (m *Map) drawMark(c *widget.Context, entry level.Object) {
	radius := max(m.View.ThingRadius()*0.6, 2)
	at := m.screen(level.StanceOf(entry).Ends[0]).Round()
	card := image.Rectangle{Min: at, Max: at}.Inset(-int(radius))
	if !card.Overlaps(c.Bounds()) {
		return
	}
	ink := widget.Ink
	if level.IsHidden(entry) {
		ink = widget.Faint
	}
	c.FillRound(card, c.Px(2), ui.Fade(widget.Backdrop, 0.85))
	c.StrokeRound(card, c.Px(2), c.Hairline(), ink)
	for _, field := range level.Fields(entry) {
		if name, _ := field.Get().(string); field.Type == level.Picture && name != "" {
			picture := m.scene.Textures().Get(name).First()
			c.Texture(ui.FitTexture(picture, card.Inset(2*c.Hairline())), picture)
			return
		}
	}
	c.TextIn(card, ui.AlignCenter, ui.Bold(float64(int(radius*1.3))), ink, "T")
}
