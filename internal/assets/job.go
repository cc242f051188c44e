package assets

import (
	"context"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A job is all that has been asked of a loader and is not yet done. Requests that come faster than the work merge here.
type job struct {
	pack   *string // To swap to.
	steps  int     // Along the cycle of packs, after that.
	open   string  // A level that was dropped.
	show   *level.Level
	inHand []texture.Use
	// recheck looks for changes on disk, and reload loads the textures even if there are none.
	recheck, reload bool
}

// work does the jobs, and when there is a lull gets the built-in packs ready, so that a swap to one decodes nothing.
func (l *Loader) work(ctx context.Context) {
	const lull = 300 * time.Millisecond
	cold := texture.BuiltInNames()
	for {
		var idle <-chan time.Time
		if len(cold) > 0 {
			idle = time.After(lull)
		}
		select {
		case <-ctx.Done():
			return
		case <-l.nudge:
			l.attempt(ctx)
		case <-idle:
			for len(cold) > 0 && l.warm(ctx, cold[0]) {
				cold = cold[1:]
			}
		}
	}
}

// warm decodes a built-in pack, and reports false if a job came first. Its faults are told when it is used.
func (l *Loader) warm(ctx context.Context, name string) bool {
	l.mu.Lock()
	ctx, l.cancel = context.WithCancel(ctx)
	defer l.cancel()
	l.mu.Unlock()
	if len(l.nudge) > 0 {
		return false
	}
	p, err := l.shelf.open(name)
	if err != nil {
		return true
	}
	_, _, err = texture.Chain{p}.Load(ctx, texture.Stock(), texture.Options{Workers: 1})
	return err == nil
}

// attempt has one go at the job, and keeps the result unless a newer request came first.
func (l *Loader) attempt(ctx context.Context) {
	l.mu.Lock()
	ctx, l.cancel = context.WithCancel(ctx)
	defer l.cancel()
	a := &attempt{job: l.job, loader: l, scene: l.scene, file: l.file, stamp: l.stamp, cycle: l.cycle}
	l.mu.Unlock()
	if a.scene == nil {
		return
	}

	a.run(ctx)

	l.mu.Lock()
	if ctx.Err() != nil {
		l.mu.Unlock()
		return
	}
	news := len(a.updates) > 0 || l.progress.Total > 0
	moved := a.file != l.file || !slices.Equal(a.scene.Chain, l.scene.Chain) || !slices.Equal(a.scene.links, l.scene.links)
	l.adopt(a.scene)
	l.job, l.progress, l.updates = job{recheck: moved}, Progress{}, append(l.updates, a.updates...)
	l.file, l.stamp, l.cycle = a.file, a.stamp, a.cycle
	l.mu.Unlock()
	if moved {
		signal(l.nudge) // To watch the new folders, and then to look for what changed before they were watched.
	}
	if news {
		l.options.Wake()
	}
}
