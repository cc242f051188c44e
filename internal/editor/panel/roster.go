package panel

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A roster is a list of kinds or of weapons that a level or a game defines.
type roster[T any] struct {
	*history.History
	noun string
	list *[]T
	name func(*T) *string
	// models are all that a new one can be made like.
	models []T
	// chosen is the index of the one that is being edited.
	chosen *int
	// renamed is told of a new one as having had no name, and of one that is deleted as having none now.
	renamed func(from, to string)
}

func (r roster[T]) names(entries []T) []string {
	names := make([]string, len(entries))
	for i := range entries {
		names[i] = *r.name(&entries[i])
	}
	return names
}

// current returns the one that is being edited, or nil.
func (r roster[T]) current() *T {
	if *r.chosen = max(min(*r.chosen, len(*r.list)-1), 0); len(*r.list) == 0 {
		return nil
	}
	return &(*r.list)[*r.chosen]
}

// newButton shows the menu that makes a new one.
func (r roster[T]) newButton(f form, area image.Rectangle) {
	f.Dropdown("New "+r.noun, area, "New, like…", func() (items []widget.Item) {
		for i, like := range r.names(r.models) {
			items = append(items, widget.Item{Label: like, Do: func() {
				r.Touch("New " + r.noun)
				*r.chosen, *r.list = len(*r.list), append(*r.list, r.models[i])
				*r.name(r.current()) = document.Fresh(like, r.names(r.models)...)
				r.renamed("", *r.name(r.current()))
			}})
		}
		return items
	})
}

// menu shows a row from which one is chosen, or a new one made.
func (r roster[T]) menu(f form) {
	row := f.Wide()
	r.newButton(f, widget.CutRight(&row, f.Px(110)))
	if widget.CutRight(&row, f.Px(widget.Gap)); r.current() == nil {
		f.Label(row, widget.Muted, "None yet")
		return
	}
	name, names := *r.name(r.current()), r.names(*r.list)
	if dropdown(f, "Own "+r.noun+"s", row, &name, names, names); name != names[*r.chosen] {
		*r.chosen = slices.Index(names, name)
	}
}

// edit shows the form of the one that is chosen.
func (r roster[T]) edit(f form, warning string) {
	if r.current() == nil {
		return
	}
	r.rename(f)
	if entry := r.current(); entry != nil && f.fields(entry, special{"name": nil}) {
		r.Touch("Edit " + r.noun)
	}
	if f.Space(widget.Gap); f.button(widget.Button{Label: "Delete " + r.noun, Tip: warning}) {
		name := *r.name(r.current())
		r.Touch("Delete " + r.noun)
		*r.list = slices.Delete(*r.list, *r.chosen, *r.chosen+1)
		r.renamed(name, "")
	}
}

func (r roster[T]) rename(f form) {
	name := *r.name(r.current())
	if !f.TextField("Name", f.Row("Name", "A stock "+r.noun+"'s name replaces that one"), &name, "") {
		return
	}
	r.Revert() // Or a name on the way to the one meant, such as guard, would take that one's uses along.
	if name = strings.TrimSpace(name); name != "" && r.current() != nil && !slices.Contains(r.names(*r.list), name) {
		r.Touch("Rename " + r.noun)
		old := *r.name(r.current())
		*r.name(r.current()) = name
		r.renamed(cmp.Or(old, name), name)
	}
}

func kindName(kind *level.Kind) *string { return &kind.Name }

// kindsPage edits the level's own kinds of thing.
func (in *Inspector) kindsPage(f form) {
	d, l := in.Desk, in.Desk.Doc.Level
	kinds := roster[level.Kind]{d.Doc.History, "kind", &l.Kinds, kindName, l.Catalog().Kinds, &in.kind, in.kindRenamed}
	f.Heading("This level's own kinds of thing")
	if kinds.menu(f); len(l.Kinds) == 0 {
		f.Note(widget.Muted, "Make a new enemy, item or decoration from one that is like it. It then appears in the palette.")
	}
	f.Space(widget.Gap)
	kinds.edit(f, "The things of this kind go with it")
}

func (in *Inspector) kindRenamed(from, to string) {
	d, l := in.Desk, in.Desk.Doc.Level
	if _, remains := l.Catalog().Find(from); to == "" && !remains && from != "" {
		l.Things = slices.DeleteFunc(l.Things, func(thing level.Thing) bool { return thing.Kind == from })
		d.Deselect()
	}
	if to == "" {
		return
	}
	if kind := &l.Kinds[in.kind]; from != "" {
		kind.Sprite = cmp.Or(kind.Sprite, from)
		l.Rename(level.ToKind, from, to)
	} else {
		d.Choose(tool.Thing)
	}
	*tool.Held[level.Thing](d) = level.Thing{Kind: to}
}
