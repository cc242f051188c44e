package panel

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// eventsPage lists all the triggers, and the tags and flags that join them.
func (in *Inspector) eventsPage(f form) {
	ws, l := in.Workspace, in.Workspace.Doc.Level
	f.Heading("Triggers")
	if len(l.Triggers) == 0 {
		f.Note(widget.Muted, "Nothing happens in this level yet. The palette's Events tab has levers, lifts, ambushes and more, ready made.")
	}
	for i := range l.Triggers {
		if in.trigger(f, i) {
			return
		}
	}
	if f.Button(f.Wide(), widget.Button{Label: "New trigger"}) {
		l.Triggers = append(l.Triggers, level.Trigger{On: level.OnStart, Do: []level.Action{level.NewAction("say", "Hello")}})
		ws.Trigger = len(l.Triggers)
		ws.Doc.Touch("New trigger")
	}
	in.renames(f, "Tags", level.ToTag)
	in.renames(f, "Flags", level.ToFlag)
}

// triggersOf lists the triggers that a tag sets off or is the target of.
func (in *Inspector) triggersOf(f form, tag string) {
	first := true
	for i, t := range in.Workspace.Doc.Level.Triggers {
		if document.Concerns(&t, tag) {
			if first {
				f.Heading("Triggers")
			}
			first = false
			if in.trigger(f, i) {
				return
			}
		}
	}
}

// trigger shows a trigger as a sentence that opens into its form. It reports whether it has removed the trigger.
func (in *Inspector) trigger(f form, i int) (removed bool) {
	ws, l := in.Workspace, in.Workspace.Doc.Level
	t, open, width := &l.Triggers[i], ws.Trigger == i+1, f.Rest.Dx()-f.Px(16)
	cause, effect := Cause(t), Effect(t)
	if open {
		effect = ""
	}
	card := f.Next(f.ParagraphHeight(f.Strong(), cause, width) + f.ParagraphHeight(f.Small(), effect, width) + f.Px(12))
	if open && in.reveals {
		in.reveals = false
		f.Reveal(in.scroll, image.Rect(card.Min.X, card.Min.Y, card.Max.X, card.Min.Y+in.height-f.Px(36)))
	}
	if f.Visible(card) {
		f.Box(card, widget.Sheet)
		if f.ListRow(fmt.Sprint("trigger ", i), card, open).Clicked {
			ws.Trigger, ws.TagRequest = i+1, tool.TagRequest{}
			if open {
				ws.Trigger = 0
			}
		}
		text := f.Pad(card, 8, 6)
		text.Min.Y = f.Paragraph(text, ui.AlignLeft, f.Strong(), widget.Ink, cause)
		f.Paragraph(text, ui.AlignLeft, f.Small(), widget.Muted, effect)
	}
	if !open {
		return false
	}
	changed := f.within("trigger").fields(t, special{"on": func(field level.Field) {
		events := level.Events()
		labels := make([]string, len(events))
		for i, event := range events {
			labels[i] = Capital(happening(event, "something"))
		}
		bind(field, func(word *string) {
			dropdown(f, "trigger/When", f.Row(field.Label, field.Help), word, field.Choices, labels)
		})
	}})
	if t.On == level.OnStart && changed {
		t.Tag = ""
	}
	if in.actions(f, t) || changed {
		ws.Doc.Touch("Edit trigger")
	}
	row := f.Wide()
	if f.Button(widget.CutRight(&row, f.Px(104)), widget.Button{Label: "Delete trigger"}) {
		l.Triggers = slices.Delete(l.Triggers, i, i+1)
		ws.Trigger = 0
		removed = true
		ws.Doc.Touch("Delete trigger")
	}
	widget.CutRight(&row, f.Px(widget.Gap))
	f.Dropdown("Add action", row, "Add an action…", func() (items []widget.Item) {
		for _, verb := range l.Verbs() {
			items = append(items, widget.Item{Label: verb.Keys[0].Label, Do: func() {
				t.Do = append(t.Do, verb.New())
				ws.Doc.Touch("Add action")
				if key := verb.Keys[0]; key.Refers == level.ToTag {
					ws.TagRequest = tool.TagRequest{Field: fmt.Sprint("action ", len(t.Do)-1, "/", key.Label), Bearers: key.Bearers}
				}
			}})
		}
		return items
	})
	f.Space(widget.Margin)
	return removed
}

// actions shows a trigger's list, and reports whether it changed.
func (in *Inspector) actions(f form, t *level.Trigger) (changed bool) {
	for i := range t.Do {
		f := f.within("action ", i)
		f.Fill(f.Next(f.Hairline()), widget.Outline)
		fields, row := level.Fields(&t.Do[i]), f.Wide()
		label := widget.CutLeft(&row, f.LabelWidth())
		if arrange(f, &row, &t.Do, i) {
			return true
		}
		if len(fields) == 0 {
			f.Label(label.Union(row), widget.Danger, "An action that is not known")
			continue
		}
		f.Label(label, widget.Ink, fields[0].Label)
		f.Tip(f.Touch(f.prefix+"about", label), fields[0].Help, "")
		changed = f.fields(&t.Do[i], special{fields[0].Key: func(field level.Field) { f.value(f.prefix+field.Label, row, field) }}) || changed
	}
	f.Fill(f.Next(f.Hairline()), widget.Outline)
	return changed
}

// renames lists the names of one sort. Typing over one renames it wherever it is used.
func (in *Inspector) renames(f form, title string, sort level.Referent) {
	doc := in.Workspace.Doc
	if !f.fold(title, false) {
		return
	}
	// A name keeps its row while it is typed over.
	if !doc.Pending() {
		in.listed[sort] = document.Names(doc.Level, sort)
	}
	for _, old := range in.listed[sort] {
		name := old
		if f.TextField("rename "+old, f.Wide(), &name, "") {
			doc.Revert()
			doc.Touch("Rename " + old)
			name = strings.TrimSpace(name)
			if name != "" && !slices.Contains(in.listed[sort], name) {
				doc.Level.Rename(sort, old, name)
			}
		}
	}
	f.Note(widget.Muted, "Type over a name to change it wherever it is used.")
}

func happening(event level.Event, tag string) string {
	if event == level.OnFlag && tag == "something" {
		tag = "a flag"
	}
	words := map[level.Event]string{
		level.OnStart: "the level starts", level.OnEnter: "the player steps on %", level.OnLeave: "the player steps off %",
		level.OnUse: "% is used", level.OnShot: "% is shot", level.OnKilled: "% is killed", level.OnTaken: "% is taken", level.OnFlag: "% is set",
	}
	return strings.Replace(cmp.Or(words[event], string(event)+" %"), "%", tag, 1)
}

// Cause says in words what sets a trigger off.
func Cause(t *level.Trigger) string {
	words := "When "
	if t.Repeat {
		words = "Whenever "
	}
	words += happening(t.On, cmp.Or(t.Tag, "…"))
	joint := ", if "
	for _, condition := range t.If {
		words += joint + string(condition)
		joint = " and "
	}
	return words
}

// Effect says in words what a trigger does.
func Effect(t *level.Trigger) string {
	var steps []string
	for i := range t.Do {
		var words []string
		for j, field := range level.Fields(&t.Do[i]) {
			value := fmt.Sprint(field.Get())
			if number, isNumber := field.Get().(float64); isNumber {
				value = widget.FormatNumber(number)
			} else if field.Type == level.Text && field.Refers == 0 {
				value = "“" + value + "”"
			}
			if j == 0 || field.Required || isGiven(field) {
				words = append(words, strings.ToLower(field.Label), cmp.Or(value, strings.ToLower(field.Unset), "…"))
			}
		}
		steps = append(steps, cmp.Or(strings.Join(words, " "), "?"))
	}
	return Capital(cmp.Or(strings.Join(steps, ", then "), "nothing"))
}
