//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

import (
	"simd/archsimd"

	"github.com/gridcast/gridcast/engine/texture"
)

// A quadWall is four lanes of a wall. Those that draw nothing have no rows, and show its first texel.
type quadWall struct {
	column, wrap, v, step quad
	shade                 quadShade
	tops, bottoms         signedQuad
	texels                *texture.Color
	// Some lane covers the rows from top up to bottom, and all four those from coreTop up to coreBottom.
	top, bottom, coreTop, coreBottom int32
	// Four texels of each lane last for at least so many rows.
	rowsOfFour int32
	// isDim is whether no lane is bright.
	isDim bool
}

// take reads the lanes of a wall from first on, and reports whether any draws.
func (q *quadWall) take(s *Strip, w *Wall, first int) bool {
	if w.Lanes>>first&15 == 0 {
		return false
	}
	q.tops, q.bottoms = w.rowsOf(first)
	live, low := q.bottoms.Greater(q.tops), lowBytes()
	q.top, q.bottom, q.coreTop, q.coreBottom = q.tops.ReduceMin(), q.bottoms.ReduceMax(), q.tops.ReduceMax(), q.bottoms.ReduceMin()
	q.column, q.wrap, q.v, q.step = load(&w.Column[first]).Masked(live), load(&w.Wrap[first]).Masked(live), load(&w.V[first]), load(&w.Step[first]).Masked(live)
	q.texels, q.rowsOfFour = &w.Texels[0], int32(3<<TexelShift/(q.step.ReduceMax()+1)+1)
	keep, level := twice(load(&w.Keep[first])), load(&w.Light[first])
	q.shade = shadeOfGains(inLight(keep, even(level, low)), inLight(keep, odd(level)), s.fogOf(keep, low), low)
	q.isDim = q.shade.bright.Masked(live) == quad{}
	return q.top < q.bottom
}

func (q *quadWall) covers(y int32) archsimd.Mask32x4 {
	row := allSigned(y)
	return q.bottoms.Greater(row).AndNot(q.tops.Greater(row))
}

// A finish is what is left to do to a wall's texels once they are stretched.
type finish uint8

const (
	nothing finish = iota
	layOver
	shadeByRow
)

// stretch writes the rows from y up to end, stride pixels apart. It loads four texels of each lane at a time, and shades
// those once. Each row then chooses among them.
func (q *quadWall) stretch(to *texture.Color, stride uintptr, y, end int32, left finish) {
	low, step, within := lowBytes(), q.step.BitsToInt32(), all(withinTexel)
	one, two, three := allSigned(1<<TexelShift-1), allSigned(2<<TexelShift-1), allSigned(3<<TexelShift-1)
	v, advance := q.v.Add(q.step.Mul(all(uint32(y)))), q.step.Mul(all(uint32(q.rowsOfFour)))
	for at := uintptr(0); y < end; v = v.Add(advance) {
		starts := q.column.Add(v.ShiftAllRight(TexelShift).And(q.wrap))
		a, b := load(nth(q.texels, uintptr(starts.Elem(0)))), load(nth(q.texels, uintptr(starts.Elem(1))))
		c, d := load(nth(q.texels, uintptr(starts.Elem(2)))), load(nth(q.texels, uintptr(starts.Elem(3))))
		a, b, c, d = a.InterleaveLo(c), a.InterleaveHi(c), b.InterleaveLo(d), b.InterleaveHi(d)
		a, b, c, d = a.InterleaveLo(c), a.InterleaveHi(c), b.InterleaveLo(d), b.InterleaveHi(d)
		switch sh := q.shade; {
		case left == nothing && q.isDim:
			a, b, c, d = sh.dimly(a, low), sh.dimly(b, low), sh.dimly(c, low), sh.dimly(d, low)
		case left == layOver && sh.fog == quad{}:
			sh.bright = sh.bright.Or(all(^uint32(rgb))) // which keeps the alpha
			fallthrough
		case left == nothing:
			a, b, c, d = sh.on(a, low), sh.on(b, low), sh.on(c, low), sh.on(d, low)
		case left == layOver:
			a, b, c, d = sh.keepingAlpha(a, low), sh.keepingAlpha(b, low), sh.keepingAlpha(c, low), sh.keepingAlpha(d, low)
		}
		position := v.And(within).BitsToInt32()
		for last := min(y+q.rowsOfFour, end); y < last; y, at, position = y+1, at+stride, position.Add(step) {
			texels := d.IfElse(position.Greater(three), c).IfElse(position.Greater(two), b.IfElse(position.Greater(one), a))
			if y < q.coreTop || y >= q.coreBottom {
				texels = texels.IfElse(q.covers(y), load(nth(to, at)))
			}
			store(nth(to, at), texels)
		}
	}
}

func wallQuads(s *Strip, w *Wall) {
	var q quadWall
	for i := 0; i < Lanes; i += 4 {
		if q.take(s, w, i) {
			q.stretch(&s.Pix[int(q.top)*s.Stride+i], uintptr(s.Stride), q.top, q.bottom, nothing)
		}
	}
}

// aside stretches as many rows from y on as there is room for, into the strip's memory.
func (q *quadWall) aside(s *Strip, y int32, left finish) []pixels {
	rows := s.Memory.texels[:min(q.bottom-y, batchRows)]
	q.stretch(&rows[0][0], Lanes, y, y+int32(len(rows)), left)
	return rows
}

// put writes a row's pixels in the lanes that cover it.
func (q *quadWall) put(to *texture.Color, y int32, pixels quad) {
	if y < q.coreTop || y >= q.coreBottom {
		pixels = pixels.IfElse(q.covers(y), load(to))
	}
	store(to, pixels)
}

func blendQuads(s *Strip, w *Wall) {
	var q quadWall
	for i := 0; i < Lanes; i += 4 {
		if !q.take(s, w, i) {
			continue
		}
		for y, first, at := q.top, &s.Pix[i], uintptr(int(q.top)*s.Stride); y < q.bottom; {
			rows, low := q.aside(s, y, layOver), lowBytes()
			for n := range rows {
				q.put(nth(first, at), y, overQuad(load(nth(first, at)), load(&rows[n][0]), low))
				y, at = y+1, at+uintptr(s.Stride)
			}
		}
	}
}

func rampedWallQuads(s *Strip, w *Wall, ramp *Ramp) {
	var q quadWall
	for i := 0; i < Lanes; i += 4 {
		if !q.take(s, w, i) {
			continue
		}
		keep, foot, top, low := twice(load(&w.Keep[i])), load(&w.Light[i]), load(&ramp.TopLight[i]), lowBytes()
		evens, odds := rampOf(inLight(keep, even(foot, low)), inLight(keep, even(top, low))), rampOf(inLight(keep, odd(foot)), inLight(keep, odd(top)))
		step := loadSigned(&ramp.Step[i])
		share := loadSigned(&ramp.Share[i]).Add(step.Mul(allSigned(q.top)))
		for y, first, at := q.top, &s.Pix[i], uintptr(int(q.top)*s.Stride); y < q.bottom; {
			rows, most := q.aside(s, y, shadeByRow), allSigned(rampSteps)
			for n := range rows {
				now := twice(share.ShiftAllRight(rampShift).Max(signedQuad{}).Min(most).ToBits())
				q.put(nth(first, at), y, shadeOfGains(evens.at(now), odds.at(now), q.shade.fog, low).on(load(&rows[n][0]), low))
				y, at, share = y+1, at+uintptr(s.Stride), share.Add(step)
			}
		}
	}
}

// A gainRamp is the gains of one half at a wall's foot, and how they change to its top.
type gainRamp struct{ start, change words }

func rampOf(foot, top words) gainRamp {
	return gainRamp{foot.ShiftAllLeft(logRampSteps), top.Sub(foot)}
}

func (r gainRamp) at(steps words) words {
	return r.start.Add(r.change.Mul(steps)).ShiftAllRight(logRampSteps)
}
