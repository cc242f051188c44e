package assets

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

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

func (a *attempt) run(ctx context.Context) {
	if a.recheck {
		a.follow()
	}
	switch {
	case a.open != "" && a.openDropped(ctx):
	case a.recheck && a.reloadLevel(ctx):
	case a.recheck || a.reload || a.show != nil:
		a.reloadTextures(ctx)
	}
	if a.pack != nil || a.steps > 0 {
		a.swapPack(ctx)
	}
}

func (a *attempt) follow() {
	if err := a.loader.watcher.follow(a.file, a.scene); err != nil {
		a.fail(file.Errorf(cmp.Or(a.file, a.scene.PackTitle()), 0, "changes on disk will not be seen: %v", err))
	}
}

// openDropped opens the level that was dropped, and reports whether that worked.
func (a *attempt) openDropped(ctx context.Context) bool {
	if imagefile.IsPicture(a.open) {
		return a.fail(file.Errorf(a.open, 0, "to use a picture, drop the folder that it is in"))
	}
	dropped := onDisk(a.open).read()
	if !a.usable(dropped) || !a.finish(ctx, a.plan(dropped, a.scene.Pack), Opened, "Opened "+filepath.Base(a.open)) {
		return false
	}
	a.file, a.stamp = a.open, dropped.stamp
	return true
}

// reloadLevel deals with a change to the level's file, and reports whether there is a new scene.
func (a *attempt) reloadLevel(ctx context.Context) bool {
	now, name := stampOf(a.file), filepath.Base(a.file)
	if now.same(a.stamp) {
		return false
	}
	if a.stamp = now; a.loader.options.Editing {
		a.updates = append(a.updates, Update{Change: FileChanged, Message: name + " has changed on disk"})
		return false
	}
	r, change := a.scene.Source.read(), Reloaded
	if !a.usable(r) {
		return false
	}
	if r.level.Equal(a.scene.Level) {
		change = NewTextures // Only a comment has changed, which is no reason to start the level again.
	}
	return a.finish(ctx, a.plan(r, a.scene.Pack), change, "Reloaded "+name)
}

// reloadTextures takes in an edited level, and packs that have changed on disk.
func (a *attempt) reloadTextures(ctx context.Context) {
	r := a.scene.reading
	if a.show != nil {
		r.level, r.problems, r.uses = a.show, nil, nil
		if a.file != r.source.File { // It has been saved under another name, as an ordinary level.
			r.source, r.imported, r.pictures = onDisk(a.file), nil, nil
		}
	}
	if s := a.plan(r, a.scene.Pack); a.show != nil || a.reload {
		a.finish(ctx, s, NewTextures, "")
	} else if !slices.Equal(s.Chain, a.scene.Chain) {
		a.finish(ctx, s, NewTextures, "Reloaded the pack")
	}
}

func (a *attempt) swapPack(ctx context.Context) {
	pack := a.cycle.at
	if a.pack != nil {
		pack = locatePack(*a.pack)
	}
	if a.steps > 0 {
		pack = a.cycle.after(pack, a.steps, a.scene)
		a.cycle.at = pack // Even if it is broken, or the key would never get past it.
	}
	s := a.plan(a.scene.reading, pack)
	message := "Pack: " + s.PackTitle()
	if pack == "" {
		message += " (the level's own)"
	}
	if a.finish(ctx, s, NewTextures, message) {
		a.cycle.visit(pack)
	}
}

// usable reports whether the program can take a level, and fails if not.
func (a *attempt) usable(r reading) bool {
	return r.level != nil && (a.loader.options.Editing || !r.problems.HasErrors()) || a.fail(r.problems)
}

func (a *attempt) plan(r reading, pack string) *Scene {
	s := plan(r, pack, a.openPack)
	if s.inHand = a.scene.inHand; a.show != nil {
		s.inHand = a.inHand
	}
	return s
}

// finish loads a planned scene, puts it in place of the last one and tells of its new warnings. It reports whether it did.
func (a *attempt) finish(ctx context.Context, s *Scene, change Change, message string) bool {
	old := a.scene
	if s.AssetProblems.HasErrors() && (!a.loader.options.Editing || s.Pack != old.Pack) {
		return a.fail(s.AssetProblems)
	}
	if s.load(ctx, a.reporting(ctx, s.PackTitle())) != nil {
		return false
	}
	fresh := slices.DeleteFunc(slices.Clone(s.Problems), func(p file.Problem) bool {
		return change != Opened && slices.ContainsFunc(old.Problems, func(told file.Problem) bool {
			return told.File == p.File && told.Message == p.Message
		})
	})
	switch {
	case len(fresh) > 0 && s.Pack != old.Pack:
		message += ". " + summary(fresh)
	case len(fresh) > 0:
		message = summary(fresh)
	}
	a.scene = s
	a.updates = append(a.updates, Update{Change: change, Scene: s, Message: message, Problems: fresh})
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
func (a *attempt) fail(problems file.Problems) bool {
	errors := slices.DeleteFunc(slices.Clone(problems), func(p file.Problem) bool { return p.Severity != file.Error })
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
func summary(problems file.Problems) string {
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
