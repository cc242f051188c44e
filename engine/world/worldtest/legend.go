package worldtest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
)

// Legend is the tiles of maps that tests type out: doors, and ledges and openings on either side of what a player gets past.
// More tiles may follow it.
const Legend = `
[tiles]
D = { door = "door" }
G = { door = "door-gold", key = "gold" }
S = { door = "door-silver", key = "silver" }
P = { wall = "brick", push = true }
X = { exit = true, ceiling_height = 2 }
"," = { ceiling_height = 2 }
a = { floor_height = 0.25, ceiling_height = 2 }
b = { floor_height = 0.5, ceiling_height = 2 }
c = { floor_height = 0.75, ceiling_height = 2 }
e = { floor_height = 0.26, ceiling_height = 2 }
f = { floor_height = 0.51, ceiling_height = 2 }
t = { floor_height = 0.5 }
_ = { floor_height = -1, ceiling_height = 2 }
u = { ceiling_height = 0.7 }
v = { ceiling_height = 0.4 }
w = { ceiling_height = 0.39 }
`

// Text makes a level of rows separated by spaces, which it walls in, the legend, and more TOML, which may begin with more
// tiles. The start is at 1.5, 1.5, facing east.
func Text(rows string, more ...string) string {
	fields := strings.Fields(rows)
	border := strings.Repeat("#", len(fields[0])+2)
	text := fmt.Sprintf("map = '''\n%s\n#%s#\n%[1]s\n'''\n[start]\nx = 1.5\ny = 1.5\n", border, strings.Join(fields, "#\n#"))
	return text + Legend + strings.Join(more, "")
}

// Parse reads a level's text, and ends the test if it has errors.
func Parse(tb testing.TB, text string) *level.Level {
	tb.Helper()
	l, problems := level.Parse("test.toml", []byte(text))
	if err := problems.Err(); err != nil {
		tb.Fatal(err)
	}
	return l
}

// Thing returns the TOML for one, with more lines.
func Thing(kind string, x, y float64, more ...string) string {
	return fmt.Sprintf("[[things]]\nkind = %q\nx = %v\ny = %v\n%s\n", kind, x, y, strings.Join(more, "\n"))
}

// Segment returns the TOML for one. More lines may follow it.
func Segment(texture string, x0, y0, x1, y1 float64) string {
	return fmt.Sprintf("[[segments]]\nfrom = [%v, %v]\nto = [%v, %v]\ntexture = %q\n", x0, y0, x1, y1, texture)
}
