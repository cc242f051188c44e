package panel

import (
	"cmp"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (in *Inspector) selectionPage(f form) {
	switch ws := in.Workspace; {
	case ws.Object.Class != document.Nothing:
		in.objectPage(f)
	case !ws.Cells.Empty():
		in.cellsPage(f)
	case ws.InHand[ws.Tool.Class()] != nil:
		f.Heading(Capital(string(ws.Tool.Class())) + " to place")
		f.fields(ws.InHand[ws.Tool.Class()], special{"x": nil, "y": nil, "from": nil, "to": nil, "on": nil, "storey": nil})
	case ws.Tool.Paints():
		in.handPage(f)
	case ws.Tool == tool.Ramp:
		f.Heading("Ramp or stairs")
		f.Note(widget.Muted, "Drag from one floor to another. The cells between them become the way up, as wide as you drag. "+
			"To reach a storey, end within its blue outline.")
	case ws.Tool == tool.Wire:
		f.Heading(tool.Devices()[ws.Device].Name)
		f.Note(widget.Muted, tool.Devices()[ws.Device].Tip+". The line above the map says what to click.")
	default:
		f.Heading("Nothing is selected")
		f.Note(widget.Muted, "Click a cell or an object on the map, or drag across some cells.")
	}
}

func (in *Inspector) objectPage(f form) {
	ws, doc, l, class := in.Workspace, in.Workspace.Doc, in.Workspace.Doc.Level, string(in.Workspace.Object.Class)
	rows := special{"storey": func(field level.Field) {
		field.Max = float64(len(l.Storeys))
		if field.Max > 0 || isGiven(field) {
			f.field(field)
		}
	}}
	entry := ws.Object.In(l)
	if entry == nil {
		f.Heading("The player's start")
		if pose := l.StartPose(); f.fields(&pose, rows) {
			l.Start = &pose
			doc.Touch("Move start")
		}
		return
	}
	f.Heading(Capital(class))
	tag := *level.TagOf(entry)
	if f.fields(entry, rows) {
		doc.Touch("Edit " + class)
		doc.FollowTag(tag, *level.TagOf(entry))
		switch entry := entry.(type) {
		case *level.Light: // The next is likely to match.
			next := tool.Held[level.Light](ws)
			next.Color = entry.Color
			next.Radius = entry.Radius
			next.Z = entry.Z
			next.Flicker = entry.Flicker
		case *level.Thing:
			if entry.Kind == "" {
				entry.Sprite = cmp.Or(entry.Sprite, "barrel")
			}
		}
	}
	in.triggersOf(f, tag)
	f.Space(widget.Gap)
	if f.button(widget.Button{Label: "Delete " + class}) {
		in.report(ws.Delete())
	}
}
