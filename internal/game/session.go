package game

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// A session is a level being played, with all that makes it seen and heard.
type session struct {
	*stage
	game *play.Game
	// options are how it began, for trying again.
	options play.Options
	scene   *render.Scene

	steering steering
	effects  effects
	hud      hud
	charts   charts
	// clock is the seconds that it has run, and ended those since the player died or left.
	clock, ended float64
	camera       dda.Camera
	// waiting is whether it is paused because the window lost the focus.
	waiting bool
}

func newSession(st *stage, l *level.Level, textures *texture.Set, options play.Options) *session {
	s := &session{stage: st, options: options}
	g := play.New(l, options)
	s.adopt(g, render.NewScene(g.World, textures))
	return s
}

func (s *session) adopt(g *play.Game, scene *render.Scene) {
	s.game, s.scene, s.effects, s.ended = g, scene, newEffects(g), 0
	s.waiting = s.waiting || s.controls.in != nil && !s.controls.in.Focused
	s.hud.dress(scene.Textures())
	s.pose()
}

func (s *session) world() *world.World { return s.game.World }

func (s *session) setTextures(textures *texture.Set) {
	s.scene.SetTextures(textures)
	s.hud.dress(textures)
}

// again returns a session that begins as this one did.
func (s *session) again() *session {
	return newSession(s.stage, s.world().Level, s.scene.Textures(), s.options)
}

// over reports whether the player has died or left, and has had a moment to take that in.
func (s *session) over() bool {
	return s.game.Outcome == play.Finished && s.ended > 0.4 || s.game.Outcome == play.Died && s.ended > 1.2
}

// resume goes on after a pause. The key that ended it does nothing more.
func (s *session) resume() {
	s.waiting = false
	s.steering.resume(&s.controls)
}

// waits reports whether the level stands still in this frame, as it does from the loss of the focus until a click or a
// key that plays.
func (s *session) waits() bool {
	c := &s.controls
	if s.waiting = s.game.Outcome == play.Playing && (s.waiting || c.in.Happened(ui.Blur)); !s.waiting {
		return false
	}
	back := c.in.Pressed(ui.MouseLeft) || c.in.Pressed(ui.KeyEnter)
	for a := range toggleAutomap {
		back = back || c.pressed(a)
	}
	if back && !c.in.Happened(ui.Blur) {
		s.resume()
	}
	return true
}

// update plays one frame.
func (s *session) update() {
	if s.waits() {
		return
	}
	elapsed := min(s.controls.in.Elapsed, longestFrame).Seconds()
	s.clock += elapsed
	if s.game.Outcome != play.Playing {
		s.ended += elapsed
	}
	s.charts.update(&s.controls)
	s.game.Difficulty = s.settings.Difficulty
	for range s.steering.read(s.stage) {
		s.game.Step(s.steering.next(s.stage, s.game.Player.Pitch))
		for _, e := range s.game.Events {
			s.sounds.hear(e)
			s.effects.note(e, s.clock)
			s.announce(e)
		}
	}
	s.pose()
}

// pose puts the world and the camera where they are at this moment, between two steps.
func (s *session) pose() {
	s.camera = s.game.Show(s.steering.fraction())
	if s.game.Outcome == play.Playing {
		s.steering.aim(&s.camera)
	}
	s.effects.lightFlash(s.scene, s.clock)
	s.sounds.mixer.Ear, s.sounds.mixer.Angle = s.camera.Position, s.camera.Angle
}

// sway returns where in a stride the player is: from side to side, and up and down, each from -1 to 1.
func (s *session) sway() ui.Point {
	p := &s.game.Player
	if !s.settings.HeadBob {
		return ui.Point{}
	}
	speed := p.Velocity.Length()
	phase := math.Pi * p.Walked / play.StrideLength
	return ui.Pt(math.Sin(phase), -math.Cos(2*phase)).Mul(min(speed/play.WalkSpeed, 1))
}

func (s *session) announce(e play.Event) {
	switch e.Kind {
	case play.SecretFound:
		s.notices.say(amber, "You found a secret")
	case play.GotKey:
		if e.Key == level.GoldKey {
			s.notices.say(amber, "You found the gold key")
		} else {
			s.notices.say(paper, "You found the silver key")
		}
	}
}

// drawWorld draws what the player sees, on the world's layer.
func (s *session) drawWorld() {
	const bob = 0.8
	camera := s.through(s.camera)
	camera.Z += bob * s.sway().Y
	s.display.drawWorld(s.scene, camera)
	if s.game.Armed() {
		s.drawGun(s.display.world)
	}
	s.effects.drawWash(s.display.world, s.game.Outcome, s.clock, s.ended)
}

// show draws the playing screen, or the level behind the top one of some menus, and ends the frame.
func (s *session) show(open menus) ui.Output {
	s.resize()
	if len(open) > 0 && s.game.Outcome == play.Finished {
		// The player stands in the exit, which is no sight.
		s.display.drawWorld(s.scene, s.through(s.world().CameraAt(s.world().Level.StartPose())))
	} else {
		s.drawWorld()
	}
	if len(open) > 0 {
		open.top().shadeBehind(s.display.world)
		return s.endWithMenu(open.top())
	}
	if s.waiting { // Nothing covers the picture, for whoever is painting a texture in another window.
		s.display.enlarge()
		s.drawWaiting(s.display.pen())
		return s.endAtRest()
	}
	if s.charts.open {
		dim(s.display.world, 0.86)
	}
	s.display.enlarge()
	if s.game.Outcome == play.Playing {
		s.drawHUD(s.display.pen())
		s.controls.touch.show(s.display.window, s.controls.in)
	}
	out := s.end()
	// The audio device stays open, since opening it for the first footstep would be felt.
	out.CaptureMouse, out.Audio = !s.controls.touch.inUse, &s.sounds.mixer
	return out
}

func dim(c ui.Canvas, opacity float64) { c.Fill(c.Bounds(), ui.Fade(night, opacity)) }
