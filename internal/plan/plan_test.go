package plan

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/engine/world/worldtest"
	"github.com/gridcast/gridcast/internal/ui"
)

const sampler = `
map = '''
kkkkkkkkk
k.hw.GX.k
k.......P
kkkkkkkkk
'''
[tiles]
k = { wall = "#000000" }
h = { floor_height = 0.5 }
w = { floor = "#ffffff", floor_height = 3, ceiling_height = 4 }
G = { door = "#808080", key = "gold" }
X = { exit = true }
P = { wall = "#000000", push = true }
[[segments]]
from = [1, 2.5]
to = [2, 2.5]
texture = "#ff0000"
[[things]]
kind = "guard"
sprite = "#ff0000"
x = 3.5
y = 2.5
[[lights]]
x = 6.5
y = 2.5
color = "#0000ff"
radius = 2
`

var everything = Options{Grid: true, Secrets: true, Heights: true, Lamps: true, Things: true}

// A sheet is a world and a plan of it.
type sheet struct {
	Painter
	world    *world.World
	textures *texture.Set
	canvas   ui.Canvas
	view     View
}

func newSheet(l *level.Level, size image.Point) *sheet {
	s := &sheet{world: world.New(l), textures: texture.NewSet(nil), canvas: ui.NewCanvas(render.NewFrame(size.X, size.Y))}
	s.view.Area = s.canvas.Bounds()
	s.view.Fit(s.world.Bounds(), 0)
	return s
}

func samplerSheet(t *testing.T, zoom int) *sheet {
	l, problems := level.Parse("sampler.toml", []byte(sampler))
	if l == nil {
		t.Fatal(problems)
	}
	return newSheet(l, image.Pt(9*zoom, 4*zoom))
}

func (s *sheet) draw(options Options) {
	s.canvas.Fill(s.canvas.Bounds(), Backdrop)
	s.Draw(s.canvas, s.view, s.world, s.textures, options)
}

// at returns the pixel at a place given in tiles.
func (s *sheet) at(x, y float64) texture.Color {
	p := s.view.ToScreen(dda.Tiles(x, y))
	return s.canvas.Frame().Row(int(p.Y))[int(p.X)] | texture.Black
}

// strongest returns "r", "g" or "b", or "" for a colour that is nearly grey.
func strongest(c texture.Color) string {
	r, g, b, _ := c.Channels()
	if max(r, g, b)-min(r, g, b) < 30 {
		return ""
	}
	return string("rgb"[slices.Index([]uint8{r, g, b}, max(r, g, b))])
}

func TestWhatAPlanShows(t *testing.T) {
	for _, zoom := range []int{5, 12, 40} {
		s := samplerSheet(t, zoom)
		s.draw(Options{Secrets: true, Lamps: true, Things: true})
		floor, step, whiteTower, blackWall := s.at(1.5, 1.5), s.at(2.5, 1.5), s.at(3.5, 1.5), s.at(3.5, 0.5)
		if order := []float64{brightness(floor), brightness(step) - 5, brightness(whiteTower) - 10, brightness(blackWall) - 15}; !slices.IsSorted(order) {
			t.Errorf("zoom %d: floor %v, step %v, tower %v, wall %v", zoom, floor, step, whiteTower, blackWall)
		}
		for what, c := range map[string][2]string{
			"gold door": {strongest(s.at(5.5, 1.1)), "r"}, "exit": {strongest(s.at(6.3, 1.5)), "g"},
			"secret": {strongest(s.at(8.25, 2.5)), "b"}, "segment": {strongest(s.at(1.5, 2.5)), "r"},
			"guard": {strongest(s.at(3.5, 2.5)), "r"}, "lamp": {strongest(s.at(6.5, 2.5)), "b"},
		} {
			if c[0] != c[1] {
				t.Errorf("zoom %d: the %s is mostly %q, want %q", zoom, what, c[0], c[1])
			}
		}
		s.draw(Options{})
		if strongest(s.at(8.25, 2.5))+strongest(s.at(3.5, 2.5))+strongest(s.at(6.5, 2.5)) != "" {
			t.Errorf("zoom %d: a secret, a thing or a lamp shows unasked", zoom)
		}
	}
}

func TestSeenAndTint(t *testing.T) {
	for _, zoom := range []int{5, 40} {
		s, options := samplerSheet(t, zoom), everything
		options.Seen = func(c dda.Cell) bool { return c.Y < 2 }
		options.Tint = func(dda.Cell) texture.Color { return ui.Fade(texture.RGB(0, 255, 0), 0.5) }
		s.draw(options)
		for x := 0.5; x < 9; x++ {
			if s.at(x, 2.5) != Backdrop || strongest(s.at(x, 0.5)) != "g" {
				t.Errorf("zoom %d, x %v: unseen %v, tinted %v", zoom, x, s.at(x, 2.5), s.at(x, 0.5))
			}
		}
	}
}

func TestConeStopsAtWalls(t *testing.T) {
	s := samplerSheet(t, 40)
	s.Cone(s.canvas, s.view, s.world, dda.Camera{Position: dda.Tiles(4.5, 2.9), Angle: -90}, 640, texture.White)
	if s.at(4.5, 1.5) == texture.Black || s.at(4.5, 0.5) != texture.Black || s.at(2.5, 2.2) != texture.Black {
		t.Errorf("ahead %v, in the wall %v, aside %v", s.at(4.5, 1.5), s.at(4.5, 0.5), s.at(2.5, 2.2))
	}
}

// scattered returns a level with a wall in a third of its cells.
func scattered(width, height int) *level.Level {
	l, random := level.New(width, height), rand.New(rand.NewPCG(1, 2))
	for i := range l.Map.Cells {
		l.Map.Cells[i] = level.TileID(max(random.IntN(9)-5, 0))
	}
	return l
}

func TestAPainterFollowsEdits(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	s := newSheet(scattered(301, 203), image.Pt(90, 70))
	for i := range 150 {
		l := s.world.Level
		x, y := random.IntN(l.Map.Width), random.IntN(l.Map.Height)
		l.Map.Set(x, y, level.TileID(random.IntN(4)))
		switch i % 40 {
		case 10:
			l.Tiles[2].Wall = texture.Color(random.Uint32()).String()
		case 20:
			l.Look.Floor[0] = texture.Color(random.Uint32()) | texture.Black
		case 30:
			l.Map = scattered(1+random.IntN(300), 1+random.IntN(300)).Map
		}
		s.world.Update(image.Rect(x, y, x+1, y+1))
		s.view.Center, s.view.Zoom = dda.Cell{X: x, Y: y}.Center(), []float64{0.05, 0.2, 0.4, 3.3, 11.7}[random.IntN(5)]
		s.draw(everything)
		fresh := sheet{world: s.world, textures: s.textures, view: s.view, canvas: s.canvas.On(render.NewFrame(90, 70))}
		fresh.draw(everything)
		if !slices.Equal(s.canvas.Frame().Pix, fresh.canvas.Frame().Pix) {
			t.Fatalf("edit %d at zoom %v: the plan is out of date", i, s.view.Zoom)
		}
	}
}

// editAtRandom changes one part of a level, and returns the cells that it has painted.
func editAtRandom(random *rand.Rand, l *level.Level) (cells image.Rectangle) {
	side, storey := l.Map.Width, random.IntN(3)
	at := level.Point{X: float64(side) * random.Float64(), Y: float64(side) * random.Float64()}
	switch random.IntN(12) {
	case 0, 1:
		kind := []string{"guard", "key-gold", "barrel"}[random.IntN(3)]
		l.Things = append(l.Things, level.Thing{Kind: kind, X: at.X, Y: at.Y, Angle: 360 * random.Float64(), Storey: storey})
	case 2:
		l.Lights = append(l.Lights, level.Light{X: at.X, Y: at.Y, Radius: 3, Color: texture.White, Storey: storey})
	case 3:
		l.Things, l.Lights = l.Things[min(len(l.Things), random.IntN(2)):], l.Lights[:max(len(l.Lights)-random.IntN(2), 0)]
	case 4:
		s := &l.Segments[random.IntN(len(l.Segments))]
		s.To, s.Storey, s.Hidden = at, storey, random.IntN(3) == 0
	case 5:
		if len(l.Things) > 0 {
			thing := &l.Things[random.IntN(len(l.Things))]
			thing.Hidden, thing.Storey = !thing.Hidden, storey
		}
	case 6:
		l.Tiles[random.IntN(len(l.Tiles))].Exit = random.IntN(2) == 0
	default:
		m := l.MapOf(storey)
		m.Set(int(at.X), int(at.Y), m.Cells[random.IntN(len(m.Cells))])
		return image.Rect(int(at.X), int(at.Y), int(at.X)+1, int(at.Y)+1)
	}
	return cells
}

func TestPaintingOnlyWhatIsStaleGivesTheWholePlan(t *testing.T) {
	random, painted, pixels := rand.New(rand.NewPCG(7, 8)), 0, 0
	for _, zoom := range []float64{0.3, 0.8, 2.7, 8, 11.7, 19, 41.3} {
		size := image.Pt(150, 120)
		s, options := newSheet(worldtest.Level(random, min(int(140/zoom)+3, 60)), size), everything
		s.view.Zoom, s.world.Revealed = zoom, true
		for i := range 200 {
			s.world.Update(editAtRandom(random, s.world.Level))
			if i%20 == 0 {
				options.Storey, options.Grid = random.IntN(3), random.IntN(2) == 0
			} else if i%33 == 0 {
				s.view.Pan(ui.Pt(random.Float64(), -1))
			}
			stale := s.canvas.Clip(s.Prepare(s.view, s.world, s.textures, options))
			stale.Fill(s.view.Area, Backdrop)
			s.Paint(stale)
			painted, pixels = painted+stale.Bounds().Dx()*stale.Bounds().Dy(), pixels+size.X*size.Y

			fresh := sheet{world: s.world, textures: s.textures, view: s.view, canvas: s.canvas.On(render.NewFrame(size.X, size.Y))}
			fresh.draw(options)
			if !slices.Equal(s.canvas.Frame().Pix, fresh.canvas.Frame().Pix) {
				t.Fatalf("edit %d at zoom %v: the plan is out of date after painting %v", i, zoom, stale.Bounds())
			}
		}
	}
	if painted > pixels/2 {
		t.Errorf("it painted %d of %d pixels", painted, pixels)
	}
}

func TestAThinWallShowsOnAHugeMap(t *testing.T) {
	for x := 500; x < 512; x++ {
		l := level.New(1024, 64)
		for y := range 64 {
			l.Map.Set(x, y, 1)
		}
		s := newSheet(l, image.Pt(170, 20))
		s.draw(Options{})
		if row := s.canvas.Frame().Row(10)[70:100]; slices.Max(row) == slices.Min(row) {
			t.Errorf("the wall in column %d fell between pixels", x)
		}
	}
}

func TestThePointerIsInTheCellDrawnUnderIt(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	view := View{Area: image.Rect(200, 40, 1101, 740), Zoom: 20}
	for range 2000 {
		pointer := image.Pt(random.IntN(1280), random.IntN(800))
		if !pointer.In(view.CellRect(view.Under(pointer).Cell())) {
			t.Fatalf("%v is not in its cell in %+v", pointer, view)
		}
		held := view.ToWorld(ui.PointOf(pointer))
		view.ZoomAt(ui.PointOf(pointer), (1+random.Float64()*60)/view.Zoom)
		if view.ToWorld(ui.PointOf(pointer)).Sub(held).Length() > 1e-6 {
			t.Fatalf("zooming at %v moved the map under it", pointer)
		}
	}
}

func TestAWarmPainterDoesNotAllocate(t *testing.T) {
	for _, zoom := range []int{5, 40} {
		s := samplerSheet(t, zoom)
		if allocations := testing.AllocsPerRun(5, func() {
			s.draw(everything)
			s.Cone(s.canvas, s.view, s.world, dda.Camera{Position: dda.Tiles(1.5, 1.5)}, 300, CameraColor)
		}); allocations != 0 {
			t.Errorf("zoom %d: %v allocations", zoom, allocations)
		}
	}
}

func BenchmarkFitted(b *testing.B) {
	for _, side := range []int{24, 80, 256, 4096} {
		s := newSheet(scattered(side, side), image.Pt(900, 700))
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			s.draw(everything)
			for b.Loop() {
				s.draw(everything)
			}
		})
		b.Run(fmt.Sprint(side, "/first"), func(b *testing.B) {
			for b.Loop() {
				s.Painter = Painter{}
				s.draw(everything)
			}
		})
	}
}

func TestEachStoreyShowsItsOwnCellsAndThoseBelowFaintly(t *testing.T) {
	l, problems := level.Parse("test.toml", []byte(`map = "#####\n#...#\n#####"
		storeys = [{ map = ".....\n.d..." }]
		tiles = { "." = { ceiling_height = 3 }, d = { floor = "#00ff00" } }
		things = [{ kind = "guard", x = 1.5, y = 1.5 }, { kind = "guard", x = 3.5, y = 1.5 }]`))
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	s := newSheet(l, image.Pt(50, 30))
	middles := func(storey int) (wall, deck, open texture.Color) {
		s.Draw(s.canvas, s.view, s.world, s.textures, Options{Storey: storey, Things: true})
		at := func(x, y int) texture.Color {
			p := s.view.ToScreen(dda.Cell{X: x, Y: y}.Center()).Round()
			return s.canvas.Frame().Row(p.Y)[p.X]
		}
		return at(2, 0), at(1, 1), at(3, 1)
	}
	red := func(c texture.Color) int { return int(c >> 16 & 0xff) }
	wall, under, open := middles(0)
	faintWall, deck, faintOpen := middles(1)
	if red(under) < 200 || red(open) < 200 {
		t.Errorf("on the ground, the guards are %v and %v", under, open)
	}
	if brightness(faintWall) > 0.6*brightness(wall) || red(deck) > int(deck>>8&0xff) || red(faintOpen) < 80 || red(faintOpen) > 160 {
		t.Errorf("from the storey, the wall is %v, the deck %v and the guard in the open %v", faintWall, deck, faintOpen)
	}
}

func TestAKeyHasTheColourThatItIsNamedFor(t *testing.T) {
	if r, g, b, _ := KeyColor("dark-blue key").Channels(); b < 200 || r > 100 || g > 100 {
		t.Errorf("blue is %d, %d, %d", r, g, b)
	}
	if KeyColor("skull") == DoorColor || KeyColor("skull") == KeyColor("moon") {
		t.Errorf("skull is %v and moon %v", KeyColor("skull"), KeyColor("moon"))
	}
}
