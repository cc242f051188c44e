package editor

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/editor/browser"
	"github.com/gridcast/gridcast/internal/editor/project"
	"github.com/gridcast/gridcast/internal/starter"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// askNewGame asks for a title and a folder. The game is the small sample, or else the level that is open.
func (e *Editor) askNewGame(ofThisLevel bool) {
	const field = "game title"
	title, parent, from := "My game", documents(), 0
	if ofThisLevel {
		from = 1
	}
	folder := func() string { return newFolder(parent, title) }
	e.push(func(c *widget.Context) (over bool, then func()) {
		c.Dialog("New game", image.Pt(c.Px(500), c.Px(136+widget.DialogButtonsHeight)), func(body image.Rectangle) {
			footer := widget.CutBottom(&body, c.Px(widget.DialogButtonsHeight))
			f := c.Form(body)
			f.TextField(field, f.Row("Title", ""), &title, "")
			f.Choice("begin with", f.Row("Begin with", ""), []string{"A small sample", "This level"}, &from)
			if e.pathRow(f, "Folder", folder()) {
				e.browse(browser.Options{Title: "Choose where the game's folder goes", Verb: "Choose", Folder: parent, Folders: true}, func(path string) { parent = path })
			}
			f.Space(widget.Gap)
			f.Note(widget.Muted, []string{
				"Two short levels, a weapon and an enemy of its own, and a story: it plays at once, and all of it is yours to change.",
				"The level is copied into the game, with its pictures and sounds. Add more on the game's page.",
			}[from])
			clicked := c.DialogButtons(&footer, widget.Button{Label: "Cancel"}, widget.Button{Label: "Create", Primary: true})
			over = clicked != "" || c.TakeKey(ui.KeyEscape)
			if clicked == "Create" {
				then = func() { e.createGame(folder(), strings.TrimSpace(title), from == 1) }
			}
		})
		return over, then
	})
	e.focus = field
}

func (e *Editor) createGame(folder, title string, ofThisLevel bool) {
	create := func(write func() error) {
		if err := write(); err != nil {
			e.tell("The game cannot be made", err)
			return
		}
		e.openGame(folder, e.opened(folder, func() { e.say("Made the game in %s. F5 plays its first level.", folder) }))
	}
	copyLevel := func() { create(func() error { return project.Create(folder, title, e.workspace.Doc.Level) }) }
	switch {
	case !ofThisLevel:
		e.whenSaved(func() { create(func() error { return starter.Write(folder, title, false) }) })
	case e.file.imported != nil && e.file.imported.Pictures != nil: // Only saving puts its pictures on disk.
		e.saveAs(copyLevel)
	case e.game != nil:
		e.whenSaved(copyLevel)
	default:
		copyLevel()
	}
}

// documents returns the folder in which people look for what they have made.
func documents() string {
	home, _ := os.UserHomeDir() // Without one it is the working folder.
	if folder := filepath.Join(home, "Documents"); file.IsFolder(folder) {
		return file.Absolute(folder)
	}
	return file.Absolute(cmp.Or(home, "."))
}

// newFolder returns a path that is named after a title, and at which there is nothing yet.
func newFolder(parent, title string) string {
	return filepath.Join(parent, project.Unused(project.Slug(title), func(name string) bool {
		return file.Exists(filepath.Join(parent, name))
	}))
}
