package assets_test

import (
	"testing"

	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
)

const cub = "R 640 480\nNO art/north.png\nSO art/north.png\nWE art/north.png\nEA art/north.png\nF 1,2,3\nC 4,5,6\n111\n1N1\n111\n"

func TestAForeignMapOpensWithItsPictures(t *testing.T) {
	inNewHome(t, "maps/a.cub", cub, "art/north.png", picture(red), "over/north.png", picture(blue))
	s := must(desktop.Open("maps/a.cub", ""))
	if s.Import == nil || colorOf(s, "north") != red {
		t.Errorf("the import is %v, and the wall %v", s.Import, colorOf(s, "north"))
	}
	wantWords(t, s.Problems.String(), `a.cub:1: warning: the setting "R"`)
	if got := colorOf(must(desktop.Open("maps/a.cub", "over")), "north"); got != blue {
		t.Errorf("under another pack the wall is %v", got)
	}
}

func TestAForeignMapIsDroppedAndFollowed(t *testing.T) {
	inNewHome(t, "a.toml", room, "a.cub", cub, "art/north.png", picture(red), "bad.cub", "F 1,2,3")
	p := start(t, false, "a.toml", "")
	is := func(change assets.Change) func(assets.Update) bool {
		return func(u assets.Update) bool { return u.Change == change }
	}

	p.Drop("bad.cub")
	wantWords(t, p.await("a refusal", is(assets.Failed)).Message, "bad.cub", "no map")
	p.Drop("a.cub")
	if s := p.await("the map", is(assets.Opened)).Scene; colorOf(s, "north") != red {
		t.Errorf("the wall is %v", colorOf(s, "north"))
	}
	write("art/north.png", picture(green), "a.cub", cub+"111\n")
	if s := p.await("the new map", is(assets.Reloaded)).Scene; s.Level.Map.Height != 4 || colorOf(s, "north") != green {
		t.Errorf("the map has %d rows, and the wall is %v", s.Level.Map.Height, colorOf(s, "north"))
	}
}
