package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// An archetype is a kind, made ready for play. Entities that are alike share one.
type archetype struct {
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

// An archetypeKey is all that can differ between the entities of one kind.
type archetypeKey struct {
	name, sprite string
	key          level.Key
	scale, z     float64
	solid, inert bool
}

func (a *archetype) isHostile() bool { return a.IsEnemy() && !a.Harmless }

// resolve gives an entity the archetype that its kind, its thing and the actions so far call for.
func (g *Game) resolve(id ID) {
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
	key := archetypeKey{kind.Name, kind.Sprite, kind.Key, kind.Scale, kind.Z, kind.Solid, !g.World.Grid.Contains(e.Center.Cell())}
	a := g.archetypes[key]
	if a == nil {
		if key.inert { // Off the map it is only a picture.
			kind = level.Kind{Name: kind.Name, Sprite: kind.Sprite, Scale: kind.Scale, Z: kind.Z, Solid: kind.IsObstacle(), Unseen: kind.Unseen}
		}
		a = g.newArchetype(kind)
		g.archetypes[key] = a
	}
	if was := g.caches[id].spec; was != a {
		g.caches[id].spec, g.activeKnown = a, g.activeKnown && a.HitPoints == 0 && (was == nil || was.HitPoints == 0)
	}
}

func (g *Game) newArchetype(kind level.Kind) *archetype {
	const aimWidth, widest = 0.3 * dda.TileSize, 8
	a := &archetype{Kind: kind, raised: kind.Z * dda.TileSize, width: aimWidth * min(max(kind.Scale, 1), widest)}
	a.pictures[Asleep] = g.World.Picture(kind.Sprite)
	if kind.HitPoints > 0 {
		a.leaves = g.Catalog.Leaves(kind)
	}
	if !kind.IsEnemy() {
		return a
	}
	a.attack = g.Catalog.Attack(kind)
	for doing, row := range activityTable {
		a.pictures[doing] = g.World.Picture(kind.Sprite + row.suffix)
	}
	if kind.Flies {
		a.raised, a.hover = 0, max(a.raised, 0)
	}
	return a
}
