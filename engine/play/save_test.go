package play

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"math"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
)

func mustSave(tb testing.TB, g *Game) []byte {
	tb.Helper()
	data, err := g.Save("maps/one.toml")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func mustLoad(tb testing.TB, l *level.Level, data []byte) *Game {
	tb.Helper()
	g, err := Load(l, data)
	if err != nil {
		tb.Fatalf("%v, in %s", err, data)
	}
	return g
}

// busySave returns a level, and a save of it in which every list of the State holds something. It has no checksum.
func busySave(tb testing.TB) (*level.Level, []byte) {
	tb.Helper()
	l := parseText(tb, wildTables+levelText(",,,,L ,O,PH", tall, wired, storey("..d"),
		thing("bat", 5.5, 2.5), thing("sentry", 5.5, 1.5, facingWest), thing("king", 4.5, 1.5, facingWest, it), thing("kit", 3.5, 2.5, it), thing("post", -3, 1),
		on("start", "{floor = 'L', to = 1, speed = 0.1}, {open = 'O'}, {open = 'H'}, {set = 'f'}, {show = 'it'}, {picture = 'it', to = 'moss'}, "+
			"{give = 'mortar'}, {give = 'key-gold'}, {damage = 'L', to = 3}, {wait = 1}, {say = 'late'}")))
	g := New(l, Options{})
	g.wake(g.entity(0))
	hold(g, Input{}, 0.8)
	g.Wound(1, 1000)
	g.Step(Input{Fire: true})
	g.Explode(g.Player.Center, 10, 50, 1)
	if min(len(g.Projectiles), len(g.Blasts), len(g.Doors), len(g.Lifts), len(g.Runs), len(g.Flags), len(g.Shown), len(g.Pictures), len(g.Flight.Counts)) == 0 {
		tb.Fatalf("too little is going on in %s", mustSave(tb, g))
	}
	return l, regexp.MustCompile(`"checksum":\d+,`).ReplaceAll(mustSave(tb, g), nil)
}

// goOn loads a save, unless it is refused, and then uses the game in every way.
func goOn(t *testing.T, l *level.Level, data []byte) (loaded bool) {
	g, err := Load(l, data)
	if err != nil {
		if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNewerFormat) && !errors.Is(err, ErrLevelChanged) {
			t.Errorf("the error is %v", err)
		}
		return false
	}
	for i := range 2 * thinkEvery {
		g.Step(Input{Forward: 1, Turn: 20, Jump: true, Use: i%2 == 0, Fire: true})
		camera := g.Show(0.5)
		if sum := camera.Position.X + camera.Position.Y + camera.Z + camera.Angle + camera.Pitch; math.IsNaN(sum - sum) {
			t.Errorf("the camera is %+v", camera)
		}
		g.Boss()
		g.Hurdle()
		g.InHand()
		_ = g.Outcome.String() + g.Difficulty.String()
	}
	mustSave(t, g)
	return true
}

func TestASaveWithAnyValueReplacedIsRefusedOrPlays(t *testing.T) {
	l, data := busySave(t)
	values := regexp.MustCompile(`[:,\[]("[^"]*"|-?[\d.e+-]+|true|false)[,}\]]`)
	odd := strings.Fields(`-1 0 1 2 7 255 -3.5 1e4 -1e11 1e300 2147483647 9223372036854775807 null true "" "post" "king" "AAAA" [] {} [null]`)
	p, tries, loaded := newWildPlayer(1), 0, 0
	for at := 0; ; {
		found := values.FindSubmatchIndex(data[at:])
		if found == nil {
			break
		}
		from, to := at+found[2], at+found[3]
		for range max(*seeds/3, 1) {
			if tries++; goOn(t, l, slices.Concat(data[:from], []byte(odd[p.IntN(len(odd))]), data[to:])) {
				loaded++
			}
		}
		at = to
	}
	if loaded < tries/10 || loaded > tries*9/10 {
		t.Errorf("%d of %d were loaded", loaded, tries)
	}
}

func FuzzLoad(f *testing.F) {
	l, data := busySave(f)
	f.Add(regexp.MustCompile(`,"Counts":"[^"]*"`).ReplaceAll(data, nil))
	f.Fuzz(func(t *testing.T, data []byte) { goOn(t, l, data) })
}

func TestWhyASaveIsRefused(t *testing.T) {
	l := parse(t, "...", thing("guard", 3.5, 1.5))
	data := string(mustSave(t, New(l, Options{})))
	for name, c := range map[string]struct {
		data string
		want error
	}{
		"empty":             {"", ErrDamaged},
		"cut short":         {data[:len(data)/2], ErrDamaged},
		"other JSON":        {`{"format": 1}`, ErrDamaged},
		"one digit changed": {strings.Replace(data, `"HitPoints":30`, `"HitPoints":39`, 1), ErrDamaged},
		"newer":             {`{"format": 2, "state": 7}`, ErrNewerFormat},
	} {
		if _, err := Load(l, []byte(c.data)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestASaveSurvivesATextEditor(t *testing.T) {
	g := start(t, "...", thing("guard", 3.5, 1.5))
	g.Numbers["é <&>"] = 0.1
	var indented bytes.Buffer
	if err := json.Indent(&indented, mustSave(t, g), "", "\t"); err != nil {
		t.Fatal(err)
	}
	data := []byte("\ufeff" + strings.ReplaceAll(indented.String(), "\n", "\r\n"))
	if name, _ := SavedLevel(data); name != "maps/one.toml" || !mustLoad(t, g.World.Level, data).Equal(&g.State) {
		t.Errorf("the level is %q", name)
	}
}

func TestWhichChangesToALevelSpoilASave(t *testing.T) {
	text := levelText(".pD", wired, thing("guard", 3.5, 1.5), on("enter p", "{wait = 1}"), row("kinds", "guard", "hit_points = 5"))
	data := mustSave(t, New(parseText(t, text), Options{}))
	for _, c := range []struct {
		old, now string
		spoils   bool
	}{
		{"#.pD#", "#p.D#", true},
		{"x = 3.5", "x = 3.4", true},
		{"wait = 1", "wait = 2", true},
		{"hit_points = 5", "hit_points = 6", true},
		{`D = { door = "door" }`, `D = { door = "door", key = "gold" }`, true},
		{"[start]", "name = 'New'\nlook.range = 5\n# A comment\n[start]", false},
		{"x = 3.5", "x   =   3.50\nangle = 0", false},
		{"\n", "\r\n", false},
	} {
		_, err := Load(parseText(t, strings.ReplaceAll(text, c.old, c.now)), data)
		if errors.Is(err, ErrLevelChanged) != c.spoils || !c.spoils && err != nil {
			t.Errorf("%q to %q: got %v", c.old, c.now, err)
		}
	}
}

func TestALongListInASaveTakesLittleMemory(t *testing.T) {
	l, data := busySave(t)
	data = bytes.Replace(data, []byte(`"Entities":[`), []byte(`"Entities":[`+strings.Repeat("{},", 1<<19)), 1)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Load(l, data)
	if runtime.ReadMemStats(&after); !errors.Is(err, ErrDamaged) || after.TotalAlloc-before.TotalAlloc > 4*uint64(len(data)) {
		t.Errorf("got %v, with %d bytes for %d", err, after.TotalAlloc-before.TotalAlloc, len(data))
	}
}

func TestANumberThatIsNotFiniteIsNotSaved(t *testing.T) {
	g := start(t, ".")
	g.Numbers["n"] = math.Inf(1)
	if _, err := g.Save(""); err == nil {
		t.Error("it was saved")
	}
}

// Players keep their saves, so this one must always load.
func TestASaveOfFormat1Loads(t *testing.T) {
	const text = `map = "#######\n#.L..D#\n#######"
		tiles = { L = { tag = "lift", ceiling_height = 3 }, D = { door = "door", tag = "door" } }
		kinds = [{ name = "imp", hit_points = 20 }]
		things = [{ kind = "imp", x = 4.5, y = 1.5 }]
		triggers = [{ on = "start", do = [{ floor = "lift", to = 0.25, speed = 0.25 }, { open = "door" }, { set = "f" }, { wait = 1 }, { say = "late" }] }]`
	g := mustLoad(t, parseText(t, text), formatOne)
	if events := hold(g, Input{}, 1); said(events) != "late" || !happened(events, LiftStopped) || !g.Flag("f") ||
		g.Entities[0].HitPoints != 5 || g.Player.Ammo["bullets"] != 23 || g.World.DoorOpen(g.Doors[0].Place) != 1 {
		t.Errorf("got %+v after %v", g.State, events)
	}
}

//go:embed testdata/format1.save
var formatOne []byte

func TestASaveGoesOnWhenTheTilesAreListedInAnotherOrder(t *testing.T) {
	withTiles := func(tiles ...string) *level.Level {
		return parseText(t, `map = "######\n#.AB.#\n######"
			triggers = [{on = "start", do = [{floor = "a", to = 0.5, speed = 0.2}, {floor = "b", to = -1, speed = 0.3}]}]
			[tiles]`+"\n"+strings.Join(tiles, "\n"))
	}
	const a, b, unused = "A = {tag = 'a'}", "B = {tag = 'b'}", "U = {tag = 'a', floor = 'dirt'}"
	steady := New(withTiles(unused, a, b), Options{})
	hold(steady, Input{}, 1)
	data := mustSave(t, steady)
	hold(steady, Input{}, 1)
	for _, tiles := range [][]string{{b, a, unused}, {a, b}, {"N = {wall = 'moss'}", b, unused, a}} {
		l := withTiles(tiles...)
		loaded := mustLoad(t, l, mustSave(t, mustLoad(t, l, data)))
		hold(loaded, Input{}, 1)
		if got, want := describeWorld(loaded), describeWorld(steady); got != want {
			t.Errorf("with %q the world is\n%s\nand not\n%s", tiles, got, want)
		}
	}
	if _, err := Load(withTiles("B = {tag = 'a'}", "A = {tag = 'b'}"), data); !errors.Is(err, ErrLevelChanged) {
		t.Errorf("with the tiles' meanings swapped, got %v", err)
	}
}
