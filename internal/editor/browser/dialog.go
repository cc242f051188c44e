package browser

import (
	"image"
	"path/filepath"

	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

const nameField, list = "file name", "files"

// The icons of the list.
var (
	IconFolder = widget.Icon{{1.5, 3.5, 6, 3.5, 7.5, 5.5, 14.5, 5.5, 14.5, 13.5, 1.5, 13.5, 1.5, 3.5}}
	IconFile   = widget.Icon{{9, 1.5, 3.5, 1.5, 3.5, 14.5, 12.5, 14.5, 12.5, 5, 9, 1.5}, {8.5, 2, 8.5, 5.5, 12, 5.5}}
)

// Build shows the dialog. It returns the absolute path that was chosen in this pass, if one was, or that it was cancelled.
func (b *Browser) Build(c *widget.Context) (chosen string, cancelled bool) {
	c.Dialog(b.Title, image.Pt(c.Px(640), c.Px(420)), func(body image.Rectangle) {
		if b.moved {
			b.moved = false
			c.Rewind(list)
			c.Focus(nameField)
		} else if !c.Typing() && !c.HasPopup() && !c.Dragging() {
			c.Focus(nameField)
		}
		footer := widget.CutBottom(&body, c.Px(widget.DialogButtonsHeight))
		name := widget.CutBottom(&body, c.Px(26))
		widget.CutBottom(&body, c.Px(widget.Margin))
		b.pathBar(c, widget.CutTop(&body, c.Px(26)))
		widget.CutTop(&body, c.Px(8))
		b.places(c, widget.CutLeft(&body, c.Px(140)))
		opened := b.list(c, body)

		c.Label(widget.CutLeft(&name, c.Px(140)).Add(image.Pt(c.Px(8), 0)), widget.Muted, "Name or path")
		if c.TextField(nameField, name, &b.Name, "") {
			b.at, b.problem = -1, ""
		}
		note := footer
		widget.CutRight(&note, c.Px(190))
		c.Label(widget.CutBottom(&note, c.Px(28)), widget.Danger, b.problem)
		clicked := c.DialogButtons(&footer, widget.Button{Label: "Cancel"}, widget.Button{Label: b.Verb, Primary: true})
		cancelled = clicked == "Cancel" || c.TakeKey(ui.KeyEscape)
		if clicked == b.Verb || opened {
			chosen = b.accept()
		}
	})
	return chosen, cancelled
}

func (b *Browser) pathBar(c *widget.Context, r image.Rectangle) {
	parent := filepath.Dir(b.Folder)
	if c.Button(widget.CutLeft(&r, c.Px(30)), widget.Button{Label: "Up one folder", Icon: widget.IconUp, Bare: true, Disabled: parent == b.Folder}) {
		b.enter(parent)
	}
	if b.Saving {
		b.newFolder(c, widget.CutRight(&r, c.Px(100)))
	}
	r = c.Pad(r, 8, 0)
	c.Label(r, widget.Ink, c.ElideStart(c.Body(), b.Folder, r.Dx()))
}

func (b *Browser) newFolder(c *widget.Context, r image.Rectangle) {
	const id, field = "New folder", "folder name"
	if c.Button(r, widget.Button{Label: id}) {
		b.folderName = ""
		c.OpenPopup(id)
		c.Focus(field)
	}
	c.Popup(id, r, image.Pt(c.Px(240), c.Px(44)), func(card image.Rectangle) {
		c.TextField(field, c.Pad(card, widget.Margin, widget.Margin), &b.folderName, "Type its name, then Enter")
		if c.TakeKey(ui.KeyEnter, ui.KeyNumEnter) {
			c.ClosePopup()
			b.makeFolder(b.folderName)
		}
	})
}

func (b *Browser) places(c *widget.Context, r image.Rectangle) {
	r.Min.X -= c.Px(widget.Margin)
	c.Scroll("places", r, func(f *widget.Form) {
		for _, place := range b.Places {
			row := widget.CutTop(&f.Rest, c.Px(26))
			t := c.ListRow("place "+place.Path, row, place.Path == b.Folder)
			c.Tip(t, place.Path, "")
			c.Label(c.Pad(row, 8, 0), widget.Ink, place.Name)
			if t.Clicked {
				b.enter(place.Path)
			}
		}
	})
}

// list reports whether a file was double-clicked.
func (b *Browser) list(c *widget.Context, r image.Rectangle) (opened bool) {
	c.Box(r, widget.Well)
	if len(b.entries) == 0 {
		c.TextIn(r, ui.AlignCenter, c.Body(), widget.Faint, "Nothing to show in this folder")
		return false
	}
	for key, step := range map[ui.Key]int{ui.KeyUp: -1, ui.KeyDown: 1} {
		if c.TakeKey(key) {
			b.highlight(min(max(b.at+step, 0), len(b.entries)-1))
			c.Focus(nameField)
		}
	}
	c.Scroll(list, c.Pad(r, 0, 6), func(f *widget.Form) {
		for i, e := range b.entries {
			row := widget.CutTop(&f.Rest, c.Px(widget.RowHeight))
			if i == b.at && b.picked {
				b.picked = false
				c.Reveal(list, row)
			}
			if !c.Visible(row) {
				continue
			}
			t := c.ListRow("file "+e.name, row, i == b.at)
			if t.Pressed {
				b.highlight(i)
			}
			opened = t.DoubleClicked && !e.folder
			if t.DoubleClicked {
				if e.folder {
					b.enter(filepath.Join(b.Folder, e.name))
				}
				return
			}
			icon, tint := IconFile, widget.Muted
			if e.folder {
				icon, tint = IconFolder, widget.Accent
			}
			c.Icon(widget.CutLeft(&row, c.Px(30)), icon, tint)
			c.Label(row, widget.Ink, e.name)
		}
	})
	return opened
}
