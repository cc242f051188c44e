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
	"github.com/gridcast/gridcast/internal/bot"
	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/hud"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

func TestANextLevelThatIsMissingLeavesTheTallyOnShow(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..X", "next = 'gone.toml'"))
	r.Hold(ui.KeyW, 2*time.Second)
	r.notices = hud.Notices{}
	r.choose("Next level")
	if r.expect("Level complete"); !r.shows("gone.toml") {
		t.Errorf("the log has %q", r.log)
	}
}

func TestDyingAndTryingAgain(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("...", bruteAhead))
	r.Wait(10 * time.Second)
	r.expect("You died")
	if r.choose("Try again"); r.screen() != "playing" || r.player().Health != 100 {
		t.Errorf("got %q with %d health", r.screen(), r.player().Health)
	}
}

func TestALevelWithErrorsDoesNotOpen(t *testing.T) {
	t.Parallel()
	_, err := New(Options{Level: write(t, filepath.Join(t.TempDir(), "bad.toml"), hall("...", "start = {x = 0.5, y = 0.5}"))})
	if problems, ok := file.AsProblems(err); !ok || !strings.Contains(problems.String(), "bad.toml:2: the start is inside a wall") {
		t.Errorf("got %v", err)
	}
}

func TestTheLessonsAreOneKeyAwayAndGiveTheGameBackAsItWas(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..D...", guardAhead))
	before := *r.player()
	if r.Tap(ui.Key3); r.lab != nil {
		t.Fatal("a digit is a weapon's")
	}
	r.Tap(ui.KeyH)
	if r.Tap(ui.Key3); r.lab == nil || r.lab.Topic() != explain.Light || r.Output.CaptureMouse {
		t.Fatal("H and 3 did not open the third lesson")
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
	t.Parallel()
	r := playing(t, hall("......"))
	path := r.scene.Source.File
	r.Hold(ui.KeyW, time.Second)
	r.Wait(time.Second)
	pose := r.player().Pose()

	write(t, path, hall("....?."))
	r.until("the error", func() bool { return r.shows("hall.toml:5") })
	if r.Wait(10 * time.Second); !r.shows("hall.toml:5") || r.session.game.World.Level.Map.Width != 8 {
		t.Error("the error should stay on show, over the last good level")
	}
	write(t, path, hall("........"))
	r.until("the longer hall", func() bool { return r.session.game.World.Level.Map.Width == 10 })
	if r.player().Pose() != pose || r.shows("hall.toml:5") {
		t.Errorf("the player went from %v to %v", pose, r.player().Pose())
	}
	write(t, path, hall("..#####"))
	r.until("the shorter hall", func() bool { return r.session.game.World.Level.Map.Width == 9 })
	if x := r.player().Pose().X; x < 2 || x > 2.75 {
		t.Errorf("walled in, the player went to %v", x)
	}
}

func TestSwappingAndDropping(t *testing.T) {
	t.Parallel()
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
	r.until("the dropped map", func() bool { return r.session.game.World.Level.Map.Width == 4 })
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
		ui.KeyT, ui.KeyF1, ui.KeyF2, ui.KeyF5, ui.KeyF9, ui.KeyDelete, ui.Key2, ui.KeyH, ui.KeyBackspace, ui.MouseLeft, ui.MouseLeft, ui.PadA, ui.PadB, ui.PadStart, ui.KeyNone,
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

func TestTheBotPlaysTheStockGameFromItsTitleToItsEnd(t *testing.T) {
	t.Parallel()
	var player *bot.Bot
	var played *play.Game
	r := openAsPlayer(t, Options{Flags: Flags{Resolution: &profile.Resolution{}}, Hooks: Hooks{Step: func(g *play.Game, _ play.Input, _ *ui.Input) play.Input {
		if g != played {
			player, played = bot.New(g, bot.Skill{}, uint64(g.Player.Health)), g
		}
		return player.Next()
	}}})
	r.Input.Size, r.settings.Minimap = image.Pt(16, 10), false // Nobody is watching.
	r.choose("New game", "Easy")
	for screens := 0; r.screen() != "The end"; screens++ {
		for r.screen() == "playing" && r.session.game.Tally.Time < 20*time.Minute {
			r.SendAfter(controls.LongestFrame)
		}
		if screens > 60 || r.screen() == "playing" || r.screen() == "You died" {
			t.Fatalf("it got as far as %q in %q", r.screen(), r.Output.Title)
		}
		r.Tap(ui.KeyEnter)
	}
	for _, path := range r.game.Levels {
		if _, finished := r.profile.Progress.Best(profile.LevelName(path)); !finished || r.log.Len() > 0 {
			t.Errorf("%s has no best time; the log has %q", path, r.log)
		}
	}
}
