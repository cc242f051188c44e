package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// An attack is one way of using the gun.
type attack struct {
	event   EventKind
	damage  int
	reach   float64
	seconds float64
}

func (g *Game) chooseAttack() attack {
	if g.Player.Ammo > 0 {
		return attack{Fired, 15, 64 * dda.TileSize, 0.3}
	}
	// So that nobody is ever stuck behind an enemy with nothing to fire.
	return attack{Struck, 10, 1.2 * dda.TileSize, 0.45}
}

const (
	// aimWidth is how far to either side of an enemy's middle a shot still hits. A giant is wider.
	aimWidth = 0.3 * dda.TileSize
	// aimHelp is how far above or below the line of sight, as a slope, a shot finds an enemy by itself.
	aimHelp = 0.6
)

func (g *Game) fire() {
	p, a := &g.Player, g.chooseAttack()
	p.reloaded = g.step + steps(a.seconds)
	g.report(a.event, p.Center)
	if a.event == Fired {
		p.Ammo--
		g.makeNoise()
	}

	line := world.Line{Ray: dda.Ray{Origin: p.Center, Dir: dda.Heading(p.Angle)}, Z: p.Z + p.eye, Slope: math.Tan(dda.Radians(p.Pitch)), Range: a.reach}
	if e := g.aimedAt(line); e != nil {
		g.sparks.add(g, e.Center.Sub(line.Dir.Scale(e.Radius)), e.chest())
		g.hurtEnemy(e, a.damage)
	} else if hit := g.trace(line, stopsShots); hit.Surface != world.Nothing && !isSky(g.World, hit) {
		g.sparks.add(g, hit.Point.Sub(line.Dir.Scale(sparkSize/2)), hit.Z)
	}
}

func isSky(w *world.World, hit world.Impact) bool {
	return hit.Surface == world.Ceiling && w.TileAt(world.Place{Cell: hit.Cell}).Spec.Sky != ""
}

// aimedAt returns the nearest enemy that a shot along a line hits, or nil.
func (g *Game) aimedAt(line world.Line) (nearest *enemy) {
	for i := range g.enemies {
		e := &g.enemies[i]
		to := e.Center.Sub(line.Origin)
		distance := line.Dir.Dot(to)
		if e.state == dead || distance <= 0 || distance > line.Range || math.Abs(line.Dir.Cross(to)) > aimWidth*max(e.kind.Scale, 1) {
			continue
		}
		for _, z := range [...]float64{e.chest(), e.head()} {
			shot := line
			shot.Slope, shot.Range = (z-line.Z)/distance, distance
			inView := math.Abs(shot.Slope-line.Slope) <= aimHelp || distance < UseReach
			if inView && g.trace(shot, stopsShots).Surface == world.Nothing {
				nearest, line.Range = e, distance
				break
			}
		}
	}
	return nearest
}

// A barrier is how much a sheet stops. It goes by the stock names, not by pixels, so that a level plays the same in
// every pack.
type barrier uint8

const (
	stopsFeet barrier = iota
	stopsShots
	stopsSight
)

func barrierOf(w *world.World, s world.Sheet) barrier {
	if s.ID != dda.NoSegment {
		switch w.Pictures()[s.Picture] {
		case "bars", "lattice":
			return stopsFeet
		case "glass":
			return stopsShots
		}
	}
	return stopsSight
}

// trace follows a line through the sheets that are less of a barrier than least.
func (g *Game) trace(line world.Line, least barrier) world.Impact {
	line.Passes = g.passes[least]
	return g.World.Trace(line)
}

// passesBelow returns, for each barrier, the test for a sheet that is less of one. Making them once keeps steps from
// allocating.
func passesBelow(w *world.World) (tests [stopsSight + 1]func(world.Sheet) bool) {
	for least := range tests {
		tests[least] = func(s world.Sheet) bool { return barrierOf(w, s) < barrier(least) }
	}
	return tests
}

const (
	sparkSize    = 0.22 * dda.TileSize
	sparkSeconds = 0.25
)

// sparks are the sprites that show where shots land, used in turn.
type sparks struct {
	sprites []world.SpriteID
	picture world.Picture
	next    int
}

func newSparks(w *world.World) sparks {
	hidden := world.Sprite{Hidden: true}
	return sparks{sprites: []world.SpriteID{w.AddSprite(hidden), w.AddSprite(hidden)}, picture: w.Picture("spark")}
}

func (s *sparks) add(g *Game, at dda.Vec, z float64) {
	tile := g.World.TileAt(world.Place{Cell: at.Cell()})
	foot := max(min(z-sparkSize/2, tile.Ceiling-sparkSize), tile.Floor)
	g.World.SetSprite(s.sprites[s.next], world.Sprite{Position: at, Z: foot, Height: sparkSize, Picture: s.picture, Since: g.now(), Bright: true})
	s.next = (s.next + 1) % len(s.sprites)
}

func (s *sparks) show(w *world.World) {
	for _, id := range s.sprites {
		if sprite := w.Sprites()[id]; !sprite.Hidden && w.Time > sprite.Since+sparkSeconds {
			w.SetSprite(id, world.Sprite{Hidden: true})
		}
	}
}
