package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// MaxSpawned is how many entities a game can gain beyond its level's things.
const MaxSpawned = 1 << 16

// Spawn adds a thing of some kind, on the floor that is at or below a height. It returns false if there is no such kind,
// the place is off the map or the game has [MaxSpawned] already.
//
// Its pictures are loaded only if the kind is in the [level.Roster]: placed, if only hidden, or named by an action.
func (g *Game) Spawn(kind string, at dda.Vec, z float64) (ID, bool) {
	if _, known := g.Catalog.Find(kind); !known {
		return 0, false
	}
	g.settle()
	return g.spawn(Entity{Kind: kind}, at, z)
}

func (g *Game) spawn(e Entity, at dda.Vec, z float64) (ID, bool) {
	if !g.World.Grid.Contains(at.Cell()) || len(g.Entities) >= len(g.World.Level.Things)+MaxSpawned {
		return 0, false
	}
	id := ID(len(g.Entities))
	e.Center, e.Z = at, floorOver(g.World, at, z)
	g.Entities = append(g.Entities, e)
	g.resizeIndex()
	g.initEntity(id)
	g.stand(id)
	g.refresh(id)
	g.HasWeapon = g.HasWeapon || g.entity(id).spec.isHostile()
	g.Hurtful = g.Hurtful || g.HasWeapon
	return id, true
}

// initEntity gives an entity its kind's hit points, and counts it.
func (g *Game) initEntity(id ID) {
	g.resolve(id)
	e := g.entity(id)
	e.HitPoints, e.Since = e.spec.HitPoints, g.Steps
	if e.spec.isHostile() {
		g.Tally.Enemies.Of++
	} else if e.spec.IsItem() && e.spec.Treasure > 0 {
		g.Tally.Treasures.Of++
	}
}

// stand gives an enemy a body, at the nearest place where that fits.
func (g *Game) stand(id ID) {
	e := g.entity(id)
	if !e.spec.IsEnemy() {
		e.Walker = Walker{Body: world.Body{Disc: world.Disc{Center: e.Center}, Z: floorOver(g.World, e.Center, e.Z)}}
		return
	}
	e.Walker = standNear(g.World, g.solids, e.Center, e.Z, min(max(e.tallness(), CrouchedHeight), StandingHeight), 2)
	if e.spec.Flies {
		e.InAir, e.Altitude = true, e.Z+e.spec.hover
		e.Z = max(min(e.Altitude, g.World.Room(e.Body).Ceiling-e.Height), e.Z)
	}
}

// Remove takes an entity out of the game for good. It is not counted as killed or taken.
func (g *Game) Remove(id ID) {
	g.Entities[id].Gone = true
	g.place(id)
}

func (g *Game) addThings() {
	things := g.World.Level.Things
	g.solids, g.things, g.archetypes = world.NewCrowd(len(things)+1), world.NewCrowd(len(things)), map[archetypeKey]*archetype{}
	g.Entities, g.caches = make([]Entity, len(things)), make([]entityCache, len(things))
	for i := range things {
		thing, e := &things[i], &g.Entities[i]
		e.Kind, e.Angle, e.Hidden, e.Center = thing.Kind, thing.Angle, thing.Hidden, dda.Tiles(thing.X, thing.Y)
		e.Z, g.caches[i].sprite = g.World.FloorOn(e.Center, thing.Storey), world.SpriteID(i)
		g.initEntity(ID(i))
		if !g.caches[i].spec.IsEnemy() {
			g.refresh(ID(i))
		}
	}
}

// standEnemies puts them all in the way only at the end, so that nobody is moved aside for another.
func (g *Game) standEnemies() {
	g.solids.Remove(ThePlayer.member())
	for _, id := range g.actives() {
		if g.caches[id].spec.IsEnemy() {
			g.stand(id)
			g.shoveAside(g.entity(id))
		}
	}
	g.solids.Place(ThePlayer.member(), g.Player.Body)
	for _, id := range g.actives() {
		g.refresh(id)
	}
}
