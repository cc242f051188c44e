package play

import (
	"fmt"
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

// An audit goes through a state that has come from outside, and keeps the first fault that it finds.
type audit struct {
	// Game is a fresh one of the state's level.
	*Game
	s     *State
	fault error
}

// validate returns an error unless the rules can go on from a state without a panic or a hang.
func (g *Game) validate(s *State) error {
	a := audit{Game: g, s: s}
	a.need(s.Steps >= 0 && s.Steps < math.MaxInt32 && s.Outcome <= Finished, "the time or the outcome")
	for _, part := range []any{s.Player, s.Tally.Enemies, s.Tally.Treasures, s.Tally.Secrets, s.Entities, s.Projectiles, s.Blasts, s.Doors, s.Lifts, s.Runs, s.Trail, s.Flight} {
		a.need(isModest(reflect.ValueOf(part)), "a number")
	}
	for _, check := range []func(){a.player, a.entities, a.shots, a.movers, a.triggers, a.maps} {
		if a.fault == nil {
			check()
		}
	}
	return a.fault
}

func (a *audit) need(holds bool, what string) {
	if !holds && a.fault == nil {
		a.fault = fmt.Errorf("%s cannot be right", what)
	}
}

// isModest reports whether all the signed numbers in a value are within farthest.
func isModest(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Float64:
		return math.Abs(v.Float()) < farthest
	case reflect.Int:
		return math.Abs(float64(v.Int())) < farthest
	case reflect.Struct:
		for i := range v.NumField() {
			if !isModest(v.Field(i)) {
				return false
			}
		}
	case reflect.Slice:
		for i := 0; i < v.Len() && v.Type().Elem().Kind() == reflect.Struct; i++ {
			if !isModest(v.Index(i)) {
				return false
			}
		}
	}
	return true
}

func within(v, low, high float64) bool { return low <= v && v <= high }

func (a *audit) isAbout(p dda.Vec, z float64) bool {
	return a.World.Grid.Contains(p.Cell()) && math.Abs(z) < highest
}

func (a *audit) isBody(k *Walker, velocity dda.Vec) bool {
	return a.isAbout(k.Center, k.Z) && k.Radius == PlayerRadius && within(k.Height, CrouchedHeight, StandingHeight) &&
		math.Abs(k.Rise) < fastest && velocity.Length() < fastest
}

func (a *audit) player() {
	p := &a.s.Player
	// A level with no room at all leaves the player wherever it starts.
	a.need(a.isBody(&p.Walker, p.Velocity) || p.Runner == a.Player.Runner, "the player's place")
	a.need(within(p.Pitch, -MaxPitch, MaxPitch) && math.Abs(p.Eye) < highest && p.Walked >= 0, "the player's view")
	a.need(uint(p.Storey) < uint(len(a.Seen)), "the player's storey")
	a.need(p.Facing.Kind <= SealedDoor && p.Facing.Face < dda.Faces, "what the player faces")
	a.need(p.Health >= 0 && (p.Health > 0 || a.s.Outcome != Playing) && p.Treasure >= 0 && p.Burn.Owed >= 0, "the player's health or treasure")
	a.need(slices.IsSorted(p.Keys), "the order of the keys")
	a.need(p.Weapon == "" || slices.Contains(p.Weapons, p.Weapon), "the weapon in hand")
	for _, name := range p.Weapons {
		a.need(a.weapons[name] != nil, "one of the player's weapons")
	}
	for _, amount := range p.Ammo {
		a.need(amount >= 0 && amount < farthest, "the ammunition")
	}
}

func (a *audit) entities() {
	things := a.World.Level.Things
	a.need(len(a.s.Entities) >= len(things) && len(a.s.Entities) <= len(things)+MaxSpawned, "the number of entities")
	for id := range a.s.Entities {
		e := &a.s.Entities[id]
		if id < len(things) && *e == a.Entities[id] {
			continue
		}
		kind, known := a.Catalog.Find(e.Kind)
		placed := id < len(things) && e.Kind == things[id].Kind
		if e.Key != level.NoKey {
			kind, known = a.Catalog.KeyItem(e.Key), e.Kind == ""
		}
		sound := a.isAbout(e.Center, e.Z) || placed && e.Center == a.Entities[id].Center && math.Abs(e.Z) < highest
		if kind.IsEnemy() && a.World.Grid.Contains(e.Center.Cell()) {
			sound = a.isBody(&e.Walker, e.Velocity) && e.Doing < activities && (e.Doing == Dead) == (e.HitPoints == 0) &&
				(e.Until != 0) == (activityTable[e.Doing].seconds > 0)
		} else {
			sound = sound && e.Radius == 0 && e.Doing == Asleep && (e.HitPoints == 0 || a.World.Grid.Contains(e.Center.Cell()))
		}
		if !(known || placed) || !sound || e.HitPoints < 0 || e.HitPoints > 0 && kind.HitPoints == 0 || e.Burn.Owed < 0 {
			a.need(false, fmt.Sprint("entity ", id))
			return
		}
	}
}

func (a *audit) isSomeone(id ID) bool { return id >= nobody && int(id) < len(a.s.Entities) }

func (a *audit) shots() {
	a.need(len(a.s.Projectiles) <= MaxProjectiles && len(a.s.Blasts) <= len(a.s.Entities)+MaxProjectiles, "the number of shots")
	for _, p := range a.s.Projectiles {
		weapon := a.weapons[p.Weapon]
		a.need(weapon != nil && weapon.Projectile != "" && a.isSomeone(p.By) && p.Stride.Length() < fastest*stepSeconds, "a projectile")
	}
	for _, b := range a.s.Blasts {
		a.need(b.Radius > 0 && b.Radius <= level.MaxBlast*dda.TileSize && b.Damage >= 0 && a.isSomeone(b.By) && a.isSomeone(b.Spares), "a blast")
	}
}

func (a *audit) movers() {
	for i, d := range a.s.Doors {
		a.need(a.isDoor(d.Place) && (i == 0 || comparePlaces(a.s.Doors[i-1], d.Place) < 0) &&
			within(d.Open, 0, 1) && within(d.Was, 0, 1) && d.Held <= HeldShut && d.Face < dda.Faces, "a door")
	}
	moved := map[level.TileID]bool{}
	for _, l := range a.s.Lifts {
		a.need(int(l.Tile) < len(a.cellsOf) && len(a.cellsOf[l.Tile]) > 0 && !moved[l.Tile], "a lift")
		moved[l.Tile] = true
		for _, t := range [...]Travel{l.Floor, l.Ceiling} {
			a.need(max(math.Abs(t.Z), math.Abs(t.Was), math.Abs(t.To)) <= level.MaxHeight*dda.TileSize &&
				within(t.Speed, 0, level.MaxMoveSpeed*dda.TileSize), "the height of a lift")
		}
	}
}

func (a *audit) isDoor(at world.Place) bool {
	return uint(at.Storey) < uint(len(a.Seen)) && (a.World.IsDoor(at) || a.World.IsPushWall(at))
}

func (a *audit) triggers() {
	a.need(len(a.s.Fired) == len(a.Fired), "the number of triggers")
	a.need(slices.IsSorted(a.s.Flags), "the order of the flags")
	running := map[int]bool{}
	for _, r := range a.s.Runs {
		a.need(uint(r.Trigger) < uint(len(a.Fired)) && uint(r.Next) <= uint(len(a.Game.triggers[r.Trigger].Do)) && !running[r.Trigger], "a running trigger")
		running[r.Trigger] = true
	}
}

func (a *audit) maps() {
	a.need(len(a.s.Seen) == len(a.Seen), "the number of storeys")
	for _, cells := range a.s.Seen {
		a.need(len(cells) == 0 || len(cells) == cellSetSize(a.World), "what has been seen")
	}
	for _, f := range [...]*Flood{&a.s.Trail, &a.s.Flight} {
		a.need(len(f.Counts)%floodLayer == 0 && f.Space >= 0, "the enemies' trail")
	}
}
