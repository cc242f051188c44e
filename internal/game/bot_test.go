package game

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

// A bot plays with the keyboard and the mouse. It may look at the game, and changes it in no other way.
type bot struct {
	*rig
	game  *play.Game
	atlas *atlas
	kinds []level.Kind
	way   []*stop
	frame int
	// keys are those to hold in this frame, and turn the degrees to turn by.
	keys []ui.Key
	turn float64
	// hands is nil for a bot that sees all round and never misses.
	hands *hands
}

// playThrough plays the level on show to its exit.
func playThrough(r *rig) {
	r.tb.Helper()
	attempt(r, nil)
	if g := r.session.game; g.Outcome != play.Finished {
		r.tb.Fatalf("%s: ended at %v with %+v and %+v", g.World.Level.Name, g.Player.Pose(), g.Player.Inventory, g.Tally)
	}
}

// attempt plays the level on show until it ends, and returns the damage that the player took.
func attempt(r *rig, h *hands) (damage int) {
	r.tb.Helper()
	l := r.session.world().Level
	b := &bot{rig: r, game: r.session.game, atlas: newAtlas(l), hands: h}
	catalog := l.Catalog()
	for _, thing := range l.Things {
		b.kinds = append(b.kinds, catalog.Resolve(thing))
	}
	size, resolution := r.Input.Size, r.settings.Resolution
	r.Input.Size, r.settings.Resolution = image.Pt(16, 10), Resolution{} // Nobody is watching.
	for ; r.screen() == "playing" && b.game.Tally.Time < 10*time.Minute; b.frame++ {
		if b.keys, b.turn = b.keys[:0], 0; b.game.Outcome == play.Playing && !b.fight() {
			b.travel()
		}
		health := b.player().Health
		b.act()
		damage += max(health-b.player().Health, 0)
	}
	r.Input.Size, r.settings.Resolution = size, resolution
	return damage
}

func (b *bot) act() {
	const fastestTurn = 8 // degrees a frame
	events := []ui.Event{{Kind: ui.Move, Delta: image.Pt(int(min(max(b.turn, -fastestTurn), fastestTurn)/mouseDegrees), 0)}}
	for _, key := range [...]ui.Key{ui.KeyW, ui.KeyS, ui.KeyA, ui.KeyD, ui.KeyE, ui.KeyC, ui.KeySpace, ui.KeyLeftShift, ui.MouseLeft} {
		switch wanted := slices.Contains(b.keys, key); {
		case wanted && !b.Input.Down(key):
			events = append(events, uitest.PressOf(key))
		case !wanted && b.Input.Down(key):
			events = append(events, uitest.ReleaseOf(key))
		}
	}
	b.SendAfter(uitest.FrameTime+1, events...)
}

func (b *bot) holdIf(condition bool, key ui.Key) {
	if condition {
		b.keys = append(b.keys, key)
	}
}

func (b *bot) face(p dda.Vec) {
	b.turn = math.Remainder(p.Sub(b.player().Center).Angle()-b.player().Angle, 360)
}

// fight shoots at the nearest enemy in view, if there is one.
func (b *bot) fight() bool {
	p, w := b.player(), b.game.World
	reach, found, target := 9.0*dda.TileSize, false, dda.Vec{}
	if p.Ammo[level.DefaultAmmo] == 0 {
		reach = 1.1 * dda.TileSize
	}
	for foe := range b.game.Foes() {
		to := foe.Position.Sub(p.Center)
		rise := w.TileAt(world.Place{Cell: foe.Position.Cell()}).Floor - p.Z
		if to.Length() > reach || !foe.Awake && to.Length() > 2*dda.TileSize || math.Abs(rise) > to.Length()/2 {
			continue
		}
		line := world.Line{Ray: dda.Ray{Origin: p.Center, Dir: to}, Z: b.session.camera.Z, Slope: rise - 8, Range: 1, Passes: func(s world.Sheet) bool {
			return s.ID != dda.NoSegment && slices.Contains([]string{"bars", "lattice"}, w.Pictures()[s.Picture])
		}}
		if w.Trace(line).Surface == world.Nothing {
			reach, found, target = to.Length(), true, foe.Position
		}
	}
	b.face(target)
	onTarget := math.Abs(dda.Radians(b.turn))*reach < 10
	if b.hands != nil {
		b.turn, found, onTarget = b.hands.aim(found, b.turn)
	}
	if !found {
		b.turn = 0
	}
	b.holdIf(found && onTarget, ui.MouseLeft)
	behind := w.TileAt(world.Place{Cell: p.Center.Sub(dda.Heading(p.Angle).Scale(dda.TileSize)).Cell()})
	b.holdIf(found && p.Ammo[level.DefaultAmmo] > 0 && reach < 2.5*dda.TileSize && behind.Floor >= p.Z-play.StepHeight, ui.KeyS)
	return found && !p.Airborne()
}

// plan heads for supplies if they are short, else for the exit, and else for a key.
func (b *bot) plan() {
	p := b.player()
	near := func(wanted func(level.Kind) bool) func(*stop) bool {
		var items []world.Sprite
		for i, kind := range b.kinds {
			if s := b.game.World.Sprites()[i]; !s.Hidden && kind.IsItem() && wanted(kind) {
				items = append(items, s)
			}
		}
		return func(at *stop) bool {
			return slices.ContainsFunc(items, func(s world.Sprite) bool {
				to := s.Position.Sub(at.at)
				return to.Dot(to) < 38*38 && s.Z < at.floor+play.StandingHeight && s.Z > at.floor-play.StepHeight &&
					b.game.World.Trace(world.Line{Ray: dda.Ray{Origin: at.at, Dir: to}, Range: 1, OnMap: true}).Surface == world.Nothing
			})
		}
	}
	supplies := near(func(k level.Kind) bool {
		return k.Health > 0 && p.Health <= 60 || k.Ammo > 0 && p.Ammo[level.DefaultAmmo] < 40
	})
	exit := func(s *stop) bool { return s.tile.Exit }
	keys := near(func(k level.Kind) bool { return !p.Keys.Has(k.Key) })
	if b.way = b.atlas.route(p, false, supplies); b.way != nil {
		return
	}
	for _, daring := range [...]bool{false, true} {
		for _, goal := range [...]func(*stop) bool{exit, keys} {
			if b.way = b.atlas.route(p, daring, goal); b.way != nil {
				return
			}
		}
	}
	b.tb.Fatalf("%s: no way on from %v", b.game.World.Level.Name, p.Pose())
}

func (b *bot) travel() {
	p := b.player()
	distance := func(s *stop) float64 { return s.at.Sub(p.Center).Length() }
	if !p.Airborne() && (len(b.way) == 0 || distance(b.way[0]) > 3*stopSpacing || b.frame%120 == 0) {
		b.plan()
	}
	if len(b.way) == 0 {
		return
	}
	// way[0] is the stop last passed.
	for len(b.way) > 1 && (distance(b.way[1]) < stopSpacing/2 || len(b.way) > 2 && distance(b.way[2]) < b.way[2].at.Sub(b.way[1].at).Length()) {
		b.way = b.way[1:]
	}
	last, next := b.way[0], b.way[min(1, len(b.way)-1)]
	target := next.at
	if len(b.way) == 1 {
		if next.tile.Exit {
			target = next.at.Cell().Center()
		} else if distance(next) < 2 {
			b.way = nil
		}
	}
	b.face(target)
	leaping := next.at.Sub(last.at).Length() > stopSpacing
	b.holdIf(math.Abs(b.turn) < 30, ui.KeyW)
	b.holdIf(leaping, ui.KeyLeftShift)
	b.holdIf(leaping && math.Abs(b.turn) < 10 || next.floor > p.Z+play.StepHeight+world.Slack, ui.KeySpace)
	b.holdIf(min(last.ceiling, next.ceiling)-max(p.Z, next.floor) < play.StandingHeight-world.Slack, ui.KeyC)
	inTheWay := slices.ContainsFunc(b.way[:min(8, len(b.way))], func(s *stop) bool { return s.at.Cell() == p.Facing.Cell })
	b.holdIf(p.Facing.Kind != play.NoTarget && inTheWay && b.frame%2 == 0, ui.KeyE)
}

func TestEveryShippedLevelCanBePlayedToItsExit(t *testing.T) {
	for _, choice := range assets.ShippedLevels() {
		t.Run(choice.Name, func(t *testing.T) {
			t.Parallel()
			playThrough(open(t, Options{Level: choice.Name}))
		})
	}
}

func TestRandomLevelsCanBePlayedToTheirExits(t *testing.T) {
	for _, kind := range generate.Kinds() {
		r := open(t, Options{})
		r.startRandom(kind, 1)
		playThrough(r)
	}
}

func TestAnObstacleCourseCanBePlayedToItsExit(t *testing.T) {
	playThrough(playing(t, hall(".D.j.c.J.,,__,,P.G.X", "things = [{kind = 'key-gold', x = 17.5, y = 1.5}]")+`
j = { floor_height = 0.5, ceiling_height = 2 }
c = { ceiling_height = 0.4 }
J = { floor_height = 0.5 }
"," = { ceiling_height = 2 }
_ = { floor_height = -2, ceiling_height = 2 }
P = { wall = "stone", push = true }
`))
}
