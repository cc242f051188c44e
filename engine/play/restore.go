package play

import "slices"

// Restore goes on from a copy of this game's state, or that of another game of the same level. It changes only what
// differs, so a search can try many futures on one Game.
func (g *Game) Restore(s *State) {
	g.settle()
	g.restoreDoors(s.Doors)
	g.restoreLifts(s.Lifts)
	tags := changedKeys(changedKeys(nil, g.Shown, s.Shown), g.Pictures, s.Pictures)
	changed := g.nearby[:0]
	for id := range s.Entities {
		if id >= len(g.Entities) || s.Entities[id] != g.Entities[id] {
			changed = append(changed, id)
		}
	}
	g.nearby = changed

	g.State = *s.Clone()
	g.resizeIndex()
	for _, id := range changed {
		g.refresh(ID(id))
	}
	for _, tag := range tags {
		g.restyle(tag)
	}
	g.restoreRuns()
	g.solids.Place(ThePlayer.member(), g.Player.Body)
	g.Events, g.pending = g.Events[:0], g.pending[:0]
	g.cameraWas, g.puffs = g.Player.view(), g.puffs[:0]
}

// changedKeys appends the keys under which two maps differ.
func changedKeys[V comparable](keys []string, a, b map[string]V) []string {
	for key, value := range a {
		if other, has := b[key]; !has || other != value {
			keys = append(keys, key)
		}
	}
	for key := range b {
		if _, has := a[key]; !has {
			keys = append(keys, key)
		}
	}
	return keys
}

// restoreDoors poses the world's doors as another list has them.
func (g *Game) restoreDoors(doors []Door) {
	for i := range g.Doors {
		if _, stays := slices.BinarySearchFunc(doors, g.Doors[i].Place, comparePlaces); !stays {
			g.poseDoor(&g.Doors[i], 0)
		}
	}
	for i := range doors {
		if d, now := &doors[i], g.doorAt(doors[i].Place); now == nil || now.Open != d.Open || now.Face != d.Face {
			g.poseDoor(d, d.Open)
		}
	}
}

// restoreLifts poses the world's floors and ceilings as another list has them.
func (g *Game) restoreLifts(lifts []Lift) {
	for _, l := range g.Lifts {
		g.liftOf[l.Tile] = 0
	}
	for i, l := range lifts {
		g.liftOf[l.Tile] = int32(i + 1)
		g.World.SetHeights(l.Tile, l.Floor.Z, l.Ceiling.Z)
	}
	for _, l := range g.Lifts {
		if floor, ceiling := g.firstHeights(l.Tile); g.liftOf[l.Tile] == 0 {
			g.World.SetHeights(l.Tile, floor, ceiling)
		}
	}
}

func (g *Game) restoreRuns() {
	for i := range g.triggers {
		g.triggers[i].running, g.triggers[i].ranAt = false, 0
	}
	for _, r := range g.Runs {
		g.triggers[r.Trigger].running = true
	}
}
