package level

import "testing"

func TestEditingNotesLeavesTheOthersAsTheyAre(t *testing.T) {
	const head = "map = '.'\n\n[meta]\nmade = 2026-05-01 # a date\n"
	l, _ := Parse("", []byte(head+"author = 'A'\ndraft = true\n"))
	l.Meta[1].Text, l.Meta[2] = "B", Note{Key: "to do", Text: `a "boss"`}
	data, err := l.Encode()
	if want := head + "author = \"B\"\n\"to do\" = \"a \\\"boss\\\"\"\n"; err != nil || string(data) != want {
		t.Errorf("got %v and\n%s\nwant\n%s", err, data, want)
	}
}
