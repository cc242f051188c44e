package reach

import (
	"cmp"
	"context"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/terrain"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
	"github.com/gridcast/gridcast/engine/world"
)

// A model is a level as a game of moves: it says which nodes follow from which.
type model struct {
	ctx     context.Context
	level   *level.Level
	world   *world.World
	wiring  *wiring.Wiring
	terrain *terrain.Terrain
	// targets is indexed by their IDs.
	targets []*target
	health  float64

	// work counts the moves that searches have tried, but for the first try of each. tried has how many each region has.
	work  int
	tried byRegion[int]
	moves []*terrain.Move
}

// byRegion has a value for each region, which is zero at first.
type byRegion[T any] []T

func (values *byRegion[T]) of(r *terrain.Region) *T {
	if r.Index >= len(*values) {
		*values = append(*values, make([]T, r.Index+1)...)
	}
	return &(*values)[r.Index]
}

// A node is one moment of play.
type node struct {
	wiring.State
	terrain.Position
	outcome play.Outcome
	// spare is the seconds that the player has had to run about in since being at the position, while things moved.
	spare float64
	// healthLost counts from when the player was last at rest.
	healthLost float64

	// rest is the last node before this one at which the player was at rest, or nil.
	rest *node
	// move is the last that was made, and change the last that was made to the setup.
	move   *terrain.Move
	change wiring.Change
	// first is the first move since rest, and cause the first trigger since then that did more than give gains.
	first *terrain.Move
	cause *wiring.Trigger
	// raised and fired are the events and the triggers on the way here from the node before.
	raised []wiring.Event
	fired  []*wiring.Trigger
}

// A situation is all that tells apart nodes at rest, but for their gains.
type situation struct {
	region *terrain.Region
	setup  wiring.Setup
}

func (n *node) situation() situation {
	if n == nil {
		return situation{}
	}
	return situation{n.Region, n.Setup}
}

// isAtRest reports whether the player can stay as long as they like, with nothing coming of it.
func (n *node) isAtRest() bool {
	return n.outcome == play.Playing && n.Region.Damage == 0 && !n.IsPassing()
}

func newModel(ctx context.Context, w *world.World) *model {
	l := w.Level
	m := &model{ctx: ctx, level: l, world: w, wiring: wiring.New(w)}
	m.health, m.terrain = float64(l.Catalog().Player.Health), terrain.New(ctx, w, m.wiring)
	m.addTargets()
	return m
}

// begin yields the nodes that the level begins with, for a player who has some help or none.
func (m *model) begin(h help, yield func(node)) {
	turn := m.wiring.Begin(m.wiring.Start())
	start := node{State: turn.State, Position: terrain.Position{Footing: m.terrain.Arrive(turn.State, m.level.StartPose())}}
	turn.Fire(wiring.Event{On: level.OnStart})
	h.give(&turn)
	m.settle(&start, &turn, "", yield)
}

// follow offers keep the nodes that come straight after one. It takes an item that changes nothing only if that is wanted.
func (m *model) follow(n *node, wants func(*target) bool, keep func(node) bool) {
	next := *n
	if n.isAtRest() {
		next.rest = n
		next.healthLost = 0
		next.first = nil
		next.cause = nil
	}
	// What can be gained on the spot is gained on the way to the other moves, so a roomful of levers takes one visit.
	yield := func(to node) {
		if keep(to) && n.isAtRest() && to.situation() == n.situation() && to.move != nil {
			next.Gains = to.Gains
		}
	}
	tries := 1
	takeAll := func(moves []*terrain.Move) {
		m.moves = moves[:0]
		for _, move := range moves {
			if move.Target == nil || !m.targets[move.Target.ID].isIdle || wants != nil && wants(m.targets[move.Target.ID]) {
				m.take(&next, move, yield)
				tries++
			}
		}
	}
	m.wait(&next, yield)
	takeAll(m.terrain.Acts(m.moves, n.State, n.Region))
	// Whoever has gained something can go wherever they could before, so the ways on are left for that node to map.
	if next.Gains == n.Gains || n.UnderWay() > 0 {
		takeAll(m.terrain.Moves(m.moves, n.State, n.Region))
	}
	before := m.tried.of(n.Region)
	m.work += min(tries, *before)
	*before = max(tries, *before)
}

// wait lets the next thing happen that will by itself. A floor or a ceiling that would shut on the player waits for them
// instead, and is put off in n.
func (m *model) wait(n *node, yield func(node)) {
	for range n.UnderWay() {
		seconds, _ := n.Soonest()
		turn := m.wiring.Begin(n.State)
		turn.Wait()
		if m.terrain.Exists(turn.State, n.Region) || m.terrain.Fits(turn.State, n.Footing) || !n.PutOff() {
			after := *n
			after.move = nil
			after.spare = n.spare + seconds
			after.healthLost = n.healthLost + seconds*float64(n.Region.Damage)
			m.settle(&after, &turn, n.Region.Tag, yield)
			return
		}
	}
}

// take runs to where a move begins and makes it, unless something else happens first.
func (m *model) take(from *node, move *terrain.Move, yield func(node)) {
	n := *from
	if move.Target != nil && !m.isThere(&n.State, m.targets[move.Target.ID]) || !m.spendTime(&n, move) {
		return
	}
	if owed := -n.spare; move.IsTooLate(&n.State, n.Region, owed) {
		return
	}
	turn, tag := m.wiring.Begin(n.State), n.Region.Tag
	if move.Target != nil {
		m.targets[move.Target.ID].actOn(&turn)
	}
	for _, over := range move.Over {
		tag = cross(&turn, tag, over)
	}
	// What the player has set going on the way has had a head start.
	if turn.UnderWay() > n.UnderWay() {
		n.spare = min(n.spare, -move.SinceOver)
	}
	n.move = move
	if n.first == nil {
		n.first = move
	}
	n.Position = terrain.Position{Footing: move.To, Region: move.Region}
	tag = enter(&turn, tag, move.Region)
	m.settle(&n, &turn, tag, yield)
}

// spendTime takes the time for a move from the timers and from the player's health. It reports whether there is enough.
func (m *model) spendTime(n *node, move *terrain.Move) bool {
	left, timed := n.Soonest()
	damage := float64(n.Region.Damage)
	if !timed && damage == 0 {
		n.spare = 0
		return true
	}
	if !timed {
		left = (m.health - n.healthLost) / damage
	}
	running := max(m.terrain.SecondsTo(n.State, n.Position, move.From, left+n.spare)-n.spare, 0)
	if running > left {
		return false
	}
	// A move that has begun is finished, and the time that it takes beyond the next event is owed.
	seconds := running + move.Seconds
	n.Pass(min(seconds, left))
	n.spare, n.healthLost = min(left-seconds, 0), n.healthLost+seconds*damage
	return true
}

// cross takes the player from ground with one tag to ground with another, unless a teleport has taken them away.
// It returns the tag that they are then on.
func cross(turn *wiring.Turn, from, to string) string {
	if from == to || turn.Teleport != nil {
		return from
	}
	turn.Fire(wiring.Event{On: level.OnLeave, Tag: from}, wiring.Event{On: level.OnEnter, Tag: to})
	return to
}

// enter is [cross] for the region that the player ends up in, which may be an exit.
func enter(turn *wiring.Turn, from string, r *terrain.Region) string {
	tag := cross(turn, from, r.Tag)
	if r.Exit && turn.Teleport == nil && turn.Outcome == play.Playing {
		turn.Outcome = play.Finished
	}
	return tag
}

// settle ends a turn, and yields a node for each place that it may leave the player in. They were on ground with a tag.
func (m *model) settle(n *node, turn *wiring.Turn, tag string, yield func(node)) {
	m.work += (turn.UnderWay() + len(turn.Fired)) / eventsPerMove
	if to := turn.Teleport; to != nil {
		turn.Teleport, turn.Arrived, n.spare = nil, true, 0
		n.Position = terrain.Position{Footing: m.terrain.Arrive(turn.AtOnce(n.State), level.Pose{X: to.X, Y: to.Y, Storey: to.Storey})}
	}
	if turn.Outcome == play.Playing && (n.Region == nil || !m.terrain.Exists(turn.State, n.Region)) {
		for _, position := range m.terrain.Locate(turn.State, n.Footing) {
			there, rest := *n, *turn
			there.Position = position
			m.settle(&there, &rest, enter(&rest, tag, position.Region), yield)
		}
		return
	}
	n.State = turn.State
	n.outcome = turn.Outcome
	n.raised = turn.Raised
	n.fired = turn.Fired
	if turn.Change.Trigger != nil {
		n.change, n.cause = turn.Change, cmp.Or(n.cause, turn.Change.Trigger)
	}
	if n.healthLost < m.health {
		yield(*n)
	}
}
