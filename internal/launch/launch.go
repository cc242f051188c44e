// Package launch plays a game on this system: in its window, with its storage and its decoder of sounds.
package launch

import (
	"os"

	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/platform"
	"github.com/gridcast/gridcast/internal/storage"
)

// Game plays until the player quits. It fills in all of the options' Host but for the Authoring.
// Call it from the main goroutine.
func Game(o game.Options) error {
	decoder := platform.NewDecoder()
	o.Decoder, o.Log, o.InPage = decoder.Decode, os.Stderr, platform.InPage
	var err error
	if o.Store, o.Screenshots, err = platform.Storage(); err != nil {
		o.Store = storage.Refusing(err)
	}
	app, err := game.New(o)
	if err != nil {
		return err
	}
	defer app.Close()
	return platform.Run(app, platform.Options{Title: o.Game.Name(), Decoder: decoder})
}
