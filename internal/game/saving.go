package game

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/jpeg"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/hud"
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
	case !a.visit.inCampaign:
		return profile.TrialSlot
	}
	return profile.QuickSlot
}

func (a *App) quickSave() {
	if a.session != nil && a.session.game.Outcome == play.Playing {
		a.save(a.quickSlot(), "Quick save")
	}
}

// save is store for a save that the player has asked for, which Continue then leads to.
func (a *App) save(slot profile.Slot, name string) {
	v, s := a.visit, a.session
	a.store(slot, name, func(slot profile.Slot, err error) {
		if a.session == s {
			a.visit.lastSave = slot
		}
		if v.inCampaign {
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
		Checkpoint: v.Checkpoint, Text: v.text, InCampaign: v.inCampaign, Name: name, LevelTitle: a.levelTitle(),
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
