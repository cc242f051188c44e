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
	open   string  // A level or a game that was dropped.
	show   *level.Level
	inHand []texture.Use
	// recheck looks for changes on disk, and reload loads the textures even if there are none.
	recheck, reload bool
}

// followed is the files that a loader follows, and their states when the program last read, wrote or heard of them.
type followed struct {
	file     string // The level's.
	stamps   stamps
	ownFiles map[string]stamp
}

// work does the jobs, and when there are none gets the built-in packs ready, so that a swap to one decodes nothing.
func (l *Loader) work(ctx context.Context) {
	const idleAfter = 300 * time.Millisecond
	isPreloaded := false
	for {
		var idle <-chan time.Time
		library, maySwap := l.swappable()
		if maySwap && !isPreloaded {
			idle = time.After(idleAfter)
		}
		select {
		case <-ctx.Done():
			return
		case <-l.pending:
			l.attempt(ctx)
		case <-idle:
			isPreloaded = l.preload(ctx, library)
		}
	}
}

// swappable returns the built-in packs that the scene's is likely to be swapped for, as it is unless its game forbids that.
func (l *Loader) swappable() (library *texture.Library, maySwap bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.scene == nil {
		return nil, false
	}
	g := l.scene.Level.Game
	return l.scene.Level.Library(), l.options.Editing || g == nil || g.SwapPacks
}

// preload decodes a library, and reports false if a job came first. A pack's faults are told when it is used.
func (l *Loader) preload(ctx context.Context, library *texture.Library) bool {
	l.mu.Lock()
	ctx, l.cancelPreload = context.WithCancel(ctx)
	defer l.cancelPreload()
	l.mu.Unlock()
	if len(l.pending) > 0 {
		return false
	}
	for _, name := range library.Names() {
		p, err := l.packs.open(level.PackPlace{Name: name, Library: library})
		if err != nil {
			continue
		}
		if _, _, err := (texture.Chain{p}).Load(ctx, texture.Stock(), texture.Options{Workers: 1}); err != nil {
			return false
		}
	}
	return true
}

// attempt has one go at the job, and keeps the result unless a request that replaces it came first.
func (l *Loader) attempt(ctx context.Context) {
	l.mu.Lock()
	ctx, l.cancel = context.WithCancel(ctx)
	defer l.cancel()
	a := &attempt{job: l.job, loader: l, scene: l.scene, followed: l.followed, cycle: l.cycle}
	l.since = job{}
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
	moved := a.file != l.file || a.mayUseOtherFiles(l.scene)
	l.adopt(a.scene)
	l.job = l.since
	l.progress = Progress{}
	l.updates = append(l.updates, a.updates...)
	if slices.ContainsFunc(a.updates, func(u Update) bool { return u.Change == Opened }) {
		l.job.show = nil // It is an edit of the level before.
	}
	l.followed, l.cycle = a.followed, a.cycle
	l.job.recheck = l.job.recheck || moved
	l.mu.Unlock()
	if moved {
		signal(l.pending) // To watch the new folders, and then to look for what changed before they were watched.
	}
	if news {
		l.options.Wake()
	}
}
