package world_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

const gallery = `
map = '''
##########
#..D.=_P.#
#.########
#D########
#.########
##########
'''
[tiles]
"." = { floor = "slab" }
"D" = { door = "door" }
"=" = { floor_height = 0.25 }
"_" = { ceiling_height = 0.75 }
"P" = { wall = "brick", push = true }
`

func openGallery(t *testing.T) *world.World {
	t.Helper()
	l, problems := level.Parse("gallery.toml", []byte(gallery))
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return world.New(l)
}

func TestDoorsRunBetweenTheirWalls(t *testing.T) {
	w := openGallery(t)
	for c, want := range map[dda.Cell]dda.Segment{
		{X: 3, Y: 1}: {From: dda.Tiles(3.5, 1), To: dda.Tiles(3.5, 2)},
		{X: 1, Y: 3}: {From: dda.Tiles(1, 3.5), To: dda.Tiles(2, 3.5)},
	} {
		if got := w.Doorway(world.Place{Cell: c}); got != want {
			t.Errorf("the door in %v is %v, not %v", c, got, want)
		}
	}
}

func TestTraceStopsAtEachKindOfSurface(t *testing.T) {
	w, door, secret := openGallery(t), dda.Cell{X: 3, Y: 1}, dda.Cell{X: 7, Y: 1}
	expect := func(name string, z, slope float64, surface world.Surface, x float64) {
		t.Helper()
		hit := w.Trace(world.Line{Ray: dda.Ray{Origin: dda.Tiles(1.5, 1.5), Dir: dda.Heading(0)}, Z: z, Slope: slope, Range: 1000})
		if hit.Surface != surface || math.Abs(hit.Point.X-x*dda.TileSize) > 0.1 {
			t.Errorf("%s: %+v, want surface %d at x = %v", name, hit, surface, x)
		}
	}
	expect("a shut door", 32, 0, world.OnSheet, 3.5)
	w.SetDoorOpen(world.Place{Cell: door}, 0.4)
	expect("a door ajar", 32, 0, world.OnSheet, 3.5)
	w.SetDoorOpen(world.Place{Cell: door}, 0.6)
	expect("the floor", 32, -0.5, world.Floor, 2.5)
	expect("the ceiling", 32, 0.5, world.Ceiling, 2.5)
	expect("a step", 8, 0, world.Step, 5)
	expect("a lintel", 60, 0, world.Lintel, 6)
	expect("a secret wall", 32, 0, world.Wall, 7)
	w.SetPush(world.Place{Cell: secret}, dda.West, 0.3)
	expect("a wall on the move", 32, 0, world.OnSheet, 7+31.0/64)
	w.SetPush(world.Place{Cell: secret}, dda.West, 1)
	expect("the room behind", 32, 0, world.Wall, 9)
}

// describe returns a cell's shape in a form that is the same in any world.
func describe(w *world.World, c dda.Cell) (text string) {
	name := func(p world.Picture) string {
		if p == world.NoPicture {
			return "-"
		}
		return w.Pictures()[p]
	}
	for _, s := range w.Column(c).Spaces {
		text += fmt.Sprintf("%s %v to %v %s", name(s.Floor.Picture), s.Floor.Z/dda.TileSize, s.Ceiling.Z/dda.TileSize, name(s.Ceiling.Picture))
		if s.Roof {
			text += " (roof)"
		}
		text += "; "
	}
	return strings.TrimSuffix(text, "; ")
}

func TestInsideStepsOffAWallsFace(t *testing.T) {
	w := openGallery(t)
	for _, p := range []dda.Vec{dda.Tiles(1, 4.5), dda.Tiles(2, 4.5), dda.Tiles(1.5, 5), dda.Tiles(2, 5)} {
		if got := w.Inside(p); got.Cell() != (dda.Cell{X: 1, Y: 4}) || got.Sub(p).Length() > 0.001 {
			t.Errorf("%v became %v", p, got)
		}
	}
}

func TestUpdateGivesTheSameWorldAsStartingAfresh(t *testing.T) {
	rng, w := rand.New(rand.NewPCG(1, 1)), openGallery(t)
	l := w.Level
	for step := range 300 {
		x, y, painted := rng.IntN(l.Map.Width), rng.IntN(l.Map.Height), image.Rectangle{}
		at := level.Point{X: float64(x) + 0.5, Y: float64(y) + 0.5}
		switch rng.IntN(5) {
		case 0:
			l.Map.Set(x, y, level.TileID(rng.IntN(len(l.Tiles))))
			painted = image.Rect(x, y, x+1, y+1)
		case 1:
			l.Tiles[l.Map.At(x, y)].Wall = []string{"", "wood"}[rng.IntN(2)]
		case 2:
			l.Segments = append(l.Segments[rng.IntN(len(l.Segments)/2+1):], level.Segment{From: at, Texture: "bars"})
		case 3:
			l.Lights = append(l.Lights[rng.IntN(len(l.Lights)/2+1):], level.Light{X: at.X, Y: at.Y, Radius: 2})
		case 4:
			l.Things = append(l.Things[rng.IntN(len(l.Things)/2+1):], level.Thing{X: at.X, Y: at.Y, Kind: "barrel"})
			l.Decals = append(l.Decals[rng.IntN(len(l.Decals)/2+1):], level.Decal{X: at.X, Y: at.Y, Text: "x", On: level.OnFloor})
		}
		if step%7 == 0 { // A game has been at it.
			w.AddSprite(world.Sprite{Height: 900})
			w.RemoveSprite(0)
		}
		w.Update(painted)
		fresh := world.New(l)
		same := slices.Equal(w.Lamps(), fresh.Lamps()) && len(w.SpritesWithin(nil, nil)) == len(l.Things) && len(w.DecalsWithin(nil, nil)) == len(l.Decals) &&
			w.HighestSprite() == fresh.HighestSprite() && slices.EqualFunc(w.Sprites(), fresh.Sprites(), func(a, b world.Sprite) bool {
			return a.Position == b.Position && a.Z == b.Z && w.Pictures()[a.Picture] == fresh.Pictures()[b.Picture]
		})
		for i := range l.Map.Cells {
			c := dda.Cell{X: i % l.Map.Width, Y: i / l.Map.Width}
			same = same && describe(w, c) == describe(fresh, c) && slices.Equal(w.Grid.SegmentsIn(c), fresh.Grid.SegmentsIn(c))
		}
		if !same {
			t.Fatalf("they differ after edit %d", step)
		}
	}
}

func TestSpritesWithinFindsExactlyThoseInTheRegion(t *testing.T) {
	rng, w := rand.New(rand.NewPCG(2, 2)), world.New(level.New(150, 90))
	random := func() world.Sprite {
		return world.Sprite{Position: dda.Tiles(150*rng.Float64(), 90*rng.Float64()), Hidden: rng.IntN(5) == 0}
	}
	for range 200 {
		w.AddSprite(random())
		w.SetSprite(world.SpriteID(rng.IntN(len(w.Sprites()))), random())
		var region []world.HalfPlane
		for range rng.IntN(4) {
			normal := dda.Heading(360 * rng.Float64())
			region = append(region, world.HalfPlane{Normal: normal, Offset: normal.Dot(random().Position)})
		}
		var want []world.SpriteID
		for id, s := range w.Sprites() {
			if !s.Hidden && !slices.ContainsFunc(region, func(h world.HalfPlane) bool { return h.Normal.Dot(s.Position) < h.Offset }) {
				want = append(want, world.SpriteID(id))
			}
		}
		if got := w.SpritesWithin(nil, region); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
			t.Fatalf("found %v, want %v", got, want)
		}
	}
}

func TestPlacesOfFollowsTheMap(t *testing.T) {
	w := openGallery(t)
	secrets := func() (cells []dda.Cell) {
		for at := range w.PlacesOf(func(tile *level.Tile) bool { return tile.Push }) {
			cells = append(cells, at.Cell)
		}
		return cells
	}
	m, first, second := &w.Level.Map, dda.Cell{X: 7, Y: 1}, dda.Cell{X: 2, Y: 3}
	secret := m.At(first.X, first.Y)
	paint := func(c dda.Cell, id level.TileID) {
		m.Cells[c.Y*m.Width+c.X] = id
		w.Update(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
	}
	paint(first, level.OpenTile)
	if got := secrets(); got != nil {
		t.Errorf("with none left, got %v", got)
	}
	w = world.New(w.Level)
	paint(second, secret)
	paint(first, secret)
	w.OpenSecrets(nil)
	if got, want := secrets(), []dda.Cell{first, second}; !slices.Equal(got, want) || w.IsWall(world.Place{Cell: second}) {
		t.Errorf("got %v, want %v and both open", got, want)
	}
}
