package game

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gridcast/gridcast/engine/file/filetest"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/storage"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

// A rig is the game without a window. Whatever the game does beside its frames is finished before the next.
type rig struct {
	*uitest.Driver
	*App
	tb  testing.TB
	log *strings.Builder
	// exit closes the game, as the end of the test otherwise does.
	exit func()
}

type flushed struct{ *App }

func (s flushed) Update(in *ui.Input) ui.Output {
	out := s.App.Update(in)
	s.opening.flush()
	s.writing.flush()
	s.artwork.reading.flush()
	return out
}

// packs spares each test decoding the same pictures.
var packs assets.PackCache

// open starts the game as the gridcast command does.
func open(tb testing.TB, o Options) *rig {
	tb.Helper()
	o.Authoring = new(desktop.Plug(assets.Options{PackCache: &packs}))
	return openAsPlayer(tb, o)
}

// openAsPlayer starts it as an export does.
func openAsPlayer(tb testing.TB, o Options) *rig {
	tb.Helper()
	r := &rig{tb: tb, log: &strings.Builder{}}
	if o.Log = r.log; o.Store == nil {
		o.Store = &storage.Memory{}
	}
	o.Decoder = func([]byte) ([]int16, error) { return make([]int16, 64), nil } // The real one needs a window.
	var err error
	if r.App, err = New(o); err != nil {
		tb.Fatal(err)
	}
	r.exit = sync.OnceFunc(r.Close)
	tb.Cleanup(r.exit)
	r.Driver = uitest.NewSized(flushed{r.App}, image.Pt(320, 200), 1)
	return r
}

func in(folder string) Host { return Host{Store: storage.Folder(folder)} }

// hall is a level to walk east in, with more TOML before its map.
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

func named(name, level string) string { return strings.Replace(level, "Hall", name, 1) }

var write = filetest.Write

// gameOf writes a game of two short levels, with more in its game.toml and perhaps other files, by name and then text.
func gameOf(tb testing.TB, more string, files ...string) *level.Game {
	tb.Helper()
	folder := tb.TempDir()
	files = append([]string{
		"game.toml", "title = 'Moon Rot'\nlevels = ['maps/dock.toml', 'maps/core.toml']\n" + more,
		"maps/dock.toml", named("Dock", hall("..X", "things = [{kind = 'treasure', x = 2.5, y = 1.5}]")),
		"maps/core.toml", named("Core", hall("..X")),
	}, files...)
	for pair := range slices.Chunk(files, 2) {
		write(tb, filepath.Join(folder, pair[0]), pair[1])
	}
	g, problems := level.OpenGame(folder)
	if problems.HasErrors() {
		tb.Fatal(problems)
	}
	return g
}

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

// screen returns the title of the menu on show, or "title", or "playing".
func (r *rig) screen() string {
	switch {
	case len(r.menus) == 0:
		return "playing"
	case len(r.menus) == 1 && r.session == nil:
		return "title"
	}
	return r.menus.Top().Title
}

func (r *rig) expect(screen string) {
	r.tb.Helper()
	if r.screen() != screen {
		r.tb.Fatalf("the screen is %q, not %q; the log has %q", r.screen(), screen, r.log)
	}
}

func (r *rig) expectLevel(name string) {
	r.tb.Helper()
	if r.expect("playing"); r.scene.Level.Name != name {
		r.tb.Fatalf("the level is %q, not %q", r.scene.Level.Name, name)
	}
}

// labels returns those of the menu on show, with commas between.
func (r *rig) labels() string {
	var labels []string
	for _, it := range r.menus.Top().Items {
		labels = append(labels, it.Label)
	}
	return strings.Join(labels, ", ")
}

// goTo goes down the menu to an item.
func (r *rig) goTo(label string) {
	r.tb.Helper()
	m := r.menus.Top()
	for range m.Items {
		if m.Items[m.Selected].Label == label {
			return
		}
		r.Tap(ui.KeyDown)
	}
	r.tb.Fatalf("%q has no %q, only %s", m.Title, label, r.labels())
}

func (r *rig) choose(labels ...string) {
	r.tb.Helper()
	for _, label := range labels {
		r.goTo(label)
		r.Tap(ui.KeyEnter)
	}
}

func (r *rig) skipPages() {
	if r.story.rebuild != nil {
		r.Tap(ui.KeyEscape)
	}
}

// walkOut goes along a short hall to its tally.
func (r *rig) walkOut() {
	r.tb.Helper()
	r.Hold(ui.KeyW, 3*time.Second/2)
	r.expect("Level complete")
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

func (r *rig) shows(text string) bool { return strings.Contains(r.notices.String(), text) }

func (r *rig) stores(name string) bool {
	_, err := r.options.Store.Read(name)
	return err == nil
}

// count returns how many pixels of the window have a colour.
func (r *rig) count(color texture.Color) (n int) {
	for y := range r.Frame().Height {
		for _, pixel := range r.Frame().Row(y) {
			if pixel|texture.Black == color {
				n++
			}
		}
	}
	return n
}

// picture returns a PNG file of one colour.
func picture(c texture.Color) string {
	frame := render.NewFrame(16, 10)
	ui.NewCanvas(frame).Fill(frame.Bounds(), c)
	var data strings.Builder
	_ = png.Encode(&data, frame)
	return data.String()
}

// tone returns a WAV file that stays at one level for a tenth of a second.
func tone(sample int16) string {
	const count = ui.SampleRate / 10
	var data bytes.Buffer
	for _, part := range []any{
		[]byte("RIFF"), uint32(36 + 2*count), []byte("WAVEfmt "), uint32(16), []uint16{1, 1}, []uint32{ui.SampleRate, 2 * ui.SampleRate},
		[]uint16{2, 16}, []byte("data"), uint32(2 * count), slices.Repeat([]int16{sample}, count),
	} {
		_ = binary.Write(&data, binary.LittleEndian, part)
	}
	return data.String()
}

// hears returns the last sample of the next three seconds, by which time any fade is over.
func (r *rig) hears() int16 {
	r.sounds.loading.flush()
	r.sounds.loadingMusic.flush()
	samples := make([]int16, 3*2*ui.SampleRate)
	if r.Send(); r.Output.Audio != nil {
		r.Output.Audio.Mix(samples)
	}
	return samples[len(samples)-1]
}
