package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// An ID is an index into [State.Entities]. It stands for the same entity for the whole game, and thing i of the level is
// entity i.
type ID int32

// These stand where an ID can.
const (
	ThePlayer ID = -1
	Nobody    ID = -2
)

// member returns its number in the crowd of solids.
func (id ID) member() int { return int(id) + 1 }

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

// An entity is an Entity together with its ID and its archetype. It is good until the next entity is added.
type entity struct {
	*Entity
	id   ID
	spec *archetype
}

func (g *Game) entity(id ID) entity { return entity{&g.Entities[id], id, g.caches[id].spec} }

// isMortal reports whether it can now be hurt.
func (e entity) isMortal() bool { return e.HitPoints > 0 && e.IsPresent() }

// isAlive reports whether it is a living enemy that is not hidden.
func (e entity) isAlive() bool { return e.isMortal() && !e.spec.Breaks }

// foot returns the height at which its picture begins, and tallness that of the picture.
func (e entity) foot() float64 { return e.Z + e.spec.raised }

func (e entity) tallness() float64 { return float64(e.spec.Scale * dda.TileSize) }

// chest and head return the heights that it is shot at, and that it looks and shoots from.
func (e entity) chest() float64 { return e.partWayUp(0.6) }

func (e entity) head() float64 { return e.partWayUp(0.95) }

func (e entity) partWayUp(share float64) float64 {
	if e.spec.IsEnemy() {
		return e.Z + float64(e.Height*share)
	}
	return e.foot() + float64(e.tallness()*share)
}

// KindOf returns what an entity now is, with its thing's own values in place. It is only to be read.
func (g *Game) KindOf(id ID) *level.Kind { return &g.caches[id].spec.Kind }

// TagOf returns an entity's tag. Only the level's things have one.
func (g *Game) TagOf(id ID) string {
	if things := g.World.Level.Things; int(id) < len(things) {
		return things[id].Tag
	}
	return ""
}

// Tagged returns the entities that have a tag, whether or not they are present. The list is only to be read.
func (g *Game) Tagged(tag string) []ID { return g.bearersOf(tag).things }

// bulk returns all of an entity that a projectile or a blast can meet, which is as tall as it looks.
func (e entity) bulk() world.Body {
	bottom := e.foot()
	if e.spec.IsEnemy() {
		bottom = min(bottom, e.Z)
	}
	return world.Body{Disc: world.Disc{Center: e.Center, Radius: e.spec.width}, Z: bottom, Height: max(e.foot()+e.tallness()-bottom, e.Height)}
}
