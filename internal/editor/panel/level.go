package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (in *Inspector) levelPage(f form) {
	doc, l := in.Workspace.Doc, in.Workspace.Doc.Level
	f.Heading("This level")
	changed := f.fields(l, special{
		"pack": func(field level.Field) {
			f.Dropdown(field.Label, f.Row(field.Label, field.Help+". A folder or a zip can also be dropped on the window."), in.Pack(), in.Packs)
		},
		"next": func(field level.Field) {
			row := f.Row(field.Label, field.Help)
			if f.tool(&row, browser.IconFolder, "Choose the next level", true) {
				in.BrowseNext()
			}
			f.value(field.Label, row, field)
		},
	})
	if changed {
		doc.Touch("Edit level")
	}
	row := f.Row("Size", "")
	if f.Button(widget.CutRight(&row, f.Px(84)), widget.Button{Label: "Resize…"}) {
		in.Resize()
	}
	f.Label(row, widget.Ink, fmt.Sprintf("%d × %d", l.Map.Width, l.Map.Height))
	if tally := Contents(l); tally != "" {
		f.Note(widget.Muted, "It holds "+tally+".")
	}
	in.storey(f)
	in.notes(f)
}

// storey edits the present storey, which keeps between those below and above it.
func (in *Inspector) storey(f form) {
	doc, l, number := in.Workspace.Doc, in.Workspace.Doc.Level, in.Workspace.Doc.Storey
	if number == 0 {
		return
	}
	f.Heading(fmt.Sprint("Storey ", number))
	storey := l.Storeys[number-1]
	if f.fields(&storey, special{"z": func(field level.Field) {
		field.Min = l.StoreyZ(number-1) + level.SlabThickness
		if number < len(l.Storeys) {
			field.Max = l.StoreyZ(number+1) - level.SlabThickness
		}
		if field.Min < field.Max {
			f.field(field)
		}
	}}) {
		doc.RaiseStorey(storey.Z)
	}
}

// notes edits the author's own keys.
func (in *Inspector) notes(f form) {
	doc, l := in.Workspace.Doc, in.Workspace.Doc.Level
	f.Heading("Your own notes")
	for i, note := range l.Meta {
		row, id := f.Row(note.Key, ""), "note "+note.Key
		if f.Button(widget.CutRight(&row, f.Px(30)), widget.Button{Label: "Remove " + id, Tip: "Remove", Icon: widget.IconCross, Bare: true}) {
			l.Meta = slices.Delete(l.Meta, i, i+1)
			doc.Touch("Remove note")
			return
		}
		if note.Type != "" {
			f.Label(f.Pad(row, 7, 0), widget.Muted, Capital(note.Type)+", kept as it is")
			continue
		}
		if f.TextField(id, row, &l.Meta[i].Text, "") {
			doc.Touch("Edit note")
		}
	}

	const field = "New note"
	row, key, typing := f.Row(field, "Notes are saved in [meta], which Gridcast itself does not read"), strings.TrimSpace(in.newNote), f.Focused() == field
	unusable := key == "" || slices.ContainsFunc(l.Meta, func(note level.Note) bool { return note.Key == key })
	add := f.Button(widget.CutRight(&row, f.Px(56)), widget.Button{Label: "Add", Disabled: unusable})
	widget.CutRight(&row, f.Px(widget.Gap))
	f.TextField(field, row, &in.newNote, "Its name, such as author")
	if add || typing && !unusable && f.TakeKey(ui.KeyEnter, ui.KeyNumEnter) {
		l.Meta = append(l.Meta, level.Note{Key: key})
		in.newNote = ""
		doc.Touch("Add note")
		f.Focus("note " + key)
	}
}

func (in *Inspector) lookPage(f form) {
	f.Heading("Gradients, fog and light")
	if f.fields(&in.Workspace.Doc.Level.Look, nil) {
		in.Workspace.Doc.Touch("Edit look")
	}
}
