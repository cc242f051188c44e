// Autoplay has the test bot play a game or a level on each difficulty, and says how it went:
//
//	go run ./tools/autoplay [-seeds 3] [-novice] GAME|LEVEL...
//
// It fails if any level is not finished.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/bot"
)

func main() {
	seeds := flag.Uint64("seeds", 3, "how many times to play on each difficulty")
	lives := flag.Int("lives", 5, "how many attempts each level gets")
	novice := flag.Bool("novice", false, "react slowly and aim badly")
	flag.Parse()
	log.SetFlags(0)

	player, failed := bot.Player{Skill: bot.Practised(), Lives: *lives}, false
	if *novice {
		player.Skill = bot.Novice()
	}
	for _, path := range flag.Args() {
		for player.Difficulty = play.Easy; player.Difficulty <= play.Hard; player.Difficulty++ {
			for player.Seed = range *seeds {
				stages, err := playThrough(player, path)
				for _, stage := range stages {
					fmt.Printf("%-6v seed %d  %v\n", player.Difficulty, player.Seed, stage)
					failed = failed || stage.Outcome != play.Finished
				}
				if err != nil {
					log.Fatal(err)
				}
			}
		}
	}
	if failed {
		os.Exit(1)
	}
}

func playThrough(player bot.Player, path string) ([]bot.Stage, error) {
	if level.IsGame(path) {
		g, problems := level.OpenGame(path)
		if problems.HasErrors() {
			return nil, problems.Err()
		}
		return player.Tour(g)
	}
	l, problems := level.Load(path)
	if problems.HasErrors() {
		return nil, problems.Err()
	}
	stage, _ := player.Attempt(l, nil)
	return []bot.Stage{stage}, nil
}
