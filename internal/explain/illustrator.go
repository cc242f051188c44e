package explain

import (
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A Figure is a kind of picture of a level.
type Figure uint8

// The figures.
const (
	// WorldFigure is what the camera sees.
	WorldFigure Figure = iota
	// PlanFigure is the whole map from above.
	PlanFigure
	// SplitFigure is the fan of rays beside the picture, with one ray worked out.
	SplitFigure
	// LightFigure is rays cast all round from the camera.
	LightFigure
	// WireFigure is the level as a wireframe model.
	WireFigure
	// SectionFigure is a cut along one ray, beside the picture.
	SectionFigure
)

var figureNames = [...]string{"world", "plan", "split", "light", "wire", "section"}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *Figure) UnmarshalText(text []byte) error {
	i := slices.Index(figureNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("%q is not a view: choose one of %s", text, strings.Join(figureNames[:], ", "))
	}
	*f = Figure(i)
	return nil
}

// An Illustrator draws one figure of a scene, without a window or any controls.
type Illustrator struct {
	*stage
	figure  Figure
	rays    *raysDemo
	light   *lightDemo
	floors  *floorsDemo
	orbit   *Orbit
	painter plan.Painter
	picture ui.Canvas
}

// NewIllustrator returns an illustrator of pictures of some size.
func NewIllustrator(renderer *render.Renderer, scene *render.Scene, figure Figure, size image.Point) *Illustrator {
	s := newStage(renderer, scene, dda.Camera{})
	s.read(ui.NewInput(size), 0)
	// Without the header, the caption and the footer, the rest has more room.
	const bareHeight = 582
	s.input.Scale = min(float64(size.X)/stageWidth, float64(size.Y)/bareHeight)
	return &Illustrator{
		stage: s, figure: figure, orbit: NewOrbit(),
		rays:   newRaysDemo(s).(*raysDemo),
		light:  newLightDemo(s).(*lightDemo),
		floors: &floorsDemo{stage: s, column: dda.PlaneWidth / 2},
	}
}

// Probe picks the column, of the classic 320, whose ray the split view and the section work out.
func (i *Illustrator) Probe(column int) { i.rays.column, i.floors.column = column, column }

// Wander yields the figure for a [Wanderer] that sets out from a camera, every so many seconds, for ever.
// Doors and animations move as it goes.
func (i *Illustrator) Wander(from dda.Camera, seed uint64, seconds float64) iter.Seq[*render.Frame] {
	return func(yield func(*render.Frame) bool) {
		i.seconds = seconds
		wanderer := NewWanderer(i.world, from, seed)
		for yield(i.Draw(wanderer.Camera())) {
			i.world.Time += seconds
			wanderer.Step(seconds)
		}
	}
}

// Draw returns the figure for a camera. The frame is good until the next call.
func (i *Illustrator) Draw(camera dda.Camera) *render.Frame {
	if i.figure == WorldFigure {
		i.picture = i.picture.Resized(i.input.Size)
		i.renderer.Draw(i.picture.Frame(), i.scene, camera)
		return i.picture.Frame()
	}
	i.visitor.camera = camera
	i.visitor.body.Center, i.visitor.body.Z = camera.Position, camera.Z-dda.EyeHeight
	return i.Run(&i.input, i.build).Frame
}

func (i *Illustrator) build() {
	area, camera := i.Window(), i.visitor.camera
	scale := max(i.input.Scale, 0.75)
	switch i.figure {
	case PlanFigure:
		i.Fill(area, plan.Backdrop)
		view := plan.View{Area: area, Scale: scale}
		view.Fit(i.world.Bounds(), i.Px(gap))
		everything := plan.Options{Storey: i.visitor.storey(), Grid: true, Secrets: true, Heights: true, Lamps: true, Things: true}
		i.painter.Draw(i.Canvas, view, i.world, i.scene.Textures(), everything)
		i.painter.Cone(i.Canvas, view, i.world, camera, 8*dda.TileSize, plan.CameraColor)
	case SplitFigure:
		i.Fill(area, widget.Backdrop)
		i.rays.optics, i.rays.viewport.untextured = camera, i.scene.Untextured
		i.rays.build(i.Pad(area, gap, gap))
	case LightFigure:
		i.light.build(area)
	case SectionFigure:
		i.Fill(area, widget.Backdrop)
		i.floors.build(i.Pad(area, gap, gap))
	case WireFigure:
		i.orbit.Draw(i.Canvas, area, scale, i.world, camera)
	}
}
