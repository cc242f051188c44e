package texture

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

func TestPacksAsPeopleMakeThem(t *testing.T) {
	brick, decoy := plainPNG(teal), plainPNG(red)
	for name, files := range map[string]tree{
		"plain":              {"brick.png": brick, "notes.txt": "hello", ".DS_Store": "\x00"},
		"capitals and depth": {"Walls é/BRICK.PNG": brick},
		"from a Mac":         {"__MACOSX/brick.png": "\x00", "p/._brick.png": "\x00", ".old/brick.png": decoy, "p/brick.png": brick},
		"a deeper namesake":  {"brick.png": brick, "a/brick.png": decoy},
		"bound":              {"w/red 01.png": brick, "brick.png": decoy, "pack.toml": "[textures]\nbrick = 'w/red 01.png'"},
		"bound and wrapped":  {"p-main/a.png": brick, "p-main/pack.toml": "[textures]\nbrick = './a.png'"},
		"bound on Windows":   {"walls/a.png": brick, "Pack.TOML": "\ufeff[textures]\r\nBrick = 'Walls\\A.PNG'\r\n"},
		"bound from below":   {"a.png": brick, "meta/pack.toml": "textures.brick = '../a.png'"},
	} {
		for _, pack := range []string{files.folder(t), files.zip(t)} {
			set, warnings := load(t, chainOf(pack), walls("Brick", "stone"))
			if got := set.Get("brick").First().Average(); got != teal || len(warnings) > 0 {
				t.Errorf("%s, %s: brick is %v, with %v", name, filepath.Base(pack), got, warnings)
			}
			wantStock(t, set, "stone")
		}
	}
}

func TestNamesInZipsFromOtherSystems(t *testing.T) {
	pack := tree{`p\dark\brick.png`: plainPNG(red), "cafe\u0301.png": plainPNG(green), "m\x81hle.png": plainPNG(blue)}.zip(t)
	set, _ := load(t, chainOf(pack), walls("dark/brick", "café", "Mühle"))
	wantColor(t, set, "dark/brick", red)
	wantColor(t, set, "café", green)
	wantColor(t, set, "mühle", blue)
}

func TestAPathTellsNamesakesApart(t *testing.T) {
	c := chainOf(tree{"w/dark/brick.png": plainPNG(red), "w/light/brick.png": plainPNG(green)}.folder(t))
	set, warnings := load(t, c, walls("dark/brick", "light/brick", "w/light/brick.png"))
	wantColor(t, set, "dark/brick", red)
	wantColor(t, set, "light/brick", green)
	wantColor(t, set, "w/light/brick.png", green)
	if names := c[0].Names(); len(warnings) > 0 || !slices.Equal(names, []string{"brick", "light/brick"}) {
		t.Errorf("names are %q, with %v", names, warnings)
	}
	_, warnings = load(t, c, walls("brick"))
	wantWarning(t, warnings, "w/dark/brick.png", "w/light/brick.png")
}

func TestTheChainLooksInEachPackInTurn(t *testing.T) {
	first := tree{"brick.png": plainPNG(red), "wood.png": plainPNG(red)[:40], "shot.wav": beep}.folder(t)
	second := tree{"brick.png": plainPNG(green), "wood.png": plainPNG(green), "mine.png": plainPNG(blue)}.folder(t)
	c := chainOf(first, second)
	set, warnings := load(t, c, walls("brick", "wood", "mine", "stone", "#123456", "absent"))
	wantColor(t, set, "brick", red)
	wantColor(t, set, "wood", green)
	wantColor(t, set, "mine", blue)
	wantColor(t, set, "#123456", RGB(0x12, 0x34, 0x56))
	wantColor(t, set, "absent", checkerboard().Average())
	wantStock(t, set, "stone")
	if len(warnings) != 2 || warnings[0].Texture != "absent" || warnings[1].File != filepath.Join(first, "wood.png") {
		t.Errorf("warnings are %v", warnings)
	}

	if shot, door := must(c.Sound("SHOT")), must(c.Sound("door")); string(shot) != beep || string(door[:4]) != "RIFF" {
		t.Errorf("sounds begin %.5q and %.5q", shot, door)
	}
	if _, err := c.Sound("absent"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing sound gives %v", err)
	}
	if names := c.Names(); len(names) != len(Stock())+1 || names[len(names)-1].Name != "mine" {
		t.Errorf("names end with %v", names[len(Stock()):])
	}
}

// countingFS counts the files that are opened.
type countingFS struct {
	fstest.MapFS
	opened chan string
}

func (c countingFS) Open(name string) (fs.File, error) {
	if imagefile.IsPicture(name) {
		c.opened <- name
	}
	return c.MapFS.Open(name)
}

func TestOnlyUsedPicturesAreReadAndOnlyOnce(t *testing.T) {
	fsys := countingFS{fstest.MapFS{}, make(chan string, 1000)}
	for i := range 100 {
		fsys.MapFS[fmt.Sprintf("t%d.png", i)] = &fstest.MapFile{Data: []byte(plainPNG(red))}
	}
	c := Chain{must(OpenFS(fsys, "many")), stockPack}
	first, _ := load(t, c, walls("t7", "t42"))
	for len(fsys.opened) > 0 {
		if name := <-fsys.opened; name != "t7.png" && name != "t42.png" {
			t.Errorf("%s was read", name)
		}
	}
	second, _ := load(t, c, walls("t42", "t7"))
	if len(fsys.opened) > 0 || first.Get("t7") != second.Get("t7") {
		t.Errorf("%d pictures were read again", len(fsys.opened))
	}
}

func TestAnEnemyComesWithItsActions(t *testing.T) {
	c := chainOf(tree{"pack.toml": "", "orc.png": plainPNG(green), "orc-attack.png": plainPNG(red)}.folder(t))
	set, warnings := load(t, c, []Use{{"Orc", Enemy}})
	wantColor(t, set, "orc"+Attack, red)
	wantColor(t, set, "orc"+Walk, green)
	remains, heap := set.Get("orc"+Die).First(), set.Get("debris").First()
	if remains.Aspect != heap.Aspect/4 || remains.Sample(0.3, 0.9, MaxDetail) != heap.Sample(0.3, 0.6, MaxDetail) || remains.Sample(0.3, 0.6, MaxDetail) != 0 {
		t.Error("the debris that an enemy leaves is not a quarter of its height")
	}
	if !set.Has("gun-fire") || !set.Has("guard"+Walk) || len(warnings) > 0 {
		t.Error("sprites are missing:", warnings)
	}
}

func TestEveryBuiltInPackHasEveryStockName(t *testing.T) {
	if names := BuiltInNames(); len(names) < 3 || names[0] != DefaultPack {
		t.Fatal(names)
	}
	for _, name := range BuiltInNames() {
		p := must(BuiltIn(name))
		if _, warnings := load(t, Chain{p}, Stock()); len(warnings) > 0 {
			t.Errorf("%s: %v", name, warnings)
		}
	}
	if lacking := slices.DeleteFunc(StockSounds(), stockPack.HasSound); len(lacking) > 0 { // The others fall back on these.
		t.Errorf("the default pack lacks the sounds %q", lacking)
	}
}

func TestACopyOnDiskWinsOverABuiltInPack(t *testing.T) {
	t.Chdir(tree{"textures/dungeon/brick.png": plainPNG(teal), "station/brick.png": plainPNG(red)}.folder(t))
	set, warnings, err := Load(walls("brick", "stone"))
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	wantColor(t, set, "brick", teal)
	wantStock(t, set, "stone")
	if named, folder := must(Find("Station")), must(Find("./station")); named.Path != "" || folder.Path == "" {
		t.Errorf("station is at %q and ./station at %q", named.Path, folder.Path)
	}
}

func TestReopenKeepsTheLastGoodPicture(t *testing.T) {
	folder := tree{"brick.png": plainPNG(red), "stone.png": plainPNG(blue)}.folder(t)
	c := chainOf(folder)
	before, _ := load(t, c, walls("brick", "stone"))
	if must(c[0].Reopen()) != c[0] {
		t.Error("nothing changed, yet the pack is new")
	}
	save := func(content string, age time.Duration) (*Set, []Warning) {
		tree{"brick.png": content}.writeTo(t, folder)
		must(0, os.Chtimes(filepath.Join(folder, "brick.png"), time.Time{}, time.Now().Add(-age)))
		c[0] = must(c[0].Reopen())
		return load(t, c, walls("brick", "stone"))
	}

	set, warnings := save(plainPNG(green)[:50], time.Hour)
	wantColor(t, set, "brick", red)
	wantWarning(t, warnings, "brick.png")
	set, warnings = save(plainPNG(green), 2*time.Hour)
	wantColor(t, set, "brick", green)
	if len(warnings) > 0 || set.Get("stone") != before.Get("stone") {
		t.Error("the unchanged picture was decoded again, or:", warnings)
	}
}

func TestAPackReadsNothingOutsideItself(t *testing.T) {
	outside := tree{"secret.png": plainPNG(red), "pack/real.png": plainPNG(teal)}.folder(t)
	pack, secret := filepath.Join(outside, "pack"), filepath.Join(outside, "secret.png")
	for _, path := range []string{"../secret.png", `..\secret.png`, "a/../../secret.png", secret} {
		tree{"pack.toml": fmt.Sprintf("[textures]\nbrick = '%s'", path)}.writeTo(t, pack)
		set, warnings := load(t, chainOf(pack), walls("brick"))
		wantStock(t, set, "brick")
		wantWarning(t, warnings, "pack.toml:2", "outside the pack")
	}

	tree{"pack.toml": ""}.writeTo(t, pack)
	if err := os.Symlink("../secret.png", filepath.Join(pack, "brick.png")); err != nil {
		t.Skip("no symbolic links:", err)
	}
	must(0, os.Symlink("real.png", filepath.Join(pack, "stone.png")))
	set, warnings := load(t, chainOf(pack), walls("brick", "stone"))
	wantStock(t, set, "brick")
	wantColor(t, set, "stone", teal)
	wantWarning(t, warnings, "brick.png", "inside the pack")
}

func TestUnreadablePacksAreErrors(t *testing.T) {
	var bomb bytes.Buffer
	w := zip.NewWriter(&bomb)
	for _, name := range []string{"a.png", "b.txt"} {
		must(w.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: file.MaxUnpacked/2 + 1}))
	}
	must(0, w.Close())
	folder := tree{
		"cut.zip": "PK\x03\x04", "bomb.zip": bomb.String(),
		"typo/pack.toml": "name = 'a'\nauthor = ", "newer/pack.toml": "\nformat = 2",
	}.folder(t)
	for name, want := range map[string]string{
		"absent": "no such pack", "cut.zip": "whole zip", "bomb.zip": "2 GB", "typo": "pack.toml:2:", "newer": "pack.toml:2: format 2",
	} {
		if _, err := Open(filepath.Join(folder, name)); err == nil {
			t.Errorf("%s opens", name)
		} else {
			wantWords(t, err.Error(), name, want)
		}
	}
}

func TestOnlyManyLargePicturesLoseDetail(t *testing.T) {
	header := func(side int) *fstest.MapFile {
		return &fstest.MapFile{Data: fmt.Appendf(nil, `/* XPM */ "%d %[1]d 1 1"`, side)}
	}
	for _, c := range []struct{ large, small, want int }{{20, 0, 11}, {3, 2000, 11}, {80, 0, 10}, {500, 0, 8}} {
		fsys := fstest.MapFS{}
		for i := range c.large + c.small {
			fsys[fmt.Sprintf("%d.xpm", i)] = header(64)
			if i < c.large {
				fsys[fmt.Sprintf("%d.xpm", i)] = header(4096)
			}
		}
		chain, l := Chain{must(OpenFS(fsys, "large"))}, &loading{sources: map[string][]source{}}
		for _, name := range chain[0].Names() {
			l.sources[name] = chain.sources(want{name: name}, matching{})
		}
		if got := l.affordableDetail(); got != c.want {
			t.Errorf("%+v: detail is %d", c, got)
		}
	}
}

func TestLoadingReportsProgressAndCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var steps []Progress
	_, _, err := chainOf(download(20).folder(t)).Load(ctx, walls("brick"), Options{Workers: 1, Progress: func(p Progress) {
		steps = append(steps, p)
		if p.Done == 3 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || len(steps) != 3 || !steps[0].Matching || steps[0].Total < 20 {
		t.Errorf("error %v after %v", err, steps)
	}
}

func TestAPackInsideAFileSystem(t *testing.T) {
	inner := tree{"brick.png": plainPNG(teal)}
	game := tree{"art/brick.png": plainPNG(teal), "art/pack.toml": "", "art.zip": string(must(os.ReadFile(inner.zip(t))))}
	zipped := must(zip.OpenReader(game.zip(t)))
	defer zipped.Close()
	for _, fsys := range []fs.FS{game.fs(), zipped} {
		for _, name := range []string{"art", "art/pack.toml", "art.zip", "art/brick.png"} {
			set, _ := load(t, Chain{must(OpenIn(fsys, name, name))}, walls("brick"))
			wantColor(t, set, "brick", teal)
		}
		if _, err := OpenIn(fsys, "absent", "game/absent"); !errors.Is(err, ErrNoPack) {
			t.Errorf("a missing pack gives %v", err)
		}
	}
}

func TestWhatCannotBeReadIsNamedWithTheReason(t *testing.T) {
	c := chainOf(tree{"brick.tif": "", "stone.psd": "", "stone.png": plainPNG(teal), "shot.wav": beep[:20], "door.flac": ""}.folder(t))
	_, warnings := load(t, c, walls("brick", "stone"))
	wantWarning(t, warnings, "brick.tif", "PNG")
	wantWords(t, c.CheckSound("shot").Error(), "shot.wav", "cut short")
	wantWords(t, c.CheckSound("door").Error(), "door.flac", "Ogg Vorbis")

	const deflate64 = 9
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	must(w.CreateRaw(&zip.FileHeader{Name: "brick.png", Method: deflate64}))
	must(0, w.Close())
	_, warnings = load(t, Chain{must(OpenIn(tree{"a.zip": packed.String()}.fs(), "a.zip", "a.zip"))}, walls("brick"))
	wantWarning(t, warnings, "brick.png", "Deflate64", "unpack")
}

func TestAPictureIsDecodedOnceHoweverOftenItIsListed(t *testing.T) {
	fsys := countingFS{tree{"a.png": plainPNG(red), "b.png": plainPNG(green), "pack.toml": `[textures]
brick = { files = ["a.png", "b.png", "a.png", "b.png"] }
stone = { files = ["b.png", "a.png"], fps = 1 }`}.fs(), make(chan string, 100)}
	set, _ := load(t, Chain{must(OpenFS(fsys, "twice"))}, walls("brick", "stone"))
	const headerAndPixels = 2
	brick, stone := set.Get("brick").Frames[0], set.Get("stone").Frames[0]
	if len(fsys.opened) != 2*headerAndPixels || brick[0] != brick[2] || brick[1] != stone[0] {
		t.Errorf("files were opened %d times, for %p and %p", len(fsys.opened), brick, stone)
	}
}

func TestPicturesPastTheTotalAreLeftOutUnread(t *testing.T) {
	const within = imagefile.MaxTotal / imagefile.MaxSide / imagefile.MaxSide
	files := tree{"pack.toml": ""}
	for i := range within + 4 {
		files[fmt.Sprintf("t%d.xpm", i)] = `/* XPM */ "8192 8192 1 1"`
	}
	p := must(OpenFS(files.fs(), "huge"))
	_, warnings := load(t, Chain{p}, walls(p.Names()...))
	refused := slices.DeleteFunc(warnings, func(w Warning) bool { return w.Message != errTooManyPixels.Error() })
	skimmed := slices.DeleteFunc(must(p.Inspect(t.Context(), 0, Options{})), func(info Info) bool { return !info.Skimmed })
	if len(refused) != 4 || len(skimmed) != 4 {
		t.Errorf("%d were left out, and %d skimmed", len(refused), len(skimmed))
	}
}

func TestOnlyWhatHasAPlaceOfItsOwnCanBePlaced(t *testing.T) {
	files := tree{}
	for _, name := range []string{"robot", "robot-walk", "bow", "bow-fire", "camp-fire"} {
		files[name+".png"] = plainPNG(red)
	}
	roles := map[string]Role{}
	for _, use := range chainOf(files.folder(t)).Placeable() {
		roles[use.Name] = use.Role
	}
	for name, want := range map[string]Role{"robot": Enemy, "guard": Enemy, "camp-fire": Wall, "robot-walk": 0, "guard-die": 0, "bow": 0, "spark": 0} {
		if roles[name] != want {
			t.Errorf("%s is among %q", name, roles[name])
		}
	}
}
