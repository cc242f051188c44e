package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// MaxPitch is how far the player can look up or down, in degrees.
const MaxPitch = 35

const (
	crouchedEye = CrouchedHeight - 5
	deadEye     = 6
	// eyeMargin keeps the eye off floors and ceilings.
	eyeMargin = 2
	// StrideLength is the distance from one footfall to the next.
	StrideLength = 1.3 * dda.TileSize
	// hardLanding is the least falling speed that is heard.
	hardLanding = 2 * dda.TileSize

	// The share of the gap to the wanted value that is closed in each step.
	groundGrip = 0.25
	airGrip    = 0.12
	eyeEasing  = 0.22
)

// A Player is the one whose eyes the game is seen through.
type Player struct {
	walker
	Inventory
	Angle, Pitch float64
	Velocity     dda.Vec
	// Walked is the distance gone on foot.
	Walked float64
	// Facing is what Input.Use would act on.
	Facing Target

	// eye is above the feet. It lags behind stairs and crouching, to smooth them.
	eye float64
	// before is the camera of the step before.
	before   dda.Camera
	using    bool
	reloaded int // the step from which the gun can fire again
}

func newPlayer(w *world.World, solids *world.Crowd, options Options) Player {
	pose := w.Level.StartPose()
	if options.Start != nil {
		pose = *options.Start
	}
	p := Player{Inventory: FreshInventory(), Angle: pose.Angle}
	if options.Inventory != nil {
		p.Inventory = *options.Inventory
	}
	p.walker = walker{Arrive(w, solids, pose), len(w.Level.Things)}
	p.eye = p.restingEye()
	p.before = p.view()
	return p
}

// Pose returns where the player is, as a level file would have it.
func (p *Player) Pose() level.Pose {
	return level.Pose{X: p.Center.X / dda.TileSize, Y: p.Center.Y / dda.TileSize, Angle: p.Angle}
}

func (p *Player) view() dda.Camera {
	return dda.Camera{Position: p.Center, Z: p.Z + p.eye, Angle: p.Angle, Pitch: p.Pitch}
}

func (p *Player) camera(fraction float64) dda.Camera {
	now := p.view()
	return dda.Camera{
		Position: mixVec(p.before.Position, now.Position, fraction),
		Z:        mix(p.before.Z, now.Z, fraction),
		Angle:    now.Angle - math.Remainder(now.Angle-p.before.Angle, 360)*(1-fraction),
		Pitch:    mix(p.before.Pitch, now.Pitch, fraction),
	}
}

func (g *Game) stepPlayer(in Input) {
	p := &g.Player
	p.before = p.view()
	p.Angle = math.Remainder(p.Angle+in.Turn, 360)
	p.Pitch = min(max(p.Pitch+in.Look, -MaxPitch), MaxPitch)
	g.movePlayer(in)
	if g.Outcome != Playing {
		p.Facing = Target{}
		return
	}

	p.Facing = g.facing()
	if in.Use && !p.using {
		g.use(p.Facing)
	}
	p.using = in.Use
	if in.Fire && g.Armed() && g.step >= p.reloaded {
		g.fire()
	}
	g.pickUp()
	if g.World.TileAt(world.Place{Cell: p.Center.Cell()}).Spec.Exit {
		g.Outcome = Finished
		g.report(Exited, p.Center)
	}
}

func (g *Game) movePlayer(in Input) {
	p, w := &g.Player, g.World
	p.Crouch(w, in.Crouch)
	if in.Jump && p.Jump(w) {
		g.report(Jumped, p.Center)
	}
	grip := groundGrip
	if p.InAir {
		grip = airGrip
	}
	if p.Velocity = mixVec(p.Velocity, p.wantedVelocity(in), grip); p.Velocity.Length() < 1 && in.Forward == 0 && in.Strafe == 0 {
		p.Velocity = dda.Vec{}
	}

	from := p.Center
	stair, landing := p.walk(w, g.solids, p.Velocity)
	g.solids.Place(p.id, p.Body)
	if landing > hardLanding {
		g.report(Landed, p.Center)
	}
	if !p.InAir {
		strides := int(p.Walked / StrideLength)
		if p.Walked += p.Center.Sub(from).Length(); int(p.Walked/StrideLength) > strides && !p.Crouched() {
			g.report(Stepped, p.Center)
		}
	}

	ceiling := w.Room(p.Body).Ceiling
	p.eye = min(max(mix(p.eye-stair, p.restingEye(), eyeEasing), eyeMargin), ceiling-p.Z-eyeMargin)
}

func (p *Player) restingEye() float64 {
	switch {
	case p.Health <= 0:
		return deadEye
	case p.Crouched():
		return crouchedEye
	}
	return dda.EyeHeight
}

func (p *Player) wantedVelocity(in Input) dda.Vec {
	ahead := dda.Heading(p.Angle)
	wish := ahead.Scale(in.Forward).Add(ahead.Right().Scale(in.Strafe))
	return wish.Scale(p.TopSpeed(in.Run) / max(wish.Length(), 1))
}

func (g *Game) hurtPlayer(damage int, from dda.Vec) {
	p := &g.Player
	p.Health = max(p.Health-damage, 0)
	g.reportAmount(PlayerHurt, from, damage)
	if p.Health == 0 {
		g.Outcome = Died
		g.report(PlayerDied, p.Center)
	}
}
