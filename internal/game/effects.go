package game

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// How long each effect lasts, in seconds.
const (
	flashSeconds  = 0.09
	recoilSeconds = 0.29
	swingSeconds  = 0.4
	hurtSeconds   = 0.6
	glintSeconds  = 0.3
	hitSeconds    = 0.2
)

// effects are the passing sights that tell the player what has just happened.
type effects struct {
	// last is the latest event of each kind, and at is when it came by the session's clock.
	last [play.EventKinds]play.Event
	at   [play.EventKinds]float64
	// flash is the lamp that a shot lights. A level without a gun has none.
	flash world.LampID
	// flashColor is 0 while it is out.
	flashColor texture.Color
}

func newEffects(g *play.Game) effects {
	e := effects{flash: world.NoLamp}
	for kind := range e.at {
		e.at[kind] = math.Inf(-1)
	}
	if g.Armed() {
		e.flash = g.World.AddLamp(world.Lamp{})
	}
	return e
}

func (e *effects) note(event play.Event, now float64) {
	e.last[event.Kind], e.at[event.Kind] = event, now
}

// strength returns 1 when an event of some kind has just come, falling to 0 over so many seconds.
func (e *effects) strength(kind play.EventKind, now, seconds float64) float64 {
	return max(1-(now-e.at[kind])/seconds, 0)
}

// lightFlash lights up the room around whoever has just fired. It is dimmer where there is light already, since the two
// together would bleach the walls.
func (e *effects) lightFlash(scene *render.Scene, now float64) {
	if e.flash == world.NoLamp {
		return
	}
	var lamp world.Lamp
	for _, kind := range [...]play.EventKind{play.EnemyFired, play.Fired} {
		if e.strength(kind, now, flashSeconds) > 0 {
			lamp = world.Lamp{Position: e.last[kind].At, Color: e.flashColor, Radius: 4 * dda.TileSize}
		}
	}
	// Once it shines, it is part of the light that would be measured.
	if lamp.Radius > 0 && e.flashColor == 0 {
		const inDarkness, inDaylight texture.Color = 0xff8c6c18, 0xff181200
		lit := scene.LightAt(lamp.Position, lamp.Z).On(texture.White)
		lamp.Color = inDarkness.Mix(inDaylight, float64(max(uint8(lit>>16), uint8(lit>>8), uint8(lit)))/255)
	}
	e.flashColor = lamp.Color
	scene.World().SetLamp(e.flash, lamp)
}

// drawWash colours the picture: red for pain, gold for a find, and all of it when the level ends.
func (e *effects) drawWash(c ui.Canvas, outcome play.Outcome, now, ended float64) {
	const blood texture.Color = 0xffc01010
	switch outcome {
	case play.Died:
		c.Fill(c.Bounds(), ui.Fade(blood.Mix(night, 0.45), min(0.25+ended/3, 0.55)))
	case play.Finished:
		c.Fill(c.Bounds(), ui.Fade(paper, 0.5*math.Sin(math.Pi*min(ended/0.4, 1))))
	default:
		blow := min(0.45+float64(e.last[play.PlayerHurt].Amount)/50, 0.9)
		drawEdges(c, ui.Fade(blood, blow*e.strength(play.PlayerHurt, now, hurtSeconds)))
		glint := 0.0
		for _, kind := range [...]play.EventKind{play.GotKey, play.GotHealth, play.GotAmmo, play.GotTreasure} {
			glint = max(glint, e.strength(kind, now, glintSeconds))
		}
		drawEdges(c, ui.Fade(amber, 0.3*glint))
	}
}

// drawEdges lays a colour round the edge of a picture, fading inward.
func drawEdges(c ui.Canvas, color texture.Color) {
	if color == 0 {
		return
	}
	r := c.Bounds()
	depth := min(r.Dx(), r.Dy()) / 6
	width := max(depth/32, 1)
	for in := 0; in < depth; in += width {
		left := 1 - float64(in)/float64(depth)
		c.Stroke(r.Inset(in), width, ui.Fade(color, left*left))
	}
}

// drawGun draws the gun at the scale of the classic plane, in the light where the player stands.
func (s *session) drawGun(c ui.Canvas) {
	const side = 128 // pixels of the classic plane
	picture, light := s.hud.gun.At(s.clock, 0), s.scene.LightAt(s.camera.Position, s.camera.Z).On(texture.White)
	if recoil := s.effects.strength(play.Fired, s.clock, recoilSeconds); recoil > 0 {
		picture = s.hud.gunFire.At((1-recoil)*recoilSeconds, 0)
		light = light.Mix(texture.White, recoil)
	}
	sway, swing := s.sway(), math.Sin(math.Pi*s.effects.strength(play.Struck, s.clock, swingSeconds))
	// It rests a little below the edge, so that its foot never shows.
	shift := ui.Pt(4*sway.X-22*swing, 8+2*sway.Y-8*swing+side*min(2*s.ended, 1))

	r := c.Bounds()
	scale := min(float64(r.Dy())/dda.PlaneHeight, float64(r.Dx())/dda.PlaneHeight)
	size := ui.Pt(side*picture.Aspect, side).Mul(scale)
	corner := ui.Pt((float64(r.Dx())-size.X)/2, float64(r.Dy())-size.Y).Add(shift.Mul(scale)).Round()
	c.TextureTinted(image.Rectangle{Min: corner, Max: corner.Add(size.Round())}, picture, light.Mix(texture.White, 0.25))
}
