package editor

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/uitest"
)

var seeds = flag.Uint64("seeds", 4, "how many runs of random input to make")

// A monkey makes random input, mostly of the sort that does something.
type monkey struct {
	*user
	*rand.Rand
}

func (m monkey) point() image.Point {
	area := m.Frame().Bounds().Inset(-20)
	if m.e.onGamePage || len(m.e.dialogs) > 0 { // the contents and the form, or all of a dialog
		area.Max.X -= area.Dx() / 3 * m.IntN(2)
	} else if r, ok := m.e.gui.Locate([]string{"map", "map", "preview", "", "", ""}[m.IntN(6)]); ok {
		area = r
	} else if m.IntN(2) == 0 { // the inspector
		area.Min = area.Min.Add(area.Size().Mul(2).Div(3)).Sub(image.Pt(0, area.Dy()/4))
	}
	return area.Min.Add(image.Pt(m.IntN(area.Dx()), m.IntN(area.Dy())))
}

func (m monkey) gesture() []ui.Event {
	move := func() ui.Event { return ui.Event{Kind: ui.Move, Pos: m.point()} }
	tap := func(k ui.Key) []ui.Event { return []ui.Event{uitest.PressOf(k), uitest.ReleaseOf(k)} }
	holding := func(k ui.Key, events ...ui.Event) []ui.Event {
		return append(append([]ui.Event{uitest.PressOf(k)}, events...), uitest.ReleaseOf(k))
	}
	button := []ui.Key{ui.MouseLeft, ui.MouseLeft, ui.MouseLeft, ui.MouseLeft, ui.MouseRight, ui.MouseMiddle}[m.IntN(6)]
	modifier := []ui.Key{ui.KeyLeftCtrl, ui.KeyLeftCtrl, ui.KeyLeftShift, ui.KeyLeftAlt, ui.KeySpace}[m.IntN(5)]
	key := ui.KeyA + ui.Key(m.IntN(int(ui.KeyUp-ui.KeyA)+1))
	if key == ui.KeyF12 {
		key = ui.KeyEscape // not the game's screenshot
	}
	switch m.IntN(14) {
	case 0, 1, 2, 3:
		return append([]ui.Event{move()}, tap(button)...)
	case 4, 5:
		return append([]ui.Event{move()}, holding(button, move(), move())...)
	case 6:
		return holding(modifier, append([]ui.Event{move()}, holding(button, move())...)...)
	case 7:
		return holding(button, append(tap(key), move())...)
	case 8, 9:
		return tap(key)
	case 10:
		return holding(modifier, tap(key)...)
	case 11:
		return []ui.Event{{Kind: ui.Type, Text: []string{"3", "-1", "0.5", "é'", "NaN", "#", " "}[m.IntN(7)]}}
	case 12:
		return []ui.Event{move(), {Kind: ui.Scroll, Delta: image.Pt(m.IntN(3)-1, m.IntN(13)-6)}}
	}
	return [][]ui.Event{{uitest.PressOf(button)}, {{Kind: ui.Blur}, {Kind: ui.Focus}}, {{Kind: ui.Leave}}, tap(ui.KeyEscape)}[m.IntN(4)]
}

// stayAtHome turns off the commands that would leave the test's folder or start another history.
func (m monkey) stayAtHome() {
	for _, menu := range m.e.menus {
		for i, c := range menu.commands {
			if menu.title == "File" || menu.title == "Game" && c.name != showGame {
				menu.commands[i] = command{name: c.name, do: func() {}}
			}
		}
	}
	m.e.inspector.BrowseNext = func() {}
	if page := m.e.gamePage; page != nil {
		page.EditLevel, page.NewLevel, page.AddLevel, page.AddMediaFile = func(string) {}, func() {}, func() {}, func() {}
	}
}

// texts returns what saving would write.
func (m monkey) texts() string {
	if m.e.game == nil {
		return m.text()
	}
	data, err := m.game().Encode()
	must(m.TB, err)
	return m.text() + string(data)
}

func (m monkey) play(frames int) {
	for range frames {
		var events []ui.Event
		for range 8 {
			events = append(events, m.gesture()...)
		}
		m.Send(events...)
		if _, isLevel := m.e.playtest.(*game.Playtest); m.IntN(3) == 0 || m.e.playtest != nil && !isLevel || m.shows("file name") || m.shows("Create") || m.shows("Save…") {
			m.e.dialogs = nil
			m.e.stopPlaying()
		}
		if m.Input.Size = image.Pt(900, 640); m.IntN(20) == 0 {
			m.Input.Size = image.Pt(m.IntN(1000), m.IntN(700))
		}
	}
	m.e.interrupt()
}

func TestRandomInputNeverPanicsAndAllOfItUndoesAndSaves(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			atHome(t, "hall.toml", hall, "moon/game.toml", strings.Replace(moonGame, `, "maps/b.toml"`, "", 1), "moon/maps/a.toml", withRobot)
			name := []string{"", "showcase", "hall.toml", "moon"}[seed%4]
			m := monkey{launchSized(t, name, image.Pt(900, 640), 1), rand.New(rand.NewPCG(seed, 5))}
			start, doc := m.texts(), m.e.workspace.Doc
			if name == "hall.toml" {
				withLoft(m.user).wire("Lift", 5, 2, 6, 2)
				m.Tap(ui.KeyPageDown)
				m.wire("Lever and gate", 2, 0, 3, 3)
				m.wire("Ambush", 1, 4, 4, 1)
			}
			m.stayAtHome()
			for range 6 {
				m.play(20)
				m.e.turnTo(m.IntN(4) > 0)
			}
			histories := []*history.History{doc.History}
			if m.e.game != nil {
				histories = append(histories, m.e.game.History)
			}
			m.e.syncGame()
			end, steps := m.texts(), 0
			undone := make([]int, len(histories))
			for i, h := range histories {
				for ; h.Undo() != ""; steps++ {
					undone[i]++
				}
			}
			want(t, "the files with everything undone", m.texts(), start)
			for i, h := range histories {
				for range undone[i] {
					h.Redo()
				}
			}
			want(t, "the files with everything redone", m.texts(), end)
			want(t, "it made edits", steps > 3, true)
			if name == "hall.toml" || name == "moon" {
				m.e.save(nil)
				m.sitOut()
				want(t, "the files when they are opened again", monkey{user: launch(t, name)}.texts(), end)
			}
		})
	}
}

func TestRandomInputToTheDialogsOfSheetsAndMapsNeverPanics(t *testing.T) {
	for seed := range *seeds / 2 {
		atHome(t, "hall.toml", hall, "sheet.png", spriteSheet(t, 4, 2, 3), "map.txt", "#######\n#.a%.2#\n#..P..#\n#######\n")
		m := monkey{launchSized(t, "hall.toml", image.Pt(900, 640), 1), rand.New(rand.NewPCG(seed, 6))}
		m.stayAtHome()
		for range 60 {
			if !m.shows("purpose/Enemy") && !m.shows("sign #") {
				m.e.dialogs = nil
				m.e.stopPlaying()
				m.e.file.differs, m.e.file.saved = false, m.e.workspace.Doc.State()
				m.Drop([]string{"sheet.png", "map.txt"}[seed%2])
			}
			for range 4 {
				m.Send(m.gesture()...)
			}
		}
		m.leave()
	}
}

// BenchmarkStroke times one move of the brush, from the event to the whole window redrawn.
func BenchmarkStroke(b *testing.B) {
	for _, side := range []int{256, 4096} {
		for _, sort := range []string{"room", "maze", "dungeon"} {
			if sort == "dungeon" && side > 256 {
				continue // Its things would not fit in a level file.
			}
			b.Run(fmt.Sprint(sort, side), func(b *testing.B) {
				atHome(b)
				u, l := launch(b, ""), room(image.Pt(side, side))
				if sort != "room" {
					var err error
					l, err = generate.New(generate.Options{Kind: generate.Kind(sort), Width: side, Height: side})
					must(b, err)
				}
				must(b, u.e.begin(l, openFile{}))
				u.problems()
				u.choose("palette/Walls/wood", "map")
				u.Press(ui.MouseLeft)
				middle, i := u.at("map"), 0
				for b.Loop() {
					i++
					u.Move(middle.Add(image.Pt(i*7%400-200, i*7/400%400-200)))
				}
			})
		}
	}
}

// BenchmarkDrag times one move of a drag across most of the largest maze, up to the whole window redrawn.
func BenchmarkDrag(b *testing.B) {
	for _, sort := range []string{"Room", "Line", "Selection"} {
		b.Run(sort, func(b *testing.B) {
			atHome(b)
			u := launch(b, "")
			u.e.create(recipe{kind: 1, size: image.Pt(4095, 4095)}, "", false)
			u.sitOut()
			u.problems()
			if sort == "Selection" {
				u.e.workspace.SelectCells(image.Rect(0, 0, 3000, 3000))
			} else {
				u.Tap(ui.KeyP)
				u.choose("form/" + sort)
			}
			u.Move(u.cell(200, 200))
			u.Press(ui.MouseLeft)
			for i := 0; b.Loop(); i++ {
				u.Move(u.cell(3000+i%2*900, 3900))
			}
		})
	}
}

// BenchmarkLaunch times from nothing to the first frame.
func BenchmarkLaunch(b *testing.B) {
	for _, name := range []string{"", "showcase"} {
		b.Run(strings.TrimSpace("start "+name), func(b *testing.B) {
			atHome(b)
			for b.Loop() {
				e, err := New(Options{Level: name})
				must(b, err)
				uitest.New(e)
				b.StopTimer()
				e.Close()
				b.StartTimer()
			}
		})
	}
}

// BenchmarkFill times a click that fills a million cells, up to the whole window redrawn.
func BenchmarkFill(b *testing.B) {
	atHome(b)
	u := launch(b, "")
	must(b, u.e.begin(level.New(1000, 1000), openFile{}))
	u.Tap(ui.KeyF)
	u.Move(u.at("map"))
	for b.Loop() {
		u.Send(uitest.PressOf(ui.MouseLeft), uitest.ReleaseOf(ui.MouseLeft))
		b.StopTimer()
		u.ctrl(ui.KeyZ)
		b.StartTimer()
	}
}

// BenchmarkClickAmongLamps times a click that changes what 194 lamps see among 256 segments, up to the whole window redrawn.
func BenchmarkClickAmongLamps(b *testing.B) {
	atHome(b)
	u, l := launch(b, ""), level.New(64, 64)
	for i := range 194 {
		l.Lights = append(l.Lights, level.Light{X: float64(2+i%60) + 0.5, Y: 1.1 + float64(i/60)/10, Radius: 64, Color: texture.White})
	}
	for i := range 256 {
		y := 2 + float64(i)/25
		l.Segments = append(l.Segments, level.Segment{From: level.Point{X: 1, Y: y}, To: level.Point{X: 63, Y: y}, Texture: "bars"})
	}
	must(b, u.e.begin(l, openFile{}))
	u.Send()
	for i := 0; b.Loop(); i++ {
		u.Move(u.cell(i%64, 20+i/64%40))
		u.Send(uitest.PressOf(ui.MouseLeft), uitest.ReleaseOf(ui.MouseLeft))
	}
}
