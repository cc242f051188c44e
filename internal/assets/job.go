package assets

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/tomlfile"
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

func (j job) swaps() bool { return j.pack != nil || j.steps > 0 }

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

// An attempt is one go at a job. It works on copies of the loader's state, and counts only if nothing cancels it.
type attempt struct {
	job
	loader  *Loader
	scene   *Scene
	file    string
	stamp   stamp
	cycle   packCycle
	updates []Update
}

func (l *Loader) attempt(ctx context.Context) {
	l.mu.Lock()
	ctx, l.cancel = context.WithCancel(ctx)
	defer l.cancel()
	a := &attempt{job: l.job, loader: l, scene: l.scene, file: l.file, stamp: l.stamp, cycle: l.cycle}
	l.mu.Unlock()
	if a.scene == nil {
		return
	}

	if a.recheck {
		a.follow()
	}
	a.updateLevel(ctx)
	a.updatePack(ctx)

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

func (a *attempt) follow() {
	if err := a.loader.watcher.follow(a.file, a.scene); err != nil {
		a.fail(tomlfile.Errorf(cmp.Or(a.file, a.scene.PackTitle()), 0, "changes on disk will not be seen: %v", err))
	}
}

// updateLevel takes in a dropped or edited level, and what has changed on disk.
func (a *attempt) updateLevel(ctx context.Context) {
	r := a.scene.reading
	switch {
	case a.open != "" && texture.IsPicture(a.open):
		a.fail(tomlfile.Errorf(a.open, 0, "to use a picture, drop the folder that it is in"))
	case a.open != "":
		dropped := onDisk(a.open).read()
		if a.build(ctx, dropped, a.scene.Pack, Opened, "Opened "+filepath.Base(a.open)) {
			a.file, a.stamp = a.open, dropped.stamp
			return
		}
	case a.show != nil:
		r.level, r.problems, r.uses = a.show, nil, nil
	}

	if now := stampOf(a.file); a.recheck && !now.same(a.stamp) {
		a.stamp = now
		name := filepath.Base(a.file)
		if a.loader.options.Editing {
			a.updates = append(a.updates, Update{Change: FileChanged, Message: name + " has changed on disk"})
		} else if a.build(ctx, a.scene.Source.read(), a.scene.Pack, Reloaded, "Reloaded "+name) {
			return
		}
	}
	if a.show != nil || a.recheck || a.reload {
		a.build(ctx, r, a.scene.Pack, NewTextures, "")
	}
}

func (a *attempt) updatePack(ctx context.Context) {
	if !a.swaps() {
		return
	}
	pack := a.cycle.at
	if a.pack != nil {
		pack = locatePack(*a.pack)
	}
	if a.steps > 0 {
		pack = a.cycle.after(pack, a.steps, a.scene)
		a.cycle.at = pack // Even if it is broken, or the key would never get past it.
	}
	if a.build(ctx, a.scene.reading, pack, NewTextures, "") {
		a.cycle.visit(pack)
	}
}

// build replaces the scene if the new one is good, and says what there is to say. It reports whether it did.
func (a *attempt) build(ctx context.Context, r reading, pack string, change Change, message string) bool {
	editing, old := a.loader.options.Editing, a.scene
	if r.level == nil || r.problems.HasErrors() && !editing {
		return a.fail(r.problems)
	}
	s := plan(r, pack, a.openPack)
	if s.inHand = old.inHand; a.show != nil {
		s.inHand = a.inHand
	}
	onlyLooking := change == NewTextures && !a.swaps() && a.show == nil && !a.reload
	if onlyLooking && slices.Equal(s.Chain, old.Chain) {
		return false
	}
	if s.AssetProblems.HasErrors() && (!editing || pack != old.Pack) {
		return a.fail(s.AssetProblems)
	}
	if s.load(ctx, a.reporting(ctx, s.PackTitle())) != nil {
		return false
	}

	switch {
	case change == NewTextures && (a.swaps() || pack != old.Pack):
		message = "Pack: " + s.PackTitle()
		if pack == "" {
			message += " (the level's own)"
		}
	case onlyLooking && !s.Textures.Equal(old.Textures):
		message = "Reloaded the pictures"
	}
	fresh := slices.DeleteFunc(slices.Clone(s.Problems), func(p level.Problem) bool {
		return change != Opened && slices.ContainsFunc(old.Problems, func(told level.Problem) bool {
			return told.File == p.File && told.Message == p.Message
		})
	})
	if len(fresh) > 0 && message != "" {
		message += ". "
	}
	a.scene = s
	a.updates = append(a.updates, Update{Change: change, Scene: s, Message: message + summary(fresh), Problems: fresh})
	return true
}

// openPack goes to the disk only for a pack that is new to the scene, or when something has changed there. A pack of the
// scene that no longer opens, as when its pack.toml is half typed, stays as it was.
func (a *attempt) openPack(name string) (*texture.Pack, error) {
	last := a.loader.shelf.last(name)
	inUse := last != nil && slices.Contains(a.scene.Chain, last)
	if inUse && !a.recheck {
		return last, nil
	}
	p, err := a.loader.shelf.open(name)
	if err != nil && inUse {
		a.fail(packProblems(name, err))
		return last, nil
	}
	return p, err
}

// fail adds an update about errors, and returns false.
func (a *attempt) fail(problems level.Problems) bool {
	errors := slices.DeleteFunc(slices.Clone(problems), func(p level.Problem) bool { return p.Severity != tomlfile.Error })
	message := summary(errors)
	if !slices.ContainsFunc(a.updates, func(u Update) bool { return u.Message == message }) {
		a.updates = append(a.updates, Update{Change: Failed, Message: message, Problems: errors})
	}
	return false
}

// reporting returns the options for loading behind a running program, which is left a processor to draw with.
func (a *attempt) reporting(ctx context.Context, title string) texture.Options {
	const unnoticed = 100 * time.Millisecond
	l, began := a.loader, time.Now()
	labels := map[bool]string{true: "Matching " + title, false: "Loading " + title}
	return texture.Options{
		Workers: min(max(runtime.GOMAXPROCS(0)-1, 1), 8),
		Progress: func(p texture.Progress) {
			if time.Since(began) < unnoticed {
				return
			}
			l.mu.Lock()
			if ctx.Err() == nil {
				l.progress = Progress{Label: labels[p.Matching], Done: p.Done, Total: p.Total}
			}
			l.mu.Unlock()
			l.options.Wake()
		},
	}
}

// summary returns the first problem, short enough for a line of a window.
func summary(problems level.Problems) string {
	if len(problems) == 0 {
		return ""
	}
	first := problems[0]
	first.File = filepath.Base(first.File)
	if len(problems) > 1 {
		return fmt.Sprintf("%v (and %d more)", first, len(problems)-1)
	}
	return first.String()
}
