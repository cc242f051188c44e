package game

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/menu"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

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
