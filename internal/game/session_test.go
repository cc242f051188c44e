package game

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/game/controls"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

const (
	guardAhead = "things = [{kind = 'guard', x = 6.5, y = 1.5, angle = 180}]"
	bruteAhead = "things = [{kind = 'brute', x = 2.5, y = 1.5, angle = 180}]"
)

func TestTheSameInputsGiveTheSameGameAtAnyFrameRate(t *testing.T) {
	t.Parallel()
	var first *rig
	for _, rate := range []time.Duration{10, 25, 50, 250} {
		r := playing(t, hall("..........", guardAhead))
		for _, key := range []ui.Key{ui.KeyW, ui.KeySpace, ui.MouseLeft, ui.KeyRight, ui.KeyS} {
			r.SendAfter(0, uitest.PressOf(key))
			for range rate {
				r.SendAfter(time.Second / rate)
			}
			r.SendAfter(0, uitest.ReleaseOf(key))
		}
		if first == nil {
			first = r
		}
		if !reflect.DeepEqual(r.player(), first.player()) || r.session.game.Tally != first.session.game.Tally {
			t.Errorf("at %d frames a second: %+v, not %+v", rate, r.player(), first.player())
		}
	}
}

func TestAFrameThatTakesAMinuteGoesThroughNothing(t *testing.T) {
	t.Parallel()
	r := playing(t, hall(".#..X"))
	r.SendAfter(time.Minute, uitest.PressOf(ui.KeyW), uitest.PressOf(ui.KeyLeftShift))
	if x := r.player().Pose().X; math.Abs(x-1.75) > 1e-6 {
		t.Errorf("x is %v", x)
	}
}

func TestATapBetweenTwoStepsCounts(t *testing.T) {
	t.Parallel()
	r := playing(t, hall(".D."))
	r.SendAfter(0, uitest.PressOf(ui.KeyE), uitest.ReleaseOf(ui.KeyE))
	if r.Wait(time.Second); r.session.game.World.DoorOpen(world.Place{Cell: dda.Cell{X: 2, Y: 1}}) != 1 {
		t.Error("the door is shut")
	}
}

func TestTheMouseTurnsTheViewAtOnceAndOnlyOnce(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..."))
	r.SendAfter(0, ui.Event{Kind: ui.Move, Delta: image.Pt(100, -50)})
	for range 20 {
		if c := r.session.hud.Camera; math.Abs(c.Angle-12) > 1e-9 || math.Abs(c.Pitch-6) > 1e-9 {
			t.Fatalf("the camera is %+v", c)
		}
		r.SendAfter(3 * time.Millisecond)
	}
	r.settings.InvertLook, r.settings.Sensitivity = true, 2
	if r.Send(ui.Event{Kind: ui.Move, Delta: image.Pt(0, -50)}); math.Abs(r.session.hud.Camera.Pitch+6) > 1e-9 {
		t.Errorf("inverted, the pitch is %v", r.session.hud.Camera.Pitch)
	}
}

func TestATapOfATurningKeyAimsFinelyAndHoldingItTurnsRound(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..."))
	if r.Hold(ui.KeyRight, time.Second/10); r.player().Angle < 1 || r.player().Angle > 3 {
		t.Errorf("a tap turns by %v", r.player().Angle)
	}
	if r.Hold(ui.KeyRight, 3*time.Second/2); math.Mod(r.player().Angle+360, 360) < 180 {
		t.Errorf("a second and a half turns to %v", r.player().Angle)
	}
}

func TestAControllerPlaysAndWorksTheMenus(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..D.X"))
	r.Input.Axes[ui.AxisLeftY] = -0.15
	if r.Wait(time.Second); r.player().Walked != 0 {
		t.Error("a stick at rest walks")
	}
	r.Input.Axes[ui.AxisLeftY] = -1
	if r.Wait(time.Second); r.controls.Prompt(controls.Use) != "X" {
		t.Errorf("the prompt names %q", r.controls.Prompt(controls.Use))
	}
	r.Tap(ui.PadX)
	r.Wait(1200 * time.Millisecond)
	r.Input.Axes[ui.AxisLeftY] = 0
	r.Wait(time.Second)
	r.expect("Level complete")

	r.Input.Axes[ui.AxisLeftY] = 1
	r.Wait(100 * time.Millisecond)
	r.Input.Axes[ui.AxisLeftY] = 0
	r.Tap(ui.PadA) // Play again.
	if r.expect("playing"); r.player().InAir {
		t.Error("the button that chose the item also jumped")
	}
	r.Tap(ui.PadStart)
	r.expect("Paused")
}

func TestMovementGoesByPositionAndShortcutsByLetter(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..."))
	r.Send(ui.Event{Kind: ui.Press, Key: ui.KeyW, Letter: 'z'}, ui.Event{Kind: ui.Press, Key: ui.KeySemicolon, Letter: 'm'})
	if r.Wait(time.Second / 4); r.player().Walked == 0 || r.settings.Minimap || r.controls.Prompt(controls.Forward) != "Z" {
		t.Errorf("walked %v by %q, and the minimap is %v", r.player().Walked, r.controls.Prompt(controls.Forward), r.settings.Minimap)
	}
	if r.Send(ui.Event{Kind: ui.Press, Key: ui.KeyM, Letter: ','}); r.settings.Minimap {
		t.Error("the comma key counted as M")
	}
	if r.Send(ui.Event{Kind: ui.Press, Key: ui.KeyD, Letter: 'h'}); r.lab != nil {
		t.Error("a step to the right opened the lessons")
	}
	for _, e := range []ui.Event{{Key: ui.KeyRightBracket, Letter: '+'}, {Key: ui.KeyEquals, Letter: '´'}, {Key: ui.KeySlash, Letter: '-'}, {Key: ui.Key6, Letter: '-'}} {
		e.Kind = ui.Press
		if r.Send(e); r.controls.Zoom() == 0 || r.controls.Zoom() < 0 != (e.Letter == '-') {
			t.Errorf("%c zooms by %d", e.Letter, r.controls.Zoom())
		}
	}
}

func TestLosingTheFocusPausesAndFreesTheMouse(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("......", guardAhead))
	if !r.Output.CaptureMouse {
		t.Error("the mouse is free during play")
	}
	r.Send(ui.Event{Kind: ui.Blur})
	before := r.session.game.Tally.Time
	if r.Wait(time.Second); r.Output.CaptureMouse || r.session.game.Tally.Time != before || r.Output.Sleep != ui.Forever {
		t.Errorf("the game goes on: %+v", r.Output)
	}
	r.Send(ui.Event{Kind: ui.Focus})
	r.Press(ui.MouseLeft)
	if r.Wait(time.Second / 10); !r.Output.CaptureMouse || r.session.game.Tally.Time == before || r.player().Ammo[level.DefaultAmmo] != 24 {
		t.Errorf("a click led to %+v with %d rounds", r.Output, r.player().Ammo[level.DefaultAmmo])
	}
}

func TestTheWallsStayInViewWhileAnotherWindowHasTheFocus(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("......"))
	r.session.hud.SkipOpening()
	r.Send()
	before := slices.Clone(r.Frame().Row(100))
	if r.Send(ui.Event{Kind: ui.Blur}); !slices.Equal(r.Frame().Row(100), before) {
		t.Error("the pause dims or covers the picture")
	}
	r.Send(ui.Event{Kind: ui.Focus})
	r.Tap(ui.KeyEscape)
	if r.choose("Resume"); !r.Output.CaptureMouse {
		t.Error("Resume leaves it waiting")
	}
}

func TestALevelDroppedFromAnotherWindowWaitsForThePlayer(t *testing.T) {
	t.Parallel()
	r := open(t, Options{})
	r.Send(ui.Event{Kind: ui.Blur}, ui.Event{Kind: ui.Drop, Text: write(t, filepath.Join(t.TempDir(), "a.toml"), hall("...", bruteAhead))})
	r.until("the level", func() bool { return r.session != nil })
	if r.Wait(2 * time.Second); r.Output.CaptureMouse || r.player().Health != 100 {
		t.Errorf("it began: %+v", r.player().Inventory)
	}
}

func TestThePlaneIsEnlargedWithSquarePixelsAndKeepsItsShape(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("......"))
	r.settings.Minimap, r.Input.Size = false, image.Pt(1000, 400)
	r.session.hud.SkipOpening()
	r.Send()
	plane := r.display.world.Frame()
	for y := range 400 {
		for x, got := range r.Frame().Row(y) {
			want := texture.Black
			if 180 <= x && x < 820 {
				want = plane.Row(y / 2)[(x-180)/2]
			}
			if got != want {
				t.Fatalf("pixel %d, %d is %v, not %v: a maze has no gun and no gauges", x, y, got, want)
			}
		}
	}
	if r.Tap(ui.KeyN); r.display.world.Bounds().Size() != r.Input.Size {
		t.Errorf("at native resolution the world is %v", r.display.world.Bounds())
	}
	if r.Tap(ui.KeyN); r.display.world.Bounds().Size() != image.Pt(320, 200) {
		t.Errorf("back again it is %v", r.display.world.Bounds())
	}
}

func TestTheMapsShowOnlyWhatHasBeenSeen(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..D..."))
	beyond := dda.Cell{X: 5, Y: 1}
	if r.Hold(ui.KeyW, time.Second); r.session.game.HasSeen(beyond) || !r.session.game.HasSeen(dda.Cell{X: 3, Y: 1}) {
		t.Error("the door should have been seen, and nothing behind it")
	}
	r.Tap(ui.KeyE)
	if r.Wait(time.Second); !r.session.game.HasSeen(beyond) {
		t.Error("the open door hides the room")
	}
}

func TestAShotIsHeardAndLightsTheRoom(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("......", "look = {ambient = '#202020'}", guardAhead))
	r.sounds.loading.flush()
	dark := r.session.scene.LightAt(dda.Tiles(2.5, 1.5), 0)
	r.Hold(ui.MouseLeft, time.Second/30)
	samples := make([]int16, 2000)
	if r.Output.Audio.Mix(samples); slices.Max(samples) < 1000 || r.session.scene.LightAt(dda.Tiles(2.5, 1.5), 0) <= dark {
		t.Errorf("the loudest sample is %d, and the light %v", slices.Max(samples), r.session.scene.LightAt(dda.Tiles(2.5, 1.5), 0))
	}
	if r.Wait(time.Second / 5); r.session.scene.LightAt(dda.Tiles(2.5, 1.5), 0) != dark {
		t.Error("the flash stays lit")
	}
}

func TestAnUnreadableSoundIsNamedAndSilent(t *testing.T) {
	t.Parallel()
	pack := filepath.Dir(write(t, filepath.Join(t.TempDir(), "shot.wav"), "not a sound"))
	r := open(t, Options{Level: "01-cellar", Flags: Flags{Pack: pack}})
	if r.sounds.loading.flush(); !r.shows("shot.wav") || r.sounds.clip("shot") != nil || r.sounds.clip("step") == nil {
		t.Errorf("the log has %q", r.log)
	}
}

func TestScreenshotsNeverOverwriteEachOther(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..."))
	r.Tap(ui.KeyF12)
	r.Tap(ui.KeyF12)
	r.writing.flush()
	paths, _ := r.screenshots.List(".")
	if len(paths) != 2 || !r.shows("Saved") {
		t.Fatalf("got %v", paths)
	}
	data, _ := r.screenshots.Read(paths[0])
	if picture, err := png.Decode(bytes.NewReader(data)); err != nil || picture.Bounds().Size() != r.Input.Size {
		t.Errorf("got %v", err)
	}
}

func TestAPlaytestRunsFromAPoseUntilEscapeAndSavesNothing(t *testing.T) {
	home := t.TempDir()
	filetest.SetHome(t, home)
	scene, err := new(assets.Opener).Open(assets.Locate(write(t, filepath.Join(t.TempDir(), "hall.toml"), hall("....X"))), "")
	if err != nil {
		t.Fatal(err)
	}
	host := &playtestHost{Playtest: NewPlaytest(scene.Level.Clone(), scene, &level.Pose{X: 4.5, Y: 1.5}, nil)}
	d := uitest.NewSized(host, image.Pt(320, 200), 1)
	d.Tap(ui.KeyN)
	if d.Hold(ui.KeyW, time.Second); len(host.menus) == 0 || host.over {
		t.Errorf("ended at %v", host.session.game.Player.Pose())
	}
	d.Press(ui.KeyEscape)
	host.Close()
	if files, _ := os.ReadDir(home); !host.over || len(files) > 0 {
		t.Errorf("over is %v, with %v saved", host.over, files)
	}
}

type playtestHost struct {
	*Playtest
	over bool
}

func (h *playtestHost) Update(in *ui.Input) (out ui.Output) {
	out, h.over = h.Playtest.Update(in)
	return out
}

func TestTheFlashDoesNotBleachALitRoom(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("......", "look = {ambient = '#ffffff'}", guardAhead))
	r.Hold(ui.MouseLeft, time.Second/30)
	const grey texture.Color = 0xff808080
	if lit := r.session.scene.LightAt(r.player().Center, 0).On(grey); lit == grey || uint8(lit>>16) > 0x90 {
		t.Errorf("grey shows as %v", lit)
	}
}

func TestTheLevelsNameStandsOutFromABrightSky(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("......", "look = {ceiling = ['#ffffff', '#ffffff']}"))
	r.Send()
	row := r.Frame().Row(200/6 + 2)
	if behind := row[len(row)/2]; uint8(behind>>8) > 0x60 {
		t.Errorf("it stands on %v", behind)
	}
}

func TestOnlyTheLatestNewsOfASubjectShows(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("..."))
	r.notices.Say(pen.Paper, "You found a secret")
	for _, message := range []string{"stone.png cannot be read", "Reloaded the pack"} {
		r.apply(assets.Update{Change: assets.NewTextures, Scene: r.scene, Message: message})
		r.Tap(ui.KeyN)
	}
	if r.shows("stone.png") || r.shows("native") || !r.shows("Reloaded") || !r.shows("320x200") || !r.shows("secret") {
		t.Errorf("got %+v", r.notices.String())
	}
}

func TestDifficultyIsChosenAfterADeathAndScalesEachBlow(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("...", bruteAhead))
	for _, want := range []int{22, 33, 11} {
		if r.Wait(time.Second); r.player().Health != 100-want {
			t.Fatalf("on %v the first blow leaves %d", r.settings.Difficulty, r.player().Health)
		}
		r.Wait(20 * time.Second)
		r.choose("Difficulty", "Try again")
	}
}

func TestLightThatIsDearComesOverSeveralFramesEvenInAPause(t *testing.T) {
	t.Parallel()
	r := playing(t, hall("......", "look = {ambient = '#000000'}"))
	r.Tap(ui.KeyEscape)
	r.session.scene.LightBudget = min(r.session.scene.LightBudget, 1) // It stays 0 if there is no budget.
	for i := range 30 {
		r.session.game.World.AddLamp(world.Lamp{Position: dda.Tiles(2+float64(i)/8, 1.5), Z: 32, Color: 0xff080808, Radius: 8 * dda.TileSize})
	}
	if r.Send(); r.Output.Sleep != 0 {
		t.Error("the window waited for the light, or sleeps without it")
	}
	r.until("the light", func() bool { return r.Output.Sleep == ui.Forever })
}

func TestAFrameOfPlayDoesNotAllocate(t *testing.T) {
	r := playing(t, hall("..G...", guardAhead, "triggers = [{on = 'start', do = [{say = 'Hello'}]}]"))
	r.loader.Close() // Its work in the background would be counted.
	r.sounds.loading.flush()
	r.Input.Size = image.Pt(640, 400)
	r.player().Treasure, r.player().Keys = 1200, r.player().Keys.With("red")
	r.Press(ui.KeyRight)
	r.Press(ui.MouseLeft)
	for range 2 {
		r.Tap(ui.KeyTab)
		if allocs := testing.AllocsPerRun(100, func() { r.Send() }); allocs > 0 {
			t.Errorf("%v allocations, with the automap %v", allocs, r.session.hud.MapIsOpen())
		}
	}
}
