// Package gridcast plays a game in a window, with rules of your own beside those of its files.
//
//	//go:embed game.toml maps art
//	var files embed.FS
//
//	func main() {
//		err := gridcast.Run(files, gridcast.Hooks{
//			Event: func(g *play.Game, e play.Event) {
//				if e.Kind == play.EnemyDied {
//					g.Give("health")
//				}
//			},
//		})
//		...
//	}
//
// The game has its title, menus, saves and options as it has under the gridcast command. The same program compiles for
// the desktop, where it needs cgo and SDL, and for a web page. To draw a level without a window, see the packages under
// engine.
package gridcast

import (
	"io/fs"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/launch"
	"github.com/gridcast/gridcast/textures"
)

// Run plays the game whose game.toml is at the top of some files, or in their only folder, until the player quits.
// Call it from the main goroutine. Mistakes in game.toml come back as an error with their lines, before any window opens.
func Run(files fs.FS, hooks Hooks) error {
	options, err := optionsFor(files, hooks)
	if err != nil {
		return err
	}
	return launch.Game(options)
}

func optionsFor(files fs.FS, hooks Hooks) (game.Options, error) {
	g, problems := level.ReadGame(files, "game")
	if !problems.HasErrors() {
		g.Verbs, g.Library = hooks.Actions, texture.NewLibrary(textures.FS)
		problems = g.CheckLevels()
	}
	return game.Options{Game: g, Hooks: hooks.adapted()}, problems.Err()
}
