package panel

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// An Inspector is the panel in which values are edited: those of what is selected or in hand, and the level's own.
type Inspector struct {
	Desk     *tool.Desk
	Pictures *Pictures
	// Pack names the level's pack, and Packs lists those to choose among. Resize and BrowseNext open dialogs.
	Pack               func() string
	Packs              func() []widget.Item
	Resize, BrowseNext func()
	// Report is told of edits that could not be made.
	Report func(error)

	page int
	// shown is what the first page was last about. When something else is selected, that page comes to the front.
	shown selection
	// everywhere makes edits to a selected cell's tile change all the cells that have it.
	everywhere bool
	// kind is the index of the level's own kind that is being edited.
	kind int
	// newNote is the key that is being typed for a note.
	newNote string
}

type selection struct {
	object document.Object
	cells  image.Rectangle
}

// Build shows the panel.
func (in *Inspector) Build(c *widget.Context, r image.Rectangle) {
	d := in.Desk
	if now := (selection{d.Object, d.Cells}); now != in.shown {
		if in.shown = now; d.HasSelection() {
			in.page = 0
		}
	}
	titles := []string{"In hand", "Level", "Look", "Kinds"}
	if d.HasSelection() || d.Tool == tool.Select {
		titles[0] = "Selection"
	}
	c.Tabs("inspector", widget.CutTop(&r, c.Px(32)), titles, &in.page)
	pages := []func(form){in.selectionPage, in.levelPage, in.lookPage, in.kindsPage}
	c.Scroll("inspector/"+titles[in.page]+"/page", r, func(f *widget.Form) {
		f.Space(widget.Gap)
		pages[in.page](form{f, in.Pictures})
		f.Space(widget.Margin)
	})
}

// edit lets a form change a value of the level, and makes a step of that if it does.
func edit[T comparable](doc *document.Document, name string, value *T, build func(*T)) {
	edited := *value
	if build(&edited); edited != *value {
		*value = edited
		doc.Touch(name)
	}
}

func (in *Inspector) report(err error) {
	if err != nil {
		in.Report(err)
	}
}

// choose shows a row of labels, each of which stands for a value.
func choose[T comparable](f form, label, explanation string, value *T, values []T, labels ...string) {
	chosen := slices.Index(values, *value)
	if f.Choice(label, f.Row(label, explanation), labels, &chosen) {
		*value = values[chosen]
	}
}
