package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// An entityIndex is all that is derived from the entities, to find them quickly and to draw them.
type entityIndex struct {
	// caches is indexed by ID.
	caches     []entityCache
	archetypes map[archetypeKey]*archetype
	// solids has those that block the way, and the player, by ID.member. things has all that are not gone, by ID.
	solids, things *world.Crowd
	// active is those that think or can be shot, in order, if activeKnown.
	active      []ID
	activeKnown bool
	// cluttered is the cells in which an obstacle has stood.
	cluttered cellSet
	// stale is those whose sprites are out of date.
	stale []ID
}

// An entityCache is what is derived from one entity.
type entityCache struct {
	spec   *archetype
	sprite world.SpriteID
	// At step movedAt it came from was and wasZ.
	movedAt int
	was     dda.Vec
	wasZ    float64
	stale   bool
}

// resizeIndex gives each entity an entityCache, and drops those that have none.
func (g *Game) resizeIndex() {
	for len(g.caches) < len(g.Entities) {
		g.caches = append(g.caches, entityCache{sprite: g.World.AddSprite(world.Sprite{Hidden: true})})
	}
	for len(g.caches) > len(g.Entities) {
		last := ID(len(g.caches) - 1)
		g.World.RemoveSprite(g.caches[last].sprite)
		g.solids.Remove(last.member())
		g.things.Remove(int(last))
		g.caches, g.activeKnown = g.caches[:last], false
		g.stale = slices.DeleteFunc(g.stale, func(id ID) bool { return id == last })
	}
}

// refresh catches up with any change to an entity. It is drawn where it now is, as after a leap.
func (g *Game) refresh(id ID) {
	g.resolve(id)
	g.caches[id].movedAt = -1
	g.place(id)
}

// place catches up with where an entity is, and whether it is there at all.
func (g *Game) place(id ID) {
	e := g.entity(id)
	g.redraw(id)
	if e.Gone {
		g.things.Remove(int(id))
	} else {
		g.things.Place(int(id), world.Body{Disc: world.Disc{Center: e.Center, Radius: g.widthOf(e)}})
	}
	switch {
	case e.isAlive():
		g.solids.Place(id.member(), e.Body)
	case e.IsPresent() && e.spec.IsObstacle():
		g.solids.Place(id.member(), obstacleIn(g.World, e.Center, spaceOver(g.World, e.Center, e.Z)))
		g.cluttered.add(g.World, e.Center.Cell())
	default:
		g.solids.Remove(id.member())
	}
}

// widthOf is 0 for what cannot be shot, so that a huge decoration does not slow every search of the crowd.
func (g *Game) widthOf(e entity) float64 {
	if e.spec.HitPoints > 0 || g.awaitsShot(e.id) {
		return e.spec.width
	}
	return 0
}

func (g *Game) awaitsShot(id ID) bool { return len(g.listeners[signal{level.OnShot, g.TagOf(id)}]) > 0 }

// redraw has the next [Game.Show] bring an entity's sprite up to date.
func (g *Game) redraw(id ID) {
	if a := &g.caches[id]; !a.stale {
		a.stale, g.stale = true, append(g.stale, id)
	}
}

// willMove notes where an entity is before it moves, so that it can be drawn on the way.
func (g *Game) willMove(id ID) {
	if a, e := &g.caches[id], &g.Entities[id]; a.movedAt != g.Steps {
		a.movedAt, a.was, a.wasZ = g.Steps, e.Center, e.Z
	}
}

// moveTo puts the player's body, or an entity's, a short way from where it was.
func (g *Game) moveTo(id ID, k Walker) {
	if id == ThePlayer {
		g.Player.Walker = k
		g.solids.Place(id.member(), k.Body)
		return
	}
	g.willMove(id)
	g.Entities[id].Walker = k
	g.place(id)
}

// actives returns the entities that think or can be shot.
func (g *Game) actives() []ID {
	if !g.activeKnown {
		// A new list, since a loop may be going through the old one.
		g.active, g.activeKnown = make([]ID, 0, len(g.active)), true
		for id := range ID(len(g.caches)) {
			if g.widthOf(g.entity(id)) > 0 {
				g.active = append(g.active, id)
			}
		}
	}
	return g.active
}
