package dda_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
)

// bruteForce tries a ray against every face of every wall, and every segment.
func bruteForce(g *dda.Grid, walls []dda.Cell, r dda.Ray) (nearest float64) {
	nearest = math.Inf(1)
	try := func(s dda.Segment) {
		if distance, _, ok := s.Intersect(r); ok {
			nearest = min(nearest, distance)
		}
	}
	for _, c := range walls {
		for f := range dda.Faces {
			try(c.Box().Side(f))
		}
	}
	for _, s := range g.Segments() {
		try(s)
	}
	return nearest
}

func TestCastMatchesBruteForce(t *testing.T) {
	for seed := range uint64(120) {
		rng := rand.New(rand.NewPCG(seed, 0))
		// From cramped grids to ones so empty that rays cross them in strides.
		width, height := 2+rng.IntN(2<<(seed%9)), 2+rng.IntN(2<<(seed%9))
		point := func() dda.Vec { return dda.Tiles(rng.Float64()*float64(width), rng.Float64()*float64(height)) }
		g := dda.NewGrid(width, height)
		var walls []dda.Cell
		for round := range 3 {
			for range rng.IntN(8) {
				walls = append(walls, point().Cell())
				g.Set(walls[len(walls)-1], dda.Solid)
			}
			g.AddSegment(dda.Segment{From: point(), To: point()})
			if round != 1 { // A grid that has changed since its survey must still be right.
				g.Survey()
			}
			for range 100 {
				r := dda.Ray{Origin: point(), Dir: dda.Heading(float64(rng.IntN(24) * 15)).Scale(0.5 + rng.Float64())}
				if len(walls) > 0 && rng.IntN(2) == 0 {
					r.Dir = walls[rng.IntN(len(walls))].Center().Sub(r.Origin).Scale(0.01)
				}
				if g.At(r.Origin.Cell()).IsSolid() {
					continue
				}
				limit := []float64{math.MaxFloat64, 2000 * rng.Float64()}[rng.IntN(2)]
				want := bruteForce(g, walls, r)
				if hit, ok := g.Cast(r, limit); ok != (want <= limit) || ok && math.Abs(hit.Distance-want) > 1e-6 {
					t.Fatalf("seed %d: %+v within %v gave %+v, %v; the nearest is at %v", seed, r, limit, hit, ok, want)
				}
			}
		}
	}
}

func TestRayAlongAnAxisNeverStepsAside(t *testing.T) {
	for _, angle := range []float64{0, 90, 180, 270, 360, -90, 810} {
		for _, origin := range []dda.Vec{dda.Tiles(5.5, 5.5), dda.Tiles(5, 5)} {
			dir := dda.Heading(angle)
			var w dda.Walk
			w.Start(dda.Ray{Origin: origin, Dir: dir}, origin.Cell())
			for range 5000 {
				w.Step()
			}
			if want := (dda.Cell{X: 5 + 5000*int(dir.X), Y: 5 + 5000*int(dir.Y)}); w.Cell != want {
				t.Errorf("from %v at %v degrees the walk reached %v, not %v", origin, angle, w.Cell, want)
			}
		}
	}
}

func TestNoRaySlipsBetweenDiagonalWalls(t *testing.T) {
	g := dda.GridOf(".#.", "#.#", ".#.")
	for _, dir := range []dda.Vec{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
		if hit, ok := g.Cast(dda.Ray{Origin: dda.Tiles(1.5, 1.5), Dir: dir}, 1000); !ok || hit.Distance != 32 {
			t.Errorf("towards %v: %+v, %v; want the corner, 32 away", dir, hit, ok)
		}
	}
}

func TestRayThroughAHoleInTheBorderMisses(t *testing.T) {
	hit, ok := dda.GridOf("###", "#..", "###").Cast(dda.Ray{Origin: dda.Tiles(1.5, 1.5), Dir: dda.Heading(0)}, math.Inf(1))
	if ok || hit.Point != dda.Tiles(3, 1.5) {
		t.Errorf("got %+v, %v; want a miss at the edge", hit, ok)
	}
}

func TestRayParallelToASegmentMissesIt(t *testing.T) {
	s := dda.Segment{From: dda.Tiles(1, 1), To: dda.Tiles(2, 2)}
	for _, origin := range []dda.Vec{{}, {X: 10}} {
		if distance, along, ok := s.Intersect(dda.Ray{Origin: origin, Dir: dda.Vec{X: 1, Y: 1}}); ok || distance != 0 || along != 0 {
			t.Errorf("from %v: %v, %v, %v", origin, distance, along, ok)
		}
	}
}

func TestEachCellKeepsItsSegmentsInOrder(t *testing.T) {
	g, dice := dda.NewGrid(9, 6), rand.New(rand.NewPCG(1, 1))
	point := func() dda.Vec { return dda.Tiles(9*dice.Float64(), 6*dice.Float64()) }
	for _, count := range []int{200, 30} {
		want := map[dda.Cell][]dda.SegmentID{}
		for range count {
			s := dda.Segment{From: point(), To: point()}
			id := g.AddSegment(s)
			for c := range g.CellsNear(s, 1.0/256) {
				want[c] = append(want[c], id)
			}
		}
		for i := range 9 * 6 {
			if c := (dda.Cell{X: i % 9, Y: i / 9}); !slices.Equal(g.SegmentsIn(c), want[c]) {
				t.Fatalf("%v: got %v, want %v", c, g.SegmentsIn(c), want[c])
			}
		}
		g.ClearSegments()
	}
}

func TestSegmentOnAGridLineIsFiledOnBothSides(t *testing.T) {
	g := dda.NewGrid(4, 4)
	g.AddSegment(dda.Segment{From: dda.Tiles(2, 1.2), To: dda.Tiles(2, 1.8)})
	for x, want := range []int{0, 1, 1, 0} {
		if got := len(g.SegmentsIn(dda.Cell{X: x, Y: 1})); got != want {
			t.Errorf("cell %d holds %d segments, not %d", x, got, want)
		}
	}
	if g.ClearSegments(); g.At(dda.Cell{X: 1, Y: 1}) != 0 {
		t.Error("a cell keeps its detail after its segment has gone")
	}
}

func TestCastDoesNotAllocate(t *testing.T) {
	g := dda.GridOf("#####", "#...#", "#####")
	g.AddSegment(dda.Segment{From: dda.Tiles(3, 1), To: dda.Tiles(3.5, 2)})
	if n := testing.AllocsPerRun(10, func() { g.Cast(dda.Ray{Origin: dda.Tiles(1.5, 1.5), Dir: dda.Heading(3)}, 1000) }); n != 0 {
		t.Errorf("a cast allocates %v times", n)
	}
}

func TestUniformTrianglesHoldNoWall(t *testing.T) {
	const side = 200
	rng, uniform := rand.New(rand.NewPCG(5, 5)), 0
	point := func() dda.Vec { return dda.Tiles(10+rng.Float64()*(side-20), 10+rng.Float64()*(side-20)) }
	g := dda.NewGrid(side, side)
	for range 25 {
		g.Set(point().Cell(), dda.Solid)
	}
	g.Survey()
	for range 2000 {
		origin, left := point(), point()
		right := left.Add(dda.Heading(360 * rng.Float64()).Scale(9 * dda.TileSize * rng.Float64()))
		if !g.IsUniform(origin, left, right) {
			continue
		}
		uniform++
		for i := range 21 {
			to := left.Add(right.Sub(left).Scale(float64(i) / 20))
			if hit, ok := g.Cast(dda.Ray{Origin: origin, Dir: to.Sub(origin)}, 1); ok {
				t.Fatalf("%v, %v, %v holds the wall at %v", origin, left, right, hit.Cell)
			}
		}
	}
	if uniform < 1000 {
		t.Errorf("only %d of 2000 triangles were found uniform", uniform)
	}
}
