package profile

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/storage"
)

const folderToSaveIn = "GRIDCAST_TEST_SAVES"

// loft returns a level with a second storey, and a trigger that is at work for a while.
func loft() *level.Level {
	l, _ := level.Parse("loft.toml", []byte(`map = "#####\n#.L.#\n#####"
		storeys = [{map = ".....\n...=."}]
		tiles = {L = {tag = "lift", ceiling_height = 3}, "=" = {floor = "planks"}}
		triggers = [{on = "start", do = [{floor = "lift", to = 1.25}, {wait = 9}, {set = "up"}]}]`))
	return l
}

// moonRot returns a game that has a folder of its own in a store.
func moonRot() *level.Game {
	g, _ := level.ReadGame(fstest.MapFS{"game.toml": {Data: []byte("title = 'Moon Rot'\nlevels = ['hall.toml']")}, "hall.toml": {}}, "game")
	return g
}

// gameAfter returns one that has gone on for some steps.
func gameAfter(n int) *play.Game {
	g := play.New(loft(), play.Options{})
	for range n {
		g.Step(play.Input{Turn: 1})
	}
	return g
}

// saveOf returns one that is large enough to take a while to write, and that can be told from any other.
func saveOf(tb testing.TB, n int) Save {
	tb.Helper()
	data, err := gameAfter(n).Save("hall")
	if err != nil {
		tb.Fatal(err)
	}
	return Save{Slot: QuickSlot, Label: Label{Checkpoint: Checkpoint{Level: "hall"}, Seconds: n}, Picture: make([]byte, 300_000), Data: data}
}

// TestSavingForEver is the program that the next test kills.
func TestSavingForEver(t *testing.T) {
	if os.Getenv(folderToSaveIn) == "" {
		t.Skip("it is run by another test")
	}
	p, _ := Open(storage.Folder(os.Getenv(folderToSaveIn)), moonRot())
	for n := 1; ; n++ {
		if _, err := p.Saves.Write(saveOf(t, n)); err != nil || p.Record(p.Progress.LeaveOff(Checkpoint{Level: "hall"}, QuickSlot)) != nil {
			t.Fatal(err)
		}
		fmt.Println(n)
	}
}

func TestAGameThatIsKilledAsItSavesLosesNothing(t *testing.T) {
	folder := t.TempDir()
	for round := range 12 {
		saver := exec.CommandContext(t.Context(), os.Args[0], "-test.run=TestSavingForEver")
		saver.Env = append(os.Environ(), folderToSaveIn+"="+folder)
		output, _ := saver.StdoutPipe()
		if err := saver.Start(); err != nil {
			t.Fatal(err)
		}
		written := 0
		_, err := fmt.Fscanln(output, &written)
		time.Sleep(time.Duration(round) * 700 * time.Microsecond)
		if killed := saver.Process.Kill(); err != nil || killed != nil {
			t.Fatal(err, killed)
		}
		for err == nil {
			_, err = fmt.Fscanln(output, &written)
		}
		_ = saver.Wait()

		p, err := Open(storage.Folder(folder), moonRot())
		if err != nil || p.Progress.Slot != QuickSlot || !slices.Equal(p.Saves.Slots(), []Slot{QuickSlot}) {
			t.Fatalf("round %d: %v, with %+v and %v", round, err, p.Progress, p.Saves.Slots())
		}
		save, _ := p.Saves.Read(QuickSlot)
		if g, err := play.Load(loft(), save.Data); err != nil || save.Seconds < written || len(g.Lifts) == 0 || !g.Equal(&gameAfter(save.Seconds).State) {
			t.Fatalf("round %d: %v, with save %d of %d", round, err, save.Seconds, written)
		}
	}
}

func TestASaveThatIsCutShortAnywhereAfterItsLabelStillNamesItsLevel(t *testing.T) {
	p, _ := Open(&storage.Memory{}, level.StockGame())
	save := saveOf(t, 7)
	save.Picture = []byte("picture")
	if _, err := p.Saves.Write(save); err != nil {
		t.Fatal(err)
	}
	whole, _ := p.Saves.store.Read(QuickSlot.file())
	for length := range whole {
		_ = p.Saves.store.Write(QuickSlot.file(), whole[:length])
		if got, _ := p.Saves.Read(QuickSlot); length >= bytes.Index(whole, []byte(`,"picture"`)) && got.Level != "hall" {
			t.Fatalf("%d bytes give %+v", length, got.Label)
		}
	}
}

func TestGamesHaveFoldersOfTheirOwnThatAreSafeOnAnySystem(t *testing.T) {
	seen := map[string]string{}
	for _, names := range [][2]string{
		{"Moon Rot", ""}, {"Moon Rot", "Ann"}, {"moon rot", ""}, {"../../x", ""}, {"CON", ""}, {"月", ""}, {"星", ""}, {strings.Repeat("long ", 99), ""},
	} {
		g := level.NewGame("anywhere")
		g.Title, g.Author = names[0], names[1]
		folder := firstFolder(g)
		if !regexp.MustCompile(`^games/[a-z0-9-]{8,48}$`).MatchString(folder) || seen[folder] != "" {
			t.Errorf("%q gets %q, as does %q", names, folder, seen[folder])
		}
		moved := level.NewGame("elsewhere")
		moved.Title, moved.Author, moved.Levels = g.Title, g.Author, []string{"new.toml"}
		if seen[folder] = g.Title; firstFolder(moved) != folder {
			t.Errorf("%q loses its saves when it is moved and added to", names)
		}
	}
}

func TestACheckpointComesBackAsItWasAndLeavesNothingOfTheLast(t *testing.T) {
	store := &storage.Memory{}
	_ = store.Write("progress.toml", []byte("# mine\n[continue]\nlevel = 'old'\nammo = 40\n"))
	for _, c := range []Checkpoint{
		{`maps/a "b".c`, &play.Inventory{Health: 5, Treasure: 9, Weapon: "b", Weapons: []string{"a", "b"}, Ammo: map[string]int{"fuel cells": 3, "x.y": 0}}},
		{"next", &play.Inventory{Health: 1, Ammo: map[string]int{}}}, {"fresh", nil}, {},
	} {
		p, _ := Open(store, level.StockGame())
		err := p.Record(p.Progress.LeaveOff(c, ""))
		p, mistakes := Open(store, level.StockGame())
		if text, _ := store.Read("progress.toml"); err != nil || mistakes != nil || !reflect.DeepEqual(p.Progress.Continue, c) || p.Progress.HasReached(c.Level) != (c.Level != "") {
			t.Errorf("%v, %v: %+v came back from\n%s", err, mistakes, p.Progress.Continue, text)
		}
	}
}

func TestTheFoldersOfGamesWithoutASaveIDStayWhereTheyWere(t *testing.T) {
	titled, untitled := level.NewGame("anywhere"), level.NewGame("cave")
	titled.Title, titled.Author, untitled.Levels = "Moon Rot", "Ann", []string{"a.toml", "b.toml"}
	for g, want := range map[*level.Game]string{titled: "games/moon-rot-8a290ba9", untitled: "games/cave-727bb67f", level.StockGame(): "."} {
		if got := folderIn(&storage.Memory{}, g); got != want {
			t.Errorf("%s is in %q, not %q", g.Name(), got, want)
		}
	}
}

func TestALabelIsReadByTheKeysThatPlayersHaveOnDisk(t *testing.T) {
	p, _ := Open(&storage.Memory{}, level.StockGame())
	_ = p.Saves.store.Write(QuickSlot.file(), []byte(`{"label":{"level":"hall","on_tour":true,"name":"Mine","level_title":"Hall",
		"saved":"2026-01-02T03:04:05Z","seconds":7,"health":80,"difficulty":"hard","messages":["Run"],"text":"map = '.'"}}`))
	want := Label{
		Checkpoint: Checkpoint{Level: "hall"}, InCampaign: true, Name: "Mine", LevelTitle: "Hall", Saved: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC),
		Seconds: 7, Health: 80, Difficulty: play.Hard, Messages: []string{"Run"}, Text: "map = '.'",
	}
	if save, err := p.Saves.Read(QuickSlot); err != nil || !reflect.DeepEqual(save.Label, want) {
		t.Errorf("got %+v, %v", save.Label, err)
	}
}
