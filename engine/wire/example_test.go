package wire_test

import (
	"fmt"

	"github.com/gridcast/gridcast/engine/wire"
)

// The far face of a cube looks smaller than the near one, but only in perspective.
func Example() {
	near, far := wire.Vec{X: 1, Y: 1, Z: 1}, wire.Vec{X: 1, Y: 1, Z: -1}
	for _, projection := range []wire.Matrix{wire.Orthographic(), wire.Perspective(3)} {
		fmt.Printf("%.2f %.2f\n", projection.Apply(near).X, projection.Apply(far).X)
	}
	// Output:
	// 1.00 1.00
	// 1.50 0.75
}

// A cube is turned, flattened and put in the middle of a 320 x 200 picture, ready for drawing lines.
func ExampleMatrix_Project() {
	m := wire.RotateZ(30).Then(wire.RotateX(60)).Then(wire.Perspective(400)).Then(wire.Translate(160, 100, 0))
	cube := wire.Cube(100)
	for _, edge := range cube[:3] {
		if line, ok := m.Project(edge); ok {
			fmt.Printf("(%.0f, %.0f) to (%.0f, %.0f)\n", line.From.X, line.From.Y, line.To.X, line.To.Y)
		}
	}
	// Output:
	// (143, 29) to (84, 62)
	// (145, 108) to (93, 151)
	// (145, 108) to (143, 29)
}
