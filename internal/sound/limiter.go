package sound

const (
	// fullScale is the size of the loudest sample.
	fullScale = 1 << 15
	// blockPairs is how much is mixed at a time: a millisecond and a half.
	blockPairs = 64
)

// A block is a short stretch of sound: left, right, left, right.
type block [2 * blockPairs]float32

// A limiter turns the sound down as far as it must to keep it from clipping, and then slowly up again. It holds one block
// back, so that it can glide down before a peak arrives: a sudden change would itself be heard as a click.
type limiter struct {
	held block
	// cut is the share that is being taken off, and heldCut what the held block needs.
	cut, heldCut float32
}

// pass takes in a block, and gives out the one before it.
func (l *limiter) pass(next *block, out *[len(block{})]int16) {
	const (
		ceiling = 0.95 * fullScale
		// release is what is left of a cut after one block, which halves it in a tenth of a second.
		release = 0.99
	)
	peak := float32(ceiling)
	for _, sample := range next {
		peak = max(peak, sample, -sample)
	}
	nextCut := 1 - ceiling/peak
	from, to := l.cut, max(l.cut*release, l.heldCut, nextCut)
	if to < 1.0/fullScale {
		to = 0
	}
	for i, sample := range l.held {
		out[i] = int16(sample * (1 - from - (to-from)*float32(i/2)/blockPairs))
	}
	l.held, l.heldCut, l.cut = *next, nextCut, to
}
