package panel

import (
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// An Inspector is the panel in which values are edited: those of what is selected or in hand, and the level's own.
type Inspector struct {
	Workspace *tool.Workspace
	Pictures  *Pictures
	// Pack names the level's pack, and Packs lists those to choose among. Levels lists what an exit could lead to.
	Pack   func() string
	Packs  func() []widget.Item
	Levels func() []string
	// Resize and BrowseNext open dialogs.
	Resize, BrowseNext func()
	// Report is told of edits that could not be made.
	Report func(error)

	forms *formState
	page  int
	// scroll is the id of the page's scrolling area, and height its height.
	scroll string
	height int
	// shown is what the first page was last about. When something else is selected, that page comes to the front.
	shown selection
	// made is the number of devices that have been shown, and reveals whether the last has yet to be scrolled to.
	made    int
	reveals bool
	// everywhere makes edits to a selected cell's tile change all the cells that have it.
	everywhere bool
	// kind and weapon are the indices of the level's own that are being edited.
	kind, weapon int
	showsWeapons bool
	// newNote is the key that is being typed for a note.
	newNote string
	// listed has the tags and the flags that can be renamed.
	listed map[level.Referent][]string
}

type selection struct {
	object document.Object
	cells  image.Rectangle
}

// The pages.
const (
	selectionPage = iota
	levelPage
	lookPage
	kindsPage
	eventsPage
)

// Build shows the panel.
func (in *Inspector) Build(c *widget.Context, r image.Rectangle) {
	ws := in.Workspace
	if in.forms == nil {
		in.forms = newFormState(in.Pictures, in.names, &ws.TagRequest)
		in.listed = map[level.Referent][]string{}
	}
	if now := (selection{ws.Object, ws.Cells}); now != in.shown {
		in.shown = now
		if ws.HasSelection() {
			in.page = selectionPage
		}
	}
	if ws.Made > in.made || ws.TagRequest.Field != "" && !ws.HasSelection() && in.page != eventsPage {
		in.page, in.reveals = eventsPage, true
	}
	if ws.Made > in.made && tool.Devices()[ws.Device].Name == tool.SignDevice {
		in.forms.awaited = "action 0/Say"
	}
	in.made = ws.Made
	titles := []string{"In hand", "Level", "Look", "Kinds", "Events"}
	if ws.HasSelection() || ws.Tool == tool.Select {
		titles[selectionPage] = "Selection"
	}
	if c.Tabs("inspector", widget.CutTop(&r, c.Px(32)), titles, &in.page) {
		ws.TagRequest = tool.TagRequest{}
	}
	pages := []func(form){selectionPage: in.selectionPage, levelPage: in.levelPage, lookPage: in.lookPage, kindsPage: in.kindsPage, eventsPage: in.eventsPage}
	in.scroll, in.height = "inspector/"+titles[in.page]+"/page", r.Dy()
	c.Scroll(in.scroll, r, func(f *widget.Form) {
		f.Space(widget.Gap)
		pages[in.page](form{Form: f, formState: in.forms})
		f.Space(widget.Margin)
	})
}

func (in *Inspector) names(spec level.Spec) []string {
	if spec.Refers == level.ToLevel {
		return in.Levels()
	}
	return namesIn(in.Workspace.Doc.Level, in.Pictures, spec)
}

func (in *Inspector) report(err error) {
	if err != nil {
		in.Report(err)
	}
}
