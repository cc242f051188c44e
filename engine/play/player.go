package play

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// MaxPitch is how far the player can look up or down, in degrees.
const MaxPitch = 35

const (
	crouchedEye = CrouchedHeight - 5
	deadEye     = 6
	// eyeMargin keeps the eye off floors and ceilings.
	eyeMargin = 2
	// eyeEasing is the share of the way to its resting height that the eye goes in each step.
	eyeEasing = 0.22
	// StrideLength is the distance from one footfall to the next.
	StrideLength = 1.3 * dda.TileSize
	// hardLanding is the least falling speed that is heard.
	hardLanding = 2 * dda.TileSize
)

// Input is what the player does during one step.
type Input struct {
	// Forward and Strafe (to the right) run from -1 to 1.
	Forward, Strafe float64
	// Turn (to the right) and Look (up) are in degrees.
	Turn, Look float64
	// Use acts once each time that it becomes true. The others act for as long as they are.
	Run, Jump, Crouch, Use, Fire bool
	// Weapon is the name of one to take in hand, if the player has it.
	Weapon string
}

// sanitized returns the input with 0 for any number that is NaN or absurd.
func (in Input) sanitized() Input {
	for _, v := range [...]*float64{&in.Forward, &in.Strafe, &in.Turn, &in.Look} {
		if !(math.Abs(*v) < farthest) {
			*v = 0
		}
	}
	return in
}

// A Player is the one whose eyes the game is seen through.
type Player struct {
	Runner
	Inventory
	Angle, Pitch float64
	// Eye is above the feet. It lags behind stairs and crouching, to smooth them.
	Eye float64
	// Walked is the distance gone on foot.
	Walked float64
	// Storey is that of the floor underfoot, and On its tag. Arrived is whether a teleport has only just led there.
	Storey  int
	On      string `json:",omitzero"`
	Arrived bool   `json:",omitzero"`
	Burn    Burn   `json:",omitzero"`

	// Facing is what Input.Use would act on, and Using whether that was true in the last step.
	Facing Target `json:",omitzero"`
	Using  bool   `json:",omitzero"`
	// Reloaded is the step from which a weapon can fire again.
	Reloaded int
}

func (g *Game) addPlayer(options Options) {
	p, pose := &g.Player, g.World.Level.StartPose()
	if options.Start != nil {
		pose = *options.Start
	}
	p.Inventory = FreshInventory(g.Catalog)
	if options.Inventory != nil {
		p.Inventory = options.Inventory.within(g.Catalog)
	}
	g.PutPlayer(pose)
}

// PutPlayer stands the player, at rest, at the nearest place to a pose that has room.
func (g *Game) PutPlayer(pose level.Pose) {
	g.settle()
	at := dda.Tiles(pose.X, pose.Y)
	g.putPlayer(at, g.World.FloorOn(at, pose.Storey), pose.Angle)
}

func (g *Game) putPlayer(at dda.Vec, z, angle float64) {
	p := &g.Player
	g.solids.Remove(ThePlayer.member())
	p.Runner = Runner{Walker: arriveAt(g.World, g.solids, at, z)}
	g.solids.Place(ThePlayer.member(), p.Body)
	p.Angle, p.Eye, p.Storey = angle, p.restingEye(), spaceOver(g.World, p.Center, p.Z).Floor.Storey
	g.cameraWas = p.view()
}

// Pose returns where the player is, as a level file would have it.
func (p *Player) Pose() level.Pose {
	return level.Pose{X: p.Center.X / dda.TileSize, Y: p.Center.Y / dda.TileSize, Angle: p.Angle, Storey: p.Storey}
}

func (p *Player) eyeZ() float64 { return p.Z + p.Eye }

func (p *Player) view() dda.Camera {
	return dda.Camera{Position: p.Center, Z: p.eyeZ(), Angle: p.Angle, Pitch: p.Pitch}
}

func (g *Game) stepPlayer(in Input) {
	p := &g.Player
	p.Angle = math.Remainder(p.Angle+in.Turn, 360)
	p.Pitch = min(max(p.Pitch+in.Look, -MaxPitch), MaxPitch)
	g.movePlayer(in)
	if g.Outcome != Playing {
		p.Facing = Target{}
		return
	}

	p.Facing = g.facing()
	if in.Use && !p.Using {
		g.use(p.Facing)
	}
	p.Using = in.Use
	g.wield(in.Weapon)
	if in.Fire && g.Armed() && g.Steps >= p.Reloaded {
		g.fire()
	}
	g.pickUp()
	g.applyFloor()
}

func (g *Game) movePlayer(in Input) {
	p, w := &g.Player, g.World
	ahead, from := dda.Heading(p.Angle), p.Center
	m := p.Move(w, g.solids, ThePlayer.member(), ahead.Scale(in.Forward).Add(ahead.Right().Scale(in.Strafe)), in.Run, in.Jump, in.Crouch)
	g.solids.Place(ThePlayer.member(), p.Body)
	if m.Jumped {
		g.report(Jumped, from)
	}
	if m.Landing > hardLanding {
		g.report(Landed, p.Center)
	}
	if !p.InAir {
		strides := int(p.Walked / StrideLength)
		p.Walked += p.Center.Sub(from).Length()
		if int(p.Walked/StrideLength) > strides && !p.Crouched() {
			g.report(Stepped, p.Center)
		}
	}
	p.Eye = min(max(mix(p.Eye-m.Stair, p.restingEye(), eyeEasing), eyeMargin), w.Room(p.Body).Ceiling-p.Z-eyeMargin)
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
