package game

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/jpeg"
	"slices"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/ui"
)

func (a *App) listSaves() []profile.Save {
	a.writing.flush()
	return a.profile.Saves.List()
}

func (a *App) loadMenu() *menu.Menu {
	saves := a.listSaves()
	m := &menu.Menu{Title: "Load game", Width: 980, Aside: describeSaves(saves)}
	for _, save := range saves {
		m.Items = append(m.Items, a.saveItem(save, a.loadMenu, func() {
			if !save.Saved.IsZero() {
				a.settings.Difficulty = save.Difficulty
			}
			a.load(save.Slot)
		}))
	}
	m.Footnote = "Delete removes a save."
	if len(saves) == 0 {
		m.Footnote = "There are no saves yet."
	}
	return a.withBack(m)
}

func (a *App) saveMenu() *menu.Menu {
	saves := slices.DeleteFunc(a.listSaves(), func(s profile.Save) bool { return !s.IsNamed() })
	offer := a.levelTitle() + ", " + clockTime(a.session.game.Tally.Time)
	name := menu.NewField(offer)
	saveAs := func(slot profile.Slot, name string) {
		a.save(slot, name)
		a.menus = nil
	}
	m := &menu.Menu{Title: "Save game", Width: 980, Footnote: "Choose a save to write over it. Delete removes one."}
	m.Items = []menu.Item{{
		Label: "New", Field: name, Note: "Type a name if you like, and press " + a.controls.ConfirmPrompt() + ".",
		Act: func() { saveAs("", cmp.Or(strings.TrimSpace(name.Text()), offer)) },
	}}
	for _, save := range saves {
		m.Items = append(m.Items, a.saveItem(save, a.saveMenu, func() {
			a.confirm("Write over this save?", titleOf(save), "Write over it", func() { saveAs(save.Slot, cmp.Or(save.Name, offer)) })
		}))
	}
	now, others := a.session.snapshot(), describeSaves(saves)
	m.Aside = func(p pen.Pen, r image.Rectangle, selected int) {
		if selected > 0 {
			others(p, r, selected-1)
			return
		}
		p.Picture(pictureIn(r), now)
	}
	return a.withBack(m)
}

func titleOf(save profile.Save) string { return cmp.Or(save.Name, string(save.Slot)) }

// saveItem returns the row of a save, in a menu that rebuild makes again when the save has been deleted.
func (a *App) saveItem(save profile.Save, rebuild func() *menu.Menu, act func()) menu.Item {
	return menu.Item{Label: titleOf(save), Value: menu.Fixed(when(save.Saved, time.Now())), Act: act, Remove: func() {
		a.confirm("Delete this save?", titleOf(save), "Delete it", func() {
			a.complain(a.profile.Saves.Remove(save.Slot))
			if p := &a.profile.Progress; p.Slot == save.Slot {
				a.record(p.LeaveOff(p.Continue, ""))
			}
			if a.visit.lastSave == save.Slot {
				a.visit.lastSave = ""
			}
			a.menus.Close()
			a.menus.Open(rebuild())
		})
	}}
}

// when returns as much of a time as is needed to tell it from now.
func when(t, now time.Time) string {
	t = t.In(now.Location())
	switch {
	case t.IsZero():
		return ""
	case t.Year() != now.Year():
		return t.Format("2 Jan 2006")
	case t.YearDay() != now.YearDay():
		return t.Format("2 Jan, 15:04")
	}
	return t.Format("15:04")
}

func pictureIn(aside image.Rectangle) image.Rectangle {
	r := ui.Fit(image.Pt(dda.PlaneWidth, dda.PlaneHeight), aside)
	return r.Sub(image.Pt(0, r.Min.Y-aside.Min.Y))
}

// describeSaves returns what draws the picture and the particulars of the selected one.
func describeSaves(saves []profile.Save) func(pen.Pen, image.Rectangle, int) {
	shown, picture := -1, (*pen.Picture)(nil)
	return func(p pen.Pen, r image.Rectangle, selected int) {
		if selected >= len(saves) {
			return
		}
		save := &saves[selected]
		if selected != shown {
			shown, picture = selected, decodeView(save.Picture)
		}
		frame := pictureIn(image.Rect(r.Min.X, r.Min.Y, r.Max.X, max(r.Max.Y-p.Px(56), r.Min.Y)))
		p.Fill(frame, ui.Fade(pen.Paper, 0.07))
		if picture != nil {
			picture.Draw(p.Canvas, frame, 1)
		}
		title, facts := save.LevelTitle, clockTime(time.Duration(save.Seconds)*time.Second)+"  ·  "+difficultyTitle(save.Difficulty)
		if save.Saved.IsZero() {
			title, facts = "No details", "It may be damaged"
		} else if save.Health > 0 {
			facts += fmt.Sprintf("  ·  Health %d", save.Health)
		}
		line := pen.Box(frame.Min.X, frame.Max.Y+p.Px(8), r.Max.X-frame.Min.X, p.Px(26))
		p.TextIn(line, ui.AlignLeft, p.Bold(19), pen.Paper, title)
		p.TextIn(line.Add(image.Pt(0, line.Dy())), ui.AlignLeft, p.Regular(17), pen.Muted, facts)
	}
}

// decodeView returns nil for anything but a picture of the size that the game stores.
func decodeView(data []byte) *pen.Picture {
	if size, err := jpeg.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != dda.PlaneWidth || size.Height != dda.PlaneHeight {
		return nil
	}
	view, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	return pen.NewPicture(view)
}
