package hud

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// A grip is the pictures of the weapon in hand, which are looked up only when it or the textures change.
type grip struct {
	sprite       string
	textures     *texture.Set
	rest, firing *texture.Animation
}

// DrawWeapon draws the one in hand at the scale of the classic plane, in the light where the player stands. The sway is
// where in a stride the player is: from side to side, and up and down, each from -1 to 1.
func (h *HUD) DrawWeapon(c ui.Canvas, sway ui.Point) {
	const side = 128 // pixels of the classic plane
	weapon, textures := h.game.InHand(), h.scene.Textures()
	if weapon == nil || !textures.Has(weapon.Sprite) {
		return
	}
	if h.grip.sprite != weapon.Sprite || h.grip.textures != textures {
		h.grip = grip{weapon.Sprite, textures, textures.Get(weapon.Sprite), textures.Get(weapon.Sprite + texture.Fire)}
	}
	picture, light := h.grip.rest.At(h.clock, 0), h.scene.LightAt(h.Camera.Position, h.Camera.Z).On(texture.White)
	attack := play.Fired
	if weapon.Melee {
		attack = play.Struck
	}
	// A long animation is hurried, so that it is over by the next shot.
	length := lengthOf(h.grip.firing)
	recoil := h.strength(attack, min(length, max(weapon.Reload, 2*flashSeconds)))
	if recoil > 0 && h.effects.last[attack].Name == weapon.Name {
		picture = h.grip.firing.At((1-recoil)*length, 0)
		if !weapon.Melee {
			light = light.Mix(texture.White, recoil)
		}
	}
	swing := math.Sin(math.Pi * h.strength(play.Struck, swingSeconds))
	lowered := max(min(2*h.ended, 1), 0.6*math.Pow(max(1-h.sinceDrawn()/raiseSeconds, 0), 2))
	// It rests a little below the edge, so that its foot never shows.
	shift := ui.Pt(4*sway.X-22*swing, 8+2*sway.Y-6*swing+3*h.strength(play.Fired, 2*flashSeconds)+side*lowered)

	r := c.Bounds()
	scale := float64(min(r.Dx(), r.Dy())) / dda.PlaneHeight
	size := ui.Pt(side*picture.Aspect, side).Mul(scale)
	corner := ui.Pt((float64(r.Dx())-size.X)/2, float64(r.Dy())-size.Y).Add(shift.Mul(scale)).Round()
	c.TextureTinted(image.Rectangle{Min: corner, Max: corner.Add(size.Round())}, picture, light.Mix(texture.White, 0.25))
}

// lengthOf returns the seconds that a shot's animation takes. A still picture shows for a moment.
func lengthOf(a *texture.Animation) float64 {
	if frames := len(a.Frames[0]); frames > 1 && a.FPS > 0 {
		return float64(frames) / a.FPS
	}
	return 2 * flashSeconds
}
