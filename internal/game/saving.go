package game

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/jpeg"
	"path/filepath"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
)

// quickSlot returns the one that the keys save to and load from. At the title it is the last that was written.
func (a *App) quickSlot() profile.Slot {
	switch {
	case a.session == nil:
		saves := a.profile.Saves.List()
		if i := slices.IndexFunc(saves, func(s profile.Save) bool { return !s.IsNamed() && s.Slot != profile.AutoSlot }); i >= 0 {
			return saves[i].Slot
		}
	case !a.visit.onTour:
		return profile.TrialSlot
	}
	return profile.QuickSlot
}

func (a *App) quickSave() {
	if a.session != nil && a.session.game.Outcome == play.Playing {
		a.save(a.quickSlot(), "Quick save")
	}
}

func (a *App) quickLoad() {
	a.writing.settle()
	if slot := a.quickSlot(); slices.Contains(a.profile.Saves.Slots(), slot) {
		a.load(slot)
		return
	}
	a.notices.Replace(hud.AboutSaves, pen.Amber, "There is no quick save yet: "+a.controls.Prompt(controls.QuickSave)+" makes one")
}

// save is store for a save that the player has asked for, which Continue then leads to.
func (a *App) save(slot profile.Slot, name string) {
	v, s := a.visit, a.session
	a.store(slot, name, func(slot profile.Slot, err error) {
		if a.session == s {
			a.visit.lastSave = slot
		}
		if v.onTour {
			a.record(a.profile.Progress.LeaveOff(v.Checkpoint, slot))
		}
		if err != nil {
			a.notices.Replace(hud.AboutSaves, pen.Amber, "Saved only until the game closes")
			return
		}
		a.notices.Replace(hud.AboutSaves, pen.Healthy, "Saved")
		a.sounds.play("save")
	})
}

// store saves the game as it is now, in a new slot if that is empty, and writes it in the background. Then it calls done,
// unless that is nil or nothing was kept at all.
func (a *App) store(slot profile.Slot, name string, done func(profile.Slot, error)) {
	g, v, saves := a.session.game, a.visit, a.profile.Saves
	data, err := g.Save(cmp.Or(a.scene.Level.InGame, v.Level))
	if err != nil {
		a.complain(fmt.Errorf("the game cannot be saved: %w", err))
		return
	}
	save := profile.Save{Slot: slot, Data: data, Label: profile.Label{
		Checkpoint: v.Checkpoint, Text: v.text, OnTour: v.onTour, Name: name, LevelTitle: a.levelTitle(),
		Saved: time.Now(), Seconds: int(g.Tally.Time / time.Second), Difficulty: a.settings.Difficulty,
		Messages: a.session.hud.Messages(),
	}}
	if g.CanBeHurt() {
		save.Health = g.Player.Health
	}
	view := a.session.snapshot()
	a.writing.add(func() func() {
		var picture bytes.Buffer
		_ = jpeg.Encode(&picture, view.RGBA(), &jpeg.Options{Quality: 80}) // It fails only with its writer.
		save.Picture = picture.Bytes()
		slot, err := saves.Write(save)
		return func() {
			a.complain(err)
			if done != nil && (err == nil || errors.Is(err, profile.ErrNotStored)) {
				done(slot, err)
			}
		}
	})
}

func (a *App) levelTitle() string { return cmp.Or(a.scene.Level.Name, file.Stem(a.visit.Level)) }

// load goes on from a save. If it cannot, what is on show stays, under a menu that says why.
func (a *App) load(slot profile.Slot) {
	a.writing.settle()
	save, err := a.profile.Saves.Read(slot)
	v := visit{Checkpoint: save.Checkpoint, text: save.Text, onTour: save.OnTour, lastSave: slot}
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
		return visit{Checkpoint: p.Continue, onTour: true}
	case a.session != nil:
		return a.visit
	default:
		return visit{Checkpoint: profile.Checkpoint{Level: cmp.Or(p.Continue.Level, profile.LevelName(a.game.Levels[0])), Inventory: p.Continue.Inventory}, onTour: true}
	}
}

// refuse says why a save cannot be loaded, and offers the start of a visit's level if it has one.
func (a *App) refuse(save profile.Save, v visit, cause error) {
	saves := a.profile.Saves
	saves.Spare(save.Slot)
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
