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
	"os"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/platform"
	"github.com/gridcast/gridcast/internal/storage"
)

// Run plays the game whose game.toml is at the top of some files, or in their only folder, until the player quits.
// Call it from the main goroutine. Mistakes in game.toml come back as an error with their lines, before any window opens.
func Run(files fs.FS, hooks Hooks) error {
	host := game.Host{Decoder: platform.DecodeAudio, Log: os.Stderr, InPage: platform.InPage}
	var err error
	if host.Store, host.Screenshots, err = platform.Storage(); err != nil {
		host.Store = storage.Refusing(err)
	}
	app, title, err := open(files, hooks, host)
	if err != nil {
		return err
	}
	defer app.Close()
	return platform.Run(app, platform.Options{Title: title})
}

func open(files fs.FS, hooks Hooks, host game.Host) (app *game.App, title string, err error) {
	g, problems := level.ReadGame(files, "game")
	if !problems.HasErrors() {
		g.Verbs, problems = hooks.Actions, g.CheckLevels()
	}
	if err := problems.Err(); err != nil {
		return nil, "", err
	}
	app, err = game.New(game.Options{Game: g, Hooks: hooks.adapted(), Host: host})
	return app, g.Name(), err
}
