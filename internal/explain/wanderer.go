package explain

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

const (
	// feelers is the number of directions, all round, in which a wanderer feels its way, out to feelerReach.
	feelers     = 24
	feelerReach = 4 * dda.TileSize

	strollSpeed = 1.15 * dda.TileSize
	// maxTurn is in degrees a second, and the angles are the most that noise pulls the choice of a way, and the way chosen.
	maxTurn    = 75
	noiseAngle = 80
	swayAngle  = 28
	// noiseSeconds is the time between two of the noise's random slopes.
	noiseSeconds = 2.5
)

// A Wanderer is a camera that strolls through a world by itself. Perlin noise says which way it would like to turn, and
// a ring of feelers keeps it off walls, things and drops. It prefers places that it has not seen for a while.
//
// Doors open as it comes near. Nothing else in the world changes.
type Wanderer struct {
	*visitor
	seed uint64
	// clock is the seconds that it has wandered.
	clock, speed, turn float64
	// clear is how far it could walk along each feeler, and goal the feeler that it is turning to.
	clear [feelers]float64
	goal  int
	// avoided is the things that would fill the picture from close by, solid or not.
	avoided *world.Crowd
	// visited is the clock when it was last in each cell. The map is folded into it, so its size is fixed.
	visited [64][64]float32
}

// NewWanderer starts a stroll from where a camera is. The same seed and steps give the same stroll.
func NewWanderer(w *world.World, from dda.Camera, seed uint64) *Wanderer {
	v := newVisitor(w, from)
	v.place(from.Position)
	return wandererOf(&v, seed)
}

func wandererOf(v *visitor, seed uint64) *Wanderer {
	const berth = 0.55 * dda.TileSize
	w := v.world
	k := &Wanderer{visitor: v, seed: seed, avoided: world.NewCrowd(len(w.Sprites()))}
	for id, s := range w.Sprites() {
		if eye := w.FloorOn(s.Position, v.storey()) + dda.EyeHeight; !s.Hidden && s.Z < eye && eye <= s.Z+s.Height {
			k.avoided.Place(id, world.Body{Disc: world.Disc{Center: s.Position, Radius: berth}})
		}
	}
	return k
}

// Camera returns the point of view. Its lens and field of view are those that the stroll started with.
func (k *Wanderer) Camera() dda.Camera { return k.camera }

// Step lets some time pass. After a long stall it goes on from where it was, without a jump.
func (k *Wanderer) Step(seconds float64) {
	const longest, stall = 1.0 / 30, 0.5
	seconds = min(seconds, stall)
	steps := math.Ceil(seconds / longest)
	for range int(steps) {
		k.step(seconds / steps)
	}
}

func (k *Wanderer) step(seconds float64) {
	k.clock += seconds
	*k.lastVisit(k.body.Center) = float32(k.clock)
	k.chooseGoal()

	// Where there is room on both sides of the goal, the noise also bends the way there.
	leeway := min(k.clear[(k.goal+1)%feelers], k.clear[(k.goal+feelers-1)%feelers]) / feelerReach
	off := math.Remainder(feelerAngle(k.goal)+leeway*leeway*swayAngle*k.noiseAt(k.clock)-k.camera.Angle, 360)
	k.turn = ease(k.turn, min(max(1.8*off, -maxTurn), maxTurn), 5*seconds)
	k.camera.Angle = math.Remainder(k.camera.Angle+k.turn*seconds, 360)
	k.camera.Pitch = ease(k.camera.Pitch, 0, 2*seconds)

	// It slows for a sharp turn and for whatever is ahead.
	ahead := dda.Heading(k.camera.Angle)
	room := min(k.feel(ahead)/(1.2*dda.TileSize), 1)
	k.speed = ease(k.speed, strollSpeed*max(room, 0.2)*max(1-math.Abs(off)/100, 0), 3*seconds)
	velocity := ahead.Scale(k.speed).Add(k.wallAvoidance())
	if k.isSheer(k.body.Center.Add(velocity.Scale(seconds)), k.body.Z) {
		velocity = dda.Vec{}
	}
	k.walk(velocity, play.StepHeight, seconds)
}

// noiseAt returns how far to the right the noise pulls at some time, from -1 to 1.
func (k *Wanderer) noiseAt(clock float64) float64 { return noise(k.seed, clock/noiseSeconds) }

func feelerAngle(i int) float64 { return float64(i) * 360 / feelers }

// chooseGoal picks the feeler that best combines room, a long view, novelty and the way that it wishes to go.
func (k *Wanderer) chooseGoal() {
	const (
		longView   = 12 * dda.TileSize
		forgotten  = 60  // Seconds after which a place is as good as new.
		hysteresis = 1.1 // Keeps it from dithering between two equal ways.
	)
	wish := dda.Heading(k.camera.Angle + noiseAngle*k.noiseAt(k.clock))
	best, goal := 0.0, k.goal
	for i := range k.clear {
		dir := dda.Heading(feelerAngle(i))
		k.clear[i] = k.feel(dir)
		novelty := 1.0
		if last := float64(*k.lastVisit(k.body.Center.Add(dir.Scale(k.clear[i])))); last > 0 {
			novelty = min((k.clock-last)/forgotten, 1)
		}
		view, _ := k.world.Grid.Cast(dda.Ray{Origin: k.body.Center, Dir: dir}, longView)
		score := k.clear[i] * (1 + view.Distance/longView) * (1.3 + wish.Dot(dir)) * (0.5 + novelty)
		if i == k.goal {
			score *= hysteresis
		}
		if score > best {
			best, goal = score, i
		}
	}
	k.goal = goal
}

func (k *Wanderer) lastVisit(p dda.Vec) *float32 {
	c := p.Cell()
	return &k.visited[c.Y&(len(k.visited)-1)][c.X&(len(k.visited)-1)]
}

// feel returns how far it could walk in a direction. Doors do not count, since they will open.
func (k *Wanderer) feel(dir dda.Vec) float64 {
	const stride = play.PlayerRadius
	z := k.body.Z
	for reached := 0.0; reached < feelerReach; reached += stride {
		next := world.Disc{Center: k.body.Center.Add(dir.Scale(reached + stride)), Radius: 0.9 * k.body.Radius}
		stood, fits := k.world.Fit(world.Body{Disc: next, Z: z, Height: k.body.Height}, k.solids)
		if k.isSheer(next.Center, z) || k.nearsAvoided(next, dir) || !fits && !k.world.IsDoor(k.placeOf(next.Center)) {
			return reached
		}
		z = stood.Z
	}
	return feelerReach
}

// nearsAvoided reports whether a disc that moves in a direction is close to an avoided thing, and getting closer.
func (k *Wanderer) nearsAvoided(d world.Disc, dir dda.Vec) bool {
	var few [8]int
	return slices.ContainsFunc(k.avoided.Touching(few[:0], d), func(id int) bool {
		return k.avoided.Body(id).Center.Sub(k.body.Center).Dot(dir) > 0
	})
}

// isSheer reports whether the floor at a point is more than a step from a height: too high to climb, or to climb back.
func (k *Wanderer) isSheer(at dda.Vec, z float64) bool {
	floor := k.world.Room(world.Body{Disc: world.Disc{Center: at, Radius: k.body.Radius}, Z: z}).Floor
	return math.Abs(floor-z) > play.StepHeight+world.Slack
}

// wallAvoidance returns a drift away from the walls that are close, which keeps it to the middle of a passage.
func (k *Wanderer) wallAvoidance() (drift dda.Vec) {
	const reach = 0.75 * dda.TileSize
	for i := 0; i < feelers; i += 2 {
		ray := dda.Ray{Origin: k.body.Center, Dir: dda.Heading(feelerAngle(i))}
		wall, _ := k.world.Grid.Cast(ray, reach)
		drift = drift.Sub(ray.Dir.Scale(0.45 * (reach - wall.Distance)))
	}
	return drift
}
