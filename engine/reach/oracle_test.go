package reach

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/reach/internal/terrain"
	"github.com/gridcast/gridcast/engine/world"
)

var (
	levels    = flag.Int("levels", 8, "how many random levels of each sort the checker is held to")
	firstSeed = flag.Int("seed", 0, "the seed of the first of them")
)

// An oracle searches a level by playing the real game. It keeps a state for each place
// and standing that it has been in, and plays on at random from those that it has tried least.
type oracle struct {
	*rand.Rand
	game *play.Game
	kept []*kept
	seen map[standing]bool
	// got has the items that it has taken, by their index, and theExit.
	got map[int]bool
	// hints are moves to try besides. Some are too hard to hit on by chance.
	hints []*terrain.Move
}

const theExit = -1

type kept struct {
	state *play.State
	tries int
}

type standing struct {
	x, y, z int
	rest    uint64
}

func newOracle(g *play.Game) *oracle {
	o := &oracle{Rand: rand.New(rand.NewPCG(1, 1)), game: g, seen: map[standing]bool{}, got: map[int]bool{}}
	o.kept = []*kept{{state: g.Clone()}}
	return o
}

func (o *oracle) hasAll(goals []int) bool {
	return !slices.ContainsFunc(goals, func(goal int) bool { return !o.got[goal] })
}

// search plays so many bouts, or until it has got all that is wanted.
func (o *oracle) search(bouts int, wanted []int) {
	for range bouts {
		if o.hasAll(wanted) {
			return
		}
		if len(o.hints) > 0 && o.IntN(2) == 0 {
			hint := o.hints[o.IntN(len(o.hints))]
			for try := 0; try < 4 && hint.Target == nil && !o.isNews(hint); try++ {
				hint = o.hints[o.IntN(len(o.hints))]
			}
			o.takeHint(hint)
			continue
		}
		from := o.kept[o.IntN(len(o.kept))]
		if other := o.kept[o.IntN(len(o.kept))]; other.tries < from.tries {
			from = other
		}
		from.tries++
		o.game.Restore(from.state)
		o.bout()
	}
}

func (o *oracle) bout() {
	g := o.game
	g.Player.Health = max(g.Player.Health, 100*btoi(!g.Player.Burn.Alight)) // as the checker assumes
	for range 4 {
		heading := float64(o.IntN(8)*45) + float64(o.IntN(2))*o.NormFloat64()*15
		if o.IntN(3) == 0 {
			heading = g.Player.Angle + o.NormFloat64()*30
		}
		in := play.Input{
			Turn: heading - g.Player.Angle, Forward: float64(min(o.IntN(8), 1)), Run: true, Crouch: o.IntN(6) == 0,
			Look: float64(o.IntN(2))*o.NormFloat64()*15 - g.Player.Pitch, Fire: o.IntN(4) == 0,
		}
		uses, leaps, jumpsAt := o.IntN(2) == 0, o.IntN(2) == 0, o.IntN(60)
		for step := range 4 + o.IntN(30) {
			in.Use, in.Jump = uses && step%2 == 0, step == jumpsAt || leaps && o.isAtBrink()
			g.Step(in)
			if g.Outcome != play.Playing {
				o.note()
				return
			}
			in.Turn, in.Look = 0, 0
		}
		o.note()
	}
}

// takeHint plays a move from some state that is near its start, by the controls that a player has.
func (o *oracle) takeHint(m *terrain.Move) {
	moves := []*terrain.Move{m}
	for moves[0].Course != nil && moves[0].Course.Before != nil {
		moves = slices.Insert(moves, 0, moves[0].Course.Before)
	}
	from := moves[0].From
	near := slices.DeleteFunc(slices.Clone(o.kept), func(k *kept) bool {
		return k.state.Player.Center.Cell() != from.At.Cell() || math.Abs(k.state.Player.Z-from.Z) > play.JumpHeight
	})
	if len(near) == 0 {
		return
	}
	o.game.Restore(near[o.IntN(len(near))].state)
	for _, m := range moves {
		o.steer(terrain.PilotTo(m.From), m, 30+o.IntN(30))
		if m.Course != nil {
			o.steer(terrain.Pilot{Course: *m.Course}, m, int(m.Seconds*play.StepsPerSecond)+o.IntN(2)*o.IntN(12))
		} else {
			o.steer(terrain.PilotTo(m.To), m, 40)
		}
		o.note()
	}
}

// steer follows a pilot for some steps, and opens any door that is towards the end of a move.
func (o *oracle) steer(pilot terrain.Pilot, m *terrain.Move, steps int) {
	g, p := o.game, &o.game.Player
	for step := 0; step < steps && g.Outcome == play.Playing; step++ {
		angle := m.To.At.Sub(p.Center).Angle()
		c, ahead := pilot.Steer(g.World, &p.Runner), dda.Heading(angle)
		g.Step(play.Input{
			Turn: angle - p.Angle, Forward: c.Wish.Dot(ahead), Strafe: c.Wish.Dot(ahead.Right()), Run: true, Jump: c.Jump, Crouch: c.Crouch,
			Use: p.Facing.Kind == play.ShutDoor && step%2 == 0,
		})
		pilot.Acted = pilot.Acted || m.Target != nil && m.Target.At.Sub(p.Center).Length() < play.PickupReach
	}
}

// isNews reports whether a move ends where the oracle has not stood.
func (o *oracle) isNews(m *terrain.Move) bool {
	return !slices.ContainsFunc(o.kept, func(k *kept) bool {
		return k.state.Player.Center.Cell() == m.To.At.Cell() && math.Abs(k.state.Player.Z-m.To.Z) < play.StepHeight
	})
}

// movesOf returns those that the checker has made in a level.
func movesOf(t *testing.T, l *level.Level) (moves []*terrain.Move) {
	m := newModel(t.Context(), world.New(l))
	for _, e := range m.check().order {
		for _, move := range m.terrain.Moves(m.terrain.Acts(nil, e.State, e.Region), e.State, e.Region) {
			if !slices.Contains(moves, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (o *oracle) isAtBrink() bool {
	p := &o.game.Player
	ahead := p.Body
	ahead.Center = ahead.Center.Add(p.Velocity.Scale(1.2 / play.StepsPerSecond))
	room := o.game.World.Room(ahead)
	return room.Floor < p.Z-play.StepHeight/2 || o.game.World.Tiles[room.Under.Tile].Spec.Damage > 0
}

func (o *oracle) note() {
	g, p := o.game, &o.game.Player
	o.got[theExit] = o.got[theExit] || g.Outcome == play.Finished
	var rest uint64
	add := func(n int) { rest = rest*1_000_003 + uint64(n) }
	for i := range g.World.Level.Things {
		if e := &g.Entities[i]; e.Gone {
			o.got[i] = true
			if e.Kind != "treasure" || g.TagOf(play.ID(i)) != "" {
				add(i + 1)
			}
		}
	}
	for _, fired := range g.Fired {
		add(btoi(fired))
	}
	for _, l := range g.Lifts {
		add(int(l.Floor.Z) / 32)
	}
	for _, d := range g.Doors {
		if d.Held != play.Free || d.Found || d.Center().Sub(p.Center).Length() < 3*dda.TileSize {
			add(int(d.Held)*2 + btoi(d.Open > 0.5))
		}
	}
	add(len(g.Flags))
	add(len(g.Runs))
	const grain = dda.TileSize / 2
	at := standing{int(p.Center.X / grain), int(p.Center.Y / grain), int(math.Floor(p.Z / grain)), rest}
	if g.Outcome == play.Playing && !p.InAir && !p.Burn.Alight && !o.seen[at] {
		o.seen[at], o.kept = true, append(o.kept, &kept{state: g.Clone()})
	}
}

// A score counts how the checker and the oracle agree.
type score struct {
	// Of the goals that the checker says can be reached, the oracle has missed some; and of those that it warns of, the
	// oracle has got to some.
	reachable, missed, warnings, wrong int
	// Likewise of the floors that it says are traps for anyone, the oracle has finished from some.
	traps, escaped int
	// And of some states of play in levels that it says have no traps, the oracle has not finished from some.
	states, stuck int
	unproved      int
}

func (s *score) add(t *testing.T, name string, l *level.Level) {
	const usualBouts, mostBouts = 1200, 20_000
	report := explore(t, l)
	if count(report, "not proved") > 0 {
		s.unproved++
		t.Logf("%s: not proved", name)
		return
	}
	var reachable, warned []int
	sort := func(goal int, isWarned bool) {
		if isWarned {
			warned = append(warned, goal)
		} else {
			reachable = append(reachable, goal)
		}
	}
	if slices.ContainsFunc(l.Map.Cells, func(id level.TileID) bool { return l.Tiles[id].Exit }) {
		sort(theExit, count(report, "the exit at") > 0)
	}
	for i, thing := range l.Things {
		if thing.Kind == "treasure" || strings.HasPrefix(thing.Kind, "key") {
			sort(i, strings.Contains(report.Problems.String(), fmt.Sprintf(":%d: warning: the %s at", thing.Line(), thing.Kind)))
		}
	}

	o := newOracle(play.New(l, play.Options{Unmapped: true}))
	o.search(usualBouts, slices.Concat(reachable, warned))
	if !o.hasAll(reachable) {
		o.hints = movesOf(t, l)
		o.search(mostBouts, reachable)
	}
	s.reachable, s.warnings = s.reachable+len(reachable), s.warnings+len(warned)
	for _, goal := range reachable {
		if !o.got[goal] {
			s.missed++
			t.Errorf("%s: the checker gets to goal %d, and play does not", name, goal)
		}
	}
	for _, goal := range warned {
		if o.got[goal] {
			s.wrong++
			t.Logf("%s: play gets to goal %d, and the checker does not", name, goal)
		}
	}

	if o.got[theExit] && count(report, "trap") == 0 && count(report, "the exit") == 0 {
		s.addState(t, name, o, o.kept[len(o.kept)-1].state, mostBouts/4)
	}
	for _, p := range report.Problems {
		if l.Triggers == nil && strings.Contains(p.Message, "gets there can neither") {
			s.addTrap(t, name, o, report, dda.Cell(*p.Cell), usualBouts/5)
		}
	}
}

// addState plays on from a state that is said to be no trap.
func (s *score) addState(t *testing.T, name string, o *oracle, from *play.State, bouts int) {
	o.game.Restore(from)
	onward := newOracle(o.game)
	onward.hints = movesOf(t, o.game.World.Level)
	onward.search(bouts, []int{theExit})
	s.states++
	if !onward.got[theExit] {
		s.stuck++
		t.Logf("%s: play does not finish from %v", name, from.Player.Pose())
	}
}

// addTrap plays on from where the oracle has stood in a cell that is said to be a trap.
func (s *score) addTrap(t *testing.T, name string, o *oracle, report *Report, c dda.Cell, bouts int) {
	i := slices.IndexFunc(o.kept, func(k *kept) bool {
		p := &k.state.Player
		floor := o.game.World.FloorOn(p.Center, p.Storey)
		return p.Center.Cell() == c && p.Z == floor && report.At(world.Place{Cell: c, Storey: p.Storey}) == Trap
	})
	if i < 0 {
		return
	}
	o.game.Restore(o.kept[i].state)
	o.game.Player.Velocity = dda.Vec{}
	trapped := newOracle(o.game)
	trapped.search(bouts, []int{theExit})
	s.traps++
	if trapped.got[theExit] {
		s.escaped++
		t.Logf("%s: play gets out of the trap at %v", name, c)
	}
}

var sorts = map[string]func(*draw){"plain": (*draw).plain, "storeyed": (*draw).storeyed, "wired": (*draw).wired}

func randomLevel(tb testing.TB, sort string, seed int) *level.Level {
	d := draw{Rand: rand.New(rand.NewPCG(uint64(seed), 13))}
	sorts[sort](&d)
	return parse(tb, joined(d.rows), d.more...)
}

// The random levels are the same on every run. For a larger sample, give -levels 1000.
func TestTheCheckerAgreesWithRealPlay(t *testing.T) {
	var s score
	for _, sort := range []string{"plain", "storeyed", "wired"} {
		t.Run(sort, func(t *testing.T) {
			for seed := *firstSeed; seed < *firstSeed+*levels; seed++ {
				s.add(t, fmt.Sprint(sort, " ", seed), randomLevel(t, sort, seed))
			}
			t.Logf("so far %+v", s)
		})
	}
	if 50*s.wrong >= s.warnings {
		t.Errorf("2%% or more of the warnings are wrong: %+v", s)
	}
	if 20*s.escaped > s.traps || 10*s.stuck > s.states {
		t.Errorf("too many traps are false or missed: %+v", s)
	}
}
