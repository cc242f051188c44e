package explain

import (
	"image"
	"math"
	"testing"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

func TestFromTheSideTheModelShowsHeightsAndFollowsEdits(t *testing.T) {
	w := worldOf(t, "map = '''\n......\n....s.\n......\n'''\n[tiles]\ns = { floor_height = 0.25 }\n[start]\nx = 1.5\ny = 1.5")
	o, c := NewOrbit(), ui.NewCanvas(render.NewFrame(600, 400))
	o.Yaw, o.Tilt, o.Orthographic = 0, 90, true
	for _, height := range []float64{0.25, 0.75} {
		w.Level.TileAt(4, 1).FloorHeight = height
		w.Update(image.Rectangle{})
		o.Draw(c, c.Bounds(), 1, w, start(w))

		// The top of the step is the strongest orange in its column, and the eye is level with the middle of the picture.
		tile := o.magnification(c.Bounds()) * dda.TileSize
		top, orange := 0, 0
		for y := range 400 {
			if r, _, b, _ := c.Frame().Row(y)[300+int(1.5*tile)].Channels(); int(r)-int(b) > orange {
				top, orange = y, int(r)-int(b)
			}
		}
		if want := 200 + (0.5-height)*tile; math.Abs(float64(top)-want) > 1.5 {
			t.Errorf("a step of %v is at row %d, want %.0f", height, top, want)
		}
		if cone := extent(c.Frame(), c.Bounds(), plan.CameraColor); math.Abs(float64(cone.Min.X)-(300-1.5*tile)) > 5 {
			t.Errorf("the camera's cone starts at column %d, with %.0f pixels to a tile", cone.Min.X, tile)
		}
	}
}

// chequered returns the world with the most edges for its size.
func chequered(side int) *world.World {
	l := level.New(side, side)
	for i := range l.Map.Cells {
		l.Map.Cells[i] = level.TileID(i % 2 * (i / side % 2))
	}
	return world.New(l)
}

func TestABusyMapIsModelledAroundTheCamera(t *testing.T) {
	var m model
	w := chequered(600)
	for _, camera := range []dda.Cell{{X: 4, Y: 4}, {X: 590, Y: 300}} {
		m.catchUp(w, camera)
		if tops := len(m.layers[2]); !image.Point(camera).In(m.cells) || tops > maxPanels || tops < maxPanels/3 {
			t.Errorf("for a camera at %v, the model has %d panels in %v", camera, tops, m.cells)
		}
	}
}

func BenchmarkOrbitOfABusyMap(b *testing.B) {
	w, o, c := chequered(1024), NewOrbit(), ui.NewCanvas(render.NewFrame(900, 700))
	b.Run("turning", func(b *testing.B) {
		for b.Loop() {
			o.Draw(c, c.Bounds(), 1, w, dda.Camera{})
		}
	})
	b.Run("editing", func(b *testing.B) {
		for b.Loop() {
			w.Update(image.Rect(0, 0, 1, 1))
			o.Draw(c, c.Bounds(), 1, w, dda.Camera{})
		}
	})
}
