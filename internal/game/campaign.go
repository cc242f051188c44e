package game

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/profile"
)

// A visit is how the player came to the level on show.
type visit struct {
	profile.Checkpoint
	// text is the level itself, if that has no file.
	text string
	// inCampaign is whether it is on the way through the game, which Continue goes on with. Any other is only being tried,
	// unless it was chosen from the title and turns out to lead on.
	inCampaign, fromTitle bool
	// lastSave is the one that was last made or loaded in it, if any.
	lastSave profile.Slot
}

// nameOf returns what progress and saves call any level.
func (a *App) nameOf(source assets.Source) string {
	if listed := a.game.NameOf(source.File); source.File != "" && a.game.Index(listed) >= 0 {
		return profile.LevelName(listed)
	}
	if filepath.IsAbs(source.Name) {
		return source.Name
	}
	return profile.LevelName(source.Name)
}

// sourceOf undoes nameOf.
func (a *App) sourceOf(name string) assets.Source {
	if filepath.IsAbs(name) && a.options.Authoring != nil {
		return assets.Locate(name)
	}
	return assets.LevelOf(a.game, profile.LevelPath(a.game, name))
}

// joinCampaign begins a level of the campaign from the title, after the pages that lead up to it.
func (a *App) joinCampaign(from profile.Checkpoint) {
	path, before := profile.LevelPath(a.game, from.Level), from.Level+"?"
	if i := a.game.Index(path); i == 0 {
		before = ""
	} else if i > 0 {
		before = a.game.Levels[i-1]
	}
	a.showPages(before, path, func() { a.start(visit{Checkpoint: from, inCampaign: true}) })
}

// continueCampaign is Continue.
func (a *App) continueCampaign() {
	if p := &a.profile.Progress; slices.Contains(a.profile.Saves.Slots(), p.Slot) {
		a.load(p.Slot)
	} else {
		a.joinCampaign(p.Continue)
	}
}

func (a *App) startExtra(extra Extra) {
	v := visit{Checkpoint: profile.Checkpoint{Level: extra.Name}, fromTitle: true}
	if extra.Name == "" {
		made, err := extra.Make()
		var text []byte
		if err == nil {
			text, err = made.Encode()
		}
		a.complain(err)
		if err != nil {
			return
		}
		v.text = string(text)
	}
	a.start(v)
}

// reader returns the function that reads a visit's level, which any goroutine may call.
func (a *App) reader(v visit) func() assets.Reading {
	if v.text == "" {
		source := a.sourceOf(v.Level)
		return func() assets.Reading { return a.loader.Read(source) }
	}
	return func() (r assets.Reading) {
		r.Level, r.Problems = level.Parse("", []byte(v.text))
		return r
	}
}

// start plays a level from its beginning. If it does not open, the menus stay.
func (a *App) start(v visit) {
	read, pack := a.reader(v), a.pack
	a.await(func() func() {
		scene, err := a.loader.Begin(read(), pack)
		if err != nil {
			return func() {
				a.leaveStory()
				a.complain(err)
			}
		}
		fresh := newAttempt(scene, v.Inventory)
		return func() { a.begin(scene, v, fresh) }
	})
}

// begin plays a level that has been made ready, and saves its start.
func (a *App) begin(scene *assets.Scene, v visit, fresh attempt) {
	a.enter(scene, v, fresh)
	if v.inCampaign && a.profile.Progress.Continue.Level == "" {
		a.record(a.profile.Progress.LeaveOff(v.Checkpoint, ""))
	}
	a.store(profile.AutoSlot, "Start of the level", nil)
}

// enter shows a game of a scene that the loader has opened.
func (a *App) enter(scene *assets.Scene, v visit, at attempt) {
	a.closeLab()
	a.adopt(scene)
	if a.options.Authoring != nil && (a.session == nil || a.visit.Level != v.Level) {
		a.showWarnings(scene.Problems)
	}
	isFirst := a.session == nil
	a.session = newSession(a.frontEnd, at)
	a.visit = v
	a.backdrop = nil
	a.menus = nil
	a.story = story{}
	a.session.namesKeys = isFirst
	a.session.escapes = "Menu"
	a.session.isTrial = !v.inCampaign && a.options.Authoring != nil
	a.session.shortcuts = slices.DeleteFunc([]controls.Action{controls.QuickSave, controls.ToggleNative, controls.NextPack}, func(action controls.Action) bool {
		return !a.offers(action)
	})
	a.title = cmp.Or(scene.Level.Name, filepath.Base(scene.Level.Path)) + " - " + a.game.Name()
	a.notices.Standing = ""
	a.loadUnforeseen(at.game)
}

// loadUnforeseen asks for the pictures that the level alone gives no reason to load: those of weapons that were brought
// into it and, with hooks, those of every kind, which a Go program may bring in.
func (a *App) loadUnforeseen(g *play.Game) {
	var uses []texture.Use
	for _, weapon := range g.Catalog.Weapons {
		if a.hooks.AnyKind || g.HasWeapon && slices.Contains(g.Player.Weapons, weapon.Name) {
			uses = append(uses, weapon.Pictures()...)
		}
	}
	for i := 0; a.hooks.AnyKind && i < len(g.Catalog.Kinds); i++ {
		uses = append(uses, g.Catalog.Kinds[i].Pictures()...)
	}
	uses = slices.DeleteFunc(uses, func(u texture.Use) bool { return a.scene.Textures.Has(u.Name) })
	if len(uses) > 0 {
		a.loader.Show(a.scene.Level, uses...)
	}
}

// restart begins the level on show again.
func (a *App) restart() {
	scene, v := a.scene, a.visit
	v.lastSave = ""
	a.await(func() func() {
		fresh := newAttempt(scene, v.Inventory)
		return func() { a.enter(scene, v, fresh) }
	})
}

// record stores a change to the progress, after any save that is being written.
func (a *App) record(change profile.Change) {
	p := a.profile
	a.writing.add(func() func() {
		err := p.Record(change)
		return func() { a.complain(err) }
	})
}
