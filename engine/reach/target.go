package reach

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach/internal/terrain"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
)

// mostCells is how many of the cells with one tag are tried, for using them or shooting at them.
const mostCells = 256

// A target is something that the player may take, use or shoot.
type target struct {
	terrain.Target
	role role
	// isIdle marks an item that changes nothing, and isWalledIn one that is within a wall for good.
	isIdle, isWalledIn bool
	// thing is an index into the level's, or noThing. Anything else is there if objects with its tag are shown.
	thing  int
	tag    string
	hidden bool
}

const noThing = -1

// A role is what comes of acting on a target.
type role uint8

const (
	// A lever is whatever a trigger waits to have used or shot.
	lever role = iota
	item
	// A victim is a thing whose end leads to something, and loot the keys that it then leaves.
	victim
	loot
)

// event returns the one that a lever raises.
func (t *target) event() wiring.Event {
	if t.Act == terrain.Shoot {
		return wiring.Event{On: level.OnShot, Tag: t.tag}
	}
	return wiring.Event{On: level.OnUse, Tag: t.tag}
}

func (t *target) actOn(turn *wiring.Turn) {
	switch t.role {
	case lever:
		turn.Fire(t.event())
	case item, victim:
		turn.Remove(t.thing)
	case loot:
		turn.TakeKeys(t.thing)
	}
}

func (m *model) isThere(s *wiring.State, t *target) bool {
	switch {
	case t.role == loot:
		return m.wiring.Value(s, m.wiring.Things[t.thing].Gone) == wiring.Yes
	case t.thing != noThing:
		return m.wiring.IsThere(s, t.thing)
	}
	return t.Shape == terrain.InCell || m.wiring.IsShown(s, t.tag, t.hidden)
}

func (m *model) addTargets() {
	w := m.world
	m.addThings()
	m.addCells()
	for i, s := range w.Grid.Segments() {
		spec := &m.level.Segments[i]
		for part, parts := 0.5, min(s.Span().Length()/dda.TileSize, mostCells); spec.Tag != "" && part < max(parts, 1); part++ {
			at := s.From.Add(s.Span().Scale(part / max(parts, 1)))
			on := terrain.Target{Shape: terrain.OnSegment, At: at, Storey: spec.Storey, Segment: dda.SegmentID(i)}
			m.addLever(target{Target: on, thing: noThing, tag: spec.Tag, hidden: spec.Hidden})
		}
	}
	for _, d := range w.Decals() {
		at := d.Center
		if !d.OnFloor {
			at = at.Add(d.Face.Normal())
		}
		if !d.Stranded {
			on := terrain.Target{At: at, Storey: d.Spec.Storey, Lift: d.Z - w.FloorOn(at, d.Spec.Storey), Height: 1}
			m.addLever(target{Target: on, thing: noThing, tag: d.Spec.Tag, hidden: d.Spec.Hidden})
		}
	}
	var watched []*terrain.Target
	for _, t := range m.targets {
		if !t.isWalledIn {
			watched = append(watched, &t.Target)
		}
	}
	m.terrain.Watch(watched)
}

func (m *model) addThings() {
	walledIn := 0
	for i := range m.wiring.Things {
		thing := &m.wiring.Things[i]
		spec, kind := &m.level.Things[i], thing.Kind
		t := target{thing: i, tag: spec.Tag}
		t.At = dda.Tiles(spec.X, spec.Y)
		t.Storey = spec.Storey
		t.Lift = kind.Z * dda.TileSize
		t.Height = kind.Scale * dda.TileSize
		if !m.world.Grid.Contains(t.At.Cell()) {
			continue
		}
		m.addLever(t)
		switch {
		case kind.IsItem():
			t.isIdle = thing.Gone == nil && thing.Keys == nil
			// Once those in walls fill the report, nothing more can come of an item that changes nothing.
			if isMoot := t.isIdle && walledIn >= file.MaxProblems; !isMoot && m.add(t, item, terrain.Take).isWalledIn {
				walledIn++
			}
		case thing.Gone != nil:
			m.add(t, victim, terrain.Shoot)
			if thing.Keys != nil {
				t.Lift = 0
				m.add(t, loot, terrain.Take)
			}
		}
	}
}

// addCells adds the cells that are levers, but for those in the midst of others like them.
func (m *model) addCells() {
	isLever := func(t *level.Tile) bool {
		return m.wiring.Listens(level.OnUse, t.Tag) || m.wiring.Listens(level.OnShot, t.Tag)
	}
	counts := map[string]int{}
	for at, id := range m.world.PlacesOf(isLever) {
		atEdge, tag := false, m.level.Tiles[id].Tag
		for f := range dda.Faces {
			n := at.Beyond(f)
			atEdge = atEdge || m.level.Map.Contains(n.X, n.Y) && m.tileOn(at.Storey, n) != id
		}
		if !atEdge {
			continue
		}
		counts[tag]++
		if counts[tag] > mostCells {
			m.terrain.GaveUp = true
			continue
		}
		m.addLever(target{Target: terrain.Target{Shape: terrain.InCell, At: at.Center(), Storey: at.Storey}, thing: noThing, tag: tag})
	}
}

func (m *model) tileOn(storey int, c dda.Cell) level.TileID {
	id, _ := m.level.TileOn(storey, c.X, c.Y)
	return id
}

// addLever adds a target for each way of acting on it that a trigger waits for.
func (m *model) addLever(t target) {
	for _, t.Act = range [...]terrain.Act{terrain.Use, terrain.Shoot} {
		if t.tag != "" && m.wiring.Listeners(t.event()) != nil {
			m.add(t, lever, t.Act)
		}
	}
}

func (m *model) add(t target, role role, act terrain.Act) *target {
	t.ID, t.role, t.Act = len(m.targets), role, act
	t.isWalledIn = m.terrain.IsWalledIn(&t.Target)
	m.targets = append(m.targets, &t)
	return &t
}
