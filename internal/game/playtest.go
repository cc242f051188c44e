package game

import (
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Playtest is the playing screen alone, for another program to show in its own window until the player presses
// Escape. It goes by the player's saved options and keys, and saves nothing.
type Playtest struct {
	session *session
	menus   menus
	done    bool
}

// NewPlaytest begins a level, with the textures and sounds of a scene. The level may be a later version of the scene's,
// and must not change until [Playtest.Close]. start replaces the level's own unless it is nil.
func NewPlaytest(l *level.Level, scene *assets.Scene, start *level.Pose) *Playtest {
	var host Host
	if config, err := storage.Config(); err == nil { // Without it there are no saved options.
		host.Store, host.Screenshots = config, storage.Screenshots(config)
	}
	host, options := host.withDefaults(), usualSettings()
	_, _ = settingsIn(host.Store).read(options.take) // Telling of a damaged file is left to the game.
	st := newStage(options, host)
	st.sounds.use(scene.Chain, nil)
	st.hosted = true
	return &Playtest{session: newSession(st, l, scene.Textures, play.Options{Start: start})}
}

func (t *Playtest) retry() { t.session, t.menus = t.session.again(), nil }

// SetScene changes the textures and the sounds.
func (t *Playtest) SetScene(scene *assets.Scene) {
	t.session.setTextures(scene.Textures)
	t.session.sounds.use(scene.Chain, nil)
}

// Update plays a frame, as [ui.App] does. The output's Title, Fullscreen and Quit are left to the caller. Once it
// returns true the playtest is over, and there is nothing to show.
func (t *Playtest) Update(in *ui.Input) (out ui.Output, done bool) {
	st := t.session.stage
	st.begin(in)
	st.readShortcuts()
	stop := func() { t.done = true }
	switch {
	case st.controls.escaped():
		stop()
	case len(t.menus) > 0:
		if t.menus.update(st); len(t.menus) == 0 {
			t.session.resume()
		}
	case t.session.over():
		t.menus.open(outcomeMenu(t.session, item{label: "Stop", act: stop}, item{label: "Play again", act: t.retry}))
	default:
		t.session.update()
	}
	if t.done {
		return ui.Output{}, true
	}
	return t.session.show(t.menus), false
}

// Close stops the playtest's threads.
func (t *Playtest) Close() { t.session.close() }
