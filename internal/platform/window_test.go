//go:build !js

package platform

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/engine/file/filetest"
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
	out := ui.Output{Frame: p.canvas.Frame(), TextInput: os.Getenv("PROBE") == "", Sleep: ui.Forever}
	out.Quit = in.Happened(ui.Close) && os.Getenv("PROBE") != "stubborn"
	out.Title = fmt.Sprintf("%v scale %v", in.Size, in.Scale)
	for _, e := range in.Events {
		switch e.Kind {
		case ui.Press:
			fmt.Printf("press %v %q mods %d at %v\n", e.Key, e.Letter, e.Mods, e.Pos)
		case ui.Type:
			fmt.Printf("type %s\n", e.Text)
		case ui.Close:
			fmt.Println("close")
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

func TestRunReturnsWhenTheWindowIsCutOff(t *testing.T) {
	for name, cut := range map[string]func(*windowtest.Desktop, *windowtest.Program){
		"a hang-up":   func(_ *windowtest.Desktop, p *windowtest.Program) { p.Signal(syscall.SIGHUP) },
		"no X server": func(d *windowtest.Desktop, _ *windowtest.Program) { d.StopServer() },
		"a second request": func(_ *windowtest.Desktop, p *windowtest.Program) {
			p.Signal(syscall.SIGTERM)
			p.WaitForOutput("close")
			p.Signal(syscall.SIGTERM)
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := windowtest.Start(t)
			d.Env = append(d.Env, "PROBE=stubborn")
			program := runProbe(t, d)
			d.WaitForPicture()
			cut(d, program)
			if status := program.Wait(); status != 1 || !strings.Contains(program.Output(), ErrCutOff.Error()) {
				t.Errorf("exit status %d, output %q", status, program.Output())
			}
		})
	}
}

func TestTheDesktopsScaleIsFollowed(t *testing.T) {
	d := windowtest.Start(t)
	filetest.Write(t, filepath.Join(d.Home, "resources"), "Xft.dpi: 192\n")
	d.Exec("xrdb", "-nocpp", "resources")
	runProbe(t, d)
	d.WaitForTitle("scale 2")
}

func TestKeyboardLayouts(t *testing.T) {
	// The numbers are X's for the places of keys: 108 is AltGr, 66 Caps Lock, 50 Shift and 37 Ctrl.
	for _, c := range []struct{ layout, keys, want string }{
		{"de", "108+17", "press 8 '[' mods 0"},
		{"de", "50+16", "press 7 '/' mods 1"},
		{"fr", "108+20", "press Minus ']' mods 0"},
		{"fr", "37+25", "press W 'z' mods 2"},
		{"ru", "37+39", "press S 's' mods 2"},
		{"ru", "34", "press Left Bracket '[' mods 0"},
		{"gr", "37+24", "press Q 'q' mods 2"},
		{"us -option ctrl:nocaps", "66+39", "press S 's' mods 2"},
	} {
		t.Run(c.layout, func(t *testing.T) {
			d := windowtest.Start(t)
			d.Env = append(d.Env, "PROBE=no text")
			d.Do("key 50") // The server takes its layout from the first keyboard that is used.
			d.Exec("setxkbmap", strings.Fields(c.layout)...)
			program := runProbe(t, d)
			d.WaitForPicture()
			d.Do("key " + c.keys)
			program.WaitForOutput(c.want)
			if strings.Contains(program.Output(), "type") {
				t.Errorf("text that was not asked for: %s", program.Output())
			}
		})
	}
}

func TestCompositionIsShownUntilItIsTyped(t *testing.T) {
	w := &Window{input: ui.NewInput(image.Point{}), wanted: windowState{typing: true}}
	piece := func(text string, start int32) string {
		e := &sdl.TextEditingEvent{Start: start, Length: int32(len([]rune(text)))}
		copy(e.Text[:], text)
		w.translate(e)
		return w.input.Composing
	}
	if first, second := piece("に", 0), piece("にほ", 0); first != "に" || second != "にほ" {
		t.Errorf("composing %q, then %q", first, second)
	}
	if whole := piece("ん", 2); runtime.GOOS == "linux" && whole != "にほん" {
		t.Errorf("the pieces make %q", whole)
	}
	if w.translateText("日本"); w.input.Composing != "" || !w.input.Happened(ui.Type) {
		t.Errorf("still composing %q, after %v", w.input.Composing, w.input.Events)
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
	if got := s.toUnits(image.Rect(200, 1400, 202, 1440)); got != (sdl.Rect{X: 100, Y: 700, W: 1, H: 20}) {
		t.Errorf("the text cursor is at %v", got)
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
