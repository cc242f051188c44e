package kernel

import (
	"unsafe"

	"github.com/gridcast/gridcast/engine/texture"
)

// wall takes four lanes at a time, a band of rows at a time. It shades the piece of its column that each lane shows, and
// then stretches those: together on the rows that all four cover, since neighbouring pixels are quicker to write.
func wall(s *Strip, w *Wall) {
	s.pieces.forget()
	for first := 0; first < Lanes; first += 4 {
		var tops, bottoms [4]int32
		top, bottom, coreTop, coreBottom, fastest := int32(1<<16), int32(0), int32(0), int32(1<<16), uint32(0)
		for n := range 4 {
			if i := first&12 + n; w.Lanes>>i&1 != 0 && w.Top[i] < w.Bottom[i] {
				tops[n], bottoms[n] = w.Top[i], w.Bottom[i]
				top, bottom, fastest = min(top, tops[n]), max(bottom, bottoms[n]), max(fastest, w.Step[i])
			}
			coreTop, coreBottom = max(coreTop, tops[n]), min(coreBottom, bottoms[n])
		}
		for rows := rowsOfPiece(fastest); top < bottom; top += rows {
			end := min(top+rows, bottom)
			from, to := max(top, coreTop), min(end, coreBottom)
			if from >= to {
				from, to = end, end
			}
			var lanes [4]stretcher
			for n := range lanes {
				if i, y, last := first&12+n, max(top, tops[n]), min(end, bottoms[n]); y < last {
					lanes[n] = s.shadePiece(w, i, y, last)
					s.stretch(lanes[n], i, y, min(last, from))
					s.stretch(lanes[n], i, to, last)
				}
			}
			if from < to {
				s.stretchFour(&lanes, first, from, to)
			}
		}
	}
}

func (s *Strip) stretch(lane stretcher, i int, y, end int32) {
	for at := lane.on(y); y < end; y, at = y+1, at+lane.step {
		s.Pix[int(y)*s.Stride+i] = s.pieces.texels[at>>pieceShift]
	}
}

func (s *Strip) stretchFour(lanes *[4]stretcher, first int, y, end int32) {
	// Two lanes share each number. Neither leaves its piece, so the low one never carries into the high.
	both := func(low, high uint32) uint64 { return uint64(high)<<32 | uint64(low) }
	left, leftStep := both(lanes[0].on(y), lanes[1].on(y)), both(lanes[0].step, lanes[1].step)
	right, rightStep := both(lanes[2].on(y), lanes[3].on(y)), both(lanes[2].step, lanes[3].step)
	texels, column, stride := &s.pieces.texels, unsafe.Pointer(&s.Pix[first]), 4*uintptr(s.Stride)
	for at, last := uintptr(y)*stride, uintptr(end)*stride; at < last; at, left, right = at+stride, left+leftStep, right+rightStep {
		row := (*[4]texture.Color)(unsafe.Add(column, at))
		row[0], row[1] = texels[uint32(left)>>pieceShift], texels[left>>(32+pieceShift)]
		row[2], row[3] = texels[uint32(right)>>pieceShift], texels[right>>(32+pieceShift)]
	}
}

func blend(s *Strip, w *Wall) {
	s.pieces.forget()
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		for y, rows := w.Top[i], rowsOfPiece(w.Step[i]); y < w.Bottom[i]; y += rows {
			end := min(y+rows, w.Bottom[i])
			lane, piece, first := s.pieces.take(w, i, y, end)
			if len(piece) > 0 {
				sh, column := s.shadeOf(w.Keep[i], w.Light[i]), w.Texels[w.Column[i]:]
				for n := range piece {
					piece[n] = sh.keepingAlpha(column[(first+uint32(n))&w.Wrap[i]])
				}
			}
			s.stretchOver(lane, i, y, end)
		}
	}
}

func (s *Strip) stretchOver(lane stretcher, i int, y, end int32) {
	pix, stride, v := s.Pix[int(y)*s.Stride+i:int(end-1)*s.Stride+i+1], uint(s.Stride), lane.on(y)
	for at := uint(0); at < uint(len(pix)); at, v = at+stride, v+lane.step {
		switch texel := s.pieces.texels[v>>pieceShift]; {
		case texel > texture.Black:
			pix[at] = texel & rgb
		case texel != 0:
			pix[at] = over(pix[at], texel)
		}
	}
}

// shadePiece shades what a lane of an opaque wall shows on some rows.
func (s *Strip) shadePiece(w *Wall, i int, y, end int32) stretcher {
	lane, piece, first := s.pieces.take(w, i, y, end)
	if len(piece) == 0 {
		return lane
	}
	sh, column, wrap := s.shadeOf(w.Keep[i], w.Light[i]), w.Texels[w.Column[i]:], w.Wrap[i]
	if !sh.isGrey() {
		for n := range piece {
			piece[n] = sh.on(column[(first+uint32(n))&wrap])
		}
		return lane
	}
	d := newDimmer()
	for d.become(sh); len(piece) > 0; {
		// A column goes on into its own start, so a run may be longer than what is left of it.
		at := first & wrap
		run := min(uint32(len(piece)), (wrap+texture.WrapRows-at)&^3)
		d.apply(piece[:run], column[at:at+run])
		piece, first = piece[run:], first+run
	}
	return lane
}

func rampedWall(s *Strip, w *Wall, ramp *Ramp) {
	for m := w.Lanes; m != 0; m &= m - 1 {
		i := m.First()
		foot, top, column := s.shadeOf(w.Keep[i], w.Light[i]), s.shadeOf(w.Keep[i], ramp.TopLight[i]), w.Texels[w.Column[i]:]
		y, pixel, last := w.Top[i], texture.Color(0), int64(-1)
		for v, share := w.V[i]+uint32(y)*w.Step[i], ramp.Share[i]+y*ramp.Step[i]; y < w.Bottom[i]; y, v, share = y+1, v+w.Step[i], share+ramp.Step[i] {
			// On a near wall, most pixels are the same as the one above.
			if now := int64(share>>rampShift)<<32 | int64(v>>TexelShift); now != last {
				steps := min(max(share>>rampShift, 0), rampSteps)
				mix := func(from, to uint32) uint32 { return from + uint32(int32(to-from)*steps>>logRampSteps) }
				pixel, last = shade{mix(foot.r, top.r), mix(foot.g, top.g), mix(foot.b, top.b), foot.fog}.on(column[v>>TexelShift&w.Wrap[i]]), now
			}
			s.Pix[int(y)*s.Stride+i] = pixel
		}
	}
}
