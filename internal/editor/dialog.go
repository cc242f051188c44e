package editor

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A dialog builds itself in each pass. It returns true when it is over, with what to do then, which may be nil.
type dialog func(c *widget.Context) (over bool, then func())

func (e *Editor) push(d dialog) {
	e.interrupt()
	e.dialogs = append(e.dialogs, d)
}

func (e *Editor) showDialog() {
	if len(e.dialogs) == 0 {
		return
	}
	top := len(e.dialogs) - 1
	if e.focus != "" {
		e.gui.Focus(e.focus)
		e.focus = ""
	}
	if over, then := e.dialogs[top](&e.gui); over {
		e.dialogs = e.dialogs[:top]
		e.interrupt()
		if then != nil {
			then()
		}
	}
}

// An answer is a button of a dialog. The one without anything to do is also what Escape means.
type answer struct {
	label string
	do    func()
}

// ask shows a question. The last answer is the one that Enter gives.
func (e *Editor) ask(title, text string, answers ...answer) {
	buttons := make([]widget.Button, len(answers))
	for i, a := range answers {
		buttons[i] = widget.Button{Label: a.label, Primary: i == len(answers)-1}
	}
	e.push(func(c *widget.Context) (over bool, then func()) {
		width := c.Px(420)
		height := c.ParagraphHeight(c.Body(), text, width)
		c.Dialog(title, image.Pt(width, height+c.Px(widget.DialogButtonsHeight+4)), func(body image.Rectangle) {
			clicked := c.DialogButtons(&body, buttons...)
			c.Clip(body).Paragraph(body, ui.AlignLeft, c.Body(), widget.Ink.Mix(widget.Muted, 0.4), text)
			if i := slices.IndexFunc(answers, func(a answer) bool { return a.label == clicked }); i >= 0 {
				over, then = true, answers[i].do
			}
		})
		return over || c.TakeKey(ui.KeyEscape), then
	})
}

// tell shows why something failed, and any ways round that.
func (e *Editor) tell(title string, err error, remedies ...answer) {
	const longest = 1200
	text := []rune(panel.Sentence(err.Error()))
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	e.ask(title, string(text), append(remedies, answer{"OK", nil})...)
}

// showList shows what may be too long for a dialog.
func (e *Editor) showList(title string, list func(*widget.Form)) {
	e.gui.Rewind(title)
	e.push(func(c *widget.Context) (over bool, _ func()) {
		c.Dialog(title, image.Pt(c.Px(560), c.Px(300+widget.DialogButtonsHeight)), func(body image.Rectangle) {
			over = c.DialogButtons(&body, widget.Button{Label: "Done", Primary: true}) != "" || c.TakeKey(ui.KeyEscape)
			c.Box(body, widget.Well)
			c.Scroll(title, c.Pad(body, 0, widget.Margin), list)
		})
		return over, nil
	})
}

func listProblems(f *widget.Form, problems file.Problems) {
	for _, p := range problems {
		f.Note(widget.Caution, filepath.Base(p.File)+": "+p.Message)
	}
}

// pathRow shows a path, and reports whether the button to change it was clicked.
func (e *Editor) pathRow(f *widget.Form, label, path string) bool {
	row := f.Row(label, "")
	clicked := f.Button(widget.CutRight(&row, f.Px(84)), widget.Button{Label: "Change…"})
	f.Label(row, widget.Ink, f.ElideStart(f.Body(), path, row.Dx()-f.Px(8)))
	return clicked
}

// browse asks for a path, starting from the level's folder unless the options name one. A level that has none is saved where the game looks.
func (e *Editor) browse(options browser.Options, chosen func(path string)) {
	folder := "."
	if path := cmp.Or(e.file.File, e.file.Source); path != "" {
		folder = filepath.Dir(path)
	} else if options.Saving {
		folder = e.myLevels
	} else if len(e.recent) > 0 {
		folder = filepath.Dir(e.recent[0])
	}
	options.Folder, options.Places = cmp.Or(options.Folder, folder), e.places()
	b := browser.New(options)
	e.push(func(c *widget.Context) (bool, func()) {
		path, cancelled := b.Build(c)
		if path == "" {
			return cancelled, nil
		}
		return true, func() { chosen(path) }
	})
}

// places returns the folders that the file dialog has short cuts to.
func (e *Editor) places() (places []browser.Place) {
	add := func(name, path string) {
		info, err := os.Stat(path)
		if err == nil && info.IsDir() && !slices.ContainsFunc(places, func(p browser.Place) bool { return p.Path == file.Absolute(path) }) {
			places = append(places, browser.Place{Name: name, Path: file.Absolute(path)})
		}
	}
	home, _ := os.UserHomeDir() // Without one there is no such place.
	add("Home", home)
	for _, name := range []string{"Documents", "Downloads", "Pictures"} {
		add(name, filepath.Join(home, name))
	}
	add("Working folder", ".")
	add("levels", "levels")
	_ = os.MkdirAll(e.myLevels, 0o777) // If it cannot be made, it is not offered.
	add("My levels", e.myLevels)
	places = append(places, browser.Drives()...)
	for _, path := range e.recent {
		add(filepath.Base(filepath.Dir(path)), filepath.Dir(path))
	}
	return places
}

// offerToDim asks, when a level gets its first lamp, whether to lower the ambient light that would drown it.
func (e *Editor) offerToDim() {
	doc := e.workspace.Doc
	if e.file.dimOffered || len(doc.Level.Lights) == 0 || e.workspace.Tool != tool.Lamp {
		return
	}
	const dim, bright = texture.Color(0xff484858), 0xb0
	e.file.dimOffered = true
	if r, g, b, _ := doc.Level.Look.Ambient.Channels(); min(r, g, b) < bright {
		return
	}
	e.ask("Dim the ambient light?", "Lamps and their shadows show best in a dim level, and this one is fully lit. "+
		"You can change this at any time on the Look tab.",
		answer{"Leave it", nil}, answer{"Dim it", func() {
			doc.Level.Look.Ambient = dim
			doc.Touch("Dim ambient light")
		}})
}
