package level

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/texture"
)

const room = "map = '''\n#####\n#...#\n#...#\n#####\n'''\n" // what follows starts on line 7

// open parses a level that may have errors.
func open(t testing.TB, text string) *Level {
	t.Helper()
	l, problems := Parse("a.toml", []byte(text))
	if l == nil {
		t.Fatalf("%v in\n%s", problems, text)
	}
	return l
}

func everyKey(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/every-key.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestLoadReadsEveryKey(t *testing.T) {
	got, problems := Load("testdata/every-key.toml")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	red, blue := texture.RGB(255, 0, 0), texture.RGB(0, 0, 255)
	want := New(7, 4)
	want.Name = "Every key"
	want.Pack = "dungeon"
	want.Next = "02-keep.toml"
	want.Start = &Pose{X: 1.5, Y: 2.5, Angle: 90}
	want.Look = Look{[2]texture.Color{red, blue}, [2]texture.Color{blue, red}, Linear, 20, red, 0.5, blue}
	want.Tiles = append(want.Tiles,
		Tile{Char: 'P', Wall: "brick", North: "wood", South: "moss", East: "#c04040", West: "metal", Push: true, CeilingHeight: 1},
		Tile{Char: 'D', Door: "door", Key: GoldKey, Axis: AxisY, CeilingHeight: 1},
		Tile{Char: '=', Floor: "slab", Ceiling: "beams", FloorHeight: 0.25, CeilingHeight: 2, Side: "rock"},
		Tile{Char: 'Ж', Sky: "sky", Exit: true, Auto: true, CeilingHeight: 1})
	for i, char := range []rune("#######" + "#.=#.Ж#" + "#..D.P#" + "#######") {
		want.Map.Cells[i] = TileID(slices.IndexFunc(want.Tiles, func(t Tile) bool { return t.Char == char }))
	}
	want.Kinds = []Kind{
		{Name: "ogre", Sprite: "brute", Scale: 1.5, Z: 0.1, Solid: true, HitPoints: 200, Damage: 30, Speed: 0.5, Reach: 2, Reload: 3},
		{Name: "chest", Key: SilverKey, Health: 1, Ammo: 2, Treasure: 3},
	}
	want.Segments = []Segment{{From: Point{4, 1}, To: Point{4.5, 2}, Texture: "bars"}}
	want.Things = []Thing{{Kind: "ogre", Sprite: "guard", X: 4.5, Y: 2.5, Z: 0.2, Angle: 180, Scale: 0.8, Solid: new(false)}, {Kind: "key-gold", X: 1.5, Y: 1.5}}
	want.Lights = []Light{{X: 2.5, Y: 1.5, Color: red, Radius: 4}}

	if !got.Equal(want) {
		t.Errorf("got\n%s\nwant\n%s", encode(t, withoutSource(got)), encode(t, want))
	}
	if fresh := open(t, encode(t, want)); !fresh.Equal(want) {
		t.Errorf("a new file lost something:\n%s", encode(t, want))
	}
}

// withoutSource returns a level that has forgotten its file.
func withoutSource(l *Level) *Level {
	c := l.Clone()
	c.source = nil
	return c
}

// A field that no key reads would be lost on saving, and Equal would not see it.
func TestEveryFieldHasAKey(t *testing.T) {
	for _, c := range []struct {
		model       any
		keys, other int
	}{
		{Tile{}, len(tileKeys), 2}, {Look{}, len(lookKeys), 0}, {Pose{}, len(startKeys), 0}, {Kind{}, len(kindKeys), 1},
		{Segment{}, len(segmentKeys), 1}, {Thing{}, len(thingKeys), 1}, {Light{}, len(lightKeys), 1},
		{Decal{}, len(decalKeys), 1}, {Trigger{}, len(triggerKeys), 1}, {Storey{}, len(storeyKeys), 1},
		{Weapon{}, len(weaponKeys), 1}, {Page{}, len(pageKeys), 1}, {Player{}, len(playerKeys), 0}, {Game{}, len(gameKeys), 6},
	} {
		if fields := reflect.TypeOf(c.model).NumField(); fields != c.keys+c.other {
			t.Errorf("%T has %d fields but %d keys", c.model, fields, c.keys)
		}
	}
}

func TestMapsAsPeopleTypeThem(t *testing.T) {
	const want = "####\n#..#\n....\n##.."
	for _, text := range []string{
		"map = '''\n####\n#..#\n\n##\n'''",
		"map = '''\r\n####\r\n#  #\r\n\r\n##\r\n'''\r\n",
		"map = '''\n\n \n    ####  \n    #. #\t\n  \n    ##\n\n    '''",
		"map = \"\"\"\n\t####\n\t#..#\n\t.\n\t##\"\"\"",
		"map = '''####\n#..#\n\n##\u00a0'''",
		`map = "####\n#..#\n\n##"`,
	} {
		l, problems := Parse("a.toml", []byte(text))
		if problems.HasErrors() || l.rows(&l.Map, mapLayout{}) != want {
			t.Errorf("%q gave %q, %v", text, l.rows(&l.Map, mapLayout{}), problems)
		}
		if saved := encode(t, l); !open(t, saved).Equal(l) || encode(t, open(t, saved)) != saved {
			t.Errorf("%q was saved as %q", text, saved)
		}
	}
}

func TestSpacesFollowTheDotAndPaddingIsOpen(t *testing.T) {
	l := open(t, "map = '''\n0 0\n0\n'''\ntiles.'.'.wall = 'wood'")
	if got := l.rows(&l.Map, mapLayout{}); got != "0.0\n000" {
		t.Errorf("got %q", got)
	}
}

func TestProblemsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "1: the key map is missing",
		"map = 5":                          "1: map must be rows of characters",
		"map = '##'":                       "1: the map has no open cell",
		"format = 0\n" + room:              "1: format must be 1, not 0",
		"format = 'one'\n" + room:          `1: format must be 1, not "one"`,
		"format = 2\nnew = 1\n" + room:     "1: format 2 is newer than this program",
		"Name = 'a'\n" + room:              `1: unknown key Name; did you mean "name"?`,
		"map = '''\n\n####\n#.?#\n####'''": "4: unknown map character '?' at cell 2, 1",
		"map = '''####\n#.\t#\n####'''":    `2: unknown map character '\t' at cell 2, 1: it cannot be a tile`,
		`map = "####\n#.?#\n####"`:         "1: unknown map character '?' at cell 2, 1",
		"map = '''\n###\n#..\n###'''":      "3: warning: the border is open at cell 2, 1",

		room + "meta = 1":                                     "7: meta must be a table",
		room + "[start]\nx = 0.5":                             "8: the start is inside a wall, at cell 0, 1",
		room + "[start]\nx = 5\ny = 1":                        "8: the start at 5, 1 is off the map, which is 5 x 4",
		room + "[start]\nx = -0.5":                            "8: the start at -0.5, 1.5 is off the map",
		room + "[start]\nx = 1e30":                            "8: start.x must be from -4096 to 8192, not 1e+30",
		room + "[start]\nx = nan":                             "8: start.x must be a finite number",
		room + "[start]\nx = '1,5'":                           `8: start.x must be a number, not "1,5"`,
		room + "[start]\nname = 'a'":                          "8: unknown key start.name; it belongs at the top",
		room + "[look]\nfog = '#12'":                          `8: look.fog must be a colour such as "#c04040", not "#12"`,
		room + "[look]\nfloor = ['#fff']":                     "8: look.floor must be two colours",
		room + "[look]\nfalloff = 'fast'":                     `8: look.falloff must be "inverse-square", "linear" or "none"`,
		room + "[look]\nrange = 0":                            "8: look.range must be from 0.01 to 100000",
		room + "[tiles]\nab = {}":                             `8: tiles."ab": a tile's name is one character`,
		room + "[tiles]\n' ' = {}":                            `8: tiles." ": a tile's name`,
		room + "[tiles]\nB = 'wood'":                          `8: tiles."B" must be a table, such as`,
		room + "[tiles.B]\nwall = '#ggg'":                     `8: tiles."B".wall must be a colour`,
		room + "[tiles.B]\nwall = true":                       `8: tiles."B".wall must be a texture's name`,
		room + "[tiles.B]\nexit = 'yes'":                      `8: tiles."B".exit must be true or false`,
		room + "[tiles.B]\nkey = 'gold'":                      `8: warning: tiles."B".key does nothing without door`,
		room + "[tiles.B]\nfloor_height = 2":                  `8: warning: tiles."B".floor_height is above the ceiling`,
		room + "[things]\nkind = 'guard'":                     "7: things must be a list of tables, each under [[things]]",
		room + "things = [\n5]":                               "8: [[things]] must be a table, not 5",
		room + "[[things]]\nx = 1\ny = 1":                     "7: [[things]] needs a kind or a sprite",
		room + "[[things]]\nx = 1\ny = 1\nkind = 'guadr'":     `10: unknown kind "guadr"; did you mean "guard"?`,
		room + "[[things]]\nx = 9\ny = 1\nsprite = 'a'":       "7: warning: the thing at 9, 1 is off the map",
		room + "[[lights]]\nx = 1":                            "7: [[lights]] lacks the key y",
		room + "[[lights]]\nx = 0\ny = 0":                     "7: warning: the light is inside a wall",
		room + "lights = [{x='a',y=1},\n{x=1,y=1}]":           "7: [[lights]] x must be a number",
		room + "[[segments]]\nfrom = [1,1]\nto = [1,2,3]":     "9: [[segments]] to must be two numbers, [x, y], not a list of 3",
		room + "[[segments]]\nfrom = [1,1]\nto = [1,1]":       "7: warning: the segment at 1, 1 has no length",
		room + "[[kinds]]\nname = 'a'\nhealth = 1.5":          "9: [[kinds]] health must be a whole number",
		room + "[[kinds]]\nname = 'a'\n[[kinds]]\nname = 'a'": `9: the kind "a" is already defined on line 7`,
	} {
		wantProblem(t, text, want)
	}
}

// wantProblem holds a level to having one problem, when it is loaded and when it is checked again.
func wantProblem(t *testing.T, text, want string) {
	t.Helper()
	l, problems := Parse("a.toml", []byte(text))
	if len(problems) != 1 || !strings.HasPrefix(problems[0].String(), "a.toml:"+want) {
		t.Errorf("%q\ngave %q\nwant %q", text, problems.String(), want)
	} else if again := l.Check(); len(again) != 1 || again[0].Message != problems[0].Message {
		t.Errorf("%q\nloads with %v\nbut checks with %v", text, problems, again)
	}
}

func TestProblemsStopAtAHundred(t *testing.T) {
	_, problems := Parse("a.toml", []byte("map = '''\n"+strings.Repeat("#.?#\n", 500)+"'''"))
	if len(problems) != 100 || *problems[99].Cell != (Cell{X: 2, Y: 99}) {
		t.Errorf("got %d problems, ending in %v", len(problems), problems[len(problems)-1])
	}
}

func TestLimits(t *testing.T) {
	tiles := func(count int) (text string) {
		var b strings.Builder
		for i := range count {
			fmt.Fprintf(&b, "tiles.'%c' = {}\n", '一'+i)
		}
		return b.String()
	}
	for _, c := range []struct{ atLimit, beyond string }{
		{"map = '" + strings.Repeat("é", MaxSide) + "'", "map = '" + strings.Repeat(".", MaxSide+1) + "'"},
		{"map = '''" + strings.Repeat(".\n", MaxSide) + "'''", "map = '''" + strings.Repeat(".\n", MaxSide+1) + "'''"},
		{room + tiles(MaxTiles), room + tiles(MaxTiles+1)},
	} {
		open(t, c.atLimit)
		if l, problems := Parse("a.toml", []byte(c.beyond)); l != nil || !strings.Contains(problems.String(), "4096") {
			t.Errorf("%.20q gave %v", c.beyond, problems)
		}
	}
}

func TestLimitsOnWhatSegmentsAndLampsCover(t *testing.T) {
	for _, c := range []struct {
		entry, want string
		most        int
	}{
		{"[[segments]]\nfrom = [0, -9]\nto = [8000, -9]\n", "longer than the limit of 1000000 tiles", 125},
		{"[[segments]]\nfrom = [1.8, 1.2]\nto = [1.1, 1.9]\n", "256 segments cross cell 1, 1", MaxSegmentsInCell},
		{"[[lights]]\nx = 1.5\ny = 1.5\nradius = 64\n", "limit of 2500000 square tiles", 194},
	} {
		text := room + strings.Repeat(c.entry, c.most)
		line := strings.Count(text, "\n") + 1
		if l, problems := Parse("a.toml", []byte(text+c.entry)); l != nil || !strings.Contains(problems.String(), c.want) || problems[0].Line != line {
			t.Errorf("got %v, want %q on line %d", problems, c.want, line)
		}
		edited := open(t, text)
		edited.Segments = append(edited.Segments, edited.Segments...)
		edited.Lights = append(edited.Lights, edited.Lights...)
		if problems := edited.Check(); !strings.Contains(problems.String(), c.want) {
			t.Errorf("after an edit got %v, want %q", problems, c.want)
		}
	}
}

func TestTenThousandOrdinaryLampsAndSegmentsAreWithinTheLimits(t *testing.T) {
	l := New(100, 100)
	for i := range 10_000 {
		x, y := float64(i%100), float64(i/100)
		l.Lights = append(l.Lights, Light{X: x, Y: y, Radius: 8})
		l.Segments = append(l.Segments, Segment{From: Point{x, y}, To: Point{x + 20, y - float64(i%7)}})
	}
	if problems := l.CheckCover(); problems != nil {
		t.Error(problems)
	}
}

func TestTexturesListsWhatIsShown(t *testing.T) {
	use := func(name string, role texture.Role, line int) TextureUse {
		return TextureUse{Use: texture.Use{Name: name, Role: role}, Line: line}
	}
	want := []TextureUse{
		use("brick", texture.Wall, 7), use("wood", texture.Wall, 29), use("moss", texture.Wall, 29),
		use("metal", texture.Wall, 29), use("door", texture.Sheet, 30),
		use("slab", texture.Flat, 31), use("beams", texture.Flat, 31),
		use("rock", texture.Wall, 31), use("sky", texture.Panorama, 32),
		use("bars", texture.Wall, 56), use("guard", texture.Enemy, 60), use("key-gold", texture.Decoration, 68),
	}
	if got := open(t, everyKey(t)).Textures(); !slices.Equal(got[:len(want)], want) || got[len(want)].Name != "gun" {
		t.Errorf("got  %v\nwant %v", got, want)
	}
	for text, want := range map[string][]TextureUse{
		"map = '.='\ntiles.'='.floor_height = 0.25":              {use("stone", texture.Wall, 1)},
		"map = '.#='\ntiles.'='.floor_height = 0.25":             {use("brick", texture.Wall, 1)},
		"map = '#B'\ntiles.B.wall = 'BRICK'\ntiles.C.wall = 'c'": {use("brick", texture.Wall, 1)},
	} {
		if got := open(t, text).Textures(); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestTileForHandsOutCharacters(t *testing.T) {
	l := New(MaxTiles, 1)
	var chars []rune
	for _, tile := range []Tile{{Wall: "brick"}, {Wall: "crate"}, {Wall: "cracked"}, {Door: "door"}, {Exit: true}, {Floor: "grass"}, {Char: '*', Sky: "sky"}, {Wall: "crate"}} {
		tile.CeilingHeight = 1
		id, err := l.TileFor(tile)
		if err != nil {
			t.Fatal(err)
		}
		chars = append(chars, l.Tiles[id].Char)
	}
	if string(chars) != "#C@DXg*C" {
		t.Errorf("got %q", string(chars))
	}

	l.Tiles = StockTiles()
	for x := range MaxTiles {
		id, err := l.TileFor(Tile{CeilingHeight: 2 + float64(x)/100})
		if err != nil {
			t.Fatal(err)
		}
		l.Map.Set(x, 0, id)
	}
	if _, err := l.TileFor(Tile{Wall: "one more"}); err == nil {
		t.Error("a tile beyond the limit was added")
	}
	if !open(t, encode(t, l)).Equal(l) {
		t.Error("the most tiles do not survive saving")
	}
}

func TestOwnKindsReplaceStockOnesAndHaveDefaults(t *testing.T) {
	catalog := open(t, room+"kinds = [{ name = 'barrel', hit_points = 5 }]").Catalog()
	got := catalog.Resolve(Thing{Kind: "barrel"})
	if got.Sprite != "barrel" || got.Scale != 1 || got.Solid || got.Reach != 1 || got.Reload != 1 || len(catalog.Kinds) != len(StockKinds()) {
		t.Errorf("got %+v", got)
	}
}

func TestAZipOrAFolderIsCalledWhatItIs(t *testing.T) {
	if _, problems := Parse("art.zip", []byte("PK\x03\x04\xff")); !strings.Contains(problems.String(), "this is a zip") {
		t.Errorf("a zip gives %v", problems)
	}
	if _, problems := Load(t.TempDir()); !strings.Contains(problems.String(), "this is a folder") {
		t.Errorf("a folder gives %v", problems)
	}
}
