package assets_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
)

const moonGame = "pack = 'art'\nlevels = ['maps/a.toml', 'maps/b.toml']\n"

func inNewGame(t *testing.T) {
	inNewHome(t, "moon/game.toml", moonGame, "moon/art/brick.png", picture(red), "moon/maps/a.toml", room, "moon/maps/b.toml", room)
}

func TestAGamesLevelsHaveItsPackAndAreAllOpenedOnce(t *testing.T) {
	inNewGame(t)
	write("moon/maps/b.toml", room+"triggers = [{ on = 'start', do = [{ exit = 'secret' }] }]", "moon/maps/secret.toml", "next = 'A.toml'\n"+room)
	game, _ := level.OpenGame("moon")
	var names []string
	for scene, err := range new(assets.Opener).All(assets.TitleScreenOf(game), "") {
		if err != nil {
			t.Fatal(err)
		}
		names = append(names, scene.Source.Name)
		if !scene.Source.IsTitleScreen() && colorOf(scene, "brick") != red {
			t.Errorf("%s lacks the game's pack", scene.Source.Name)
		}
	}
	if want := []string{"game.toml", "maps/a.toml", "maps/b.toml", "maps/secret.toml"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestAGamesFileIsFollowedAndABrokenOneLeavesTheLastGoodOne(t *testing.T) {
	inNewGame(t)
	p := start(t, false, "moon", "")
	write("moon/game.toml", moonGame+"title = ")
	wantWords(t, p.awaitChange(assets.Failed).Message, "game.toml:3:")
	write("moon/game.toml", moonGame+"title = 'Moon Rot'")
	if got := p.awaitChange(assets.Reloaded).Scene.Level.Game.Title; got != "Moon Rot" {
		t.Errorf("the title is %q", got)
	}
}

func TestAFolderThatIsMadeAgainIsStillFollowed(t *testing.T) {
	inNewHome(t, "work/maps/a.toml", room)
	p := start(t, false, "work/maps/a.toml", "")
	for _, name := range []string{"Second", "Third"} {
		must(0, os.RemoveAll("work"))
		p.awaitChange(assets.Failed)
		write("work/maps/a.toml", "name = '"+name+"'\n"+room)
		if got := p.awaitChange(assets.Reloaded).Scene.Level.Name; got != name {
			t.Errorf("the level is %q, want %q", got, name)
		}
	}
}

func TestTheHomeFolderIsNoPackUnlessTheUserNamesIt(t *testing.T) {
	inNewHome(t)
	home := must(os.UserHomeDir())
	write(home+"/brick.png", picture(red), home+"/Downloads/maps/a.toml", "pack = '../..'\n"+room)
	source := assets.Locate(home + "/Downloads/maps/a.toml")
	scene := must(new(assets.Opener).Open(source, ""))
	wantWords(t, scene.Problems.String(), "a.toml:1: warning", "--pack")
	if colorOf(scene, "brick") == red {
		t.Error("a stranger's level got a picture from the home folder")
	}
	if colorOf(must(new(assets.Opener).Open(source, home)), "brick") != red {
		t.Error("the user's own choice was not used")
	}
}

func TestMissingAndDamagedMediaAreWarningsWithTheirLines(t *testing.T) {
	inNewGame(t)
	write("moon/game.toml", moonGame+"logo = 'emblem-of-mine.png'\nmusic = 'Tunes\\title.ogg'\n", "moon/tunes/title.ogg", "OggS")
	game, _ := level.OpenGame("moon")
	problems := must(new(assets.Opener).Open(assets.TitleScreenOf(game), "")).CheckMedia()
	wantWords(t, problems.String(), "game.toml:3: warning: logo: there is no file", "game.toml:4: warning: music: ", "title.ogg")
	if problems.HasErrors() {
		t.Error("they are errors")
	}
}

func TestALevelThatIsALinkOutOfItsGameIsNotEvenNamed(t *testing.T) {
	inNewHome(t, "moon/game.toml", "levels = ['a.toml']", "private.toml", "name = 'Secret'\n"+room)
	if err := os.Symlink("../private.toml", "moon/a.toml"); err != nil {
		t.Skip(err)
	}
	g, _ := level.OpenGame("moon")
	if source := assets.LevelOf(g, "a.toml"); source.File != "" || source.Title() != "a" {
		t.Errorf("it is the file %q, called %q", source.File, source.Title())
	}
}

func TestOnlyAnEditorDecodesTheStockEnemiesThatAreNotPlaced(t *testing.T) {
	inNewGame(t)
	write("moon/maps/a.toml", room+"things = [{ kind = 'hound', x = 1.5, y = 1.5 }]")
	game, _ := level.OpenGame("moon")
	for _, editing := range []bool{false, true} {
		loader := assets.NewLoader(assets.Options{Editing: editing})
		defer loader.Close()
		textures := must(loader.Open(assets.LevelOf(game, "maps/a.toml"), "")).Textures
		if !textures.Has("hound-die") || textures.Has("guard") != editing {
			t.Errorf("editing %v: the hound is %v, and the guard %v", editing, textures.Has("hound-die"), textures.Has("guard"))
		}
	}
}

func TestOnlyANewOpenerSeesThatAPackHasChanged(t *testing.T) {
	inNewGame(t)
	var packs assets.PackCache
	opener, source := &assets.Opener{PackCache: &packs}, assets.Locate("moon")
	first := must(opener.Open(source, ""))
	write("moon/art/stone.png", picture(blue))
	if again := must(opener.Open(source, "")); again.Chain[0] != first.Chain[0] {
		t.Error("the pack was listed again")
	}
	if fresh := must((&assets.Opener{PackCache: &packs}).Open(source, "")); !fresh.Chain[0].Has("stone") {
		t.Error("a new opener missed the new picture")
	}
}

func TestAnOpenerWithoutTexturesStillRefusesALevelWithErrors(t *testing.T) {
	inNewHome(t, "good.toml", room, "no-pack.toml", "pack = 'gone'\n"+room, "no-kind.toml", room+"things = [{ kind = 'elf', x = 1, y = 1 }]")
	opener := assets.Opener{WithoutTextures: true}
	for name, refused := range map[string]bool{"good.toml": false, "no-pack.toml": true, "no-kind.toml": true} {
		if scene, err := opener.Open(assets.Locate(name), ""); (err != nil) != refused || scene.Textures != nil {
			t.Errorf("%s gave %v, with textures %v", name, err, scene.Textures)
		}
	}
}

// BenchmarkCheckGame opens every level of a game whose pack has a picture for each, and checks their sounds.
func BenchmarkCheckGame(b *testing.B) {
	for _, count := range []int{30, 300} {
		b.Run(fmt.Sprint(count, " levels"), func(b *testing.B) {
			inNewHome(b)
			var names []string
			for i := range count {
				names = append(names, fmt.Sprintf("'%d.toml'", i))
				write(fmt.Sprintf("%d.toml", i), fmt.Sprintf("%stiles.'#'.wall = 'w%d'", room, i), fmt.Sprintf("art/w%d.png", i), picture(red))
			}
			write("game.toml", "pack = 'art'\nlevels = ["+strings.Join(names, ",")+"]")
			game, _ := level.OpenGame(".")
			for b.Loop() {
				for scene, err := range new(assets.Opener).All(assets.TitleScreenOf(game), "") {
					must(scene, err).CheckMedia()
				}
			}
		})
	}
}
