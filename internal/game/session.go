package game

import (
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

// wiringKey shows a level's maker what its triggers have done.
const wiringKey = ui.KeyF2

// A session is a level being played, with all that makes it seen and heard.
type session struct {
	*frontEnd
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

func newSession(f *frontEnd, at attempt) *session {
	s := &session{frontEnd: f}
	s.adopt(at)
	if f.controls.In != nil {
		s.steering.Resume(&f.controls)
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
	if s.controls.Resumed() && !blurred {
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
