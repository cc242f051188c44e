package play

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world/worldtest"
)

// levelText makes a level of rows separated by spaces, which it walls in, and more TOML, which may begin with more tiles.
// The start is at 1.5, 1.5, facing east.
func levelText(rows string, more ...string) string {
	fields := strings.Fields(rows)
	border := strings.Repeat("#", len(fields[0])+2)
	text := fmt.Sprintf("map = '''\n%s\n#%s#\n%[1]s\n'''\n[start]\nx = 1.5\ny = 1.5\n", border, strings.Join(fields, "#\n#"))
	return text + worldtest.Legend + strings.Join(more, "")
}

func parseText(tb testing.TB, text string) *level.Level {
	tb.Helper()
	l, problems := level.Parse("test.toml", []byte(text))
	if err := problems.Err(); err != nil {
		tb.Fatal(err)
	}
	return l
}

func parse(tb testing.TB, rows string, more ...string) *level.Level {
	tb.Helper()
	return parseText(tb, levelText(rows, more...))
}

func thing(kind string, x, y float64, more ...string) string {
	return fmt.Sprintf("[[things]]\nkind = %q\nx = %v\ny = %v\n%s\n", kind, x, y, strings.Join(more, "\n"))
}

const facingWest = "angle = 180"

func segment(texture string, x0, y0, x1, y1 float64) string {
	return fmt.Sprintf("[[segments]]\nfrom = [%v, %v]\nto = [%v, %v]\ntexture = %q\n", x0, y0, x1, y1, texture)
}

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
