package play_test

import (
	"fmt"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

// A game that is saved in the middle of a wait goes on from there.
func ExampleLoad() {
	l, _ := level.Parse("cell.toml", []byte(`
map = "###\n#.#\n###"
triggers = [{ on = "start", do = [{ wait = 1 }, { say = "Time is up." }] }]`))

	game := play.New(l, play.Options{})
	for range 40 {
		game.Step(play.Input{})
	}
	data, _ := game.Save("cell.toml")

	game, _ = play.Load(l, data)
	for len(game.Events) == 0 {
		game.Step(play.Input{})
	}
	fmt.Println(game.Steps, game.Events[0].Text)
	// Output: 61 Time is up.
}

// A program adds the action smite, which kills all that have a tag, and keeps a score that saves will hold.
func ExampleNewVerb() {
	smite := play.NewVerb([]level.Spec{{Key: "smite", Refers: level.ToTag}}, func(g *play.Game, a level.Action) {
		for _, id := range g.Tagged(a.Text("smite")) {
			g.Wound(id, level.MaxAmount)
		}
	})
	l, _ := level.Parse("kennel.toml", []byte(`
map = "#####\n#...#\n#####"
things = [{ kind = "hound", x = 3.5, y = 1.5, tag = "pack" }]`))
	// In a file this is { smite = "pack" }, once the verb is among those of the level's game.
	l.Triggers = append(l.Triggers, level.Trigger{On: level.OnStart, Do: []level.Action{smite.New("pack")}})

	game := play.New(l, play.Options{})
	game.Step(play.Input{})
	for _, event := range game.Events {
		if event.Kind == play.EnemyDied {
			game.Numbers["score"] += float64(game.KindOf(event.Entity).HitPoints)
		}
	}
	fmt.Println(game.Numbers)
	// Output: map[score:15]
}
