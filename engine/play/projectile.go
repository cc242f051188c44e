package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// MaxProjectiles is how many can be in flight. Any more are not fired.
const MaxProjectiles = 4096

// A Projectile is a shot in flight. It goes straight. An enemy's passes through other enemies.
type Projectile struct {
	Weapon string
	By     ID
	// It is over At, at the height Z. In each step it goes Stride on the map, and up by Rise.
	At, Stride dda.Vec
	Z, Rise    float64
	// Since is the step in which it was fired, and Until the one in which it is spent.
	Since, Until int
}

func (g *Game) launch(weapon *level.Weapon, by ID, from dda.Vec, z float64, heading dda.Vec, slope float64) {
	if len(g.Projectiles) >= MaxProjectiles {
		return
	}
	stride := weapon.Speed * dda.TileSize * stepSeconds / dda.Vec{X: 1, Y: slope}.Length()
	g.Projectiles = append(g.Projectiles, Projectile{
		Weapon: weapon.Name, By: by, At: from, Z: z, Stride: heading.Scale(stride), Rise: slope * stride,
		Since: g.Steps, Until: g.Steps + 1 + steps(weapon.Reach/weapon.Speed),
	})
}

func (g *Game) stepProjectiles() {
	flying := g.Projectiles[:0]
	for _, p := range g.Projectiles {
		if g.fly(&p) {
			flying = append(flying, p)
		}
	}
	g.Projectiles = flying
}

// fly moves a projectile for one step, and reports whether it flies on.
func (g *Game) fly(p *Projectile) bool {
	weapon := g.weapons[p.Weapon]
	line := world.Line{Ray: dda.Ray{Origin: p.At, Dir: p.Stride}, Z: p.Z, Slope: p.Rise, Range: 1, Passes: g.passesShots}
	end := g.World.Trace(line)
	line.Range = end.Distance
	switch target, distance := g.firstInPath(&line, p.By, weapon.Scale*dda.TileSize/4); {
	case target != Nobody:
		g.collide(p, target, weapon.Damage)
		g.land(weapon, p.By, target, line.At(distance), line.ZAt(distance))
	case end.Surface != world.Nothing:
		g.landOnWorld(weapon, p.By, &line, end)
	case end.Distance < 1: // It has left the map.
	case g.Steps >= p.Until:
		g.land(weapon, p.By, Nobody, end.Point, end.Z)
	default:
		p.At, p.Z = end.Point, end.Z
		return true
	}
	return false
}

// collide does a projectile's damage to the one that it has met.
func (g *Game) collide(p *Projectile, target ID, damage int) {
	switch {
	case target == ThePlayer:
		aSecondAgo := p.At.Sub(p.Stride.Scale(StepsPerSecond))
		g.hurtPlayer(g.Difficulty.scale(damage), aSecondAgo, "")
	case p.By == ThePlayer:
		g.hit(target, damage)
	default:
		g.Wound(target, damage)
	}
}

// firstInPath returns whom a projectile of some radius first meets along a line, or [Nobody], and how far along.
func (g *Game) firstInPath(line *world.Line, by ID, radius float64) (first ID, distance float64) {
	first, distance = Nobody, math.Inf(1)
	consider := func(id ID, b world.Body) {
		to := b.Center.Sub(line.Origin)
		along := line.Dir.Dot(to) / max(line.Dir.Dot(line.Dir), world.Slack)
		if along < 0 {
			return
		}
		along = min(along, line.Range)
		p, z := line.At(along), line.ZAt(along)
		if along < distance && b.Center.Sub(p).Length() < b.Radius+radius && z > b.Z-radius && z < b.Z+b.Height+radius &&
			IsClear(g.World, line.Origin, line.Z, b.Center, min(max(z, b.Z+1), b.Z+b.Height-1), g.passesShots) {
			first, distance = id, along
		}
	}
	if by != ThePlayer && g.Outcome == Playing {
		consider(ThePlayer, g.Player.Body)
	}
	g.nearby = g.things.Touching(g.nearby[:0], world.Disc{Center: line.At(line.Range / 2), Radius: float64(line.Dir.Length()/2) + radius})
	for _, id := range g.nearby {
		if e := g.entity(ID(id)); by == ThePlayer && g.isTarget(e) || e.spec.Breaks && e.isMortal() {
			consider(e.id, e.bulk())
		}
	}
	return first, distance
}
