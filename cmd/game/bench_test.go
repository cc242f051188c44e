package main

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/platform"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
)

func openUnseen(b *testing.B, size image.Point) *platform.Window {
	b.Helper()
	b.Setenv("SDL_VIDEODRIVER", "dummy")
	b.Setenv("SDL_AUDIODRIVER", "dummy")
	window, err := platform.Open(platform.Options{Size: size, NoVSync: true})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(window.Close)
	return window
}

func step(b *testing.B, window *platform.Window, app ui.App) {
	b.Helper()
	if _, err := window.Step(app); err != nil {
		b.Fatal(err)
	}
}

// turning is the game with a step of the rules in every frame, and a player who keeps turning round.
type turning struct{ *game.App }

func (t turning) Update(in *ui.Input) ui.Output {
	in.Elapsed, in.Motion.X = time.Second/60, 20
	return t.App.Update(in)
}

// settle runs frames until the other packs have been made ready in the background, which shows as a lull in allocation.
func settle(b *testing.B, window *platform.Window, app ui.App) {
	b.Helper()
	var before, after runtime.MemStats
	for tries := 0; tries == 0 || tries < 10 && after.Mallocs-before.Mallocs > 100; tries++ {
		runtime.ReadMemStats(&before)
		for began := time.Now(); time.Since(began) < time.Second/2; {
			step(b, window, app)
		}
		runtime.ReadMemStats(&after)
	}
}

// BenchmarkFrame times all of a frame at 1920x1080: input, rules, world, HUD, upload and presenting.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct {
		name, level string
		resolution  profile.Resolution
	}{
		{"showcase", "showcase", profile.Resolution{}},
		{"armed", "02-garden", profile.Resolution{}},
		{"enlarged", "02-garden", profile.Resolution{Width: 320, Height: 200}},
	} {
		b.Run(c.name, func(b *testing.B) {
			window := openUnseen(b, image.Pt(1920, 1080))
			app, err := game.New(game.Options{Level: c.level, Flags: game.Flags{Resolution: &c.resolution}})
			if err != nil {
				b.Fatal(err)
			}
			defer app.Close()
			settle(b, window, turning{app})
			b.ReportAllocs()
			for b.Loop() {
				step(b, window, turning{app})
			}
		})
	}
}

// BenchmarkLaunch times the way to the first frame, beyond opening the window.
func BenchmarkLaunch(b *testing.B) {
	for _, c := range []struct{ name, level string }{{"title", ""}, {"level", "01-cellar"}} {
		b.Run(c.name, func(b *testing.B) {
			window := openUnseen(b, image.Pt(1280, 800))
			for b.Loop() {
				app, err := game.New(game.Options{Level: c.level, Host: game.Host{Store: storage.Folder(b.TempDir())}})
				if err != nil {
					b.Fatal(err)
				}
				step(b, window, app)
				b.StopTimer()
				app.Close()
				b.StartTimer()
			}
		})
	}
}
