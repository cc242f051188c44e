package main

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"github.com/gridcast/gridcast/tools/windowtest"
)

func TestPacksSwapAndReloadInTheWindow(t *testing.T) {
	desktop := windowtest.Start(t)
	save := func(name, content string) {
		t.Helper()
		file := filepath.Join(desktop.Home, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	picture := func(c color.RGBA) string {
		return fmt.Sprintf(`/* XPM */ "1 1 1 1" ". c #%02x%02x%02x" "."`, c.R, c.G, c.B)
	}
	level := func(wall string) string {
		return "map = '''\n###\n#.#\n###\n'''\n[look]\nfalloff = 'none'\n[tiles]\n'#' = { wall = '" + wall + "' }\n"
	}
	wall := func() color.RGBA { return desktop.Screenshot().RGBAAt(400, 400) } // Clear of the HUD and the notices.
	waitForWall := func(what string, c color.RGBA) {
		t.Helper()
		desktop.WaitFor(what, func() bool { return wall() == c })
	}
	teal, pink := color.RGBA{10, 160, 150, 255}, color.RGBA{250, 90, 170, 255}
	gold, lime := color.RGBA{240, 200, 20, 255}, color.RGBA{120, 250, 30, 255}

	save("room.toml", level("brick"))
	save("textures/first/brick.xpm", picture(teal))
	save(".config/gridcast/textures/second/brick.xpm", picture(gold))
	save(".config/gridcast/textures/second/wood.xpm", picture(lime))
	game := desktop.Run(windowtest.Build(t, "."), "room.toml", "--pack", "first")
	waitForWall("the pack of --pack", teal)

	save("textures/first/brick.xpm", picture(pink))
	waitForWall("the saved picture", pink)
	save("textures/first/brick.xpm", picture(teal)[:30])
	game.WaitForOutput("brick.xpm: warning")
	if got := wall(); got != pink {
		t.Errorf("a half-written picture turned the wall %v", got)
	}

	desktop.Do("key t")
	waitForWall("the next pack", gold)

	save("room.toml", level("wood")+"oops")
	game.WaitForOutput("room.toml:10:")
	if got := wall(); got != gold {
		t.Errorf("a level with an error turned the wall %v", got)
	}
	save("room.toml", level("wood"))
	waitForWall("the saved level", lime)

	before := desktop.Screenshot()
	desktop.Do("key t")
	desktop.WaitForChange(before, 0.5) // Round to the level's own look.
}
