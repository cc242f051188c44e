package play

import (
	"iter"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// An ID is an index into [State.Entities]. It stands for the same entity for the whole game, and thing i of the level is
// entity i.
type ID int32

// ThePlayer stands for the player, where an ID can.
const ThePlayer ID = -1

// member returns its number in the crowd of solids.
func (id ID) member() int { return int(id) + 1 }

// MaxSpawned is how many entities a game can gain beyond its level's things.
const MaxSpawned = 1 << 16

// An Entity is an item, an enemy or a decoration. What it is like comes from its kind; see [Game.KindOf].
type Entity struct {
	// Kind is a name in the catalog. It is empty for a mere sprite, and for a Key that no kind gives.
	Kind string    `json:",omitzero"`
	Key  level.Key `json:",omitzero"`
	// Walker is where it is. Only an enemy's has a size, and Z is the floor for the rest.
	Walker
	Angle float64 `json:",omitzero"`
	// One that is Hidden may be shown again. One that is Gone has been taken or broken.
	Hidden, Gone bool `json:",omitzero"`
	HitPoints    int  `json:",omitzero"`

	Doing Activity `json:",omitzero"`
	// Since is when its picture began, Until when its activity ends, and Reloaded when it can attack again.
	Since, Until, Reloaded int     `json:",omitzero"`
	Velocity               dda.Vec `json:",omitzero"`
	// Altitude is the height that a flyer makes for.
	Altitude float64 `json:",omitzero"`
	// Blocked is whether its last move got it almost nowhere.
	Blocked bool `json:",omitzero"`
	// Burn is the damage from the floor that it has yet to feel.
	Burn Burn `json:",omitzero"`
}

// IsPresent reports whether it is in the world, alive or dead.
func (e *Entity) IsPresent() bool { return !e.Hidden && !e.Gone }

// A being is an entity together with what it is. It is good until the next entity is added.
type being struct {
	*Entity
	id   ID
	role *role
}

func (g *Game) being(id ID) being { return being{&g.Entities[id], id, g.actors[id].role} }

// isMortal reports whether it can now be hurt.
func (e being) isMortal() bool { return e.HitPoints > 0 && e.IsPresent() }

// isAlive reports whether it is an enemy that is about.
func (e being) isAlive() bool { return e.isMortal() && !e.role.Breaks }

// foot returns the height at which its picture begins, and tallness that of the picture.
func (e being) foot() float64 { return e.Z + e.role.raised }

func (e being) tallness() float64 { return float64(e.role.Scale * dda.TileSize) }

// chest and head return the heights that it is shot at, and that it looks and shoots from.
func (e being) chest() float64 { return e.partWayUp(0.6) }

func (e being) head() float64 { return e.partWayUp(0.95) }

func (e being) partWayUp(share float64) float64 {
	if e.role.IsEnemy() {
		return e.Z + float64(e.Height*share)
	}
	return e.foot() + float64(e.tallness()*share)
}

// KindOf returns what an entity now is, with its thing's own values in place. It is only to be read.
func (g *Game) KindOf(id ID) *level.Kind { return &g.actors[id].role.Kind }

// TagOf returns an entity's tag. Only the level's things have one.
func (g *Game) TagOf(id ID) string {
	if things := g.World.Level.Things; int(id) < len(things) {
		return things[id].Tag
	}
	return ""
}

// A Foe is a living enemy as others may know it.
type Foe struct {
	ID       ID
	Position dda.Vec
	// Z is the height of its feet.
	Z float64
	// Awake is whether it is after the player.
	Awake bool
}

// Foes yields the living enemies, but for those that are hidden or harmless.
func (g *Game) Foes() iter.Seq[Foe] {
	return func(yield func(Foe) bool) {
		for _, id := range g.actives() {
			if e := g.being(id); e.isAlive() && !e.role.Harmless && !yield(Foe{id, e.Center, e.Z, e.Doing != Asleep}) {
				return
			}
		}
	}
}

// Spawn adds a thing of some kind, on the floor that is at or below a height. It returns false if there is no such kind,
// the place is off the map or the game has [MaxSpawned] already.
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
	g.resizeTroupe()
	g.bringToLife(id)
	g.stand(id)
	g.recast(id)
	g.HasWeapon = g.HasWeapon || g.being(id).role.isHostile()
	g.hurtful = g.hurtful || g.HasWeapon
	return id, true
}

// bringToLife gives an entity its kind's hit points, and counts it.
func (g *Game) bringToLife(id ID) {
	g.assignRole(id)
	e := g.being(id)
	e.HitPoints, e.Since = e.role.HitPoints, g.Steps
	if e.role.isHostile() {
		g.Tally.Enemies.Of++
	} else if e.role.IsItem() && e.role.Treasure > 0 {
		g.Tally.Treasures.Of++
	}
}

// stand gives an enemy a body, at the nearest place where that fits.
func (g *Game) stand(id ID) {
	e := g.being(id)
	if !e.role.IsEnemy() {
		e.Walker = Walker{Body: world.Body{Disc: world.Disc{Center: e.Center}, Z: floorOver(g.World, e.Center, e.Z)}}
		return
	}
	e.Walker = standNear(g.World, g.solids, e.Center, e.Z, min(max(e.tallness(), CrouchedHeight), StandingHeight), 2)
	if e.role.Flies {
		e.InAir, e.Altitude = true, e.Z+e.role.hover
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
	g.solids, g.things, g.roles = world.NewCrowd(len(things)+1), world.NewCrowd(len(things)), map[roleKey]*role{}
	g.Entities, g.actors = make([]Entity, len(things)), make([]actor, len(things))
	for i := range things {
		thing, e := &things[i], &g.Entities[i]
		e.Kind, e.Angle, e.Hidden, e.Center = thing.Kind, thing.Angle, thing.Hidden, dda.Tiles(thing.X, thing.Y)
		e.Z, g.actors[i].sprite = g.World.FloorOn(e.Center, thing.Storey), world.SpriteID(i)
		if g.bringToLife(ID(i)); !g.actors[i].role.IsEnemy() {
			g.recast(ID(i))
		}
	}
}

// standEnemies puts them all in the way only at the end, so that nobody is moved aside for another.
func (g *Game) standEnemies() {
	g.solids.Remove(ThePlayer.member())
	for _, id := range g.actives() {
		if g.actors[id].role.IsEnemy() {
			g.stand(id)
		}
	}
	g.solids.Place(ThePlayer.member(), g.Player.Body)
	for _, id := range g.actives() {
		g.recast(id)
	}
}
