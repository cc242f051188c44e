package document

import (
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/history"
)

const cellar = `# A cellar.
map = '''
######
#..N.#
#.D..#
######
'''

[start]
x = 1.5
y = 1.5

[tiles]
"N" = { wall = "brick", north = "banner" }
"D" = { door = "door", axis = "x" }

# The way on.
[[things]]
kind = "key-gold"
x = 4.5
y = 2.5
solid = false

[[segments]]
from = [1, 1]
to = [2, 3]
`

func open(t testing.TB, text string) *Document {
	t.Helper()
	l, problems := level.Parse("cellar.toml", []byte(text))
	must(t, problems.Err())
	return New(l)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func encode(t *testing.T, d *Document) string {
	t.Helper()
	data, err := d.Level.Encode()
	must(t, err)
	return string(data)
}

func wall(name string) level.Tile { return level.Tile{Wall: name, CeilingHeight: 1} }

func wantMap(t *testing.T, d *Document, want string) {
	t.Helper()
	var rows []string
	for y := range d.Level.Map.Height {
		var row []rune
		for x := range d.Level.Map.Width {
			row = append(row, d.Level.TileAt(x, y).Char)
		}
		rows = append(rows, string(row))
	}
	if got := strings.Join(rows, " "); got != want {
		t.Fatalf("the map is %s, want %s", got, want)
	}
}

func randomEdit(t *testing.T, d *Document, random *rand.Rand) {
	cell := func() image.Point {
		return image.Pt(random.IntN(d.Level.Map.Width+2)-1, random.IntN(d.Level.Map.Height+2)-1)
	}
	area := Between(cell(), cell()).Intersect(d.Bounds())
	paints := []Paint{Whole(wall("moss")), Whole(wall("pipes")), Whole(level.PlainTile()),
		Difference(level.Tile{}, level.Tile{Floor: "slab"}), Difference(level.Tile{}, level.Tile{FloorHeight: 0.25})}
	paint, turn := paints[random.IntN(len(paints))], Turn(random.IntN(5))
	switch object := d.Nearest(Middle(cell()), 9, Nothing); random.IntN(15) {
	case 0:
		must(t, d.Paint("Line", Line(cell(), cell(), 1+random.IntN(2)), paint))
	case 1:
		must(t, d.Fill("Fill", cell(), paint))
	case 2:
		must(t, d.Resize(Between(cell(), cell()).Inset(-random.IntN(3)), wall("rock")))
	case 3:
		if !area.Empty() {
			_, err := d.Paste(turn.Piece(d.Copy(area)), cell())
			must(t, err)
		}
	case 4:
		if !area.Empty() {
			_, _ = d.Move("Move", d.Lift(area, Floating{}), cell(), turn) // It may not fit.
		}
	case 5:
		must(t, d.Clear("Cut", d.Lift(area, Floating{})))
	case 6:
		d.Delete(object)
	case 7:
		if object.Class != Nothing {
			d.Place(object, StanceAt(Middle(cell()), 90))
		}
	case 8:
		d.Level.Lights = append(d.Level.Lights, level.Light{X: 1, Y: random.Float64(), Radius: 3, Color: 0xffffffff})
		d.Touch("Lamp")
	case 9:
		d.Level.Look.Range, d.Level.Tiles[level.WallTile].Wall = 1+random.Float64(), "stone"
		d.Touch("Look")
	case 11:
		must(t, d.AddStorey())
	case 12:
		d.Storey = random.IntN(len(d.Level.Storeys) + 1)
	case 13:
		if other := random.IntN(len(d.Level.Storeys) + 1); d.Storey > 0 && other > 0 {
			d.MoveStorey(other)
		} else if d.Storey > 0 {
			d.RemoveStorey()
		}
	case 14:
		if from, to, found := d.Ends(d.Storey, cell(), cell()); found {
			_ = d.Build(Flight{From: from, To: to, Stairs: turn == Unturned}) // It may be too steep.
		}
	case 10:
		d.Revert() // What is pending would become a step that the test has not seen.
		d.Replace("Reload", open(t, "name = 'Other'\n"+cellar).Level)
	}
}

func TestAnyEditsUndoToTheStartAndRedoToTheEnd(t *testing.T) {
	for seed := range uint64(60) {
		d, random := open(t, cellar), rand.New(rand.NewPCG(seed, 1))
		texts := map[history.State]string{0: cellar}
		check := func() {
			t.Helper()
			if got := encode(t, d); got != texts[d.State()] {
				t.Fatalf("seed %d: state %d is\n%s\nwant\n%s", seed, d.State(), got, texts[d.State()])
			}
			for fresh, id := New(d.Level), 0; id < len(d.Level.Tiles); id++ {
				if got, count := d.Count(level.TileID(id)), fresh.Count(level.TileID(id)); got != count {
					t.Fatalf("seed %d: tile %d is counted %d times, want %d", seed, id, got, count)
				}
			}
		}
		for range 25 {
			for range 1 + random.IntN(2) {
				if randomEdit(t, d, random); !d.Pending() && texts[d.State()] == "" {
					texts[d.State()] = encode(t, d)
				}
			}
			if random.IntN(4) == 0 {
				d.Revert()
				if random.IntN(2) == 0 {
					d.Undo()
				}
			}
			if d.Commit(); texts[d.State()] == "" {
				texts[d.State()] = encode(t, d)
			}
			check()
		}
		for d.Undo() != "" {
			check()
		}
		if d.State() != 0 {
			t.Fatalf("seed %d: undoing ends in state %d", seed, d.State())
		}
		for d.Redo() != "" {
			check()
		}
	}
}

func TestAGestureThatChangesNothingIsNoStep(t *testing.T) {
	d := open(t, cellar)
	must(t, d.Paint("Brush", Line(image.Pt(0, 0), image.Pt(5, 0), 1), Whole(wall("brick"))))
	if name := d.Undo(); name != "" {
		t.Errorf("undid %q", name)
	}
}

func TestLinesHaveNoGaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		from, to := image.Pt(random.IntN(30), random.IntN(30)), image.Pt(random.IntN(30), random.IntN(30))
		cells := slices.Collect(Line(from, to, 1))
		if cells[0].Min != from || cells[len(cells)-1].Min != to {
			t.Fatalf("the line from %v to %v is %v", from, to, cells)
		}
		for i := 1; i < len(cells); i++ {
			if step := cells[i].Min.Sub(cells[i-1].Min); step.X*step.X+step.Y*step.Y != 1 {
				t.Fatalf("the line from %v to %v jumps by %v", from, to, step)
			}
		}
	}
}

func TestFillGoesRoundCornersButNotThroughThem(t *testing.T) {
	d := open(t, "map = '''\n.#...\n.#.#.\n...#.\n####.\n..#.#\n'''")
	must(t, d.Fill("Fill", image.Pt(0, 0), Whole(wall("stone")).Where(level.PlainTile().Like)))
	wantMap(t, d, "1#111 1#1#1 111#1 ####1 ..#.#")
}

func TestRotatingTurnsFacesDoorsAndObjects(t *testing.T) {
	d := open(t, cellar)
	must(t, d.Resize(image.Rect(0, 0, 6, 6), wall("brick")))
	floating, err := d.Move("Rotate", d.Lift(image.Rect(1, 1, 5, 3), Floating{}), image.Pt(1, 1), Clockwise)
	must(t, err)
	l, cells := d.Level, floating.Cells
	if cells != image.Rect(1, 1, 3, 5) || l.TileAt(2, 3).East != "banner" || l.TileAt(1, 2).Axis != level.AxisY {
		t.Errorf("the cells are at %v, with the wall %+v and the door %+v", cells, l.TileAt(2, 3), l.TileAt(1, 2))
	}
	if want := (level.Pose{X: 2.5, Y: 1.5, Angle: 90}); *l.Start != want {
		t.Errorf("the start is %v, want %v", *l.Start, want)
	}
	if key, s := l.Things[0], l.Segments[0]; key.X != 1.5 || key.Y != 4.5 || s.To != (level.Point{X: 1, Y: 2}) {
		t.Errorf("the key is %+v and the segment %+v", key, s)
	}
}

func TestResizeFromTheWestKeepsObjectsOnTheirCells(t *testing.T) {
	d := open(t, cellar)
	must(t, d.Resize(image.Rect(-1, 0, 4, 4), wall("stone")))
	wantMap(t, d, "1#### 1#..N 1#.D. 1####")
	if l := d.Level; l.Start.X != 2.5 || len(l.Things) != 0 || l.Segments[0].From.X != 2 {
		t.Errorf("the start is %v, the things %v and the segments %v", l.Start, l.Things, l.Segments)
	}
}

func TestRelinkReachesIntoTheHistory(t *testing.T) {
	d := open(t, "pack = 'old'\n"+cellar)
	d.Level.Pack = "new"
	d.Touch("Pack")
	d.Relink(func(pack string) string { return "../" + pack }, func(next string) string { return next })
	if d.Level.Pack != "../new" || d.Undo() != "Pack" || d.Level.Pack != "../old" {
		t.Errorf("the pack is %q", d.Level.Pack)
	}
}

func TestHistoryFollowsTheChangeAndNotTheLevel(t *testing.T) {
	l := level.New(1024, 1024)
	l.Things = make([]level.Thing, 2000)
	d := New(l)
	var start, end runtime.MemStats
	runtime.ReadMemStats(&start)
	const steps = 200
	for i := range steps {
		must(t, d.Paint("Brush", Box(Square(image.Pt(i, i), 1)), Whole(wall("brick"))))
		d.Place(Object{Thing, i}, StanceAt(level.Point{X: 1, Y: 1}, 0))
		d.Commit()
	}
	runtime.ReadMemStats(&end)
	if each := (end.TotalAlloc - start.TotalAlloc) / steps; each > 2000 {
		t.Errorf("a step takes %d bytes", each)
	}
}

func BenchmarkFillAMillionCells(b *testing.B) {
	for _, pattern := range []string{"open", "corridors"} {
		b.Run(pattern, func(b *testing.B) {
			l := level.New(1000, 1000)
			if pattern == "corridors" { // one cell wide and running down, which is the worst for runs
				l = level.New(2000, 1000)
				for i := l.Map.Width + 1; i < len(l.Map.Cells); i += 2 {
					l.Map.Cells[i] = level.WallTile
				}
			}
			d := New(l)
			for b.Loop() {
				must(b, d.Fill("Fill", image.Point{}, Whole(wall("moss")).Where(level.PlainTile().Like)))
				b.StopTimer()
				d.Undo()
				b.StartTimer()
			}
		})
	}
}
