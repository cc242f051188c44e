package render

import (
	"math/rand/v2"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

func TestManyCrossingSheetsAreBlendedInOrder(t *testing.T) {
	rng, l := rand.New(rand.NewPCG(1, 2)), levelOf([]level.Tile{level.PlainTile(), {Wall: "brick"}}, "0001")
	for range 10 * maxWaiting {
		l.Segments = append(l.Segments, level.Segment{
			From: level.Point{X: 2 + rng.Float64()/2}, To: level.Point{X: 2 + rng.Float64()/2, Y: 1}, Texture: "glass",
		})
	}
	// Each strip of so narrow a frame spans many crossings.
	scene, frame := NewScene(world.New(l), charts()), NewFrame(160, 100)
	camera := scene.world.CameraAt(level.Pose{X: 0.5, Y: 0.5})
	newTestRenderer(t, 1).Draw(frame, scene, camera)

	want := newReference(scene, camera, frame.Width, frame.Height)
	for x := range frame.Width {
		if got := frame.Row(50)[x]; !want.allows(got, x, 50, 6) {
			t.Errorf("column %d is %v, not %.0f", x, paintOf(got), want.pixel(x, 50))
		}
	}
}
