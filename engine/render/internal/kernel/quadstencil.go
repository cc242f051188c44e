//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

import (
	"simd/archsimd"

	"github.com/gridcast/gridcast/engine/texture"
)

// A stencil lets a kernel paint four lanes of a span at once, whichever of them cover a row. It keeps the pixels of the
// ragged rows, and afterwards puts back those that are not the span's.
type stencil struct {
	// Lanes that cover nothing have a top below every row, and a bottom of 0.
	tops, bottoms [Lanes / 4]signedQuad
	// extents are the rows that any lane of each quad covers, and cores those that all four do.
	extents, cores [Lanes / 4]packedRows
	kept           []keptQuad
}

type keptQuad struct {
	pixels  quad
	covered archsimd.Mask32x4
	at      *texture.Color
}

// packedRows have the top in their low half, and the bottom inverted in the high. So the least words of several are the
// rows of any, and the greatest the rows of all.
type packedRows uint32

func (r packedRows) unpack() (top, bottom int) { return int(uint16(r)), int(^r >> 16) }

// rowsOf returns the tops and the bottoms of a span's four lanes from first on, and those packed.
func (span *Span) rowsOf(lanes quad, first int) (tops, bottoms signedQuad, packed words) {
	tops, bottoms = loadSigned(&span.Top[first&12]), loadSigned(&span.Bottom[first&12])
	live := among(lanes, first).And(bottoms.Greater(tops))
	tops, bottoms = tops.IfElse(live, allSigned(1<<16-1)), bottoms.Masked(live)
	return tops, bottoms, tops.Or(bottoms.Not().ShiftAllLeft(16)).ToBits().ReshapeToUint16s()
}

// leastOf returns the least of four packed rows.
func leastOf(w words) packedRows {
	w = w.Min(w.HiToLo())
	return packedRows(w.Min(w.ReshapeToUint64s().ShiftAllRight(32).ReshapeToUint16s()).ReshapeToUint32s().Elem(0))
}

func extentQuads(span *Span) (top, bottom int32) {
	lanes, least := all(uint32(span.Lanes)), words{}.Not()
	for i := 0; i < Lanes; i += 4 {
		_, _, packed := span.rowsOf(lanes, i)
		least = least.Min(packed)
	}
	first, end := leastOf(least).unpack()
	return int32(first), int32(end)
}

// cut fits the stencil to a span, and returns the rows that any lane covers.
func (st *stencil) cut(span *Span) packedRows {
	lanes := all(uint32(span.Lanes))
	measure := func(q int) quad {
		tops, bottoms, packed := span.rowsOf(lanes, 4*q)
		st.tops[q], st.bottoms[q] = tops, bottoms
		return packed.ReshapeToUint32s()
	}
	a, b, c, d := transpose(measure(0), measure(1), measure(2), measure(3))
	least := a.ReshapeToUint16s().Min(b.ReshapeToUint16s()).Min(c.ReshapeToUint16s().Min(d.ReshapeToUint16s()))
	store(&st.extents[0], least.ReshapeToUint32s())
	store(&st.cores[0], a.ReshapeToUint16s().Max(b.ReshapeToUint16s()).Max(c.ReshapeToUint16s().Max(d.ReshapeToUint16s())).ReshapeToUint32s())
	return leastOf(least)
}

// lay readies the rows of each quad's extent to be painted, given the rows of them all. Call lift after.
func (st *stencil) lay(s *Strip, rows packedRows) {
	if s.takeBlank(rows.unpack()) {
		return
	}
	frame, kept := s.rowsFrom(0), st.kept
	for q := range st.extents {
		y, bottom := st.extents[q].unpack()
		coreTop, coreBottom := st.cores[q].unpack()
		for tops, bottoms := st.tops[q], st.bottoms[q]; y < bottom; y++ {
			if y == coreTop {
				if y = max(y, coreBottom); y == bottom {
					break
				}
			}
			at, row := &frame.row(y)[4*q], allSigned(int32(y))
			kept = append(kept, keptQuad{load(at), bottoms.Greater(row).AndNot(tops.Greater(row)), at})
		}
	}
	st.kept = kept
}

// takeBlank reports whether some rows are all blank, and so need no stencil. After this they are not.
func (s *Strip) takeBlank(top, bottom int) bool {
	wereBlank := s.BlankTop <= top && bottom <= s.BlankBottom
	if top-s.BlankTop > s.BlankBottom-bottom {
		s.BlankBottom = min(s.BlankBottom, top)
	} else {
		s.BlankTop = max(s.BlankTop, bottom)
	}
	return wereBlank
}

// layAcross readies all lanes of a span's rows to be painted, and returns those. Call lift after.
func (st *stencil) layAcross(s *Strip, span *Span) (top, bottom int) {
	rows := st.cut(span)
	if top, bottom = rows.unpack(); top >= bottom {
		return 0, 0
	}
	st.extents = [...]packedRows{rows, rows, rows, rows}
	st.lay(s, rows)
	return top, bottom
}

func (st *stencil) lift() {
	for i := range st.kept {
		k := &st.kept[i]
		store(k.at, load(k.at).IfElse(k.covered, k.pixels))
	}
	st.kept = st.kept[:0]
}
