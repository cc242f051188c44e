package editor

import (
	"image"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// layersOf returns the layers of a foreign map that does not say which is its walls, and nil for any other file.
func layersOf(path string) []string {
	if !convert.IsForeign(path) {
		return nil
	}
	return convert.Layers(path)
}

// askLayer opens a foreign map, once the user has said which of its layers is the walls.
func (e *Editor) askLayer(path string, layers []string) {
	const list, mostRows = "layers", 10
	// A name that two layers have takes both, and one without a name cannot be asked for.
	var names []string
	for _, name := range layers {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	at := 0
	e.push(func(c *widget.Context) (over bool, then func()) {
		height := 44 + min(len(names), mostRows)*widget.RowHeight + widget.DialogButtonsHeight
		c.Dialog("Which layer is the walls?", image.Pt(c.Px(420), c.Px(float64(height))), func(body image.Rectangle) {
			clicked := c.DialogButtons(&body, widget.Button{Label: "Cancel"}, widget.Button{Label: "Open", Primary: true, Disabled: names == nil})
			c.Label(widget.CutTop(&body, c.Px(24)), widget.Muted, filepath.Base(path)+" has several that could be.")
			widget.CutTop(&body, c.Px(8))
			c.Box(body, widget.Well)
			was := at
			for key, step := range map[ui.Key]int{ui.KeyUp: -1, ui.KeyDown: 1} {
				if c.TakeKey(key) {
					at = max(min(at+step, len(names)-1), 0)
				}
			}
			c.Scroll(list, c.Pad(body, 0, 5), func(f *widget.Form) {
				for i, name := range names {
					row := widget.CutTop(&f.Rest, c.Px(widget.RowHeight))
					if i == at && at != was {
						c.Reveal(list, row)
					}
					t := c.ListRow("layer "+name, row, i == at)
					if c.Label(c.Pad(row, 8, 0), widget.Ink, name); t.Pressed {
						at = i
					}
					if t.DoubleClicked {
						clicked = "Open"
					}
				}
			})
			if over = clicked != "" || c.TakeKey(ui.KeyEscape); clicked == "Open" {
				then = func() { e.openOrAsk(path, names[at]) }
			}
		})
		return over, then
	})
}
