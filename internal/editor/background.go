package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/editor/store"
	"github.com/gridcast/gridcast/internal/ui"
)

const (
	// recoveryDelay is how long work stays uncopied, and recoveryLimit how long if a drag goes on all that time.
	recoveryDelay = time.Second
	recoveryLimit = 5 * time.Second
	// A map of more than largeMap cells takes long enough to copy and check that this waits for a lull.
	largeMap = 512 * 512
	lull     = 400 * time.Millisecond
)

// background is the work that the window does not wait for: loading pictures, checking, and copying unsaved work.
// All of it is done on snapshots of the level.
type background struct {
	snapshot *level.Level
	// snapped is the revision of the snapshot, and seen the last that was noticed, at the time changed.
	snapped, seen uint64
	changed       time.Duration
	inHand        []texture.Use

	checks    worker[checkResult]
	lastCheck checkResult
	// gamePacks keeps the game's packs from one check of it to the next.
	gamePacks   assets.PackCache
	conversions worker[conversion]

	recovery *store.Recovery
	copies   worker[error]
	// uncopied is whether the recovery file lacks a change, and since when.
	uncopied      bool
	uncopiedSince time.Duration
}

// dispatch starts the work that is due, and returns how long it will be until more is.
func (e *Editor) dispatch(now time.Duration) (wait time.Duration) {
	doc, dragging := e.workspace.Doc, e.gui.Dragging()
	if doc.Revision() != e.seen {
		e.seen, e.changed = doc.Revision(), now
		e.checks.stop() // Its verdict would be on a level that is no more.
		e.lastCheck.oversize = nil
		if !e.uncopied {
			e.uncopied, e.uncopiedSince = true, now
		}
	}
	wait = ui.Forever
	due := func(at time.Duration) bool {
		if at > now {
			wait = min(wait, at-now)
		}
		return at <= now
	}

	patience := recoveryDelay
	if dragging {
		patience = recoveryLimit
	}
	if e.uncopied && e.copies.isIdle() && due(e.uncopiedSince+patience) {
		e.copyWork()
	}
	isLarge := len(doc.Level.Map.Cells) > largeMap
	if e.snapped != e.seen && !dragging && (!isLarge || due(e.changed+lull)) {
		e.takeSnapshot()
	}
	if !e.problems.Checked && e.snapped == e.seen && e.checks.isIdle() {
		e.startCheck()
	}
	if uses := e.uses(); !slices.Equal(uses, e.inHand) {
		e.inHand = uses
		e.loader.Show(e.snapshot, uses...)
	}
	return wait
}

// uses returns the pictures that the window needs beside the level's.
func (e *Editor) uses() []texture.Use {
	if e.onGamePage {
		return e.gamePage.Uses()
	}
	return e.workspace.Uses()
}

func (e *Editor) takeSnapshot() {
	l := e.workspace.Doc.Level.Clone()
	e.snapshot, e.snapped, e.inHand = l, e.workspace.Doc.Revision(), e.uses()
	e.loader.Show(l, e.inHand...)
	e.startCheck()
}

func (e *Editor) startCheck() {
	l := e.snapshot
	if e.onGamePage {
		g, opener := e.game.Snapshot(), &assets.Opener{PackCache: &e.gamePacks}
		e.checks.start(e.wakeUp, func(ctx context.Context) checkResult { return checkGame(ctx, g, opener, l) })
		return
	}
	e.checks.start(e.wakeUp, func(ctx context.Context) checkResult { return check(ctx, l) })
}

// refuseOversize takes back a step that has made the file too large. Only writing the file out shows that, so the check
// finds it a moment after the edit. If the step before is too large as well, the next check finds that.
func (e *Editor) refuseOversize() {
	doc := e.workspace.Doc
	if e.lastCheck.oversize == nil || e.snapped != doc.Revision() || doc.Pending() || doc.State() == e.file.saved || e.gui.Busy() || e.isWaiting() {
		return
	}
	e.warn(fmt.Errorf("%s was undone, because %w", strings.ToLower(e.workspace.UndoOrRedo((*history.History).Undo)), e.lastCheck.oversize))
	e.lastCheck.oversize = nil
}

// copyWork brings the recovery file up to date.
func (e *Editor) copyWork() {
	if !e.unsaved() {
		e.dropCopy()
		return
	}
	if e.snapped != e.workspace.Doc.Revision() {
		e.takeSnapshot()
	}
	work := store.Work{Level: e.snapshot, Origin: e.file.Origin}
	if e.gameUnsaved() {
		work.Game, work.GameOrigin, work.LevelSaved = e.game.Snapshot(), e.game.file.Origin, !e.levelUnsaved()
	}
	e.uncopied = false
	e.copies.start(e.wakeUp, func(ctx context.Context) error { return e.recovery.Write(ctx, work) })
}

// renewCopy is for when some of the work has been saved or given up, and there may be more.
func (e *Editor) renewCopy() {
	e.uncopied = true
	if !e.unsaved() {
		e.dropCopy()
	}
}

// dropCopy removes the recovery file, once the work is saved or given up.
func (e *Editor) dropCopy() {
	e.uncopied = false
	e.copies.stop()
	e.recovery.Clear()
}

func (e *Editor) finishBackground() {
	e.checks.stop()
	e.copies.jobs.Wait()
	if e.workspace.Doc != nil && !e.quit && e.unsaved() {
		_ = e.workspace.Doc.CheckLimits() // There is nobody left to tell.
		e.copyWork()
		e.checks.stop()
		e.copies.jobs.Wait()
	}
	e.checks.jobs.Wait()
	e.conversions.finish()
	e.views.cards.finish()
	e.views.stills.finish()
	e.views.artwork.finish()
	e.recovery.Close()
}

// collect takes in the results of background work.
func (e *Editor) collect() {
	for update, ok := e.loader.Poll(); ok; update, ok = e.loader.Poll() {
		switch update.Change {
		case assets.NewTextures:
			e.setScene(update.Scene)
			if update.Message != "" && len(update.Problems) == 0 {
				e.mention(update.Message)
			}
		case assets.FileChanged:
			e.file.changedOnDisk = e.file.File != ""
		case assets.GameChanged:
			if e.game != nil {
				e.game.file.changedOnDisk = true
			}
		case assets.Failed:
			e.warn(errors.New(update.Message))
		}
	}
	if v, done := e.checks.poll(); done {
		e.lastCheck, e.viewer.Reach, e.problems.Checked = v, v.reach, true
		e.listProblems()
	}
	if err, done := e.copies.poll(); done && err != nil {
		e.warn(fmt.Errorf("unsaved work cannot be copied for recovery, so save soon: %w", err))
	}
}

func (e *Editor) setScene(scene *assets.Scene) {
	if e.scene == nil || !slices.Equal(scene.Chain, e.scene.Chain) {
		e.pictures.List(scene.Chain)
		if e.scene != nil && e.onGamePage {
			e.startCheck() // A picture or a sound that it missed may have come.
		}
	}
	e.pictures.Textures = scene.Textures
	e.viewer.SetTextures(scene.Textures)
	e.scene = scene
	if e.playtest != nil {
		e.playtest.SetScene(scene)
	}
	e.listProblems()
}
