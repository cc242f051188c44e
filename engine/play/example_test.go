package play_test

import (
	"fmt"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

// The player walks over a key, opens its door and leaves.
func Example() {
	l, _ := level.Parse("corridor.toml", []byte(`
map = '''
########
#...G.X#
########
'''
tiles.G = { door = "door-gold", key = "gold" }
tiles.X = { exit = true }
things = [{ kind = "key-gold", x = 2.5, y = 1.5 }]`))

	game := play.New(l, play.Options{})
	for game.Outcome == play.Playing {
		game.Step(play.Input{Forward: 1, Use: game.Player.Facing.Kind == play.ShutDoor})
		for _, event := range game.Events {
			switch event.Kind {
			case play.GotKey:
				fmt.Println("found the", event.Key, "key")
			case play.Exited:
				fmt.Println("left from cell", event.At.Cell())
			}
		}
	}
	// Output:
	// found the gold key
	// left from cell {6 1}
}
