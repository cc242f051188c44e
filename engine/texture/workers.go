package texture

import (
	"cmp"
	"context"
	"image"
	"runtime"
	"slices"
	"sync"

	"github.com/gridcast/gridcast/engine/texture/sheet"
)

// Options tune the work of decoding pictures. The zero value uses every processor and reports nothing.
type Options struct {
	// Workers is the most pictures that are decoded at once.
	Workers int
	// Progress is told of each step, on the workers' goroutines but one call at a time.
	Progress func(Progress)
	// Grids says how to cut the sheets of a whole pack into walls, where the pictures do not make it plain. It goes by a
	// picture's name; the empty name stands for every picture that is taken for a sheet.
	Grids map[string]sheet.Grid
	// OnlyUsed leaves out the stock enemies, weapons and decorations that are not among the uses. They are most of the
	// work of loading a small level.
	OnlyUsed bool
	// WithoutPoses leaves out those in built-in packs, which are most of what is left, for a program that will load again in
	// a moment. Until then, enemies and weapons do everything in their first picture.
	WithoutPoses bool
}

// Progress says how far a stage of loading has come.
type Progress struct {
	// Matching is true while a whole pack's pictures are being looked over, before those that are used are decoded.
	Matching    bool
	Done, Total int
}

// hugePicture is the pixels from which only one worker holds a picture at a time.
const hugePicture = 4096 * 4096

// each decodes the files in parallel and calls work with each, until ctx ends.
func (o Options) each(ctx context.Context, files []*packFile, matching bool, work func(*packFile, image.Image, error)) error {
	var (
		workers         sync.WaitGroup
		queue           = make(chan *packFile)
		huge, reporting sync.Mutex
		progress        = Progress{Matching: matching, Total: len(files)}
	)
	report := func() {
		reporting.Lock()
		defer reporting.Unlock()
		progress.Done++
		if o.Progress != nil {
			o.Progress(progress)
		}
	}
	if o.Workers <= 0 {
		const most = 8 // Each may hold a large picture.
		o.Workers = min(runtime.GOMAXPROCS(0), most)
	}
	decode := func(f *packFile) {
		if size, _ := f.pictureSize(); area(size) > hugePicture {
			huge.Lock()
			defer huge.Unlock()
		}
		if ctx.Err() == nil {
			whole, err := f.picture()
			work(f, whole, err)
			report()
		}
	}
	for range min(o.Workers, len(files)) {
		workers.Go(func() {
			for f := range queue {
				decode(f)
			}
		})
	}
	// The largest go first, so that no worker is left with one when the others have finished.
	for _, f := range slices.SortedStableFunc(slices.Values(files), func(a, b *packFile) int { return cmp.Compare(b.size, a.size) }) {
		if ctx.Err() == nil {
			queue <- f
		}
	}
	close(queue)
	workers.Wait()
	return ctx.Err()
}
