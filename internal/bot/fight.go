package bot

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

// A Skill is how well a bot fights. The zero value notices everything at once, and never misses.
type Skill struct {
	// Reaction is the seconds that it takes to notice an enemy in view, and half what it takes for one out of view.
	Reaction float64
	// Shake is the degrees by which its aim strays.
	Shake float64
}

// Practised returns the skill of someone who often plays such games.
func Practised() Skill { return Skill{Reaction: 0.35, Shake: 2} }

// Novice returns the skill of someone who seldom does.
func Novice() Skill { return Skill{Reaction: 0.75, Shake: 4.5} }

// An aimer makes a bot fight like a person, who is slow to notice an enemy and aims at where it was a moment ago.
type aimer struct {
	Skill
	random *rand.Rand
	// readyAt is the step at which it reacts, and alertUntil that up to which it still expects an enemy.
	readyAt, alertUntil int
	shaken              float64
}

// aim takes the turn that would point straight at an enemy, and returns the one to make instead.
func (a *aimer) aim(now int, exact float64) (turn float64, noticed, fire bool) {
	if now > a.alertUntil {
		delay := a.Reaction * play.StepsPerSecond
		if math.Abs(exact) > dda.DefaultFOV/2 {
			delay *= 2
		}
		a.readyAt = now + int(delay)
	}
	a.alertUntil = now + play.StepsPerSecond
	if now < a.readyAt {
		return 0, false, false
	}
	const drift = 10 // steps
	a.shaken += a.random.NormFloat64()*a.Shake*math.Sqrt(2.0/drift) - a.shaken/drift
	off := exact + a.shaken
	return off / (1 + 1.5*a.Shake), true, math.Abs(off) < 1+2*a.Shake
}

// combat is what the bot keeps in mind during a fight.
type combat struct {
	foe    play.ID
	hasFoe bool
	// hitPoints are the foe's, as they have been since the step woundedAt.
	hitPoints, woundedAt int
	// ignored has the step up to which each foe that shots do not seem to reach is left alone.
	ignored map[play.ID]int
	// side is 1 while it steps to the right, and -1 to the left.
	side float64
	// blockedAt is when it last got nowhere, perhaps for someone in the way.
	blockedAt int
}

// fight aims and fires at the nearest foe in sight, and reports whether that takes the bot's feet too.
func (b *Bot) fight(m *move) bool {
	g, p, c := b.game, &b.game.Player, &b.combat
	if g.Steps%4 == 0 {
		b.chooseFoe()
	}
	if dodge, needed := b.dodge(); needed && !p.InAir {
		m.wish, m.Run = dodge, true
	}
	if !c.hasFoe || g.Entities[c.foe].HitPoints == 0 {
		return m.wish != dda.Vec{}
	}
	foe := targetOf(g, c.foe)
	to := foe.at.Sub(p.Center)
	exact, look := bearing(p, foe.at, foe.z)
	m.Turn, m.aiming, m.Fire = b.aimer.aim(g.Steps, exact)
	if !m.aiming {
		return m.wish != dda.Vec{}
	}
	m.Look, m.Weapon = look/3, b.weaponFor(to.Length(), g.Entities[c.foe].HitPoints)
	if m.wish != (dda.Vec{}) {
		return true
	}
	isDesperate := b.task != nil && b.task.isSupply && (3*p.Health < g.Catalog.Player.Health || b.reach() < 2*dda.TileSize)
	if p.InAir || p.Burn.Alight || isDesperate || b.isUrgent && b.task != nil && to.Length() > dda.TileSize || b.isCarried() {
		return false
	}
	m.wish = b.strafe(to.Scale(1/max(to.Length(), 1)), to.Length())
	return true
}

func (b *Bot) chooseFoe() {
	g, p, c := b.game, &b.game.Player, &b.combat
	last, nearest := c.foe, b.reach()
	c.hasFoe = false
	for id := range play.ID(len(g.Entities)) {
		e := &g.Entities[id]
		if e.HitPoints == 0 || !e.IsPresent() || !g.Armed() || g.Steps < c.ignored[id] {
			continue
		}
		kind, to := g.KindOf(id), e.Center.Sub(p.Center)
		inTheWay := to.Length() < dda.TileSize && g.Steps < c.blockedAt+2*play.StepsPerSecond
		inView := to.Length() < 7*dda.TileSize && dda.Heading(p.Angle).Dot(to) > 0.8*to.Length()
		if !kind.IsEnemy() || to.Length() >= nearest || !inTheWay && (kind.Harmless || e.Doing == play.Asleep && !inView) {
			continue
		}
		if t := targetOf(g, id); b.canShoot(&t, p.Center, p.Z+p.Eye) {
			c.foe, c.hasFoe, nearest = id, true, to.Length()
		}
	}
	switch {
	case !c.hasFoe || c.foe != last || g.Entities[c.foe].HitPoints != c.hitPoints:
		c.woundedAt = g.Steps
		if c.hasFoe {
			c.hitPoints = g.Entities[c.foe].HitPoints
		}
	case g.Steps > c.woundedAt+5*play.StepsPerSecond:
		c.ignored[c.foe] = g.Steps + 3*play.StepsPerSecond
	}
}

// loaded yields the weapons that can be fired.
func (b *Bot) loaded() iter.Seq[level.Weapon] {
	return func(yield func(level.Weapon) bool) {
		for _, name := range b.game.Player.Weapons {
			if w, _ := b.game.Catalog.Weapon(name); (w.Ammo == "" || b.game.Player.Ammo[w.Ammo] > 0) && !yield(w) {
				return
			}
		}
	}
}

// reach returns how far away the bot can attack from.
func (b *Bot) reach() float64 {
	const armsLength, farthest = 1.1, 11.0 // tiles
	reach := armsLength
	for w := range b.loaded() {
		reach = max(reach, min(0.9*w.Reach, farthest))
	}
	return reach * dda.TileSize
}

// weaponFor returns the one that would do the most harm, without waste, to so many hit points at a distance.
func (b *Bot) weaponFor(distance float64, hitPoints int) (best string) {
	most := 0.0
	for w := range b.loaded() {
		fan := max(dda.Radians(w.Spread)*distance/(0.6*dda.TileSize), 1)
		worth := min(float64(w.Damage*w.Pellets)/fan, float64(hitPoints)) / w.Reload / math.Sqrt(fan)
		if w.Blast > 0 && distance < (w.Blast+1)*dda.TileSize {
			worth /= 100
		}
		if w.Name == b.game.Player.Weapon {
			worth *= 1.2
		}
		if distance < w.Reach*dda.TileSize && worth > most {
			best, most = w.Name, worth
		}
	}
	return best
}

// strafe backs away from a foe that is too near, and otherwise steps from side to side.
func (b *Bot) strafe(toward dda.Vec, distance float64) dda.Vec {
	c := &b.combat
	if b.reach() < 2*dda.TileSize {
		return dda.Vec{}
	}
	if b.random.IntN(play.StepsPerSecond) == 0 {
		c.side = -c.side
	}
	aside := toward.Right().Scale(c.side)
	ways := []dda.Vec{aside.Scale(0.6)}
	if distance < 3.5*dda.TileSize {
		ways = []dda.Vec{toward.Scale(-1), aside.Sub(toward), aside}
	}
	for _, way := range ways {
		if b.isSafe(way) {
			return way
		}
	}
	c.side = -c.side
	return dda.Vec{}
}

// dodge returns the way out of the path of a projectile that the bot has had time to see coming.
func (b *Bot) dodge() (way dda.Vec, needed bool) {
	const width, soon = 0.6 * dda.TileSize, 50 // The latter is in steps.
	g, p := b.game, &b.game.Player
	for _, shot := range g.Projectiles {
		to, speed := p.Center.Sub(shot.At), shot.Stride.Length()
		along := shot.Stride.Scale(1 / max(speed, world.Slack))
		off := along.Right().Dot(to)
		if shot.By == play.ThePlayer || float64(g.Steps-shot.Since) < b.aimer.Reaction*play.StepsPerSecond ||
			math.Abs(off) > width || along.Dot(to) < 0 || along.Dot(to) > soon*speed {
			continue
		}
		for _, side := range [...]float64{1, -1} {
			way = along.Right().Scale(side * math.Copysign(1, off))
			if b.isSafe(way) {
				return way, true
			}
		}
	}
	return dda.Vec{}, false
}

// isSafe reports whether a few steps some way keep to a floor like the one underfoot.
func (b *Bot) isSafe(way dda.Vec) bool {
	p, w := &b.game.Player, b.game.World
	to := p.Center.Add(way.Scale(0.5 * dda.TileSize / way.Length()))
	z, by, ok := b.graph.slide(p.Center, p.Z, to)
	if !ok || by != 0 || z < p.Z-play.StepHeight {
		return false
	}
	under := w.Room(bodyAt(to, z, p.Height)).Under
	tile := &w.Tiles[under.Tile].Spec
	return under.At(to.Cell(), to) >= p.Z-2*play.StepHeight && b.graph.damageOf(tile) == 0 && !tile.Exit && tile.Tag == p.On
}
