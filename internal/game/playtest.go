package game

import (
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/sound"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Playtest is the playing screen alone, for another program to show in its own window until the player presses
// Escape. It goes by the player's saved options and keys, and saves nothing.
type Playtest struct {
	*frontEnd
	session *session
	start   *level.Pose
	menus   menu.Stack
	done    bool
}

// NewPlaytest begins a level, with the textures and sounds of a scene. The level may be a later version of the scene's,
// and must not change until [Playtest.Close]. start replaces the level's own unless it is nil. Without a decoder, only
// WAV files are heard.
func NewPlaytest(l *level.Level, scene *assets.Scene, start *level.Pose, decoder sound.Decoder) *Playtest {
	host := Host{Authoring: &assets.Options{}, Decoder: decoder}
	if config, err := storage.Config(); err == nil { // Without it there are no saved options.
		host.Store, host.Screenshots = config, storage.Screenshots(config)
	}
	host = host.withDefaults()
	t := &Playtest{frontEnd: newFrontEnd(host), start: start}
	t.settings = profile.InitialSettings(host.Store, gameOfLevel(l))
	t.useMedia(scene)
	t.play(l, scene.Textures)
	return t
}

func (t *Playtest) play(l *level.Level, textures *texture.Set) {
	g := play.New(l, play.Options{Start: t.start})
	t.session, t.menus = newSession(t.frontEnd, attempt{g, litScene(g.World, textures)}), nil
	t.session.namesKeys = true
	t.session.escapes = "Stop"
	t.session.shortcuts = []controls.Action{controls.ToggleNative}
	t.session.isTrial = true
}

func (t *Playtest) again() { t.play(t.session.game.World.Level, t.session.scene.Textures()) }

// SetScene changes the textures and the sounds.
func (t *Playtest) SetScene(scene *assets.Scene) {
	t.session.scene.SetTextures(scene.Textures)
	t.useMedia(scene)
}

// Update plays a frame, as [ui.App] does. The output's Title, Fullscreen and Quit are left to the caller. Once it
// returns true the playtest is over, and there is nothing to show.
func (t *Playtest) Update(in *ui.Input) (out ui.Output, done bool) {
	t.beginFrame(in)
	t.readShortcuts()
	stop := func() { t.done = true }
	switch {
	case t.controls.Escaped():
		stop()
	case len(t.menus) > 0:
		t.workMenus(&t.menus)
	case t.session.isOver():
		t.menus.Open(tallyMenu(t.session, menu.Item{Label: "Stop", Act: stop}, menu.Item{Label: "Play again", Act: t.again}))
	default:
		t.session.update()
	}
	if t.done {
		return ui.Output{}, true
	}
	return t.session.show(t.menus), false
}

// Close stops the playtest's threads.
func (t *Playtest) Close() { t.close() }
