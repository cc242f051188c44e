package explain

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

// hall has its east wall 277 units from the start, and a pillar out of the way to the south.
const hall = `
map = '''
########
#......r
#......r
#......r
#......r
#......r
#..#...r
#......r
########
'''
[start]
x = 2.67
y = 3.5
[tiles]
r = { wall = "brick" }
`

// A visit is a lab in a test's window.
type visit struct {
	*uitest.Driver
	*Lab
	t testing.TB
}

func sceneOf(t testing.TB, w *world.World) (*render.Renderer, *render.Scene) {
	textures, problems := w.Level.LoadTextures()
	if textures == nil {
		t.Fatal(problems)
	}
	renderer := render.New(1)
	t.Cleanup(renderer.Close)
	return renderer, render.NewScene(w, textures)
}

func open(t testing.TB, w *world.World, topic Topic) visit {
	renderer, scene := sceneOf(t, w)
	lab := NewLab(renderer, scene, start(w), topic)
	return visit{uitest.New(lab), lab, t}
}

// pane returns where a widget is.
func (v visit) pane(id string) image.Rectangle {
	r, ok := v.Locate(id)
	if !ok {
		v.t.Fatalf("there is no %q", id)
	}
	return r
}

func (v visit) pixel(p ui.Point) texture.Color {
	return v.Frame().Row(int(p.Y))[int(p.X)] | texture.Black
}

// snapshot returns the pixels of a rectangle, row after row.
func (v visit) snapshot(r image.Rectangle) (pixels []texture.Color) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for _, c := range v.Frame().Row(y)[r.Min.X:r.Max.X] {
			pixels = append(pixels, c|texture.Black)
		}
	}
	return pixels
}

func count(pixels []texture.Color, color texture.Color) (n int) {
	for _, c := range pixels {
		if c == color {
			n++
		}
	}
	return n
}

func lightness(c texture.Color) int {
	r, g, b, _ := c.Channels()
	return int(r) + int(g) + int(b)
}

func TestTopicsAreAKeyOrAClickAway(t *testing.T) {
	v := open(t, worldOf(t, hall), Rays)
	for _, step := range []struct {
		do   func()
		want Topic
	}{
		{func() { v.Tap(ui.Key4) }, Wander},
		{func() { v.Tap(ui.KeyTab) }, Projection},
		{func() { v.Tap(ui.KeyTab) }, Floors},
		{func() { v.Tap(ui.PadRightShoulder) }, Rays},
		{func() { v.Tap(ui.KeyLeftShift, ui.KeyTab) }, Floors},
		{func() { v.Click(ui.Middle(v.pane("Light")).Round()) }, Light},
	} {
		step.do()
		if v.Topic() != step.want || v.Done() {
			t.Errorf("%s is on show, want %s; done: %v", v.Topic().Title(), step.want.Title(), v.Done())
		}
	}
	v.Tap(ui.KeyEscape)
	if !v.Done() {
		t.Error("Escape does not leave")
	}
}

func TestTheWorldIsGivenBackAsItWas(t *testing.T) {
	w, door := worldOf(t, "map = '''\n#####\n#.D.#\n#####\n'''\n[tiles]\nD = { door = 'door-gold', key = 'gold' }"), dda.Cell{X: 2, Y: 1}
	w.Time = 7
	w.SetDoorOpen(world.Place{Cell: door}, 0.25)
	v := open(t, w, Lenses)
	v.Input.Size = image.Pt(320, 200)
	v.Tap(ui.KeyT)
	v.Tap(ui.KeyF)
	v.Hold(ui.KeyW, 2*time.Second)
	if v.visitor.camera.Position.Cell() != (dda.Cell{X: 3, Y: 1}) {
		t.Errorf("the viewer got to %v", v.visitor.camera.Position)
	}
	v.Close()
	if w.DoorOpen(world.Place{Cell: door}) != 0.25 || w.Time != 7 || v.scene.Untextured || v.scene.Look != nil {
		t.Errorf("door %v, time %v, untextured %v, look %v", w.DoorOpen(world.Place{Cell: door}), w.Time, v.scene.Untextured, v.scene.Look)
	}
}

func TestRandomUseOfAnyWindowNeverPanics(t *testing.T) {
	keys := []ui.Key{
		ui.Key1, ui.Key2, ui.Key3, ui.Key4, ui.Key5, ui.Key6, ui.KeySpace, ui.KeyBackspace, ui.KeyEnter, ui.KeyL, ui.KeyF, ui.KeyT,
		ui.KeyR, ui.KeyH, ui.KeyP, ui.KeyW, ui.KeyA, ui.KeyLeft, ui.KeyLeftShift, ui.PadLeft, ui.MouseLeft, ui.MouseLeft, ui.MouseRight,
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, w := range []*world.World{sampler(t), worldOf(t, "map = '.'"), worldOf(t, "map = '#.#'\n[tiles]\n'.' = { ceiling_height = 0.1 }")} {
		v := open(t, w, Rays)
		for i := range 900 {
			if i%30 == 0 {
				v.Input.Size = image.Pt(1+random.IntN(500), 1+random.IntN(320))
			}
			key, size := keys[random.IntN(len(keys))], v.Input.Size
			events := []ui.Event{
				{Kind: ui.Move, Pos: image.Pt(random.IntN(size.X+40)-20, random.IntN(size.Y+40)-20)},
				uitest.PressOf(key), uitest.ReleaseOf(key), {Kind: ui.Scroll, Delta: image.Pt(0, random.IntN(81)-40)},
			}
			v.SendAfter(time.Duration(random.IntN(200))*time.Millisecond, slices.DeleteFunc(events, func(ui.Event) bool { return random.IntN(2) == 0 })...)
			if at := v.visitor.camera.Position; w.IsSolid(at.Cell()) {
				t.Fatalf("the viewer is in a wall at %v", at)
			}
		}
	}
}

func BenchmarkLightOnTheLargestOpenMap(b *testing.B) {
	l := level.New(4096, 4096)
	v := open(b, world.New(l), Light)
	for b.Loop() {
		v.Send()
	}
}

func BenchmarkLab(b *testing.B) {
	for topic := range Topics {
		v := open(b, sampler(b), topic)
		b.Run(topic.Title(), func(b *testing.B) {
			for b.Loop() {
				v.Send()
			}
		})
	}
}
