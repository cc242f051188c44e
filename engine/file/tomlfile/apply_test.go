package tomlfile

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	strict "github.com/pelletier/go-toml/v2"
)

func within(key string, changes ...Change) Change { return Change{key, Table(changes)} }

func TestApplyKeepsTheWayAFileIsWritten(t *testing.T) {
	for _, c := range []struct {
		name, text string
		change     Change
		want       string
	}{
		{"a value", "a  =  0x1 # one\n", Change{"a", 2.0}, "a  =  2 # one\n"},
		{"text stays text", "a = 1", Change{"a", "\"\n[b]\x1b"}, `a = "\"\n[b]\u001b"`},
		{"a key goes, its comment stays", "a = 1 # why\nb = 2\n", Change{"a", nil}, "# why\nb = 2\n"},
		{"a key above a long value", "a = 1\nm = '''\n'''\n", Change{"b", true}, "a = 1\nb = true\nm = '''\n'''\n"},
		{"a key in a section", "[t]\n  a = 1\n\n# u\n[u]\n", within("t", Change{"b", 2}), "[t]\n  a = 1\n  b = 2\n\n# u\n[u]\n"},
		{"a dotted key", "t.a = 1\nz = 0\n", within("t", Change{"b", 2}), "t.a = 1\nt.b = 2\nz = 0\n"},
		{"the last dotted key", "t.a = 1\n", within("t", Change{"a", nil}), "\n[t]\n"},
		{"an inline value", "t = {a=1 ,b=2}\n", within("t", Change{"b", 3}), "t = {a=1 ,b=3}\n"},
		{"inline keys", "t = { a = 1, b = 2 }\n", within("t", Change{"a", nil}, Change{"c", 3}), "t = { b = 2, c = 3 }\n"},
		{"a new section", "a = 1\r\n", within("t", Change{"b", Values{1, 0.5}}), "a = 1\r\n\r\n[t]\r\nb = [1, 0.5]\r\n"},
		{"a section leaves its comments", "m = 1\n# t\n[t]\na = '#' # a\n# b = 2\n\n[u]\n", Change{"t", nil}, "m = 1\n# t\n# a\n# b = 2\n\n[u]\n"},
		{"so does a table", "  '#' = { a = \"\\\"#\", b = [ # in\n1] } # by\n", Change{"#", nil}, "  # in\n  # by\n"},
		{"and one in a table", "t = {\n  # a\n  a = {}, # by\n  b = 1,\n}\n", within("t", Change{"a", nil}), "t = {\n  b = 1,\n  # a\n  # by\n}\n"},
		{"one number of a list", "a = [ # top\n  0x1, # x\n  # y\n  2,\n] # end\n", Change{"a", Values{1, 1.0}}, "a = [ # top\n  0x1, # x\n  # y\n  1,\n] # end\n"},
		{"both numbers", "a = [\n  1, # x\n  2, # y\n]\n", Change{"a", Values{2, 3}}, "a = [\n  2, # x\n  3, # y\n]\n"},
		{"names that move", "a = [\n  'a', # A\n  'b', # B\n]\n", Change{"a", Values{"b", "c", "a"}}, "a = [\n  'b', # B\n  \"c\",\n  'a', # A\n]\n"},
		{"paragraphs", "a = 1\r\n", Change{"a", Paragraphs("\"\"\"\\\n\"")}, "a = \"\"\"\r\n\\\"\\\"\\\"\\\\\r\n\\\"\"\"\"\r\n"},
		{"a table beside its like", "[t.a]\nn = 1\n\n[u]\n", within("t", within("b", Change{"n", 2})), "[t.a]\nn = 1\n\n[t.b]\nn = 2\n\n[u]\n"},
	} {
		if got := string(mustParse(t, c.text).Apply(Table{c.change})); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestEntriesKeepTheirComments(t *testing.T) {
	for text, want := range map[string]string{
		`# --- rows ---

# first
[[rows]]
n = 1 # one

# second
[[rows]]
n = 2

[other]

# third
[[rows]]
n = 3 # three
[rows.inner]
`: `# --- rows ---

# third
[[rows]]
n = 30 # three
[rows.inner]

[[rows]]
n = 4

[other]

# first
[[rows]]
n = 1 # one
`,
		`rows = [ # all
    # first
    { n = 1 }, # one
    { n = 2 }, # two
    { n = 3 } # three
    # end
]
`: `rows = [ # all
    { n = 30 }, # three
    { n = 4 },
    # first
    { n = 1 }, # one
    # end
]
`,
		"rows = [{n=1}, {n=2}, {n=3}]": "rows = [{n=30}, { n = 4 }, {n=1}]",
	} {
		doc := mustParse(t, text)
		rows := doc.Root.Child("rows").Children
		list := List{{rows[2], Table{{"n", 30}}}, {nil, Table{{"n", 4}}}, {rows[0], nil}}
		if got := string(doc.Apply(Table{{"rows", list}})); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// randomChanges returns changes to a table, which may be nil, and what it then holds.
func randomChanges(dice *rand.Rand, table *Node, depth int) (Table, map[string]any) {
	keys, want := []string{"new", "n w"}, map[string]any{}
	if table != nil && table.IsTable() {
		for _, child := range table.Children {
			want[child.Key] = plain(child)
			if !slices.Contains(keys, child.Key) {
				keys = append(keys, child.Key)
			}
		}
	}
	var changes Table
	for _, key := range keys {
		old := table.Child(key)
		switch roll := dice.IntN(12); {
		case roll == 0:
			changes = append(changes, Change{key, nil})
			delete(want, key)
		case roll == 1:
			changes = append(changes, Change{key, "set"})
			want[key] = "set"
		case depth > 3:
		case roll == 2 || roll > 7 && old != nil && old.IsTable():
			inner, holds := randomChanges(dice, old, depth+1)
			changes = append(changes, Change{key, inner})
			want[key] = holds
		case roll == 3 || roll > 7 && old != nil && old.IsArray():
			list, holds := randomList(dice, old, depth+1)
			changes = append(changes, Change{key, list})
			want[key] = holds
		}
	}
	return changes, want
}

// randomList returns at least one entry, since sections cannot spell an empty list.
func randomList(dice *rand.Rand, array *Node, depth int) (list List, want []any) {
	origins := []*Node{nil}
	if array != nil && array.IsArray() {
		for _, child := range array.Children {
			if child.IsTable() && dice.IntN(4) > 0 {
				origins = append(origins, child)
			}
		}
	}
	dice.Shuffle(len(origins), func(i, j int) { origins[i], origins[j] = origins[j], origins[i] })
	for _, from := range origins[:max(len(origins)-dice.IntN(2), 1)] {
		changes, holds := randomChanges(dice, from, depth)
		list = append(list, Entry{from, changes})
		want = append(want, holds)
	}
	return list, want
}

// FuzzApply checks that any changes to any file give valid TOML that holds what was asked for.
func FuzzApply(f *testing.F) {
	for seed := range uint64(150) {
		f.Add(everyForm, seed)
		f.Add("a.b.c = 1\r\na.d = { e.f = 1, e.g = [{},{}] }\r\n[a.x]\r\n# c\r\n[[a.y]]\r\nk.l = 1\r\n[z.z]\r\n[[a.y]]\r\n[[a.y.y]]", seed)
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		doc, err := Parse("a.toml", []byte(text), Limits{})
		if err != nil || strict.Unmarshal([]byte(text), &map[string]any{}) != nil {
			return
		}
		changes, want := randomChanges(rand.New(rand.NewPCG(seed, 0)), doc.Root, 0)
		changed := doc.Apply(changes)
		if err := strict.Unmarshal(changed, &map[string]any{}); err != nil {
			t.Fatalf("%v after %v in\n%s", err, changes, changed)
		}
		if got := plain(mustParse(t, string(changed)).Root); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("got  %v\nwant %v\nafter %v in\n%s", got, want, changes, strings.TrimSpace(string(changed)))
		}
	})
}
