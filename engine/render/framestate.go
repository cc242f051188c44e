package render

import (
	"math"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
	"github.com/gridcast/gridcast/engine/texture"
)

// A frameState is all that holds for one whole frame. Threads only read it.
type frameState struct {
	dda.View
	frame   *Frame
	scene   *Scene
	grid    *dda.Grid
	kernels kernel.Set
	time    float64
	// start is the camera's cell.
	start dda.Crossing
	// lamps is nil if no lamp lights anything.
	lamps *light.Table

	columns
	atmosphere
}

func (s *frameState) prepare(frame *Frame, scene *Scene, camera dda.Camera) {
	w := scene.world
	s.frame, s.scene, s.grid, s.time, s.lamps = frame, scene, w.Grid, w.Time, nil
	if scene.eye = camera.Position; scene.light.Lit() {
		s.lamps = scene.light.Table(0)
	}

	camera.Position = w.Inside(camera.Position)
	cell := camera.Position.Cell()
	s.start = dda.Crossing{Cell: cell, Kind: w.Grid.At(cell)}
	camera.Z = scene.tiles[s.start.Kind.ID()].confine(camera.Z)
	s.View = camera.View(frame.Width, frame.Height)

	s.columns.prepare(&s.View)
	maxDetail := texture.MaxDetail
	if scene.Untextured {
		maxDetail = 0
	}
	s.atmosphere.prepare(rowSettings{*scene.look(), s.Height, s.Horizon, s.Distance, maxDetail, s.lamps != nil})
}

func (s *frameState) strips() int { return (s.Width + kernel.Lanes - 1) / kernel.Lanes }

// confine keeps an eye between the floor and the ceiling.
func (t *tile) confine(z float64) float64 {
	const hair, highest = 1.0 / 256, 1 << 20
	top := t.ceiling.z - hair
	if t.ceiling.style == sky {
		top = highest
	}
	if z > t.floor.z+hair {
		return min(z, top)
	}
	return t.floor.z + hair
}

// columns is what is known of each column of the frame for as long as the lens stays the same.
type columns struct {
	lens  dda.Lens
	fov   float64
	width int

	// bearings and turns, in circles from the heading, are padded to whole strips.
	bearings []dda.Vec
	turns    []float64
	// narrow is whether each strip spans less than a right angle, so that its outer rays enclose the others.
	narrow bool
}

func (c *columns) prepare(v *dda.View) {
	if c.lens == v.Lens && c.fov == v.FOV && c.width == v.Width {
		return
	}
	*c = columns{v.Lens, v.FOV, v.Width, c.bearings[:0], c.turns[:0], true}
	for x := 0; x < v.Width || x%kernel.Lanes != 0; x++ {
		bearing := v.Bearing(min(x, v.Width-1))
		c.bearings, c.turns = append(c.bearings, bearing), append(c.turns, bearing.Angle()/360)
		c.narrow = c.narrow && c.turns[x]-c.turns[max(x-kernel.Lanes, 0)] < 0.25
	}
}

// rowSettings is everything that the tables by row depend on, apart from the eye's height.
type rowSettings struct {
	look              level.Look
	rows              int
	horizon, distance float64
	maxDetail         int
	lit               bool
}

// atmosphere is the level's look, in the forms that drawing needs.
type atmosphere struct {
	rowSettings
	// version counts the changes of rowSettings.
	version int

	ambient light.Level
	fog     texture.Color
	// gradient is the colour of each row, and ambientGradient that in the ambient light.
	gradient, ambientGradient []texture.Color
	// A surface keeps (1 - linear*depth) / (1 + square*depth*depth) of its colour. At least one of the two is zero.
	linear, square float64
}

func (a *atmosphere) prepare(w rowSettings) {
	if a.rowSettings == w {
		return
	}
	*a = atmosphere{
		rowSettings: w, version: a.version + 1, ambient: light.LevelOf(w.look.Ambient), fog: w.look.Fog &^ texture.Black,
		gradient: slices.Grow(a.gradient[:0], w.rows), ambientGradient: slices.Grow(a.ambientGradient[:0], w.rows),
	}
	switch perUnit := 1 / max(w.look.Range*dda.TileSize, 1e-3); w.look.Falloff {
	case level.Linear:
		a.linear = perUnit
	case level.InverseSquare:
		a.square = perUnit * perUnit
	}
	for y := range w.rows {
		below, ends := float64(y)+0.5-w.horizon, w.look.Floor
		if below < 0 {
			ends = w.look.Ceiling
		}
		c := ends[1].Mix(ends[0], min(math.Abs(below)/(float64(w.rows)/2), 1)) &^ texture.Black
		a.gradient, a.ambientGradient = append(a.gradient, c), append(a.ambientGradient, a.ambient.On(c))
	}
}

// keep returns how much of its colour a surface keeps at a depth, out of kernel.Clear. The rest is fog.
func (a *atmosphere) keep(depth float64) uint32 {
	return uint32(max(int(kernel.Clear*(1-a.linear*depth)/(1+a.square*depth*depth)+0.5), 0))
}

// fraction returns the part of v after the point, times 1<<32.
func fraction(v float64) uint32 { return uint32(int64(v * (1 << 32))) }
