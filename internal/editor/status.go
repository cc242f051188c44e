package editor

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/pane"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A notice takes the hint's place in the status bar for a while.
type notice struct {
	text    string
	color   texture.Color
	lasts   time.Duration
	expires time.Duration // 0 until it is first shown
}

func (e *Editor) say(format string, args ...any) {
	e.notice = notice{text: fmt.Sprintf(format, args...), color: widget.Ink, lasts: 3 * time.Second}
}

// mention says something, unless that would hide what was last said.
func (e *Editor) mention(text string) {
	if n := e.notice; n.text == "" || n.expires != 0 && n.expires < e.gui.Input.Time {
		e.say("%s", text)
	}
}

// warn tells of something that did not work, unless err is nil.
func (e *Editor) warn(err error) {
	if err != nil {
		e.notice = notice{text: panel.Sentence(err.Error()), color: widget.Caution, lasts: 8 * time.Second}
	}
}

func (e *Editor) statusBar(r image.Rectangle) {
	c := &e.gui
	if !c.Drawing() {
		return
	}
	c.Fill(r, widget.Panel)
	r = c.Pad(r, widget.Margin, 0)
	part := func(text string, color texture.Color) {
		if text != "" {
			c.TextIn(widget.CutRight(&r, min(c.TextWidth(c.Small(), text), r.Dx()/2)), ui.AlignRight, c.Small(), color, text)
			widget.CutRight(&r, c.Px(18))
		}
	}
	ws := e.workspace
	size := ws.Doc.Bounds().Size()
	if !e.onGamePage {
		part(fmt.Sprintf("%d × %d", size.X, size.Y), widget.Faint)
	}
	if cell, storey, ok := e.pointedCell(); ok {
		part(fmt.Sprintf("%d, %d", cell.X, cell.Y), widget.Ink)
		ws.Doc.On(storey, func() { part(panel.Describe(ws.Doc.TileAt(cell)), widget.Muted) })
		if o := e.pointedObject(); o.Class != document.Nothing {
			part(panel.Name(ws.Doc.Level, o), widget.Ink)
		}
		switch e.viewer.Verdict(dda.Cell(cell), storey) {
		case reach.Unreachable:
			part("cannot be reached", widget.Danger)
		case reach.Trap:
			part("a trap", pane.TrapColor)
		}
	}
	if span := cmp.Or(ws.Span, ws.Cells).Size(); span.X*span.Y > 1 && !e.onGamePage {
		part(fmt.Sprintf("%d × %d cells", span.X, span.Y), widget.Accent)
	}
	if progress, busy := e.loader.Progress(); busy {
		part(fmt.Sprintf("%s: %d of %d", progress.Label, progress.Done, progress.Total), widget.Accent)
	}

	n := &e.notice
	if n.expires == 0 {
		n.expires = c.Input.Time + n.lasts
	}
	if left := n.expires - c.Input.Time; left > 0 {
		c.TextIn(r, ui.AlignLeft, c.Small(), n.color, n.text)
		c.WakeIn(left)
		return
	}
	c.TextIn(r, ui.AlignLeft, c.Small(), widget.Muted, e.hint())
}

// pointedCell returns the cell under the pointer, in either pane, and its storey.
func (e *Editor) pointedCell() (cell image.Point, storey int, pointed bool) {
	cell = e.plan.Pointer.Cell()
	storey = e.workspace.Doc.Storey
	pointed = e.plan.Hovered
	if hit := e.preview.Impact; e.preview.Hovered {
		cell = image.Point(hit.Cell)
		storey = hit.Storey
		pointed = hit.Surface != world.Nothing
	}
	return cell, storey, pointed && cell.In(e.workspace.Doc.Bounds()) && storey <= len(e.workspace.Doc.Level.Storeys)
}

// pointedObject returns the object under the pointer, which on a small map is no more than a dot.
func (e *Editor) pointedObject() document.Object {
	if e.preview.Hovered {
		return e.preview.Pointed()
	}
	return e.workspace.Under(e.plan.Pointer)
}

func (e *Editor) hint() string {
	switch ws := e.workspace; {
	case e.onGamePage:
		return "Drop pictures, sounds and levels on the window to add them. F5 plays the level that is open, and F4 goes back to it."
	case e.preview.Orbiting && (e.preview.Maximised || e.gui.Over("orbit")):
		return "Drag to turn the model and Shift+drag to slide it. The wheel zooms, and a double click fits it again."
	case ws.Prompt() != "":
		return ws.Prompt() + ". A right click starts again."
	case e.preview.Hovered && (ws.Tool == tool.Select || ws.Tool.Paints() && ws.Material.Layer == tool.Heights):
		return "Drag a floor or a ceiling up and down; Shift takes all that is joined to it. WASD, Q and E fly; a right drag looks round."
	case e.preview.Hovered && ws.Tool.Paints():
		return "Click a face or a floor to paint it; Shift paints all four faces. WASD, Q and E fly; Space+drag or a right drag looks round."
	case e.preview.Hovered:
		return "Click to use the tool here. WASD, Q and E fly; Space+drag or a right drag looks round."
	case ws.Piece != nil:
		return "Click to paste. X and Y flip, Z rotates and Escape gives up."
	}
	return tool.All()[e.workspace.Tool].Hint
}
