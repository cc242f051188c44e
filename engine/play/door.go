package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A door that is used slides open, waits, and slides shut. While anyone is in the doorway it waits longer, and if
// anyone comes into it while it is shutting it opens again, so it never touches them. A push wall opens once, for good.
// Only those on the move are listed, so a step costs nothing for the rest.
const (
	doorSeconds     = 0.5
	doorWaitSeconds = 4
	pushSeconds     = 1.5

	// doorClearance is the gap that a shutting door keeps from everyone. Nobody crosses it in one step.
	doorClearance = 0.2 * dda.TileSize
)

// A Target is something that the player can use.
type Target struct {
	Kind TargetKind
	Cell dda.Cell
	// Key is what a LockedDoor needs.
	Key level.Key
	// Face is the side of a PushWall that the player is on.
	Face dda.Face
}

// A TargetKind says what using a target does.
type TargetKind uint8

// The kinds of target.
const (
	NoTarget TargetKind = iota
	ShutDoor
	// LockedDoor needs a key that the player does not have.
	LockedDoor
	PushWall
)

// A mover is a door that is not shut, or a push wall on its way.
type mover struct {
	Target
	// progress runs from 0, shut, to 1, open. It was before a step ago.
	progress, before float64
	// shutsAt is the step at which a door starts to shut.
	shutsAt int
}

func (m *mover) show(w *world.World, progress float64) {
	if m.Kind == PushWall {
		w.SetPush(world.Place{Cell: m.Cell}, m.Face, progress)
	} else {
		w.SetDoorOpen(world.Place{Cell: m.Cell}, progress)
	}
}

// facing returns what is in reach in front of the player.
func (g *Game) facing() Target {
	p, w := &g.Player, g.World
	hit := w.Trace(world.Line{Ray: dda.Ray{Origin: p.Center, Dir: dda.Heading(p.Angle)}, Range: UseReach, OnMap: true})
	switch {
	case hit.Surface == world.Wall && w.IsPushWall(world.Place{Cell: hit.Cell}):
		return Target{Kind: PushWall, Cell: hit.Cell, Face: hit.Face}
	case hit.Surface != world.OnSheet, hit.Sheet.ID != dda.NoSegment, !w.IsDoor(world.Place{Cell: hit.Cell}), g.isOpening(hit.Cell):
		return Target{}
	}
	if key := w.TileAt(world.Place{Cell: hit.Cell}).Spec.Key; !p.Keys.Has(key) {
		return Target{Kind: LockedDoor, Cell: hit.Cell, Key: key}
	}
	return Target{Kind: ShutDoor, Cell: hit.Cell}
}

func (g *Game) use(t Target) {
	switch t.Kind {
	case ShutDoor:
		g.openDoor(t.Cell)
	case LockedDoor:
		g.Events = append(g.Events, Event{Kind: DoorLocked, At: t.Cell.Center(), Key: t.Key})
	case PushWall:
		g.movers = append(g.movers, mover{Target: t})
		g.World.SetPush(world.Place{Cell: t.Cell}, t.Face, 0)
		g.Tally.Secrets.Got++
		g.report(SecretFound, t.Cell.Center())
	}
}

func (g *Game) moverAt(c dda.Cell) *mover {
	for i := range g.movers {
		if g.movers[i].Cell == c {
			return &g.movers[i]
		}
	}
	return nil
}

func (g *Game) isOpening(door dda.Cell) bool {
	m := g.moverAt(door)
	return m != nil && g.step < m.shutsAt
}

// openDoor opens a door, or keeps it open.
func (g *Game) openDoor(c dda.Cell) {
	m := g.moverAt(c)
	if m == nil {
		g.movers = append(g.movers, mover{Target: Target{Kind: ShutDoor, Cell: c}})
		m = &g.movers[len(g.movers)-1]
	}
	if m.progress < 1 && g.step >= m.shutsAt {
		g.report(DoorMoved, c.Center())
	}
	m.shutsAt = g.step + steps(doorSeconds+doorWaitSeconds)
}

func (g *Game) stepMovers() {
	for i := range g.movers {
		m := &g.movers[i]
		m.before = m.progress
		if m.Kind == PushWall {
			m.progress = min(m.progress+stepSeconds/pushSeconds, 1)
		} else {
			g.slideDoor(m)
		}
		m.show(g.World, m.progress)
	}
	g.movers = slices.DeleteFunc(g.movers, func(m mover) bool {
		return m.before == m.progress && (m.Kind == PushWall || m.progress == 0)
	})
}

func (g *Game) slideDoor(m *mover) {
	if g.step >= m.shutsAt && m.progress > 0 && g.inDoorway(m.Cell) {
		g.openDoor(m.Cell)
	}
	if g.step < m.shutsAt {
		m.progress = min(m.progress+stepSeconds/doorSeconds, 1)
		return
	}
	if m.progress == 1 {
		g.report(DoorMoved, m.Cell.Center())
	}
	m.progress = max(m.progress-stepSeconds/doorSeconds, 0)
}

func (g *Game) inDoorway(c dda.Cell) bool {
	doorway := g.World.Doorway(world.Place{Cell: c})
	var few [16]int
	for _, id := range g.solids.Touching(few[:0], world.Disc{Center: c.Center(), Radius: dda.TileSize/2 + doorClearance}) {
		if d := g.solids.Body(id); doorway.Nearest(d.Center).Sub(d.Center).Length() < d.Radius+doorClearance {
			return true
		}
	}
	return false
}

func countSecrets(l *level.Level) (count int) {
	secrets := make([]int, len(l.Tiles))
	for id, t := range l.Tiles {
		if t.Push && t.Wall != "" {
			secrets[id] = 1
		}
	}
	for _, id := range l.Map.Cells {
		count += secrets[id]
	}
	return count
}
