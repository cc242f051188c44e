package starter

import (
	"errors"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/bot"
)

func TestTheGameHasNoWarningsAndCanBeFinished(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "Moon Rot")
	if err := Write(folder, "", false); err != nil {
		t.Fatal(err)
	}
	g, problems := level.OpenGame(folder)
	if len(problems) > 0 || g.Title != "Moon Rot" {
		t.Fatalf("%q has %v", g.Title, problems)
	}
	for scene, err := range new(assets.Opener).All(assets.TitleScreenOf(g), "") {
		if err != nil || len(scene.Problems)+len(scene.CheckMedia()) > 0 {
			t.Fatal(err, scene.Problems, scene.CheckMedia())
		}
	}
	stages, err := bot.Player{Skill: bot.Novice(), Lives: 1}.Tour(g)
	if err != nil || len(stages) != len(g.Levels) || stages[len(stages)-1].Outcome != play.Finished {
		t.Error(stages, err)
	}
}

func TestNothingIsWrittenOverUnlessThatIsForced(t *testing.T) {
	folder := t.TempDir()
	filetest.Write(t, filepath.Join(folder, "art", "poster.png"), "mine")
	if err := Write(folder, "", false); !errors.Is(err, fs.ErrExist) || level.IsGame(folder) {
		t.Errorf("got %v", err)
	}
	if err := Write(folder, `A "B"`, true); err != nil || !level.IsGame(folder) {
		t.Errorf("got %v", err)
	}
}

func TestEachNewGameHasSavesOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	for range 3 {
		folder := t.TempDir()
		err := Write(folder, "My game", false)
		g, _ := level.OpenGame(folder)
		if err != nil || seen[g.SaveID] {
			t.Fatalf("%q, %v", g.SaveID, err)
		}
		seen[g.SaveID] = true
	}
}
