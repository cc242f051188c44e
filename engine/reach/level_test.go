package reach

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world/worldtest"
)

// legend is the tiles of every test map.
const legend = worldtest.Legend + `R = { door = "door", key = "red" }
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

// parse makes a level of rows separated by spaces, which it walls in, and more TOML. The start is at 1.5, 1.5, facing east.
func parse(tb testing.TB, rows string, more ...string) *level.Level {
	tb.Helper()
	fields := strings.Fields(rows)
	border := strings.Repeat("#", len(fields[0])+2)
	text := fmt.Sprintf("map = '''\n%s\n#%s#\n%[1]s\n'''\n[start]\nx = 1.5\ny = 1.5\n", border, strings.Join(fields, "#\n#"))
	l, problems := level.Parse("test.toml", []byte(text+legend+strings.Join(more, "")))
	if err := problems.Err(); err != nil {
		tb.Fatal(err)
	}
	return l
}

func thing(kind string, x, y float64, more ...string) string {
	return fmt.Sprintf("[[things]]\nkind = %q\nx = %v\ny = %v\n%s\n", kind, x, y, strings.Join(more, "\n"))
}

func segment(texture string, x0, y0, x1, y1 float64) string {
	return fmt.Sprintf("[[segments]]\nfrom = [%v, %v]\nto = [%v, %v]\ntexture = %q\n", x0, y0, x1, y1, texture)
}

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
