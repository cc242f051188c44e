package reach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach/internal/terrain"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// A goal is something that the level's maker must have meant the player to get to.
type goal struct {
	name string
	// cell is nil for an exit that is an action.
	cell *dda.Cell
	line int
	// event is what it would raise, if anything, and keys what it would give.
	event wiring.Event
	keys  []*wiring.Variable
	// thing is an index into the level's, or noThing.
	thing int
	isMet func(*survey) bool
	// target is nil unless it is an item or an enemy.
	target *target
}

func (g goal) String() string {
	if g.cell == nil {
		return "the " + g.name
	}
	return fmt.Sprintf("the %s at cell %d, %d", g.name, g.cell.X, g.cell.Y)
}

// goals returns the exits, then the items and the enemies that matter, and then whatever else sets off a trigger.
func (m *model) goals() []goal {
	goals := slices.Grow(m.exits(), len(m.targets))
	for i, t := range m.wiring.Triggers {
		if t.Has(wiring.Exit) {
			name := "exit that comes of " + describe(&t)
			goals = append(goals, goal{name: name, line: t.Spec.Line(), thing: noThing, isMet: func(s *survey) bool { return s.fired[i] }})
		}
	}
	listed := map[wiring.Event]bool{}
	addCause := func(what string, e wiring.Event, at world.Place, line, thing int) {
		if !listed[e] {
			listed[e] = true
			goals = append(goals, goal{name: nameOf(what, e.Tag), cell: &at.Cell, line: line, event: e, thing: thing, isMet: func(s *survey) bool { return s.events[e] }})
		}
	}
	for _, t := range m.targets {
		at := world.Place{Cell: t.At.Cell(), Storey: t.Storey}
		line := m.lineOf(at)
		if t.thing != noThing {
			line = cmp.Or(m.level.Things[t.thing].Line(), line)
		} else if t.Shape == terrain.OnSegment {
			line = cmp.Or(m.level.Segments[t.Segment].Line(), line)
		}
		if t.role == lever {
			addCause(m.sortOf(t), t.event(), at, line, t.thing)
			continue
		}
		thing := &m.wiring.Things[t.thing]
		g := goal{name: thing.Kind.Name, cell: &at.Cell, line: line, event: thing.End, keys: thing.Keys, thing: t.thing, target: t}
		g.isMet = func(s *survey) bool { return s.acted[t.ID] }
		if t.role == loot { // Its victim is the target before it, and one warning will do for both.
			g.name, g.event = "key of the "+g.name, wiring.Event{}
			g.isMet = func(s *survey) bool { return s.acted[t.ID] || !s.acted[t.ID-1] }
		}
		goals = append(goals, g)
	}
	isPlate := func(t *level.Tile) bool {
		return m.wiring.Listens(level.OnEnter, t.Tag) || m.wiring.Listens(level.OnLeave, t.Tag)
	}
	plates := make([]bool, len(m.level.Tiles))
	for at, id := range m.world.PlacesOf(isPlate) {
		if !plates[id] {
			plates[id] = true
			e := wiring.Event{On: level.OnEnter, Tag: m.level.Tiles[id].Tag}
			if m.wiring.Listeners(e) == nil {
				e.On = level.OnLeave
			}
			addCause("floor", e, at, m.lineOf(at), noThing)
		}
	}
	return goals
}

// nameOf names something by its tag if that can pass for a word, as "lever" can and "t" or "room-2" cannot.
func nameOf(what, tag string) string {
	if utf8.RuneCountInString(tag) > 2 && !strings.ContainsFunc(tag, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return tag
	}
	return fmt.Sprintf("%s tagged %q", what, tag)
}

// sortOf says what sort of thing a lever is.
func (m *model) sortOf(t *target) string {
	switch {
	case t.thing != noThing:
		return m.wiring.Things[t.thing].Kind.Name
	case t.Shape == terrain.InCell:
		return "tile"
	case t.Shape == terrain.OnSegment:
		return "segment"
	}
	return "decal"
}

// exits returns a goal for each patch of exit cells. It is enough to get to one cell of a patch.
func (m *model) exits() (goals []goal) {
	const mostCells = 1 << 16 // With more, the level is all exits.
	cells, all := map[world.Place]bool{}, []world.Place(nil)
	for at := range m.world.PlacesOf(func(t *level.Tile) bool { return t.Exit }) {
		cells[at] = true
		all = append(all, at)
		if len(all) > mostCells {
			return nil
		}
	}
	for _, first := range all {
		var patch []world.Place
		for next := []world.Place{first}; len(next) > 0; next = next[1:] {
			if at := next[0]; cells[at] {
				cells[at] = false
				patch = append(patch, at)
				for f := range dda.Faces {
					next = append(next, world.Place{Cell: at.Beyond(f), Storey: at.Storey})
				}
			}
		}
		isMet := func(s *survey) bool {
			return slices.ContainsFunc(patch, func(at world.Place) bool { return s.exits[at] })
		}
		if patch != nil {
			goals = append(goals, goal{name: "exit", cell: &first.Cell, line: m.lineOf(first), thing: noThing, isMet: isMet})
		}
	}
	return goals
}

// lineOf returns the line of the file that has a place's row, or 0 if it is off the map.
func (m *model) lineOf(at world.Place) int {
	if !m.level.Map.Contains(at.X, at.Y) {
		return 0
	}
	return m.level.StoreyLine(at.Storey, at.Y)
}

// missed returns the goals that a survey has not got to, or as many as can be reported.
func (s *survey) missed(goals []goal) (unmet []goal) {
	for _, g := range goals {
		if len(unmet) < file.MaxProblems && !g.isMet(s) {
			unmet = append(unmet, g)
		}
	}
	return unmet
}
