package panel

import (
	"fmt"
	"image"
	"path/filepath"
	"strconv"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

var (
	iconError   = widget.Icon{{8, 8, 5.5}, {6, 6, 10, 10}, {10, 6, 6, 10}}
	iconWarning = widget.Icon{{8, 2.5, 14, 13.5, 2, 13.5, 8, 2.5}, {8, 6.8, 8, 9.2}, {8, 11.4, 8, 11.5}}
)

// Problems is the panel that lists what is wrong with the level. A row has the id "problem N", counted from 0.
type Problems struct {
	List file.Problems
	// File is the level's own, which the list does not repeat.
	File string
	// Checked is whether the list is known at all yet.
	Checked bool
	// Mend, if set, is offered as the cure for errors that only the file's text has.
	Mend func()
	// GoTo is called for a click on a problem that has a cell.
	GoTo func(cell image.Point)
}

// Build shows the panel.
func (p *Problems) Build(c *widget.Context, r image.Rectangle) {
	head := widget.CutTop(&r, c.Px(30))
	c.Fill(widget.CutTop(&head, c.Hairline()), widget.Outline)
	head = c.Pad(head, widget.Margin, 4)
	mend := widget.Button{Label: "Mend", Tip: "Drop the keys that the format does not have, and replace the values that cannot be read"}
	if p.Mend != nil && c.Button(widget.CutRight(&head, c.ButtonWidth(mend)), mend) {
		p.Mend()
	}
	c.TextIn(widget.CutLeft(&head, c.TextWidth(c.Strong(), "Problems")+c.Px(8)), ui.AlignLeft, c.Strong(), widget.Ink, "Problems")
	switch {
	case len(p.List) > 0:
		c.Label(head, widget.Muted, strconv.Itoa(len(p.List)))
	case p.Checked:
		row := c.Pad(widget.CutTop(&r, c.Px(20)), widget.Margin, 0)
		c.Icon(widget.CutLeft(&row, c.Px(16)), widget.IconCheck, widget.Good)
		c.TextIn(c.Pad(row, 6, 0), ui.AlignLeft, c.Small(), widget.Muted, "None. Ready to play.")
	}
	if !c.Concerns(r) {
		return
	}
	c.Scroll("problems", r, func(f *widget.Form) {
		for i, problem := range p.List {
			p.row(f, i, problem)
		}
	})
}

func (p *Problems) row(f *widget.Form, i int, problem file.Problem) {
	text := Sentence(problem.Message)
	switch {
	case problem.File != p.File && problem.File != "":
		text = filepath.Base(problem.File) + ": " + problem.Message
	case problem.Cell == nil && problem.Line > 0:
		text = fmt.Sprintf("Line %d: %s", problem.Line, problem.Message)
	}
	indent := f.Px(22)
	row := widget.CutTop(&f.Rest, f.ParagraphHeight(f.Small(), text, f.Rest.Dx()-indent)+2*f.Px(4))
	if !f.Visible(row) {
		return
	}
	if problem.Cell != nil {
		t := f.ListRow(fmt.Sprint("problem ", i), row, false)
		f.Point(t, ui.CursorHand)
		if t.Clicked {
			p.GoTo(image.Pt(problem.Cell.X, problem.Cell.Y))
		}
	}
	row = f.Pad(row, 0, 4)
	mark := widget.CutLeft(&row, indent)
	mark = widget.CutTop(&mark, f.Small().Height()).Sub(image.Pt(f.Px(2), 0))
	if problem.Severity == file.Error {
		f.Icon(mark, iconError, widget.Danger)
	} else {
		f.Icon(mark, iconWarning, widget.Caution)
	}
	f.Paragraph(row, ui.AlignLeft, f.Small(), widget.Ink, text)
}
