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

// A frontEnd is what every screen works with: the options, the input, the picture and the sound.
type frontEnd struct {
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
	writing workQueue
	refused bool
}

func newFrontEnd(host Host) *frontEnd {
	f := &frontEnd{lastFixed: profile.Classic(), log: host.Log, screenshots: host.Screenshots, display: display{renderer: render.New(0)}}
	// A missing or damaged sound or picture is no use for a mere player to hear of.
	warn := func(err error) {
		if err != nil && host.Authoring == nil {
			fmt.Fprintln(f.log, err)
			return
		}
		f.complain(err)
	}
	f.sounds.decoder = host.Decoder
	f.sounds.complain = warn
	f.artwork.complain = warn
	f.controls.Preferences = &f.settings.Preferences
	return f
}

// useMedia goes over to the sounds and the pictures of a scene.
func (f *frontEnd) useMedia(scene *assets.Scene) {
	f.sounds.use(scene)
	f.artwork.use(scene)
}

// beginFrame takes in a frame's input, and the work that has been done since the last.
func (f *frontEnd) beginFrame(in *ui.Input) {
	f.controls.Read(in)
	f.notices.Age(f.seconds())
	f.writing.finish(in.Wake)
	f.artwork.reading.finish(in.Wake)
	f.sounds.update(in, &f.settings)
}

// seconds returns the time that this frame stands for.
func (f *frontEnd) seconds() float64 {
	return min(f.controls.In.Elapsed, controls.LongestFrame).Seconds()
}

func (f *frontEnd) workMenus(open *menu.Stack) {
	if open.Update(f.controls.In) {
		f.sounds.play("menu")
	}
}

// penOn returns a pen for all of a frame that is to fill the window.
func (f *frontEnd) penOn(frame *render.Frame) pen.Pen {
	return pen.New(f.display.window.On(frame), frame.Bounds(), f.controls.In.Scale)
}

func (f *frontEnd) close() {
	f.display.renderer.Close()
	f.writing.flush()
}

// readShortcuts acts on the keys that work in the level and in the menus.
func (f *frontEnd) readShortcuts() {
	s, c := &f.settings, &f.controls
	if c.Pressed(controls.ToggleNative) {
		if s.Resolution.IsNative() {
			s.Resolution = f.lastFixed
		} else {
			f.lastFixed, s.Resolution = s.Resolution, profile.Resolution{}
		}
		f.notices.Replace(hud.AboutResolution, pen.Paper, "Resolution: "+s.Resolution.String())
	}
	s.Minimap = s.Minimap != c.Pressed(controls.ToggleMinimap)
	f.readWindowKeys()
}

func (f *frontEnd) readWindowKeys() {
	f.settings.Fullscreen = f.settings.Fullscreen != f.controls.Pressed(controls.ToggleFullscreen)
	f.wantsScreenshot = f.wantsScreenshot || f.controls.Pressed(controls.TakeScreenshot)
}

func (f *frontEnd) resize() {
	f.display.isTouched = f.controls.Touch.InUse()
	f.display.resize(f.controls.In, f.settings.Resolution)
}

// endWithMenu finishes a frame whose background has been drawn. If nothing moves, no other need follow.
func (f *frontEnd) endWithMenu(m *menu.Menu) ui.Output {
	m.Draw(f.display.pen())
	out := f.endAtRest()
	out.TextInput, out.TextCursor = m.IsTyping(), m.Row(m.Selected)
	if !m.IsStill() {
		out.Sleep = 0
	}
	return out
}

// endAtRest is end for a frame in which only notices can move.
func (f *frontEnd) endAtRest() ui.Output {
	out := f.end()
	if f.notices.IsStill() {
		out.Sleep = ui.Forever
	}
	return out
}

// end finishes a frame that has been drawn.
func (f *frontEnd) end() ui.Output {
	f.takeScreenshot(f.display.window.Frame())
	f.notices.Draw(f.display.pen(), f.controls.Touch.Margin(f.controls.In))
	return ui.Output{Frame: f.display.window.Frame(), Audio: f.sounds.output()}
}

// complain shows an error, and logs it. Of a store that refuses to be written to it tells only once.
func (f *frontEnd) complain(err error) {
	refusal := errors.Is(err, profile.ErrNotStored)
	if err == nil || refusal && f.refused {
		return
	}
	fmt.Fprintln(f.log, err)
	f.notices.Say(pen.Danger, summary(err.Error()))
	if refusal {
		f.refused = true
		f.notices.Say(pen.Amber, "You can play on, but options and saves will last only until the game closes")
	}
}

// through returns a camera with the player's lens and field of view.
func (f *frontEnd) through(camera dda.Camera) dda.Camera {
	camera.FOV, camera.Lens = f.settings.FOV, f.lens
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
