package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// Show poses the world a fraction, from 0 to 1, of the way from the step before last to the last, and returns the
// player's camera at that moment. It has no effect on the game. Sprites change only here.
func (g *Game) Show(fraction float64) dda.Camera {
	g.World.Time = g.now() - (1-fraction)*stepSeconds
	g.poseMovers(fraction)
	g.showEntities(fraction)
	was, now := g.cameraWas, g.Player.view()
	camera := dda.Camera{
		Position: mixVec(was.Position, now.Position, fraction),
		Z:        mix(was.Z, now.Z, fraction),
		Angle:    now.Angle - math.Remainder(now.Angle-was.Angle, 360)*(1-fraction),
		Pitch:    mix(was.Pitch, now.Pitch, fraction),
	}
	g.showEffects(fraction, camera.Position)
	return camera
}

// settle puts the doors and lifts back where the State has them, for the rules to go by.
func (g *Game) settle() {
	if g.between {
		g.poseMovers(1)
	}
}

func (g *Game) poseMovers(fraction float64) {
	g.between = fraction != 1
	partWay := func(was, now float64) float64 { return mix(now, was, 1-fraction) } // which is exact at the end
	for i := range g.Doors {
		if d := &g.Doors[i]; d.Was != d.Open {
			g.poseDoor(d, partWay(d.Was, d.Open))
		}
	}
	for i := range g.Lifts {
		l := &g.Lifts[i]
		g.World.SetHeights(l.Tile, partWay(l.Floor.Was, l.Floor.Z), partWay(l.Ceiling.Was, l.Ceiling.Z))
	}
}

func (g *Game) showEntities(fraction float64) {
	moving := g.stale[:0]
	for _, id := range g.stale {
		a, sprite := &g.caches[id], g.spriteOf(g.entity(id))
		a.stale = a.movedAt == g.Steps
		if a.stale {
			moving = append(moving, id)
			sprite.Position, sprite.Z = mixVec(a.was, sprite.Position, fraction), mix(a.wasZ+a.spec.raised, sprite.Z, fraction)
		}
		g.World.SetSprite(a.sprite, sprite)
	}
	g.stale = moving
}

func (g *Game) spriteOf(e entity) world.Sprite {
	s := world.Sprite{
		Position: e.Center, Z: e.foot(), Height: e.tallness(), Angle: e.Angle,
		Picture: e.spec.pictures[Asleep], Since: float64(e.Since) * stepSeconds,
		Hidden: !e.IsPresent() || e.spec.Unseen || e.spec.Sprite == "", Kind: &e.spec.Kind,
	}
	if e.spec.IsEnemy() {
		s.Picture, s.Bright = e.spec.pictures[e.looks()], e.Doing == Striking && !e.spec.attack.Melee
	}
	return s
}
