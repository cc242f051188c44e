package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// Something that happens raises a cue. All the triggers that listen for it test their conditions at once, before any of
// them acts, so that two can make a switch that goes on and off. Each that passes gets a Run, and the runs go on in
// turn at the end of the step.
//
// Triggers may feed each other without end. So none goes on twice in one step, and when they have done mostWork between
// them the rest wait for the next.
const mostWork = 1 << 16

// A Run is a trigger on its way through its actions.
type Run struct {
	// Trigger is an index into the level's, and Next one into that trigger's actions.
	Trigger, Next int
	// Until is the step at which its wait ends.
	Until int `json:",omitzero"`
	// Arrived marks one that began as the player came by teleport, and has not waited since. It does not teleport, so
	// that two pads can lead to each other.
	Arrived bool `json:",omitzero"`
}

// A cue is something that a trigger can listen for.
type cue struct {
	on  level.Event
	tag string
}

// A trigger is one of the level's, made ready to run.
type trigger struct {
	*level.Trigger
	conditions []condition
	running    bool
	// ranAt is the last step in which it went on.
	ranAt int
}

type condition struct {
	flag   string
	key    level.Key
	wanted bool
}

func (g *Game) readTriggers() {
	specs := g.World.Level.Triggers
	g.listeners, g.triggers = map[cue][]int{}, make([]trigger, len(specs))
	g.Fired, g.Runs = make([]bool, len(specs)), make([]Run, 0, len(specs))
	for i := range specs {
		t := trigger{Trigger: &specs[i]}
		for _, c := range t.If {
			name, wanted := c.Split()
			t.conditions = append(t.conditions, condition{name, level.KeyNamed(name), wanted})
		}
		g.triggers[i], g.hasUses = t, g.hasUses || t.On == level.OnUse
		if t.On == level.OnStart {
			g.listeners[cue{on: t.On}] = append(g.listeners[cue{on: t.On}], i)
		} else if t.Tag != "" {
			g.listeners[cue{t.On, t.Tag}] = append(g.listeners[cue{t.On, t.Tag}], i)
		}
	}
}

func (g *Game) isSpent(trigger int) bool { return g.Fired[trigger] && !g.triggers[trigger].Repeat }

// awaits reports whether a trigger that is not used up listens for something to happen to a tag.
func (g *Game) awaits(on level.Event, tag string) bool {
	return tag != "" && slices.ContainsFunc(g.listeners[cue{on, tag}], func(i int) bool { return !g.isSpent(i) })
}

func (g *Game) raise(on level.Event, tag string) {
	for _, i := range g.listeners[cue{on, tag}] {
		t := &g.triggers[i]
		if g.work += 1 + len(t.conditions); !t.running && !g.isSpent(i) && !slices.ContainsFunc(t.conditions, g.fails) {
			g.Fired[i], t.running = true, true
			g.Runs = append(g.Runs, Run{Trigger: i, Arrived: on == level.OnEnter && g.Player.Arrived})
		}
	}
}

func (g *Game) fails(c condition) bool {
	return (g.Flag(c.flag) || c.key != level.NoKey && g.Player.Keys.Has(c.key)) != c.wanted
}

// raiseIfLast raises a cue for an entity's tag, unless any that bears it remains.
func (g *Game) raiseIfLast(on level.Event, id ID, remains func(being) bool) {
	tag := g.TagOf(id)
	if g.awaits(on, tag) && !slices.ContainsFunc(g.bearers[tag].things, func(id ID) bool { return !g.Entities[id].Gone && remains(g.being(id)) }) {
		g.raise(on, tag)
	}
}

func (g *Game) stepTriggers() {
	const finished = -1
	g.work = 0
	some := false
	for i := 0; i < len(g.Runs) && g.work < mostWork; i++ {
		if g.Runs[i].Until > g.Steps {
			continue
		}
		t := &g.triggers[g.Runs[i].Trigger]
		if t.ranAt == g.Steps {
			continue
		}
		g.run, t.ranAt = g.Runs[i], g.Steps
		for g.run.Next < len(t.Do) && g.run.Until <= g.Steps && g.work < mostWork {
			g.run.Next, g.work = g.run.Next+1, g.work+1
			t.Do[g.run.Next-1].Do(g)
		}
		if g.run.Next == len(t.Do) && g.run.Until <= g.Steps {
			g.run.Trigger, t.running, some = finished, false, true
		}
		g.Runs[i], g.run = g.run, Run{}
	}
	if some {
		g.Runs = slices.DeleteFunc(g.Runs, func(r Run) bool { return r.Trigger == finished })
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
