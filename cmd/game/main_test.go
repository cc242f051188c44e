package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/tools/windowtest"
)

var write = filetest.Write

const hall = "map = '''\n########\n#......#\n#.....X#\n#......#\n########\n'''\n" +
	"start = {x = 1.5, y = 2.5}\ntiles = {X = {exit = true}}\n"

func TestTheProgram(t *testing.T) {
	program := windowtest.Build(t, ".")
	for name, test := range map[string]func(*testing.T, string){
		"says what is wrong":                saysWhatIsWrong,
		"walks, turns and pauses":           walksTurnsAndPauses,
		"plays, saves and continues a game": playsSavesAndContinuesAGame,
		"swaps and reloads a pack":          swapsAndReloadsAPack,
	} {
		t.Run(name, func(t *testing.T) { test(t, program) })
	}
}

func saysWhatIsWrong(t *testing.T, program string) {
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"", 1, "leveltool render"},
		{"gone.toml", 1, "gone.toml"},
		{".", 1, "it is not a game"},
		{"--pack gone.zip", 1, "gone.zip"},
		{"--size big", 2, "320x200"},
		{"--size 9000x9000", 2, "8192"},
		{"--fov 0", 2, "field of view"},
		{"--fov 200", 2, "field of view"},
		{"--fov 200 --lens fisheye --size native", 1, "no display"},
		{"--lens wide", 2, "fisheye"},
	} {
		game := windowtest.Headless(t).Run(program, strings.Fields(c.args)...)
		if status := game.Wait(); status != c.status || !strings.Contains(game.Output(), c.says) {
			t.Errorf("%q: status %d with %q", c.args, status, game.Output())
		}
	}
}

func walksTurnsAndPauses(t *testing.T, program string) {
	desktop := windowtest.Start(t)
	desktop.Env = append(desktop.Env, "SDL_AUDIODRIVER=none") // No such driver, so no audio device.
	write(t, filepath.Join(desktop.Home, "hall.toml"), strings.Replace(hall, "X#", ".#", 1))
	game := desktop.Run(program, "hall.toml")
	desktop.WaitForPicture()
	for _, move := range [][2]string{{"keydown w", "keyup w"}, {"keydown Right", "keyup Right"}, {"mousemove_relative 90 0 sleep 0.1 mousemove_relative 90 0"}, {"key n"}, {"key Escape"}} {
		before := desktop.WaitForRest(0.001)
		desktop.Do(move[0])
		if desktop.WaitForChange(before, 0.1); move[1] != "" {
			desktop.Do(move[1])
		}
	}
	desktop.Do("key Up Return") // Quit is the last item.
	settings := filepath.Join(desktop.Home, ".config", "gridcast", "settings.toml")
	status := game.Wait()
	if saved, _ := os.ReadFile(settings); status != 0 || !strings.Contains(string(saved), `"native"`) {
		t.Errorf("status %d with %q, and the settings %q", status, game.Output(), saved)
	}
}

func playsSavesAndContinuesAGame(t *testing.T, program string) {
	desktop := windowtest.Start(t)
	files := fstest.MapFS{
		"moon/game.toml":   {Data: []byte("title = 'Moon Rot'\nlevels = ['first.toml', 'second.toml']")},
		"moon/first.toml":  {Data: []byte("name = 'First'\n" + hall)},
		"moon/second.toml": {Data: []byte("name = 'Second'\n" + hall)},
	}
	var zipped strings.Builder
	archive := zip.NewWriter(&zipped)
	if err := errors.Join(os.CopyFS(desktop.Home, files), archive.AddFS(files), archive.Close()); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(desktop.Home, "moon.zip"), zipped.String())
	waitForProgress := func(text string) {
		desktop.WaitFor("progress with "+text, func() bool {
			paths, _ := filepath.Glob(filepath.Join(desktop.Home, ".config", "gridcast", "games", "moon-rot-*", "progress.toml"))
			saved, _ := os.ReadFile(strings.Join(paths, ""))
			return strings.Contains(string(saved), text)
		})
	}

	game := desktop.Run(program, "moon")
	desktop.WaitForPicture()
	desktop.Do("key Return Return")
	desktop.WaitForTitle("First - Moon Rot")
	desktop.Do("keydown w")
	waitForProgress("second")
	desktop.Do("keyup w key Return")
	desktop.WaitForTitle("Second - Moon Rot")
	desktop.Do("key F5")
	waitForProgress("quick")
	desktop.Do("key Escape sleep 0.3 key Up Return")
	if status := game.Wait(); status != 0 {
		t.Fatalf("status %d with %q", status, game.Output())
	}

	desktop.Run(program, "moon.zip")
	desktop.WaitForPicture()
	desktop.Do("key Return")
	desktop.WaitForTitle("Second - Moon Rot")
}

func swapsAndReloadsAPack(t *testing.T, program string) {
	desktop := windowtest.Start(t)
	paint := func(color string) {
		write(t, filepath.Join(desktop.Home, "mine", "brick.xpm"), fmt.Sprintf(`/* XPM */ char *p[] = {"1 1 1 1", "a c %s", "a"};`, color))
	}
	// wallIs reports whether the wall ahead has only one channel of red, green and blue.
	wallIs := func(channel int) bool {
		screen := desktop.Screenshot()
		pixel := screen.SubImage(image.Rect(640, 400, 641, 401)).(*image.RGBA).Pix[:3]
		return pixel[channel] > 100 && int(pixel[0])+int(pixel[1])+int(pixel[2]) == int(pixel[channel])
	}
	paint("#00ff00")
	write(t, filepath.Join(desktop.Home, "hall.toml"), hall)
	desktop.Env = append(desktop.Env, "SDL_AUDIODRIVER=alsa", "AUDIODEV=no-such-card")
	game := desktop.Run(program, "hall.toml", "--pack", "mine")
	desktop.WaitFor("a green wall", func() bool { return wallIs(1) })
	paint("#0000ff")
	desktop.WaitFor("a blue wall", func() bool { return wallIs(2) })
	desktop.Do("key t")
	desktop.WaitFor("another pack", func() bool { return !wallIs(2) })
	if strings.Contains(game.Output(), "ALSA") {
		t.Errorf("a missing sound card is not passed over in silence: %s", game.Output())
	}
}
