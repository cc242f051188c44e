package assets

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// An attempt is one go at a job. It works on copies of the loader's state, and counts only if nothing cancels it.
type attempt struct {
	job
	loader *Loader
	scene  *Scene
	followed
	cycle   packCycle
	updates []Update
}

func (a *attempt) run(ctx context.Context) {
	filesChanged := a.recheck && a.follow()
	hasNewScene := a.open != "" && a.openDropped(ctx)
	if !hasNewScene && a.recheck {
		hasNewScene = a.reloadLevel(ctx)
	}
	if !hasNewScene && (a.recheck || a.reload || a.show != nil) {
		a.reloadTextures(ctx, filesChanged)
	}
	if a.pack != nil || a.steps > 0 {
		a.swapPack(ctx)
	}
}

// openDropped opens the level or the game that was dropped, and reports whether that worked.
func (a *attempt) openDropped(ctx context.Context) bool {
	dropped := onDisk(a.open).read(a.loader.options.Import)
	pack := a.scene.Pack
	if g := dropped.Source.Game; g != nil && !g.SwapPacks {
		pack = ""
	}
	if !a.usable(dropped) || !a.finish(ctx, a.newScene(dropped, pack), Opened, "Opened "+filepath.Base(a.open)) {
		return false
	}
	a.followed = a.loader.startFollowing(a.scene)
	return true
}

// reloadLevel deals with a change to the level's file or its game's, and reports whether there is a new scene.
func (a *attempt) reloadLevel(ctx context.Context) bool {
	old, source := a.scene.Level, a.scene.Source
	now := stamps{level: stampOf(a.file), game: stampOf(gameFile(old.Game))}
	levelChanged, gameChanged := !now.level.same(a.stamps.level), !now.game.same(a.stamps.game)
	name := filepath.Base(a.file)
	a.stamps = now
	if gameChanged && !levelChanged {
		name = filepath.Base(gameFile(old.Game))
	}
	if a.loader.options.Editing {
		a.tellIf(levelChanged, FileChanged, a.file)
		a.tellIf(gameChanged, GameChanged, gameFile(old.Game))
		return false
	}
	if !levelChanged && !gameChanged || source == (Source{}) {
		return false
	}
	if source.Game != nil && gameChanged {
		game, problems := source.Game.Reopen()
		if problems.HasErrors() {
			return a.fail(problems)
		}
		source.Game = game
	}
	r, change := source.read(a.loader.options.Import), Reloaded
	if !a.usable(r) {
		return false
	}
	if r.Level.Equal(old) && sameGame(r.Level.Game, old.Game) {
		change = NewTextures // Only a comment has changed, which is no reason to start the level again.
	}
	return a.finish(ctx, a.newScene(r, a.scene.Pack), change, "Reloaded "+name)
}

func sameGame(a, b *level.Game) bool { return a == b || a != nil && b != nil && a.Equal(b) }

func (a *attempt) tellIf(changed bool, change Change, filename string) {
	if changed {
		a.updates = append(a.updates, Update{Change: change, Message: filepath.Base(filename) + " has changed on disk"})
	}
}

// reloadTextures takes in an edited level, and packs and files of the level's own that have changed on disk.
func (a *attempt) reloadTextures(ctx context.Context, filesChanged bool) {
	r := a.scene.reading
	if a.show != nil {
		if gameFile(a.show.Game) != gameFile(r.Level.Game) {
			a.stamps.game = stampOf(gameFile(a.show.Game))
		}
		r.Level, r.Problems, r.uses = a.show, nil, nil
		if a.file != r.Source.File { // It has been saved under another name, as an ordinary level.
			r.Source, r.imported, r.pictures = onDisk(a.file), nil, nil
		}
	}
	switch s := a.newScene(r, a.scene.Pack); {
	case a.show != nil || a.reload:
		a.finish(ctx, s, NewTextures, "")
	case !slices.Equal(s.Chain, a.scene.Chain):
		a.finish(ctx, s, NewTextures, "Reloaded the pack")
	case filesChanged:
		a.finish(ctx, s, NewTextures, "Reloaded the pictures and sounds")
	}
}

func (a *attempt) swapPack(ctx context.Context) {
	pack := a.cycle.at
	if a.pack != nil {
		pack = locatePack(a.scene.Level.Library(), *a.pack)
	}
	if a.steps > 0 {
		pack = a.cycle.after(pack, a.steps, a.scene)
		a.cycle.at = pack // Even if it is broken, or the key would never get past it.
	}
	s := a.newScene(a.scene.reading, pack)
	message := "Pack: " + s.PackTitle()
	if pack == "" {
		message += " (the level's own)"
	}
	if a.finish(ctx, s, NewTextures, message) {
		a.cycle.visit(pack)
	}
}

// usable reports whether the program can take a level, and fails if not.
func (a *attempt) usable(r Reading) bool {
	if r.Level == nil || r.Problems.HasErrors() && !a.loader.options.Editing {
		return a.fail(r.Problems)
	}
	return true
}

func (a *attempt) newScene(r Reading, pack string) *Scene {
	s := newScene(r, pack, a.openPack)
	s.inHand = a.scene.inHand
	if a.show != nil {
		s.inHand = a.inHand
	}
	return s
}

// finish loads a new scene's textures, puts it in place of the last one and tells of its new warnings. It reports whether it did.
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
func (a *attempt) openPack(place level.PackPlace) (*texture.Pack, error) {
	last := a.loader.packs.last(place)
	inUse := last != nil && slices.Contains(a.scene.Chain, last)
	if inUse && !a.recheck {
		return last, nil
	}
	p, err := a.loader.packs.open(place)
	if err != nil && inUse {
		a.fail(packProblems(labelOf(place), err))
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
	return texture.Options{
		OnlyUsed: !l.options.Editing,
		Workers:  min(max(runtime.GOMAXPROCS(0)-1, 1), 8),
		Progress: func(p texture.Progress) {
			if time.Since(began) < unnoticed {
				return
			}
			label := "Loading " + title
			if p.Matching {
				label = "Matching " + title
			}
			l.mu.Lock()
			if ctx.Err() == nil {
				l.progress = Progress{Label: label, Done: p.Done, Total: p.Total}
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
