// Sensors steers a vehicle through a maze by a fan of distance sensors, and prints the track that it leaves.
// It uses package dda alone: no level, no textures and no pixels.
//
//	go run ./examples/sensors
package main

import (
	"fmt"
	"strings"

	"github.com/gridcast/gridcast/engine/dda"
)

var maze = []string{
	"###################################",
	"#         #           #           #",
	"#         #           #           #",
	"#######   #   #####   #   #####   #",
	"#         #   #       #   #       #",
	"#         #   #       #   #       #",
	"#   #######   #   #####   #   #####",
	"#             #           #        ",
	"#             #           #        ",
	"###################################",
}

// sensors are the angles, from the vehicle's heading, at which it measures the distance to a wall.
var sensors = [...]float64{-80, -60, -40, -20, 20, 40, 60, 80}

const (
	sensorRange = 4 * dda.TileSize
	speed       = dda.TileSize / 16 // for each step
	maxSteps    = 10_000
)

type vehicle struct {
	position dda.Vec
	heading  float64
}

// step turns towards the side that has more room, and moves on. A cast allocates nothing, so neither does a step.
func (v *vehicle) step(grid *dda.Grid) {
	var turn float64
	for _, angle := range sensors {
		hit, found := grid.Cast(dda.Ray{Origin: v.position, Dir: dda.Heading(v.heading + angle)}, sensorRange)
		if !found {
			hit.Distance = sensorRange
		}
		turn += angle / 30 * hit.Distance / sensorRange
	}
	v.heading += turn
	v.position = v.position.Add(dda.Heading(v.heading).Scale(speed))
}

func main() {
	grid := dda.GridOf(maze...)
	track := make([][]byte, len(maze))
	for y, row := range maze {
		track[y] = []byte(row)
	}

	v, steps := vehicle{position: dda.Tiles(1.5, 2)}, 0
	for ; grid.At(v.position.Cell()) == 0 && steps < maxSteps; steps++ {
		cell := v.position.Cell()
		track[cell.Y][cell.X] = '.'
		v.step(grid)
	}

	for _, row := range track {
		fmt.Println(strings.TrimRight(string(row), " "))
	}
	if grid.Contains(v.position.Cell()) {
		fmt.Println("Stopped after", steps, "steps.")
	} else {
		fmt.Println("Out in", steps, "steps.")
	}
}
