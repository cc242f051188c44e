package game

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

func TestUndoingAMistakeInTheLevelClearsItsErrorAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..."))
	path, game := r.scene.Source.File, r.session.game
	write(t, path, hall(".?."))
	r.until("the error", func() bool { return r.notices.Standing != "" })
	write(t, path, hall("..."))
	r.until("the error to go", func() bool { return r.notices.Standing == "" })
	if r.session.game != game {
		t.Error("the level started again")
	}
}

// BenchmarkSwapPack times the way from the key to a finished frame in another built-in pack, with the frames between.
func BenchmarkSwapPack(b *testing.B) {
	r := open(b, Options{Level: "showcase"})
	swap := func() {
		before := r.session.scene.Textures()
		for r.Tap(ui.KeyT); r.session.scene.Textures() == before; {
			time.Sleep(time.Millisecond) // A real game rests between frames, which is when the loader runs.
			r.Send()
		}
	}
	for range texture.BuiltInNames() { // The game gets them ready by itself in its first idle moment.
		swap()
	}
	for b.Loop() {
		swap()
	}
}

func TestReloadingGoesOnWhenTheLevelsFolderIsDeletedAndMadeAgain(t *testing.T) {
	t.Parallel()
	path := write(t, filepath.Join(t.TempDir(), "maps", "hall.toml"), hall("..."))
	r := open(t, Options{Level: path})
	if err := os.RemoveAll(filepath.Dir(path)); err != nil {
		t.Fatal(err)
	}
	r.until("the error", func() bool { return r.shows("hall.toml") })
	write(t, path, hall("....."))
	r.until("the longer hall", func() bool { return r.session.game.World.Level.Map.Width == 7 })
}
