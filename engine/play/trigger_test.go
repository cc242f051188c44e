package play

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// wired is more tiles, each with its own character for a tag.
const wired = `
p = { tag = "p" }
q = { tag = "q" }
W = { wall = "switch-off", tag = "W" }
B = { door = "bars", locked = true, tag = "B" }
O = { door = "door", tag = "O" }
H = { wall = "brick", push = true, locked = true, tag = "H" }
L = { ceiling_height = 2, tag = "L" }
"~" = { floor = "lava", damage = 20 }
`

// on makes a trigger. The event is followed by its tag, if it has one.
func on(event, actions string, more ...string) string {
	event, tag, _ := strings.Cut(event, " ")
	if tag != "" {
		more = append(more, fmt.Sprintf("tag = %q", tag))
	}
	return fmt.Sprintf("[[triggers]]\non = %q\ndo = [%s]\n%s\n", event, actions, strings.Join(more, "\n"))
}

const (
	repeat = "repeat = true"
	it     = "tag = 'it'\n"
	hidden = "hidden = true\n"
)

func said(events []Event) string {
	var texts []string
	for _, e := range events {
		if e.Kind == Said {
			texts = append(texts, e.Text)
		}
	}
	return strings.Join(texts, " ")
}

func TestWhatSetsATriggerOff(t *testing.T) {
	walk, use, fire := Input{Forward: 1}, Input{Use: true}, Input{Fire: true}
	sign := "[[decals]]\npicture = 'sign'\nx = 3\ny = 1.5\n" + it
	for name, c := range map[string]struct {
		rows, more, event string
		in                Input
		fires             bool
	}{
		"the start":              {"..", "", "start", Input{}, true},
		"entering":               {".p", "", "enter p", walk, true},
		"entering with a jump":   {".p..", "", "enter p", Input{Forward: 1, Run: true, Jump: true}, true},
		"standing beside":        {".p", "", "enter p", Input{}, false},
		"leaving":                {"p.", "", "leave p", walk, true},
		"going to the same tag":  {"pp", "", "leave p", walk, false},
		"using a wall":           {".W", "", "use W", use, true},
		"using one far off":      {"...W", "", "use W", use, false},
		"using one through bars": {".W", segment("bars", 1.9, 1, 1.9, 2), "use W", use, false},
		"using a locked door":    {".B.", "", "use B", use, true},
		"using a floor":          {".p", "", "use p", use, true},
		"using a thing":          {"..", thing("statue", 2.5, 1.5, it), "use it", use, true},
		"using a hidden one":     {"..", thing("statue", 2.5, 1.5, it, hidden), "use it", use, false},
		"using a segment":        {"..", segment("glass", 2, 1, 2, 2) + it, "use it", use, true},
		"using a decal":          {"..", sign, "use it", use, true},
		"shooting a wall":        {"....W", "", "shot W", fire, true},
		"shooting through glass": {"....W", segment("glass", 3, 1, 3, 2), "shot W", fire, false},
		"shooting a door":        {"...B.", "", "shot B", fire, true},
		"shooting a thing":       {"....", thing("statue", 4.5, 1.5, it), "shot it", fire, true},
		"shooting a segment":     {"....", segment("glass", 3, 1, 3, 2) + it, "shot it", fire, true},
		"shooting a decal":       {"..", sign, "shot it", fire, true},
		"a rocket on a wall":     {"......W", thing("launcher", 1.5, 1.5), "shot W", Input{Fire: true, Weapon: "launcher"}, true},
		"killing both":           {".....", thing("hound", 4.5, 1.5, it) + thing("hound", 5.5, 1.5, it), "killed it", fire, true},
		"leaving a hidden one":   {".....", thing("hound", 4.5, 1.5, it) + thing("hound", 5.5, 1.5, it, hidden), "killed it", fire, false},
		"breaking a barrel":      {".....", thing("barrel-explosive", 5.5, 1.5, it), "killed it", fire, true},
		"taking both":            {"...", thing("treasure", 2.5, 1.5, it) + thing("treasure", 3.5, 1.5, it), "taken it", walk, true},
		"taking one of two":      {"..#.", thing("treasure", 2.5, 1.5, it) + thing("treasure", 4.5, 1.5, it), "taken it", walk, false},
		"setting a flag":         {"..", on("start", "{set = 'f'}"), "flag f", Input{}, true},
		"clearing one":           {"..", on("start", "{clear = 'f'}"), "flag f", Input{}, false},
	} {
		g := start(t, c.rows, wired, c.more, on(c.event, "{say = 'now'}"))
		if got := said(hold(g, c.in, 2)); (got == "now") != c.fires || got != "now" && got != "" {
			t.Errorf("%s: it said %q", name, got)
		}
	}
}

// pace walks to the end of a short corridor and back, some times over.
func pace(g *Game, times int) (events []Event) {
	for range times {
		events = slices.Concat(events, hold(g, Input{Forward: 1}, 1.5), hold(g, Input{Forward: -1}, 1.5))
	}
	return events
}

func TestHowOftenATriggerFires(t *testing.T) {
	const a = "{say = 'a'}"
	for name, c := range map[string]struct{ more, want string }{
		"once":                    {on("enter p", a), "a"},
		"each time":               {on("enter p", a, repeat), "a a a a"},
		"not while it runs":       {on("enter p", a+", {wait = 100}", repeat), "a"},
		"once its flag is set":    {on("enter p", a, "if = ['f']") + on("enter q", "{say = 'b'}, {set = 'f'}"), "b a"},
		"until its flag is set":   {on("enter p", a, "if = ['not f']", repeat) + on("enter q", "{set = 'f'}"), "a"},
		"with a key, in any case": {on("enter p", a, "if = ['Gold']", repeat) + thing("key-gold", 3.7, 1.5), "a a a"},
		"never without all":       {on("enter p", a, "if = ['f', 'gold']") + on("start", "{set = 'f'}"), ""},
		"as a switch": {on("enter q", "{say = 'on'}, {set = 'f'}", "if = ['not f']", repeat) +
			on("enter q", "{say = 'off'}, {clear = 'f'}", "if = ['f']", repeat), "on off"},
	} {
		if got := said(pace(start(t, ".pq", wired, c.more), 2)); got != c.want {
			t.Errorf("%s: it said %q, want %q", name, got, c.want)
		}
	}
}

func TestOnlyAWaitTakesTime(t *testing.T) {
	g := start(t, ".B.", wired, on("start", "{open = 'B'}, {say = 'a'}, {wait = 0.5}, {wait = 0.5}, {say = 'b'}"))
	for i, part := range []struct {
		seconds float64
		want    string
	}{{0, "a"}, {1 - stepSeconds, ""}, {0, "b"}} {
		if got := said(hold(g, Input{}, part.seconds)); got != part.want {
			t.Errorf("part %d: it said %q, want %q", i, got, part.want)
		}
	}
}

func TestAPromptIsThatOfTheTriggerThatWouldFire(t *testing.T) {
	g := start(t, ".W", wired, on("use W", "{set = 'f'}", "if = ['not f']", "prompt = 'Start'", repeat), on("use W", "{say = 'a'}", "if = ['f']", "prompt = 'Stop'"))
	for _, want := range []string{"Start", "Stop", ""} {
		if g.Step(Input{}); g.Player.Facing.Kind != Usable || g.Player.Facing.Prompt != want {
			t.Errorf("facing %+v, want %q", g.Player.Facing, want)
		}
		g.Step(Input{Use: true})
	}
	g = start(t, ".W", wired, on("use W", "{say = 'a'}"))
	if hold(g, Input{Use: true}, 1); g.Player.Facing.Kind != NoTarget {
		t.Errorf("a lever that is used up is still %+v", g.Player.Facing)
	}
}

func TestActionsHoldDoorsAndSecretWalls(t *testing.T) {
	for _, tag := range []string{"B", "O", "H"} {
		g := start(t, "."+tag+".", wired)
		passes := func() bool {
			g.PutPlayer(level.Pose{X: 1.5, Y: 1.5})
			hold(g, Input{}, 10)
			hold(g, Input{Forward: 1, Use: true}, 3)
			return tilesEast(g) > 3
		}
		if passes() != (tag == "O") {
			t.Errorf("%s: at first the player got to %v", tag, g.Player.Pose())
		}
		if g.SetOpen(tag, true); !passes() {
			t.Errorf("%s did not stay open", tag)
		}
		if g.SetOpen(tag, false); passes() {
			t.Errorf("%s did not stay shut", tag)
		}
		if g.Tally.Secrets != (Count{}) {
			t.Errorf("%s counts as %v secrets", tag, g.Tally.Secrets)
		}
	}
}

func TestADoorThatIsClosedWaitsForItsDoorway(t *testing.T) {
	g := start(t, ".B.", wired, on("start", "{open = 'B'}"))
	hold(g, Input{}, 1)
	g.PutPlayer(level.Pose{X: 2.5, Y: 1.5})
	g.SetOpen("B", false)
	open := func() float64 { return g.World.DoorOpen(world.Place{Cell: secondCell}) }
	if hold(g, Input{}, 3); open() != 1 {
		t.Errorf("it shut to %v on the player", open())
	}
	if hold(g, Input{Forward: 1}, 2); open() != 0 {
		t.Errorf("it stayed open by %v", open())
	}
}

func TestTwoTeleportersLeadToEachOther(t *testing.T) {
	g := start(t, ".p#q.", wired, thing("marker", 2.5, 1.5, "tag = 'here'", facingWest), thing("marker", 4.5, 1.5, "tag = 'there'", "angle = 10"),
		on("enter p", "{teleport = 'there'}", repeat), on("enter q", "{teleport = 'here'}", repeat))
	for !happened(g.Events, Teleported) && g.Steps < 100 {
		g.Step(Input{Forward: 1})
	}
	if camera := g.Show(0); camera.Position != dda.Tiles(4.5, 1.5) || camera.Angle != 10 {
		t.Errorf("the view is on its way, at %+v", camera)
	}
	if hold(g, Input{}, 2); g.Player.Pose() != (level.Pose{X: 4.5, Y: 1.5, Angle: 10}) {
		t.Fatalf("the player is at %v", g.Player.Pose())
	}
	hold(g, Input{Forward: 1}, 1)
	if hold(g, Input{Forward: -1}, 0.4); tilesEast(g) > 3 {
		t.Errorf("the way back led to %v", g.Player.Pose())
	}
}

func TestWhatIsHiddenIsAbsentUntilItIsShown(t *testing.T) {
	g := start(t, "....", thing("treasure", 1.5, 1.5, it, hidden), thing("brute", 4.5, 1.5, it, hidden), segment("bars", 3, 1, 3, 2)+it+hidden,
		"[[lights]]\nx = 2\ny = 1.5\n"+it+hidden, "[[decals]]\ntext = 'Hi'\nx = 5\ny = 1.5\n"+it+hidden)
	w := g.World
	shows := func() [4]bool {
		g.Show(1)
		return [4]bool{!w.Sprites()[1].Hidden, len(w.Sheets(nil, secondCell)) > 0, w.Lamps()[0].Radius > 0, !w.Decals()[0].Hidden}
	}
	if events := hold(g, Input{Fire: true}, 1); shows() != [4]bool{} || happened(events, EnemyHurt) || happened(events, GotTreasure) {
		t.Errorf("at first %v show, after %v", shows(), events)
	}
	g.SetShown("it", true)
	if events := hold(g, Input{}, 1); shows() != [4]bool{true, true, true, true} || !happened(events, EnemyAlerted) || !happened(events, GotTreasure) {
		t.Errorf("then %v show, after %v", shows(), events)
	}
	g.SetShown("it", false)
	if hold(g, Input{Forward: 1}, 3); shows() != [4]bool{} || tilesEast(g) < 4.7 || g.Player.Health < 100 {
		t.Errorf("at last %v show, with the player at %v", shows(), g.Player.Pose())
	}
}

func TestASegmentThatAppearsPushesAsideWhoeverItCuts(t *testing.T) {
	for _, x := range []float64{1.3, 1.45, 1.5, 1.55, 1.7} {
		g := start(t, "...", segment("bars", x, 1, x, 2)+it+hidden, segment("bars", x+2, 1, x+2, 2)+it+hidden, thing("hound", 3.5, 1.5))
		g.SetShown("it", true)
		checkClear(t, g.World, g.Player.Body, g.Player.Center)
		checkClear(t, g.World, g.Entities[0].Body, g.Entities[0].Center)
	}
}

func TestAPictureChanges(t *testing.T) {
	g := start(t, "..W", wired, thing("statue", 2.5, 1.5, "tag = 'W'"), segment("bars", 2, 1, 2, 2)+"tag = 'W'\n", on("start", "{picture = 'W', to = 'moss'}"))
	g.Step(Input{})
	g.Show(1)
	w := g.World
	for what, picture := range map[string]world.Picture{
		"wall": w.Column(dda.Cell{X: 3, Y: 1}).Facades[0].Faces[dda.West], "thing": w.Sprites()[0].Picture, "segment": w.SegmentPicture(0),
	} {
		if name := w.Pictures()[picture]; name != "moss" {
			t.Errorf("the %s shows %s", what, name)
		}
	}
}

func TestActionsOnThePlayer(t *testing.T) {
	g := start(t, "..", on("start", "{give = 'shotgun'}, {give = 'key-gold'}, {hurt = 30}, {music = 'm'}, {sound = 's'}, {wait = 1}, {exit = 'b.toml'}"))
	if g.Difficulty = Hard; !g.CanBeHurt() {
		t.Error("health does not matter")
	}
	events := hold(g, Input{}, 2)
	if p := &g.Player; p.Weapon != "shotgun" || !p.Keys.Has(level.GoldKey) || p.Health != 70 || g.Music != "m" || g.Outcome != Finished || g.Next != "b.toml" {
		t.Errorf("got %+v, with the music %q, %v for %q", p.Inventory, g.Music, g.Outcome, g.Next)
	}
	if !slices.ContainsFunc(events, func(e Event) bool { return e.Sound == "s" }) {
		t.Errorf("got %v", events)
	}
}

func TestAFloorHurtsByTheSecondAndTheDifficulty(t *testing.T) {
	for difficulty, want := range map[Difficulty]int{Easy: 80, Normal: 60, Hard: 40} {
		for _, hops := range []bool{false, true} {
			g := start(t, "~", wired)
			g.Difficulty = difficulty
			g.Step(Input{})
			if hold(g, Input{Jump: hops}, 2-stepSeconds); g.Player.Health != want || !g.CanBeHurt() || g.Armed() {
				t.Errorf("%v, hopping %v: %d health is left", difficulty, hops, g.Player.Health)
			}
		}
	}
}

func TestALeapOverLavaDoesNotHurt(t *testing.T) {
	g := start(t, "..~.", wired)
	for range steps(2) {
		g.Step(Input{Forward: 1, Run: true, Jump: tilesEast(g) > 2.7 && tilesEast(g) < 3})
	}
	if g.Player.Health != 100 || tilesEast(g) < 4.5 {
		t.Errorf("at %v with %d health", g.Player.Pose(), g.Player.Health)
	}
}

func TestEnemiesGoRoundLava(t *testing.T) {
	for rows, arrives := range map[string]bool{".~~. ....": true, ".~~. .~~.": false} {
		g := start(t, rows, wired, thing("hound", 4.5, 1.5, facingWest))
		if events := hold(g, Input{}, 5); happened(events, PlayerHurt) != arrives || happened(events, EnemyHurt) {
			t.Errorf("%s: got %v", rows, events)
		}
	}
}

func TestTriggersThatFeedEachOtherAllGoOnAndNeverHangAStep(t *testing.T) {
	const count = 400 // each of which sets off all the others, which is more than one step's work
	l := parse(t, "..", on("start", "{set = 'f'}"))
	for i := range count {
		l.Triggers = append(l.Triggers, level.Trigger{On: level.OnFlag, Tag: "f", Repeat: true, Do: []level.Action{
			level.NewAction("clear", "f"), level.NewAction("set", "f"), level.NewAction("say", fmt.Sprint(i)),
		}})
	}
	g, times := New(l, Options{}), map[string]int{}
	for range 20 {
		g.Step(Input{})
		texts := strings.Fields(said(g.Events))
		if len(texts) >= count {
			t.Fatalf("%d went on in one step", len(texts))
		}
		for _, text := range texts {
			times[text]++
		}
	}
	for i := range count {
		if times[fmt.Sprint(i)] < 2 {
			t.Fatalf("trigger %d went on %d times", i, times[fmt.Sprint(i)])
		}
	}
}

func TestAnActionMakesAFloorHurtAndMakesItSafe(t *testing.T) {
	g := start(t, "pp.", wired, on("start", "{wait = 1}, {damage = 'p', to = 30}, {wait = 1}, {damage = 'p', to = 0}"))
	for second, want := range []int{100, 71, 70, 70} {
		if hold(g, Input{}, 1); g.Player.Health != want || !g.CanBeHurt() {
			t.Errorf("second %d left %d health, want %d", second, g.Player.Health, want)
		}
	}
}

func TestEnemiesKeepOffAFloorWhileItHurts(t *testing.T) {
	g := start(t, ".pp.", wired, thing("hound", 4.5, 1.5, facingWest), on("start", "{damage = 'p', to = 30}, {wait = 3}, {damage = 'p', to = 0}"))
	if early := hold(g, Input{}, 3); happened(early, PlayerHurt) || happened(early, EnemyHurt) || !happened(hold(g, Input{}, 3), PlayerHurt) {
		t.Errorf("the hound is at %v after %v", g.Entities[0].Center, early)
	}
}

func TestAnItemOfNoUseIsTakenOnlyIfATriggerWaitsForThat(t *testing.T) {
	g := start(t, "....", thing("health", 2.5, 1.5, it), thing("health", 3.5, 1.5), on("taken it", "{say = 'got'}"))
	if got := said(hold(g, Input{Forward: 1}, 2)); got != "got" || g.Entities[1].Gone {
		t.Errorf("said %q, and the other is %+v", got, g.Entities[1])
	}
}

func TestBarsCanBeShotIfATriggerListensAndTheyDoNotSayOtherwise(t *testing.T) {
	for stops, want := range map[string]string{"": "bars", "stops = 'feet'\n": "wall"} {
		g := start(t, "...W", wired, segment("bars", 3, 1, 3, 2)+it+stops, on("shot it", "{say = 'bars'}"), on("shot W", "{say = 'wall'}"))
		if got := said(hold(g, Input{Fire: true}, 0.1)); got != want {
			t.Errorf("with %q the shot hit %q", stops, got)
		}
	}
}

func TestARailingIsUsedButDoesNotKeepAHandFromWhatIsBeyond(t *testing.T) {
	railing := segment("railing", 2.5, 1, 2.5, 2) + it + "height = 0.3\n"
	for want, more := range map[string]string{"railing": "", "lever": on("use W", "{say = 'lever'}"), "": segment("glass", 2.2, 1, 2.2, 2)} {
		g := start(t, "..W", wired, railing, on("use it", "{say = 'railing'}"), more)
		if got := said(hold(g, Input{Use: true}, 0.1)); got != want {
			t.Errorf("used %q, want %q", got, want)
		}
	}
}

func TestAnEnemyIsNeverLeftInsideThePlayer(t *testing.T) {
	for name, more := range map[string]string{
		"start":    thing("hound", 1.5, 1.5),
		"shown":    thing("hound", 1.5, 1.5, it, hidden) + on("start", "{show = 'it'}"),
		"teleport": thing("hound", 4.5, 1.5) + thing("marker", 4.5, 1.5, it, facingWest) + on("start", "{teleport = 'it'}"),
	} {
		g := start(t, ".....", more)
		hold(g, Input{}, 0.1)
		if hold(g, Input{Fire: true}, 0.1); g.Tally.Enemies.Got != 1 {
			t.Errorf("%s: the player at %v missed the hound at %v", name, g.Player.Center, g.Entities[0].Center)
		}
	}
}

func TestAFloorHurtsFromTheFirstMomentAndIsHeardNowAndThen(t *testing.T) {
	g, heard := start(t, "~.", wired), 0
	for tenths := 1; tenths <= 10; tenths++ {
		for _, e := range hold(g, Input{}, 0.1) {
			if e.Sound == "burn" {
				heard++
			}
		}
		if g.Player.Health != 100-2*tenths {
			t.Fatalf("%d health after %d tenths of a second", g.Player.Health, tenths)
		}
	}
	if heard != 4 {
		t.Errorf("heard %d times in a second", heard)
	}
}

func TestASwitchOnOneFaceOfAWallChangesOnlyThatFace(t *testing.T) {
	g := start(t, ".F", "F = { wall = 'brick', west = 'switch-off', tag = 'F' }\n")
	g.SetPicture("F", "switch-on")
	faces, names := g.World.Column(dda.Cell{X: 2, Y: 1}).Facades[0].Faces, g.World.Pictures()
	if names[faces[dda.West]] != "switch-on" || names[faces[dda.North]] != "brick" {
		t.Errorf("it shows %s to the west and %s to the north", names[faces[dda.West]], names[faces[dda.North]])
	}
}
