package hud

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// How long each effect lasts, in seconds.
const (
	flashSeconds = 0.09
	swingSeconds = 0.4
	raiseSeconds = 0.22
	hurtSeconds  = 0.6
	glintSeconds = 0.3
	hitSeconds   = 0.2
	warpSeconds  = 0.45
	shakeSeconds = 0.4
)

// effects are the passing sights that tell the player what has just happened.
type effects struct {
	// last is the latest event of each kind, and at is when it came by the HUD's clock.
	last [play.EventKinds]play.Event
	at   [play.EventKinds]float64
	// blowHadSource is whether the last harm came from somewhere, unlike that of lava.
	blowHadSource bool
	// flash is the lamp that a shot lights, once there has been one. flashColor is 0 while it is out.
	flash      world.LampID
	flashColor texture.Color
}

func newEffects() effects {
	e := effects{flash: world.NoLamp}
	for kind := range e.at {
		e.at[kind] = math.Inf(-1)
	}
	return e
}

func (h *HUD) noteEffect(e play.Event) {
	h.effects.last[e.Kind], h.effects.at[e.Kind] = e, h.clock
	if e.Kind == play.PlayerHurt {
		h.effects.blowHadSource = e.At.Sub(h.game.Player.Center).Length() > play.PlayerRadius/2
	}
}

// since returns the seconds since the last event of some kind.
func (h *HUD) since(kind play.EventKind) float64 { return h.clock - h.effects.at[kind] }

// sinceDrawn returns the seconds since the weapon in hand was taken up.
func (h *HUD) sinceDrawn() float64 { return min(h.since(play.WeaponChanged), h.since(play.GotWeapon)) }

// strength returns 1 when an event of some kind has just come, falling to 0 over so many seconds.
func (h *HUD) strength(kind play.EventKind, seconds float64) float64 {
	return max(1-h.since(kind)/seconds, 0)
}

// LightFlash lights up the room around whoever has just fired. It is dimmer where there is light already, since the two
// together would bleach the walls.
func (h *HUD) LightFlash() {
	e, w := &h.effects, h.game.World
	var lamp world.Lamp
	for _, kind := range [...]play.EventKind{play.EnemyFired, play.Fired} {
		if h.since(kind) < flashSeconds {
			lamp = world.Lamp{Position: e.last[kind].At, Z: e.last[kind].Z, Color: e.flashColor, Radius: 4 * dda.TileSize}
		}
	}
	// Once it shines, it is part of the light that would be measured.
	if lamp.Radius > 0 && e.flashColor == 0 {
		const inDarkness, inDaylight texture.Color = 0xff8c6c18, 0xff181200
		lit := h.scene.LightAt(lamp.Position, lamp.Z).On(texture.White)
		lamp.Color = inDarkness.Mix(inDaylight, float64(max(uint8(lit>>16), uint8(lit>>8), uint8(lit)))/255)
	}
	e.flashColor = lamp.Color
	if e.flash != world.NoLamp {
		w.SetLamp(e.flash, lamp)
	} else if lamp.Radius > 0 {
		e.flash = w.AddLamp(lamp)
	}
}

// Shake returns the degrees by which a blast nearby jolts the view.
func (h *HUD) Shake() float64 {
	const most, reach, beats = 1.2, 8 * dda.TileSize, 14
	if h.since(play.Exploded) >= shakeSeconds {
		return 0
	}
	nearness := max(1-h.effects.last[play.Exploded].At.Sub(h.Camera.Position).Length()/reach, 0)
	return most * nearness * h.strength(play.Exploded, shakeSeconds) * math.Sin(2*math.Pi*beats*h.since(play.Exploded))
}

// DrawWash colours the picture: red for pain, gold for a find, blue for a teleport, and all of it when the level ends.
func (h *HUD) DrawWash(c ui.Canvas) {
	const blood, warp texture.Color = 0xffc01010, 0xffb8f0ff
	switch h.game.Outcome {
	case play.Died:
		c.Fill(c.Bounds(), ui.Fade(blood.Mix(pen.Night, 0.45), min(0.25+h.ended/3, 0.55)))
	case play.Finished:
		c.Fill(c.Bounds(), ui.Fade(pen.Paper, 0.5*math.Sin(math.Pi*min(h.ended/0.4, 1))))
	default:
		blow := min(0.45+2*float64(h.effects.last[play.PlayerHurt].Amount)/float64(h.game.Catalog.Player.Health), 0.9)
		drawEdges(c, ui.Fade(blood, blow*h.strength(play.PlayerHurt, hurtSeconds)))
		glint := 0.0
		for _, kind := range [...]play.EventKind{play.GotKey, play.GotHealth, play.GotAmmo, play.GotTreasure, play.GotWeapon} {
			glint = max(glint, h.strength(kind, glintSeconds))
		}
		drawEdges(c, ui.Fade(pen.Amber, 0.3*glint))
		if left := h.strength(play.Teleported, warpSeconds); left > 0 {
			c.Fill(c.Bounds(), ui.Fade(warp, 0.7*left*left))
		}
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
