package editor

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// wav returns a short silence.
func wav() string {
	return "RIFF\x2c\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00\x02\x00\x10\x00data\x08\x00\x00\x00" + strings.Repeat("\x00", 8)
}

// spriteSheet returns a PNG with a row of so many figures for each number, in cells of 32 pixels.
func spriteSheet(t testing.TB, frames ...int) string {
	sheet := image.NewNRGBA(image.Rect(0, 0, 32*slices.Max(frames), 32*len(frames)))
	for row, count := range frames {
		for column := range count {
			draw.Draw(sheet, image.Rect(8, 4, 24, 28).Add(image.Pt(column, row).Mul(32)), image.NewUniform(texture.RGB(uint8(row), uint8(column), 200)), image.Point{}, draw.Src)
		}
	}
	var data bytes.Buffer
	must(t, png.Encode(&data, sheet))
	return data.String()
}

func TestASpriteSheetBecomesAnEnemyOfTheGame(t *testing.T) {
	u := onMoon(t)
	write(t, "Space Bug.PNG", spriteSheet(t, 4, 2, 3))
	u.Tap(ui.KeyF4)
	u.Drop(file.Absolute("Space Bug.PNG"))
	u.Send()
	u.choose("strip 1/action", "item Pain", "Add")
	u.until("its poses are loaded", func() bool { return u.e.scene.Chain.Has("space-bug-die") })
	want(t, "the palette has the enemy", u.shows("palette/Your own/space-bug"), true)
	want(t, "the palette has a pose", u.shows("palette/From the pack/space-bug-walk"), false)
	u.Click(u.cell(3, 3))
	u.ctrl(ui.KeyS)
	wantSound(t, "moon")
	scene, err := new(assets.Opener).Open(assets.Locate("moon"), "")
	must(t, err)
	for pose, frames := range map[string]int{"": 1, "-walk": 4, "-pain": 2, "-die": 3} {
		want(t, "frames of space-bug"+pose, len(scene.Textures.Get("space-bug" + pose).Frames[0]), frames)
	}
}

func TestASheetWhoseFacingsRunAcrossIsTurned(t *testing.T) {
	u := onMoon(t)
	write(t, "bug.png", spriteSheet(t, 8, 8, 8, 5))
	u.Drop("bug.png")
	u.Send()
	u.enter("turned", "3")
	u.choose("Add")
	u.Tap(ui.KeyF4)
	u.Click(u.cell(3, 3))
	u.ctrl(ui.KeyS)
	scene, err := new(assets.Opener).Open(assets.Locate("moon"), "")
	must(t, err)
	walk := scene.Textures.Get("bug-walk").Frames
	want(t, "facings and frames", image.Pt(len(walk), len(walk[0])), image.Pt(8, 3))
	want(t, "the last frame from behind", walk[4][2].Sample(0.5, 0.5, texture.MaxDetail), texture.RGB(2, 4, 200))
	want(t, "frames of dying", len(scene.Textures.Get("bug-die").Frames[0]), 5)
}

func TestDroppedFilesGoToWhatThePageShows(t *testing.T) {
	u := onMoon(t)
	write(t, "Logo 1.png", spriteSheet(t, 4))
	write(t, "hum.wav", wav())
	u.Send(ui.Event{Kind: ui.Drop, Text: "Logo 1.png"}, ui.Event{Kind: ui.Drop, Text: "hum.wav"})
	want(t, "logo and music", u.game().Logo+" "+u.game().Music, "logo-1 hum")
	u.until("the sound is found", func() bool { return u.e.scene.Chain.CheckSound("hum") == nil })
	u.choose("Music/play")
	u.until("it has played", func() bool { return u.e.pictures.Playing == "" })
	want(t, "a warning", u.e.notice.color == widget.Caution, false)
	u.ctrl(ui.KeyS)
	wantSound(t, "moon")
	u.Tap(ui.KeyF4)
	want(t, "the logo is offered as a wall", u.shows("palette/From the pack/logo-1"), false)
}

func TestAPackFromElsewhereIsCopiedIntoTheGame(t *testing.T) {
	u := onMoon(t)
	write(t, "My Walls/mine.png", picture(t))
	u.Drop(file.Absolute("My Walls"))
	u.until("it is in the palette", func() bool { return u.shows("palette/From the pack/mine") })
	u.ctrl(ui.KeyS)
	must(t, os.RemoveAll("My Walls"))
	wantSound(t, "moon")
}

func TestAPictureNeverReplacesAnotherUnasked(t *testing.T) {
	u := inHall(t)
	write(t, "a/mine.png", picture(t))
	write(t, "b/mine.png", picture(t)+"with other bytes")
	write(t, "c/mine.png", "no picture")
	u.Drop("a/mine.png")
	u.Drop("a/mine.png")
	want(t, "the wall in hand", u.e.workspace.Material.Tile.Wall, "mine")
	u.Drop("b/mine.png")
	u.Send()
	u.Tap(ui.KeyEnter)
	u.Drop("c/mine.png")
	u.Send()
	u.choose("OK")
	names, _ := fs.Glob(os.DirFS(u.level().Pack), "*")
	want(t, "the pack", strings.Join(names, " "), "mine-2.png mine.png pack.toml")
	want(t, "the first", read(t, filepath.Join(u.level().Pack, "mine.png")), picture(t))
}
