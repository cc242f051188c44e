package reach

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/world"
)

func TestWhatCanBeReached(t *testing.T) {
	gold := func(x, y float64) string { return thing("key-gold", x, y) }
	for name, c := range map[string]struct {
		rows, more string
		problems   int
	}{
		"an open way":                        {"...X", "", 0},
		"a wall":                             {"..#X", "", 1},
		"diagonal walls":                     {".# #X", "", 1},
		"a wide exit, walled off":            {".#XX .#XX", "", 1},
		"a deep exit":                        {".XX", "", 0},
		"an item beyond the exit":            {".X..", thing("ammo", 4.5, 1.5), 1},
		"a door":                             {".D.X", "", 0},
		"a secret wall":                      {".P.X", "", 0},
		"an item in a secret wall":           {".P#", thing("ammo", 2.5, 1.5), 0},
		"no key":                             {".G.X", "", 1},
		"the key":                            {"..GX", gold(2.5, 1.5), 0},
		"the other key":                      {"..SX", gold(2.5, 1.5), 1},
		"the key behind its door":            {".G..X", gold(4.5, 1.5), 2},
		"one key after another":              {"..S.GX", thing("key-silver", 2.5, 1.5) + gold(4.5, 1.5), 0},
		"the key down a pit":                 {"..GX _### _###", gold(1.5, 3.5), 1},
		"a jump":                             {",b,X", "", 0},
		"too high a jump":                    {",f,X", "", 1},
		"stairs":                             {",abc,X", "", 0},
		"a crouched jump":                    {".t.X", "", 0},
		"a crawlway":                         {".v.X", "", 0},
		"too low a crawlway":                 {".w.X", "", 1},
		"no room between two cells":          {".vbX", "", 1},
		"a gap of two":                       {",__,X", "", 0},
		"a gap of three":                     {",___,X", "", 1},
		"a door across a pit":                {",_D,X", "", 0},
		"a ramp":                             {",/1X", "", 0},
		"too steep a ramp":                   {",!2X", "", 1},
		"a little lava":                      {".~~~X", "", 0},
		"too much lava":                      {".****X", "", 1},
		"a leap over lava":                   {",*,X", "", 0},
		"a pit of lava, two wide":            {",,;;,X", `";" = { damage = 9000, floor_height = -2, ceiling_height = 2 }`, 0},
		"a railing to jump":                  {",,,X", segment("railing", 3, 1, 3, 2) + "height = 0.25\n", 0},
		"a railing too high":                 {",,,X", segment("railing", 3, 1, 3, 2) + "height = 0.7\n", 1},
		"a key of any name":                  {"..RX", kind("ruby", `key = "red"`) + thing("ruby", 2.5, 1.5), 0},
		"a key that an enemy holds":          {"...GX", kind("warden", `key = "gold"`, "hit_points = 9") + thing("warden", 3.5, 1.5), 0},
		"a key that an enemy drops":          {"...GX", kind("warden", `drops = "key-gold"`, "hit_points = 9") + thing("warden", 3.5, 1.5), 0},
		"a key dropped in a ring of kinds":   {"...GX", kind("imp", `becomes = "orc"`, `key = "silver"`, "hit_points = 9") + kind("orc", `becomes = "imp"`, `drops = "key-gold"`, "hit_points = 9") + thing("orc", 0.5, 0.5) + thing("imp", 3.5, 1.5), 1},
		"a key dropped behind bars":          {"..GX ..##", kind("warden", `key = "gold"`, "hit_points = 9") + thing("warden", 2.7, 2.8) + segment("bars", 1, 2, 3, 2), 2},
		"a gap with bars":                    {",__,X", segment("bars", 3, 1, 3, 2), 1},
		"a gap on the diagonal":              {",__ ___ __X", "", 0},
		"a segment across":                   {"...X", segment("bars", 2.5, 1, 2.5, 2), 1},
		"a segment on a grid line":           {"...X", segment("bars", 3, 1, 3, 2), 1},
		"a diagonal segment":                 {"... ... ..X", segment("bars", 1, 4, 4, 1), 1},
		"a way round a segment":              {"...X", segment("bars", 2.5, 1, 2.5, 1.3), 0},
		"a gap too narrow":                   {"...X", segment("bars", 2.5, 1, 2.5, 1.55), 1},
		"an item behind bars":                {"....", segment("bars", 3.3, 1, 3.3, 2) + thing("ammo", 3.5, 1.5), 1},
		"a barrel in a passage":              {"...X", thing("barrel", 2.5, 1.5), 1},
		"a barrel in a room":                 {"...X ....", thing("barrel", 2.5, 1.5), 0},
		"a row of barrels":                   {"...X ....", thing("barrel", 3.5, 1.5) + thing("barrel", 3.5, 2.5), 1},
		"a barrel in a trench":               {",____", thing("barrel", 3.5, 1.5) + thing("ammo", 5.5, 1.5), 1},
		"a drop beside a barrel":             {",___ #___", thing("barrel", 3.1, 2.1) + thing("ammo", 4.5, 2.5), 0},
		"an enemy in a passage":              {"...X", thing("brute", 3.5, 1.5), 0},
		"an item on a table":                 {"... ...", thing("table", 2.5, 2.5) + thing("ammo", 2.5, 2.5, "z = 0.5"), 0},
		"an item on a high ledge":            {",,c", thing("ammo", 3.5, 1.5), 1},
		"an item far overhead":               {",,,", thing("ammo", 2.5, 1.5, "z = 1.5"), 1},
		"an item just out of a jump's reach": {",,1", thing("treasure", 3.2, 1.5), 1},
		"an item in a wall":                  {"..#", thing("ammo", 3.5, 1.5), 1},
	} {
		if r := explore(t, parse(t, c.rows, c.more)); count(r, "cannot be reached") != c.problems {
			t.Errorf("%s: want %d out of reach, got: %v", name, c.problems, r.Problems)
		}
	}
}

func TestAWarningNamesTheThingItsCellAndItsLine(t *testing.T) {
	l := parse(t, ".#.X", thing("key-gold", 3.5, 1.5))
	got := explore(t, l).Problems
	want := file.Problems{
		l.Warnf(3, nil, "the exit at cell 4, 1 cannot be reached"),
		l.Warnf(l.Things[0].Line(), nil, "the key-gold at cell 3, 1 cannot be reached"),
	}
	if got.String() != want.String() || *got[0].Cell != (level.Cell{X: 4, Y: 1}) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAWarningOfASegmentOffTheMapHasItsLine(t *testing.T) {
	l := parse(t, "..X", segment("bars", -5, -9, -4, -9)+"tag = 'switch'\n"+trigger("shot", "switch", `{ set = "a" }`))
	if got := explore(t, l).Problems; len(got) != 1 || got[0].Line != l.Segments[0].Line() {
		t.Errorf("got %v", got)
	}
}

func TestAKeyCountsAfterTheReportIsFull(t *testing.T) {
	buried := strings.Repeat(thing("ammo", 0.5, 0.5), file.MaxProblems+1)
	r := explore(t, parse(t, "..GX", buried, thing("key-gold", 2.5, 1.5)))
	if count(r, "the ammo at cell 0, 0") != file.MaxProblems || !r.Contains(dda.Cell{X: 4, Y: 1}) {
		t.Errorf("the exit is reached: %v; warnings: %v", r.Contains(dda.Cell{X: 4, Y: 1}), r.Problems)
	}
}

func TestExploringCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Explore(ctx, parse(t, "..X")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExploringALevelWithErrors(t *testing.T) {
	for _, text := range []string{"map = '###'", "map = '#.#'\nstart = {x = 90, y = -4}", "map = '.?.'\n" + thing("key-gold", -5, 900)} {
		l, _ := level.Parse("test.toml", []byte(text))
		if r := explore(t, l); r.Contains(dda.Cell{X: -1}) {
			t.Errorf("%q: reached beyond the map", text)
		}
	}
}

// Each warning must hold its words, in order, and there must be no others.
func TestWarnings(t *testing.T) {
	const (
		open, shut = `{ open = "gate" }`, `{ close = "gate" }`
		up, down   = `{ wait = 0.5 }, { floor = "lift", to = 1 }`, `, { wait = 4 }, { floor = "lift", to = 0 }`
		exit       = "the exit at"
		outdoors   = `";" = { sky = "sky", damage = 9000 }
T = { sky = "sky", floor_height = 2, ceiling_height = 3 }
U = { door = "door", locked = true, tag = "gate", floor_height = 2, ceiling_height = 3 }
Z = { exit = true, floor_height = 2, ceiling_height = 3 }
`
	)
	lever, gold := trigger("use", "lever", open), thing("key-gold", 2.5, 2.5)
	far := thing("marker", 4.5, 1.5, `tag = "far"`)
	foe := thing("guard", 3.5, 1.5, `tag = "foe"`, "hidden = true")
	for name, c := range map[string]struct {
		rows, more string
		want       []string
	}{
		"a lever":                        {"..BX L###", lever, nil},
		"a lever and a secret wall":      {"..QX L###", lever, nil},
		"a lever behind its gate":        {".B..L ##X##", lever, []string{`only after using "lever"`, "the lever is behind its own gate"}},
		"a tag that is no word":          {".#V.I", `V = { tag = "t" }` + "\n" + `I = { wall = "panel", tag = "b-2" }` + "\n" + trigger("enter", "t", open) + trigger("use", "b-2", open), []string{`the tile tagged "b-2" at`, `the floor tagged "t" at`}},
		"a way that is cleared too late": {"...BX", thing("barrel", 2.5, 1.5, `tag = "cask"`) + trigger("start", "", open+`, { wait = 2 }, `+shut+`, { wait = 1 }, { hide = "cask" }`), []string{"clears the way too late"}},
		"a toggle behind its gate":       {".B..L", lever + trigger("start", "", shut), []string{"the lever is behind its own gate"}},
		"a gate that nothing opens":      {".BX", "", []string{"which nothing opens"}},
		"no key":                         {".GX", "", []string{"it needs the gold key, and the level has none"}},
		"a key behind its door":          {".G..", thing("key-gold", 4.5, 1.5), []string{"the key is behind its own door"}},
		"an item never shown":            {"...", thing("ammo", 2.5, 1.5, "hidden = true", `tag = "a"`), []string{"nothing shows it"}},
		"a lever that needs a key":       {"..BX L.##", gold + trigger("use", "lever", open, `if = ["gold"]`), nil},
		"levers that need each other":    {"..BX LM##", trigger("use", "lever", open+`, { set = "a" }`, `if = ["b"]`) + trigger("use", "switch", `{ set = "b" }`, `if = ["a"]`), []string{exit}},
		"a chain of flags":               {".pBX", trigger("enter", "plate", `{ set = "a" }`) + trigger("flag", "a", `{ wait = 9 }, `+open), nil},
		"flags that feed each other":     {"...X", trigger("start", "", `{ set = "a" }`) + trigger("flag", "a", `{ clear = "a" }, { set = "a" }, { open = "hatch" }`, repeats), nil},
		"a switch shot over a pit":       {",____M B##### X#####", trigger("shot", "switch", open) + segment("bars", 2, 1, 2, 2), nil},
		"a switch behind glass":          {",,,,,M B##### X#####", trigger("shot", "switch", open) + segment("glass", 2, 1, 2, 2), []string{exit, "the switch at"}},
		"a switch behind a far door":     {",,,,D,M B###### X######", trigger("shot", "switch", open) + segment("bars", 2, 1, 2, 2), []string{exit, "the switch at"}},
		"a switch behind a far secret":   {",,,,P,M B###### X######", trigger("shot", "switch", open) + segment("bars", 2, 1, 2, 2), []string{exit, "the switch at"}},
		"a switch behind a near door":    {",,,,D,,,M B######## X########", trigger("shot", "switch", open) + segment("bars", 7, 1, 7, 2), nil},
		"a switch behind a near secret":  {",,,,P,,,M B######## X########", trigger("shot", "switch", open) + segment("bars", 7, 1, 7, 2), nil},
		"a switch that is uncovered":     {",,,,H,M B###### X######", trigger("shot", "switch", open) + trigger("start", "", `{ open = "hatch" }`) + segment("bars", 2, 1, 2, 2), nil},
		"a shot over a far door":         {"TT;;;;D;T U######## Z########", outdoors + trigger("shot", "top", open) + thing("statue", 9.5, 1.5, `tag = "top"`), nil},
		"bars that come with a teleport": {".p#...X", segment("bars", 5.4, 1, 5.4, 2) + "tag = 'bars'\nhidden = true\n" + thing("marker", 5.5, 1.5, `tag = "far"`) + trigger("enter", "plate", `{ show = "bars" }, { teleport = "far" }`), nil},
		"a thing to use":                 {"..BX ..##", thing("statue", 2.5, 2.5, `tag = "lever"`) + lever, nil},
		"a decal to use":                 {"..BX", "[[decals]]\nx = 1.5\ny = 1\npicture = 'sign'\ntag = 'lever'\n" + lever, nil},
		"a decal with no wall":           {"..... ..... ..... ..... .....", "[[decals]]\nx = 3.5\ny = 3.5\npicture = 'sign'\n", []string{"no wall"}},
		"bars that are hidden":           {".p.X", segment("bars", 4, 1, 4, 2) + "tag = 'bars'\n" + trigger("enter", "plate", `{ hide = "bars" }`), nil},
		"an exit that is an action":      {"..L", trigger("use", "lever", `{ exit = true }`), nil},
		"one that never comes":           {"..L", trigger("use", "lever", `{ exit = true }`, `if = ["gold"]`), []string{`the exit that comes of using "lever"`}},
		"lava that is cooled":            {".kkkkX L#####", trigger("use", "lever", `{ damage = "lava", to = 0 }`), nil},
		"lava that is not":               {".kkkkXL", trigger("use", "lever", `{ damage = "lava", to = 0 }`), []string{`only after using "lever"`, "the lever at"}},
		"a floor that is heated":         {".ppppX L#####", trigger("use", "lever", `{ damage = "plate", to = 9000 }`), []string{`using "lever" at cell 1, 2 is a trap`}},
		"a plate that kills":             {".ppppX", trigger("enter", "plate", `{ hurt = 100 }`), []string{exit}},

		"a gate that is quick":         {"......BX L#######", trigger("use", "lever", open+`, { wait = 3 }, `+shut, repeats), nil},
		"a gate that is too quick":     {"................BX L#################", trigger("use", "lever", open+`, { wait = 1 }, `+shut, repeats), []string{exit}},
		"a gate that opens once":       {"......BX L#######", trigger("use", "lever", open+`, { wait = 3 }, `+shut), []string{`using "lever" at cell 1, 2 is a trap`}},
		"a lift":                       {",l1Y", trigger("enter", "lift", up+down, repeats), nil},
		"a lift with a roof":           {".j1Y", trigger("enter", "car", `{ floor = "car", to = 1 }, { ceiling = "car", to = 1.7 }, { wait = 4 }, { floor = "car", to = 0 }, { ceiling = "car", to = 0.7 }`, repeats), nil},
		"a press that waits":           {".jjjX", trigger("enter", "car", `{ ceiling = "car", to = 0, speed = 4 }, { wait = 9 }, { ceiling = "car", to = 1 }`), nil},
		"a lift that never returns":    {",l1Y", trigger("enter", "lift", up), []string{`stepping onto "lift" at cell 2, 1 is a trap`}},
		"a lift that can be called":    {",l1Y L###", trigger("enter", "lift", up, repeats) + trigger("use", "lever", `{ floor = "lift", to = 0 }`, repeats), nil},
		"a lift that runs for ever":    {",l1Y", trigger("start", "", `{ set = "go" }`) + trigger("flag", "go", up+down+`, { wait = 2 }, { clear = "go" }, { set = "back" }`, repeats) + trigger("flag", "back", `{ clear = "back" }, { set = "go" }`, repeats), nil},
		"a lift that is too short":     {",l2X", trigger("enter", "lift", up+down, repeats), []string{exit}},
		"a bridge":                     {",,mmmm,X L#######", trigger("use", "lever", `{ floor = "bridge", to = 0 }`), []string{"cell 3, 1 is a trap"}},
		"a teleporter":                 {".p#..X", far + trigger("enter", "plate", `{ teleport = "far" }`), nil},
		"a teleporter to a cell":       {".p#.# X####", far + trigger("enter", "plate", `{ teleport = "far" }`), []string{"cell 4, 1 is a trap"}},
		"pads that lead to each other": {".p#q. X####", far + thing("marker", 2.5, 1.5, `tag = "near"`) + trigger("enter", "plate", `{ teleport = "far" }`, repeats) + trigger("enter", "pad", `{ teleport = "near" }`, repeats), nil},
		"an ambush":                    {".p..HX", foe + trigger("enter", "plate", `{ close = "hatch" }, { show = "foe" }`) + trigger("killed", "foe", `{ open = "hatch" }`), nil},
		"an ambush without end":        {"..HX p###", trigger("enter", "plate", `{ close = "hatch" }`), []string{"is a trap"}},
		"a boss door":                  {"....BX", thing("guard", 3.5, 1.5, `tag = "foe"`) + trigger("killed", "foe", open), nil},

		"a pit":                        {",,,X ,_,,", "", []string{"cell 2, 2 is a trap"}},
		"two pits":                     {",,,,X ,_,_,", "", []string{"cell 2, 2 is a trap", "cell 4, 2 is a trap"}},
		"a pit of lava":                {",,,X ,=,,", "", nil},
		"a pit with a way out":         {",,,X ,_,,", thing("marker", 1.5, 1.5, `tag = "top"`) + trigger("use", "lever", `{ teleport = "top" }`, repeats) + thing("pendant", 2.5, 2.5, `tag = "lever"`), nil},
		"a pit with no exit":           {",,, ,_,", "", nil},
		"a drop on the way":            {"11,,X", "", nil},
		"a drop without the key":       {"11,GX 11###", gold, []string{"whoever gets there without the gold key"}},
		"a drop after the key":         {"11,GX ##,##", thing("key-gold", 3.5, 2.5), nil},
		"a drop behind its key's door": {"..G,_ ..###", gold + trigger("use", "x", `{ exit = true }`, `if = ["gold"]`) + thing("pendant", 5.5, 1.5, `tag = "x"`), nil},
		"a drop before the lever":      {"11,BX 1#### 1#### L####", lever, []string{`before using "lever"`}},

		"a bridge overhead":                          {",,,,", storey(1.25, ".,,,") + thing("ammo", 3.5, 1.5, "storey = 1"), []string{"the ammo at"}},
		"a ramp that starts too high under a bridge": {",,%,", storey(1.25, ",,") + thing("ammo", 4.9, 1.5), []string{"the ammo at"}},
		"a ramp to the bridge":                       {",/1,,", storey(1.25, "...,,") + thing("ammo", 5.5, 1.5, "storey = 1"), nil},
	} {
		got := explore(t, parse(t, c.rows, c.more)).Problems
		if !slices.EqualFunc(got, c.want, func(p file.Problem, words string) bool { return strings.Contains(p.Message, words) }) {
			t.Errorf("%s: want %q, got:\n%v", name, c.want, got)
		}
	}
}

func TestVerdicts(t *testing.T) {
	r := explore(t, parse(t, ",,,X#, ,__,##", storey(1.25, "..,")))
	for storey, want := range [][]string{{"#######", "#oooo#-", "#o!!o##"}, {"#######", "###-###"}, {"##"}} {
		for y, row := range want {
			got := []byte(row)
			for x := range got {
				got[x] = "#-?o!"[r.At(world.Place{Cell: dda.Cell{X: x, Y: y}, Storey: storey})]
			}
			if string(got) != row {
				t.Errorf("storey %d, row %d: got %s, want %s", storey, y, got, row)
			}
		}
	}
}

func TestLargeWiredLevelsAreProved(t *testing.T) {
	for name, devices := range map[string][]device{
		"levers": {leverAndGate},
		"all":    {leverAndGate, lift, bossDoor, timedGate, slab, teleporter},
	} {
		if r := explore(t, wired(81, 8, devices...)); r.Problems != nil {
			t.Errorf("%s: %v", name, r.Problems)
		}
	}
}

func TestATrapIsFoundAmongManyTriggers(t *testing.T) {
	l := wired(81, 8, leverAndGate, lift, bossDoor, timedGate, slab, teleporter)
	l.Triggers[43].Repeat = false // a lift
	if r := explore(t, l); len(r.Problems) != 1 || count(r, `stepping onto "room-43"`) != 1 || count(r, "is a trap") != 1 {
		t.Errorf("got %v", r.Problems)
	}
}

func TestTooManyStatesAreOwnedUpTo(t *testing.T) {
	l := wired(61, 6, toy)
	if r := explore(t, l); len(r.Problems) != 1 || count(r, "not proved: the level can be finished") != 1 {
		t.Errorf("got %v", r.Problems)
	}
	l.Things = append(l.Things, level.Thing{Kind: "ammo", X: 0.5, Y: 0.5})
	if r := explore(t, l); count(r, "not proved: no way was found to the ammo") != 1 || count(r, "cannot be reached") != 0 {
		t.Errorf("with an item in a wall, got %v", r.Problems)
	}
}

// These levels came up at random, and real play does not get to these goals.
func TestThereAreNoFalseShortCuts(t *testing.T) {
	for name, c := range map[string]struct {
		sort string
		seed int
		want string
	}{
		"a lift does not wait for whoever sets it off again": {"wired", 1157, "the key-gold at cell 6, 4"},
		"a lift pushes nobody through a shut gate":           {"wired", 1192, "the exit at cell 6, 1"},
		"a rising lift is no stepping stone":                 {"wired", 3177, "the exit at cell 7, 4"},
		"nor is one that sinks":                              {"wired", 3063, "the treasure at cell 6, 5"},
		"a lift pushes nobody past a gate's end":             {"wired", 3718, "the exit at cell 7, 3"},
		"a lift sets off as its plate is crossed":            {"wired", 3796, "the treasure at cell 1, 4"},
		"a teleport does not wait for a gate":                {"wired", 3742, "the treasure at cell 4, 1"},
		"there is no toehold over an exit":                   {"storeyed", 3125, "the key-gold at cell 5, 1"},
	} {
		if r := explore(t, randomLevel(t, c.sort, c.seed)); count(r, c.want+" cannot be reached") != 1 {
			t.Errorf("%s: got %v", name, r.Problems)
		}
	}
}

// There is time for few tricks, so they must be tried where the fault is and not at the first place that has room for one.
func TestATrickIsFoundFarFromTheStart(t *testing.T) {
	corridor, ledges := strings.Repeat(",", 300), strings.Repeat("__1#", 70)+strings.Repeat("#", 20)
	item := thing("treasure", 301.8, 1.5, "z = 1.2") // Only someone who leans out over the pit, or leaps, gets it.
	if r := explore(t, parse(t, corridor+"_ "+ledges+"#", item)); r.Problems != nil {
		t.Errorf("got %v", r.Problems)
	}
}

// The flood is held to the plainest one there is. Leaps only ever add to what it finds.
func TestWhateverPlainStepsLeadToIsReached(t *testing.T) {
	for seed := range uint64(20) {
		d := draw{Rand: rand.New(rand.NewPCG(seed, 0))}
		const side = 40
		rows := make([][]byte, side)
		for y := range rows {
			for len(rows[y]) < side {
				rows[y] = append(rows[y], strings.Repeat(d.pick(",", ",", "a", "b", "c", "t", "v", "w", "_", "#", "D"), 1+d.IntN(3))...)
			}
			rows[y] = rows[y][:side]
		}
		rows[0][0] = ','
		l := parse(t, joined(rows))
		r, w := explore(t, l), world.New(l)
		seen := map[dda.Cell]bool{{X: 1, Y: 1}: true}
		for queue := []dda.Cell{{X: 1, Y: 1}}; len(queue) > 0; queue = queue[1:] {
			if !r.Contains(queue[0]) {
				t.Fatalf("seed %d: %v is not reached", seed, queue[0])
			}
			for face := range dda.Faces {
				for _, o := range w.Openings(nil, queue[0], face) {
					if n := queue[0].Beyond(face); !seen[n] && o.Rise <= play.JumpHeight && o.Ceiling-o.Floor >= play.CrouchedHeight {
						seen[n], queue = true, append(queue, n)
					}
				}
			}
		}
	}
}
