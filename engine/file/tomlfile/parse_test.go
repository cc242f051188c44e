package tomlfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	strict "github.com/pelletier/go-toml/v2"

	"github.com/gridcast/gridcast/engine/file"
)

func mustParse(t testing.TB, text string) *Document {
	t.Helper()
	doc, err := Parse("a.toml", []byte(text), Limits{})
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return doc
}

// plain returns a node as maps and slices.
func plain(n *Node) any {
	switch {
	case n.IsTable():
		table := map[string]any{}
		for _, child := range n.Children {
			table[child.Key] = plain(child)
		}
		return table
	case n.IsArray():
		array := []any{}
		for _, child := range n.Children {
			array = append(array, plain(child))
		}
		return array
	}
	if _, isDate := n.Value.(time.Time); isDate {
		return "a date"
	}
	return n.Value
}

const everyForm = `top = 1
dotted.a.b = 'x' # comment
inline = { a = [1, [2.5, "]"], ], b.c = {} }
list = [
  # ] not the end
  { n = 1 },
  { n = 2 } # , nor this
]
text = """
[not.a.header]
"""
[implied.table]
when = 1979-05-27
[[rows]]
n = 0x10
[rows.inner]
n = true
[[rows]]
`

func TestParseGivesValuesAndLines(t *testing.T) {
	want := "map[dotted:map[a:map[b:x]] implied:map[table:map[when:a date]] inline:map[a:[1 [2.5 ]]] b:map[c:map[]]] " +
		"list:[map[n:1] map[n:2]] rows:[map[inner:map[n:true] n:16] map[]] text:[not.a.header]\n top:1]"
	for _, text := range []string{everyForm, byteOrderMark + everyForm, strings.ReplaceAll(everyForm, "\n", "\r\n"), strings.TrimSpace(everyForm)} {
		doc := mustParse(t, text)
		if got := strings.ReplaceAll(fmt.Sprint(plain(doc.Root)), "\r", ""); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
		lines := []int{
			doc.Line("dotted", "a", "b"), doc.Root.Child("list").Children[1].Line, doc.Line("implied", "table", "when"),
			doc.Line("implied", "table", "absent"), doc.Root.Child("rows").Children[1].Line, doc.Line("absent"),
		}
		if want := []int{2, 7, 13, 12, 18, 0}; !slices.Equal(lines, want) {
			t.Errorf("lines are %v, want %v", lines, want)
		}
		if got := string(doc.Apply(nil)); got != text {
			t.Errorf("no change gave\n%s", got)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"a = 1\nb = 2,5":    "a.toml:2: bad TOML",
		"a = “b”":           "a.toml:1: bad TOML: U+201C '“' may stand only inside plain quotes",
		"a =\u00a01":        "a.toml:1: bad TOML: U+00A0",
		"é = 1":             "a.toml:1: bad TOML: U+00E9 'é' may",
		"a = 1\rb = 2\r":    "a.toml:1: bad TOML: lines must end in LF or CRLF",
		"\ncolor = #ff0000": "a.toml:2: bad TOML: expected a value",
		"\nfloor = tiles":   "a.toml:2: bad TOML: expected a value",
		"a = 1\nb = [":      "a.toml:2: bad TOML",
		"a = 1\n\na = 2":    "a.toml:3: bad TOML: a is already defined on line 1",
		"[a]\n[a]":          "a.toml:2: bad TOML: a is already",
		"a = {}\n[a.b]":     "a.toml:2: bad TOML: a is already",
		"a = {}\na.b = 1":   "a.toml:2: bad TOML: a is already",
		"a.b = 1\n[a]":      "a.toml:2: bad TOML: a is already",
		"a = []\n[[a]]":     "a.toml:2: bad TOML: a is already",
		"[[a]]\n[a]":        "a.toml:2: bad TOML: a is already",
		"a = '''\n\n'''\nb = 99999999999999999999":   "a.toml:4: bad TOML",
		"a = 1\nb = 2020-13-45":                      "a.toml:2: bad TOML",
		"a = 1\nb = 'caf\xe9'":                       "a.toml:2: the text is not UTF-8",
		"\xff\xfea\x00=\x00":                         "a.toml:1: the file is UTF-16",
		"a = " + strings.Repeat("[", 20000):          "limit of 32",
		strings.Repeat("a.", 32) + "a = 1":           "limit of 32",
		"[" + strings.Repeat("a.", 32) + "a]":        "limit of 32",
		"[a]\nb = " + nested("[", "1", "]", 31):      "limit of 32",
		"a = " + nested("{a = ", "1", "}", 32):       "limit of 32",
		"#" + strings.Repeat("padding ", MaxBytes/8): "limit of 8 MB",
	} {
		if _, err := Parse("a.toml", []byte(text), Limits{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %q", text, err, want)
		}
	}
	mustParse(t, strings.Repeat("a.", 31)+"a = 1")
	mustParse(t, "[a]\nb = "+nested("[", "1", "]", 30))
}

func nested(opening, core, closing string, depth int) string {
	return strings.Repeat(opening, depth) + core + strings.Repeat(closing, depth)
}

func TestOnlyTheBulkMayBeLarge(t *testing.T) {
	limits, large := Limits{BulkKey: "map", WithBulk: 2 * MaxBytes}, strings.Repeat("x", MaxBytes)
	for text, want := range map[string]string{
		"a = 1\n'map' = '''" + large + "'''\n":                               "",
		"map = 'x'\nother = '" + large + "'\n":                               "outside map is larger than the limit of 8 MB",
		"map = '''x'''\n# " + large:                                          "outside map is larger than the limit of 8 MB",
		"map = '''" + large[9:] + "'''\n[[t]]\nmap = '" + large[99:] + "'\n": "",
		"map = '''" + large + large + "'''\n":                                "limit of 16 MB",
	} {
		_, err := Parse("a.toml", []byte(text), limits)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gave %v, want %q", text, err, want)
		}
	}
}

func TestFormat(t *testing.T) {
	for text, want := range map[string]int64{
		"format = 3\n[[[":                     3,
		byteOrderMark + "a = 1\n'format' = 2": 2,
		"[meta]\nformat = 3":                  0,
		"a = '''\nformat = 3\n'''":            0,
		"format = 'new'":                      0,
		"format = 2.0":                        2,
		"format = 9000000000000000000":        9e18,
		"format = nan":                        0,
	} {
		if got := Format([]byte(text)); got != want {
			t.Errorf("%q has format %d, want %d", text, got, want)
		}
	}
}

func TestSortedKeepsErrorsBeforeWarnings(t *testing.T) {
	var problems file.Problems
	for line := range 2 * file.MaxProblems {
		problems = append(problems, file.Problem{Line: line, Severity: file.Warning})
	}
	sorted := append(problems, file.Errorf("", 999, "late")...).Sorted()
	if len(sorted) != file.MaxProblems || sorted[file.MaxProblems-1].Message != "late" {
		t.Errorf("got %d problems, ending in %v", len(sorted), sorted[len(sorted)-1])
	}
}

// FuzzParse holds Parse to the verdict of a whole decoder.
func FuzzParse(f *testing.F) {
	f.Add(everyForm)
	f.Add("a = {\n b = 1, # TOML 1.1\n}\n[x.y.z]\n[x]\nw = -inf\n\"\\u00e9\" = 07:32:00")
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := Parse("a.toml", []byte(text), Limits{})
		verdict := strict.Unmarshal([]byte(strings.TrimPrefix(text, byteOrderMark)), &map[string]any{})
		if err != nil {
			if verdict == nil && !strings.Contains(err.Error(), "limit") {
				t.Fatalf("refused valid TOML: %v", err)
			}
			return
		}
		if got := string(doc.Apply(nil)); got != text {
			t.Fatalf("no change gave %q", got)
		}
	})
}

func TestTooManyValuesAreRefused(t *testing.T) {
	nested := strings.Repeat("[", 20) + strings.Repeat("]", 20) + ","
	for _, elements := range []string{strings.Repeat("1,", MaxValues+1), strings.Repeat(nested, MaxValues/20)} {
		if _, err := Parse("a.toml", []byte("a = ["+elements+"]"), Limits{}); err == nil || !strings.Contains(err.Error(), "1500000 values") {
			t.Errorf("%.20s gave %v", elements, err)
		}
	}
	if _, err := Parse("a.toml", []byte("map = '"+strings.Repeat(",", MaxValues+1)+"'"), Limits{BulkKey: "map"}); err != nil {
		t.Errorf("commas in the bulk gave %v", err)
	}
}
