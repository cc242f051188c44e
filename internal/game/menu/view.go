package menu

import (
	"cmp"
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// layout is where a menu's rows were last drawn.
type layout struct {
	// first is the top row on show, of rows.
	first     image.Rectangle
	rows, pad int
}

// Row returns where an item was last drawn.
func (m *Menu) Row(i int) image.Rectangle {
	return m.layout.first.Add(image.Pt(0, (i-m.top)*m.layout.first.Dy()))
}

// controlIn returns the part of a row that shows its value.
func (m *Menu) controlIn(row image.Rectangle) image.Rectangle {
	return image.Rect(row.Min.X+row.Dx()/2, row.Min.Y, row.Max.X-m.layout.pad, row.Max.Y)
}

// trackIn returns the part of a row that shows its meter.
func (m *Menu) trackIn(row image.Rectangle) image.Rectangle {
	control, height := m.controlIn(row), max(row.Dy()/7, 2)
	return pen.Box(control.Min.X, row.Min.Y+(row.Dy()-height)/2, control.Dx()*3/5, height)
}

func (m *Menu) cellIn(row image.Rectangle, column int) image.Rectangle {
	width := row.Dx() * 22 / 100
	return pen.Box(row.Max.X-(len(m.Columns)-column)*width, row.Min.Y, width, row.Dy())
}

// Fit lays the rows out in a box, and scrolls to the selected one. It returns the height that they take.
func (m *Menu) Fit(p pen.Pen, r image.Rectangle, rowDots float64) int {
	height := p.Px(rowDots)
	rows := min(max(r.Dy()/height, 1), len(m.Items))
	m.layout = layout{pen.Box(r.Min.X, r.Min.Y, r.Dx(), height), rows, p.Px(18)}
	m.top = max(min(max(m.top, m.Selected-rows+1), m.Selected, len(m.Items)-rows), 0)
	return rows * height
}

// Draw draws the menu as a panel, unless it has a Face.
func (m *Menu) Draw(p pen.Pen) {
	if m.Face != nil {
		m.Face(p, m)
		return
	}
	pad, head, foot, rowDots := p.Px(24), p.Px(84), p.Px(24), 46.0
	room := p.Area.Inset(p.Px(16))
	width := min(p.Px(cmp.Or(m.Width, 460)), room.Dx())
	textWidth := width - 2*pad - 2*p.Px(18)
	head += p.ParagraphHeight(p.Regular(19), m.Subtitle, textWidth)
	if m.Subtitle != "" {
		head += p.Px(6)
	}
	if m.Columns != nil {
		head, rowDots = head+p.Px(28), 36
	}
	if notes := m.notesHeight(p, textWidth); notes > 0 {
		foot = min(notes+p.Px(38), room.Dy()/3)
	}
	aside := image.Point{}
	if m.Aside != nil {
		aside.X = (width - 2*pad) * 2 / 5
		aside.Y = min(aside.X*dda.PlaneHeight/dda.PlaneWidth+p.Px(64), room.Dy()-head-foot)
	}
	height := head + max(m.Fit(p, pen.Box(0, 0, width-2*pad-aside.X, room.Dy()-head-foot), rowDots), aside.Y) + foot
	panel := p.Centered(room.Min.Y+(room.Dy()-height)/2, width, height)
	m.layout.first = m.layout.first.Add(panel.Min.Add(image.Pt(pad, head)))

	p.FillRound(panel, p.Px(16), ui.Fade(pen.Night, 0.9))
	p.StrokeRound(panel, p.Px(16), p.Px(1), ui.Fade(pen.Paper, 0.14))
	text := panel.Inset(pad + m.layout.pad)
	p.TextIn(pen.Box(text.Min.X, panel.Min.Y+p.Px(22), text.Dx(), p.Px(48)), ui.AlignLeft, p.Bold(34), cmp.Or(m.Color, pen.Paper), m.Title)
	p.Paragraph(pen.Box(text.Min.X, panel.Min.Y+p.Px(69), text.Dx(), head), ui.AlignLeft, p.Regular(19), pen.Muted, m.Subtitle)
	for column, heading := range m.Columns {
		p.TextIn(m.cellIn(m.Row(m.top-1), column), ui.AlignCenter, p.Regular(16), pen.Muted, heading)
	}
	m.DrawRows(p, rowDots*0.48)
	if m.Aside != nil {
		m.Aside(p, pen.Box(m.layout.first.Max.X+pad, m.layout.first.Min.Y, aside.X-pad, aside.Y), m.Selected)
	}
	p.Paragraph(pen.Box(text.Min.X, panel.Max.Y-foot+p.Px(14), text.Dx(), foot), ui.AlignLeft, p.Regular(16), pen.Muted, cmp.Or(m.Items[m.Selected].Note, m.Footnote))
}

// notesHeight returns that of the longest note, so that the panel keeps its size whichever item is selected.
func (m *Menu) notesHeight(p pen.Pen, width int) int {
	height := p.ParagraphHeight(p.Regular(16), m.Footnote, width)
	for i := range m.Items {
		height = max(height, p.ParagraphHeight(p.Regular(16), m.Items[i].Note, width))
	}
	return height
}

func (m *Menu) drawScrollbar(p pen.Pen, x int) {
	if rows := m.layout.rows; rows < len(m.Items) {
		track := pen.Box(x, m.layout.first.Min.Y, p.Px(5), rows*m.layout.first.Dy())
		p.FillRound(track, p.Px(2), ui.Fade(pen.Paper, 0.1))
		p.FillRound(pen.Box(x, track.Min.Y+track.Dy()*m.top/len(m.Items), track.Dx(), track.Dy()*rows/len(m.Items)), p.Px(2), pen.Muted)
	}
}

// DrawRows draws the items where [Menu.Fit] has put them, at a size in dots.
func (m *Menu) DrawRows(p pen.Pen, size float64) {
	m.drawScrollbar(p, m.layout.first.Max.X+p.Px(8))
	for i := m.top; i < m.top+m.layout.rows; i++ {
		it, row, selected := &m.Items[i], m.Row(i), i == m.Selected
		if !it.selectable() && it.Value == nil {
			m.drawHeading(p, row, p.Bold(size*0.72), it.Label)
			continue
		}
		font, ink, faint := p.Regular(size), pen.Paper, pen.Muted
		if !it.selectable() {
			ink, faint = pen.Muted, pen.Paper
		}
		if i > m.top && it.selectable() != m.Items[i-1].selectable() && m.Items[i-1].Value != nil {
			p.Fill(pen.Box(row.Min.X+m.layout.pad, row.Min.Y-p.Px(1), row.Dx()-2*m.layout.pad, p.Px(1)), ui.Fade(pen.Paper, 0.14))
		}
		if selected {
			p.FillRound(row.Inset(p.Px(2)), p.Px(8), ui.Fade(pen.Amber, 0.16))
			p.FillRound(pen.Box(row.Min.X+p.Px(2), row.Min.Y+row.Dy()/4, p.Px(4), row.Dy()/2), p.Px(2), pen.Amber)
			font, ink, faint = p.Bold(size), pen.Amber, pen.Paper
		}
		label := image.Rect(row.Min.X+m.layout.pad, row.Min.Y, row.Max.X-m.layout.pad, row.Max.Y)
		switch {
		case it.Field != nil:
			label.Max.X = row.Min.X + row.Dx()/4
			it.Field.draw(p, image.Rect(label.Max.X, row.Min.Y, row.Max.X, row.Max.Y).Inset(p.Px(5)), p.Regular(size), selected)
		case it.Cell != nil:
			label.Max.X = m.cellIn(row, 0).Min.X
			m.drawCells(p, it, row, p.Regular(size*0.95), selected)
		case it.Value != nil:
			label.Max.X = m.drawValue(p, it, row, p.Regular(size*0.88), faint) - m.layout.pad
		}
		p.TextIn(label, ui.AlignLeft, font, ink, it.Label)
	}
}

func (m *Menu) drawHeading(p pen.Pen, row image.Rectangle, font ui.Font, text string) {
	r := image.Rect(row.Min.X+m.layout.pad, row.Min.Y+row.Dy()/4, row.Max.X-m.layout.pad, row.Max.Y)
	p.TextIn(r, ui.AlignLeft, font, pen.Muted, text)
	r.Min.X += p.TextWidth(font, text) + m.layout.pad/2
	p.Fill(pen.Box(r.Min.X, r.Min.Y+r.Dy()/2, max(r.Dx(), 0), p.Px(1)), ui.Fade(pen.Paper, 0.14))
}

// drawValue returns the x at which it begins.
func (m *Menu) drawValue(p pen.Pen, it *Item, row image.Rectangle, font ui.Font, ink texture.Color) int {
	control, value := m.controlIn(row), it.Value()
	switch {
	case it.Fraction != nil:
		track, fraction := m.trackIn(row), min(max(it.Fraction(), 0), 1)
		color := pen.Amber
		if it.Slide == nil && fraction == 1 {
			color = pen.Healthy
		}
		p.Meter(track, fraction, color)
		if it.Slide != nil {
			p.Circle(ui.Pt(float64(track.Min.X)+fraction*float64(track.Dx()), ui.Middle(track).Y), 8*p.Dot, pen.Paper)
		}
		p.TextIn(control, ui.AlignRight, font, ink, value)
	case it.Adjust != nil:
		y, reach := ui.Middle(control).Y, 6*p.Dot
		for _, arrow := range [...]struct{ tip, back float64 }{{float64(control.Min.X), reach}, {float64(control.Max.X), -reach}} {
			p.Polyline([]ui.Point{{X: arrow.tip + arrow.back, Y: y - reach}, {X: arrow.tip, Y: y}, {X: arrow.tip + arrow.back, Y: y + reach}}, 2*p.Dot, ink)
		}
		p.TextIn(image.Rect(control.Min.X+p.Px(14), row.Min.Y, control.Max.X-p.Px(14), row.Max.Y), ui.AlignCenter, font, ink, value)
	default:
		control.Min.X = row.Min.X + row.Dx()/3
		p.TextIn(control, ui.AlignRight, font, ink, value)
		return max(control.Max.X-p.TextWidth(font, value), control.Min.X)
	}
	return control.Min.X
}

func (m *Menu) drawCells(p pen.Pen, it *Item, row image.Rectangle, font ui.Font, selected bool) {
	for column := range m.Columns {
		cell, text, fill, ink := m.cellIn(row, column).Inset(p.Px(4)), it.Cell(column), ui.Fade(pen.Paper, 0.07), pen.Paper
		if selected && column == m.Column {
			fill, ink = pen.Amber, pen.Night
			if m.Capture != nil {
				fill, text = pen.Paper, "Press it…"
			}
		}
		p.FillRound(cell, p.Px(6), fill)
		p.TextIn(cell, ui.AlignCenter, font, ink, text)
	}
}

// DrawAsHint shows a menu's one item as a key to press, and lets a click anywhere choose it.
func (m *Menu) DrawAsHint(p pen.Pen, key string) {
	m.layout = layout{first: p.Bounds(), rows: 1}
	p.Hints(p.Area.Max.Y-p.Px(58), 17, 1, pen.Muted, pen.Hint{Key: key, Text: m.Items[0].Label})
}

// LeftShade is the Shade of a menu that darkens only the side on which it stands.
const LeftShade = -1

// ShadeBehind dims the world behind a menu.
func (m *Menu) ShadeBehind(c ui.Canvas) {
	if m.Shade != LeftShade {
		pen.Dim(c, cmp.Or(m.Shade, 0.5))
		return
	}
	r := c.Bounds()
	reach, width := r.Dx()*3/4, max(r.Dx()/160, 1)
	for x := 0; x < reach; x += width {
		left := min(1.5*(1-float64(x)/float64(reach)), 1)
		c.Fill(image.Rect(x, 0, x+width, r.Max.Y), ui.Fade(pen.Night, 0.78*left*left*(3-2*left)))
	}
}
