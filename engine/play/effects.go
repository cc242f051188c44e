package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	sparkSize    = 0.22 * dda.TileSize
	sparkSeconds = 0.25
	burstSeconds = 0.5
	mostPuffs    = 64

	// Light is dear, so only the mostGlows that are nearest to the player shine.
	mostGlows                = 4
	glowRadius               = 2.5 * dda.TileSize
	burstLight texture.Color = 0xffe09038
)

// effects is what is only seen. The rules never read it, and saves do not hold it.
type effects struct {
	// cameraWas is that of the step before, and between whether the world is posed on the way from there.
	cameraWas dda.Camera
	between   bool

	puffs []puff
	// sprites show the puffs and the projectiles, and lamps their light. Both are reused from frame to frame, and
	// spritesUsed of the sprites are showing.
	sprites     []world.SpriteID
	spritesUsed int
	lamps       []world.LampID
}

// A puff is the passing sight of a shot that has landed.
type puff struct {
	world.Sprite
	seconds float64
	// glow is the radius of its light, or 0.
	glow float64
}

func (g *Game) addPuff(picture string, at dda.Vec, z, size, seconds, glow float64) {
	if len(g.puffs) == mostPuffs {
		g.puffs = slices.Delete(g.puffs, 0, 1)
	}
	foot := z - size/2
	if space := g.World.SpaceAt(at, z); space != nil {
		foot = max(min(foot, space.Ceiling.At(at.Cell(), at)-size), space.Floor.At(at.Cell(), at))
	}
	sprite := world.Sprite{Position: at, Z: foot, Height: size, Picture: g.World.Picture(picture), Since: g.now(), Bright: true}
	g.puffs = append(g.puffs, puff{sprite, seconds, glow})
}

func (g *Game) showEffects(fraction float64, eye dda.Vec) {
	w, wereUsed := g.World, g.spritesUsed
	glows := nearestLamps{eye: eye}
	g.spritesUsed = 0
	g.puffs = slices.DeleteFunc(g.puffs, func(p puff) bool { return w.Time > p.Since+p.seconds })
	for _, p := range g.puffs {
		g.showSprite(p.Sprite, eye)
		if faded := max(w.Time-p.Since, 0) / p.seconds; p.glow > 0 {
			glows.offer(world.Lamp{Position: p.Position, Z: p.Z + p.Height/2, Color: burstLight.Mix(texture.Black, faded), Radius: p.glow})
		}
	}
	for i := range g.Projectiles {
		p := &g.Projectiles[i]
		weapon := g.weapons[p.Weapon]
		at, z, size := p.At.Sub(p.Stride.Scale(1-fraction)), p.Z-p.Rise*(1-fraction), weapon.Scale*dda.TileSize
		g.showSprite(world.Sprite{
			Position: at, Z: z - size/2, Height: size, Picture: w.Picture(weapon.Projectile), Angle: p.Stride.Angle(),
			Since: float64(p.Since) * stepSeconds, Bright: true,
		}, eye)
		if weapon.Light != 0 && weapon.Light != texture.Black {
			glows.offer(world.Lamp{Position: at, Z: z, Color: weapon.Light, Radius: glowRadius})
		}
	}
	for i := g.spritesUsed; i < wereUsed; i++ {
		w.SetSprite(g.sprites[i], world.Sprite{Hidden: true})
	}
	for len(g.lamps) < glows.count {
		g.lamps = append(g.lamps, w.AddLamp(world.Lamp{}))
	}
	for i, id := range g.lamps {
		w.SetLamp(id, glows.lamps[i])
	}
}

// showSprite shrinks one that is close to the eye, so that a hit does not blind the player to the next.
func (g *Game) showSprite(s world.Sprite, eye dda.Vec) {
	const mostOfDistance = 0.4
	height := min(s.Height, s.Position.Sub(eye).Length()*mostOfDistance)
	s.Z, s.Height, s.Hidden = s.Z+(s.Height-height)/2, height, height < 1
	if g.spritesUsed == len(g.sprites) {
		g.sprites = append(g.sprites, g.World.AddSprite(s))
	} else {
		g.World.SetSprite(g.sprites[g.spritesUsed], s)
	}
	g.spritesUsed++
}

// nearestLamps keeps the few that are nearest to an eye, of all that it is offered.
type nearestLamps struct {
	eye       dda.Vec
	lamps     [mostGlows]world.Lamp
	distances [mostGlows]float64
	count     int
}

func (n *nearestLamps) offer(lamp world.Lamp) {
	distance, at := lamp.Position.Sub(n.eye).Length()-lamp.Radius, n.count
	if n.count < mostGlows {
		n.count++
	} else if at = slices.Index(n.distances[:], slices.Max(n.distances[:])); at < 0 || distance >= n.distances[at] {
		return
	}
	n.lamps[at], n.distances[at] = lamp, distance
}
