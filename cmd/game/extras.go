package main

import (
	"math/rand/v2"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game"
)

// extras lists the levels that the program offers beside a game's own: others that come with it, the user's, and random ones.
func extras(g *level.Game) (list []game.Extra) {
	for _, choice := range assets.ShippedLevels() {
		if g.Index(choice.Name+".toml") < 0 {
			list = append(list, game.Extra{Title: choice.Title, Name: choice.Name})
		}
	}
	for _, choice := range assets.UserLevels() {
		list = append(list, game.Extra{Heading: "Your levels", Title: choice.Title, Note: choice.Name, Name: choice.Name})
	}
	return append(list,
		random(generate.Dungeon, "Dungeon", "Rooms with doors, keys, lamps, enemies and a secret."),
		random(generate.Maze, "Maze", "One way out, and nobody to fight."),
		random(generate.Segments, "Field of walls", "A yard of thin walls at every angle."))
}

func random(kind generate.Kind, title, note string) game.Extra {
	const seeds = 100_000 // Few enough to read one off the level's name and give it to leveltool new.
	return game.Extra{Heading: "Random levels", Title: title, Note: note, Make: func() (*level.Level, error) {
		return generate.New(generate.Options{Kind: kind, Seed: rand.Uint64N(seeds)})
	}}
}
