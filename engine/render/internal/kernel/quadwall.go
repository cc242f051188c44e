//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

import (
	"simd/archsimd"
	"slices"
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

// A quadWall is four lanes of a wall. Those that draw nothing show its first texel.
//
// It is drawn in blocks of rows. A block loads the next four texels of each lane, and shades those once. Its rows then go
// through three phases, in each of which every lane shows one of two texels: the first or the second, the second or
// the third, and the third or the fourth.
type quadWall struct {
	// It covers the rows from top up to bottom. Its first pixel is at first, and stride is in bytes.
	top, bottom int
	first       *texture.Color
	stride      uintptr

	texels             *texture.Color
	column, wrap, step quad
	// v is where the first block starts in each lane's column, and advance how far on the next does.
	v, advance quad
	// phases are the rows of a block at which each ends.
	phases [3]uintptr
	shade  quadShade
	// isPlain is whether no lane is bright or foggy.
	isPlain bool
	// These are constants, which the compiler would work out again for each block. lasts are where three texels end.
	low   words
	lasts [3]signedQuad
}

// drawWall calls draw for each four lanes of a wall that draw anything, with the stencil laid.
func (s *Strip) drawWall(w *Wall, draw func(q *quadWall, first int)) {
	q, st := &s.Memory.wall, &s.Memory.stencil
	st.lay(s, st.cut(&w.Span))
	q.texels, q.low, q.stride = &w.Texels[0], lowBytes(), 4*uintptr(s.Stride)
	q.lasts = [3]signedQuad{allSigned(1<<TexelShift - 1), allSigned(2<<TexelShift - 1), allSigned(3<<TexelShift - 1)}
	for n, rows := range &st.extents {
		if q.top, q.bottom = rows.unpack(); q.top < q.bottom {
			q.first = &s.Pix[q.top*s.Stride+4*n]
			q.take(s, w, 4*n, st.bottoms[n].Greater(st.tops[n]))
			draw(q, 4*n)
		}
	}
	st.lift()
}

// take reads the lanes of a wall from first on.
func (q *quadWall) take(s *Strip, w *Wall, first int, live archsimd.Mask32x4) {
	low, step := q.low, load(&w.Step[first&12])
	q.column, q.wrap, q.step = load(&w.Column[first&12]).Masked(live), load(&w.Wrap[first&12]).Masked(live), step.Masked(live)
	q.v = load(&w.V[first&12]).Add(step.Mul(all(uint32(q.top))))
	q.phases = phasesOf(step.IfElse(live, all(MaxStep)).ReduceMin(), step.Masked(live).ReduceMax())
	q.advance = step.Mul(all(uint32(q.phases[2])))

	keep, level := twice(load(&w.Keep[first&12])), load(&w.Light[first&12])
	q.shade = shadeOfGains(inLight(keep, even(level, low)), inLight(keep, odd(level)), s.fogOf(keep, low), low)
	q.isPlain = q.shade.bright.Or(q.shade.fog).Masked(live) == quad{}
}

// phasesOf returns the rows at which the phases of a block end, for lanes whose steps are between two. A phase ends when the
// fastest lane has gone a further texel. Unless the slowest has too, the block ends there.
func phasesOf(slowest, fastest uint32) (ends [3]uintptr) {
	six := 6 << TexelShift / (fastest + 1) // the rows that six texels last for
	first, second, third := six/6+1, six/3+1, six/2+1
	if first*slowest < 1<<TexelShift {
		second, third = first, first
	} else if second*slowest < 2<<TexelShift {
		third = second
	}
	return [3]uintptr{uintptr(first), uintptr(second), uintptr(third)}
}

// A finish is what is left to do to a wall's texels once they are stretched.
type finish uint8

const (
	nothing finish = iota
	layOver
	shadeByRow
)

// stretch writes all the rows, some bytes apart.
func (q *quadWall) stretch(to *texture.Color, stride uintptr, left finish) {
	var starts [4]uint32 // They are found a block ahead, so that the loads need not wait for them.
	q.column.Add(q.v.ShiftAllRight(TexelShift).And(q.wrap)).StoreArray(&starts)
	plain, texels := left == nothing && q.isPlain, q.texels
	first, second, third := q.phases[0]*stride, q.phases[1]*stride, q.phases[2]*stride
	block, rest, v := unsafe.Pointer(to), uintptr(q.bottom-q.top)*stride, q.v
	for ; ; block, rest = unsafe.Add(block, third), rest-third {
		a, b := load(nth(texels, uintptr(starts[0]))), load(nth(texels, uintptr(starts[1])))
		c, d := load(nth(texels, uintptr(starts[2]))), load(nth(texels, uintptr(starts[3])))
		a, b, c, d = transpose(a, b, c, d)
		position := v.BitsToInt32().And(q.lasts[0])
		v = v.Add(q.advance)
		q.column.Add(v.ShiftAllRight(TexelShift).And(q.wrap)).StoreArray(&starts)

		switch sh, low := &q.shade, q.low; {
		case plain:
			a, b, c, d = dim(a, sh.even, sh.odd, low), dim(b, sh.even, sh.odd, low), dim(c, sh.even, sh.odd, low), dim(d, sh.even, sh.odd, low)
		case left == nothing:
			a, b, c, d = sh.on(a, low), sh.on(b, low), sh.on(c, low), sh.on(d, low)
		case left == layOver:
			a, b, c, d = sh.keepingAlpha(a, low), sh.keepingAlpha(b, low), sh.keepingAlpha(c, low), sh.keepingAlpha(d, low)
		}

		if rest < third {
			first, second, third = min(first, rest), min(second, rest), rest
		}
		at, step := uintptr(0), q.step.BitsToInt32()
		phase := func(earlier, later quad, last signedQuad, end uintptr) {
			for ; at < end; at, position = at+stride, position.Add(step) {
				later.IfElse(position.Greater(last), earlier).StoreArray((*[4]uint32)(unsafe.Add(block, at)))
			}
		}
		phase(a, b, q.lasts[0], first)
		phase(b, c, q.lasts[1], second)
		phase(c, d, q.lasts[2], third)
		if rest == third {
			return
		}
	}
}

func wallQuads(s *Strip, w *Wall) {
	s.drawWall(w, func(q *quadWall, _ int) { q.stretch(q.first, q.stride, nothing) })
}

// aside stretches all the rows into the strip's memory.
func (q *quadWall) aside(s *Strip, left finish) [][4]texture.Color {
	rows := q.bottom - q.top
	s.Memory.aside = slices.Grow(s.Memory.aside[:0], rows)[:rows]
	q.stretch(&s.Memory.aside[0][0], unsafe.Sizeof(quad{}), left)
	return s.Memory.aside
}

func blendQuads(s *Strip, w *Wall) {
	s.drawWall(w, func(q *quadWall, _ int) {
		rows, first, stride, low := q.aside(s, layOver), q.first, q.stride, q.low
		for n := range rows {
			to := bytesOn(first, uintptr(n)*stride)
			store(to, overQuad(load(to), load(&rows[n][0]), low))
		}
	})
}

func rampedWallQuads(s *Strip, w *Wall, ramp *Ramp) {
	s.drawWall(w, func(q *quadWall, i int) {
		rows, first, stride, low := q.aside(s, shadeByRow), q.first, q.stride, q.low
		keep, foot, top := twice(load(&w.Keep[i])), load(&w.Light[i]), load(&ramp.TopLight[i])
		evens, odds := rampOf(inLight(keep, even(foot, low)), inLight(keep, even(top, low))), rampOf(inLight(keep, odd(foot)), inLight(keep, odd(top)))
		step, most := loadSigned(&ramp.Step[i]), allSigned(rampSteps)
		share := loadSigned(&ramp.Share[i]).Add(step.Mul(allSigned(int32(q.top))))
		for n := range rows {
			now := twice(share.ShiftAllRight(rampShift).Max(signedQuad{}).Min(most).ToBits())
			store(bytesOn(first, uintptr(n)*stride), shadeOfGains(evens.at(now), odds.at(now), q.shade.fog, low).on(load(&rows[n][0]), low))
			share = share.Add(step)
		}
	})
}

// A gainRamp is the gains of one half at a wall's foot, and how they change to its top.
type gainRamp struct{ start, change words }

func rampOf(foot, top words) gainRamp {
	return gainRamp{foot.ShiftAllLeft(logRampSteps), top.Sub(foot)}
}

func (r gainRamp) at(steps words) words {
	return r.start.Add(r.change.Mul(steps)).ShiftAllRight(logRampSteps)
}
