package level

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
)

func encode(t testing.TB, l *Level) string {
	t.Helper()
	data, err := l.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAnEditRewritesOnlyItsValue(t *testing.T) {
	for _, c := range []struct {
		edit     func(*Level)
		old, new string
	}{
		{func(*Level) {}, "", ""},
		{func(l *Level) { l.Map.Set(1, 2, WallTile) }, "#..D", "##.D"},
		{func(l *Level) { l.Name = "Say \"hi\"\n[x]" }, `"Every key"`, `"Say \"hi\"\n[x]"`},
		{func(l *Level) { l.Next = "" }, "next = \"02-keep.toml\"\n", ""},
		{func(l *Level) { l.Look.Range = 12 }, "range = 20", "range = 12"},
		{func(l *Level) { l.Start = nil }, "\n[start]\nx = 1.5\ny = 2.5\nangle = 90\n", ""},
		{func(l *Level) { l.TileAt(3, 2).Key = NoKey }, `key = "gold", `, ""},
		{func(l *Level) { l.Tiles[WallTile].Wall = "moss" }, "auto = true }\n", "auto = true }\n\"#\" = { wall = \"moss\" }\n"},
		{func(l *Level) { l.Things[1].Angle = 45 }, "x = 1.5\ny = 1.5\n", "x = 1.5\ny = 1.5\nangle = 45\n"},
		{func(l *Level) { l.Things[0].Solid = nil }, "solid = false\n", ""},
		{func(l *Level) { l.Segments = nil }, "\n[[segments]]\nfrom = [4, 1]\nto = [4.5, 2]\ntexture = \"bars\"\n", ""},
		{func(l *Level) { _, _ = l.TileFor(Tile{Wall: "unused"}) }, "", ""},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			lines := strings.NewReplacer("\n", newline)
			l := open(t, lines.Replace(everyKey(t)))
			c.edit(l)
			if got, want := encode(t, l), lines.Replace(strings.Replace(everyKey(t), c.old, c.new, 1)); got != want {
				t.Errorf("replacing %q with %q gave\n%s", c.old, c.new, got)
			}
		}
	}
}

const faulty = `colour = 'red' # unknown
map = """
#####
#.?'#
#####
"""
things = [{ kind = "guard", x = "left", y = 1.5, mood = [ 1,2 ] }, 7]

[look]
range = 1e9

[tiles]
ab = { wall = "wood" }
B = "wood"

[weather]
rain = 2024-01-01
`

func TestWhatIsNotUnderstoodIsKept(t *testing.T) {
	l := open(t, faulty)
	if got := encode(t, l); got != faulty {
		t.Errorf("got\n%s", got)
	}
	l.Map.Set(1, 1, l.Map.At(3, 1))
	l.Things[0].Y = 1.25
	l.Look.SideShade = 0
	want := strings.NewReplacer("#.?'#", "#'?'#", "y = 1.5", "y = 1.25", "1e9\n", "1e9\nside_shade = 0\n").Replace(faulty)
	if got := encode(t, l); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestErrorsCanBeMended(t *testing.T) {
	l := open(t, faulty)
	l.Mend = true
	l.Map.Set(3, 1, OpenTile)
	l.TileAt(2, 1).Wall = "crate" // giving an unknown character a meaning defines it
	if problems := l.Check(); len(problems) > 0 {
		t.Errorf("%v in\n%s", problems, encode(t, l))
	}
	if got := open(t, encode(t, l)); got.TileAt(2, 1).Wall != "crate" || got.Look.Range != MaxRange || len(got.Things) != 1 {
		t.Errorf("got\n%s", encode(t, l))
	}
}

func TestCheckFindsWhatAnEditBroke(t *testing.T) {
	for want, edit := range map[string]func(*Level){
		"a.toml:15: the start is inside a wall, at cell 1, 2": func(l *Level) { l.Map.Set(1, 2, WallTile) },
		"a.toml:77: [[lights]] radius must be a finite":       func(l *Level) { l.Lights[0].Radius = math.NaN() },
		`a.toml:47: unknown kind "ogre"`:                      func(l *Level) { l.Kinds = l.Kinds[1:] },
		"a.toml: the map is 4097 x 1 cells; the limit":        func(l *Level) { l.Map = New(MaxSide+1, 1).Map },
		"a.toml: '#' cannot stand for a tile":                 func(l *Level) { l.Tiles[0].Char = '#' },
	} {
		l := open(t, everyKey(t))
		edit(l)
		if got := l.Check().String(); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCommentsFollowTheOriginalOfACopy(t *testing.T) {
	l := open(t, room+"\n# the boss\n[[things]]\nkind = 'brute'\nx = 1\ny = 1\n")
	twin := l.Things[0]
	twin.X = 2
	l.Things = slices.Insert(l.Things, 0, twin, open(t, everyKey(t)).Things[1])
	if got := encode(t, l); strings.Count(got, "# the boss") != 1 || !strings.HasSuffix(got, "# the boss\n[[things]]\nkind = 'brute'\nx = 1\ny = 1\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestUndoAfterSavingBringsCommentsBack(t *testing.T) {
	text := room + "\n# by the door\n[[lights]]\nx = 1.50 # as typed\ny = 1.5\n"
	path := filetest.Write(t, filepath.Join(t.TempDir(), "a.toml"), text)
	l, _ := Load(path)
	for _, step := range []struct {
		lights []Light
		want   string
	}{{nil, room}, {l.Lights, text}} {
		l.Lights = step.lights
		if err := l.Save(path); err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(path); string(got) != step.want {
			t.Errorf("got\n%s", got)
		}
	}
}

func TestACloneIsEncodedWhileTheLevelIsEdited(t *testing.T) {
	text := everyKey(t)
	l := open(t, text)
	clone := l.Clone()
	var background sync.WaitGroup
	background.Go(func() {
		if got, err := clone.Encode(); err != nil || string(got) != text {
			t.Errorf("got %v and\n%s", err, got)
		}
	})
	l.Start.X, *l.Things[0].Solid, l.Map.Cells[8], l.Tiles[1].Wall = 2, true, WallTile, "wood"
	l.Lights[0].X, l.Segments[0].To.X, l.Kinds[0].Z = 1, 1, 1
	encode(t, l)
	background.Wait()
}

func TestSavingElsewhereKeepsPackAndNext(t *testing.T) {
	dir := t.TempDir()
	for _, file := range []string{"a/art/brick.png", "a/dungeon/brick.png", "a/2.toml", "b/keep"} {
		filetest.Write(t, filepath.Join(dir, file), "")
	}
	for _, c := range []struct{ pack, next, to, wantPack, wantNext string }{
		{"art", "2.toml", "b/new.toml", "../a/art", "../a/2.toml"},
		{`.\art`, "2", "b/new.toml", "../a/art", "../a/2"},
		{"./dungeon", "shipped.toml", "a/art/new.toml", "../dungeon", "shipped.toml"},
		{"../dungeon", "", "new.toml", "./dungeon", ""},
		{"art", "sub/2.toml", "new.toml", "a/art", "a/sub/2.toml"},
		{"./art", "", "a/new.toml", "./art", ""},
		{"../a/art", "../b/keep", "b/new.toml", "../a/art", "keep"},
		{"dungeon", filepath.Join(dir, "2.toml"), "b/new.toml", "dungeon", filepath.Join(dir, "2.toml")},
	} {
		l, _ := Load(filetest.Write(t, filepath.Join(dir, "a", "old.toml"), room))
		l.Pack, l.Next = c.pack, c.next
		to := filepath.Join(dir, c.to)
		if err := l.Save(to); err != nil {
			t.Fatal(err)
		}
		if saved, _ := Load(to); saved.Pack != c.wantPack || saved.Next != c.wantNext || !saved.Equal(l) || l.Path != to {
			t.Errorf("%+v: saved %q and %q", c, saved.Pack, saved.Next)
		}
	}
}

func TestAFailedSaveChangesNothing(t *testing.T) {
	dir := t.TempDir()
	const newer = "format = 2\nsyntax = of the future"
	path := filetest.Write(t, filepath.Join(dir, "other", "newer.toml"), newer)
	l, _ := Load(filetest.Write(t, filepath.Join(dir, "a.toml"), "next = './b.toml'\n"+room))
	if err := l.Save(path); err == nil || !strings.Contains(err.Error(), "format 2 is newer") {
		t.Errorf("got %v", err)
	}
	if got, _ := os.ReadFile(path); string(got) != newer || l.Next != "./b.toml" || l.Path == path {
		t.Errorf("the file holds %q, and the level is at %s with next %q", got, l.Path, l.Next)
	}

	l.Name = strings.Repeat("x", 8<<20)
	if err := l.Save(l.Path); err == nil || !strings.Contains(err.Error(), "limit of 8 MB") {
		t.Errorf("a level that would not open again gave %v", err)
	}
}

// FuzzParse checks that whatever opens can be saved, mended and opened again.
func FuzzParse(f *testing.F) {
	for _, text := range []string{everyKey(f), faulty, "", "map = \"\\t# \\n\\t\\u0000\"\nstart.angle = 1\n[tiles.'.']\nwall = 'a'\n[[things]]\n[things.x]"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, problems := Parse("a.toml", []byte(text))
		if l == nil {
			return
		}
		l.Textures()
		for _, l.Mend = range []bool{false, true} {
			saved := encode(t, l)
			again, problemsAgain := Parse("a.toml", []byte(saved))
			if !again.Equal(l) || encode(t, again) != saved || !l.Mend && problems.HasErrors() != problemsAgain.HasErrors() {
				t.Fatalf("saved as %q, with %v", saved, problemsAgain)
			}
		}
	})
}
