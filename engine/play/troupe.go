package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A troupe is all that is derived from the entities, to find them quickly and to draw them.
type troupe struct {
	// actors is indexed by ID.
	actors []actor
	roles  map[roleKey]*role
	// solids has those that block the way, and the player, by ID.member. things has all that are not gone, by ID.
	solids, things *world.Crowd
	// active is those that think or can be shot, in order, if activeKnown.
	active      []ID
	activeKnown bool
	// cluttered is the cells in which an obstacle has stood.
	cluttered cellSet
	// stirred is those whose sprites are out of date.
	stirred []ID
}

// An actor is what is derived from one entity.
type actor struct {
	role   *role
	sprite world.SpriteID
	// At step movedAt it came from was and wasZ.
	movedAt int
	was     dda.Vec
	wasZ    float64
	stirred bool
}

// A role is a kind, made ready for play. Entities that are alike share one.
type role struct {
	level.Kind
	// pictures has its picture for each activity.
	pictures [activities]world.Picture
	attack   level.Weapon
	leaves   []level.Kind
	// raised is how far its picture is above its feet, and hover how far a flyer keeps those above the floor.
	raised, hover float64
	// width is how far to either side of its middle a shot still hits.
	width float64
}

// A roleKey is all that can differ between the entities of one kind.
type roleKey struct {
	name, sprite string
	key          level.Key
	scale, z     float64
	solid, inert bool
}

func (r *role) isHostile() bool { return r.IsEnemy() && !r.Harmless }

func (g *Game) assignRole(id ID) {
	e, thing := &g.Entities[id], level.Thing{Kind: g.Entities[id].Kind}
	if things := g.World.Level.Things; int(id) < len(things) && things[id].Kind == e.Kind {
		thing = things[id]
		if picture, changed := g.Pictures[thing.Tag]; changed {
			thing.Sprite = picture
		}
	}
	kind := g.Catalog.Resolve(thing)
	if e.Key != level.NoKey {
		kind = g.Catalog.KeyItem(e.Key)
	}
	key := roleKey{kind.Name, kind.Sprite, kind.Key, kind.Scale, kind.Z, kind.Solid, !g.World.Grid.Contains(e.Center.Cell())}
	r := g.roles[key]
	if r == nil {
		if key.inert { // Off the map it is only a picture.
			kind = level.Kind{Name: kind.Name, Sprite: kind.Sprite, Scale: kind.Scale, Z: kind.Z, Solid: kind.IsObstacle(), Unseen: kind.Unseen}
		}
		r = g.newRole(kind)
		g.roles[key] = r
	}
	if was := g.actors[id].role; was != r {
		g.actors[id].role, g.activeKnown = r, g.activeKnown && r.HitPoints == 0 && (was == nil || was.HitPoints == 0)
	}
}

func (g *Game) newRole(kind level.Kind) *role {
	const aimWidth, widest = 0.3 * dda.TileSize, 8
	r := &role{Kind: kind, raised: kind.Z * dda.TileSize, width: aimWidth * min(max(kind.Scale, 1), widest)}
	r.pictures[Asleep] = g.World.Picture(kind.Sprite)
	if kind.HitPoints > 0 {
		r.leaves = g.Catalog.Leaves(kind)
	}
	if !kind.IsEnemy() {
		return r
	}
	r.attack = g.Catalog.Attack(kind)
	for doing, row := range activityTable {
		r.pictures[doing] = g.World.Picture(kind.Sprite + row.suffix)
	}
	if kind.Flies {
		r.raised, r.hover = 0, max(r.raised, 0)
	}
	return r
}

// resizeTroupe gives each entity an actor, and drops those that have none.
func (g *Game) resizeTroupe() {
	for len(g.actors) < len(g.Entities) {
		g.actors = append(g.actors, actor{sprite: g.World.AddSprite(world.Sprite{Hidden: true})})
	}
	for len(g.actors) > len(g.Entities) {
		last := ID(len(g.actors) - 1)
		g.World.RemoveSprite(g.actors[last].sprite)
		g.solids.Remove(last.member())
		g.things.Remove(int(last))
		g.actors, g.activeKnown = g.actors[:last], false
		g.stirred = slices.DeleteFunc(g.stirred, func(id ID) bool { return id == last })
	}
}

// recast catches up with any change to an entity. It is drawn where it now is, as after a leap.
func (g *Game) recast(id ID) {
	g.assignRole(id)
	g.actors[id].movedAt = -1
	g.place(id)
}

// place catches up with where an entity is, and whether it is there at all.
func (g *Game) place(id ID) {
	e := g.being(id)
	if g.redraw(id); e.Gone {
		g.things.Remove(int(id))
	} else {
		g.things.Place(int(id), world.Body{Disc: world.Disc{Center: e.Center, Radius: g.widthOf(e)}})
	}
	switch {
	case e.isAlive():
		g.solids.Place(id.member(), e.Body)
	case e.IsPresent() && e.role.IsObstacle():
		g.solids.Place(id.member(), obstacleIn(g.World, e.Center, spaceOver(g.World, e.Center, e.Z)))
		g.cluttered.add(g.World, e.Center.Cell())
	default:
		g.solids.Remove(id.member())
	}
}

// widthOf is 0 for what cannot be shot, so that a huge decoration does not slow every search of the crowd.
func (g *Game) widthOf(e being) float64 {
	if e.role.HitPoints > 0 || g.awaitsShot(e.id) {
		return e.role.width
	}
	return 0
}

func (g *Game) awaitsShot(id ID) bool { return len(g.listeners[cue{level.OnShot, g.TagOf(id)}]) > 0 }

// redraw has the next [Game.Show] bring an entity's sprite up to date.
func (g *Game) redraw(id ID) {
	if a := &g.actors[id]; !a.stirred {
		a.stirred, g.stirred = true, append(g.stirred, id)
	}
}

// willMove notes where an entity is before it moves, so that it can be drawn on the way.
func (g *Game) willMove(id ID) {
	if a, e := &g.actors[id], &g.Entities[id]; a.movedAt != g.Steps {
		a.movedAt, a.was, a.wasZ = g.Steps, e.Center, e.Z
	}
}

// actives returns the entities that think or can be shot.
func (g *Game) actives() []ID {
	if !g.activeKnown {
		// A new list, since a loop may be going through the old one.
		g.active, g.activeKnown = make([]ID, 0, len(g.active)), true
		for id := range ID(len(g.actors)) {
			if g.widthOf(g.being(id)) > 0 {
				g.active = append(g.active, id)
			}
		}
	}
	return g.active
}
