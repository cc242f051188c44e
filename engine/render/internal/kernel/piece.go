package kernel

import (
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/texture"
)

const (
	pieceTexels = 256
	// pieceShift is the number of fraction bits in a position among the pieces. It leaves just enough for an index, which
	// then needs no check.
	pieceShift = 22
)

// pieces are the last four pieces of columns that the plain kernels have shaded. Shading each texel once is quicker than
// shading each pixel, and on a near wall neighbouring lanes show the same piece.
type pieces struct {
	texels [4 * pieceTexels]texture.Color
	// The newest starts at start, and has count texels of its source from first on.
	source              pieceSource
	start, first, count uint32
}

type pieceSource struct {
	column, wrap, keep uint32
	light              light.Level
}

// A stretcher is where among the pieces one lane is on row 0, and how far it goes on for each row.
type stretcher struct{ start, step uint32 }

func (s stretcher) on(y int32) uint32 { return s.start + uint32(y)*s.step }

// rowsOfPiece returns how many rows a piece is sure to last for at some step.
func rowsOfPiece(step uint32) int32 { return int32((pieceTexels - 2) << TexelShift / (step + 1)) }

func (p *pieces) forget() { p.count = 0 }

// take finds a piece for some rows of a lane. Unless it is the same as the last, the caller must fill it with the column's
// texels from first on. It is a multiple of four long.
func (p *pieces) take(w *Wall, i int, y, end int32) (lane stretcher, empty []texture.Color, first uint32) {
	const up = pieceShift - TexelShift
	i &= Lanes - 1
	source, v, step := pieceSource{w.Column[i], w.Wrap[i], w.Keep[i], w.Light[i]}, w.V[i]+uint32(y)*w.Step[i], w.Step[i]
	length, into := uint32(end-y-1)*step, v-p.first<<TexelShift
	if source != p.source || (uint64(into)+uint64(length))>>TexelShift >= uint64(p.count) {
		into = v & (1<<TexelShift - 1)
		p.source, p.start, p.first, p.count = source, (p.start+pieceTexels)%uint32(len(p.texels)), v>>TexelShift, ((into+length)>>TexelShift+4)&^3
		empty = p.texels[p.start:][:p.count]
	}
	return stretcher{p.start<<pieceShift + (into-uint32(y)*step)<<up, step << up}, empty, p.first
}
