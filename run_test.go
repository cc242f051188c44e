package gridcast

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

func gameWith(levelText string) fstest.MapFS {
	dot := render.NewFrame(1, 1)
	dot.Set(0, 0, color.RGBA{0, 0, 255, 255})
	var picture bytes.Buffer
	_ = png.Encode(&picture, dot)
	return fstest.MapFS{
		"wrapper/game.toml": {Data: []byte("title = 'Mine'\nlevels = ['hall.toml']")},
		"wrapper/hall.toml": {Data: []byte("map = '''\n########\n#......#\n########\n'''\n" + levelText)},
		"wrapper/dot.png":   {Data: picture.Bytes()},
	}
}

// waitFor runs frames until something that happens in the background has.
func waitFor(t *testing.T, d *uitest.Driver, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		d.SendAfter(0)
		if time.Now().After(deadline) {
			t.Fatal("waited in vain for", what)
		}
	}
}

// newGame chooses that at the title.
func newGame(t *testing.T, files fs.FS, hooks Hooks, log io.Writer) *uitest.Driver {
	t.Helper()
	options, err := optionsFor(files, hooks)
	if err != nil {
		t.Fatal(err)
	}
	options.Log = log
	app, err := game.New(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(app.Close)
	d := uitest.NewSized(app, image.Pt(640, 400), 1)
	d.Tap(ui.KeyEnter)
	d.Tap(ui.KeyEnter)
	return d
}

func playing(t *testing.T, levelText string, hooks Hooks) *uitest.Driver {
	t.Helper()
	d := newGame(t, gameWith(levelText), hooks, nil)
	waitFor(t, d, "the level", func() bool { return d.Output.CaptureMouse })
	return d
}

func TestHooksSteerThePlayerHearEventsAndKeepTheirNumbersInSaves(t *testing.T) {
	var seen *play.Game
	d := playing(t, "", Hooks{
		Step: func(g *play.Game, in *Input) { seen, in.Jump = g, in.Down("F") && !in.Down("no such key") },
		Event: func(g *play.Game, e play.Event) {
			if e.Kind == play.Jumped {
				g.Numbers["jumps"]++
			}
		},
	})
	for _, key := range []ui.Key{ui.KeySpace, ui.KeyF, ui.KeyF5, ui.KeyF} {
		d.Tap(key)
		d.Wait(time.Second)
	}
	before := seen
	d.Tap(ui.KeyF9)
	waitFor(t, d, "the save", func() bool { d.Send(); return seen != before })
	if before.Numbers["jumps"] != 2 || seen.Numbers["jumps"] != 1 {
		t.Errorf("there were %v, and the save has %v", before.Numbers, seen.Numbers)
	}
}

func TestActionsOfEachTypeGetTheirValues(t *testing.T) {
	var got []any
	d := playing(t, "triggers = [{on = 'start', do = [{word = 'a'}, {number = -2}, {whole = 3}, {switch = true}]}]", Hooks{Actions: []*level.Verb{
		Action("word", func(_ *play.Game, v string) { got = append(got, v) }),
		Action("number", func(_ *play.Game, v float64) { got = append(got, v) }),
		Action("whole", func(_ *play.Game, v int) { got = append(got, v) }),
		Action("switch", func(_ *play.Game, v bool) { got = append(got, v) }),
	}})
	d.Wait(time.Second / 10)
	if !slices.Equal(got, []any{"a", -2.0, 3, true}) {
		t.Errorf("got %v", got)
	}
}

func TestAWrongValueForAnActionIsReportedWithItsLine(t *testing.T) {
	var log strings.Builder
	d := newGame(t, gameWith("triggers = [{on = 'start', do = [{whole = 'x'}]}]"), Hooks{Actions: []*level.Verb{Action("whole", func(*play.Game, int) {})}}, &log)
	waitFor(t, d, "the error", func() bool { return strings.Contains(log.String(), "hall.toml:6") })
}

func TestDrawingIsInDotsOverTheFrame(t *testing.T) {
	d := playing(t, "", Hooks{Draw: func(_ *play.Game, s Screen) {
		corner := s.Size()
		s.Fill(image.Rectangle{Min: corner.Div(2), Max: corner}, color.RGBA{255, 0, 0, 255})
		s.Picture(image.Rectangle{Min: corner.Sub(image.Pt(20, 20)), Max: corner}, "dot.png")
	}})
	at := func(x, y int) string { return (d.Frame().Row(y)[x] | texture.Black).String() }
	waitFor(t, d, "the picture", func() bool { return at(638, 398) == "#0000ff" })
	if at(322, 202) != "#ff0000" || at(317, 202) == "#ff0000" {
		t.Errorf("the middle has %s beside %s", at(322, 202), at(317, 202))
	}
}

func TestAKindThatOnlyAHookBringsInIsDrawnAsItself(t *testing.T) {
	frameOf := func(things string, spawn bool) *uitest.Driver {
		d := playing(t, things, Hooks{Step: func(g *play.Game, _ *Input) {
			if spawn && g.Steps == 0 {
				g.Spawn("column", dda.Tiles(3.5, 1.5), 0)
			}
		}})
		d.Wait(time.Second / 10)
		return d
	}
	placed, spawned := frameOf("things = [{kind = 'column', x = 3.5, y = 1.5}]", false), frameOf("", true)
	waitFor(t, spawned, "the column", func() bool { return slices.Equal(spawned.Frame().Row(200)[280:360], placed.Frame().Row(200)[280:360]) })
}

func TestAPackInTheWorkingFolderDoesNotReplaceTheStockPictures(t *testing.T) {
	middleRow := func() []texture.Color {
		return playing(t, "tiles = {'#' = {wall = 'brick'}}", Hooks{}).Frame().Row(200)[:280]
	}
	t.Chdir(t.TempDir())
	want := middleRow()
	filetest.Write(t, "textures/dungeon/brick.png", string(gameWith("")["wrapper/dot.png"].Data))
	if !slices.Equal(middleRow(), want) {
		t.Error("the walls have changed")
	}
}

func TestAGameThatCannotBePlayedIsAnErrorBeforeAnyWindowOpens(t *testing.T) {
	for says, files := range map[string]fstest.MapFS{
		"game.toml":   {},
		"game.toml:2": {"game.toml": {Data: []byte("levels = ['a.toml']\nfov = 'wide'")}},
		"gone.toml":   {"game.toml": {Data: []byte("levels = ['gone.toml']")}},
	} {
		if err := Run(files, Hooks{}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, without %q", err, says)
		}
	}
}

func TestAGameLinksNothingThatOnlyMakersNeed(t *testing.T) {
	imports, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, needless := range []string{"/convert", "/editor", "/desktop", "/generate", "/reach", "fsnotify"} {
		if bytes.Contains(imports, []byte(needless)) {
			t.Errorf("it links %s", needless)
		}
	}
}
