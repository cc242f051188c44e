package main

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/platform"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/levels"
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

// largeGame writes a game with many copies of a shipped level and of a shipped tune, and returns its folder.
func largeGame(b *testing.B) string {
	b.Helper()
	folder, names := b.TempDir(), ""
	text, _ := fs.ReadFile(levels.FS, "05-crater.toml")
	tune, err := os.ReadFile("../../textures/dungeon/music/tune-title.ogg")
	if err != nil {
		b.Fatal(err)
	}
	for i := range 1000 {
		names += fmt.Sprintf("'maps/%d.toml', ", i)
		if write(b, filepath.Join(folder, "maps", fmt.Sprint(i, ".toml")), string(text)); i < 100 {
			write(b, filepath.Join(folder, "art", fmt.Sprint("tune", i, ".ogg")), string(tune))
		}
	}
	write(b, filepath.Join(folder, "game.toml"), "title = 'Large'\npack = 'art'\nmusic = 'tune0'\nlevels = ["+names+"]")
	return folder
}

// BenchmarkLaunch times the way from the command line to the first frame, beyond opening the window.
func BenchmarkLaunch(b *testing.B) {
	for _, c := range []struct{ name, level string }{{"title", ""}, {"level", "01-cellar"}, {"large-game", largeGame(b)}} {
		b.Run(c.name, func(b *testing.B) {
			window := openUnseen(b, image.Pt(1280, 800))
			for b.Loop() {
				options, err := (&flags{Level: c.level}).options()
				if err != nil {
					b.Fatal(err)
				}
				options.Host = game.Host{Store: storage.Folder(b.TempDir()), Authoring: authoring()}
				app, err := game.New(options)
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
