package play

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// fuseSeconds is the time from a thing's end to its blast, so that a row of barrels goes off one by one.
const fuseSeconds = 0.1

// A Blast is an explosion that is about to do its harm: all its Damage in the middle, and none at its Radius or behind
// anything that stops shots.
type Blast struct {
	At        dda.Vec
	Z, Radius float64
	Damage    int
	// By is whose shot it was, or Nobody for a thing that has exploded. An enemy's does not hurt enemies, and the player's own
	// hurts the player by half. It Spares the one that the shot has hit already, if any.
	By, Spares ID
	// When is the step from which it is due.
	When int `json:",omitzero"`
}

// Explode sets off a blast like a barrel's, which hurts everyone.
func (g *Game) Explode(at dda.Vec, z, radius float64, damage int) {
	if radius > 0 && g.World.Grid.Contains(at.Cell()) {
		g.scheduleBlast(Blast{At: at, Z: z, Radius: min(radius, level.MaxBlast*dda.TileSize), Damage: max(damage, 0), Spares: Nobody})
	}
}

// scheduleBlast shows a blast that nobody has fired, and makes it due.
func (g *Game) scheduleBlast(b Blast) {
	b.By, b.When = Nobody, g.Steps+steps(fuseSeconds)
	g.burst(level.Explosion, "", b.At, b.Z, b.Radius)
	g.Blasts = append(g.Blasts, b)
}

// burst shows an explosion, and has it heard.
func (g *Game) burst(picture, sound string, at dda.Vec, z, radius float64) {
	g.addPuff(picture, at, z, min(radius/2, 2*dda.TileSize), burstSeconds, radius+dda.TileSize)
	g.emit(Event{Kind: Exploded, At: at, Z: z, Sound: sound})
}

func (g *Game) stepBlasts() {
	// Those that these set off are due later, and join the end of the list.
	for i := range len(g.Blasts) {
		if b := g.Blasts[i]; b.When <= g.Steps {
			g.detonate(b)
		}
	}
	g.Blasts = slices.DeleteFunc(g.Blasts, func(b Blast) bool { return b.When <= g.Steps })
}

func (g *Game) detonate(b Blast) {
	if damage := g.blastOn(b, g.Player.Body); damage > 0 && b.Spares != ThePlayer {
		if b.By == ThePlayer {
			damage = (damage + 1) / 2
		}
		g.hurtPlayer(g.Difficulty.scale(damage), b.At, "")
	}
	g.nearby = g.things.Touching(g.nearby[:0], world.Disc{Center: b.At, Radius: b.Radius})
	for _, id := range g.nearby {
		e := g.entity(ID(id))
		if e.id == b.Spares || !g.isTarget(e) || b.By >= 0 && !e.spec.Breaks {
			continue
		}
		if damage := g.blastOn(b, e.bulk()); damage > 0 && b.By == ThePlayer {
			g.hit(e.id, damage)
		} else if damage > 0 {
			g.Wound(e.id, damage)
		}
	}
}

// blastOn returns the damage that a blast does to a body.
func (g *Game) blastOn(b Blast, body world.Body) int {
	gap := dda.Vec{X: max(body.Center.Sub(b.At).Length()-body.Radius, 0), Y: max(body.Z-b.Z, b.Z-body.Z-body.Height, 0)}
	share := 1 - gap.Length()/b.Radius
	if share <= 0 {
		return 0
	}
	for _, up := range [...]float64{0.25, 0.9} {
		if IsClear(g.World, b.At, b.Z, body.Center, body.Z+float64(min(body.Height, StandingHeight)*up), g.passesShots) {
			return int(math.Ceil(float64(b.Damage) * share))
		}
	}
	return 0
}
