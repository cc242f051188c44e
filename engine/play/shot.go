package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// AimHelp is how far above or below the line of sight, as a slope, a shot finds its target by itself.
	AimHelp = 0.6
	// muzzleDrop is how far below the eye a projectile sets out.
	muzzleDrop = 0.08 * dda.TileSize
)

// stray returns how many degrees to the right a pellet goes. Each has its share of the fan, and is anywhere in that; but
// a fan of projectiles is even, so that there are gaps to dodge into.
func (g *Game) stray(weapon *level.Weapon, pellet int) float64 {
	within := 0.5
	if weapon.Spread > 0 && (weapon.Projectile == "" || weapon.Pellets == 1) {
		within = g.Dice.Roll()
	}
	return float64(weapon.Spread * ((float64(pellet)+within)/float64(weapon.Pellets) - 0.5))
}

// shoot sends one of the player's pellets on its way.
func (g *Game) shoot(weapon *level.Weapon, stray float64) {
	p, pitch := &g.Player, dda.Heading(g.Player.Pitch)
	line := world.Line{
		Ray: dda.Ray{Origin: p.Center, Dir: dda.Heading(p.Angle + stray)},
		Z:   p.eyeZ(), Slope: pitch.Y / pitch.X, Range: weapon.Reach * dda.TileSize, Passes: g.passesShots,
	}
	if weapon.Projectile != "" {
		line.Z = max(line.Z-muzzleDrop, p.Z+1)
	}
	target, slope, found := g.aim(line)
	switch {
	case weapon.Projectile != "":
		g.launch(weapon, ThePlayer, p.Center, line.Z, line.Dir, slope)
	case found:
		e := g.entity(target)
		at, z := e.Center.Sub(line.Dir.Scale(min(PlayerRadius, e.Center.Sub(p.Center).Length()))), e.chest()
		g.hit(target, weapon.Damage)
		g.land(weapon, ThePlayer, target, at, z)
	default:
		g.landOnWorld(weapon, ThePlayer, &line, g.World.Trace(line))
	}
}

// aim returns the nearest entity that a shot along a line hits, and the slope that leads to it; or else the line's own.
func (g *Game) aim(line world.Line) (nearest ID, slope float64, found bool) {
	slope, reach := line.Slope, line.Range
	for _, id := range g.actives() {
		e := g.entity(id)
		to := e.Center.Sub(line.Origin)
		distance := line.Dir.Dot(to)
		if distance <= 0 || distance > line.Range || math.Abs(line.Dir.Cross(to)) > e.spec.width || !g.isTarget(e) {
			continue
		}
		// The last is where the player points, since a giant shows far above its head.
		bulk := e.bulk()
		pointed := line.ZAt(distance)
		if pointed < bulk.Z || pointed > bulk.Z+bulk.Height {
			pointed = e.head()
		}
		for _, z := range [...]float64{e.chest(), e.head(), pointed} {
			shot := line
			shot.Slope, shot.Range = (z-line.Z)/distance, distance
			inView := math.Abs(shot.Slope-line.Slope) <= AimHelp || distance < UseReach && math.Abs(z-line.Z) <= reach
			if inView && g.World.Trace(shot).Surface == world.Nothing {
				nearest, slope, found, line.Range = id, shot.Slope, true, distance
				break
			}
		}
	}
	return nearest, slope, found
}

// isTarget reports whether the player's shots stop at an entity. They pass all the rest.
func (g *Game) isTarget(e entity) bool {
	return e.isMortal() || e.IsPresent() && e.Doing != Dead && g.awaits(level.OnShot, g.TagOf(e.id))
}

// hit is a shot of the player's reaching an entity.
func (g *Game) hit(id ID, damage int) {
	g.raise(level.OnShot, g.TagOf(id))
	g.Wound(id, damage)
}

// landOnWorld ends a shot where its line has ended, if that is on anything.
func (g *Game) landOnWorld(weapon *level.Weapon, by ID, line *world.Line, end world.Impact) {
	if end.Surface == world.Nothing {
		return
	}
	if by == ThePlayer {
		g.raiseShot(end)
	}
	// A little way back, so that it shows, and bursts, on this side.
	const gap = 0.11 * dda.TileSize
	distance := max(end.Distance-gap/dda.Vec{X: line.Dir.Length(), Y: line.Slope}.Length(), 0)
	g.land(weapon, by, Nobody, line.At(distance), line.ZAt(distance))
}

// raiseShot sets off what waits for the surface, or a decal on it, to be shot.
func (g *Game) raiseShot(end world.Impact) {
	if len(g.triggers) == 0 {
		return
	}
	tag := g.firstTile(end.Place).Tag
	if end.Surface == world.OnSheet && end.Sheet.ID != dda.NoSegment {
		tag = g.World.Level.Segments[end.Sheet.ID].Tag
	}
	g.raise(level.OnShot, tag)
	var few [8]int
	for _, id := range g.decals.Touching(few[:0], world.Disc{Center: end.Point, Radius: 1}) {
		if d := &g.World.Decals()[id]; d.Covers(end, aspectOf(&d.Spec)) {
			g.raise(level.OnShot, d.Spec.Tag)
		}
	}
}

// land is the end of any shot: its mark, its sound and its blast, which spares the one that it has hit.
func (g *Game) land(weapon *level.Weapon, by, hit ID, at dda.Vec, z float64) {
	if weapon.Blast > 0 {
		radius := weapon.Blast * dda.TileSize
		g.burst(weapon.Impact, weapon.ImpactSound, at, z, radius)
		g.Blasts = append(g.Blasts, Blast{At: at, Z: z, Radius: radius, Damage: weapon.Damage, By: by, Spares: hit})
		return
	}
	g.addPuff(weapon.Impact, at, z, sparkSize, sparkSeconds, 0)
	if weapon.ImpactSound != "" {
		g.emit(Event{Kind: ShotLanded, At: at, Z: z, Name: weapon.Name, Sound: weapon.ImpactSound})
	}
}
