package explain

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// The demonstrations are laid out for a window of this many points, and scaled to the real one as slides are.
const (
	stageWidth  = 1120
	stageHeight = 700
	// gap is the points between panes.
	gap = 12
)

// A stage is what the demonstrations share: the window, the scene and the viewer in it.
type stage struct {
	widget.Context
	input ui.Input
	// seconds is how long this frame lasts, and footer the room that is left for hints.
	seconds float64
	footer  image.Rectangle

	renderer *render.Renderer
	setting
}

// A setting is a scene with a viewer in it.
type setting struct {
	scene   *render.Scene
	world   *world.World
	visitor visitor
}

func newStage(renderer *render.Renderer, scene *render.Scene, camera dda.Camera) *stage {
	camera.Pitch = 0
	return &stage{renderer: renderer, setting: setting{scene, scene.World(), newVisitor(scene.World(), camera)}}
}

// read takes in a frame's input.
func (s *stage) read(in *ui.Input, seconds float64) {
	s.input, s.seconds = *in, seconds
	s.input.Scale = min(float64(in.Size.X)/stageWidth, float64(in.Size.Y)/stageHeight)
}

// steering returns what the keys and the sticks ask for: a way to go, of which up the page is ahead, and a turn to the
// right. Neither is more than 1.
func (s *stage) steering() (way dda.Vec, turn float64) {
	push := func(less, more ui.Key) (amount float64) {
		if s.input.Down(less) {
			amount--
		}
		if s.input.Down(more) {
			amount++
		}
		return amount
	}
	stick := func(axis ui.Axis) float64 {
		const deadZone = 0.2
		return math.Copysign(max(math.Abs(s.input.Axes[axis])-deadZone, 0)/(1-deadZone), s.input.Axes[axis])
	}
	way.X = push(ui.KeyA, ui.KeyD) + stick(ui.AxisLeftX)
	way.Y = push(ui.KeyW, ui.KeyS) + push(ui.KeyUp, ui.KeyDown) + stick(ui.AxisLeftY)
	return way.Scale(1 / max(way.Length(), 1)), push(ui.KeyLeft, ui.KeyRight) + stick(ui.AxisRightX)
}

// walk moves the viewer by the keys and the sticks.
func (s *stage) walk() {
	const (
		turnSpeed = 110 // Degrees a second.
		speed     = 0.8 * play.WalkSpeed
	)
	way, turn := s.steering()
	v := &s.visitor
	v.camera.Angle += turn * turnSpeed * s.seconds
	ahead := dda.Heading(v.camera.Angle)
	v.walk(ahead.Right().Scale(way.X).Sub(ahead.Scale(way.Y)).Scale(speed), play.JumpHeight, s.seconds)
}

// isSeeThrough reports whether what is behind a sheet shows.
func (s *stage) isSeeThrough(sheet world.Sheet) bool {
	return !s.scene.Textures().Get(s.world.Pictures()[sheet.Picture]).First().Opaque
}

// sight follows a ray on the map to the first thing that it cannot see through.
func (s *stage) sight(ray dda.Ray) world.Impact {
	return s.world.Trace(world.Line{Ray: ray, Range: math.Inf(1), OnMap: true, Storey: s.visitor.storey(), Passes: s.isSeeThrough})
}
