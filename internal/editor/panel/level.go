package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (in *Inspector) levelPage(f form) {
	doc, l := in.Desk.Doc, in.Desk.Doc.Level
	f.Heading("This level")
	edit(doc, "Rename level", &l.Name, func(name *string) { f.TextField("Name", f.Row("Name", "The game shows it"), name, "Untitled") })
	f.Dropdown("Pack", f.Row("Pack", "The pictures and sounds. A folder or a zip can also be dropped on the window."),
		in.Pack(), in.Packs)

	row := f.Row("Next level", "Where the exit leads")
	if f.Button(widget.CutRight(&row, f.Px(30)), widget.Button{Label: "Choose the next level", Icon: browser.IconFolder, Bare: true}) {
		in.BrowseNext()
	}
	edit(doc, "Set next level", &l.Next, func(next *string) { f.TextField("Next level", row, next, "None: the game ends") })

	row = f.Row("Size", "")
	if f.Button(widget.CutRight(&row, f.Px(84)), widget.Button{Label: "Resize…"}) {
		in.Resize()
	}
	f.Label(row, widget.Ink, fmt.Sprintf("%d × %d", l.Map.Width, l.Map.Height))
	f.Note(widget.Muted, fmt.Sprintf("It holds %s, %s and %s.",
		count(len(l.Things), "thing"), count(len(l.Lights), "lamp"), count(len(l.Segments), "segment")))
	in.notes(f)
}

// notes edits the author's own keys.
func (in *Inspector) notes(f form) {
	doc, l := in.Desk.Doc, in.Desk.Doc.Level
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
		edit(doc, "Edit note", &l.Meta[i].Text, func(text *string) { f.TextField(id, row, text, "") })
	}

	const field = "New note"
	row, key, typing := f.Row(field, "Notes are saved in [meta], which Gridcast itself does not read"), strings.TrimSpace(in.newNote), f.Focused() == field
	unusable := key == "" || slices.ContainsFunc(l.Meta, func(note level.Note) bool { return note.Key == key })
	add := f.Button(widget.CutRight(&row, f.Px(56)), widget.Button{Label: "Add", Disabled: unusable})
	widget.CutRight(&row, f.Px(widget.Gap))
	f.TextField(field, row, &in.newNote, "Its name, such as author")
	if add || typing && !unusable && f.TakeKey(ui.KeyEnter, ui.KeyNumEnter) {
		l.Meta, in.newNote = append(l.Meta, level.Note{Key: key}), ""
		doc.Touch("Add note")
		f.Focus("note " + key)
	}
}

func (in *Inspector) lookPage(f form) {
	edit(in.Desk.Doc, "Edit look", &in.Desk.Doc.Level.Look, func(look *level.Look) {
		gradient := func(label, explanation string, colors *[2]texture.Color) {
			row := f.Row(label, explanation)
			f.ColorField(label+" near", widget.Column(row, 0, 2, f.Px(widget.Gap)), &colors[0])
			f.ColorField(label+" far", widget.Column(row, 1, 2, f.Px(widget.Gap)), &colors[1])
		}
		f.Heading("Light")
		f.color("Ambient", "The light where no lamp reaches. Lamps show best when it is dim.", &look.Ambient)
		f.number("Side shade", "How much darker north and south faces are", &look.SideShade, widget.Range{Max: 1, Step: 0.01})
		f.Heading("Fog")
		f.color("Fog", "What distant surfaces fade to", &look.Fog)
		choose(f, "Falloff", "How they fade: by the inverse square of the distance, evenly, or not at all", &look.Falloff,
			[]level.Falloff{level.InverseSquare, level.Linear, level.NoFalloff}, "Square", "Linear", "None")
		f.number("Range", "The scale of the fading", &look.Range, widget.Range{Min: level.MinLength, Max: level.MaxRange, Step: 0.5, Unit: "tiles"})
		f.Heading("Gradients, near and far")
		gradient("Ceiling", "Where a ceiling has no picture: overhead, then at the horizon", &look.Ceiling)
		gradient("Floor", "Where a floor has no picture: underfoot, then at the horizon", &look.Floor)
	})
}
