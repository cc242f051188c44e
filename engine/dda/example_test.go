package dda_test

import (
	"fmt"
	"math"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
)

// A whole raycaster: one ray for each column, and a slice of wall whose height is one over the ray's depth.
func Example() {
	grid := dda.GridOf(
		"##########",
		"#...#....#",
		"#........#",
		"#......#.#",
		"##########")
	view := dda.Camera{Position: dda.Tiles(1.5, 2.5), Z: dda.EyeHeight}.View(40, 16)

	screen := make([]string, view.Height)
	for column := range view.Width {
		hit, _ := grid.Cast(view.Ray(column), math.Inf(1))
		top, bottom := view.Y(hit.Distance, dda.TileSize), view.Y(hit.Distance, 0)
		for row := range screen {
			switch y := float64(row) + 0.5; {
			case y < top || y > bottom:
				screen[row] += "."
			case hit.Face == dda.West:
				screen[row] += "#"
			default:
				screen[row] += "+"
			}
		}
	}
	fmt.Println(strings.Join(screen, "\n"))
	// Output:
	// ........................................
	// #############+.........................+
	// #############++.....................++++
	// #############++..................+++++++
	// #############++...............++++++++++
	// #############++........######+++++++++++
	// #############++##############+++++++++++
	// #############++##############+++++++++++
	// #############++##############+++++++++++
	// #############++##############+++++++++++
	// #############++........######+++++++++++
	// #############++...............++++++++++
	// #############++..................+++++++
	// #############++.....................++++
	// #############+.........................+
	// ........................................
}

func ExampleWalk() {
	ray := dda.Ray{Origin: dda.Tiles(0.5, 0.5), Dir: dda.Heading(30)}
	var walk dda.Walk
	walk.Start(ray, ray.Origin.Cell())
	for range 4 {
		walk.Step()
		fmt.Printf("cell %v through its %s face after %.0f\n", walk.Cell, walk.Face, walk.Distance)
	}
	// Output:
	// cell {1 0} through its west face after 37
	// cell {1 1} through its north face after 64
	// cell {2 1} through its west face after 111
	// cell {3 1} through its west face after 185
}

// A ray whose direction is the whole way to a target reaches it at distance 1, which makes a test of sight.
func ExampleGrid_Cast() {
	grid := dda.GridOf(
		".....",
		"..#..",
		".....")
	guard := dda.Tiles(0.5, 1.5)
	for _, thief := range []dda.Vec{dda.Tiles(4.5, 1.5), dda.Tiles(2.5, 0.5)} {
		_, blocked := grid.Cast(dda.Ray{Origin: guard, Dir: thief.Sub(guard)}, 1)
		fmt.Println("hidden:", blocked)
	}
	// Output:
	// hidden: true
	// hidden: false
}

func ExampleGrid_AddSegment() {
	grid := dda.NewGrid(4, 4)
	diagonal := grid.AddSegment(dda.Segment{From: dda.Tiles(4, 0), To: dda.Tiles(0, 4)})
	hit, _ := grid.Cast(dda.Ray{Origin: dda.Tiles(0.5, 1.5), Dir: dda.Heading(0)}, math.Inf(1))
	fmt.Println(hit.Segment == diagonal, hit.Point, hit.Distance)
	// Output: true {160 96} 128
}

// A flat wall is the same height across the picture, except through the fisheye lens.
func ExampleLens() {
	wall := dda.Segment{From: dda.Vec{X: 277, Y: -1000}, To: dda.Vec{X: 277, Y: 1000}}
	for lens := range dda.Lenses {
		view := dda.Camera{Lens: lens}.View(dda.PlaneWidth, dda.PlaneHeight)
		middle, _, _ := wall.Intersect(view.Ray(160))
		edge, _, _ := wall.Intersect(view.Ray(0))
		fmt.Printf("%s: %.0f pixels in the middle, %.0f at the edge\n", lens, view.SliceHeight(middle), view.SliceHeight(edge))
	}
	// Output:
	// plane: 64 pixels in the middle, 64 at the edge
	// angular: 64 pixels in the middle, 64 at the edge
	// fisheye: 71 pixels in the middle, 61 at the edge
}
