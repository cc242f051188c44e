// Package kernel holds the renderer's innermost loops. They do the same arithmetic for many columns, and decide nothing.
//
// A strip of the frame is [Lanes] columns wide, so each of its rows is one cache line: one AVX-512 register, two of AVX2
// or four of 128 bits. Some kernels set up the columns. The others go down the strip, and write the columns whose spans
// cover each row. [Set] lists them.
//
// Each kernel is written three times, with identical output:
//
//   - in plain Go, which is the place to learn what it does (fetch.go and piece.go are shortcuts, to leave for last);
//   - for 128-bit vectors, in the files named quad, which Go 1.28 builds for NEON, WebAssembly and AVX;
//   - in ./gen, which writes the assembly for AVX2 and AVX-512.
//
// The Go wraps each product in a conversion, which forbids fusing it with a sum. The build tag purego leaves out all
// but plain Go.
package kernel

import (
	"math/bits"

	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

//go:generate go run -C gen . ../kernel_amd64.s ../stubs_amd64.go

// Lanes is the number of columns in a strip.
const Lanes = 16

// A Mask has bit i set for lane i.
type Mask uint32

// AllLanes is the mask of a whole strip.
const AllLanes Mask = 1<<Lanes - 1

// First returns the lowest lane of a mask that has one. m &= m-1 removes it.
func (m Mask) First() int { return bits.TrailingZeros32(uint32(m)) & (Lanes - 1) }

// Last returns the highest lane of a mask that has one.
func (m Mask) Last() int { return (bits.Len32(uint32(m)) - 1) & (Lanes - 1) }

// Run returns the first run of neighbouring lanes in a mask that has any: those from first up to end.
func (m Mask) Run() (first, end int) {
	return m.First(), bits.TrailingZeros32(uint32(m + m&-m))
}

// Rows are a row of the frame for each lane.
type Rows [Lanes]int32

// Floats are a number for each lane.
type Floats [Lanes]float32

// Lights are a light for each lane.
type Lights [Lanes]light.Level

// Rays are a direction for each lane.
type Rays struct{ X, Y Floats }

// A Strip is what the kernels draw on.
type Strip struct {
	// Rays are on the map, and DirX and DirY are the same times 1<<16.
	Rays       Rays
	DirX, DirY [Lanes]int32
	// Pix starts at the strip's first column. All Lanes columns exist in every row, if only as padding.
	Pix    []texture.Color
	Stride int
	// ForwardX and ForwardY are the camera's heading.
	ForwardX, ForwardY float32
	// U and V are where in its tile the camera is, times 1<<32.
	U, V uint32
	// Fog has no alpha.
	Fog texture.Color
	// The middle of row y is y + Row + Half rows below the horizon, where Half is 0 or 0.5. Pitched is Row plus the
	// frame's middle row.
	Row           int32
	Half, Pitched float32
	// The rows from BlankTop up to BlankBottom are yet to be drawn on, so a kernel may paint them outside its span too. One
	// that does must take its rows from them.
	BlankTop, BlankBottom int

	// The rest is working memory.
	Memory   QuadMemory
	covering []Mask
	enlarger enlarger
	pieces   pieces
	fetcher  fetcher
}

// A Span is the rows from Top up to Bottom in each of some lanes. Kernels ignore whatever the other lanes hold.
type Span struct {
	Top, Bottom Rows
	Lanes       Mask
}

const (
	// TexelShift is the number of fraction bits in a position down a texture's column.
	TexelShift = 20
	// MaxStep is the longest step from one row to the next. It keeps Lanes rows within texture.WrapRows texels.
	MaxStep = 2 << TexelShift
	// Clear is the Keep of a surface that no fog hides.
	Clear = 256
	// Farthest is the greatest depth, which is beyond any map.
	Farthest = 1 << 19
	// WholeShare is the Share of a row that has all of its wall's TopLight.
	WholeShare = 1 << 20
	// The light of a ramp changes in rampSteps, which is as many as 16 bits have room for beside a gain.
	logRampSteps         = 7
	rampSteps, rampShift = 1 << logRampSteps, 20 - logRampSteps
)

// A Falloff is how fog hides what is far away. At least one of its numbers is zero.
type Falloff struct{ Linear, Square float32 }

// Keep returns how much of its colour a surface keeps at a depth, out of Clear. The rest is fog.
func (f Falloff) Keep(depth float32) uint32 {
	kept := (1 - float32(f.Linear*depth)) / (1 + float32(f.Square*depth*depth))
	if !(kept > 0) {
		return 0
	}
	return uint32(int32(float32(kept*Clear) + 0.5))
}

// A Meeting is where some lanes' rays meet a line on the map.
type Meeting struct {
	Depth Floats
	// Scale is the pixels that a world unit covers there.
	Scale Floats
	// Along is how far along the line that is, from its nearest point to the camera.
	Along Floats

	Lanes Mask
	// The line runs in the direction of its tangent, at a Gap from the camera.
	TangentX, TangentY, Gap float32
	// PerGap is the distance to the projection plane, over Gap.
	PerGap float32
	// Horizon is in rows, with a half added so that truncating rounds.
	Horizon float32
}

// A Pasting is how one mip lies on the line of a meeting.
type Pasting struct {
	Mip texture.Mip
	// A lane is U + Along*Across<<16 of the way across the picture, out of 1<<32.
	U      uint32
	Across float32
	// V is the position down a column at the eye's height, and Down the step from row to row at a depth of 1.
	V       uint32
	Down    float32
	Light   light.Level
	Falloff Falloff
	Lanes   Mask
}

// A Wall is an upright surface: in each lane, one column of a texture, evenly stretched.
type Wall struct {
	// Row y of lane i shows Texels[Column[i] + (V[i] + y*Step[i])>>TexelShift & Wrap[i]].
	Column, Wrap, V, Step [Lanes]uint32
	Light                 Lights
	// Keep is how much of the lit colour shows, out of Clear. The rest is fog.
	Keep [Lanes]uint32
	Span
	Texels []texture.Color
}

// A Ramp changes a wall's light from its foot to its top. Row y of lane i has Share[i] + y*Step[i] of TopLight.
type Ramp struct {
	TopLight    Lights
	Share, Step [Lanes]int32
}

// A FlatRow is what all lanes have in common on one row of a level floor or ceiling. Down a span, Depth and Detail each
// go only one way.
type FlatRow struct {
	// Gain multiplies blue, green, red and alpha, with 256 for 1, which is the most. Then Fog is added, for which it
	// leaves room.
	Gain [4]uint16
	Fog  texture.Color
	// Depth is in tiles, times 1<<16. It is even, as the strip's U is, which spares a bit for the plain kernel.
	Depth uint32
	// Detail picks the mip.
	Detail uint32
}

// A Plane is a floor or a ceiling at any slope. Row y of lane i sees it at the depth Reach / (y - Horizon[i]): a slope
// only moves each lane's horizon. Reach is never zero.
type Plane struct {
	Horizon Floats
	Reach   float32
}

// A Slope is one mip laid on a plane, at any angle and size.
type Slope struct {
	// At a depth, lane i is U + depth*Rays.X[i]<<16 of the way across the picture, out of 1<<32, and likewise down it.
	Rays Rays
	// Light is for every row, if the kernel is given no other.
	Light Lights
	Plane
	U, V    uint32
	Mip     texture.Mip
	Falloff Falloff
	Texels  []texture.Color
}

// A Pixel is one of a strip's.
type Pixel struct{ Lane, Row int16 }

// A Probe is what is needed to find the light that a pixel sees.
type Probe struct {
	Table *light.Table
	// X and Y are the camera's position in the table.
	X, Y int32
}

// probePerDepth stops a little short, which keeps rounding from putting a flat's last row behind its wall.
const probePerDepth = 0.999 * light.PerUnit

// SmoothPadding is how many columns of a Smooth's picture must follow that of the first lane.
const SmoothPadding = Lanes + 1

// A Smooth is a picture in rows, such as a sky or the light on a floor, that is drawn no smaller than it is. Each pixel
// blends the four texels around it.
type Smooth struct {
	// Lane i is between Column[i] and the next. A lane is at most one column on from the last.
	Column [Lanes]uint32
	Across [Lanes]Shares
	// Rows has an entry for each row of the strip.
	Rows []SmoothRow
	// Texels have no alpha.
	Texels []texture.Color
	Stride int
}

// A SmoothRow is where one row of the strip is on a Smooth's picture: between Upper and the next.
type SmoothRow struct {
	Upper uint32
	Down  Shares
}

// Shares are how much of each of two texels a blend has, out of 1<<logShares. They are there twice, as the assembly needs them.
type Shares uint32

const logShares = 6

// SharesAt returns the shares at so many 256ths of the way from one texel to the next.
func SharesAt(way uint8) Shares {
	second := Shares(way >> (8 - logShares))
	return (second<<8 + 1<<logShares - second) * 0x10001
}

func (s Shares) second() uint32 { return uint32(s >> 24) }
