package editor

import (
	"errors"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/ui"
)

// pointedPose returns the middle of the cell under the pointer, facing as the camera does; or with the pointer off the
// map, the camera's own place.
func (e *Editor) pointedPose() level.Pose {
	pose := e.viewer.Eye
	if e.plan.Hovered {
		at := document.Middle(e.plan.Pointer.Cell())
		pose.X, pose.Y, pose.Storey = at.X, at.Y, e.workspace.Doc.Storey
	}
	return pose
}

// startPlaying hands the window to the game, which starts at a pose or else at the level's start.
func (e *Editor) startPlaying(from *level.Pose) {
	e.syncGame()
	l := e.workspace.Doc.Level.Clone()
	pose, fault := l.StartPose(), "the start is inside a wall or off the map: move it with the Start tool"
	if from != nil {
		pose, fault = *from, "point at an open cell to play from there"
	}
	if cell := document.CellAt(level.Point{X: pose.X, Y: pose.Y}); e.viewer.World().IsSolid(dda.Cell(cell)) {
		e.warn(errors.New(fault))
		return
	}
	e.playtest = game.NewPlaytest(l, e.scene, from, e.decoder)
}

// A playtest is a level or a game that is played in the editor's window.
type playtest interface {
	Update(*ui.Input) (out ui.Output, done bool)
	SetScene(*assets.Scene)
	Close()
}

// A wholeGame is played from its title as a friend would play it, but keeps no saves.
type wholeGame struct{ *game.App }

func (g wholeGame) Update(in *ui.Input) (ui.Output, bool) {
	// Ctrl may be up again by the end of a slow frame, so the press itself is asked.
	if slices.ContainsFunc(in.Events, func(e ui.Event) bool {
		return e.Kind == ui.Press && e.Key == ui.KeyF5 && e.Mods == ui.Ctrl && !e.Repeat
	}) {
		return ui.Output{}, true
	}
	out := g.App.Update(in)
	return out, out.Quit
}

// SetScene does nothing, since the game reads its own files.
func (wholeGame) SetScene(*assets.Scene) {}

func (e *Editor) playWholeGame() {
	e.fromSavedFiles("The whole game is played", func() {
		g, problems := level.OpenGame(e.game.File())
		if err := problems.Err(); err != nil {
			e.tell("The game cannot be played", err)
		} else if app, err := game.New(game.Options{Game: g, Host: game.Host{Decoder: e.decoder, Authoring: &assets.Options{}}}); err != nil {
			e.tell("The game cannot be played", err)
		} else {
			e.playtest = wholeGame{app}
		}
	})
}

// play runs a frame of the game, and reports whether that goes on.
func (e *Editor) play(in *ui.Input) (out ui.Output, playing bool) {
	done := in.Happened(ui.Close) || in.Happened(ui.Drop)
	if !done {
		out, done = e.playtest.Update(in)
	}
	if done {
		e.stopPlaying()
		return out, false
	}
	out.Sleep, out.Icon = min(out.Sleep, e.dispatch(in.Time)), nil
	return out, true
}

func (e *Editor) stopPlaying() {
	if e.playtest != nil {
		e.playtest.Close()
		e.playtest = nil
	}
}
