package texture

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Options tune the work of decoding pictures. The zero value uses every processor and reports nothing.
type Options struct {
	// Workers is the most pictures that are decoded at once.
	Workers int
	// Progress is told of each step, on the workers' goroutines but one call at a time.
	Progress func(Progress)
}

// Progress says how far a stage of loading has come.
type Progress struct {
	// Matching is true while a whole pack's pictures are being looked over, before those that are used are decoded.
	Matching    bool
	Done, Total int
}

// each calls work for the index of every entry, in parallel, until ctx ends. Entries that are cut from the same picture
// go to one worker, which decodes it once.
func (o Options) each(ctx context.Context, entries []*entry, matching bool, work func(d *decoder, i int)) error {
	var jobs [][]int
	jobOf := map[*packFile]int{}
	for i, e := range entries {
		job, ok := jobOf[e.files[0]]
		if !ok {
			job, jobs = len(jobs), append(jobs, nil)
			jobOf[e.files[0]] = job
		}
		jobs[job] = append(jobs[job], i)
	}

	var (
		workers         sync.WaitGroup
		next            atomic.Int64
		turn, reporting sync.Mutex
		progress        = Progress{Matching: matching, Total: len(entries)}
	)
	report := func() {
		reporting.Lock()
		defer reporting.Unlock()
		if progress.Done++; o.Progress != nil {
			o.Progress(progress)
		}
	}
	if o.Workers <= 0 {
		const most = 8 // Each may hold a large picture.
		o.Workers = min(runtime.GOMAXPROCS(0), most)
	}
	for range min(o.Workers, len(jobs)) {
		workers.Go(func() {
			d := &decoder{turn: &turn}
			defer d.release()
			for job := int(next.Add(1)) - 1; job < len(jobs); job = int(next.Add(1)) - 1 {
				for _, i := range jobs[job] {
					if ctx.Err() != nil {
						return
					}
					work(d, i)
					report()
				}
			}
		})
	}
	workers.Wait()
	return ctx.Err()
}
