package wire

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

func distance(a, b Vec) float64 { return math.Hypot(math.Hypot(a.X-b.X, a.Y-b.Y), a.Z-b.Z) }

func TestQuarterTurns(t *testing.T) {
	x, y, z := Vec{X: 1}, Vec{Y: 1}, Vec{Z: 1}
	if RotateX(90).Apply(y) != z || RotateY(90).Apply(z) != x || RotateZ(90).Apply(x) != y {
		t.Errorf("got %v, %v, %v", RotateX(90).Apply(y), RotateY(90).Apply(z), RotateZ(90).Apply(x))
	}
}

func TestRotationsComposeAndKeepLengths(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	next := func() float64 { return random.Float64()*720 - 360 }
	for range 200 {
		p, x, y, z := Vec{next(), next(), next()}, RotateX(next()), RotateY(next()), RotateZ(next())
		got, want := x.Then(y).Then(z).Apply(p), z.Apply(y.Apply(x.Apply(p)))
		if distance(got, want) > 1e-9 || math.Abs(distance(got, Vec{})-distance(p, Vec{})) > 1e-9 {
			t.Fatalf("%v went to %v, want %v", p, got, want)
		}
	}
}

func TestPerspectiveAgreesWithTheRaycaster(t *testing.T) {
	view := dda.Camera{Z: dda.EyeHeight}.View(dda.PlaneWidth, dda.PlaneHeight)
	// Face north, stand the map up in front of the eye, and put the eye where Perspective has it.
	m := Translate(0, 0, -view.Z).Then(RotateZ(-90)).Then(RotateX(90)).
		Then(Translate(0, 0, view.Distance)).Then(Perspective(view.Distance))
	for _, depth := range []float64{10, 277, 3000} {
		top := m.Apply(Lift(view.Ray(40).At(depth), dda.TileSize))
		if want := (Vec{X: 40.5 - 160, Y: view.Y(depth, dda.TileSize) - 100}); distance(top, want) > 1e-9 {
			t.Errorf("at depth %v the top of a wall is at %v, want %v", depth, top, want)
		}
	}
}

func TestProjectCutsWhatIsBehindTheEye(t *testing.T) {
	m := Perspective(4)
	if _, ok := m.Project(Edge{Vec{1, 0, 5}, Vec{1, 0, 9}}); ok {
		t.Error("an edge behind the eye shows")
	}
	if e, ok := m.Project(Edge{Vec{1, 0, -4}, Vec{1, 0, 9}}); !ok || e.From.X != 0.5 || e.To.X < 100 {
		t.Errorf("an edge that passes the eye became %v", e)
	}
}

func TestCubeHasThreeEdgesAtEachCorner(t *testing.T) {
	corners := map[Vec]int{}
	for _, e := range Cube(2) {
		corners[e.From]++
		corners[e.To]++
		if distance(e.From, e.To) != 2 {
			t.Errorf("edge %v", e)
		}
	}
	for corner, edges := range corners {
		if edges != 3 || len(corners) != 8 {
			t.Errorf("%d edges at %v, of %d corners", edges, corner, len(corners))
		}
	}
}

// measure returns how many panels of each part a level's outline has, and their area in square tiles.
func measure(t *testing.T, text string) (panels map[Part]int, area map[Part]float64) {
	t.Helper()
	l, problems := level.Parse("test.toml", []byte(text))
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	w := world.New(l)
	panels, area = map[Part]int{}, map[Part]float64{}
	for p, part := range Outline(w, w.Bounds()) {
		panels[part]++
		area[part] += p.Span().Length() * (p.Top.From + p.Top.To - p.Bottom.From - p.Bottom.To) / 2 / dda.TileSize / dda.TileSize
	}
	return panels, area
}

func TestOutlineOfARoomWhoseEasternHalfIsRaisedUnderAHigherCeiling(t *testing.T) {
	panels, area := measure(t, `map = "######\n#..hh#\n#..hh#\n######"
		tiles.h = { floor_height = 0.25, ceiling_height = 2 }`)
	if panels[Wall] != 6 || area[Wall] != 6*1+6*1.75 || area[Step] != 2*0.25 || area[Lintel] != 2*1 {
		t.Errorf("panels %v, areas %v", panels, area)
	}
}

func TestOutlineOfARampAndABridgeUnderTheSky(t *testing.T) {
	panels, area := measure(t, `map = "######\n#....#\n#.ab.#\n#....#\n######"
		storeys = [{ z = 1.25, map = "......\n.dddd." }]
		[tiles]
		"." = { sky = "sky", ceiling_height = 2 }
		a = { sky = "sky", ceiling_height = 2, floor_height = 0.25, floor_slope = [0.5, 0] }
		b = { sky = "sky", ceiling_height = 2, floor_height = 0.75, floor_slope = [0.5, 0] }
		d = { floor = "planks" }`)
	// The ramp's two sides and its end, and the bridge's edge.
	if panels[Step] != 4 || area[Step] != 2*1+1+4*0.25 || area[Wall] != 14*2-6*0.25 {
		t.Errorf("panels %v, areas %v", panels, area)
	}
}
