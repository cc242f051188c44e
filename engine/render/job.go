package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/world"
)

// A job is all that holds for one whole frame. Threads only read it.
type job struct {
	frame   *Frame
	scene   *Scene
	kernels *kernel.Set
	view    dda.View
	// skipFrom is the depth beyond which rays may skip cells.
	skipFrom float64
	// perDistance is 1 over the view's, since multiplying is quicker than dividing.
	perDistance float64
	// start is the camera's cell, and space the one in it that the eye is in.
	start dda.Crossing
	space *world.Space

	// boundless has no floor and no ceiling.
	boundless world.Space

	lens lens
	air  atmosphere
}

func (j *job) prepare(frame *Frame, scene *Scene, camera dda.Camera) {
	w := scene.world
	camera.Position = w.Inside(camera.Position)
	for _, angle := range [...]*float64{&camera.Angle, &camera.Pitch, &camera.FOV} {
		if !(math.Abs(*angle) < 1e12) {
			*angle = 0
		}
	}
	cell := camera.Position.Cell()
	j.frame, j.scene, j.start = frame, scene, dda.Crossing{Cell: cell, Kind: w.Grid.At(cell)}
	j.space, camera.Z = confine(w.Column(cell), camera.Position, camera.Z)
	j.view = camera.View(frame.Width, frame.Height)
	j.perDistance = 1 / j.view.Distance

	j.boundless.Floor.Z, j.boundless.Ceiling.Z = math.Inf(-1), math.Inf(1)

	scene.update(camera.Position)
	j.lens.prepare(&j.view)
	j.air.prepare(rowSettings{*scene.look(), frame.Height, j.view.Horizon, j.view.Distance, scene.maxDetail(), scene.light.Lit()})
	scene.prepareSkies(&j.view)
}

func (j *job) strips() int { return (j.view.Width + lanes - 1) / lanes }

// confine returns the space of a column that is nearest to an eye, and the eye's height once it is in that.
func confine(col *world.Column, p dda.Vec, z float64) (*world.Space, float64) {
	const hair, highest = 1.0 / 256, 1 << 16
	c, space := p.Cell(), col.SpaceOn(0)
	for i := range col.Spaces {
		if above := &col.Spaces[i]; z-space.Ceiling.At(c, p) > above.Floor.At(c, p)-z || z >= above.Floor.At(c, p) {
			space = above
		}
	}
	lowest := space.Floor.At(c, p) + hair
	if z > lowest {
		return space, max(min(z, space.Ceiling.At(c, p)-hair, highest), lowest)
	}
	return space, lowest
}

// A lens is what is known of each column of the frame for as long as its width and its field of view stay the same.
type lens struct {
	kind  dda.Lens
	fov   float64
	width int

	// bearings and turns, in circles from the heading, are padded to whole strips. strips has the bearings again, as
	// the kernels take them.
	bearings []dda.Vec
	turns    []float64
	strips   []kernel.Rays
	// narrow is whether each strip spans less than a right angle, so that its outer rays enclose the others.
	narrow bool
}

func (l *lens) prepare(v *dda.View) {
	if l.kind == v.Lens && l.fov == v.FOV && l.width == v.Width {
		return
	}
	*l = lens{v.Lens, v.FOV, v.Width, l.bearings[:0], l.turns[:0], l.strips[:0], true}
	for x := 0; x < v.Width || x%lanes != 0; x++ {
		bearing := v.Bearing(min(x, v.Width-1))
		l.bearings, l.turns = append(l.bearings, bearing), append(l.turns, bearing.Angle()/360)
		l.narrow = l.narrow && l.turns[x]-l.turns[max(x-lanes, 0)] < 0.25
		if x%lanes == 0 {
			l.strips = extend(l.strips)
		}
		l.strips[x/lanes].X[x%lanes], l.strips[x/lanes].Y[x%lanes] = float32(bearing.X), float32(bearing.Y)
	}
}
