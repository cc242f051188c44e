package bot

import (
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/levels"
)

// tour fails the test unless a player finishes the stock game.
func tour(t *testing.T, p Player) []Stage {
	t.Helper()
	stages, err := p.Tour(level.StockGame())
	for _, stage := range stages {
		t.Log(stage)
	}
	if err != nil || len(stages) != len(level.StockGame().Levels) || stages[len(stages)-1].Outcome != play.Finished {
		t.Fatalf("it got through %d levels: %v", len(stages), err)
	}
	return stages
}

func TestTheEpisodeIsFinishedOnEachDifficulty(t *testing.T) {
	for difficulty := play.Easy; difficulty <= play.Hard; difficulty++ {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(difficulty, "/", seed), func(t *testing.T) {
				t.Parallel()
				tour(t, Player{Skill: Practised(), Difficulty: difficulty, Seed: seed, Lives: 8})
			})
		}
	}
}

func TestANoviceFinishesTheEpisodeOnEasyAndFindsItsEndHarderThanItsStart(t *testing.T) {
	t.Parallel()
	if stages := tour(t, Player{Skill: Novice(), Difficulty: play.Easy, Lives: 3}); stages[len(stages)-1].Damage <= stages[0].Damage {
		t.Error("the last level does no more harm than the first")
	}
}

// A level may be chosen from the title, with nothing carried into it.
func TestEveryShippedLevelIsFinishedFromAFreshStart(t *testing.T) {
	t.Parallel()
	names, _ := fs.Glob(levels.FS, "*.toml")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == level.GameFile }) {
		l, _ := level.StockGame().Level(name)
		if stage, _ := (Player{Skill: Practised(), Lives: 5}).Attempt(l, nil); stage.Outcome != play.Finished {
			t.Error(stage)
		}
	}
}
