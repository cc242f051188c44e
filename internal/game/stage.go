package game

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
)

// A stage is what every screen works with: the options, the input, the picture and the sound.
type stage struct {
	settings settings
	lens     dda.Lens
	// lastFixed is the resolution that the key for native resolution goes back to.
	lastFixed Resolution

	// hosted is whether the window is another program's, which Escape goes back to and which chooses the textures.
	hosted bool

	controls controls
	display  display
	sounds   sounds
	notices  notices
	log      io.Writer

	screenshots     storage.Store
	wantsScreenshot bool
	// writing stores files, and refused is whether the player has been told that the store does not take them.
	writing chores
	refused bool
}

func newStage(s settings, host Host) *stage {
	st := &stage{settings: s, lastFixed: classicResolution(), log: host.Log, screenshots: host.Screenshots, display: display{renderer: render.New(0)}}
	st.sounds.decoder, st.sounds.complain = host.Decoder, st.complain
	st.controls.keys = &st.settings.keys
	return st
}

func (st *stage) close() {
	st.display.renderer.Close()
	st.writing.settle()
}

// begin starts a frame.
func (st *stage) begin(in *ui.Input) {
	st.controls.read(in)
	st.notices.age(in.Elapsed)
	st.writing.finish(in.Wake)
	st.sounds.update(in, &st.settings)
}

// readShortcuts acts on the keys that work in the level and in the menus.
func (st *stage) readShortcuts() {
	s, c := &st.settings, &st.controls
	if c.pressed(toggleNative) {
		if s.Resolution.isNative() {
			s.Resolution = st.lastFixed
		} else {
			st.lastFixed, s.Resolution = s.Resolution, Resolution{}
		}
		st.notices.update(aboutResolution, paper, "Resolution: "+s.Resolution.String())
	}
	s.Minimap = s.Minimap != c.pressed(toggleMinimap)
	st.readWindowKeys()
}

func (st *stage) readWindowKeys() {
	st.settings.Fullscreen = st.settings.Fullscreen != st.controls.pressed(toggleFullscreen)
	st.wantsScreenshot = st.wantsScreenshot || st.controls.pressed(takeScreenshot)
}

func (st *stage) resize() { st.display.resize(st.controls.in, st.settings.Resolution) }

// endWithMenu finishes a frame of which the world's layer has been drawn. If nothing moves, no other need follow.
func (st *stage) endWithMenu(m *menu) ui.Output {
	st.display.enlarge()
	m.draw(st.display.pen())
	out := st.endAtRest()
	if out.TextInput = m.items[m.selected].field != nil; m.tilt != ui.KeyNone {
		out.Sleep = 0
	}
	return out
}

// endAtRest is end for a frame in which only notices can move.
func (st *stage) endAtRest() ui.Output {
	out := st.end()
	if !st.notices.changing() {
		out.Sleep = ui.Forever
	}
	return out
}

// end finishes a frame that has been drawn.
func (st *stage) end() ui.Output {
	st.takeScreenshot(st.display.window.Frame())
	st.notices.draw(st.display.pen(), st.controls.touch.margin(st.controls.in))
	return ui.Output{Frame: st.display.window.Frame(), Audio: st.sounds.output()}
}

// complain shows an error, and logs it. Of a store that refuses to be written to it tells only once.
func (st *stage) complain(err error) {
	refusal := errors.Is(err, errNotStored)
	if err == nil || refusal && st.refused {
		return
	}
	fmt.Fprintln(st.log, err)
	st.notices.say(danger, summary(err.Error()))
	if refusal {
		st.refused = true
		st.notices.say(amber, "You can play on, but options and saves will last only until the game closes")
	}
}

// through returns a camera with the player's lens and field of view.
func (st *stage) through(camera dda.Camera) dda.Camera {
	camera.FOV, camera.Lens = st.settings.FOV, st.lens
	return camera
}

// summary returns the first line of a message.
func summary(lines string) string {
	first, rest, _ := strings.Cut(lines, "\n")
	if rest == "" {
		return first
	}
	return fmt.Sprintf("%s (and %d more)", first, strings.Count(rest, "\n")+1)
}
