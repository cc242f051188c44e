package kernel

import (
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

// A Set is the kernels in one instruction set.
type Set struct {
	Name string

	// Aim turns the lanes' bearings, which are as the camera has them, into the strip's rays.
	Aim func(s *Strip, bearings *Rays)
	// Meet works out a meeting's depths, scales and places along its line. It is the heart of raycasting: a wall's size
	// on the screen is its size in the world times the distance to the projection plane, over its depth.
	Meet func(s *Strip, m *Meeting)
	// Cut finds the rows, from top to bottom, at which an edge on a meeting's line is seen. The edge is drop below the
	// eye where Along is 0, and climbs by rise for each unit. It returns the lanes that have rows above it, and below.
	Cut func(m *Meeting, top, bottom, rows *Rows, lanes Mask, drop, rise float32) (above, below Mask)
	// Paste adds a pasting's lanes to a wall: which column each shows, where that starts and how it stretches.
	Paste func(s *Strip, m *Meeting, p *Pasting, top, bottom *Rows, w *Wall)
	// Extent returns the rows that any lane of a span covers. If there are none, top >= bottom.
	Extent func(span *Span) (top, bottom int32)
	// Probe finds the light that some pixels see on a plane. It may go on to a whole number of Lanes in both slices.
	Probe func(s *Strip, p *Probe, plane *Plane, pixels []Pixel, levels []texture.Color)

	// Wall draws an opaque wall, and Blend draws one over what is there, by its texels' alpha.
	Wall, Blend func(s *Strip, w *Wall)
	// RampedWall draws an opaque wall whose light changes with height.
	RampedWall func(s *Strip, w *Wall, ramp *Ramp)
	// Fill draws colors[y] on row y. Here and below, the span is in the light of an enlarged picture unless that is nil.
	Fill func(s *Strip, span *Span, colors []texture.Color, light *Smooth)
	// Flat draws a level floor or ceiling, with row y as rows[y] says.
	Flat func(s *Strip, span *Span, t *texture.Texture, rows []FlatRow, light *Smooth)
	// Slope draws any floor or ceiling, and Stain draws one over what is there.
	Slope, Stain func(s *Strip, span *Span, slope *Slope, light *Smooth)
	// Smooth draws a picture enlarged.
	Smooth func(s *Strip, span *Span, p *Smooth)
}

// Sets returns those that this processor runs, from plain Go up to the fastest.
// GODEBUG=cpu.avx512f=off or cpu.avx2=off leaves out those that need it.
func Sets() []Set {
	sets := []Set{{
		Name: "Go", Aim: aim, Meet: meet, Cut: cut, Paste: paste, Extent: extent, Probe: probe,
		Wall: wall, Blend: blend, RampedWall: rampedWall, Fill: fill, Flat: flat, Slope: slope, Stain: stain, Smooth: smooth,
	}}
	return slices.Concat(sets, quadSets(), assemblySets())
}
