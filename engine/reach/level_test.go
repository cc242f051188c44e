package reach

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world/worldtest"
)

// legend is the tiles that every test map has besides the usual ones.
const legend = `R = { door = "door", key = "red" }
"/" = { floor_height = 0.5, floor_slope = [1, 0], ceiling_height = 3 }
"!" = { floor_height = 1, floor_slope = [2, 0], ceiling_height = 3 }
"^" = { floor_height = 0.75, floor_slope = [0, -0.5], ceiling_height = 3 }
"%" = { floor_height = 0.75, floor_slope = [0.5, 0], ceiling_height = 3 }
1 = { floor_height = 1, ceiling_height = 3 }
2 = { floor_height = 2, ceiling_height = 3 }
Y = { floor_height = 1, ceiling_height = 3, exit = true }
"~" = { damage = 20 }
"*" = { damage = 9000, ceiling_height = 2 }
"=" = { damage = 20, floor_height = -1, ceiling_height = 2 }
L = { wall = "panel", tag = "lever" }
M = { wall = "panel", tag = "switch" }
B = { door = "bars", locked = true, tag = "gate" }
H = { door = "door", tag = "hatch" }
Q = { wall = "brick", push = true, locked = true, tag = "gate" }
k = { tag = "lava", damage = 9000 }
j = { tag = "car", ceiling_height = 0.7 }
p = { tag = "plate" }
q = { tag = "pad" }
l = { tag = "lift", ceiling_height = 3 }
m = { tag = "bridge", floor_height = -1, ceiling_height = 2 }
`

func parse(tb testing.TB, rows string, more ...string) *level.Level {
	tb.Helper()
	return worldtest.Parse(tb, worldtest.Text(rows, legend+strings.Join(more, "")))
}

var thing, segment = worldtest.Thing, worldtest.Segment

func kind(name string, more ...string) string {
	return fmt.Sprintf("[[kinds]]\nname = %q\n%s\n", name, strings.Join(more, "\n"))
}

func trigger(on, tag, do string, more ...string) string {
	return fmt.Sprintf("[[triggers]]\non = %q\ntag = %q\ndo = [%s]\n%s\n", on, tag, do, strings.Join(more, "\n"))
}

const repeats = "repeat = true"

// storey makes one of rows separated by spaces, which begin at cell 1, 1.
func storey(z float64, rows string) string {
	return fmt.Sprintf("[[storeys]]\nz = %v\nmap = '''\n.\n.%s\n'''\n", z, strings.ReplaceAll(rows, " ", "\n."))
}

func explore(tb testing.TB, l *level.Level) *Report {
	tb.Helper()
	r, err := Explore(tb.Context(), l)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// count returns how many of a report's warnings have some words.
func count(r *Report, words string) (n int) {
	for _, p := range r.Problems {
		if strings.Contains(p.Message, words) {
			n++
		}
	}
	return n
}
