package game

import (
	"cmp"
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// menuLayout is where a menu's rows were last drawn.
type menuLayout struct {
	// first is the top row on show, of rows.
	first     image.Rectangle
	rows, pad int
}

func (m *menu) row(i int) image.Rectangle {
	return m.layout.first.Add(image.Pt(0, (i-m.top)*m.layout.first.Dy()))
}

// controlIn returns the part of a row that shows its value.
func (m *menu) controlIn(row image.Rectangle) image.Rectangle {
	return image.Rect(row.Min.X+row.Dx()/2, row.Min.Y, row.Max.X-m.layout.pad, row.Max.Y)
}

// trackIn returns the part of a row that shows its meter.
func (m *menu) trackIn(row image.Rectangle) image.Rectangle {
	control, height := m.controlIn(row), max(row.Dy()/7, 2)
	return box(control.Min.X, row.Min.Y+(row.Dy()-height)/2, control.Dx()*3/5, height)
}

func (m *menu) cellIn(row image.Rectangle, column int) image.Rectangle {
	width := row.Dx() * 22 / 100
	return box(row.Max.X-(len(m.columns)-column)*width, row.Min.Y, width, row.Dy())
}

// fit lays the rows out in a box, and scrolls to the selected one. It returns the height that they take.
func (m *menu) fit(p pen, r image.Rectangle, rowDots float64) int {
	height := p.px(rowDots)
	rows := min(max(r.Dy()/height, 1), len(m.items))
	m.layout = menuLayout{box(r.Min.X, r.Min.Y, r.Dx(), height), rows, p.px(18)}
	m.top = max(min(max(m.top, m.selected-rows+1), m.selected, len(m.items)-rows), 0)
	return rows * height
}

func (m *menu) draw(p pen) {
	if m.face != nil {
		m.face(p, m)
		return
	}
	pad, head, foot, rowDots := p.px(24), p.px(84), p.px(24), 46.0
	room := p.area.Inset(p.px(16))
	width := min(p.px(cmp.Or(m.width, 460)), room.Dx())
	head += p.ParagraphHeight(p.regular(19), m.subtitle, width-2*pad-2*p.px(18))
	if m.subtitle != "" {
		head += p.px(6)
	}
	if m.columns != nil {
		head, rowDots = head+p.px(28), 36
	}
	if m.footnote != "" || m.items[0].note != "" {
		foot = p.px(76)
	}
	aside := image.Point{}
	if m.aside != nil {
		aside.X = (width - 2*pad) * 2 / 5
		aside.Y = min(aside.X*dda.PlaneHeight/dda.PlaneWidth+p.px(64), room.Dy()-head-foot)
	}
	height := head + max(m.fit(p, box(0, 0, width-2*pad-aside.X, room.Dy()-head-foot), rowDots), aside.Y) + foot
	panel := p.centered(room.Min.Y+(room.Dy()-height)/2, width, height)
	m.layout.first = m.layout.first.Add(panel.Min.Add(image.Pt(pad, head)))

	p.FillRound(panel, p.px(16), ui.Fade(night, 0.9))
	p.StrokeRound(panel, p.px(16), p.px(1), ui.Fade(paper, 0.14))
	text := panel.Inset(pad + m.layout.pad)
	p.TextIn(box(text.Min.X, panel.Min.Y+p.px(22), text.Dx(), p.px(48)), ui.AlignLeft, p.bold(34), cmp.Or(m.color, paper), m.title)
	p.Paragraph(box(text.Min.X, panel.Min.Y+p.px(69), text.Dx(), head), ui.AlignLeft, p.regular(19), muted, m.subtitle)
	for column, heading := range m.columns {
		p.TextIn(m.cellIn(m.row(m.top-1), column), ui.AlignCenter, p.regular(16), muted, heading)
	}
	m.drawRows(p, rowDots*0.48)
	m.drawScrollbar(p, m.layout.first.Max.X+pad/3)
	if m.aside != nil {
		m.aside(p, box(m.layout.first.Max.X+pad, m.layout.first.Min.Y, aside.X-pad, aside.Y), m.selected)
	}
	p.Paragraph(box(text.Min.X, panel.Max.Y-foot+p.px(14), text.Dx(), foot), ui.AlignLeft, p.regular(16), muted, cmp.Or(m.items[m.selected].note, m.footnote))
}

func (m *menu) drawScrollbar(p pen, x int) {
	if rows := m.layout.rows; rows < len(m.items) {
		track := box(x, m.layout.first.Min.Y, p.px(5), rows*m.layout.first.Dy())
		p.FillRound(track, p.px(2), ui.Fade(paper, 0.1))
		p.FillRound(box(x, track.Min.Y+track.Dy()*m.top/len(m.items), track.Dx(), track.Dy()*rows/len(m.items)), p.px(2), muted)
	}
}

func (m *menu) drawRows(p pen, size float64) {
	for i := m.top; i < m.top+m.layout.rows; i++ {
		it, row, selected := &m.items[i], m.row(i), i == m.selected
		font, ink, faint := p.regular(size), paper, muted
		if !it.selectable() {
			ink, faint = muted, paper
		}
		if i > m.top && it.selectable() != m.items[i-1].selectable() && m.items[i-1].value != nil {
			p.Fill(box(row.Min.X+m.layout.pad, row.Min.Y-p.px(1), row.Dx()-2*m.layout.pad, p.px(1)), ui.Fade(paper, 0.14))
		}
		if selected {
			p.FillRound(row.Inset(p.px(2)), p.px(8), ui.Fade(amber, 0.16))
			p.FillRound(box(row.Min.X+p.px(2), row.Min.Y+row.Dy()/4, p.px(4), row.Dy()/2), p.px(2), amber)
			font, ink, faint = p.bold(size), amber, paper
		}
		label := image.Rect(row.Min.X+m.layout.pad, row.Min.Y, row.Max.X-m.layout.pad, row.Max.Y)
		switch {
		case it.field != nil:
			label.Max.X = row.Min.X + row.Dx()/4
			it.field.draw(p, image.Rect(label.Max.X, row.Min.Y, row.Max.X, row.Max.Y).Inset(p.px(5)), p.regular(size), selected)
		case it.cell != nil:
			label.Max.X = m.cellIn(row, 0).Min.X
			m.drawCells(p, it, row, p.regular(size*0.95), selected)
		case it.value != nil:
			label.Max.X = m.drawValue(p, it, row, p.regular(size*0.88), faint) - m.layout.pad
		}
		p.TextIn(label, ui.AlignLeft, font, ink, it.label)
	}
}

// drawValue returns the x at which it begins.
func (m *menu) drawValue(p pen, it *item, row image.Rectangle, font ui.Font, ink texture.Color) int {
	control, value := m.controlIn(row), it.value()
	switch {
	case it.fraction != nil:
		track, fraction := m.trackIn(row), min(max(it.fraction(), 0), 1)
		color := amber
		if it.slide == nil && fraction == 1 {
			color = healthy
		}
		p.meter(track, fraction, color)
		if it.slide != nil {
			p.Circle(ui.Pt(float64(track.Min.X)+fraction*float64(track.Dx()), ui.Middle(track).Y), 8*p.dot, paper)
		}
		p.TextIn(control, ui.AlignRight, font, ink, value)
	case it.adjust != nil:
		y, reach := ui.Middle(control).Y, 6*p.dot
		for _, arrow := range [...]struct{ tip, back float64 }{{float64(control.Min.X), reach}, {float64(control.Max.X), -reach}} {
			p.Polyline([]ui.Point{{X: arrow.tip + arrow.back, Y: y - reach}, {X: arrow.tip, Y: y}, {X: arrow.tip + arrow.back, Y: y + reach}}, 2*p.dot, ink)
		}
		p.TextIn(image.Rect(control.Min.X+p.px(14), row.Min.Y, control.Max.X-p.px(14), row.Max.Y), ui.AlignCenter, font, ink, value)
	default:
		control.Min.X = row.Min.X + row.Dx()/3
		p.TextIn(control, ui.AlignRight, font, ink, value)
		return max(control.Max.X-p.TextWidth(font, value), control.Min.X)
	}
	return control.Min.X
}

func (m *menu) drawCells(p pen, it *item, row image.Rectangle, font ui.Font, selected bool) {
	for column := range m.columns {
		cell, text, fill, ink := m.cellIn(row, column).Inset(p.px(4)), it.cell(column), ui.Fade(paper, 0.07), paper
		if selected && column == m.column {
			if fill, ink = amber, night; m.capture != nil {
				fill, text = paper, "Press it…"
			}
		}
		p.FillRound(cell, p.px(6), fill)
		p.TextIn(cell, ui.AlignCenter, font, ink, text)
	}
}
