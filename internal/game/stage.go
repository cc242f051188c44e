package game

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
)

// A stage is what every screen works with: the options, the input, the picture and the sound.
type stage struct {
	settings profile.Settings
	lens     dda.Lens
	// lastFixed is the resolution that the key for native resolution goes back to.
	lastFixed profile.Resolution

	controls controls.Controls
	display  display
	sounds   sounds
	artwork  artwork
	notices  hud.Notices
	hooks    Hooks
	log      io.Writer

	screenshots     storage.Store
	wantsScreenshot bool
	// writing stores files, and refused is whether the player has been told that the store does not take them.
	writing chores
	refused bool
}

func newStage(host Host) *stage {
	st := &stage{lastFixed: profile.Classic(), log: host.Log, screenshots: host.Screenshots, display: display{renderer: render.New(0)}}
	// A missing or damaged sound or picture is no use for a mere player to hear of.
	warn := func(err error) {
		if err != nil && host.Workshop == nil {
			fmt.Fprintln(st.log, err)
			return
		}
		st.complain(err)
	}
	st.sounds.decoder = host.Decoder
	st.sounds.complain = warn
	st.artwork.complain = warn
	st.controls.Preferences = &st.settings.Preferences
	return st
}

// useMedia goes over to the sounds and the pictures of a scene.
func (st *stage) useMedia(scene *assets.Scene) {
	st.sounds.use(scene)
	st.artwork.use(scene)
}

// beginFrame takes in a frame's input, and the work that has been done since the last.
func (st *stage) beginFrame(in *ui.Input) {
	st.controls.Read(in)
	st.notices.Age(st.seconds())
	st.writing.finish(in.Wake)
	st.artwork.reading.finish(in.Wake)
	st.sounds.update(in, &st.settings)
}

// seconds returns the time that this frame stands for.
func (st *stage) seconds() float64 {
	return min(st.controls.In.Elapsed, controls.LongestFrame).Seconds()
}

func (st *stage) workMenus(open *menu.Stack) {
	if open.Update(st.controls.In) {
		st.sounds.play("menu")
	}
}

// penOn returns a pen for all of a frame that is to fill the window.
func (st *stage) penOn(frame *render.Frame) pen.Pen {
	return pen.New(st.display.window.On(frame), frame.Bounds(), st.controls.In.Scale)
}

func (st *stage) close() {
	st.display.renderer.Close()
	st.writing.settle()
}

// readShortcuts acts on the keys that work in the level and in the menus.
func (st *stage) readShortcuts() {
	s, c := &st.settings, &st.controls
	if c.Pressed(controls.ToggleNative) {
		if s.Resolution.IsNative() {
			s.Resolution = st.lastFixed
		} else {
			st.lastFixed, s.Resolution = s.Resolution, profile.Resolution{}
		}
		st.notices.Replace(hud.AboutResolution, pen.Paper, "Resolution: "+s.Resolution.String())
	}
	s.Minimap = s.Minimap != c.Pressed(controls.ToggleMinimap)
	st.readWindowKeys()
}

func (st *stage) readWindowKeys() {
	st.settings.Fullscreen = st.settings.Fullscreen != st.controls.Pressed(controls.ToggleFullscreen)
	st.wantsScreenshot = st.wantsScreenshot || st.controls.Pressed(controls.TakeScreenshot)
}

func (st *stage) resize() {
	st.display.isTouched = st.controls.Touch.InUse()
	st.display.resize(st.controls.In, st.settings.Resolution)
}

// endWithMenu finishes a frame whose background has been drawn. If nothing moves, no other need follow.
func (st *stage) endWithMenu(m *menu.Menu) ui.Output {
	m.Draw(st.display.pen())
	out := st.endAtRest()
	out.TextInput, out.TextCursor = m.IsTyping(), m.Row(m.Selected)
	if !m.IsStill() {
		out.Sleep = 0
	}
	return out
}

// endAtRest is end for a frame in which only notices can move.
func (st *stage) endAtRest() ui.Output {
	out := st.end()
	if st.notices.IsStill() {
		out.Sleep = ui.Forever
	}
	return out
}

// end finishes a frame that has been drawn.
func (st *stage) end() ui.Output {
	st.takeScreenshot(st.display.window.Frame())
	st.notices.Draw(st.display.pen(), st.controls.Touch.Margin(st.controls.In))
	return ui.Output{Frame: st.display.window.Frame(), Audio: st.sounds.output()}
}

// complain shows an error, and logs it. Of a store that refuses to be written to it tells only once.
func (st *stage) complain(err error) {
	refusal := errors.Is(err, profile.ErrNotStored)
	if err == nil || refusal && st.refused {
		return
	}
	fmt.Fprintln(st.log, err)
	st.notices.Say(pen.Danger, summary(err.Error()))
	if refusal {
		st.refused = true
		st.notices.Say(pen.Amber, "You can play on, but options and saves will last only until the game closes")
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
