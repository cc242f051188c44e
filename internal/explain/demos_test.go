package explain

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

func TestPointingAtAColumnWorksOutItsRay(t *testing.T) {
	v := open(t, worldOf(t, hall), Rays)
	d, picture := v.demos[Rays].(*raysDemo), v.pane("picture")
	v.Move(picture.Min.Add(image.Pt(2*300, 10)))

	sentence, sums := d.story()
	want := []sum{
		{rayColor, "Distance", "along the ray", "310.7"},
		{depthColor, "Corrected distance", "310.7 × cos 26.9° =", "277.1"},
		{sliceColor, "Slice height", "64 / 277.1 × 277 =", "64.0"},
	}
	if sentence != "After 7 steps it meets the west face of cell 7, 5." || !slices.Equal(sums, want) {
		t.Errorf("it says %q, %v", sentence, sums)
	}
	// The picture is shown at twice its size, and the mark has a tick at each end.
	column := v.snapshot(image.Rect(600, 0, 601, 400).Add(picture.Min))
	if first, marked := slices.Index(column, sliceColor), count(column, sliceColor); first < 134 || first > 136 || marked < 128 || marked > 132 {
		t.Errorf("the slice is marked on %d rows from row %d", marked, first)
	}
	if got := v.pixel(d.chart.ToScreen(d.probe.ray.At(130))); got != rayColor {
		t.Errorf("the ray is %v on the map", got)
	}
	at := func(x, y float64) int { return lightness(v.pixel(d.chart.ToScreen(dda.Tiles(x, y)))) }
	if stepped, swept, unseen := at(4.2, 4.85), at(6.5, 2.5), at(1.5, 5.5); stepped < unseen+50 || swept < unseen+25 {
		t.Errorf("a cell on the ray has lightness %d, one in the fan %d and one behind %d", stepped, swept, unseen)
	}

	v.Move(d.chart.ToScreen(dda.Tiles(6, 3.5)).Round())
	if d.column < 158 || d.column > 161 {
		t.Errorf("pointing straight ahead on the map picks column %d", d.column)
	}
}

func TestARayIsSteppedACellAtATime(t *testing.T) {
	v := open(t, worldOf(t, hall), Rays)
	d, picture := v.demos[Rays].(*raysDemo), v.pane("picture")
	v.Move(picture.Min.Add(image.Pt(2*300, 10)))
	middle := ui.PointOf(picture.Min).Add(ui.Pt(601, 200))
	for _, want := range []string{"2, 3 vertical", "3, 3 horizontal", "3, 4 vertical", "4, 4 vertical", "5, 4 horizontal", "5, 5 vertical", "6, 5 vertical"} {
		v.Tap(ui.KeySpace)
		v.Move(picture.Min) // The ray stays the same.
		sentence, _ := d.story()
		if !strings.HasPrefix(sentence, "Cell "+want[:4]) || !strings.Contains(sentence, want[5:]) || v.pixel(middle) != texture.Black {
			t.Fatalf("it says %q, want %q; the column is %v", sentence, want, v.pixel(middle))
		}
	}
	v.Tap(ui.KeySpace)
	if v.pixel(middle) != sliceColor {
		t.Errorf("after the last step the column is %v", v.pixel(middle))
	}
}

func TestLensesShowTheEnginesOwnPicture(t *testing.T) {
	v := open(t, worldOf(t, hall), Lenses)
	picture, slider := v.pane("picture"), v.pane("field of view")
	_, scene := sceneOf(t, v.world)
	camera, look := start(v.world), v.world.Level.Look
	scene.Look = &look
	for _, step := range []struct {
		name       string
		do, change func()
	}{
		{"at first", func() {}, func() {}},
		{"the wheel", func() { v.Scroll(-6) }, func() { camera.FOV = 90 }},
		{"L", func() { v.Tap(ui.KeyL) }, func() { camera.Lens = dda.Angular }},
		{"a click", func() { v.Click(ui.Middle(v.pane("lens/Fisheye")).Round()) }, func() { camera.Lens = dda.Fisheye }},
		{"the slider", func() { v.Drag(ui.MouseLeft, slider.Min, slider.Max) }, func() { camera.FOV = 360 }},
		{"F", func() { v.Tap(ui.KeyF) }, func() { look.Falloff = level.Linear }},
		{"T", func() { v.Tap(ui.KeyT) }, func() { scene.Untextured = true }},
		{"L again", func() { v.Tap(ui.KeyL) }, func() { camera.Lens, camera.FOV = dda.Plane, 179 }},
	} {
		step.do()
		step.change()
		want := render.NewFrame(picture.Dx(), picture.Dy())
		v.renderer.Draw(want, scene, camera)
		for i, got := range v.snapshot(picture) {
			if got != want.Row(i / want.Width)[i%want.Width]|texture.Black {
				t.Fatalf("%s: pixel %d is not the engine's; the camera is %+v", step.name, i, v.visitor.camera)
			}
		}
	}
}

func TestTheLightCastsShadows(t *testing.T) {
	v := open(t, worldOf(t, hall), Light)
	d := v.demos[Light].(*lightDemo)
	at := func(x, y float64) ui.Point { return d.chart.ToScreen(dda.Tiles(x, y)) }
	v.Tap(ui.KeyH)
	for _, c := range []struct{ light, lit, dark ui.Point }{
		{at(1.5, 6.5), at(5.5, 2.5), at(5.5, 6.5)},
		{at(5.5, 6.5), at(5.5, 2.5), at(1.5, 6.5)},
		{at(0.5, 0.5), at(5.5, 2.5), at(1.5, 6.5)}, // It does not follow the pointer into a wall.
	} {
		v.Move(c.light.Round())
		if lightness(v.pixel(c.lit)) < lightness(v.pixel(c.dark))+60 {
			t.Errorf("with the pointer at %v, the lit floor is %v and the shadow %v", c.light, v.pixel(c.lit), v.pixel(c.dark))
		}
	}
}

func TestRaysEndOnTheNearestRandomSegment(t *testing.T) {
	v := open(t, worldOf(t, hall), Light)
	d, area := v.demos[Light].(*lightDemo), v.pane("map")
	v.Tap(ui.KeyR)
	v.Move(image.Pt(500, 400))
	for range 3 {
		before := v.snapshot(area)
		v.Tap(ui.KeyR)
		if slices.Equal(before, v.snapshot(area)) || v.pixel(ui.Pt(500, 400)) != texture.White {
			t.Fatal("the segments are the same, or the light is not at the pointer")
		}
		for i, got := range d.ends {
			ray, nearest := dda.Ray{Origin: d.particle, Dir: dda.Heading(float64(i) * 3)}, math.Inf(1)
			for _, s := range d.field.Segments() {
				if distance, _, ok := s.Intersect(ray); ok && d.field.Contains(ray.At(distance).Cell()) {
					nearest = min(nearest, distance)
				}
			}
			if want := d.frameView(area).ToScreen(ray.At(nearest)); !math.IsInf(nearest, 1) && got.Sub(want).Len() > 1e-6 {
				t.Fatalf("ray %d ends at %v, want %v", i, got, want)
			}
		}
	}
}

func TestWanderingLeavesATrailAndStopsOnRequest(t *testing.T) {
	v := open(t, worldOf(t, hall), Wander)
	d, picture := v.demos[Wander].(*wanderDemo), image.Rect(20, 120, 780, 740)
	first := v.snapshot(picture)
	for range 25 {
		v.SendAfter(100 * time.Millisecond)
	}
	if !slices.ContainsFunc(d.trail[:len(d.trail)/2], func(p dda.Vec) bool {
		r, _, b, _ := v.pixel(d.chart.ToScreen(p)).Channels()
		return int(r) > int(b)+100
	}) {
		t.Errorf("the trail of %d points does not show", len(d.trail))
	}
	if feelers := v.snapshot(d.chart.Area); count(feelers, depthColor) == 0 || count(feelers, noiseColor) == 0 {
		t.Error("the way chosen or the noise's wish does not show")
	}
	v.Tap(ui.KeySpace)
	stopped := v.snapshot(picture)
	v.SendAfter(100 * time.Millisecond)
	if slices.Equal(first, stopped) || !slices.Equal(stopped, v.snapshot(picture)) {
		t.Error("it did not move, or did not stop")
	}
}

// extent returns the box around the pixels of one colour in a rectangle of a frame.
func extent(frame *render.Frame, r image.Rectangle, color texture.Color) (box image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if frame.Row(y)[x]|texture.Black == color {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestTheCubeSpinsAndShrinksWithDistance(t *testing.T) {
	v := open(t, worldOf(t, hall), Projection)
	d, pane := v.demos[Projection].(*projectionDemo), image.Rect(20, 120, 440, 470)
	before := v.snapshot(pane)
	v.Send()
	if slices.Equal(before, v.snapshot(pane)) {
		t.Error("the cube stands still")
	}
	for _, k := range []ui.Key{ui.KeyX, ui.KeyY, ui.KeyZ} {
		v.Tap(k)
	}
	d.angles = [3]float64{}
	v.Send()
	const dot = 10 // The width of a corner's.
	near := extent(v.Frame(), pane, plan.CameraColor).Dx() - dot
	v.Tap(ui.KeyP)
	plain := extent(v.Frame(), pane, plan.CameraColor).Dx() - dot
	if want := float64(plain) * cubeDistance / (cubeDistance - 0.5); plain < 100 || math.Abs(float64(near)-want) > 2 {
		t.Errorf("the near face is %d pixels wide in perspective and %d without", near, plain)
	}
}

func TestTheModelIsTurnedByDragging(t *testing.T) {
	v := open(t, worldOf(t, hall), Projection)
	orbit, from := v.demos[Projection].(*projectionDemo).orbit, ui.Middle(v.pane("orbit")).Round()
	v.Click(from)
	yaw, tilt := orbit.Yaw, orbit.Tilt
	v.Drag(ui.MouseLeft, from, from.Add(image.Pt(80, 40)))
	v.Scroll(2)
	if orbit.Yaw > yaw-20 || orbit.Tilt > tilt-10 || orbit.Zoom <= 1 {
		t.Errorf("yaw %v to %v, tilt %v to %v, zoom %v", yaw, orbit.Yaw, tilt, orbit.Tilt, orbit.Zoom)
	}
	v.DoubleClick(from)
	if orbit.Zoom != 1 {
		t.Errorf("a double click leaves the zoom at %v", orbit.Zoom)
	}
}

func TestABridgeSplitsARaysWindowUntilNoRowIsLeft(t *testing.T) {
	v := open(t, worldOf(t, hall), Floors)
	d := v.demos[Floors].(*floorsDemo)
	var windows []int
	for step := range d.section.steps {
		v.Tap(ui.KeySpace)
		if d.reached() != step {
			t.Fatalf("at step %d, not %d", d.reached(), step)
		}
		windows = append(windows, len(d.section.windows(step)))
	}
	if !slices.Equal(slices.Compact(windows), []int{1, 2, 0}) {
		t.Errorf("the ray's windows number %v", windows)
	}
	v.Tap(ui.KeyL)
	if d.section.ray.Origin != v.visitor.camera.Position || len(v.world.Level.Storeys) != 0 {
		t.Errorf("back on the level, the cut starts at %v", d.section.ray.Origin)
	}
}
