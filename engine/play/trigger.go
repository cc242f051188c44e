package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// Something that happens raises a signal. All the triggers that listen for it test their conditions at once, before any of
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

// A signal is something that a trigger can listen for.
type signal struct {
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
	g.listeners, g.triggers = map[signal][]int{}, make([]trigger, len(specs))
	g.Fired, g.Runs = make([]bool, len(specs)), make([]Run, 0, len(specs))
	for i := range specs {
		t := trigger{Trigger: &specs[i]}
		for _, c := range t.If {
			name, wanted := c.Split()
			t.conditions = append(t.conditions, condition{name, level.KeyNamed(name), wanted})
		}
		g.triggers[i], g.hasUses = t, g.hasUses || t.On == level.OnUse
		if t.On == level.OnStart {
			g.listeners[signal{on: t.On}] = append(g.listeners[signal{on: t.On}], i)
		} else if t.Tag != "" {
			g.listeners[signal{t.On, t.Tag}] = append(g.listeners[signal{t.On, t.Tag}], i)
		}
	}
}

func (g *Game) isSpent(trigger int) bool { return g.Fired[trigger] && !g.triggers[trigger].Repeat }

// awaits reports whether a trigger that is not used up listens for something to happen to a tag.
func (g *Game) awaits(on level.Event, tag string) bool {
	return tag != "" && slices.ContainsFunc(g.listeners[signal{on, tag}], func(i int) bool { return !g.isSpent(i) })
}

// IsReady reports whether one of the level's triggers is not used up, and all its conditions hold.
func (g *Game) IsReady(trigger int) bool {
	return !g.isSpent(trigger) && !slices.ContainsFunc(g.triggers[trigger].conditions, g.fails)
}

// promptFor returns the first prompt of the triggers that using a tag would now set off.
func (g *Game) promptFor(tag string) string {
	for _, i := range g.listeners[signal{level.OnUse, tag}] {
		if prompt := g.triggers[i].Prompt; prompt != "" && g.IsReady(i) {
			return prompt
		}
	}
	return ""
}

// raise starts a run of each trigger that listens for a signal and is ready.
func (g *Game) raise(on level.Event, tag string) {
	for _, i := range g.listeners[signal{on, tag}] {
		t := &g.triggers[i]
		g.work += 1 + len(t.conditions)
		if !t.running && g.IsReady(i) {
			g.Fired[i], t.running = true, true
			g.Runs = append(g.Runs, Run{Trigger: i, Arrived: on == level.OnEnter && g.Player.Arrived})
		}
	}
}

func (g *Game) fails(c condition) bool {
	return (g.Flag(c.flag) || c.key != level.NoKey && g.Player.Keys.Has(c.key)) != c.wanted
}

// raiseIfLast raises a signal for an entity's tag, unless any that bears it remains.
func (g *Game) raiseIfLast(on level.Event, id ID, remains func(entity) bool) {
	tag := g.TagOf(id)
	if g.awaits(on, tag) && !slices.ContainsFunc(g.bearers[tag].things, func(id ID) bool { return !g.Entities[id].Gone && remains(g.entity(id)) }) {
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
