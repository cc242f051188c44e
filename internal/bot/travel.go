package bot

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
)

// travel goes on with the task in hand, or finds another.
func (b *Bot) travel(m *move) {
	g, p := b.game, &b.game.Player
	m.Run = true
	if b.leap.underWay {
		m.wish, m.Jump = b.leap.next(b.graph, &p.Runner)
		m.face(p, b.leap.to, p.Z+p.Eye)
		return
	}
	if b.task != nil && b.isDone() {
		b.finish()
	}
	if b.isCarried() {
		m.wish, b.way = steer(&p.Runner, p.Center.Cell().Center(), play.WalkSpeed, true), nil
		return
	}
	isLost := b.task != nil && (b.way == nil || b.way[0].place().Sub(p.Center).Length() > 4*spacing && !b.isLanding())
	if !p.InAir && (isLost || g.Steps >= b.replanAt) {
		b.plan()
	}
	switch {
	case b.way == nil:
		b.idle(m)
	case len(b.way) > 1:
		b.follow(m)
	default:
		b.work(m)
	}
}

// isLanding reports whether the stop last passed is the end of a leap, which may have come down short of it.
func (b *Bot) isLanding() bool {
	return b.way[0].by&leapingGap != 0 && b.way[0].place().Sub(b.game.Player.Center).Length() < dda.TileSize
}

// isCarried reports whether the player stands on a floor that is on its way up or down, and is not just crossing it.
func (b *Bot) isCarried() bool {
	p := &b.game.Player
	if p.On == "" || p.InAir || b.task != nil && b.task.tag != p.On && b.way != nil && b.stalled < play.StepsPerSecond/2 {
		return false
	}
	return slices.ContainsFunc(b.game.Lifts, func(l play.Lift) bool {
		tile := &b.game.World.Tiles[l.Tile].Spec
		return l.Floor.Z != l.Floor.To && tile.Tag == p.On && b.graph.damageOf(tile) == 0
	})
}

// idle stands still, unless the graph has no spot for where the player is.
func (b *Bot) idle(m *move) {
	if p := &b.game.Player; b.game.Steps%play.StepsPerSecond < 10 && b.graph.spotUnder(p) == nil {
		m.wish, m.Crouch = dda.Heading(float64(b.game.Steps/play.StepsPerSecond*137)), true
	}
}

// isDone reports whether the task in hand has had its effect in the last step.
func (b *Bot) isDone() bool {
	g, e := b.game, b.task
	switch e.goal {
	case take:
		return !g.Entities[e.entity].IsPresent()
	case kill:
		return g.Entities[e.entity].HitPoints == 0
	case enter:
		return g.Player.On == e.tag && b.way != nil && b.way[len(b.way)-1].tile.Tag == e.tag
	case use:
		return slices.ContainsFunc(g.Events, func(event play.Event) bool { return event.Kind == play.Used && event.Name == e.tag })
	}
	return false
}

// follow makes for the next stop.
func (b *Bot) follow(m *move) {
	const patience = play.StepsPerSecond
	p, from, next := &b.game.Player, b.way[0], b.way[1]
	if len(b.way) <= 2*pointsPerTile {
		b.noteDoable()
	}
	if next.by&leapingGap != 0 {
		m.wish = steer(&p.Runner, from.place(), play.WalkSpeed, true)
		m.face(p, next.place(), p.Z+p.Eye)
		if from.place().Sub(p.Center).Length() < 1 && p.Velocity.Length() < 8 {
			b.leap = leaping{to: next.place(), underWay: true}
			b.way = b.way[1:]
			b.stalled = 0
			b.penalties[next.point]++ // So that one that keeps failing gives way to another.
		}
	} else {
		b.stride(m, from, next)
	}
	b.stalled++
	if b.stalled > patience && !b.opensGate(m) || b.stalled > 3*patience {
		b.penalties[next.point] += 4
		b.replanAt, b.combat.blockedAt = 0, b.game.Steps
	} else {
		b.opensGate(m)
	}
}

func (b *Bot) stride(m *move, from, next stop) {
	p := &b.game.Player
	speed, drops := play.RunSpeed, next.z < from.z-play.StepHeight
	if next.by != 0 || drops || next.overhangs || !b.isUrgent {
		speed = play.WalkSpeed
	}
	m.wish = steer(&p.Runner, next.place(), speed, drops && p.InAir)
	m.Crouch = next.by&crouching != 0 || len(b.way) > 2 && b.way[2].by&crouching != 0
	if next.tile.Tag != "" { // It may have moved since the way was found.
		if z := b.game.World.Room(bodyAt(next.place(), max(next.z, p.Z), p.Height)).Floor; z != next.z {
			next = stop{&spot{point: next.point, z: z}, next.by | jumping}
		}
	}
	m.Jump = next.by&jumping != 0 && next.z > p.Z+play.StepHeight
	m.face(p, b.way[min(5, len(b.way)-1)].place(), p.Z+p.Eye)

	left, along := next.place().Sub(p.Center), next.place().Sub(from.place())
	if (left.Length() < spacing/3 || left.Dot(along) <= 0 && left.Length() < spacing) && !p.InAir {
		if math.Abs(p.Z-next.z) < play.StepHeight {
			b.way, b.stalled = b.way[1:], 0
		} else if drops { // Its rim is still on the ledge.
			m.wish = along
		}
	}
}

// opensGate uses a door or a secret wall that is on the way, and reports whether one is just ahead.
func (b *Bot) opensGate(m *move) bool {
	p, w := &b.game.Player, b.game.World
	for _, s := range b.way[:min(5, len(b.way))] {
		if s.gate == nil || w.IsDoor(s.floor) && w.DoorOpen(s.floor) == 1 {
			continue
		}
		if w.IsDoor(s.floor) || w.IsPushWall(s.floor) {
			m.face(p, s.floor.Center(), p.Z+p.Eye)
		}
		m.Use = !p.Using && p.Facing.Place == s.floor && (p.Facing.Kind == play.ShutDoor || p.Facing.Kind == play.PushWall)
		return true
	}
	return false
}

// work does the task, from the end of its way.
func (b *Bot) work(m *move) {
	g, p, e, here := b.game, &b.game.Player, b.task, b.way[0]
	b.noteDoable()
	m.wish, b.replanAt = steer(&p.Runner, here.place(), play.WalkSpeed, true), g.Steps+2
	b.stalled++
	patience, isThere := play.StepsPerSecond, here.place().Sub(p.Center).Length() < 3
	switch e.goal {
	case enter: // It has only stepped off.
		b.replanAt = 0
		return
	case ride:
		if isThere {
			b.finish()
			return
		}
	case take:
		m.Jump = isThere && b.stalled > patience/4
	case use:
		m.Use = m.face(p, e.target.at, p.Z+p.Eye) && isThere && p.Facing.Tag == e.tag && !p.Using
	case shoot, kill:
		patience = 2 * play.StepsPerSecond
		if e.goal == kill {
			e.target, patience = targetOf(g, e.entity), 3*patience
		}
		m.Weapon = b.weaponFor(e.target.at.Sub(p.Center).Length(), 1)
		m.Fire = m.Fire || m.face(p, e.target.at, e.target.z) && isThere && b.canShoot(&e.target, p.Center, p.Z+p.Eye)
		if e.goal == shoot && g.Steps < p.Reloaded && b.stalled > patience/4 && isThere {
			m.Fire = false
			b.finish()
			return
		}
	}
	if b.stalled > patience {
		if e.goal != kill {
			b.tasks.failedFrom[e.taskKey] = append(b.tasks.failedFrom[e.taskKey], here.point)
		}
		b.finish()
	}
}
