package reach_test

import (
	"context"
	"fmt"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach"
)

// A ledge of half a tile can be jumped onto, and one much higher cannot.
func ExampleExplore() {
	l, _ := level.Parse("ledges.toml", []byte(`
map = '''
#######
#.a..b#
#######
'''
tiles."." = { ceiling_height = 3 }
tiles.a = { floor_height = 0.5, ceiling_height = 3 }
tiles.b = { floor_height = 1.25, ceiling_height = 3 }`))

	report, _ := reach.Explore(context.Background(), l)
	fmt.Println(report.Contains(dda.Cell{X: 2, Y: 1}), report.Contains(dda.Cell{X: 5, Y: 1}))
	// Output: true false
}

func ExampleExplore_lever() {
	l, _ := level.Parse("gate.toml", []byte(`map = '''
########
#..G...S
########
'''
tiles.G = { door = "bars", locked = true, tag = "gate" }
tiles.S = { wall = "switch-off", tag = "lever" }
triggers = [{ on = "use", tag = "lever", do = [{ open = "gate" }] }]`))

	report, _ := reach.Explore(context.Background(), l)
	fmt.Println(report.Problems)
	// Output: gate.toml:3: warning: the lever at cell 7, 1 cannot be reached: the lever is behind its own gate
}
