package level

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	strict "github.com/pelletier/go-toml/v2"

	"github.com/gridcast/gridcast/engine/texture"
)

// An author writes a level in a random style, and then edits it as the editor would.
type author struct{ *rand.Rand }

func pick[T any](a author, choices ...T) T { return choices[a.IntN(len(choices))] }

// table writes statements under a name as a section, inline or with dotted keys: at the top of the file or below.
func (a author) table(name string, statements ...string) (top, below string) {
	switch a.IntN(3) {
	case 0:
		return fmt.Sprintf("%s = {%s} # kept %s\n", name, strings.Join(statements, ", "), name), ""
	case 1:
		return "# kept " + name + "\n" + name + "." + strings.Join(statements, "\n"+name+" . ") + "\n", ""
	}
	return "", fmt.Sprintf("\n[%s] # kept %s\n  %s\n", name, name, strings.Join(statements, "\n  "))
}

// list writes entries that each have their y, which no edit changes, in a comment on the line above.
func (a author) list(name string, statements ...string) (top string, below []string) {
	inline := a.IntN(2) == 0
	for y := range a.IntN(5) {
		entry := append(slices.Clone(statements), fmt.Sprintf("y = %d", 100+y))
		if note := fmt.Sprintf("# %s %d\n", name, 100+y); inline {
			top += fmt.Sprintf("  %s  { %s },\n", note, strings.Join(entry, ", "))
		} else {
			below = append(below, fmt.Sprintf("%s%s[[%s]]\n%s\n", pick(a, "", "\n"), note, name, strings.Join(entry, "\n")))
		}
	}
	if inline {
		top = name + " = [\n" + top + "]\n"
	}
	return top, below
}

const keptMeta = "[meta]\nmade =   1979-05-27 # kept meta\n"

func (a author) write() string {
	top := "# kept top\nname = 'a'\n" + pick(a, "map = '''\n####\n#aB#\n#. #\n##\n'''\n", "map = \"\"\"\n  ####\n  #aB#\n  #?.#\"\"\"\n", "map = 'aB.'\n")
	below := []string{keptMeta}
	add := func(toTop string, toBelow ...string) { top, below = top+toTop, append(below, toBelow...) }
	add(a.table("look", "range = 5", "fog = '#123'"))
	if a.IntN(3) > 0 {
		add(a.table("start", pick(a, "x = 1.5", "angle = 10"), "y = 1.5"))
	}
	if a.IntN(3) == 0 {
		add("", "[tiles.a]\nfloor = 'slab'\n", "\n[tiles.B]\nwall = 'wood'\nauto = true\n")
	} else {
		add(a.table("tiles", pick(a, "a.floor = 'slab'", "a = {floor='slab'}"), `"B" = { wall = "wood", auto = true }`))
	}
	for _, list := range [][]string{{"things", "kind = 'guard'", "x = 1"}, {"lights", "x = 2", "radius = 3"}} {
		toTop, toBelow := a.list(list[0], list[1:]...)
		add(toTop, toBelow...)
	}
	add("", pick(a, "", "[[storeys]]\nmap = '''\n...\n.a\n'''\n", "[[storeys]]\nz = 2\nmap = '''\n\n a'''\n[[storeys]]\nmap = 'B'\n"))
	add("", pick(a, "", "[[triggers]]\non = 'start'\ndo = [\n  { say = 'hi' }, # greeting\n  { wait = 1 },\n]\n",
		"[[triggers]]\non = 'use'\ntag = 'a'\nif = ['x', 'not y']\n[[triggers.do]]\nfloor = 'a'\nto = 1\n"))
	add(pick(a, "", "segments = []\n", "segments = [{from=[0,0],to=[1,1]}, {from=[1,0],to=[1,1]}]\n"))
	a.Shuffle(len(below), func(i, j int) { below[i], below[j] = below[j], below[i] })

	text := pick(a, "", "\ufeff") + top + strings.Join(below, "")
	return strings.ReplaceAll(strings.TrimSuffix(text, pick(a, "", "\n")), "\n", pick(a, "\n", "\r\n"))
}

// editList adds, copies, removes, reorders or changes entries. New ones have a y below 100.
func editList[T any](a author, entries *[]T, fresh T, renumber, change func(*T)) {
	list := *entries
	if len(list) == 0 {
		*entries = append(*entries, fresh)
		return
	}
	switch i := a.IntN(len(list)); a.IntN(6) {
	case 0:
		*entries = slices.Insert(list, a.IntN(len(list)+1), fresh)
	case 1:
		twin := list[i]
		renumber(&twin)
		*entries = append(*entries, twin)
	case 2:
		*entries = slices.Delete(list, i, i+1)
	case 3:
		a.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	default:
		change(&list[i])
	}
}

func (a author) edit(l *Level) {
	number, word := pick(a, 0, 1, 0.1, 1.0/3, 1e-7), pick(a, "", "brick", "#fff", "it's \"é\" \\\n\t\x7f")
	tile := &l.Tiles[pick(a, a.IntN(len(l.Tiles)), len(l.Tiles)-1, len(StockTiles()))]
	switch a.IntN(18) {
	case 0:
		*pick(a, &l.Name, &l.Pack, &l.Next) = word
	case 1:
		l.Start = pick(a, nil, &Pose{X: number, Y: 1.5, Angle: number})
	case 2:
		l.Look.SideShade, l.Look.Floor[1], l.Look.Range = number, texture.Black|texture.Color(a.Uint32()), pick(a, 5.0, 12)
	case 3:
		l.Map.Cells[a.IntN(len(l.Map.Cells))] = TileID(a.IntN(len(l.Tiles)))
	case 4:
		resized := New(1+a.IntN(5), 1+a.IntN(5)).Map
		copy(resized.Cells, l.Map.Cells)
		l.Map = resized
		for i := range l.Storeys {
			l.Storeys[i].Map = l.Storeys[i].Map.resized(resized.Width, resized.Height)
		}
	case 5:
		l.Map.Cells[0], _ = l.TileFor(Tile{Char: pick(a, 0, '"', '\\'), Door: word, FloorHeight: number, CeilingHeight: 2})
	case 6:
		if !tile.Unknown {
			*pick(a, &tile.Floor, &tile.Wall), tile.Exit = word, number == 1
		}
	case 7, 8:
		editList(a, &l.Things, Thing{Sprite: "a", Solid: new(true)}, func(t *Thing) { t.Y = 2; t.origin = origin{} },
			func(t *Thing) { t.X, t.Sprite, t.Scale = number, word, pick(a, 0, 2.0) })
	case 9, 10:
		editList(a, &l.Lights, Light{Color: texture.White}, func(l *Light) { l.Y = 2; l.origin = origin{} },
			func(l *Light) { l.Radius = number })
	case 11:
		editList(a, &l.Segments, Segment{Texture: "bars"}, func(*Segment) {}, func(s *Segment) { s.To.X = number })
	case 12:
		editList(a, &l.Kinds, Kind{Name: "a"}, func(*Kind) {}, func(k *Kind) { k.Health, k.Solid = 3, !k.Solid })
	case 13:
		editList(a, &l.Decals, Decal{Text: "a", Color: texture.White}, func(*Decal) {}, func(d *Decal) { d.Text, d.On, d.Z = word, OnFloor, number })
	case 14, 15:
		a.editStoreys(l)
	case 16, 17:
		editList(a, &l.Triggers, Trigger{On: OnStart}, func(t *Trigger) { *t = t.Clone() }, func(t *Trigger) {
			t.If = pick(a, t.If, nil, []Condition{"x"}, []Condition{"not y", "z", "x"})
			fresh := pick(a, NewAction("say", word), NewAction("floor", "a", number), NewAction("exit", ""), NewAction("hurt", 3))
			editList(a, &t.Do, fresh, func(*Action) {}, func(old *Action) { old.Verb, old.Values = fresh.Verb, fresh.Values })
		})
	}
}

func (a author) editStoreys(l *Level) {
	switch top := len(l.Storeys); {
	case top == 0 || a.IntN(4) == 0:
		l.Storeys = append(l.Storeys, Storey{Z: l.StoreyZ(top) + pick(a, StoreyHeight, 2)})
	case a.IntN(4) == 0:
		i := a.IntN(top)
		l.Storeys = slices.Delete(l.Storeys, i, i+1)
	default:
		l.SetTileOn(1+a.IntN(top), a.IntN(l.Map.Width), a.IntN(l.Map.Height), TileID(a.IntN(len(l.Tiles))))
	}
}

func TestRandomEditsSurviveSaving(t *testing.T) {
	for seed := range uint64(300) {
		a := author{rand.New(rand.NewPCG(seed, 0))}
		text := a.write()
		l := open(t, text)
		for range 4 {
			undo, before := l.Clone(), encode(t, l)
			for range 1 + a.IntN(8) {
				a.edit(l)
			}
			saved := encode(t, l)
			if fault := faultInSaving(l, text, saved); fault != "" {
				t.Fatalf("seed %d: %s\n%s\n--- was saved as ---\n%s", seed, fault, before, saved)
			}
			if encode(t, undo) != before {
				t.Fatalf("seed %d: undoing gave\n%s\nwant\n%s", seed, encode(t, undo), before)
			}
			l = pick(a, l, l, undo, open(t, saved))
		}
	}
}

func faultInSaving(l *Level, original, saved string) string {
	if err := strict.Unmarshal([]byte(strings.TrimPrefix(saved, "\ufeff")), &map[string]any{}); err != nil {
		return err.Error()
	}
	loaded, _ := Parse("a.toml", []byte(saved))
	if !loaded.Equal(l) {
		return "the level changed"
	}
	if again, _ := loaded.Encode(); string(again) != saved {
		return "saving twice gave other bytes"
	}
	if crlf := strings.Count(saved, "\r\n"); strings.Contains(original, "\r") && crlf != strings.Count(saved, "\n") {
		return "the line endings are mixed"
	}
	saved = strings.ReplaceAll(saved, "\r", "") + "\n"
	for _, kept := range []string{"# kept top", "# kept look", keptMeta} {
		if !strings.Contains(saved, kept) {
			return "lost " + kept
		}
	}

	lines := strings.Split(saved, "\n")
	noted := func(name string, y float64, line int) bool {
		if y < 100 {
			return true
		}
		return strings.TrimSpace(lines[line-2]) == fmt.Sprintf("# %s %v", name, y)
	}
	if slices.ContainsFunc(loaded.Things, func(t Thing) bool { return !noted("things", t.Y, t.Line()) }) ||
		slices.ContainsFunc(loaded.Lights, func(l Light) bool { return !noted("lights", l.Y, l.Line()) }) {
		return "an entry lost its comment"
	}
	return ""
}
