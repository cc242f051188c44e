//go:build !js

package platform

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/gridcast/gridcast/internal/ui"
)

// A hum is an app that shows a blank frame and counts the sound that it is asked for.
type hum struct {
	canvas  ui.Canvas
	samples int
}

func (h *hum) Update(in *ui.Input) ui.Output {
	h.canvas = h.canvas.Resized(in.Size)
	return ui.Output{Frame: h.canvas.Frame(), Audio: h}
}

func (h *hum) Mix(samples []int16) {
	h.samples += len(samples)
	for i := range samples {
		samples[i] = 'h'<<8 | 'h'
	}
}

// openUnseen opens a 1080p window on SDL's dummy driver, and returns a function that runs a frame of app in it.
func openUnseen(t testing.TB, app ui.App, audioDriver string, decoder Decoder) (step func()) {
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_AUDIODRIVER", audioDriver)
	w, err := Open(Options{Size: image.Pt(1920, 1080), NoVSync: true, Decoder: decoder})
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

func stepUntil(t *testing.T, step func(), what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if step(); time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func TestFramesWithSoundDoNotAllocate(t *testing.T) {
	app := new(hum)
	step := openUnseen(t, app, "dummy", Decoder{})
	stepUntil(t, step, "sound", func() bool { return app.samples >= 2*pairsIn(audioLead) })
	if allocations := testing.AllocsPerRun(20, step); allocations != 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestSilentWithoutADevice(t *testing.T) {
	app := new(hum)
	step := openUnseen(t, app, "none", Decoder{})
	for range 10 {
		step()
	}
	if app.samples != 0 {
		t.Errorf("mixed %d samples", app.samples)
	}
}

// SDL's disk driver stands in for a device, which is gone when it cannot be written to.
func TestADeviceThatComesBackIsUsed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs /dev/full")
	}
	device := filepath.Join(t.TempDir(), "device")
	if err := os.Symlink("/dev/full", device); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SDL_DISKAUDIOFILE", device)
	app := new(hum)
	step := openUnseen(t, app, "disk", Decoder{})
	stepUntil(t, step, "the first device", func() bool { return app.samples > 0 })
	if err := os.Remove(device); err != nil {
		t.Fatal(err)
	}
	stepUntil(t, step, "sound from the second", func() bool {
		heard, _ := os.ReadFile(device)
		return len(heard) > 0 && heard[len(heard)-1] == 'h'
	})
}

func TestDecodeAudio(t *testing.T) {
	decoder := NewDecoder()
	step := openUnseen(t, new(hum), "dummy", decoder)
	for _, name := range []string{"tone.ogg", "tone.mp3"} { // Half a second of 440 Hz, in one channel at 22,050 Hz.
		data, err := os.ReadFile("../../engine/texture/audio/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		var samples []int16
		done := make(chan struct{}, 1)
		go func() {
			samples, err = decoder.Decode(data)
			done <- struct{}{}
		}()
		stepUntil(t, step, name, func() bool { return len(done) > 0 })
		if <-done; err != nil || len(samples) < ui.SampleRate*9/10 || len(samples) > ui.SampleRate*13/10 {
			t.Fatalf("%s: %d samples, %v", name, len(samples), err)
		}
		rises := 0
		for i := ui.SampleRate / 4 &^ 1; i < ui.SampleRate*3/4; i += 2 {
			if samples[i] < 0 && samples[i+2] >= 0 {
				rises++
			}
		}
		if math.Abs(float64(rises)-110) > 2 {
			t.Errorf("%s has %d waves in a quarter of a second", name, rises)
		}
	}
	if _, err := decoder.Decode([]byte("fLaC\x00\x00\x00\x22")); err == nil {
		t.Error("FLAC reached the decoder")
	}
}

func BenchmarkShow1080p(b *testing.B) {
	step := openUnseen(b, new(hum), "dummy", Decoder{})
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}
