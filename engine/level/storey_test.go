package level

import (
	"strings"
	"testing"
)

func TestStoreysAsPeopleTypeThem(t *testing.T) {
	for _, rows := range []string{
		"'''\n.....\n..1..\n.....\n.....\n'''",
		"'''\n.\n..1'''",
		"'''\n\n  1\n'''",
		"'''\r\n     \r\n  1  \r\n'''",
		"'''\n\n    .....\n    ..1..\n    '''",
		`".\n..1"`,
	} {
		l, problems := Parse("a.toml", []byte(room+"[[storeys]]\nmap = "+rows))
		if len(problems) > 0 {
			t.Fatalf("%q: %v", rows, problems)
		}
		for i := range l.Map.Cells {
			x, y := i%l.Map.Width, i/l.Map.Width
			if _, has := l.TileOn(1, x, y); has != (x == 2 && y == 1) {
				t.Errorf("%q: it is %v that cell %d, %d has a tile", rows, has, x, y)
			}
		}
	}
}

func TestAStoreyStandsOnTheOneBeforeAndAnEmptyOneHasNoCells(t *testing.T) {
	l := open(t, room+"storeys = [{ map = '.1' }, { z = 4 }, { map = '''\n.....\n.....''' }]")
	for i, want := range []struct {
		z     float64
		cells int
	}{{1.25, 2}, {4, 0}, {5.25, 0}} {
		if got := l.Storeys[i]; got.Z != want.z || len(got.Map.Cells) != want.cells {
			t.Errorf("storey %d is at %v with %d cells, want %+v", i+1, got.Z, len(got.Map.Cells), want)
		}
	}
}

func TestProblemsWithStoreys(t *testing.T) {
	for text, want := range map[string]string{
		"[[storeys]]\nz = 2\n[[storeys]]\nz = 1":                      "10: storey 2 is at z = 1, below the one before it at 2",
		"[[storeys]]\nmap = 5":                                        "8: [[storeys]] map must be rows of characters",
		"[[storeys]]\nmap = '''\n...\n.?.'''":                         "10: unknown map character '?' at cell 1, 1",
		"[[storeys]]\nmap = '......1'":                                "8: warning: this storey reaches beyond the ground's map of 5 x 4",
		"[start]\nstorey = 1":                                         "8: there is no storey 1: the level has no [[storeys]]",
		"[[storeys]]\n[[lights]]\nx = 1\ny = 1\nstorey = 2":           "11: there is no storey 2: the highest is 1",
		"[[storeys]]\nz = 0.5\nmap = '''\n.\n.1'''\n[start]\nx = 1.5": "13: the start is inside a wall",
		"[tiles.a]\nfloor_slope = [5, 0]":                             `8: tiles."a".floor_slope must be from -4 to 4`,
		"[[decals]]\nx = 1\ny = 1":                                    "7: warning: the decal shows nothing",
	} {
		wantProblem(t, room+text, want)
	}
}

func TestTooManyStoreysAreRefused(t *testing.T) {
	text := room + strings.Repeat("[[storeys]]\n", MaxStoreys)
	open(t, text)
	if l, problems := Parse("a.toml", []byte(text+"[[storeys]]\n")); l != nil || !strings.HasPrefix(problems.String(), "a.toml:22: the level has more storeys than the limit of 15") {
		t.Errorf("got %v", problems)
	}
}

func TestAnEditedStoreyGainsOnlyTheRowsThatItNeeds(t *testing.T) {
	for y, want := range []string{"1....\n..1..\n'", ".....\n1.1..\n'", ".....\n..1..\n1....\n'"} {
		l, _ := Parse("a.toml", []byte(room+"[[storeys]]\nmap = '''\n.....\n..1..\n'''\n"))
		m := l.MapOf(1)
		*m = m.resized(l.Map.Width, l.Map.Height)
		m.Set(0, y, m.At(2, 1))
		if text, err := l.Encode(); err != nil || !strings.Contains(string(text), "'\n"+want) {
			t.Errorf("row %d: %v\n%s", y, err, text)
		}
	}
}
