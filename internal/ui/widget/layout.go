package widget

import (
	"image"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// CutTop takes so many pixels off the top of a rectangle, or as many as it has, and returns them.
func CutTop(r *image.Rectangle, pixels int) image.Rectangle {
	cut := *r
	r.Min.Y = min(r.Min.Y+max(pixels, 0), r.Max.Y)
	cut.Max.Y = r.Min.Y
	return cut
}

// CutBottom is like [CutTop], from the bottom.
func CutBottom(r *image.Rectangle, pixels int) image.Rectangle {
	cut := *r
	r.Max.Y = max(r.Max.Y-max(pixels, 0), r.Min.Y)
	cut.Min.Y = r.Max.Y
	return cut
}

// CutLeft is like [CutTop], from the left.
func CutLeft(r *image.Rectangle, pixels int) image.Rectangle {
	cut := *r
	r.Min.X = min(r.Min.X+max(pixels, 0), r.Max.X)
	cut.Max.X = r.Min.X
	return cut
}

// CutRight is like [CutTop], from the right.
func CutRight(r *image.Rectangle, pixels int) image.Rectangle {
	cut := *r
	r.Max.X = max(r.Max.X-max(pixels, 0), r.Min.X)
	cut.Min.X = r.Max.X
	return cut
}

// Column returns the ith of n equal columns of a rectangle, with a gap between each two.
func Column(r image.Rectangle, i, n, gap int) image.Rectangle {
	span := r.Dx() + gap
	r.Min.X, r.Max.X = r.Min.X+span*i/n, r.Min.X+span*(i+1)/n-gap
	return r
}

// Centered returns a rectangle of some size in the middle of another.
func Centered(r image.Rectangle, size image.Point) image.Rectangle {
	at := r.Min.Add(r.Size().Sub(size).Div(2))
	return image.Rectangle{Min: at, Max: at.Add(size)}
}

// Pad returns a rectangle without a margin of x points at its sides and y at its top and bottom.
func (c *Context) Pad(r image.Rectangle, x, y float64) image.Rectangle {
	CutLeft(&r, c.Px(x))
	CutRight(&r, c.Px(x))
	CutTop(&r, c.Px(y))
	CutBottom(&r, c.Px(y))
	return r
}

// A Form lays widgets out in rows, from the top down.
type Form struct {
	*Context
	// Rest is the space below the last row.
	Rest image.Rectangle
}

// Form starts a form at the top of a rectangle.
func (c *Context) Form(r image.Rectangle) *Form { return &Form{c, r} }

// Next returns the next so many pixels of the form's height, and leaves a gap below them.
func (f *Form) Next(pixels int) image.Rectangle {
	row := CutTop(&f.Rest, pixels)
	f.Space(Gap)
	return row
}

// Space leaves so many points empty.
func (f *Form) Space(points float64) { CutTop(&f.Rest, f.Px(points)) }

// Wide returns a row as wide as the form.
func (f *Form) Wide() image.Rectangle { return f.Next(f.Px(RowHeight)) }

// Row labels a row, with an explanation to show when the label is pointed at, and returns the space for its widget.
func (f *Form) Row(label, explanation string) image.Rectangle {
	row := f.Wide()
	left := CutLeft(&row, f.LabelWidth())
	f.Label(left, Muted, label)
	if explanation != "" {
		f.Tip(f.Touch("about "+label, left), explanation, "")
	}
	return row
}

// LabelWidth returns the width of the column of labels.
func (f *Form) LabelWidth() int { return min(f.Rest.Dx()*2/5, f.Px(104)) }

// Fold starts a section that may be shut, and reports whether its heading was clicked.
func (f *Form) Fold(id, title string, open bool) bool {
	f.Space(Gap)
	row := f.Next(f.Px(20))
	t := f.Touch(id, row)
	ink := pick(open || t.Hovered, Ink, Muted)
	f.Icon(CutRight(&row, f.Px(22)), pick(open, IconChevron, Icon{{6.5, 5, 9.5, 8, 6.5, 11}}), ink)
	f.rule(row, title, ink)
	return t.Clicked
}

// Heading starts a section.
func (f *Form) Heading(title string) {
	f.Space(Gap)
	f.rule(f.Next(f.Px(20)), title, Ink)
}

func (f *Form) rule(row image.Rectangle, title string, ink texture.Color) {
	f.TextIn(CutLeft(&row, f.TextWidth(f.Strong(), title)+f.Px(8)), ui.AlignLeft, f.Strong(), ink, title)
	f.Fill(Centered(row, image.Pt(row.Dx(), f.Hairline())), Outline)
}

// Note adds a paragraph of small print.
func (f *Form) Note(color texture.Color, text string) {
	box := f.Next(f.ParagraphHeight(f.Small(), text, f.Rest.Dx()))
	f.Paragraph(box, ui.AlignLeft, f.Small(), color, text)
}

// Splitter lets an upright edge be dragged. It returns where to, in pixels, while that is happening.
func (c *Context) Splitter(id string, edge image.Rectangle) (x int, dragged bool) {
	t := c.Touch(id, c.padOut(edge, 3))
	c.Point(t, ui.CursorResizeX)
	c.Fill(edge, pick(t.Hovered || t.Held, Accent, Seam))
	return c.Pointer.X, t.Moved
}

func (c *Context) padOut(r image.Rectangle, x float64) image.Rectangle {
	r.Min.X, r.Max.X = r.Min.X-c.Px(x), r.Max.X+c.Px(x)
	return r
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
