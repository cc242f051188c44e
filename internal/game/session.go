package game

import (
	"math"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

// An attempt is a game of a level, and the scene that it is drawn in. Any goroutine may make one.
type attempt struct {
	game  *play.Game
	scene *render.Scene
}

// newAttempt begins a level with what the player left the last one with, which may be nil.
func newAttempt(scene *assets.Scene, carried *play.Inventory) attempt {
	var options play.Options
	if carried != nil {
		options.Inventory = new(carried.Onward(scene.Level.Catalog()))
	}
	g := play.New(scene.Level, options)
	return attempt{g, litScene(g.World, scene.Textures)}
}

// litScene returns a scene for which the window never waits. What light is not ready in a moment comes over the next frames.
func litScene(w *world.World, textures *texture.Set) *render.Scene {
	const atFirst, inEachFrame = 60 * time.Millisecond, 3 * time.Millisecond
	scene := render.NewScene(w, textures)
	scene.LightBudget = atFirst
	scene.LightAt(dda.Vec{}, 0)
	scene.LightBudget = inEachFrame
	return scene
}

// wiringKey shows a level's maker what its triggers have done.
const wiringKey = ui.KeyF2

// A session is a level being played, with all that makes it seen and heard.
type session struct {
	*stage
	attempt
	hud      *hud.HUD
	steering controls.Steering

	// escapes says what Escape does. If the level begins by naming the main keys, shortcuts are among them.
	namesKeys bool
	escapes   string
	shortcuts []controls.Action
	// isTrial is whether the player may be the level's maker.
	isTrial, showsWiring bool
	// waiting is whether it is paused because the window lost the focus.
	waiting bool
}

func newSession(st *stage, at attempt) *session {
	s := &session{stage: st}
	s.adopt(at)
	if st.controls.In != nil {
		s.steering.Resume(&st.controls)
	}
	return s
}

func (s *session) adopt(at attempt) {
	s.attempt, s.hud = at, hud.New(at.game, at.scene, &s.controls)
	s.waiting = s.waiting || s.controls.In != nil && !s.controls.In.Focused
	s.game.Difficulty = s.settings.Difficulty
	s.sounds.playMusic(s.game.Music)
	s.pose()
}

// isOver reports whether the player has died or left, and has had a moment to take that in.
func (s *session) isOver() bool {
	return s.game.Outcome == play.Finished && s.hud.Ended() > 0.4 || s.game.Outcome == play.Died && s.hud.Ended() > 1.2
}

// resume goes on after a pause. The key that ended it does nothing more.
func (s *session) resume() {
	s.waiting = false
	s.steering.Resume(&s.controls)
}

// waits reports whether the level stands still in this frame, as it does from the loss of the focus until a click or a
// key that plays.
func (s *session) waits() bool {
	blurred := s.controls.In.Happened(ui.Blur)
	s.waiting = s.game.Outcome == play.Playing && (s.waiting || blurred)
	if !s.waiting {
		return false
	}
	if s.controls.Stirred() && !blurred {
		s.resume()
	}
	return true
}

// update plays one frame.
func (s *session) update() {
	if s.waits() {
		return
	}
	g, c := s.game, &s.controls
	s.hud.Update(s.seconds())
	s.showsWiring = s.showsWiring != (s.isTrial && c.In.Pressed(wiringKey))
	g.Difficulty = s.settings.Difficulty
	for range s.steering.Read(c, !s.hud.MapIsOpen()) {
		s.step(s.steering.Next(c, &g.Player))
	}
	s.sounds.playMusic(g.Music)
	s.pose()
}

func (s *session) step(in play.Input) {
	if s.hooks.Step != nil && s.game.Outcome == play.Playing {
		in = s.hooks.Step(s.game, in, s.controls.In)
	}
	s.game.Step(in)
	for _, e := range s.game.Events {
		s.sounds.hear(e)
		s.hud.Note(e)
		s.announce(e)
		if s.hooks.Event != nil {
			s.hooks.Event(s.game, e)
		}
	}
}

// pose puts the world and the camera where they are at this moment, between two steps.
func (s *session) pose() {
	camera := s.game.Show(s.steering.Fraction())
	if s.game.Outcome == play.Playing {
		s.steering.Aim(&camera)
	}
	s.hud.Camera = s.through(camera)
	s.hud.LightFlash()
	s.sounds.mixer.Ear, s.sounds.mixer.Angle = camera.Position, camera.Angle
}

func (s *session) announce(e play.Event) {
	switch e.Kind {
	case play.SecretFound:
		s.notices.Say(pen.Amber, "You found a secret")
	case play.GotKey:
		s.notices.Say(plan.KeyColor(e.Key).Mix(pen.Paper, 0.25), "You found the "+hud.KeyName(e.Key))
	case play.GotWeapon:
		s.notices.Say(pen.Amber, "You found the "+hud.Spoken(e.Name))
	}
}

// drawWorld draws what the player sees, on the world's layer.
func (s *session) drawWorld() {
	const bob = 0.8
	camera, p, sway := s.through(s.hud.Camera), &s.game.Player, ui.Point{}
	if s.settings.HeadBob {
		phase := math.Pi * p.Walked / play.StrideLength
		sway = ui.Pt(math.Sin(phase), -math.Cos(2*phase)).Mul(min(p.Velocity.Length()/play.WalkSpeed, 1))
		camera.Z, camera.Pitch = camera.Z+bob*sway.Y, camera.Pitch+s.hud.Shake()
	}
	s.display.drawWorld(s.scene, camera)
	s.hud.DrawWeapon(s.display.world, sway)
	s.hud.DrawWash(s.display.world)
}

// snapshot returns a small picture of what the player sees.
func (s *session) snapshot() *render.Frame {
	frame := render.NewFrame(dda.PlaneWidth, dda.PlaneHeight)
	s.display.renderer.Draw(frame, s.scene, s.hud.Camera)
	s.hud.DrawWeapon(s.display.window.On(frame), ui.Point{})
	return frame
}

// show draws the playing screen, or the level behind the top one of some menus, and ends the frame.
func (s *session) show(open menu.Stack) ui.Output {
	d, w := &s.display, s.game.World
	s.resize()
	if len(open) > 0 && s.game.Outcome == play.Finished {
		// The player stands in the exit, which is no sight.
		d.drawWorld(s.scene, s.through(w.CameraAt(w.Level.StartPose())))
	} else {
		s.drawWorld()
	}
	if len(open) > 0 {
		open.Top().ShadeBehind(d.world)
		d.enlarge()
		return s.untilLit(s.endWithMenu(open.Top()))
	}
	if s.waiting { // Nothing covers the picture, for whoever is painting a texture in another window.
		d.enlarge()
		s.drawWaiting(d.pen())
		return s.untilLit(s.endAtRest())
	}
	if s.hud.MapIsOpen() {
		pen.Dim(d.world, 0.86)
	}
	d.enlarge()
	if s.game.Outcome == play.Playing {
		s.drawHUD(d.pen())
	}
	out := s.end()
	// The audio device stays open, since opening it for the first footstep would be felt.
	out.CaptureMouse, out.Audio = !s.controls.Touch.InUse(), &s.sounds.mixer
	return out
}

// untilLit keeps the frames coming while the light is unfinished.
func (s *session) untilLit(out ui.Output) ui.Output {
	if s.scene.LightBusy() {
		out.Sleep = 0
	}
	return out
}

func (s *session) drawHUD(p pen.Pen) {
	g, touch := s.game, &s.controls.Touch
	if s.namesKeys {
		s.nameKeys()
	}
	s.hud.Draw(p, s.display.view, s.settings.Minimap)
	if s.hooks.Draw != nil && !s.hud.MapIsOpen() {
		s.hooks.Draw(g, p, s.artwork.get)
	}
	if s.showsWiring {
		s.hud.DrawWiring(p)
	}
	touch.Offer(controls.Fire, g.Armed())
	touch.Offer(controls.NextWeapon, g.Armed() && len(g.Player.Weapons) > 1)
	touch.Show(s.display.window, s.controls.In)
}

// nameKeys lists the main ones for the HUD, as whatever the player has in hand bears them.
func (s *session) nameKeys() {
	keys := s.hud.Keys[:0]
	add := func(a controls.Action, text string) {
		keys = append(keys, pen.Hint{Key: s.controls.Prompt(a), Text: text})
	}
	add(controls.Forward, "Walk")
	add(controls.Use, "Use")
	add(controls.Jump, "Jump")
	add(controls.ToggleAutomap, "Map")
	for _, a := range s.shortcuts {
		add(a, a.Label())
	}
	if s.isTrial && len(s.game.Fired) > 0 {
		keys = append(keys, pen.Hint{Key: wiringKey.String(), Text: "Triggers and flags"})
	}
	keys = append(keys, pen.Hint{Key: "Esc", Text: s.escapes})
	s.hud.Keys = keys
}

func (s *session) drawWaiting(p pen.Pen) {
	hints := []pen.Hint{{Text: "Paused"}, {Key: "Click", Text: "Go on"}, {Key: "Esc", Text: s.escapes}}
	if s.controls.Touch.InUse() {
		hints = []pen.Hint{{Text: "Paused"}, {Key: "Tap", Text: "Go on"}}
	}
	p.Hints(p.Area.Min.Y+p.Px(pen.Margin), 20, 1, pen.Paper, hints...)
}
