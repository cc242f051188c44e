package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

const courseTiles = `[tiles]
X = { exit = true }
D = { door = "door" }
K = { door = "door", key = "red" }
G = { door = "bars", locked = true, tag = "gate" }
P = { wall = "stone", push = true }
S = { wall = "switch-off", tag = "lever" }
j = { floor_height = 0.5, ceiling_height = 2 }
J = { floor_height = 0.5 }
c = { ceiling_height = 0.4 }
"," = { ceiling_height = 4 }
_ = { floor_height = -2, ceiling_height = 4 }
"~" = { damage = 500, ceiling_height = 4 }
l = { tag = "lift", ceiling_height = 4 }
L = { tag = "lift", floor_height = 1.25, ceiling_height = 4 }
B = { tag = "bridge", floor_height = -1, ceiling_height = 4 }
H = { floor_height = 1.25, ceiling_height = 4 }
Y = { floor_height = 1.25, ceiling_height = 4, exit = true }
r = { floor_height = 0.3125, floor_slope = [0.625, 0], ceiling_height = 4 }
R = { floor_height = 0.9375, floor_slope = [0.625, 0], ceiling_height = 4 }
b = { floor = "planks" }
p = { tag = "p" }
q = { tag = "q" }
Q = { tag = "q", ceiling_height = 4 }
`

// course returns a level that is one row of cells, to be got through from west to east, with more TOML before its map.
// A second row, after a slash, is a storey.
func course(tb testing.TB, rows, more string) *level.Level {
	tb.Helper()
	ground, upper, _ := strings.Cut(rows, "/")
	wall := strings.Repeat("#", len(ground)+2)
	text := more + "\nmap = '''\n" + wall + "\n#" + ground + "#\n" + wall + "\n'''\n" + courseTiles
	if upper != "" {
		text += "[[storeys]]\nmap = '''\n.\n." + upper + "\n'''\n"
	}
	l, problems := level.Parse("", []byte(text))
	if problems.HasErrors() {
		tb.Fatal(problems)
	}
	return l
}

func TestItGetsThroughEachKindOfObstacle(t *testing.T) {
	const (
		sign      = "\ndecals = [{picture = 'sign', x = 2.5, y = 1, tag = 'sign'}]\n"
		redKey    = "kinds = [{name = 'red', sprite = 'key-gold', scale = 0.3, key = 'red'}]\n"
		upAndBack = "{floor = 'lift', to = 1.25}, {wait = 3}, {floor = 'lift', to = 0}"
	)
	for name, c := range map[string][2]string{
		"doors, ledges, gaps and secrets": {".D.j.c.J.,,__,,P.X", ""},
		"lava":                            {".,,~,,X", ""},
		"a floor that turns to lava":      {".,,Q,,X", "triggers = [{on = 'start', do = [{wait = 0.5}, {damage = 'q', to = 5000}]}]"},
		"a ramp to a storey":              {",,,,,rR,H/.bbbb..X", ""},
		"a key behind the start":          {"...K.X", redKey + "start = {x = 3.5, y = 1.5}\nthings = [{kind = 'red', x = 1.5, y = 1.5}]"},
		"a lever and a gate":              {"S...G.X", "triggers = [{on = 'use', tag = 'lever', do = [{wait = 2}, {open = 'gate'}]}]"},
		"a gate that shuts again":         {"S........G.X", "triggers = [{on = 'use', tag = 'lever', repeat = true, do = [{open = 'gate'}, {wait = 2.2}, {close = 'gate'}]}]"},
		"a switch to shoot":               {"S__...G.X", "start = {x = 5.5, y = 1.5}\ntriggers = [{on = 'shot', tag = 'lever', do = [{open = 'gate'}]}]"},
		"a lift to step on":               {".,lHHY", "triggers = [{on = 'enter', tag = 'lift', repeat = true, do = [" + upAndBack + "]}]"},
		"a lift to call":                  {".,,,LHHY", "triggers = [{on = 'use', tag = 'sign', repeat = true, do = [{floor = 'lift', to = 0}, {wait = 3}, {floor = 'lift', to = 1.25}]}]" + sign},
		"a lift with its lever aboard":    {",lHHY", "triggers = [{on = 'use', tag = 'sign', repeat = true, do = [" + upAndBack + "]}]" + sign},
		"a lift that never rests": {".,lHHY", "triggers = [{on = 'start', do = [{set = 'go'}]}, {on = 'flag', tag = 'go', repeat = true, do = [{clear = 'go'}, " +
			upAndBack + ", {wait = 3}, {set = 'again'}]}, {on = 'flag', tag = 'again', repeat = true, do = [{clear = 'again'}, {wait = 0.1}, {set = 'go'}]}]"},
		"a bridge to raise": {"S.,BBBB,X", "triggers = [{on = 'use', tag = 'lever', do = [{floor = 'bridge', to = 0, speed = 0.3}]}]"},
		"there and back by teleport": {"p..K.X#q..", redKey + `start = {x = 2.5, y = 1.5}
things = [{kind = 'marker', x = 9.5, y = 1.5, tag = 'there'}, {kind = 'marker', x = 2.5, y = 1.5, tag = 'back'}, {kind = 'red', x = 10.5, y = 1.5}]
triggers = [{on = 'enter', tag = 'p', repeat = true, do = [{teleport = 'there'}]}, {on = 'enter', tag = 'q', repeat = true, do = [{teleport = 'back'}]}]`},
		"plates in the right order": {"q.p..G.X", `start = {x = 2.5, y = 1.5}
triggers = [{on = 'enter', tag = 'p', do = [{set = 'first'}]}, {on = 'enter', tag = 'q', if = ['first'], do = [{open = 'gate'}]}]`},
		"a barrel in the way": {"......X", "things = [{kind = 'barrel-explosive', x = 5.5, y = 1.5}]"},
		"a boss's door": {".........G.X", `kinds = [{name = 'chief', sprite = 'brute', hit_points = 90, boss = 'Chief', becomes = 'mage'}]
things = [{kind = 'chief', x = 8.5, y = 1.5, tag = 'boss'}]
triggers = [{on = 'killed', tag = 'boss', do = [{open = 'gate'}]}]`},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(3) {
				if stage, _ := (Player{Seed: seed}).Attempt(course(t, c[0], c[1]), nil); stage.Outcome != play.Finished || stage.Time > time.Minute {
					t.Errorf("seed %d: %v", seed, stage)
				}
			}
		})
	}
}

func TestItDoesNotGetThroughWhatNobodyCan(t *testing.T) {
	for _, rows := range []string{"..G.X", "..K.X", ".,___,X", ".,HY"} {
		if stage, _ := (Player{}).Attempt(course(t, rows, ""), nil); stage.Outcome != play.Playing {
			t.Errorf("%s: %v", rows, stage)
		}
	}
}

func TestRandomLevelsCanBeFinished(t *testing.T) {
	for _, kind := range generate.Kinds() {
		for seed := range uint64(3) {
			l, err := generate.New(generate.Options{Kind: kind, Seed: seed})
			if err != nil {
				t.Fatal(err)
			}
			if stage, _ := (Player{Skill: Practised(), Seed: seed, Lives: 3}).Attempt(l, nil); stage.Outcome != play.Finished {
				t.Error(stage)
			}
		}
	}
}
