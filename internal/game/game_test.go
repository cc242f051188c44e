package game

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

// A rig is the game without a window.
type rig struct {
	*uitest.Driver
	*App
	tb  testing.TB
	log *strings.Builder
}

func open(tb testing.TB, o Options) *rig {
	tb.Helper()
	r := &rig{tb: tb, log: &strings.Builder{}}
	if o.Log = r.log; o.Store == nil {
		o.Store = &storage.Memory{}
	}
	var err error
	if r.App, err = New(o); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(r.Close)
	r.Driver = uitest.NewSized(r.App, image.Pt(320, 200), 1)
	return r
}

func in(folder string) Host { return Host{Store: storage.Folder(folder)} }

// hall is a level to walk east in, with more TOML after it.
func hall(row string, more ...string) string {
	wall := strings.Repeat("#", len(row)+2)
	return "name = 'Hall'\n" + strings.Join(more, "\n") + "\nmap = '''\n" + wall + "\n#" + row + "#\n" + wall + `
'''
[tiles]
X = { exit = true }
D = { door = "door" }
G = { door = "door-gold", key = "gold" }
`
}

var write = filetest.Write

func read(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func playing(tb testing.TB, level string) *rig {
	tb.Helper()
	return open(tb, Options{Level: write(tb, filepath.Join(tb.TempDir(), "hall.toml"), level)})
}

func (r *rig) player() *play.Player { return &r.session.game.Player }

// screen returns the title of the menu on show, or "playing".
func (r *rig) screen() string {
	if len(r.menus) == 0 {
		return "playing"
	}
	return r.menus.top().title
}

func (r *rig) expect(screen string) {
	r.tb.Helper()
	if r.screen() != screen {
		r.tb.Fatalf("the screen is %q, not %q", r.screen(), screen)
	}
}

// goTo goes down the menu to an item.
func (r *rig) goTo(label string) {
	r.tb.Helper()
	m := r.menus.top()
	for range m.items {
		if m.items[m.selected].label == label {
			return
		}
		r.Tap(ui.KeyDown)
	}
	r.tb.Fatalf("%q has no %q", m.title, label)
}

func (r *rig) choose(labels ...string) {
	r.tb.Helper()
	for _, label := range labels {
		r.goTo(label)
		r.Tap(ui.KeyEnter)
	}
}

// until runs frames until something that happens in the background has.
func (r *rig) until(what string, done func() bool) {
	r.tb.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if r.Send(); time.Now().After(deadline) {
			r.tb.Fatalf("waited in vain for %s; the log has %q", what, r.log)
		}
	}
}

func (r *rig) shows(text string) bool {
	return strings.Contains(r.notices.standing, text) ||
		slices.ContainsFunc(r.notices.shown[:], func(n notice) bool { return strings.Contains(n.text, text) })
}

func (r *rig) stores(name string) bool {
	_, err := r.settingsFile.store.Read(name)
	return err == nil
}
