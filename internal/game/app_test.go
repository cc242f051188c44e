package game

import (
	"image"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

// ownLevels makes the working folder one whose levels/ has some files.
func ownLevels(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		write(t, filepath.Join("levels", name), text)
	}
}

func TestFromTheTitleThroughAnEpisodeOverTwoRuns(t *testing.T) {
	ownLevels(t, map[string]string{
		"01-cellar.toml": hall("..X", "next = '02-garden.toml'", "things = [{kind = 'treasure', x = 2.5, y = 1.5}]"),
		"02-garden.toml": strings.Replace(hall("..X"), "Hall", "Second", 1),
	})
	folder := t.TempDir()
	r := open(t, Options{Host: in(folder)})
	r.choose("New game", "Hard")
	r.Press(ui.KeyW)
	r.Input.Axes[ui.AxisLeftY] = -1
	r.Wait(2 * time.Second)
	r.Send(ui.Event{Kind: ui.Press, Key: ui.KeyW, Repeat: true})
	if m := r.menus.top(); m.items[m.selected].label != "Next level" {
		t.Errorf("walking on into the tally chose %q", m.items[m.selected].label)
	}

	r = open(t, Options{Host: in(folder)})
	r.Tap(ui.KeyEnter)
	if r.Send(); !strings.HasPrefix(r.Output.Title, "Second") || r.player().Treasure != 100 || r.session.game.Difficulty != play.Hard {
		t.Fatalf("Continue led to %q with %+v", r.Output.Title, r.player().Inventory)
	}
	r.Hold(ui.KeyW, 2*time.Second)
	r.choose("Go on")
	r.expect("The end")
	r.choose("Back to the title", "Levels")
	if first := r.menus.top().items[0]; r.menus[0].items[0].label != "New game" || first.value() != "Best 0:00" {
		t.Errorf("the title offers %q, and the first level says %q", r.menus[0].items[0].label, first.value())
	}
}

func TestALevelFromTheCommandLineLeavesTheCheckpointAlone(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "progress.toml"), "format = 1\n[continue]\nlevel = '04-forge'\n")
	r := open(t, Options{Host: in(folder), Level: write(t, filepath.Join(t.TempDir(), `a "b".toml`), hall("..X", "next = '01-cellar'"))})
	r.Hold(ui.KeyW, 2*time.Second)
	if r.choose("Next level"); r.scene.Source.Name != "01-cellar" {
		t.Errorf("the next level is %q", r.scene.Source.Name)
	}
	if saved, err := loadProgress(r.progressFile); err != nil || saved.Continue.Level != "04-forge" || len(saved.BestSeconds) != 1 {
		t.Errorf("got %+v and %v", saved, err)
	}
}

func TestANextLevelThatIsMissingLeavesTheTallyOnShow(t *testing.T) {
	r := playing(t, hall("..X", "next = 'gone.toml'"))
	r.Hold(ui.KeyW, 2*time.Second)
	r.notices = notices{}
	r.choose("Next level")
	if r.expect("Level complete"); !r.shows("gone.toml") {
		t.Errorf("the log has %q", r.log)
	}
}

func TestDyingAndTryingAgain(t *testing.T) {
	r := playing(t, hall("...", bruteAhead))
	r.Wait(10 * time.Second)
	r.expect("You died")
	if r.choose("Try again"); r.screen() != "playing" || r.player().Health != 100 {
		t.Errorf("got %q with %d health", r.screen(), r.player().Health)
	}
}

func TestTheUsersOwnLevelsAreListed(t *testing.T) {
	ownLevels(t, map[string]string{"mine.toml": hall("..X")})
	r := open(t, Options{})
	if r.choose("Levels", "Hall"); r.screen() != "playing" || r.scene.Level.Name != "Hall" {
		t.Errorf("got %q", r.Output.Title)
	}
}

func TestALevelWithErrorsDoesNotOpen(t *testing.T) {
	_, err := New(Options{Level: write(t, filepath.Join(t.TempDir(), "bad.toml"), hall("...", "start = {x = 0.5, y = 0.5}"))})
	if problems, ok := file.AsProblems(err); !ok || !strings.Contains(problems.String(), "bad.toml:2: the start is inside a wall") {
		t.Errorf("got %v", err)
	}
}

func TestTheLessonsAreOneKeyAwayAndGiveTheGameBackAsItWas(t *testing.T) {
	r := playing(t, hall("..D...", guardAhead))
	before := *r.player()
	if r.Tap(ui.Key3); r.lab == nil || r.lab.Topic() != explain.Light || r.Output.CaptureMouse {
		t.Fatal("3 did not open the third lesson")
	}
	r.Hold(ui.KeyW, time.Second)
	if r.Tap(ui.KeyEscape); r.lab != nil || r.screen() != "playing" || r.player().Center != before.Center {
		t.Errorf("came back to %q at %v", r.screen(), r.player().Pose())
	}

	r = open(t, Options{})
	if r.choose("How it works", explain.Projection.Title()); r.lab == nil || r.lab.Topic() != explain.Projection {
		t.Error("the title's list did not open it")
	}
	r.Tap(ui.KeyEscape)
	r.expect("How it works")
}

func TestALevelSavedWhilePlayingIsReloadedUnlessItHasErrors(t *testing.T) {
	r := playing(t, hall("......"))
	path := r.scene.Source.File
	r.Hold(ui.KeyW, time.Second)
	r.Wait(time.Second)
	pose := r.player().Pose()

	write(t, path, hall("....?."))
	r.until("the error", func() bool { return r.shows("hall.toml:5") })
	if r.Wait(10 * time.Second); !r.shows("hall.toml:5") || r.session.world().Level.Map.Width != 8 {
		t.Error("the error should stay on show, over the last good level")
	}
	write(t, path, hall("........"))
	r.until("the longer hall", func() bool { return r.session.world().Level.Map.Width == 10 })
	if r.player().Pose() != pose || r.shows("hall.toml:5") {
		t.Errorf("the player went from %v to %v", pose, r.player().Pose())
	}
	write(t, path, hall("..#####"))
	r.until("the shorter hall", func() bool { return r.session.world().Level.Map.Width == 9 })
	if x := r.player().Pose().X; x < 2 || x > 2.75 {
		t.Errorf("walled in, the player went to %v", x)
	}
}

func TestSwappingAndDropping(t *testing.T) {
	r := playing(t, hall("......"))
	r.Hold(ui.KeyW, time.Second/2)
	game, before := r.session.game, r.session.scene.Textures()
	r.Tap(ui.KeyT)
	r.until("another pack", func() bool { return r.session.scene.Textures() != before })
	if r.session.game != game || !r.shows("Pack: ") {
		t.Error("the game should go on, with the pack named")
	}

	pack := filepath.Dir(write(t, filepath.Join(t.TempDir(), "mine", "brick.xpm"), "/* XPM */\nchar *p[] = {\"1 1 1 1\", \"a c #00ff00\", \"a\"};"))
	r.Drop(pack)
	r.until("the dropped pack", func() bool { return r.session.scene.Textures().Get("brick").First().Average().String() == "#00ff00" })

	r.Drop(write(t, filepath.Join(t.TempDir(), "grid.csv"), "1,1,1,1\n1,0,0,1\n1,1,1,1\n"))
	r.until("the dropped map", func() bool { return r.session.world().Level.Map.Width == 4 })
	r.Drop(filepath.Join(t.TempDir(), "gone.toml"))
	r.until("the complaint", func() bool { return r.shows("gone.toml") })
	if r.saveSettings(); r.screen() != "playing" || r.scene.Pack != pack || r.stores("settings.toml") {
		t.Errorf("got %q in %q; neither pack should be saved", r.screen(), r.scene.Pack)
	}
}

func TestRandomInputInWindowsOfAnySizeNeverPanics(t *testing.T) {
	t.Chdir(t.TempDir())
	keys := []ui.Key{
		ui.KeyUp, ui.KeyDown, ui.KeyDown, ui.KeyLeft, ui.KeyRight, ui.KeyEnter, ui.KeyEnter, ui.KeyEscape, ui.KeyEscape, ui.KeyW, ui.KeyTab, ui.KeyN,
		ui.KeyT, ui.KeyF1, ui.Key2, ui.KeyH, ui.KeyBackspace, ui.MouseLeft, ui.MouseLeft, ui.PadA, ui.PadB, ui.PadStart, ui.KeyNone,
	}
	for seed := range uint64(3) {
		r, random := open(t, Options{}), rand.New(rand.NewPCG(seed, 1))
		for range 400 {
			var events []ui.Event
			for range random.IntN(4) {
				key, at := keys[random.IntN(len(keys))], image.Pt(random.IntN(r.Input.Size.X), random.IntN(r.Input.Size.Y))
				events = append(events, []ui.Event{
					uitest.PressOf(key), uitest.PressOf(key), uitest.PressOf(key), uitest.ReleaseOf(key), {Kind: ui.Move, Pos: at, Delta: at},
					{Kind: ui.Scroll, Delta: image.Pt(0, random.IntN(9)-4)}, {Kind: ui.Blur},
				}[random.IntN(7)])
			}
			if random.IntN(40) == 0 {
				r.Input.Size = image.Pt(1+random.IntN(400), 1+random.IntN(300))
			}
			if r.Send(events...); r.Frame().Bounds().Size() != r.Input.Size {
				t.Fatalf("seed %d: the frame is %v in a window of %v", seed, r.Frame().Bounds(), r.Input.Size)
			}
		}
	}
}
