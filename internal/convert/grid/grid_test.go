package grid_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/grid"
	"github.com/gridcast/gridcast/internal/convert/maptest"
)

// A spelling is a way to type a grid.
type spelling struct {
	file               string
	wall, open         string
	head, tail         string
	before, between    string // A row, and its cells.
	after, betweenRows string
}

func (s spelling) spell(sketch string) string {
	return s.head + s.before + maptest.Spell(sketch, s.wall, s.open, s.between, s.after+s.betweenRows+s.before) + s.after + s.tail
}

// spellings are those that leave no doubt, and so draw no warning.
func spellings() []spelling {
	return []spelling{
		{"lode.c", "1", "0", "#define W 24\nint worldMap[W][24] = /* {9,9} */\n{\n", "\n};", "  {", ",", "}", ", // a row's end\n"},
		{"flat.c", "1", "0", "int map[8 * 8] = {\n", "\n};", " ", ", ", ",", "\n"},
		{"hex.h", "0x01", "0x00", "const uint8_t MAP[][8] PROGMEM = {\n", "};", "{ ", ", ", " }", ",\n"},
		{"chars.c", "'#'", "' '", "char m[8][8] = {", "};", "{", ",", "}", ",\n"},
		{"defined.c", "W", "o", "#define W 1\n#define o 0\nint m[8][8] = {", "};", "{", ",", "}", ",\n"},
		{"array.cpp", "1", "0", "std::array<Row, 8> level{{\n", "\n}};", "{", ", ", "}", ",\n"},
		{"enum.cpp", "Tile::Wall", "Tile::Empty", "Tile map[8][8] = {\n", "\n};", "{", ", ", "}", ",\n"},
		{"added.cpp", "#", ".", "wstring map;\n", "\nint x = f(1, 2);", `map += L"`, "", `";`, "\n"},
		{"joined.c", "1", " ", "const char map[] = ", ";", `"`, "", `"`, "\\\n    "},
		{"raw.cpp", "#", ".", "auto map = R\"(\n", "\n)\";", "", "", "", "\n"},
		{"map.go", "1", "0", "package main\n\nvar world = [][]int{\n", ",\n}\n", "\t[]int{", ", ", "}", ",\n"},
		{"raw.go", "#", ".", "const level = `\n", "\n`", "\t", "", "", "\n"},
		{"Map.java", "1", "0", "class A { int[][] map = new int[][] {\n", "}; void f() { g(1, 2); } }", "new int[] {", ",", "}", ",\n"},
		{"map.js", "1", "0", "// it's a map\nconst data = { size: 8, map: [\n", "\n]};", "[", ", ", "]", ",\n"},
		{"words.ts", "'wall'", "'empty'", "export const layout: Cell[][] = [\n", "];", "[", ",", "]", ",\n"},
		{"Maze.cs", "1", "0", "private int [,] worldMap = new int[,] {\n", "};", "{", ",", "}", ",\n"},
		{"Map.kt", "1", "0", "val map = arrayOf(\n", ")", "intArrayOf(", ", ", ")", ",\n"},
		{"own.json", "1", "0", `{"tilewidth": 64, "map": [`, "]}", "[", ",", "]", ","},
		{"line.json", "1", "0", "[", "]", "[", ",", "]", ","},
		{"pretty.json", "1", "0", "{\n\"map\": [\n", "\n]\n}", "[\n", ",\n", "\n]", ",\n"},
		{"bool.js", "true", "false", "class A {\n#map = [", "]}", "[", ",", "]", ",\n"},
		{"pushed.js", "1", "0", "let map = [];\n", "", "map.push([", ",", "]);", "\n"},
		{"under.py", "1", "_", "_ = False\nmini_map = [  # don't [1, 2]\n", "\n]", "    [", ", ", "]", ",  # row\n"},
		{"tuples.py", "1", "0", "MAP = (\n", "\n)", "(", ", ", ")", ",\n"},
		{"rows.py", "#", ".", "text_map = [\n", "\n]", "    '", "", "'", ",\n"},
		{"long.py", "#", " ", `MAZE = """\` + "\n", "\n" + `"""`, "", "", "", "\n"},
		{"numpy.txt", "1", "0", "[", "]", "[", " ", "]", "\n "},
		{"map.lua", "1", "0", "-- {1,2}\nlocal map = {\n", "}", "{", ",", "}", ", -- row\n"},
		{"bare.txt", "1", "0", "", "", "{", ",", "},", "\n"},
		{"fenced.txt", "1", "0", "```c\nint m[][8] = {\n", "};\n```", "\u00a0\u00a0{", ",\u00a0", "}", ",\n"},

		{"commas.csv", "1", "0", "", "\n", "", ",", "", "\n"},
		{"trailing.csv", "1", "0", "", "\n", "", ", ", "", ",\n"},
		{"semicolons.csv", "1,0", "0,0", "", "\n;;;;\n", "", ";", ";;", "\n"},
		{"quoted.csv", `"1"`, `"0"`, "", "", "", ",", "", "\n"},
		{"offset.csv", "12", "", ",,,,\n", "", ",,", ",", "", "\n"},
		{"floats.csv", "1.0", "0.0", "", "", "", ",", "", "\n\n"},
		{"science.csv", "1.00E+00", "0.00E+00", "", "", "", ",", "", "\n"},
		{"wide.txt", "１", "０", "", "", "", "", "", "\n"},
		{"tabs.tsv", "#", "", "", "", "", "\t", "", "\n"},
		{"spaces.txt", "1", "0", "", "", "", " ", " ", "\n"},
		{"aligned.txt", "12", " 0", "", "", "  ", " ", "", "\n"},
		{"digits.txt", "1", "0", "\n\n", "\n\n", "", "", "", "\n"},
		{"hashes.txt", "#", " ", "", "", "    ", "", "  ", "\n"},
		{"spread.txt", "#", " ", "", "", "", " ", "", "\n"},
		{"dots.txt", "#", ".", "", "", "", " ", "", "\n"},
		{"blocks.txt", "█", " ", "", "", "", "", "", "\n"},
	}
}

// randomRoom returns a sketch with walls all round and anything inside.
func randomRoom(dice *rand.Rand) string {
	width, height := 5+dice.IntN(20), 4+dice.IntN(20)
	rows := make([]string, height)
	for y := range rows {
		for x := range width {
			if x == 0 || y == 0 || x == width-1 || y == height-1 || (x > 2 || y > 1) && dice.IntN(3) == 0 {
				rows[y] += "#"
			} else {
				rows[y] += "."
			}
		}
	}
	return strings.Join(rows, "/")
}

func TestAnyRoomInAnySpelling(t *testing.T) {
	for _, s := range spellings() {
		t.Run(s.file, func(t *testing.T) {
			dice := rand.New(rand.NewPCG(8, 8))
			for want, i := maptest.Room, 0; i < 25 && !t.Failed(); want, i = randomRoom(dice), i+1 {
				im, err := convert.Open(maptest.Files{s.file: s.spell(want)}.Write(t, s.file), convert.Options{})
				if err != nil {
					t.Fatalf("%v\n%s", err, s.spell(want))
				}
				maptest.ExpectMap(t, im, want)
				maptest.ExpectWarnings(t, im)
			}
		})
	}
}

func TestWhatIsGuessedOrLeftOutOfAGridIsSaid(t *testing.T) {
	const rows = "1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,1,1,1,1\n"
	for _, c := range []struct{ file, text, want, warning string }{
		{"titled.csv", "My map,,,,\n,,,,\n" + rows + "by me", maptest.Room, `titled.csv:1: warning: "My map,,,," is not a row`},
		{"titled.txt", "Level 1\n#####\n#...#\n#.#.#\n#####", maptest.Room, `"Level 1"`},
		{"remark.txt", "# the cellar\n1 1 1 1 1\n1 0 0 0 1\n# half way\n1 0 1 0 1\n1 1 1 1 1", maptest.Room, `"# half way"`},
		{"lettered.csv", "A,B,C,D,E\n" + rows, maptest.Room, `"A,B,C,D,E" is not a row`},
		{"pandas.csv", ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,0,1,0,1\n3,1,1,1,1,1", maptest.Room, "numbers the rows"},
		{"gap.csv", strings.Replace(rows, "0,1\n", "0,1\n,,,,\n", 1), maptest.Room, "1 empty row"},
		{"ragged.txt", "####\n#.#\n#..#\n####", "####/#.#./#..#/####", "ragged.txt:2: warning: this row has 3 cells"},
		{"blank.txt", "#####\n#   #\n\n#   #\n#####", "#####/#...#/...../#...#/#####", "read as open cells: 1 empty row"},
		{"colours.ray", "F 30,30,30\nC 8,12,18\n11111\n10001\n10101\n11111\n2 1 guard", maptest.Room, `"F 30,30,30" is not a row`},
		{"words.csv", "W-1,W-1,W-1,W-1,W-1\nW-1,,O-4,,W-1\nW-1,,W-2,,W-1\nW-1,W-1,W-1,W-1,W-1", maptest.Room, `"W-2" is read as a wall`},
		{"hex.txt", "7 7 7 7 7\n7 0 0 0 7\n7 0 C 0 7\n7 7 7 7 7", maptest.Room, "hexadecimal"},
		{"dash.txt", "#####\n#...#\n#.-.#\n#####", maptest.Room, `"-" is read as a wall`},
		{"curly.py", "map = [“#####”,\n“#...#”,\n“#.#.#”,\n“#####”]", maptest.Room, "curly quotes"},
		{"string.json", `{"data": "111111   11 1 111111", "height": 4, "width": 5}`, maptest.Room, "5 wide, as the file says"},
		{"sized.js", "const width = 4, height = 3, map = [0,1,0,0, 0,0,0,1, 1,0,1,0]", ".#../...#/#.#.", "4 wide, as the file says"},
		{"more.json", `{"player": {"x": 1}, "map": [[1,1,1],[1,0,1],[1,1,1]], "doors": []}`, "###/#.#/###", `left out: "doors", "player"`},
		{"line.js", "map = [" + strings.ReplaceAll(rows, "\n", ",") + "]", maptest.Room, "5 wide"},
		{"wrapped.js", "map = [1,1,1,1,1,1,0,0,\n0,1,1,0,1,0,1,1,\n1,1,1,1]", maptest.Room, "5 wide"},
		{"letters.js", "map = 'WWWW'+\n'WOOW'+\n'WWWW';", "####/#..#/####", `"O" is read as open`},
		{"ones.txt", "2222\n2112\n2222", "####/#..#/####", `"1" is read as open`},
		{"zeros.txt", "0002\n1  0\n1  0\n0000", "####/#..#/#..#/####", `"0" is read as a wall`},
		{"outside.py", "[[1,1,1,1,-1],[1,0,0,1,-1],[1,0,0,1,1],[1,1,1,1,1]]", "####./#..#./#..##/#####", `"-1" is read as open`},
		{"odd.txt", "#####\n#.?.#\n#####", "#####/#...#/#####", `"?" is read as open floor, since`},
		{"signs.txt", "######\n#S.DE#\n######", "######/#..DX#/######", `"S" is read as the start`},
	} {
		t.Run(c.file, func(t *testing.T) {
			im := maptest.OpenText(t, c.file, c.text)
			maptest.ExpectMap(t, im, c.want)
			maptest.ExpectWarnings(t, im, c.warning)
		})
	}
}

func TestASizeAboveTheRowsIsNotARow(t *testing.T) {
	for _, text := range []string{"5 4\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1", "4 5\n11111\n10001\n10101\n11111", "5\n4\n#####\n#...#\n#.#.#\n#####"} {
		maptest.ExpectMap(t, maptest.OpenText(t, "sized.map", text), maptest.Room)
	}
}

func TestInTiledsCSVMinusOneIsOpenAndZeroAWall(t *testing.T) {
	im := maptest.OpenText(t, "walls.csv", "0,0,0,0,0\n0,-1,-1,-1,1\n0,-1,-2147483647,-1,0\n0,0,0,0,0\n")
	maptest.ExpectMap(t, im, maptest.Room)
	maptest.ExpectWarnings(t, im, "Tiled's CSV export")
	if zero, one, flipped := im.Level.TileAt(0, 0), im.Level.TileAt(4, 1), im.Level.TileAt(2, 2); zero.Wall == one.Wall || flipped != one {
		t.Errorf("0 is %v, 1 is %v and a flipped 1 is %v", zero, one, flipped)
	}
}

func TestDifferentNumbersGetDifferentTextures(t *testing.T) {
	const n = 300
	var top strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprint(&top, i, ",")
	}
	im := maptest.OpenText(t, "many.csv", top.String()+"\n1,"+strings.Repeat("0,", n-2)+"1\n"+top.String())
	seen := map[string]bool{"": true}
	for x := range n {
		wall := im.Level.TileAt(x, 0).Wall
		if seen[wall] {
			t.Fatalf("%d is %q again", x+1, wall)
		}
		seen[wall] = true
	}
	if tile := im.Level.TileAt(2, 0); tile.Char != '3' {
		t.Errorf("3 is written %q", tile.Char)
	}
}

func TestTheMapIsFoundInAWholeProgram(t *testing.T) {
	im := maptest.OpenText(t, "game.c", `/* ******** */
/*   :+:    */
/* ******** */
#include <math.h>
#define mapWidth 5
int checker[] = { 0,1,0,1,
                  1,0,1,0,
                  0,1,0,1, };
int allTextures[] = { 1,1,1,1,1,
                      1,0,0,0,1,
                      1,0,0,0,1,
                      1,1,1,1,1 };
Sprite sprites[] = { {20.5, 11.5, 10}, {18.5, 4.5, 10}, {10.0, 4.5, 10} };
int mapW[] = { 1,1,1,1,1,
               1,0,0,0,1,
               1,0,2,0,1,
               1,1,1,1,1 };
int mapF[] = { 0,0,0,0,0,
               0,1,1,0,0,
               0,0,0,0,0,
               0,0,0,0,0 };
int main() {
	line(0, 0, 1, 1);
	line(0, 1, 1, 0);
	line(1, 1, 0, 0);
	printf("it's %d", mapW[3]);
}`)
	maptest.ExpectMap(t, im, maptest.Room)
	maptest.ExpectWarnings(t, im, `"mapW" (line 14, 5 x 4) is taken`, `"mapF"`, `"allTextures"`)
	maptest.ExpectRefusal(t, "box.c", "/* ******** */\n/*   :+:    */\n/* ******** */\nint main() { return f(1, 2); }", "no map")
}

func TestSeveralMapsNeedAChoice(t *testing.T) {
	for _, c := range []struct{ file, text, second string }{
		{"two.js", "const one = [[1,1,1],[1,0,1],[1,1,1]];\nconst two = [[1,1,1,1],[1,0,0,1],[1,1,1,1]];", "two"},
		{"Two.java", "int[][] one = {{1,1,1},{1,0,1},{1,1,1}};\nint[][] two = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};", "two"},
		{"two.go", "var one = [][]int{{1,1,1},{1,0,1},{1,1,1}}\nvar two [3][4]uint8 = [3][4]uint8{{1,1,1,1},{1,0,0,1},{1,1,1,1}}", "two"},
		{"keys.js", "x = {size: 3, one: [[1,1,1],[1,0,1],[1,1,1]], size: 4, 'two': [[1,1,1,1],[1,0,0,1],[1,1,1,1]]}", "two"},
		{"flat.json", `{"one": [1,1,1,1,0,1,1,1,1], "two": [1,1,1,1,1,0,0,1,1,1,1,1]}`, "two"},
		{"nested.py", "levels = [[[1,1,1],[1,0,1],[1,1,1]],\n[[1,1,1,1],[1,0,0,1],[1,1,1,1]]]", "levels-2"},
		{"flat.js", "levels = [[1,1,1,\n1,0,1,\n1,1,1],\n[1,1,1,1,\n1,0,0,1,\n1,1,1,1]]", "levels-2"},
		{"two.txt", "###\n#.#\n###\n\n####\n#..#\n####", "grid-2"},
		{"headed.txt", "[Cellar]\n1 1 1\n1 0 1\n1 1 1\n[Keep]\n1 1 1 1\n1 0 0 1\n1 1 1 1", "keep"},
	} {
		t.Run(c.file, func(t *testing.T) {
			maptest.ExpectRefusal(t, c.file, c.text, "--layer", c.second)
			maptest.ExpectMap(t, maptest.OpenText(t, c.file, c.text, c.second), "####/#..#/####")
		})
	}
}

func TestARowThatIsWorkedOutIsRefused(t *testing.T) {
	for _, worked := range []string{"[1]*4", "[1,1+1,1,1]", "[1,f(2),1,1]", `[1,"n/a",1,1]`, "[1,A|B,1,1]"} {
		for i := range 4 {
			rows := []string{"[1,1,1,1]", "[1,0,0,1]", "[1,0,0,1]", "[1,1,1,1]"}
			rows[i] = worked
			maptest.ExpectRefusal(t, "a.py", "map = ["+strings.Join(rows, ",\n")+"]", fmt.Sprintf("row on line %d", i+1))
		}
	}
}

func TestAShapeInDoubtIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ file, text, cause string }{
		{"list.js", "\nmap = [0,1,0,0,0,0,1,0,1,1,0,0]", "list.js:2: the 12 cells"},
		{"square.js", "map = [0,1,0, 0,0,0, 1,0,1]", "--width"},
		{"ragged.js", "[[1,1,1,1],\n[1,0,1],\n[1,0,0,1],\n[1,1,1,1]]", "ragged.js:2: this row has 3 cells"},
		{"ragged.csv", "1,1,1,1\n1,0,0,1\n1,0,1\n1,1,1,1", "ragged.csv:3: this row has 3 cells"},
		{"ragged.c", "int map[] = {1,1,1,1,\n1,0,1,\n1,0,0,1,\n1,1,1,1};", "equal rows"},
		{"cut.js", "map = [[1,1,1],\n[1,0,1],\n[1,0,1],\n", "ends before the array"},
		{"either.c", "int map[][3] = {{1,1,1},\n#ifdef BIG\n{1,0,1},\n#endif\n{1,0,1},{1,1,1}};", "line 2"},
		{"data.bas", "DATA 1,1,1\nDATA 1,0,1\nDATA 1,1,1", `"DATA 1" is not`},
		{"heights.csv", "1,1,1,1\n1,0,0.5,1\n1,0,0,1\n1,1,1,1", `"0.5" is not`},
		{"tuples.py", "map = [" + strings.Repeat("[(1,1,1),(1,0,1),(1,0,1),(1,1,1)],\n", 4) + "]", "plainly the whole map"},
		{"unknown.txt", "########\n" + strings.Repeat("#.qqq..#\n", 4) + "########", `walls or floor: "q"`},
	} {
		t.Run(c.file, func(t *testing.T) { maptest.ExpectRefusal(t, c.file, c.text, c.cause) })
	}
}

func TestTheUserGivesTheWidth(t *testing.T) {
	files := maptest.Files{"list.js": "map = [0,1,0,0,0,0,1,0,1,1,0,0]", "ragged.csv": "1,1,1,1\n1,0,0,1\n1,0,1\n1,1,1,1"}
	if widths := files.Doubt(t, "list.js", convert.Options{}).Widths; !slices.Equal(widths, []int{3, 4}) {
		t.Errorf("the widths are %v", widths)
	}
	maptest.ExpectMap(t, files.OpenWith(t, "list.js", convert.Options{Width: 4}), ".#../..#./##..")
	maptest.ExpectMap(t, files.OpenWith(t, "ragged.csv", convert.Options{Width: 4}), "####/#..#/#.#./####")
	if doubt := files.Doubt(t, "list.js", convert.Options{Width: 5}); !strings.Contains(doubt.Error(), "rows of 5") {
		t.Error(doubt)
	}
}

func TestRowsThatTheCompilerSkipsAreSkipped(t *testing.T) {
	text := "int map[3][3] = {{1,1,1},\n#if 0\n{1,3,1},\n#endif\n{1,0,1},{1,1,1}};"
	maptest.ExpectMap(t, maptest.OpenText(t, "a.c", text), "###/#.#/###")
}

func TestOtherTablesAreNoMaps(t *testing.T) {
	for name, text := range (maptest.Files{
		"colours.py":     "colormap = [[0,0,0],[255,0,0],[0,255,0],[0,0,255]]",
		"keys.go":        "var key = []byte{\n1,2,1,1,\n1,0,2,1,\n2,1,1,1,\n1,1,2,1,\n1,1,1,1}\n\nfunc f() {\n\tg(key)\n}",
		"bits.rs":        "const MAP: [u8; 4] = [\n0b11111111,\n0b10000001,\n0b10010001,\n0b11111111,\n];",
		"Makefile":       "# ******** #\n#          #\n#   :::    #\n# by someone\nall:\n\tcc main.c\n",
		"codes.py":       "table = (\n" + strings.Repeat(`"\u00e0"`+"\n"+`"\u010c"`+"\n", 4) + ")",
		"CMakeLists.txt": "file(GLOB SOURCE\n    *.h\n    *.hpp\n    *.cpp\n)\n",
		"prices.csv":     "item,price,stock\nrope,12,0\nlamp,30,4\nkey,7,1\n",
	}) {
		maptest.ExpectRefusal(t, name, text)
	}
}

func TestTheStartIsInsideTheLargestRoom(t *testing.T) {
	maptest.ExpectStart(t, maptest.OpenText(t, "a.txt", "  #######\n###.#...#\n#####.###\n    #.#\n    #.#\n    ###"), level.Pose{X: 5.5, Y: 1.5, Angle: 90})
	maptest.ExpectStart(t, maptest.OpenText(t, "a.txt", "1111\n10N1\n1111"), level.Pose{X: 2.5, Y: 1.5, Angle: 270})
	maptest.ExpectStart(t, maptest.OpenText(t, "a.txt", "####\n#.P#\n####"), level.Pose{X: 2.5, Y: 1.5, Angle: 180})
}

func spelled(isSource bool) (seeds []string) {
	for _, s := range spellings() {
		if grid.IsProgram(s.file) == isSource {
			seeds = append(seeds, s.spell(maptest.Room))
		}
	}
	return seeds
}

func FuzzSource(f *testing.F) {
	maptest.Fuzz(f, "a.c", append(spelled(true), "map = [1,1,1,1,0,1,1,1,1]", "[[1,1],[0,1],[", "a = [[[1,1,1],[1,0,1],[1,1,1]], 'x\\n', [2]]")...)
}

func FuzzPlainText(f *testing.F) {
	maptest.Fuzz(f, "a.txt", append(spelled(false), "[One]\n4 3\n1 1 1 1\n1 P D 1\n1 1 1 1\n\n#####\n#S E#\n#####",
		"Title,,\n,A,B,C\n1,1,1,1\n,,,\n2,1,-1,0\n3,1,1,1")...)
}
