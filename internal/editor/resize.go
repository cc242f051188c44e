package editor

import (
	"fmt"
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// resizeDialog is the state of the Resize dialog.
type resizeDialog struct {
	old image.Rectangle
	// added is the cells to add on each side, or if negative to cut off.
	added   [dda.Faces]int
	open    int // 1 if the new cells are floor
	painter plan.Painter
}

func (r *resizeDialog) frame() image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(-r.added[dda.West], -r.added[dda.North]),
		Max: r.old.Max.Add(image.Pt(r.added[dda.East], r.added[dda.South])),
	}
}

func (r *resizeDialog) isPossible() bool {
	return r.frame().Overlaps(r.old) && max(r.frame().Dx(), r.frame().Dy()) <= level.MaxSide
}

func (e *Editor) askSize() {
	r := &resizeDialog{old: e.workspace.Doc.Bounds()}
	e.push(func(c *widget.Context) (over bool, then func()) {
		c.Dialog("Resize the map", image.Pt(c.Px(540), c.Px(250+widget.DialogButtonsHeight)), func(body image.Rectangle) {
			clicked := c.DialogButtons(&body, widget.Button{Label: "Cancel"}, widget.Button{Label: "Resize", Primary: true, Disabled: !r.isPossible()})
			picture := widget.CutRight(&body, c.Px(250))
			widget.CutRight(&body, c.Px(16))
			r.fields(c.Form(body), e.workspace.Doc)
			c.Box(picture, widget.Backdrop)
			if c.Drawing() {
				e.previewResize(r, picture)
			}
			over = clicked != "" || c.TakeKey(ui.KeyEscape)
			if clicked == "Resize" {
				then = func() {
					e.resize(r.frame(), [...]level.Tile{e.workspace.Doc.CommonWall(), e.workspace.Doc.Ground()}[r.open])
				}
			}
		})
		return over, then
	})
}

func (r *resizeDialog) fields(f *widget.Form, doc *document.Document) {
	f.Note(widget.Muted, "How many cells to add on each side. A negative number cuts them off.")
	f.Space(widget.Gap)
	for _, side := range []dda.Face{dda.North, dda.South, dda.West, dda.East} {
		label := [...]string{dda.West: "Left", dda.East: "Right", dda.North: "Top", dda.South: "Bottom"}[side]
		f.IntField(label, f.Row(label, ""), &r.added[side], widget.Range{Min: -level.MaxSide, Max: level.MaxSide, Step: 1, Unit: "cells"})
	}
	f.Choice("new cells", f.Row("New cells", ""), []string{"Wall", "Floor"}, &r.open)
	size := r.frame().Size()
	f.Space(widget.Gap)
	if r.isPossible() {
		f.Label(f.Row("New size", ""), widget.Ink, fmt.Sprintf("%d × %d", size.X, size.Y))
		if lost := panel.Tally(doc.CutOff(r.frame())); lost != "" {
			f.Note(widget.Caution, "This removes "+lost+".")
		}
	} else {
		f.Note(widget.Danger, fmt.Sprintf("Some of the map must be left, and it can have at most %d cells a side.", level.MaxSide))
	}
}

func (e *Editor) previewResize(r *resizeDialog, area image.Rectangle) {
	c, view := &e.gui, plan.View{Area: area, Scale: e.gui.Input.Scale}
	frame := r.frame()
	if !r.isPossible() {
		frame = r.old
	}
	view.Fit(frame.Union(r.old), c.Px(10))
	c.Fill(view.Rect(frame), widget.Selected)
	r.painter.Draw(c.Canvas, view, e.viewer.World(), e.scene.Textures, plan.Options{Things: true, Tint: func(cell dda.Cell) texture.Color {
		if image.Point(cell).In(frame) {
			return 0
		}
		return ui.Fade(widget.Backdrop, 0.8)
	}})
	c.Stroke(view.Rect(frame).Inset(-c.Hairline()), c.Hairline(), widget.Accent)
}
