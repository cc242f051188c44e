package game

import (
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// Hooks let a Go program add to a game. Any may be nil. They are called on the frame's goroutine, and only in a level.
type Hooks struct {
	// Step comes before each step of the rules, and returns the input to take it with.
	Step func(g *play.Game, step play.Input, window *ui.Input) play.Input
	// Event comes after the step for each of its events.
	Event func(*play.Game, play.Event)
	// Draw comes after the HUD. The pictures are those of the game, by name, and are nil until they have been read.
	Draw func(g *play.Game, p pen.Pen, pictures func(name string) *pen.Picture)
	// AnyKind says that the program may bring in any kind or weapon, so that the pictures of all must be loaded.
	AnyKind bool
}
