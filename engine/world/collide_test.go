package world_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

func TestNoMotionIsLongEnoughToGetThroughAWall(t *testing.T) {
	l, _ := level.Parse("test.toml", []byte("map = '''\n..#..\n.#...\n#....\n'''\nsegments = [{from = [0, 0.6], to = [0.6, 0]}]"))
	w, random := world.New(l), rand.New(rand.NewPCG(1, 1))
	body := world.Body{Disc: world.Disc{Center: dda.Tiles(1.5, 0.5), Radius: 16}, Height: 40}
	for range 2000 {
		w.Slide(&body, dda.Heading(45*float64(random.IntN(8))).Scale(random.Float64()*1000), 0, nil, 0)
		_, fits := w.Fit(body, nil)
		if sum := (body.Center.X + body.Center.Y) / dda.TileSize; sum < 0.6 || sum > 3 || !fits {
			t.Fatalf("got to %v", body.Center)
		}
	}
}

func TestACrowdFindsWhatASearchOfAllFinds(t *testing.T) {
	const size = 50
	random := rand.New(rand.NewPCG(2, 2))
	anyDisc := func() world.Disc {
		return world.Disc{Center: dda.Tiles(random.Float64()*20-5, random.Float64()*20-5), Radius: random.Float64() * 100}
	}
	crowd, placed := world.NewCrowd(3), map[int]world.Disc{}
	for range 3000 {
		if id := random.IntN(size); random.IntN(4) == 0 {
			crowd.Remove(id)
			delete(placed, id)
		} else {
			placed[id] = anyDisc()
			crowd.Place(id, world.Body{Disc: placed[id]})
		}
		probe := anyDisc()
		var want []int
		for id := range size {
			if d, ok := placed[id]; ok && d.Center.Sub(probe.Center).Length() < d.Radius+probe.Radius {
				want = append(want, id)
			}
		}
		if got := slices.Sorted(slices.Values(crowd.Touching(nil, probe))); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
