package world_test

import (
	"fmt"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A shot stops at a shut door, and goes through an open one.
func ExampleWorld_Trace() {
	l, _ := level.Parse("corridor.toml", []byte(`
map = '''
######
#.D..#
######
'''
tiles.D = { door = "door" }`))
	w := world.New(l)
	shot := world.Line{Ray: dda.Ray{Origin: dda.Tiles(1.5, 1.5), Dir: dda.Heading(0)}, Z: dda.EyeHeight, Range: 1000}
	for _, open := range []float64{0, 1} {
		w.SetDoorOpen(world.Place{Cell: dda.Cell{X: 2, Y: 1}}, open)
		impact := w.Trace(shot)
		fmt.Println("cell", impact.Cell, "after", impact.Distance)
	}
	// Output:
	// cell {2 1} after 64
	// cell {5 1} after 224
}

// A body that walks at a slant into a wall keeps the part of its motion that runs along it.
func ExampleWorld_Slide() {
	l, _ := level.Parse("corridor.toml", []byte(`
map = '''
######
#....#
######
'''`))
	body := world.Body{Disc: world.Disc{Center: dda.Tiles(1.5, 1.5), Radius: 16}, Height: 45}
	world.New(l).Slide(&body, dda.Vec{X: 100, Y: 100}, 0, nil, 0)
	fmt.Printf("%.0f\n", body.Center)
	// Output: {196 112}
}
