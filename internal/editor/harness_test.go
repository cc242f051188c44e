package editor

import (
	"image"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

const hall = `# A hall.
map = '''
########
#......#
#......#
#......#
#......#
########
'''

[start]
x = 1.5
y = 2.5
`

// A user works an editor that has no window.
type user struct {
	*uitest.Driver
	testing.TB
	e     *Editor
	leave func()
}

// atHome gives the test a working folder and a configuration folder of its own, and puts some files there.
func atHome(t testing.TB, namesAndTexts ...string) {
	home := t.TempDir()
	t.Chdir(home)
	filetest.SetHome(t, home)
	for i := 0; i < len(namesAndTexts); i += 2 {
		write(t, namesAndTexts[i], namesAndTexts[i+1])
	}
}

var write = filetest.Write

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func launch(t testing.TB, name string) *user { return launchSized(t, name, image.Pt(1280, 800), 1) }

func launchSized(t testing.TB, name string, size image.Point, scale float64) *user {
	t.Helper()
	e, err := New(Options{Level: name})
	must(t, err)
	leave := sync.OnceFunc(e.Close)
	t.Cleanup(leave)
	return &user{uitest.NewSized(e, size, scale), t, e, leave}
}

// inHall starts an editor on hall.toml.
func inHall(t testing.TB) *user {
	atHome(t, "hall.toml", hall)
	return launch(t, "hall.toml")
}

func (u *user) level() *level.Level { return u.e.workspace.Doc.Level }

// cell returns the pixel in the middle of a cell.
func (u *user) cell(x, y int) image.Point {
	return u.e.plan.View.ToScreen(dda.Cell{X: x, Y: y}.Center()).Round()
}

func (u *user) shows(id string) bool {
	_, ok := u.e.gui.Locate(id)
	return ok
}

// at returns the pixel in the middle of a widget.
func (u *user) at(id string) image.Point {
	u.Helper()
	r, ok := u.e.gui.Locate(id)
	if !ok {
		u.Fatalf("%q is not on show", id)
	}
	return ui.Middle(r).Round()
}

// choose clicks widgets, one after another.
func (u *user) choose(ids ...string) {
	u.Helper()
	for _, id := range ids {
		u.Click(u.at(id))
	}
}

// enter types into a field and presses Enter.
func (u *user) enter(id, text string) {
	u.Helper()
	u.choose(id)
	u.Tap(ui.KeyLeftCtrl, ui.KeyA)
	u.Type(text)
	u.Tap(ui.KeyEnter)
}

func (u *user) ctrl(key ui.Key) { u.Tap(ui.KeyLeftCtrl, key) }

func (u *user) stroke(x0, y0, x1, y1 int) { u.Drag(ui.MouseLeft, u.cell(x0, y0), u.cell(x1, y1)) }

// until runs frames while background work goes on.
func (u *user) until(what string, done func() bool) {
	u.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			u.Fatalf("still waiting until %s", what)
		}
		u.SendAfter(100 * time.Millisecond)
	}
}

// sitOut runs frames until a large level has been made, opened or saved.
func (u *user) sitOut() { u.until("the wait is over", func() bool { return !u.e.isWaiting() }) }

// problems returns the messages of the list, once it is up to date.
func (u *user) problems() string {
	u.until("the check is done", func() bool {
		return u.e.problems.Checked && u.e.snapped == u.e.workspace.Doc.Revision() && u.e.checks.isIdle()
	})
	u.Send()
	var messages []string
	for _, p := range u.e.problems.List {
		messages = append(messages, p.Message)
	}
	return strings.Join(messages, "; ")
}

// wantInside compares the map without its border, row by row.
func (u *user) wantInside(rows string) {
	u.Helper()
	l := u.level()
	var got []string
	for y := 1; y < l.Map.Height-1; y++ {
		var row []rune
		for x := 1; x < l.Map.Width-1; x++ {
			row = append(row, l.TileAt(x, y).Char)
		}
		got = append(got, string(row))
	}
	want(u.TB, "the map", strings.Join(got, " "), rows)
}

func (u *user) text() string {
	data, err := u.level().Encode()
	must(u.TB, err)
	return string(data)
}

func (u *user) titleSaysUnsaved() bool { return strings.HasPrefix(u.Driver.Output.Title, "*") }
