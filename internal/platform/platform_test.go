package platform

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/tools/windowtest"
)

// TestMain lets the test binary stand in for a program with a window.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "probe" {
		os.Exit(m.Run())
	}
	if err := Run(new(probe), Options{Title: "Probe"}); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// A probe shows a square frame, red on the left and blue on the right, and prints what it is told.
type probe struct {
	canvas ui.Canvas
	frames int
	alarm  chan struct{}
}

func (p *probe) Update(in *ui.Input) ui.Output {
	p.frames++
	p.canvas = p.canvas.Resized(image.Pt(100, 100))
	p.canvas.Fill(image.Rect(0, 0, 50, 100), texture.RGB(255, 0, 0))
	p.canvas.Fill(image.Rect(50, 0, 100, 100), texture.RGB(0, 0, 255))
	out := ui.Output{Frame: p.canvas.Frame(), TextInput: true, Sleep: ui.Forever, Quit: in.Happened(ui.Close)}
	out.Title = fmt.Sprintf("%v scale %v", in.Size, in.Scale)
	for _, e := range in.Events {
		switch e.Kind {
		case ui.Press:
			fmt.Printf("press %v %q mods %d at %v\n", e.Key, e.Letter, e.Mods, e.Pos)
		case ui.Type:
			fmt.Printf("type %s\n", e.Text)
		case ui.Scroll:
			fmt.Printf("scroll %v\n", e.Delta)
		}
	}
	switch {
	case in.Shortcut(ui.Ctrl, 'c'):
		out.Copy = "copied"
	case in.Shortcut(ui.Ctrl, 'v'):
		fmt.Printf("paste %s\n", in.Clipboard())
	case in.Pressed(ui.KeyF1):
		p.alarm, p.frames = make(chan struct{}), 0
		wake := in.Wake
		time.AfterFunc(500*time.Millisecond, func() { close(p.alarm); wake() })
	}
	select {
	case <-p.alarm:
		fmt.Printf("woken; slept meanwhile: %v\n", p.frames < 6)
	default:
	}
	return out
}

func runProbe(t *testing.T, d *windowtest.Desktop) *windowtest.Program {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return d.Run(self, "probe")
}

func TestWindow(t *testing.T) {
	d := windowtest.Start(t)
	program := runProbe(t, d)
	d.WaitForPicture()
	shot := d.WaitForRest(0)
	black, red, blue := color.RGBA{A: 255}, color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	d.WaitForTitle("(1280,800) scale 1")
	for x, want := range map[int]color.RGBA{239: black, 240: red, 639: red, 640: blue, 1039: blue, 1040: black} {
		if got := shot.RGBAAt(x, 400); got != want {
			t.Errorf("column %d is %v, want %v", x, got, want)
		}
	}

	d.Do("mousemove 320 160 click --delay 0 1 mousemove 1000 720 click --delay 0 3 click 4")
	program.WaitForOutput("press Mouse Left '\\x00' mods 0 at (10,20)\npress Mouse Right '\\x00' mods 0 at (95,90)\nscroll (0,1)")
	d.Do("key shift+w")
	program.WaitForOutput("press W 'w' mods 1 at (95,90)\ntype W")
	d.Do("key ctrl+c sleep 0.1 key ctrl+v")
	program.WaitForOutput("paste copied")
	d.Do("key F1")
	program.WaitForOutput("woken; slept meanwhile: true")

	d.Resize(image.Pt(400, 600))
	d.WaitForTitle("(400,600)")
	d.Do("mousemove 200 300 click 2")
	program.WaitForOutput("press Mouse Middle '\\x00' mods 0 at (50,50)")

	program.RequestClose()
	if status := program.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestNoDisplay(t *testing.T) {
	program := runProbe(t, windowtest.Headless(t))
	if status := program.Wait(); status != 1 || !strings.Contains(program.Output(), "no display") {
		t.Errorf("exit status %d, output %q", status, program.Output())
	}
}

func TestPointerOnARetinaDisplay(t *testing.T) {
	s := screen{units: image.Pt(1280, 800), pixels: image.Pt(2560, 1600), frame: image.Pt(2560, 1600), zoom: 1}
	if got := s.toFrame(image.Pt(100, 700)); got != image.Pt(201, 1401) || s.scale() != 2 {
		t.Errorf("pointer at %v, scale %v", got, s.scale())
	}
}

func TestLetters(t *testing.T) {
	for _, c := range []struct {
		key          ui.Key
		symbol, want rune
	}{{ui.KeyW, 'z', 'z'}, {ui.KeyS, 'ы', 's'}, {ui.KeySemicolon, 'ö', 'ö'}, {ui.KeyEnter, '\r', 0}, {ui.KeyF1, sdl.K_F1, 0}} {
		if got := letterOf(c.key, c.symbol); got != c.want {
			t.Errorf("%v bearing %q gives %q, want %q", c.key, c.symbol, got, c.want)
		}
	}
}

func TestKeysAreNumberedAsInSDL(t *testing.T) {
	for key, code := range map[ui.Key]int{
		ui.KeyA: sdl.SCANCODE_A, ui.KeySlash: sdl.SCANCODE_SLASH, ui.KeyUp: sdl.SCANCODE_UP,
		ui.KeyNumPeriod: sdl.SCANCODE_KP_PERIOD, ui.KeyRightSuper: sdl.SCANCODE_RGUI,
	} {
		if int(key) != code {
			t.Errorf("%v is %d, want %d", key, int(key), code)
		}
	}
}

func TestUnpluggingAControllerLetsGo(t *testing.T) {
	var c controllers
	in := ui.NewInput(image.Point{})
	c.translate(&sdl.ControllerButtonEvent{Button: sdl.CONTROLLER_BUTTON_DPAD_LEFT, State: sdl.PRESSED}, in)
	c.translate(&sdl.ControllerAxisEvent{Axis: sdl.CONTROLLER_AXIS_TRIGGERRIGHT, Value: 30000}, in)
	c.translate(&sdl.ControllerAxisEvent{Axis: sdl.CONTROLLER_AXIS_LEFTY, Value: -32768}, in)
	if !in.Down(ui.PadLeft) || !in.Down(ui.PadRightTrigger) || in.Axes[ui.AxisLeftY] != -1 {
		t.Fatalf("events %v, axes %v", in.Events, in.Axes)
	}
	c.translate(&sdl.ControllerDeviceEvent{Type: sdl.CONTROLLERDEVICEREMOVED}, in)
	if in.Down(ui.PadLeft) || in.Down(ui.PadRightTrigger) || in.Axes[ui.AxisLeftY] != 0 {
		t.Errorf("still held: events %v, axes %v", in.Events, in.Axes)
	}
}

// A hum is an app that shows a blank frame and counts the sound that it is asked for.
type hum struct {
	canvas  ui.Canvas
	samples int
}

func (h *hum) Update(in *ui.Input) ui.Output {
	h.canvas = h.canvas.Resized(in.Size)
	return ui.Output{Frame: h.canvas.Frame(), Audio: h}
}

func (h *hum) Mix(samples []int16) { h.samples += len(samples) }

// openUnseen opens a 1080p window on SDL's dummy driver, and returns a function that runs a frame of app in it.
func openUnseen(t testing.TB, app ui.App, audioDriver string) (step func()) {
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_AUDIODRIVER", audioDriver)
	w, err := Open(Options{Size: image.Pt(1920, 1080), NoVSync: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return func() {
		if _, err := w.Step(app); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFramesWithSoundDoNotAllocate(t *testing.T) {
	app := new(hum)
	step := openUnseen(t, app, "dummy")
	step()
	if want := 2 * pairsIn(audioLead); app.samples < want {
		t.Errorf("mixed %d samples, want at least %d", app.samples, want)
	}
	if allocations := testing.AllocsPerRun(20, step); allocations != 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestSilentWithoutADevice(t *testing.T) {
	app := new(hum)
	openUnseen(t, app, "none")()
	if app.samples != 0 {
		t.Errorf("mixed %d samples", app.samples)
	}
}

func BenchmarkShow1080p(b *testing.B) {
	step := openUnseen(b, new(hum), "dummy")
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}
