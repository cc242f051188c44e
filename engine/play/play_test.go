package play

import (
	"math"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world/worldtest"
)

var levelText, parseText, thing, segment = worldtest.Text, worldtest.Parse, worldtest.Thing, worldtest.Segment

func parse(tb testing.TB, rows string, more ...string) *level.Level {
	tb.Helper()
	return parseText(tb, levelText(rows, more...))
}

const facingWest = "angle = 180"

func start(tb testing.TB, rows string, more ...string) *Game {
	tb.Helper()
	return New(parse(tb, rows, more...), Options{})
}

// hold gives one input for some seconds, and returns all that happened.
func hold(g *Game, in Input, seconds float64) (events []Event) {
	for range max(steps(seconds), 1) {
		g.Step(in)
		events = append(events, g.Events...)
	}
	return events
}

func happened(events []Event, kind EventKind) bool {
	return slices.ContainsFunc(events, func(e Event) bool { return e.Kind == kind })
}

func tilesEast(g *Game) float64 { return g.Player.Center.X / dda.TileSize }

func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }
