//go:build go1.28 && goexperiment.simdstable && (amd64 || arm64 || wasm) && !purego

package kernel

// A pixel's channels are multiplied in two halves, with 16 bits to each: the even ones, blue and red, and the odd ones.
// Wherever it is an argument, low is lowBytes.

func lowBytes() words { return all(0x00ff00ff).ReshapeToUint16s() }

func even(q quad, low words) words { return q.ReshapeToUint16s().And(low) }
func odd(q quad) words             { return q.ReshapeToUint16s().ShiftAllRight(8) }

// merge joins two halves whose channels are 256 times too large.
func merge(even, odd, low words) quad {
	return even.ShiftAllRight(8).Or(odd.AndNot(low)).ReshapeToUint32s()
}

// dim multiplies pixels by gains of up to 256.
func dim(q quad, evenGain, oddGain, low words) quad {
	return merge(even(q, low).Mul(evenGain), odd(q).Mul(oddGain), low)
}

// plus adds channel to channel, up to 255.
func plus(a, b quad) quad {
	return a.ReshapeToUint8s().AddSaturated(b.ReshapeToUint8s()).ReshapeToUint32s()
}

// twice copies a number of 16 bits to both halves of each lane.
func twice(q quad) words { return q.Or(q.ShiftAllLeft(16)).ReshapeToUint16s() }

// A quadShade is a shade for each of four lanes. A product with a gain over 255 would not fit in 16 bits, so each gain
// is split: its low byte, and in bright whether to add the texel once more.
type quadShade struct {
	even, odd   words
	bright, fog quad
}

func shadeOfGains(even, odd words, fog quad, low words) quadShade {
	bright := even.ShiftAllRight(8).Or(odd.AndNot(low)).Mul(low)
	return quadShade{even.And(low), odd.And(low), bright.ReshapeToUint32s(), fog}
}

// inLight multiplies one half's gains by its light.
func inLight(gain, level words) words { return gain.Mul(level).ShiftAllRight(7) }

// fogOf returns the fog on lanes that keep so much of their colour.
func (s *Strip) fogOf(keep, low words) quad {
	lost := all(Clear<<16 | Clear).ReshapeToUint16s().Sub(keep)
	return dim(all(uint32(s.Fog)), lost, lost, low)
}

func (s quadShade) on(texels quad, low words) quad {
	return plus(plus(dim(texels, s.even, s.odd, low), s.fog), texels.And(s.bright))
}

// throughQuad returns as much of some pixels as some texels let through.
func throughQuad(pixels, texels quad, low words) quad {
	kept := twice(all(256).Sub(texels.ShiftAllRight(24)))
	return dim(pixels, kept, kept, low)
}

func (s quadShade) keepingAlpha(texels quad, low words) quad {
	s.fog = s.fog.Sub(throughQuad(s.fog, texels, low)).Or(texels.AndNot(all(rgb)))
	return s.on(texels, low)
}

func overQuad(pixels, texels quad, low words) quad {
	return plus(throughQuad(pixels, texels, low), texels).And(all(rgb))
}
