package gridcast

import (
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// Hooks add rules to a game. Any may be nil. They are called one at a time, on the goroutine that called [Run], and only
// while a level is being played.
//
// They change the game through the methods of [play.Game]: Say, PlaySound, Hurt, Give, Spawn, SetFlag and the rest.
// Keep what must be remembered in its Numbers and its flags, which are saved with it and begin empty in each level.
type Hooks struct {
	// Step is called before each step of the rules, [play.StepsPerSecond] times a second. It may change the input.
	Step func(g *play.Game, in *Input)
	// Event is called after a step for each thing that happened in it.
	Event func(g *play.Game, e play.Event)
	// Actions can be named in the levels' triggers, beside the stock ones. [Action] makes one.
	Actions []*level.Verb
	// Draw is called in each frame, over the level and the HUD. It should not change the game.
	Draw func(g *play.Game, s Screen)
}

// Input is what the player does in one step.
type Input struct {
	play.Input
	window *ui.Input
}

// Down reports whether a key or a button is held. It is named as in the settings: "F", "Mouse Middle" or "Pad Y".
func (in *Input) Down(key string) bool {
	k, err := ui.ParseKey(key)
	return err == nil && (in.window.Down(k) || in.window.Pressed(k))
}

// Action returns an action that a trigger asks for as { name = value }. The value is checked when the level is read.
// For one with several keys, see [play.NewVerb].
func Action[T string | float64 | int | bool](name string, do func(g *play.Game, value T)) *level.Verb {
	const most = 1e9
	key := level.Spec{Key: name, Label: name, Min: -most, Max: most}
	var zero T
	switch any(zero).(type) {
	case float64:
		key.Type = level.Number
	case int:
		key.Type = level.Whole
	case bool:
		key.Type = level.Toggle
	}
	return play.NewVerb([]level.Spec{key}, func(g *play.Game, a level.Action) {
		value, _ := a.Value(name).(T)
		do(g, value)
	})
}

func (h Hooks) adapted() game.Hooks {
	adapted := game.Hooks{Event: h.Event, AnyKind: h.Step != nil || h.Event != nil || len(h.Actions) > 0}
	if h.Step != nil {
		var in Input
		adapted.Step = func(g *play.Game, step play.Input, window *ui.Input) play.Input {
			in = Input{step, window}
			h.Step(g, &in)
			return in.Input
		}
	}
	if h.Draw != nil {
		adapted.Draw = func(g *play.Game, p pen.Pen, pictures func(string) *pen.Picture) { h.Draw(g, Screen{p, pictures}) }
	}
	return adapted
}
