package light

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
)

// A Level is an amount of light, 0x00RRGGBB. A channel at 128 shows a surface as it is, and at 255 twice as bright.
type Level uint32

// Full is the light that shows a surface as it is.
const Full Level = 0x808080

// LevelOf returns the light of a colour: Full for white.
func LevelOf(c texture.Color) Level {
	r, g, b, _ := c.Channels()
	return (Level(r)+1)/2<<16 | (Level(g)+1)/2<<8 | (Level(b)+1)/2
}

// Dim returns l times share/256, for a share up to 256.
func (l Level) Dim(share uint32) Level {
	return l&0xff00ff*Level(share)>>8&0xff00ff | l&0xff00*Level(share)>>8&0xff00
}

// Mix returns the light that is share/256 of the way to another.
func (l Level) Mix(other Level, share uint32) Level {
	const pair = 0xff00ff
	keep, take := Level(256-share), Level(share)
	return (l&pair*keep+other&pair*take)>>8&pair | (l&0xff00*keep+other&0xff00*take)>>8&0xff00
}

// On returns how a colour looks in this light.
func (l Level) On(c texture.Color) texture.Color {
	lit := func(shift int) texture.Color {
		return min(c>>shift&0xff*texture.Color(l>>shift&0xff)>>7, 0xff) << shift
	}
	return c&texture.Black | lit(16) | lit(8) | lit(0)
}

// The layout of a Table, as base-2 logarithms. Positions in it are whole numbers, 1<<LogCell to a cell.
const (
	LogSample = 8             // positions from one sample to the next
	LogCell   = LogSample + 3 // positions along a cell
	LogPage   = LogCell + 4   // positions along a page

	// PerUnit is the number of positions to a world unit.
	PerUnit = 1 << LogCell / dda.TileSize

	// PatchSide is the number of samples along a cell. Each cell has its own at both edges, so that no light is
	// blended through a wall.
	PatchSide = 1<<(LogCell-LogSample) + 1
	// PageSide is the number of cells along a page.
	PageSide = 1 << (LogPage - LogCell)

	// Slack is how far Data goes on after the last patch, so that a whole vector can be loaded from any sample.
	Slack = 32

	patchSize = PatchSide * PatchSide
	pageSize  = PageSide * PageSide
)

// A Table is one layer of the light map as the renderer reads it, all in one slice. That starts with a directory, which has the
// index of each page. A page has the index of each of its cells' patches, and a patch is rows of samples. All unlit
// cells share one patch and all unlit pages one page, so memory follows the lit area.
type Table struct {
	Data        []uint32
	PagesAcross int32
	// LastX and LastY are the greatest position on the map.
	LastX, LastY int32
}

// At blends the four samples around a position.
func (t *Table) At(x, y int32) Level {
	x, y = min(max(x, 0), t.LastX), min(max(y, 0), t.LastY)
	const between, inPatch = 1<<LogSample - 1, PatchSide - 2
	patch := t.Data[t.slot(x>>LogCell, y>>LogCell)]
	s := t.Data[patch+uint32(y>>LogSample&inPatch*PatchSide+x>>LogSample&inPatch):][:PatchSide+2]

	east, south := uint64(x&between), uint64(y&between)
	both := east * south >> LogSample
	sum := spread(s[0])*(1<<LogSample-east-south+both) + spread(s[1])*(east-both) +
		spread(s[PatchSide])*(south-both) + spread(s[PatchSide+1])*both
	return Level(sum>>8&0xff00ff | sum>>32&0xff00)
}

// spread gives each channel 16 bits of its own, so that one multiplication weighs all three: blue stays at bit 0 and red
// at 16, and green moves to 32.
func spread(level uint32) uint64 {
	return (uint64(level) | uint64(level)<<24) & 0xff_00ff00ff
}

// slot returns where in Data the index of a cell's patch is.
func (t *Table) slot(x, y int32) uint32 {
	const logSide = LogPage - LogCell
	return t.Data[y>>logSide*t.PagesAcross+x>>logSide] + uint32(y&(PageSide-1)<<logSide|x&(PageSide-1))
}
