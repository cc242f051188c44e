package editor

import (
	"cmp"
	"image"

	"github.com/gridcast/gridcast/internal/ui/widget"
)

// widths are those of the two side columns, in points, or 0 until the user drags their edges.
type widths struct{ left, right float64 }

// layOut builds everything but the dialogs.
func (e *Editor) layOut() {
	c := &e.gui
	r := c.Window()
	e.menuBar(widget.CutTop(&r, c.Px(30)))
	e.toolbar(widget.CutTop(&r, c.Px(40)))
	c.Fill(widget.CutTop(&r, c.Hairline()), widget.Seam)
	status := widget.CutBottom(&r, c.Px(26))
	c.Fill(widget.CutBottom(&r, c.Hairline()), widget.Seam)

	points := float64(r.Dx()) / c.Input.Scale
	left := widget.CutLeft(&r, c.Px(min(max(cmp.Or(e.widths.left, min(points*0.21, 272)), 206), points*0.3)))
	if x, dragged := c.Splitter("left edge", widget.CutLeft(&r, c.Hairline())); dragged {
		e.widths.left = max(float64(x)/c.Input.Scale, 1)
	}
	switch {
	case e.onGamePage:
		e.plan.Hovered = false
		e.preview.Hovered = false
		e.gamePage.Open = e.workspace.Doc.Level.InGame
		e.gamePage.Build(c, r)
	case e.preview.Maximised:
		e.plan.Hovered = false
		e.previewPane(r)
	default:
		right := widget.CutRight(&r, c.Px(min(max(cmp.Or(e.widths.right, points*0.3), 264), points*0.5)))
		if x, dragged := c.Splitter("right edge", widget.CutRight(&r, c.Hairline())); dragged {
			e.widths.right = max(float64(right.Max.X-x)/c.Input.Scale, 1)
		}
		e.storeySwitch(&r)
		e.plan.Build(c, r)
		e.previewPane(widget.CutTop(&right, c.Px(previewHeader)+min(right.Dx()*5/8, right.Dy()*2/5)))
		c.Fill(right, widget.Panel)
		e.workspace.Trim()
		e.inspector.Build(c, right)
	}

	c.Fill(left, widget.Panel)
	height := min(c.Px(132), left.Dy()/4)
	if count := len(e.problems.List); count > 2 {
		height = min(c.Px(240), left.Dy()/3)
	} else if count == 0 {
		height = c.Px(58)
	}
	problems := widget.CutBottom(&left, height)
	if e.onGamePage {
		e.gamePage.Contents(c, left)
	} else {
		e.palette.Build(c, left)
	}
	e.problems.Build(c, problems)
	e.statusBar(status)
}

const previewHeader = 32

func (e *Editor) previewPane(r image.Rectangle) {
	c, p := &e.gui, e.preview
	head := widget.CutTop(&r, c.Px(previewHeader))
	c.Fill(head, widget.Panel)
	head = c.Pad(head, 6, 4)

	view := 0
	if p.Orbiting {
		view = 1
	}
	if c.Choice("view", widget.CutLeft(&head, c.Px(160)), []string{"First person", "Orbit"}, &view) {
		p.Orbiting = view == 1
	}
	icon := iconMaximise
	if p.Maximised {
		icon = iconRestore
	}
	e.commandButton(widget.CutRight(&head, c.Px(28)), maximise, icon)
	e.commandButton(widget.CutRight(&head, c.Px(28)), cameraToStart, iconToStart)
	p.Build(c, r)
}
