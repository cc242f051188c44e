// Player plays the game that "leveltool export" has added to it. It is built with the tag player, which leaves
// out the stock packs and levels, since each game brings what it uses.
package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/launch"
	"github.com/gridcast/gridcast/internal/platform"
)

func main() {
	if err := run(); err != nil {
		platform.Alert("The game cannot go on", err.Error())
		os.Exit(1)
	}
}

func run() error {
	files, err := openBundle()
	if err != nil {
		return fmt.Errorf("this program's game is missing or damaged: %w", err)
	}
	if slices.Contains(os.Args[1:], "--licenses") {
		licenses, err := files.Licenses()
		fmt.Printf("%s", licenses)
		return err
	}
	g, problems := files.Game()
	if err := problems.Err(); err != nil {
		return err
	}
	return launch.Game(game.Options{Game: g})
}
