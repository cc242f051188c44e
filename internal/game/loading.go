package game

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
)

func (a *App) quickLoad() {
	a.writing.flush()
	if slot := a.quickSlot(); slices.Contains(a.profile.Saves.Slots(), slot) {
		a.load(slot)
		return
	}
	a.notices.Replace(hud.AboutSaves, pen.Amber, "There is no quick save yet: "+a.controls.Prompt(controls.QuickSave)+" makes one")
}

// load goes on from a save. If it cannot, what is on show stays, under a menu that says why.
func (a *App) load(slot profile.Slot) {
	a.writing.flush()
	save, err := a.profile.Saves.Read(slot)
	v := visit{Checkpoint: save.Checkpoint, text: save.Text, inCampaign: save.InCampaign, lastSave: slot}
	if err == nil && v.Level == "" && v.text == "" {
		_, err = play.SavedLevel(save.Data)
		err = cmp.Or(err, play.ErrDamaged)
	}
	if err != nil {
		a.refuse(save, a.likelyVisit(slot), err)
		return
	}
	if !filepath.IsAbs(v.Level) {
		v.Level = profile.LevelName(v.Level)
	}
	read, pack := a.reader(v), a.pack
	a.await(func() func() {
		reading := read()
		if err := reading.Problems.Err(); err != nil {
			return func() { a.refuse(save, visit{}, fmt.Errorf("its level does not open: %w", err)) }
		}
		g, err := play.Load(reading.Level, save.Data)
		if err != nil {
			return func() { a.refuse(save, v, err) }
		}
		scene, err := a.loader.Begin(reading, pack)
		if err != nil {
			return func() { a.complain(err) }
		}
		loaded := attempt{g, litScene(g.World, scene.Textures)}
		return func() {
			a.enter(scene, v, loaded)
			a.session.hud.SkipOpening()
			for _, text := range save.Messages {
				a.session.hud.Say(text)
			}
			a.notices.Replace(hud.AboutSaves, pen.Paper, "Loaded: "+cmp.Or(save.Name, string(slot)))
		}
	})
}

// likelyVisit returns the level that a save which no longer says so was most likely of, if there is any telling.
func (a *App) likelyVisit(slot profile.Slot) visit {
	switch p := &a.profile.Progress; {
	case p.Slot == slot:
		return visit{Checkpoint: p.Continue, inCampaign: true}
	case a.session != nil:
		return a.visit
	default:
		return visit{Checkpoint: profile.Checkpoint{Level: cmp.Or(p.Continue.Level, profile.LevelName(a.game.Levels[0])), Inventory: p.Continue.Inventory}, inCampaign: true}
	}
}

// refuse says why a save cannot be loaded, and offers the start of a visit's level if it has one.
func (a *App) refuse(save profile.Save, v visit, cause error) {
	saves := a.profile.Saves
	saves.MarkUnloadable(save.Slot)
	fmt.Fprintf(a.log, "%s: %v\n", saves.Where(save.Slot), cause)
	why := "It cannot be used: " + summary(cause.Error())
	switch {
	case errors.Is(cause, play.ErrLevelChanged):
		why = "Its level has changed since it was made."
	case errors.Is(cause, play.ErrNewerFormat):
		why = "It was made by a newer version of the game."
	case errors.Is(cause, play.ErrDamaged):
		why = "Its file is damaged."
	}
	m := &menu.Menu{Title: "This save cannot be loaded", Subtitle: why, Color: pen.Amber, Width: 680, Footnote: "The save is kept: " + saves.Where(save.Slot)}
	v.lastSave = ""
	if v.Level != "" || v.text != "" {
		title := save.LevelTitle
		if v.text == "" {
			title = a.sourceOf(v.Level).Title()
		}
		m.Items = []menu.Item{{Label: "Start the level", Value: menu.Fixed(title), Act: func() { a.start(v) }}}
	}
	a.menus.Open(a.withBack(m))
}
