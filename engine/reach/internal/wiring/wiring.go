// Package wiring is a level's keys and triggers with the map left out: what can change, and what each event changes.
//
// Whatever can change and bears on getting about is a [Variable], and a [State] gives each its value. Most are gains,
// which change once and only ever help, as a key does. A search may take every gain as soon as it can, and need not try
// them in every order. The rest are settings, such as the height of a lift.
package wiring

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A Wiring is what a level's keys and triggers can do. It is for one goroutine.
type Wiring struct {
	// Variables are those that can change and that matter.
	Variables []*Variable
	// Tiles, Things and Triggers are indexed as the level's are.
	Tiles    []Tile
	Things   []Thing
	Triggers []Trigger
	// Awaited collects the gains that were asked for and were lacking. Its user empties it.
	Awaited []*Variable

	level     *level.Level
	catalog   *level.Catalog
	named     map[name]*Variable
	created   []*Variable
	tagged    map[string]*bearers
	listeners map[Event][]*Trigger
	groups    map[Event][]*Variable
	gains     int
	timed     bool
	settings  []*Variable
}

// An Event is something that happens to a tag or a flag.
type Event struct {
	On  level.Event
	Tag string
}

// A Tile has the variables that shape a tile's cells. Any may be nil.
type Tile struct{ Door, Key, Floor, Ceiling, Damage *Variable }

// A Thing is what is known of one of the level's.
type Thing struct {
	Kind *level.Kind
	// Shown is nil if it has no tag, and Gone unless taking or killing it leads to something.
	Shown, Gone *Variable
	// Keys are those that it is, or that it leaves when it dies.
	Keys []*Variable
	// End is what happens when the last thing of its sort with its tag goes.
	End Event
}

// bearers is what has one tag.
type bearers struct {
	tiles  []level.TileID
	things []int
}

// New reads the wiring of a world's level. The world is as it begins.
func New(start *world.World) *Wiring {
	l := start.Level
	w := &Wiring{
		level: l, catalog: l.Catalog(), named: map[name]*Variable{}, tagged: map[string]*bearers{},
		listeners: map[Event][]*Trigger{}, groups: map[Event][]*Variable{}, Triggers: make([]Trigger, len(l.Triggers)),
	}
	for i := range l.Triggers {
		t := &w.Triggers[i]
		t.Spec, t.Index = &l.Triggers[i], i
		w.listeners[t.Event()] = append(w.listeners[t.Event()], t)
	}
	w.readTiles()
	w.readThings(start.Sprites())
	w.readSegmentsAndDecals()
	for i := range w.Triggers {
		w.readTrigger(&w.Triggers[i])
	}
	w.allowUnlocking()
	w.classify()
	return w
}

// Listens reports whether any trigger waits for an event.
func (w *Wiring) Listens(on level.Event, tag string) bool { return w.listeners[Event{on, tag}] != nil }

// IsOrderSensitive reports whether stepping onto ground with a tag, or off it, may do more than give gains.
func (w *Wiring) IsOrderSensitive(tag string) bool {
	return tag != "" && (slices.ContainsFunc(w.listeners[Event{level.OnEnter, tag}], (*Trigger).IsOrderSensitive) ||
		slices.ContainsFunc(w.listeners[Event{level.OnLeave, tag}], (*Trigger).IsOrderSensitive))
}

// IsTimed reports whether it can ever matter how quick the player is.
func (w *Wiring) IsTimed() bool { return w.timed }

// Listeners returns the triggers that wait for an event.
func (w *Wiring) Listeners(e Event) []*Trigger { return w.listeners[e] }

// Shown returns the variable for the objects that have a tag and start out hidden or not. It is nil if there is no tag.
func (w *Wiring) Shown(tag string, hidden bool) *Variable {
	if tag == "" {
		return nil
	}
	return w.named[name{sort: Shown, text: tag, number: int(valueOf(hidden))}]
}

// IsShown reports whether an object is there in a state.
func (w *Wiring) IsShown(s *State, tag string, hidden bool) bool {
	if v := w.Shown(tag, hidden); v != nil {
		return w.Value(s, v) == Yes
	}
	return !hidden
}

// IsThere reports whether a thing is shown, and has not been taken or killed.
func (w *Wiring) IsThere(s *State, thing int) bool {
	t := &w.Things[thing]
	if t.Gone != nil && s.Value(t.Gone) == Yes {
		return false
	}
	if t.Shown != nil {
		return w.Value(s, t.Shown) == Yes
	}
	return !w.level.Things[thing].Hidden
}

// IsOpen reports whether the player can get through a tile's door or secret wall in a state.
func (w *Wiring) IsOpen(s *State, tile level.TileID) bool {
	t := &w.Tiles[tile]
	if door := w.Value(s, t.Door); door != ByKey {
		return door == Yes
	}
	return w.Value(s, t.Key) == Yes
}

// OpensByHand reports whether a tile has a door or a secret wall that is shut in a state until the player uses it.
// One that is not locked is taken to have been opened if any trigger could.
func (w *Wiring) OpensByHand(s *State, tile level.TileID) bool {
	door := w.Tiles[tile].Door
	return door != nil && (w.Value(s, door) == ByKey || door.first == Yes && door.writers == nil)
}

func (w *Wiring) bearersOf(tag string) *bearers {
	if w.tagged[tag] == nil {
		w.tagged[tag] = &bearers{}
	}
	return w.tagged[tag]
}

func (w *Wiring) readTiles() {
	w.Tiles = make([]Tile, len(w.level.Tiles))
	for i := range w.level.Tiles {
		spec, t := &w.level.Tiles[i], &w.Tiles[i]
		if spec.Tag != "" {
			b := w.bearersOf(spec.Tag)
			b.tiles = append(b.tiles, level.TileID(i))
		}
		isDoor := spec.Wall == "" && spec.Door != ""
		if !isDoor && (spec.Wall == "" || !spec.Push) {
			continue
		}
		t.Door = w.variable(name{Door, spec.Tag, i})
		t.Door.matters, t.Door.first = true, valueOf(!spec.Locked)
		if isDoor && !spec.Locked && spec.Key != level.NoKey {
			t.Key = w.key(spec.Key)
			t.Door.first, t.Key.matters = ByKey, true
		}
	}
}

// allowUnlocking makes gains of the keys and the locked doors that nothing gives or opens, so that a search can say
// which of them it has lacked.
func (w *Wiring) allowUnlocking() {
	for _, t := range w.Tiles {
		if t.Key != nil {
			t.Key.mayBecome(Yes)
		} else if t.Door != nil && t.Door.first == No {
			t.Door.mayBecome(Yes)
		}
	}
}

func (w *Wiring) key(key level.Key) *Variable { return w.variable(name{sort: Key, text: string(key)}) }

func (w *Wiring) readThings(sprites []world.Sprite) {
	w.Things = make([]Thing, len(w.level.Things))
	table := lootTable{w, map[string]*loot{}}
	for i := range w.Things {
		spec, t := &w.level.Things[i], &w.Things[i]
		kind := sprites[i].Kind
		t.Kind, t.Keys = kind, table.keysOf(kind)
		switch {
		case kind.IsItem():
			t.End = Event{level.OnTaken, spec.Tag}
		case kind.HitPoints > 0:
			t.End = Event{level.OnKilled, spec.Tag}
		}
		if w.listeners[t.End] != nil || kind.HitPoints > 0 && t.Keys != nil {
			t.Gone = w.variable(name{Gone, kind.Name, i})
			t.Gone.matters = true
			t.Gone.mayBecome(Yes)
			w.groups[t.End] = append(w.groups[t.End], t.Gone)
		}
		for _, key := range t.Keys {
			key.mayBecome(Yes)
		}
		if spec.Tag != "" {
			b := w.bearersOf(spec.Tag)
			b.things = append(b.things, i)
			t.Shown = w.shown(spec.Tag, spec.Hidden, IsFixture(kind), kind.IsItem() || t.Gone != nil)
		}
	}
}

// IsFixture reports whether such a thing blocks the way, and cannot be shot out of it.
func IsFixture(kind *level.Kind) bool { return kind.IsObstacle() && kind.HitPoints == 0 }

func (w *Wiring) readSegmentsAndDecals() {
	for i := range w.level.Segments {
		if s := &w.level.Segments[i]; s.Tag != "" {
			w.shown(s.Tag, s.Hidden, true, false)
		}
	}
	for i := range w.level.Decals {
		if d := &w.level.Decals[i]; d.Tag != "" {
			w.shown(d.Tag, d.Hidden, false, false)
		}
	}
}

// shown returns the variable for an object, and notes whether the object is in the way and whether it is of use.
func (w *Wiring) shown(tag string, hidden, blocks, useful bool) *Variable {
	v := w.variable(name{Shown, tag, int(valueOf(hidden))})
	useful = useful || w.Listens(level.OnUse, tag) || w.Listens(level.OnShot, tag)
	v.first, v.matters = valueOf(!hidden), v.matters || blocks || useful
	v.canHarm[Yes] = v.canHarm[Yes] || blocks
	v.canHarm[No] = v.canHarm[No] || useful
	return v
}
