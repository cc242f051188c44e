package export

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/export/bundle"
	"github.com/gridcast/gridcast/internal/export/player"
	"github.com/gridcast/gridcast/textures"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func picture(shade uint8) string {
	square := image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(square, square.Rect, image.NewUniform(color.RGBA{shade, 90, 30, 255}), image.Point{}, draw.Src)
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, square)
	return encoded.String()
}

func sound(name string) string {
	return string(must(fs.ReadFile(textures.FS, "dungeon/sounds/"+name+".wav")))
}

func hall(keys, wall string) string {
	return keys + "\nmap = '''\n#####\n#..X#\n#####\n'''\n[tiles]\n'#' = { wall = '" + wall + "' }\nX = { exit = true }\n"
}

// smallGame has something of each sort that an export must take, and of each that it must leave.
func smallGame() map[string]string {
	return map[string]string{
		"game/game.toml": `title = "Moon </title><script>alert(1)</script> & Rot" # a private remark
			pack = 'Art'
			icon = "badge.png"
			music = 'music\Theme.wav'
			levels = ["maps/one.toml", "maps/two.toml"]
			kinds = [{ name = "robot", hit_points = 10 }]`,
		"game/maps/one.toml": hall("music = '../music/deep.wav'", "teal") + "[[things]]\nkind = 'robot'\nx = 2.5\ny = 1.5\n" +
			"[[triggers]]\non = 'start'\ndo = [{ wait = 99 }, { exit = 'secret.toml' }]\n[meta]\nsource = 'a private note'\n",
		"game/maps/two.toml":    hall("pack = 'station'", "brick"),
		"game/maps/secret.toml": hall("music = '/home/private/tune.ogg'", "teal"),
		"game/maps/draft.toml":  hall("name = 'private'", "teal"),
		"game/badge.png":        picture(1),
		"game/music/theme.wav":  sound("exit"),
		"game/music/deep.wav":   sound("die"),
		"game/art/teal.png":     picture(2),
		"game/art/robot.png":    picture(3),
		"game/art/private.png":  picture(4),
		"game/art/pack.toml":    "author = 'A painter'\nlicense = 'CC-BY-4.0' # private",
		"game/art/LICENSE.txt":  "Say who painted it.\r\n",
		"game/notes.txt":        "private",
	}
}

// workshop makes a folder of files the working one, and installs stand-ins for the players.
func workshop(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		filetest.Write(t, filepath.FromSlash(name), text)
	}
	players := t.TempDir()
	t.Setenv("GRIDCAST_PLAYERS", players)
	for _, target := range []player.Target{player.Web, player.Linux} {
		p := player.Player{Program: []byte("a program"), Script: []byte("class Go {}"), Licenses: []byte("The <licence> of Go")}
		if err := p.Save(players, target); err != nil {
			t.Fatal(err)
		}
	}
}

func export(t *testing.T, path string, target player.Target, out string) (*Report, []byte) {
	t.Helper()
	report, err := Export(t.Context(), Options{Path: path, Target: target, Out: out})
	if err != nil {
		t.Fatal(err)
	}
	return report, must(os.ReadFile(out))
}

// unzip returns the files of the zip that some bytes end with.
func unzip(data []byte) map[string]string {
	archive, files := must(zip.NewReader(bytes.NewReader(data), int64(len(data)))), map[string]string{}
	for _, f := range archive.File {
		files[f.Name] = string(must(fs.ReadFile(archive, f.Name)))
	}
	return files
}

// An impression is all that a player can see and hear of a scene.
type impression struct {
	Map      []rune
	Textures map[string]*texture.Animation
	Sounds   [][]byte
}

// impressions leaves out what is unused, such as the weapons that nobody can find.
func impressions(t *testing.T, first assets.Source, unused map[string]bool) (all []impression) {
	for scene, err := range new(assets.Opener).All(first, "") {
		if err != nil {
			t.Fatal(err)
		}
		got := impression{Textures: map[string]*texture.Animation{}}
		for _, id := range scene.Level.Map.Cells {
			got.Map = append(got.Map, scene.Level.Tiles[id].Char)
		}
		for _, use := range scene.Needs().Textures {
			for _, pose := range []string{"", texture.Walk, texture.Die, texture.Fire} {
				if !unused[use.Name] {
					got.Textures[use.Name+pose] = scene.Textures.Get(use.Name + pose)
				}
			}
		}
		for _, name := range slices.Concat(play.Audible(scene.Level), scene.Level.Sounds()) {
			if data, err := scene.Sound(name); err == nil && !unused[name] {
				got.Sounds = append(got.Sounds, data)
			}
		}
		slices.SortFunc(got.Sounds, bytes.Compare)
		all = append(all, got)
	}
	return all
}

// playedFrom opens an export as cmd/player does.
func playedFrom(t *testing.T, data []byte, unused map[string]bool) (*level.Game, []impression) {
	game, problems := must(bundle.Open(bytes.NewReader(data), int64(len(data)))).Game()
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return game, impressions(t, assets.TitleScreenOf(game), unused)
}

func TestAnExportLooksAndSoundsLikeItsGame(t *testing.T) {
	stock := file.Absolute("../../levels")
	workshop(t, smallGame())
	for i, path := range []string{"game", stock} {
		original, _ := level.OpenGame(path)
		_, scenes, _, _ := open(t.Context(), path)
		unused := unusedNames(scenes)
		want := impressions(t, assets.TitleScreenOf(original), unused)
		_, data := export(t, path, player.Linux, []string{"small", "stock"}[i])
		game, got := playedFrom(t, data, unused)
		if game.Title != original.Title || !slices.Equal(game.Levels, original.Levels) || len(got) != len(want) {
			t.Fatalf("%s became %q, with %v in %d scenes", path, game.Title, game.Levels, len(got))
		}
		for i := range want {
			if !reflect.DeepEqual(got[i], want[i]) {
				t.Errorf("%s: scene %d differs", path, i)
			}
		}
	}
}

func TestPacksAndLevelsWhereAnExportIsStartedChangeNothingInIt(t *testing.T) {
	stock := file.Absolute("../../levels")
	workshop(t, smallGame())
	for _, path := range []string{file.Absolute("game"), stock} {
		t.Chdir(t.TempDir())
		_, data := export(t, path, player.Linux, "program")
		_, want := playedFrom(t, data, nil)
		for _, pack := range texture.BuiltInNames() {
			filetest.Write(t, filepath.Join("textures", pack, "brick.png"), picture(9))
			filetest.Write(t, filepath.Join("textures", pack, "sounds", "step.wav"), sound("die"))
		}
		filetest.Write(t, filepath.Join("levels", "01-cellar.toml"), hall("", "brick"))
		if _, got := playedFrom(t, data, nil); !reflect.DeepEqual(got, want) {
			t.Errorf("the export of %s has changed", path)
		}
	}
}

func TestAGameAndItsExportLoadEachOthersSaves(t *testing.T) {
	stock := file.Absolute("../../levels")
	workshop(t, smallGame())
	for i, path := range []string{"game", stock} {
		original, _ := level.OpenGame(path)
		_, data := export(t, path, player.Linux, []string{"small", "stock"}[i])
		exported, _ := must(bundle.Open(bytes.NewReader(data), int64(len(data)))).Game()
		for _, name := range original.Levels {
			a, _ := original.Level(name)
			b, _ := exported.Level(name)
			for from, to := range map[*level.Level]*level.Level{a: b, b: a} {
				if _, err := play.Load(to, must(play.New(from, play.Options{}).Save(name))); err != nil {
					t.Errorf("%s, saved in %s: %v", to.Path, from.Path, err)
				}
			}
		}
	}
}

func TestOnlyWhatIsUsedGoesIn(t *testing.T) {
	workshop(t, smallGame())
	report, data := export(t, "game", player.Linux, "moon")
	want := strings.Fields(`art/LICENSE.txt art/robot.png art/teal.png badge.png game.toml maps/one.toml maps/secret.toml
		maps/two.toml music/deep.wav music/theme.wav`)
	for i := range want {
		want[i] = filepath.Join("game", want[i])
	}
	if !slices.Equal(report.Files, want) || len(report.Outside) > 0 || report.Stock == 0 || report.Size != len(data) {
		t.Errorf("the report is %+v", report)
	}
	if warnings := report.Warnings.String(); !strings.Contains(warnings, "/home/private/tune.ogg") {
		t.Errorf("the tune outside the game is not named in %q", warnings)
	}
	files := unzip(data)
	for name, text := range files {
		for _, unwanted := range []string{"private", "hound", "boss", "shotgun-fire", "launcher.wav", "push.wav", "ruin/", must(os.Getwd())} {
			if strings.Contains(name+text, unwanted) {
				t.Errorf("%s has %q", name, unwanted)
			}
		}
	}
	for _, want := range []string{"A painter\nCC-BY-4.0", "Say who painted it.\n", "licence> of Go"} {
		if !strings.Contains(files[bundle.Licenses], want) {
			t.Errorf("the licences lack %q", want)
		}
	}
	if info := must(os.Stat("moon")); info.Mode()&0o100 == 0 && runtime.GOOS != "windows" || !bytes.HasPrefix(data, []byte("a program")) {
		t.Errorf("it is no program: %v", info.Mode())
	}
}

func TestAWeaponThatIsFoundInOneLevelIsThereInTheNext(t *testing.T) {
	files := smallGame()
	files["game/maps/two.toml"] += "[[things]]\nkind = 'launcher'\nx = 2.5\ny = 1.5\n"
	workshop(t, files)
	_, data := export(t, "game", player.Linux, "moon")
	names := strings.Join(slices.Collect(maps.Keys(unzip(data))), " ")
	for name, want := range map[string]bool{"1/weapon/launcher-fire.png": true, "1/sounds/explosion.wav": true, "shotgun.": false} {
		if strings.Contains(names, name) != want {
			t.Errorf("want %s %v among %s", name, want, names)
		}
	}
}

func TestALevelBringsWhatItNamesFromAnywhere(t *testing.T) {
	workshop(t, map[string]string{
		"work/maze.toml":      hall("name = 'Maze'\npack = '../art'\nnext = '../more/maze.toml'\nmusic = 'tune.wav'", "teal"),
		"work/tune.wav":       sound("exit"),
		"more/maze.toml":      hall("music = 'tune.wav'", "moss"),
		"more/tune.wav":       sound("die"),
		"art/teal.png":        picture(2),
		"art/pack.toml":       "",
		"work/LICENSE":        "of something else",
		"work/unrelated.toml": hall("", "moss"),
	})
	want := impressions(t, assets.Locate("work/maze.toml"), nil)
	report, data := export(t, "work/maze.toml", player.Linux, "maze")
	if game, got := playedFrom(t, data, nil); game.Title != "Maze" || !reflect.DeepEqual(got[1:], want) {
		t.Errorf("%q has %d scenes, which differ", game.Title, len(got))
	}
	var outside []string
	for _, name := range report.Outside {
		outside = append(outside, filepath.ToSlash(must(filepath.Rel(file.Resolve("."), file.Resolve(name)))))
	}
	if slices.Sort(outside); !slices.Equal(outside, []string{"art/teal.png", "more/maze.toml", "more/tune.wav"}) || len(report.Files) != 5 {
		t.Errorf("files %v, of which %v are outside", report.Files, report.Outside)
	}
}

func TestOneLevelOfAGameKeepsItsKinds(t *testing.T) {
	workshop(t, smallGame())
	_, data := export(t, "game/maps/one.toml", player.Linux, "one")
	if game, _ := playedFrom(t, data, nil); !slices.Equal(game.Levels, []string{"maps/one.toml"}) || len(game.Kinds) != 1 || game.Title != "one" {
		t.Errorf("got %+v", game)
	}
}

func TestTheSameGameGivesTheSameBytes(t *testing.T) {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for name, text := range smallGame() { // In any order.
		must(must(archive.Create(name)).Write([]byte(text)))
	}
	must(0, archive.Close())
	for target, out := range map[player.Target]string{player.Linux: "moon", player.Web: "moon.zip"} {
		workshop(t, smallGame())
		_, want := export(t, "game", target, out)
		workshop(t, smallGame())
		_, moved := export(t, file.Absolute("game/game.toml"), target, out)
		workshop(t, map[string]string{"sent.zip": zipped.String()})
		_, fromZip := export(t, "sent.zip", target, out)
		if !bytes.Equal(moved, want) || !bytes.Equal(fromZip, want) {
			t.Errorf("%s: %d bytes, but %d from another folder and %d from a zip", target, len(want), len(moved), len(fromZip))
		}
	}
}

func TestTextStaysTextInThePage(t *testing.T) {
	workshop(t, smallGame())
	_, data := export(t, "game", player.Web, "moon.zip")
	files := unzip(data)
	page := files["index.html"]
	if len(files) != 1 || !strings.Contains(page, "<title>Moon &lt;/title&gt;&lt;script&gt;") || strings.Contains(page, "<script>alert") {
		t.Errorf("the zip holds %v, and the page begins %.900q", slices.Collect(maps.Keys(files)), page)
	}
	if !strings.Contains(page, "The &lt;licence&gt; of Go") {
		t.Error("the page has no licences")
	}
}

func TestAsTextKeepsEveryBit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for size := range 300 {
		data := make([]byte, size)
		for i := range data {
			data[i] = byte(random.IntN(256) * random.IntN(2)) // Half are zero, which is unsafe.
		}
		text := string(asText(data))
		var got []byte
		var bits, count uint
		for _, character := range text {
			if character > 127 {
				bits, count = bits<<7|uint(unsafeInHTML[character>>7-1]), count+7
			}
			for bits, count = bits<<7|uint(character&127), count+7; count >= 8; count -= 8 {
				got = append(got, byte(bits>>(count-8)))
			}
		}
		if !bytes.HasPrefix(got, data) || strings.ContainsAny(text, unsafeInHTML) || len(text) > size*8/7+2 {
			t.Fatalf("%x became %q", data, text)
		}
	}
}

func TestARefusalChangesNothing(t *testing.T) {
	files := smallGame()
	files["old.html"], files["broken.toml"], files["empty/game.toml"] = "old", "map = '#?#'", "levels = []"
	files["leaky/game.toml"], files["leaky/one.toml"] = "levels = ['one.toml']\npack = '../game/art'", hall("", "teal")
	files["late/game.toml"], files["late/one.toml"], files["late/two.toml"] = "levels = ['one.toml']", hall("next = 'two.toml'", "moss"), "map = 3"
	files["into.toml"] = hall("next = 'game/maps/one.toml'", "moss")
	workshop(t, files)
	for _, c := range []struct {
		path, out string
		target    player.Target
		force     bool
		want      string
	}{
		{"game", "old.html", player.Web, false, "old.html: file already exists"},
		{"broken.toml", "old.html", player.Web, true, "broken.toml:1"},
		{"empty", "new.html", player.Web, true, "levels"},
		{"leaky", "new.html", player.Web, true, "../game/art"},
		{"late", "new.html", player.Web, true, "two.toml:1"},
		{"into.toml", "new.html", player.Web, true, "robot"},
		{"nothing", "new.html", player.Web, true, "nothing"},
		{"game", "game/badge.png", player.Linux, true, "a part of the game"},
		{"game", "game", player.Linux, true, "is a folder"},
		{"game", "nowhere/new.html", player.Web, true, "no folder nowhere"},
		{"game", "new.txt", player.Web, true, "ends in .html or .zip"},
		{"game", "game/maps/draft.toml", player.Linux, true, "no name for a Linux program"},
		{"game", "new.exe", player.Windows, true, "the windows player is not installed"},
	} {
		_, err := Export(t.Context(), Options{Path: c.path, Target: c.target, Out: c.out, Force: c.force})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s to %s: got %v, want %q", c.path, c.out, err, c.want)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Export(cancelled, Options{Path: "game", Target: player.Web, Out: "old.html", Force: true}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
	must(0, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && string(must(os.ReadFile(name))) != files[name] {
			t.Errorf("%s was written", name)
		}
		return nil
	}))
	if _, err := Export(t.Context(), Options{Path: "game", Target: player.Web, Out: "old.html", Force: true}); err != nil {
		t.Errorf("with force: %v", err)
	}
}
