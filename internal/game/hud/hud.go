// Package hud draws all that lies over a level as it is played: the weapon in hand, gauges, maps, prompts and messages.
// It reads the game and never changes its state.
package hud

import (
	"cmp"
	"image"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

// A HUD follows one game.
type HUD struct {
	game     *play.Game
	scene    *render.Scene
	controls *controls.Controls

	// Camera is the player's in this frame.
	Camera dda.Camera
	// Keys are named until the player has got going.
	Keys []pen.Hint
	// clock is the seconds that it has run, and ended those since the player died or left.
	clock, ended float64
	// walked is how far the player had gone when it began.
	walked float64

	effects  effects
	grip     grip
	maps     mapViews
	messages messages
	// bossShare is where the boss's bar stood a moment ago.
	bossShare float64
	// keys remembers how each is shown, since working that out allocates.
	keys map[level.Key]keyLook
}

// New returns the HUD of a game that is drawn in a scene.
func New(g *play.Game, scene *render.Scene, c *controls.Controls) *HUD {
	return &HUD{game: g, scene: scene, controls: c, walked: g.Player.Walked, effects: newEffects(), maps: newMapViews(g), keys: map[level.Key]keyLook{}}
}

// SkipOpening leaves out the level's name and the keys, for a player who has seen them.
func (h *HUD) SkipOpening() { h.clock = max(h.clock, keysSeconds) }

// Update lets a frame's time pass, and works the map.
func (h *HUD) Update(seconds float64) {
	h.clock += seconds
	if h.game.Outcome != play.Playing {
		h.ended += seconds
		return
	}
	h.maps.update(h.controls)
	if !h.maps.open {
		h.messages.age(seconds)
	}
	if _, hitPoints, most, found := h.game.Boss(); found {
		h.bossShare = max(h.bossShare-seconds/4, float64(hitPoints)/float64(most))
	}
}

// Note takes in an event of the game.
func (h *HUD) Note(e play.Event) {
	h.noteEffect(e)
	if e.Kind == play.Said {
		h.Say(e.Text)
	}
}

// Say shows a message of the level's, when its turn comes.
func (h *HUD) Say(text string) { h.messages.add(text) }

// Messages returns those that are on show or waiting their turn.
func (h *HUD) Messages() (texts []string) {
	for _, m := range h.messages.queue {
		texts = append(texts, m.text)
	}
	return texts
}

// Ended returns the seconds since the player died or left.
func (h *HUD) Ended() float64 { return h.ended }

// MapIsOpen reports whether the map covers the level.
func (h *HUD) MapIsOpen() bool { return h.maps.open }

// Unread returns the latest message, if that has only just come up or has yet to.
func (h *HUD) Unread() string {
	if queue := h.messages.queue; len(queue) > 1 || len(queue) == 1 && queue[0].age < 1 {
		return queue[len(queue)-1].text
	}
	return ""
}

// Draw draws all that is sharp whatever the world's resolution is. The world shows in view.
func (h *HUD) Draw(p pen.Pen, view image.Rectangle, minimap bool) {
	if h.maps.open {
		h.drawAutomap(p)
		return
	}
	if minimap {
		h.drawMinimap(p)
	}
	h.drawInventory(p)
	h.drawCrosshair(p, ui.Middle(view))
	h.drawTitle(p, h.messages.draw(p, h.drawBoss(p)))
	h.drawKeys(p)
	h.drawPrompt(p)
}

// drawCrosshair also shows that a shot has hit, and where a blow came from.
func (h *HUD) drawCrosshair(p pen.Pen, middle ui.Point) {
	at := func(angle, dots float64) ui.Point { return middle.Add(ui.Point(dda.Heading(angle)).Mul(dots * p.Dot)) }
	hit := max(h.strength(play.EnemyHurt, hitSeconds), h.strength(play.EnemyDied, 2*hitSeconds))
	for angle := 0.0; angle < 360 && h.game.Armed(); angle += 90 {
		p.Line(at(angle, 5), at(angle, 13), 4.5*p.Dot, ui.Fade(pen.Night, 0.7))
		p.Line(at(angle, 6), at(angle, 12), 2*p.Dot, pen.Paper)
		if hit > 0 {
			p.Line(at(angle+45, 10), at(angle+45, 19), 3*p.Dot, ui.Fade(pen.Danger, hit))
		}
	}
	source := h.effects.last[play.PlayerHurt].At.Sub(h.Camera.Position)
	if hurt := h.strength(play.PlayerHurt, 2*hurtSeconds); hurt > 0 && h.effects.blowHadSource {
		from := source.Angle() - h.Camera.Angle - 90 // Ahead is up the screen.
		p.Polygon([]ui.Point{at(from-15, 120), at(from, 146), at(from+15, 120), at(from, 128)}, ui.Fade(pen.Danger, 1.5*hurt))
	}
}

// drawTitle names the level for the first few seconds, below some y.
func (h *HUD) drawTitle(p pen.Pen, below int) {
	if opacity, name := pen.Fading(h.clock, 2.5), h.game.World.Level.Name; opacity > 0 && name != "" {
		font, pad := p.Bold(42), p.Px(28)
		r := p.Centered(max(p.Area.Min.Y+p.Area.Dy()/6, below), min(p.TextWidth(font, name)+2*pad, p.Area.Dx()), font.Height()+pad)
		p.Panel(r, 0.72*opacity)
		p.TextIn(r, ui.AlignCenter, font, ui.Fade(pen.Paper, opacity), name)
	}
}

// keysSeconds is the longest that the keys are named for.
const keysSeconds = 20

func (h *HUD) drawKeys(p pen.Pen) {
	walked := (h.game.Player.Walked - h.walked) / dda.TileSize
	if opacity := min(pen.Fading(walked, 6), pen.Fading(h.clock, keysSeconds)); opacity > 0 && !h.controls.Touch.InUse() {
		p.HintColumn(image.Pt(p.Area.Min.X+p.Px(pen.Margin), p.Area.Max.Y-p.Px(2*pen.Margin+gaugeHeight+badgeHeight)), 15, opacity, h.Keys...)
	}
}

// drawPrompt says how to use, or get past, what is in front of the player.
func (h *HUD) drawPrompt(p pen.Pen) {
	show := func(color texture.Color, hints ...pen.Hint) {
		p.Hints(p.Area.Min.Y+p.Area.Dy()*57/100, 20, 1, color, hints...)
	}
	press := func(a controls.Action, text string) pen.Hint { return pen.Hint{Key: h.controls.Prompt(a), Text: text} }
	switch target, hurdle := h.game.Player.Facing, h.game.Hurdle(); {
	case target.Kind == play.LockedDoor:
		look := h.lookOf(target.Key)
		show(look.color.Mix(pen.Paper, 0.25), pen.Hint{Text: look.needed})
	case target.Kind == play.ShutDoor:
		show(pen.Paper, press(controls.Use, cmp.Or(target.Prompt, "Open")))
	case target.Kind == play.Usable:
		show(pen.Paper, press(controls.Use, cmp.Or(target.Prompt, "Use")))
	case target.Kind == play.SealedDoor:
		show(pen.Muted, pen.Hint{Text: "This opens from somewhere else"})
	case hurdle == play.Ledge:
		show(pen.Paper, press(controls.Jump, "Jump"))
	case hurdle == play.LowOpening:
		show(pen.Paper, press(controls.Crouch, "Crouch"))
	case hurdle != 0:
		show(pen.Paper, press(controls.Crouch, "Crouch, and"), press(controls.Jump, "jump"))
	}
}

// A keyLook is a key's colour, and the prompt of a door that needs it.
type keyLook struct {
	color  texture.Color
	needed string
}

func (h *HUD) lookOf(key level.Key) keyLook {
	if _, known := h.keys[key]; !known {
		h.keys[key] = keyLook{plan.KeyColor(key), "Needs the " + KeyName(key)}
	}
	return h.keys[key]
}

// Spoken returns a name from a file as a player would say it: "nail gun" for "nail-gun".
func Spoken(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' {
			return ' '
		}
		return r
	}, name)
}

// KeyName returns "gold key" for the key "gold", and "keycard" for "keycard".
func KeyName(key level.Key) string {
	name := Spoken(string(key))
	if strings.Contains(strings.ToLower(name), "key") || strings.HasSuffix(strings.ToLower(name), "card") {
		return name
	}
	return name + " key"
}
