package pane

import (
	"image"
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

const wireColor texture.Color = 0xffffb347

// wiring is where the tags are and what joins them, as of a revision of a document.
type wiring struct {
	doc      *document.Document
	revision uint64
	sites    map[string][]document.Site
	tags     []string
	links    []document.Link
}

// catchUp goes through the whole map, so on a large one it waits until the gesture is over.
func (w *wiring) catchUp(doc *document.Document) {
	const mostLiveCells = 256 * 256
	if w.doc != doc || w.revision != doc.Revision() && (!doc.Pending() || len(doc.Level.Map.Cells) <= mostLiveCells) {
		sites := doc.Sites()
		*w = wiring{doc, doc.Revision(), sites, slices.Sorted(maps.Keys(sites)), doc.Links(sites)}
	}
}

// drawWires marks the tags, and draws an arrow from each cause to each of its effects. Those of the trigger that is open
// stand out, and those on other storeys are faint.
func (m *Map) drawWires(c *widget.Context) {
	ws := m.Workspace
	m.wiring.catchUp(ws.Doc)
	for _, link := range m.wiring.links {
		opacity, width := 0.75, 1.5
		if link.Trigger+1 == ws.Trigger {
			opacity, width = 1, 2.5
		} else if link.From.Storey != ws.Doc.Storey && link.To.Storey != ws.Doc.Storey {
			opacity = 0.2
		}
		m.arrow(c, m.screen(link.From.At), m.screen(link.To.At), width, ui.Fade(wireColor, opacity))
	}
	font, legible := ui.Regular(10.5*c.Input.Scale), m.View.Zoom >= m.View.Points(12)
	for _, tag := range m.wiring.tags {
		labelled := !legible
		for _, site := range m.wiring.sites[tag] {
			if site.Storey != ws.Doc.Storey {
				continue
			}
			top := m.screen(site.At).Sub(ui.Pt(0, m.View.ThingRadius())).Round()
			if !site.Cells.Empty() {
				c.Stroke(m.pixels(site.Cells), c.Hairline(), wireColor)
				top.Y = m.View.Rect(site.Cells).Min.Y
			} else if labelled {
				continue // A crowd needs only one.
			}
			labelled = true
			if legible {
				half := min(c.TextWidth(font, tag), c.Px(120))/2 + c.Px(4)
				chip := image.Rect(top.X-half, top.Y-c.Px(14), top.X+half, top.Y)
				c.FillRound(chip, c.Px(3), ui.Fade(widget.Backdrop, 0.85))
				c.TextIn(chip, ui.AlignCenter, font, wireColor, tag)
			}
		}
	}
}

// arrow stops a little short of both ends, so that it hides neither.
func (m *Map) arrow(c *widget.Context, from, to ui.Point, points float64, color texture.Color) {
	length, gap := to.Sub(from).Len(), m.View.Zoom/5
	if length < 3*gap {
		return
	}
	ahead, size := to.Sub(from).Mul(1/length), m.View.Points(6+2*points)
	from, to = from.Add(ahead.Mul(gap)), to.Sub(ahead.Mul(gap))
	base, side := to.Sub(ahead.Mul(size)), ui.Pt(-ahead.Y, ahead.X).Mul(size*0.45)
	c.Line(from, base, m.View.Points(points+2), ui.Fade(texture.Black, 0.35*float64(color>>24)/255))
	c.Line(from, base, m.View.Points(points), color)
	c.Circle(from, m.View.Points(points+1), color)
	c.Polygon([]ui.Point{to, base.Add(side), base.Sub(side)}, color)
}

// drawSpots shows the device that is half made.
func (m *Map) drawSpots(c *widget.Context) {
	for _, spot := range m.Workspace.Spots {
		m.frame(c, spot.Cells, wireColor)
		if m.Hovered {
			m.arrow(c, m.screen(spot.Middle()), m.screen(m.Pointer.At), 2, wireColor)
		}
	}
}

// drawPrompt says, over the top of the map, what the next click is for.
func (m *Map) drawPrompt(c *widget.Context) {
	prompt, area := m.Workspace.Prompt(), c.Pad(m.View.Area, 8, 6)
	if prompt == "" {
		return
	}
	width := min(c.TextWidth(c.Body(), prompt), area.Dx()-c.Px(24))
	height := c.ParagraphHeight(c.Body(), prompt, width) + c.Px(10)
	box := widget.Centered(widget.CutTop(&area, height), image.Pt(width+c.Px(24), height))
	c.Box(box, ui.Fade(widget.Backdrop, 0.92))
	c.Border(box, wireColor)
	c.Paragraph(c.Pad(box, 12, 5), ui.AlignCenter, c.Body(), widget.Ink, prompt)
}
