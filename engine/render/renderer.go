package render

import (
	"runtime"
	"sync/atomic"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render/internal/kernel"
)

const (
	// pixelsPerThread is the least work that is worth waking a thread for.
	pixelsPerThread = 100_000
	// sharesPerThread cuts a frame finely enough that the threads finish together.
	sharesPerThread = 12
)

// A Renderer draws frames, one at a time. It keeps its threads and its working memory from one to the next.
type Renderer struct {
	job job
	// strips has each thread's working memory. The first is for the thread that calls Draw.
	strips      []*strip
	wake, decoy chan struct{}

	// The frame is cut into shares, and those into a run for each thread. joined counts the threads that have come to help.
	shares             int
	runs               []run
	joined, unfinished atomic.Int32
}

// A run is neighbouring shares, which one thread draws unless another finishes first. So each thread keeps to its own part
// of the frame, and the caches need not pass that back and forth.
type run struct {
	end       int
	unclaimed atomic.Int32
	_         [52]byte // which makes it a cache line
}

// New returns a renderer that uses up to so many threads, or one for each core if that is 0. Close it after use.
func New(threads int) *Renderer {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	r := &Renderer{wake: make(chan struct{}, threads-1), decoy: make(chan struct{}, 1), runs: make([]run, threads)}
	sets := kernel.Sets()
	r.job.kernels, r.job.skipFrom = &sets[len(sets)-1], skippingPays
	for range threads {
		r.strips = append(r.strips, newStrip(&r.job))
	}
	for _, s := range r.strips[1:] {
		go func() {
			for range r.wake {
				r.work(s, int(r.joined.Add(1)))
			}
		}()
	}
	go func() {
		for range r.decoy { // Being woken is all that it is for.
		}
	}()
	return r
}

// Close ends the renderer's threads.
func (r *Renderer) Close() {
	close(r.wake)
	close(r.decoy)
}

// Kernels names the instruction set that the innermost loops use: "AVX-512", "AVX2", "128-bit" or "Go".
func (r *Renderer) Kernels() string { return r.job.kernels.Name }

// Draw fills a frame from [NewFrame] with what a camera sees of a scene. It allocates only when the frame's size
// changes, a view holds more than any before it, or lamps light more than they have before.
//
// It panics, before drawing anything, if the frame's Pix is too short for its size and Stride.
func (r *Renderer) Draw(frame *Frame, scene *Scene, camera dda.Camera) {
	if frame.Width == 0 || frame.Height == 0 {
		return
	}
	frame.mustHoldItsPixels()
	r.job.prepare(frame, scene, camera)
	threads := min(len(r.strips), frame.Width*frame.Height/pixelsPerThread)
	if threads <= 1 {
		r.strips[0].drawAll(0, r.job.strips())
		return
	}

	r.shares = min(threads*sharesPerThread, r.job.strips())
	r.unfinished.Store(int32(r.shares))
	r.joined.Store(0)
	for i := range threads {
		r.runs[i].end = r.shares * (i + 1) / threads
		r.runs[i].unclaimed.Store(int32(r.runs[i].end - r.shares*i/threads))
	}
	for range threads - 1 {
		signal(r.wake)
	}
	// Go keeps the goroutine that was woken last for this thread to run, and another thread sleeps before it takes that one.
	// On Linux that is about 50 µs, a third of a simple frame. So the last to be woken is one with nothing to do.
	signal(r.decoy)
	r.work(r.strips[0], 0)
	// The last shares end sooner than a sleeping thread would wake.
	for r.unfinished.Load() > 0 {
		runtime.Gosched()
	}
}

// signal sends on a channel, unless enough signals are already on their way.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// work draws the shares of one run and then of the others, until none is left. A thread that comes late finds none, or
// helps with the next frame.
func (r *Renderer) work(s *strip, own int) {
	for i := range r.runs {
		run := &r.runs[(own+i)%len(r.runs)]
		for run.unclaimed.Load() > 0 {
			left := run.unclaimed.Add(-1)
			if left < 0 {
				break
			}
			share, strips := run.end-1-int(left), r.job.strips()
			s.drawAll(strips*share/r.shares, strips*(share+1)/r.shares)
			r.unfinished.Add(-1)
		}
	}
}
