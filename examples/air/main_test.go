package main

import (
	"testing"

	"github.com/gridcast/gridcast"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

// drain returns a game of the example's level, with the player in some cell.
func drain(t *testing.T, x, y float64) *play.Game {
	t.Helper()
	game, _ := level.ReadGame(files, "air")
	game.Verbs = hooks.Actions
	l, problems := game.Level(game.Levels[0])
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return play.New(l, play.Options{Start: &level.Pose{X: x, Y: y}})
}

func TestGasChokesWhoeverLingers(t *testing.T) {
	g := drain(t, 5.5, 1.5)
	for range 10 * play.StepsPerSecond {
		hooks.Step(g, &gridcast.Input{})
		g.Step(play.Input{})
		if g.Steps == lungs*play.StepsPerSecond && g.Player.Health < 100 {
			t.Error("it hurts before the breath has run out")
		}
	}
	if g.Outcome != play.Died {
		t.Errorf("the player has %d health", g.Player.Health)
	}
}

func TestTheVentGivesAir(t *testing.T) {
	g := drain(t, 14.5, 4.5)
	g.Numbers["used"] = lungs
	g.Step(play.Input{})
	if g.Numbers["used"] != 0 {
		t.Errorf("%v seconds are used", g.Numbers["used"])
	}
}
