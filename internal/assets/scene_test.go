package assets_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
)

func TestShippedLevelsOpenFromAnyFolderAndLeadToEachOther(t *testing.T) {
	inNewHome(t)
	first := assets.ShippedLevels()[0]
	for _, name := range []string{"", first.Name, first.Name + ".toml", "levels/" + first.Name + ".toml"} {
		if got := assets.Locate(name); got != (assets.Source{Name: first.Name}) {
			t.Errorf("%q is %+v", name, got)
		}
	}
	s := must(openScene("", ""))
	if s.Level.Name != first.Title || len(s.Problems) > 0 || nextOf(s) != assets.ShippedLevels()[1].Name {
		t.Errorf("%q leads to %q, with %v", s.Level.Name, nextOf(s), s.Problems)
	}
}

func TestACopyOfAShippedLevelWins(t *testing.T) {
	first, second := assets.ShippedLevels()[0].Name, assets.ShippedLevels()[1].Name
	inNewHome(t, "levels/"+first+".toml", "name = 'Mine'\nnext = '"+second+".toml'\n"+room)
	for _, name := range []string{"", first, "levels/" + first + ".toml"} {
		if s := must(openScene(name, "")); s.Level.Name != "Mine" || s.Source.Name != first || nextOf(s) != second {
			t.Errorf("%q opens %q from %+v, and leads to %q", name, s.Level.Name, s.Source, nextOf(s))
		}
	}
}

func TestPackAndNextAreRelativeToTheLevel(t *testing.T) {
	inNewHome(t,
		"maps/a.toml", "pack = '..\\art'\nnext = 'more/b.toml'\n"+room+"[tiles]\n'.' = { floor = 'slab' }", "maps/more/b.toml", room,
		"art/brick.png", picture(red), "art/slab.png", picture(green), "over.zip", zippedBrick(blue))
	s := must(openScene("maps/a.toml", "over.zip"))
	if colorOf(s, "brick") != blue || colorOf(s, "slab") != green || nextOf(s) != file.Absolute("maps/more/b.toml") || len(s.Problems) > 0 {
		t.Errorf("brick is %v, slab %v and next %q, with %v", colorOf(s, "brick"), colorOf(s, "slab"), nextOf(s), s.Problems)
	}

	set, problems := s.Level.LoadTextures("over.zip") // As a user of the library does.
	if len(problems) > 0 || set.Get("brick").First().Average() != blue || set.Get("slab").First().Average() != green {
		t.Error("the library gives other textures:", problems)
	}
}

func TestProblemsNameTheFileAndLine(t *testing.T) {
	inNewHome(t,
		"lost.toml", "\npack = 'gone'\n"+room,
		"warned.toml", "pack = 'art'\nnext = 'b.toml'\n"+room+"[tiles]\n'.' = { floor = 'lino' }",
		"art/brick.png", "half", "art/pack.toml", "\n\ncolour = 1", "typo/pack.toml", "\nname = ", "cut.zip", "PK")

	s, err := openScene("lost.toml", "")
	if err == nil || !s.Textures.Has("brick") {
		t.Fatal("a level without its pack must be an error, and still be drawn")
	}
	wantWords(t, err.Error(), `lost.toml:2: pack: there is no folder or zip "gone"`)
	wantWords(t, must(openScene("warned.toml", "")).Problems.String(), "warned.toml:2: warning: next", `warned.toml:9: warning: no pack has a texture called "lino"`,
		filepath.FromSlash("art/brick.png: warning:"), filepath.FromSlash("art/pack.toml:3: warning:"))

	for pack, want := range map[string]string{"absent": "absent: there is no such pack", "cut.zip": "cut.zip: cannot open", "typo": "pack.toml:2:"} {
		if _, err := openScene("", pack); err == nil {
			t.Errorf("%s opens", pack)
		} else {
			wantWords(t, err.Error(), want)
		}
	}
	if s, err := openScene("absent.toml", ""); s != nil || err == nil {
		t.Error("a missing level opens")
	}
}

func titles(choices []assets.Choice) (all []string) {
	for _, choice := range choices {
		all = append(all, choice.Title)
	}
	return all
}

func TestListsOfLevelsAndPacks(t *testing.T) {
	inNewHome(t, "levels/a.toml", "name = 'Attic'\n"+room, "levels/broken.toml", "[", "levels/notes.txt", "",
		"levels/"+assets.ShippedLevels()[0].Name+".toml", room,
		"textures/mine/walls/a.png", picture(red), "textures/code/main.go", "", "textures/dungeon/brick.png", picture(red))
	config := must(assets.ConfigFolder())
	write(filepath.Join(config, "levels/b.toml"), room, filepath.Join(config, "textures/Site.ZIP"), zippedBrick(green))

	if got := titles(assets.UserLevels()); !slices.Equal(got, []string{"Attic", "broken", "b"}) {
		t.Errorf("levels are %q", got)
	}
	if got := titles(assets.Packs(nil)); !slices.Equal(got, append(texture.BuiltInNames(), "mine", "Site")) {
		t.Errorf("packs are %q", got)
	}
	if got := colorOf(must(openScene("levels/a.toml", "site")), "brick"); got != green {
		t.Errorf("with the pack that is named by its title, brick is %v", got)
	}
}

func TestPackKeyLeadsBackToThePack(t *testing.T) {
	inNewHome(t, "maps/station/a.png", picture(red), "art/a.png", picture(red))
	l := level.New(3, 3)
	l.Path = filepath.FromSlash("maps/a.toml")
	for pack, want := range map[string]string{"": "", "Station": "station", "maps/station": "./station", "art": "../art"} {
		l.Pack = assets.PackKey(l, pack)
		if l.Pack != want {
			t.Errorf("%q is written %q", pack, l.Pack)
		}
		if own, _ := l.Packs(); pack != "" && own[0].Name != strings.ToLower(pack) && own[0].Name != file.Absolute(pack) {
			t.Errorf("%q is written %q, which means %q", pack, l.Pack, own[0].Name)
		}
	}
}

func nextOf(s *assets.Scene) string {
	next, _ := s.After("")
	return next.Name
}
