// Package kernel holds the renderer's innermost loops, which turn spans into pixels and decide nothing.
//
// A strip of the frame is [Lanes] columns wide, so each of its rows is one cache line and one AVX-512 register, or two
// of AVX2. A kernel goes down the strip a row at a time, and writes the columns whose spans cover that row.
//
// Each kernel exists in plain Go, in portable.go, and as assembly that ./gen writes. Their output is identical.
// The build tag purego leaves the assembly out.
package kernel

import (
	"math/bits"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

//go:generate go run -C gen . ../kernel_amd64.s

// Lanes is the number of columns in a strip.
const Lanes = 16

// A Mask has bit i set for lane i.
type Mask uint32

// First returns the lowest lane of a mask that has one. m &= m-1 removes it.
func (m Mask) First() int { return bits.TrailingZeros32(uint32(m)) % Lanes }

// Rows is a row number for each lane.
type Rows [Lanes]int32

// Lights is the light on each lane of one row.
type Lights [Lanes]light.Level

// A Strip is what the kernels draw on.
type Strip struct {
	// DirX and DirY are each lane's ray, times 1<<16.
	DirX, DirY [Lanes]int32
	// Pix starts at the strip's first column. All Lanes columns exist in every row, if only as padding.
	Pix    []texture.Color
	Stride int
	// U and V are where in its tile the camera is, times 1<<32.
	U, V uint32
	// Fog has no alpha.
	Fog texture.Color
}

// A Span is the rows from Top up to Bottom in each of some lanes. Kernels ignore whatever the other lanes hold.
type Span struct {
	Top, Bottom Rows
	Lanes       Mask
}

// Extent returns the rows that any lane covers. If there are none, top >= bottom.
func (s *Span) Extent() (top, bottom int32) {
	top = 1 << 30
	for m := s.Lanes; m != 0; m &= m - 1 {
		if i := m.First(); s.Top[i] < s.Bottom[i] {
			top, bottom = min(top, s.Top[i]), max(bottom, s.Bottom[i])
		}
	}
	return top, bottom
}

const (
	// TexelShift is the number of fraction bits in a position down a texture's column.
	TexelShift = 20
	// MaxStep is the longest step from one row to the next. It keeps Lanes rows within texture.WrapRows texels.
	MaxStep = 2 << TexelShift
	// Clear is the Keep of a surface that no fog hides.
	Clear = 256
	// MaxLogRamp is the greatest FlatRow.LogRamp. A table of lights needs 1<<MaxLogRamp rows beyond the frame's.
	MaxLogRamp = 6
)

// A Wall is an upright surface: in each lane, one column of a texture, evenly stretched and evenly lit.
type Wall struct {
	// Row y of lane i shows Texels[Column[i] + (V[i] + y*Step[i])>>TexelShift & Wrap[i]].
	Column, Wrap, V, Step [Lanes]uint32
	Light                 Lights
	// Keep is how much of the lit colour shows, out of Clear. The rest is fog.
	Keep [Lanes]uint32
	Span
	Texels []texture.Color
}

// A FlatRow is what all lanes have in common on one row of a floor or ceiling.
type FlatRow struct {
	// Gain multiplies blue, green, red and alpha, with 256 for 1. Then Fog is added.
	Gain [4]uint16
	Fog  texture.Color
	// Depth is in tiles, times 1<<16.
	Depth uint32
	// Detail picks the mip.
	Detail uint32
	// Light is looked up only on the first row of each aligned block of 1<<LogRamp rows, and blended down the rest.
	LogRamp uint32
}

// A Probe finds the light on a floor or ceiling.
type Probe struct {
	Table light.Table
	// The camera is at (X + FractionX, Y + FractionY) in the table.
	X, Y                 int32
	FractionX, FractionY float32
	// Row y shows the point Reach / (y - Horizon) times Strip.DirX and DirY from the camera.
	Reach, Horizon float32
}
