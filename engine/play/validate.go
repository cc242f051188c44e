package play

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// farthest is more than any length, angle or count in a game, and far less than what overflows.
	farthest = 1 << 40
	fastest  = 4 * level.MaxProjectileSpeed * dda.TileSize
	highest  = 64 * level.MaxHeight * dda.TileSize
)

// A validator goes through a state that has come from outside, and keeps the first fault that it finds.
type validator struct {
	// Game is a fresh one of the state's level.
	*Game
	s     *State
	fault error
}

// validate returns an error unless the rules can go on from a state without a panic or a hang.
func (g *Game) validate(s *State) error {
	v := validator{Game: g, s: s}
	v.need(s.Steps >= 0 && s.Steps < math.MaxInt32 && s.Outcome <= Finished, "the time or the outcome")
	for _, count := range [...]Count{s.Tally.Enemies, s.Tally.Treasures, s.Tally.Secrets} {
		v.need(count.Got >= 0 && count.Of >= 0 && s.Tally.Time >= 0, "the tally")
	}
	for _, part := range []any{s.Player, s.Tally.Enemies, s.Tally.Treasures, s.Tally.Secrets, s.Entities, s.Projectiles, s.Blasts, s.Doors, s.Lifts, s.Runs, s.Trail, s.Flight} {
		v.need(isBounded(reflect.ValueOf(part)), "a number")
	}
	for _, check := range []func(){v.player, v.entities, v.shots, v.movers, v.triggers, v.grids} {
		if v.fault == nil {
			check()
		}
	}
	return v.fault
}

func (v *validator) need(holds bool, what string) {
	if !holds && v.fault == nil {
		v.fault = fmt.Errorf("%s cannot be right", what)
	}
}

// isBounded reports whether all the signed numbers in a value are within farthest.
func isBounded(value reflect.Value) bool {
	switch value.Kind() {
	case reflect.Float64:
		return math.Abs(value.Float()) < farthest
	case reflect.Int:
		return math.Abs(float64(value.Int())) < farthest
	case reflect.Struct:
		for i := range value.NumField() {
			if !isBounded(value.Field(i)) {
				return false
			}
		}
	case reflect.Slice:
		for i := 0; i < value.Len() && value.Type().Elem().Kind() == reflect.Struct; i++ {
			if !isBounded(value.Index(i)) {
				return false
			}
		}
	}
	return true
}

func within(value, low, high float64) bool { return low <= value && value <= high }

func (v *validator) isOnMap(p dda.Vec, z float64) bool {
	return v.World.Grid.Contains(p.Cell()) && math.Abs(z) < highest
}

func (v *validator) isBody(k *Walker, velocity dda.Vec) bool {
	return v.isOnMap(k.Center, k.Z) && k.Radius == PlayerRadius && within(k.Height, CrouchedHeight, StandingHeight) &&
		math.Abs(k.Rise) < fastest && velocity.Length() < fastest
}

func (v *validator) player() {
	p := &v.s.Player
	// A level with no room at all leaves the player wherever it starts.
	v.need(v.isBody(&p.Walker, p.Velocity) || p.Runner == v.Player.Runner, "the player's place")
	v.need(within(p.Pitch, -MaxPitch, MaxPitch) && math.Abs(p.Eye) < highest && p.Walked >= 0, "the player's view")
	v.need(uint(p.Storey) < uint(len(v.Seen)), "the player's storey")
	v.need(p.Facing.Kind <= SealedDoor && p.Facing.Face < dda.Faces && uint(p.Facing.Storey) < uint(len(v.Seen)), "what the player faces")
	v.need(p.Health >= 0 && (p.Health > 0 || v.s.Outcome != Playing) && p.Treasure >= 0 && p.Burn.Owed >= 0, "the player's health or treasure")
	v.need(slices.IsSorted(p.Keys), "the order of the keys")
	v.need(p.Weapon == "" || slices.Contains(p.Weapons, p.Weapon), "the weapon in hand")
	for _, name := range p.Weapons {
		v.need(v.weapons[name] != nil, "one of the player's weapons")
	}
	for _, amount := range p.Ammo {
		v.need(amount >= 0 && amount < farthest, "the ammunition")
	}
}

func (v *validator) entities() {
	things := len(v.Entities)
	v.need(len(v.s.Entities) >= things && len(v.s.Entities) <= things+MaxSpawned, "the number of entities")
	for id := range v.s.Entities {
		var first Entity
		if id < things {
			first = v.Entities[id]
		}
		if e := &v.s.Entities[id]; (id >= things || *e != first) && !v.isEntity(e, &first, id < things) {
			v.need(false, fmt.Sprint("entity ", id))
			return
		}
	}
}

// isEntity reports whether an entity can have come about. One of the level's things began as first, which may be a mere
// sprite, or off the map.
func (v *validator) isEntity(e, first *Entity, isThing bool) bool {
	kind, known := v.Catalog.Find(e.Kind)
	if e.Key != level.NoKey {
		kind, known = v.Catalog.KeyItem(e.Key), e.Kind == ""
	}
	placed, onMap := isThing && e.Kind == first.Kind, v.World.Grid.Contains(e.Center.Cell())
	switch {
	case !known && !placed, e.HitPoints < 0, e.HitPoints > 0 && kind.HitPoints == 0, e.Burn.Owed < 0, uint(e.Since) > uint(v.s.Steps):
		return false
	case kind.IsEnemy() && onMap:
		return v.isBody(&e.Walker, e.Velocity) && e.Doing < activities && (e.Doing == Dead) == (e.HitPoints == 0) &&
			(e.Until != 0) == (activityTable[e.Doing].seconds > 0)
	}
	return math.Abs(e.Z) < highest && e.Radius == 0 && e.Doing == Asleep && (onMap || placed && e.Center == first.Center && e.HitPoints == 0)
}

func (v *validator) isSomeone(id ID) bool { return id >= Nobody && int(id) < len(v.s.Entities) }

func (v *validator) shots() {
	v.need(len(v.s.Projectiles) <= MaxProjectiles, "the number of projectiles")
	for _, p := range v.s.Projectiles {
		weapon := v.weapons[p.Weapon]
		v.need(weapon != nil && weapon.Projectile != "" && v.isSomeone(p.By) && p.Stride.Length() < fastest*stepSeconds &&
			uint(p.Since) <= uint(v.s.Steps), "a projectile")
	}
	for _, b := range v.s.Blasts {
		v.need(b.Radius > 0 && b.Radius <= level.MaxBlast*dda.TileSize && b.Damage >= 0 && v.isSomeone(b.By) && v.isSomeone(b.Spares), "a blast")
	}
}

func (v *validator) movers() {
	for i, d := range v.s.Doors {
		v.need(v.isDoor(d.Place) && (i == 0 || comparePlaces(v.s.Doors[i-1], d.Place) < 0) &&
			within(d.Open, 0, 1) && within(d.Was, 0, 1) && d.Held <= HeldShut && d.Face < dda.Faces, "a door")
	}
	moved := map[level.TileID]bool{}
	for _, l := range v.s.Lifts {
		v.need(int(l.Tile) < len(v.cellsOf) && len(v.cellsOf[l.Tile]) > 0 && !moved[l.Tile], "a lift")
		moved[l.Tile] = true
		for _, t := range [...]Travel{l.Floor, l.Ceiling} {
			v.need(max(math.Abs(t.Z), math.Abs(t.Was), math.Abs(t.To)) <= level.MaxHeight*dda.TileSize &&
				within(t.Speed, 0, level.MaxMoveSpeed*dda.TileSize), "the height of a lift")
		}
	}
}

func (v *validator) isDoor(at world.Place) bool {
	return uint(at.Storey) < uint(len(v.Seen)) && (v.World.IsDoor(at) || v.World.IsPushWall(at))
}

func (v *validator) triggers() {
	v.need(len(v.s.Fired) == len(v.Fired), "the number of triggers")
	v.need(slices.IsSorted(v.s.Flags), "the order of the flags")
	for _, tag := range slices.AppendSeq(slices.Collect(maps.Keys(v.s.Shown)), maps.Keys(v.s.Pictures)) {
		v.need(v.bearers[tag] != nil, "a tag")
	}
	for tag, damage := range v.s.Damages {
		v.need(v.bearers[tag] != nil && uint(damage) <= level.MaxAmount, "the damage of a floor")
	}
	running := map[int]bool{}
	for _, r := range v.s.Runs {
		v.need(uint(r.Trigger) < uint(len(v.Fired)) && uint(r.Next) <= uint(len(v.Game.triggers[r.Trigger].Do)) && !running[r.Trigger], "a running trigger")
		running[r.Trigger] = true
	}
}

func (v *validator) grids() {
	v.need(len(v.s.Seen) == len(v.Seen), "the number of storeys")
	for _, cells := range v.s.Seen {
		v.need(len(cells) == 0 || len(cells) == cellSetSize(v.World), "what has been seen")
	}
	for _, f := range [...]*Flood{&v.s.Trail, &v.s.Flight} {
		v.need(len(f.Counts)%floodLayer == 0 && f.Space >= 0, "the enemies' trail")
	}
}
