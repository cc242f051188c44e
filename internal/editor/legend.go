package editor

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/draft"
	"github.com/gridcast/gridcast/internal/editor/panel"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A legendDialog shows what a foreign map was taken for, and lets the user say otherwise.
type legendDialog struct {
	editor *Editor
	path   string
	conversion
	// wanted are the options as the user has set them, which the conversion has yet to catch up with if isStale.
	wanted  convert.Options
	isStale bool
	painter plan.Painter
	// pointed is the sign under the pointer, or nil.
	pointed *draft.Sign
}

func (d *legendDialog) build(c *widget.Context) (over bool, then func()) {
	const open, cancel, all = "Open", "Cancel", "Make a game of them all"
	e := d.editor
	if v, done := e.conversions.poll(); done && d.isStale {
		if !v.hasChoices() {
			v.Alternatives = d.Alternatives // So that a bad choice can be taken back.
		}
		if v.options.Width != 0 && len(v.Widths) == 0 {
			v.Widths = d.Widths
		}
		d.conversion, d.isStale = v, false
	}
	c.Dialog("Import "+filepath.Base(d.path), image.Pt(c.Px(940), c.Px(560)), func(body image.Rectangle) {
		buttons := []widget.Button{{Label: cancel}, {Label: open, Primary: true, Disabled: d.err != nil || d.isStale}}
		if d.AreLevels && len(d.Layers) > 1 {
			buttons = slices.Insert(buttons, 0, widget.Button{Label: all, Tip: fmt.Sprintf("Writes all %d maps to a new folder in %s", len(d.Layers), documents())})
		}
		clicked := c.DialogButtons(&body, buttons...)
		side := widget.CutRight(&body, c.Px(380))
		widget.CutRight(&body, c.Px(16))
		f := c.Form(side)
		layoutChanged := d.layerAndWidth(f)
		legendChanged := d.legend(f)
		if layoutChanged || legendChanged {
			path, options := d.path, d.wanted
			d.isStale = true
			e.conversions.start(e.wakeUp, func(context.Context) conversion { return convertMap(path, options).withPreview(path) })
		}
		d.preview(c, body)
		over = clicked != "" || c.TakeKey(ui.KeyEscape)
		switch clicked {
		case open:
			then = func() { e.openConversion(d.path, d.conversion) }
		case all:
			then = func() { e.importSet(d.path, convert.Options{Choices: d.wanted.Choices}) }
		}
	})
	return over, then
}

// layerAndWidth reports whether either was changed.
func (d *legendDialog) layerAndWidth(f *widget.Form) (changed bool) {
	if chosen := slices.Index(d.Layers, cmp.Or(d.wanted.Layer, d.Layer)); len(d.Layers) > 1 {
		label := "Walls"
		if d.AreLevels {
			label = "Map"
		}
		changed = f.Select("layer", f.Row(label, "The file has several"), d.Layers, &chosen)
		if changed {
			d.wanted = convert.Options{Layer: d.Layers[chosen]}
		}
	}
	if len(d.Widths) == 0 {
		return changed
	}
	width, labels := d.wanted.Width, make([]string, len(d.Widths))
	if d.imported != nil {
		width = cmp.Or(width, d.imported.Level.Map.Width)
	}
	for i, width := range d.Widths {
		labels[i] = fmt.Sprint(width, " cells")
	}
	if chosen := slices.Index(d.Widths, width); f.Select("width", f.Row("Width", "The cells are not typed in rows"), labels, &chosen) {
		d.wanted.Width, changed = d.Widths[chosen], true
	}
	return changed
}

// meanings returns all that a sign can be taken for, and what to call each.
func meanings() (all []convert.Meaning, labels []string) {
	for _, role := range draft.Roles() {
		all = append(all, convert.Meaning{Role: role})
		if role == draft.Door {
			all = append(all, convert.Meaning{Role: role, Key: level.GoldKey}, convert.Meaning{Role: role, Key: level.SilverKey})
		}
	}
	all = append(all, convert.Meaning{Role: draft.Thing, Kind: draft.Lamp})
	for _, kind := range level.StockKinds() {
		all = append(all, convert.Meaning{Role: draft.Thing, Kind: kind.Name})
	}
	for _, m := range all {
		labels = append(labels, panel.Capital(m.String()))
	}
	return all, labels
}

// legend lists the signs, and reports whether one was given another meaning. A row's menu has the id "sign NAME".
func (d *legendDialog) legend(f *widget.Form) (changed bool) {
	d.pointed = nil
	if len(d.Legend) == 0 {
		return false
	}
	columns := func(row image.Rectangle) (sign, cells, meaning image.Rectangle) {
		meaning, cells = widget.CutRight(&row, f.Px(170)), f.Pad(widget.CutRight(&row, f.Px(84)), 10, 0)
		return row, cells, meaning
	}
	sign, cells, meaning := columns(f.Next(f.Px(18)))
	f.TextIn(sign, ui.AlignLeft, f.Small(), widget.Muted, "In the file")
	f.TextIn(cells, ui.AlignRight, f.Small(), widget.Muted, "Cells")
	f.TextIn(meaning, ui.AlignLeft, f.Small(), widget.Muted, "Taken for")
	all, labels := meanings()
	list := f.Rest
	list.Min.X, list.Max.X = list.Min.X-f.Px(widget.Margin), list.Max.X+f.Px(widget.Margin)
	f.Scroll("legend", list, func(rows *widget.Form) {
		for i := range d.Legend {
			s, row := &d.Legend[i], rows.Wide()
			if !f.Visible(row) {
				continue
			}
			sign, cells, meaning := columns(row)
			d.drawSign(f.Context, sign, s)
			f.TextIn(cells, ui.AlignRight, f.Body(), widget.Muted, strconv.Itoa(s.Cells))
			if f.Pointer.In(row) && !f.HasPopup() || f.PopupID() == "sign "+s.Name {
				d.pointed = s
			}
			f.Dropdown("sign "+s.Name, meaning, panel.Capital(s.String()), func() (items []widget.Item) {
				for j, m := range all {
					items = append(items, widget.Item{Label: labels[j], Checked: m == s.Meaning, Do: func() { d.choose(s.Name, m); changed = true }})
				}
				return items
			})
		}
	})
	return changed
}

// choose makes a new map of choices, since a conversion that is under way has the old one.
func (d *legendDialog) choose(sign string, meaning convert.Meaning) {
	choices := map[string]convert.Meaning{}
	maps.Copy(choices, d.wanted.Choices)
	choices[sign], d.wanted.Choices = meaning, choices
}

func (d *legendDialog) drawSign(c *widget.Context, r image.Rectangle, s *draft.Sign) {
	switch chip := c.Pad(widget.CutLeft(&r, r.Dy()), 2, 2); {
	case s.Color != 0:
		c.Box(chip, s.Color|texture.Black)
		c.Border(chip, widget.Faint)
	case d.world != nil && d.world.Level.Map.Contains(s.First.X, s.First.Y):
		tile := d.world.Level.TileAt(s.First.X, s.First.Y)
		if picture := cmp.Or(s.Picture, s.Kind, tile.Wall, tile.Door, tile.Floor); d.textures.Has(picture) {
			c.Texture(chip, d.textures.Get(picture).First())
		}
	}
	if mark := widget.CutRight(&r, c.Px(36)); s.Guess != "" {
		c.TextIn(mark, ui.AlignRight, c.Small(), widget.Caution, "guess")
	}
	c.TextIn(c.Pad(r, 4, 0), ui.AlignLeft, ui.Mono(13*c.Input.Scale), widget.Ink, s.Name)
}

func (d *legendDialog) preview(c *widget.Context, r image.Rectangle) {
	note := widget.CutBottom(&r, c.Px(24))
	c.Box(r, widget.Backdrop)
	if d.world == nil {
		problem := file.ProblemsOf(d.path, d.err)
		if len(problem) > 0 {
			c.Paragraph(c.Pad(r, 24, 24), ui.AlignLeft, c.Body(), widget.Caution, panel.Sentence(problem[0].Message)+".")
		}
		return
	}
	view := plan.View{Area: r, Scale: c.Input.Scale}
	view.Fit(d.world.Bounds(), c.Px(8))
	if !c.Drawing() {
		return
	}
	l := d.world.Level
	d.painter.Draw(c.Canvas, view, d.world, d.textures, plan.Options{Things: true, Secrets: true})
	plan.Arrow(c.Canvas, view, dda.Tiles(l.StartPose().X, l.StartPose().Y), l.StartPose().Angle, plan.StartColor)
	text := fmt.Sprintf("%d × %d cells. The file itself is never changed.", l.Map.Width, l.Map.Height)
	if s := d.pointed; s != nil {
		c.Ring(view.ToScreen(dda.Cell{X: s.First.X, Y: s.First.Y}.Center()), view.Zoom*0.7+view.Points(6), view.Points(2.5), texture.White)
		text = "The ring is on the first " + s.Name + "."
		if s.Guess != "" {
			text += " It is taken for " + s.String() + " because " + s.Guess + "."
		}
	}
	c.TextIn(note, ui.AlignLeft, c.Small(), widget.Muted, text)
}
