package generate

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

const (
	// hitPointsPerRound is the harm that one round is trusted to do. It is less than a hit does, to allow for misses.
	hitPointsPerRound = 7
	// hitPointsPerHealth is how much fighting earns one health item.
	hitPointsPerHealth = 110
	// cellsPerEnemy keeps small rooms from being crowded.
	cellsPerEnemy = 8
)

// A supplyDebt is the fighting that supplies have not yet been laid out for, in hit points.
type supplyDebt struct{ ammo, health int }

// populate places the start, the exit, the keys, the enemies and the supplies. The ammunition for a room's enemies
// lies in the room before it, and the health to recover with lies behind them.
func (s *site) populate(rooms []*room) {
	kinds := s.Catalog()
	ammo, _ := kinds.Find("ammo")
	deepest := slices.MaxFunc(rooms, func(a, b *room) int { return a.depth - b.depth }).depth
	var owed supplyDebt
	for _, r := range rooms {
		s.placeGoals(r)
		if r.purpose == arriving || r.purpose == hiding {
			continue
		}
		for _, name := range s.garrison(r, float64(r.depth)/float64(deepest)) {
			if s.placeEnemy(r, name) {
				enemy, _ := kinds.Find(name)
				owed.ammo += enemy.HitPoints
				owed.health += enemy.HitPoints
			}
		}
		for ; owed.ammo > 0; owed.ammo -= ammo.Ammo * hitPointsPerRound {
			s.placeItem(r.parent, "ammo")
		}
		for ; owed.health >= hitPointsPerHealth; owed.health -= hitPointsPerHealth {
			s.placeItem(r, "health")
		}
	}
}

// placeGoals gives a room what the player comes to it for.
func (s *site) placeGoals(r *room) {
	switch {
	case r.purpose == arriving:
		s.placeStart(r)
	case r.purpose == leaving:
		s.exit(r.centre())
	case r.purpose == hiding:
		s.place("treasure", r.centre())
		for _, item := range []string{"treasure", "health", "ammo", "treasure", "ammo", "treasure"} {
			s.placeItem(r, item)
		}
	case r.perch.storey == upperStorey && r.key == level.NoKey:
		s.placeOn("treasure", r.perch)
	case r.children == 0 && r.key == level.NoKey || s.oneIn(3):
		s.placeItem(r, "treasure") // No dead end is a wasted walk.
	}
	if r.key != level.NoKey {
		s.placeOn("key-"+string(r.key), r.perch)
	}
}

// placeStart stands the player across the room from a door, with the whole room in view.
func (s *site) placeStart(r *room) {
	for _, doorway := range r.doorways {
		for _, step := range directions() {
			if s.tile(doorway.Add(step)).Door == "" {
				continue
			}
			cell := doorway.Sub(step)
			for cell.Sub(step).In(r.floor.Inset(1)) && s.tile(cell.Sub(step)).Wall == "" {
				cell = cell.Sub(step)
			}
			s.start(cell, step)
			r.free = slices.DeleteFunc(r.free, func(free image.Point) bool { return free == cell })
			return
		}
	}
}

// garrison returns a room's enemies. They grow in number and strength as progress goes from 0 to 1.
func (s *site) garrison(r *room, progress float64) []string {
	var enemies []string
	if r.purpose == leaving || r.key == level.GoldKey && r.depth >= 4 {
		enemies = append(enemies, "brute")
	}
	for range s.between(1, 2+int(2*progress)) {
		enemies = append(enemies, pick(s, []string{"guard", "guard", "hound"}))
	}
	return enemies[:min(len(enemies), r.floor.Dx()*r.floor.Dy()/cellsPerEnemy)]
}

// placeEnemy stands an enemy on the lookout, or away from the doorways, or failing that from the first. It reports
// whether there was room.
func (s *site) placeEnemy(r *room, kind string) bool {
	if at := r.lookout; at.storey == upperStorey && kind == "guard" {
		s.placeOn(kind, at).Angle, r.lookout = heading(r.centre().Sub(at.cell)), spot{}
		return true
	}
	i := slices.IndexFunc(r.free, func(cell image.Point) bool { return !isNear(cell, r.doorways, 2) })
	if i < 0 {
		i = slices.IndexFunc(r.free, func(cell image.Point) bool { return !isNear(cell, r.doorways[:1], 1) })
	}
	if i < 0 {
		return false
	}
	s.place(kind, r.free[i]).Angle = heading(r.centre().Sub(r.free[i]))
	r.free = slices.Delete(r.free, i, i+1)
	return true
}

// placeItem puts an item on a free cell, or in a doorway when the room is full.
func (s *site) placeItem(r *room, kind string) {
	cell := r.doorways[0]
	if len(r.free) > 0 {
		cell, r.free = r.free[0], r.free[1:]
	}
	s.place(kind, cell)
}
