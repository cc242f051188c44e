package assets_test

import (
	"fmt"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
)

// A program stands for the game or the editor: it sleeps until the loader wakes it.
type program struct {
	*assets.Loader
	t     testing.TB
	woken chan struct{}
	scene *assets.Scene
}

func start(t testing.TB, editing bool, name, pack string) *program {
	p := &program{t: t, woken: make(chan struct{}, 1)}
	p.Loader = assets.NewLoader(desktop.Plug(assets.Options{Editing: editing, Wake: p.wake}))
	t.Cleanup(p.Close)
	p.scene, _ = p.Open(assets.Locate(name), pack)
	if p.scene.Textures.Has("brick") { // On a busy machine the first textures may be stand-ins.
		p.SetPack(pack)
		p.await("the first textures", func(u assets.Update) bool { return strings.HasPrefix(u.Message, "Pack: ") || u.Change == assets.Failed })
	}
	return p
}

func (p *program) wake() {
	select {
	case p.woken <- struct{}{}:
	default:
	}
}

func (p *program) sleep(what string) {
	p.t.Helper()
	select {
	case <-p.woken:
	case <-time.After(30 * time.Second):
		p.t.Fatal("gave up waiting for", what)
	}
}

// await takes updates until one is wanted.
func (p *program) await(what string, wanted func(assets.Update) bool) assets.Update {
	p.t.Helper()
	for {
		for update, ok := p.Poll(); ok; update, ok = p.Poll() {
			if update.Scene != nil {
				p.scene = update.Scene
			}
			if wanted(update) {
				return update
			}
		}
		p.sleep(what)
	}
}

func (p *program) awaitChange(change assets.Change) assets.Update {
	p.t.Helper()
	return p.await(fmt.Sprint("change ", change), func(u assets.Update) bool { return u.Change == change })
}

func (p *program) awaitBrick(c texture.Color) {
	p.t.Helper()
	p.await("brick to be "+c.String(), func(u assets.Update) bool { return u.Scene != nil && colorOf(u.Scene, "brick") == c })
}

func TestTheKeyCyclesThroughEveryPack(t *testing.T) {
	inNewHome(t, "a.toml", "pack = 'station'\n"+room, "textures/broken.zip", "PK", "textures/mine/brick.png", picture(red),
		"dropped.zip", zippedBrick(green))
	p := start(t, false, "a.toml", "")
	p.Drop("dropped.zip")
	p.awaitBrick(green)

	var seen []string
	for range 6 {
		p.NextPack()
		update := p.await("a swap", func(assets.Update) bool { return true })
		seen = append(seen, strings.Fields(strings.TrimPrefix(update.Message, "Pack: "))[0])
	}
	if want := []string{"station", "dungeon", "ruin", "broken.zip:", "mine", "dropped"}; !slices.Equal(seen, want) {
		t.Errorf("the packs came as %q, want %q", seen, want)
	}
}

func TestASavedPictureShowsAndAHalfWrittenOneDoesNot(t *testing.T) {
	inNewHome(t, "a.toml", "pack = 'art'\n"+room, "art/walls/brick.png", picture(red))
	p := start(t, false, "a.toml", "")
	write("art/walls/brick.png", picture(green))
	p.awaitBrick(green)

	must(0, os.WriteFile("art/walls/brick.png", []byte(picture(blue)[:50]), 0o644))
	update := p.await("a warning", func(u assets.Update) bool { return len(u.Problems) > 0 })
	wantWords(t, update.Message, "brick.png")
	if colorOf(p.scene, "brick") != green {
		t.Error("the last good picture is gone")
	}
	must(0, os.WriteFile("art/walls/brick.png", []byte(picture(blue)), 0o644))
	p.awaitBrick(blue)

	write("art/new/deeper/a.png", picture(red), "art/pack.toml", "textures.brick = 'new/deeper/a.png'")
	p.awaitBrick(red)
	write("art/pack.toml", "textures.brick = ")
	wantWords(t, p.awaitChange(assets.Failed).Message, "pack.toml:1:")
	write("art/pack.toml", "textures.brick = 'new/deeper/a.png'", "art/new/deeper/a.png", picture(green))
	p.awaitBrick(green)
}

func TestAPackThatIsReplacedWholeIsFollowed(t *testing.T) {
	inNewHome(t, "a.toml", room, "art/brick.png", picture(red), "site.zip", zippedBrick(red))
	p := start(t, false, "a.toml", "art")
	must(0, os.RemoveAll("art"))
	p.await("the pack to be missed", func(assets.Update) bool { return true })
	write("art/brick.png", picture(green))
	p.awaitBrick(green)
	write("art/brick.png", picture(blue))
	p.awaitBrick(blue)

	p.SetPack("site.zip")
	p.awaitBrick(red)
	write("site.zip", zippedBrick(green))
	p.awaitBrick(green)
}

func TestALevelSavedWithErrorsLeavesTheLastGoodOne(t *testing.T) {
	inNewHome(t, "real/a.toml", room, "art/brick.png", picture(red))
	if err := os.Symlink("real/a.toml", "link.toml"); err != nil {
		t.Skip("no symbolic links:", err)
	}
	p := start(t, false, "link.toml", "art")
	write("real/a.toml", "name = 'Second'\n"+room)
	if s := p.awaitChange(assets.Reloaded).Scene; s.Level.Name != "Second" || colorOf(s, "brick") != red {
		t.Errorf("reloading gave %q with brick %v", s.Level.Name, colorOf(s, "brick"))
	}
	write("real/a.toml", "name = 'Third'\ncolour = 1\n"+room)
	wantWords(t, p.awaitChange(assets.Failed).Message, "link.toml:2:", "colour")
	p.SetPack("ruin")
	if name := p.awaitChange(assets.NewTextures).Scene.Level.Name; name != "Second" {
		t.Errorf("the level is %q", name)
	}
	write("real/a.toml", "name = 'Second' # A comment is no reason to start again.\n"+room)
	wantWords(t, p.awaitChange(assets.NewTextures).Message, "Reloaded link.toml")
}

func TestDroppedFiles(t *testing.T) {
	inNewHome(t, "a.toml", room, "more/b.toml", "name = 'B'\n"+room, "brick.png", picture(red), "cut.zip", "PK")
	p := start(t, false, "a.toml", "")
	for name, want := range map[string]string{"cut.zip": "cut.zip", "gone.toml": "gone.toml"} {
		p.Drop(name)
		wantWords(t, p.awaitChange(assets.Failed).Message, want)
	}
	p.Drop("brick.png")
	p.awaitBrick(red)
	p.Drop("more/b.toml")
	p.awaitChange(assets.Opened)
	write("more/b.toml", "name = 'C'\n"+room)
	if name := p.awaitChange(assets.Reloaded).Scene.Level.Name; name != "C" {
		t.Errorf("the level is %q", name)
	}
}

func TestTheEditorHearsOfOthersChangesButNotOfItsOwn(t *testing.T) {
	inNewHome(t, "a.toml", "colour = 1\n"+room, "art/brick.png", picture(red), "art/extra.png", picture(blue))
	p := start(t, true, "a.toml", "")
	edited := p.scene.Level.Clone()
	edited.Pack = "art"
	p.Show(edited.Clone(), texture.Use{Name: "extra", Role: texture.Wall})
	p.awaitBrick(red)
	if colorOf(p.scene, "extra") != blue {
		t.Error("the texture in hand is not loaded")
	}

	must(0, edited.Save("b.toml"))
	p.Saved("b.toml")
	write("art/brick.png", picture(green))
	p.await("the picture", func(u assets.Update) bool {
		if u.Change == assets.FileChanged {
			t.Error("the editor was told of its own saving")
		}
		return colorOf(p.scene, "brick") == green
	})
	write("b.toml", room)
	p.awaitChange(assets.FileChanged)
}

func TestThumbnailsFollowThePack(t *testing.T) {
	inNewHome(t, "a.toml", room, "art/wood.png", picture(red))
	p := start(t, true, "a.toml", "art")
	for _, want := range []texture.Color{red, green} {
		write("art/wood.png", picture(want))
		for wood := (texture.Use{Name: "wood", Role: texture.Wall}); p.Thumbnail(wood) == nil || p.Thumbnail(wood).Average() != want; {
			p.sleep("the thumbnail")
		}
	}
}

func TestPollingDoesNotAllocate(t *testing.T) {
	l := &assets.Loader{}
	if n := testing.AllocsPerRun(100, func() { l.Poll(); l.Progress() }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAQuickStartBringsThePosesAfterTheFirstFrame(t *testing.T) {
	inNewHome(t, "room.toml", room+"[[things]]\nkind = 'guard'\nx = 2.5\ny = 1.5\n")
	p := &program{t: t, woken: make(chan struct{}, 1)}
	p.Loader = assets.NewLoader(assets.Options{QuickStart: true, Editing: true, Wake: p.wake})
	defer p.Close()
	first, whole := must(p.Open(assets.Locate("room.toml"), "")).Textures, must(openScene("room.toml", "")).Textures
	if !reflect.DeepEqual(first.Get("guard"), whole.Get("guard")) || first.Get("guard"+texture.Walk) != first.Get("guard") {
		t.Error("at first the guard does not walk in its standing picture")
	}
	p.FrameShown()
	later := p.awaitChange(assets.NewTextures).Scene.Textures
	for _, name := range []string{"guard", "guard" + texture.Walk, "guard" + texture.Die} {
		if !first.Has(name) || !reflect.DeepEqual(later.Get(name), whole.Get(name)) {
			t.Errorf("%s is missing at first, or is not in the end as it is without a quick start", name)
		}
	}
}

// BenchmarkSwapBuiltInPack times a press of the key up to the update that has the new textures.
func BenchmarkSwapBuiltInPack(b *testing.B) {
	inNewHome(b)
	p := start(b, false, "showcase", "")
	swap := func() {
		p.NextPack()
		p.awaitChange(assets.NewTextures)
	}
	for range texture.BuiltInNames() { // The loader does this by itself in its first idle moment.
		swap()
	}
	for b.Loop() {
		swap()
	}
}

func TestEditsThatNeverPauseDoNotHoldBackTheTextures(t *testing.T) {
	inNewHome(t, "a.toml", room, "mine/brick.png", picture(red))
	p := start(t, true, "a.toml", "")
	edited := p.scene.Level.Clone()
	edited.Pack = "mine"
	for giveUp := time.Now().Add(30 * time.Second); time.Now().Before(giveUp); runtime.Gosched() {
		p.Show(edited)
		if u, ok := p.Poll(); ok && u.Scene != nil && colorOf(u.Scene, "brick") == red {
			return
		}
	}
	t.Error("each edit cancelled the work for the one before")
}
