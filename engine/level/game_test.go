package level

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridcast/gridcast/engine/file/filetest"
)

const (
	twoLevels = "levels = ['Maps\\One.toml', 'maps/two.toml']\n"
	withRobot = room + "things = [{ kind = 'robot', x = 2, y = 2 }]\n"
)

var moonRot = map[string]string{
	"GAME.toml":     "title = 'Moon Rot'\n" + twoLevels + "kinds = [{ name = 'robot', hit_points = 5 }]\n",
	"maps/one.toml": withRobot,
	"maps/two.toml": room,
}

func writeFolder(t *testing.T, folder string, files map[string]string) string {
	for name, text := range files {
		filetest.Write(t, filepath.Join(folder, name), text)
	}
	return folder
}

func writeZip(t *testing.T, prefix string, files map[string]string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for name, text := range files {
		member, _ := w.Create(prefix + name)
		_, _ = member.Write([]byte(text))
	}
	_, _ = w.Create("__MACOSX/._moon")
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return filetest.Write(t, filepath.Join(t.TempDir(), "moon.zip"), data.String())
}

func gameOfText(text string) (*Game, string) {
	g, problems := ReadGame(fstest.MapFS{GameFile: {Data: []byte(text)}}, "moon")
	return g, filepath.ToSlash(problems.String())
}

func TestAGameOpensFromAFolderOrAZipWrappedOrNot(t *testing.T) {
	wrapper := t.TempDir()
	folder := writeFolder(t, filepath.Join(wrapper, "moon"), moonRot)
	for _, path := range []string{folder, wrapper, filepath.Join(folder, "GAME.toml"), writeZip(t, "", moonRot), writeZip(t, "moon/", moonRot), writeZip(t, `moon\`, moonRot)} {
		g, problems := OpenGame(path)
		if len(problems) > 0 || g.Name() != "Moon Rot" || len(g.CheckLevels()) > 0 {
			t.Fatalf("%s: %v", path, problems)
		}
		first, problems := g.Level(g.Levels[0])
		if len(problems) > 0 || first.Catalog().Resolve(first.Things[0]).HitPoints != 5 {
			t.Errorf("%s: the first level lacks its game's kind: %v", path, problems)
		}
		if next, err := first.NextInGame(""); next != "maps/two.toml" || err != nil {
			t.Errorf("%s: the second level is %q, %v", path, next, err)
		}
	}
}

func TestALevelBelongsToTheNearestGameThatListsIt(t *testing.T) {
	folder := writeFolder(t, t.TempDir(), moonRot)
	writeFolder(t, folder, map[string]string{"maps/game.toml": "title = 'Nearer'\nlevels = ['two.toml']", "maps/stray.toml": room, "other/game.toml": room})
	for name, want := range map[string]string{"maps/one.toml": "Moon Rot", "maps/two.toml": "Nearer", "maps/stray.toml": "", "other/game.toml": ""} {
		l, problems := Load(filepath.Join(folder, name))
		got := ""
		if l.Game != nil {
			got = l.Game.Title
		}
		if got != want || len(problems) > 0 {
			t.Errorf("%s belongs to %q, want %q; %v", name, got, want, problems)
		}
	}
	if IsGame(filepath.Join(folder, "other")) {
		t.Error("a level called game.toml made a game")
	}
}

func TestAGameHasTheStockWaysButNotItsPrivileges(t *testing.T) {
	g, problems := gameOfText(twoLevels)
	if stock := StockGame(); problems != "" || g.Name() != "moon" || g.SwapPacks || g.Lessons || len(g.Pages) > 0 ||
		g.FOV != stock.FOV || g.Player.Health != stock.Player.Health || !slices.Equal(g.Player.Weapons, stock.Player.Weapons) {
		t.Errorf("got %+v, %s", g, problems)
	}
}

func TestProblemsWithGames(t *testing.T) {
	for text, want := range map[string]string{
		"title = 'a'":                      "1: the file lacks the key levels",
		"levels = []":                      "1: levels is empty",
		"levels = [\n'a.toml',\n'A.TOML']": `3: the level "A.TOML" is listed twice`,
		"levels = ['../a.toml']":           `1: levels: "../a.toml": it leads out of the game`,
		`levels = ['C:\a.toml']`:           `1: levels: "C:\\a.toml": it leads out of the game`,

		twoLevels + "music = '/etc/a.ogg'":                               `2: music: "/etc/a.ogg": it leads out of the game`,
		twoLevels + "titel = 'a'":                                        `2: unknown key titel; did you mean "title"?`,
		twoLevels + "resolution = 'big'":                                 "2: resolution must be a size such as",
		twoLevels + "player.weapons = ['shotgnu']":                       `2: unknown weapon "shotgnu"; did you mean "shotgun"?`,
		twoLevels + "[[weapons]]\nname = 'a'":                            "2: [[weapons]] lacks the key damage",
		twoLevels + "[[kinds]]\nname = 'a'\nhit_points = 1\ndrops = 'b'": `5: unknown kind "b"`,
		twoLevels + "[[pages]]\nafter = 'maps/tow.toml'":                 `3: warning: the page is never shown, since levels lacks "maps/tow.toml"; did you mean`,
	} {
		if _, got := gameOfText(text); !strings.HasPrefix(got, "moon/game.toml:"+want) || strings.Contains(got, "\n") {
			t.Errorf("%q\ngave %q\nwant %q", text, got, want)
		}
	}
}

func TestNoPathLeavesAGame(t *testing.T) {
	outer := writeFolder(t, t.TempDir(), map[string]string{"secret.toml": room, "private/brick.png": ""})
	folder := writeFolder(t, filepath.Join(outer, "moon"), map[string]string{
		GameFile: "levels = ['linked.toml', 'a.toml']", "a.toml": "pack = '../private'\nnext = '../secret.toml'\n" + room,
	})
	if err := os.Symlink(filepath.Join(outer, "secret.toml"), filepath.Join(folder, "linked.toml")); err != nil {
		t.Skip(err)
	}
	g, _ := OpenGame(folder)
	if l, problems := g.Level("linked.toml"); l != nil || !strings.Contains(problems.String(), "leads out of the game") {
		t.Errorf("a linked level gave %v", problems)
	}
	l, _ := g.Level("a.toml")
	if packs, problems := l.Packs(); len(packs) > 0 || !problems.HasErrors() {
		t.Errorf("a pack outside gave %v, %v", packs, problems)
	}
	if next, err := l.NextInGame(""); err == nil {
		t.Errorf("the level leads to %s", next)
	}
}

func TestPagesComeInTheirPlaces(t *testing.T) {
	g, _ := gameOfText(twoLevels + `pages = [{ title = "end", ending = true }, { title = "before", before = "maps/two.toml" },
		{ title = "after", after = "maps/one.toml" }, { title = "opening" }, { title = "last", after = "MAPS/two.toml" }]`)
	var got []string
	for _, way := range [][2]string{{"", g.Levels[0]}, {g.Levels[0], g.Levels[1]}, {g.Levels[1], ""}} {
		for _, page := range g.PagesBetween(way[0], way[1]) {
			got = append(got, page.Title)
		}
		got = append(got, "|")
	}
	if got, want := strings.Join(got, " "), "opening | after before | last end |"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSavingAGameRewritesOnlyWhatChanged(t *testing.T) {
	const text = "# Mine.\r\ntitle = 'Moon'  # for now\r\nlevels = [\r\n  'a.toml', # easy\r\n  'b.toml', # hard\r\n]\r\n"
	path := filetest.Write(t, filepath.Join(t.TempDir(), GameFile), text)
	g, _ := OpenGame(path)
	g.Title = "Rot"
	slices.Reverse(g.Levels)
	if err := g.Save(); err != nil {
		t.Fatal(err)
	}
	saved, _ := os.ReadFile(path)
	if want := "# Mine.\r\ntitle = \"Rot\"  # for now\r\nlevels = [\r\n  'b.toml', # hard\r\n  'a.toml', # easy\r\n]\r\n"; string(saved) != want {
		t.Errorf("got %q, want %q", saved, want)
	}
	if again, _ := g.Reopen(); !again.Equal(g) {
		t.Errorf("it opens again as %+v", again)
	}
}

func FuzzParseGame(f *testing.F) {
	stock, _ := StockGame().Encode()
	f.Add(stock)
	f.Add([]byte(moonRot["GAME.toml"]))
	f.Fuzz(func(t *testing.T, data []byte) {
		g, _ := NewGame("moon").Parse(data)
		if g == nil {
			return
		}
		if saved, err := g.Encode(); err != nil || !bytes.Equal(saved, data) {
			t.Errorf("saving it unchanged gave %q, %v", saved, err)
		}
	})
}
