package game

import (
	"image"
	"math"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// A menu is a list of items, worked by keyboard, mouse or controller.
type menu struct {
	title, subtitle string
	color           texture.Color
	// footnote is the line at the bottom, while the selected item has no note.
	footnote string
	// width is in dots.
	width float64
	items []item
	// columns are the headings of the cells, for a menu whose items have them.
	columns []string
	// face draws a menu that is not the usual panel, and shade is how much the world behind it is dimmed.
	face  func(pen, *menu)
	shade float64
	// aside, if it is set, draws a picture of the selected item beside the list.
	aside func(p pen, r image.Rectangle, selected int)
	// escape is what Escape does, if anything.
	escape func()
	// capture, when it is set, gets the next key or button that is pressed.
	capture func(*ui.Event)

	// age is the seconds for which it has shown.
	age              float64
	selected, column int
	// top is the first item on show.
	top    int
	layout menuLayout
	// dragging is whether the mouse holds the selected slider.
	dragging bool
	// swiped is how far a finger has dragged the list beyond the last whole row.
	swiped int
	// held is the last key pressed in this menu. No other may repeat, such as the one that walked into the exit.
	held ui.Key
	// tilt is the arrow key that a stick stands for, and repeatIn the time until it repeats.
	tilt     ui.Key
	repeatIn time.Duration
	// stickFree is whether the stick has been let go since it last walked.
	stickFree bool
}

// An item is a row of a menu. One with neither act nor adjust only informs.
type item struct {
	label string
	// note is a line about the item, shown while it is selected.
	note  string
	value func() string
	act   func()
	// adjust takes the value one step down or up.
	adjust func(by int)
	// fraction shows a meter, and slide lets the mouse drag it.
	fraction func() float64
	slide    func(to float64)
	// cell gives the text in each of the menu's columns.
	cell func(column int) string
	// field takes what is typed while the item is selected.
	field *field
	// remove is what Delete does.
	remove func()
}

func (it *item) selectable() bool { return it.act != nil || it.adjust != nil }

func fixed(text string) func() string { return func() string { return text } }

// menus are the menus that are open. The last one shows.
type menus []*menu

func (ms menus) top() *menu { return ms[len(ms)-1] }

// takesKeys reports whether the player is typing or choosing a key, so that no key is a shortcut.
func (ms menus) takesKeys() bool { return len(ms) > 0 && (ms.top().capture != nil || ms.typing()) }

func (ms menus) typing() bool { return len(ms) > 0 && ms.top().items[ms.top().selected].field != nil }

// open shows a menu, with the first item that can be selected from the one that it names.
func (ms *menus) open(m *menu) {
	m.selected--
	m.move(1)
	*ms = append(*ms, m)
}

func (ms *menus) close() { *ms = (*ms)[:len(*ms)-1] }

// update gives each of a frame's events to whichever menu shows when it comes.
func (ms *menus) update(st *stage) {
	in := st.controls.in
	ms.top().age += min(in.Elapsed, longestFrame).Seconds()
	if key := ms.top().stickKey(in); key != ui.KeyNone {
		ms.top().press(key, false, st)
	}
	for i := 0; i < len(in.Events) && len(*ms) > 0; i++ {
		ms.top().handle(&in.Events[i], st)
	}
}

func (m *menu) handle(e *ui.Event, st *stage) {
	switch typed := m.items[m.selected].field; {
	case typed != nil && typed.takes(e):
	case m.capture != nil:
		if capture := m.capture; e.Kind == ui.Press && !e.Repeat {
			m.capture = nil
			capture(e)
			st.sounds.click()
		}
	case e.Kind == ui.Move && m.dragging:
		m.drag(e.Pos)
	case e.Kind == ui.Move && e.Delta != image.Point{}:
		m.pointAt(e.Pos)
	case e.Kind == ui.Scroll:
		m.scroll(-e.Delta.Y)
	case e.Kind == ui.TouchDown:
		m.swiped = 0
		m.dragging = m.pointAt(e.Pos) && m.items[m.selected].slide != nil && e.Pos.In(m.controlIn(m.row(m.selected)))
	case e.Kind == ui.TouchMove && m.dragging:
		m.drag(e.Pos)
	case e.Kind == ui.TouchMove:
		rowHeight := max(m.layout.first.Dy(), 1)
		m.swiped -= e.Delta.Y
		m.scroll(m.swiped / rowHeight)
		m.swiped %= rowHeight
	case e.Kind == ui.Press && e.Key == ui.MouseLeft:
		if m.pointAt(e.Pos) {
			m.click(e.Pos)
			st.sounds.click()
		}
	case e.Kind == ui.Press && (!e.Repeat || e.Key == m.held):
		m.held = e.Key
		m.press(e.Key, e.Repeat, st)
	case e.Kind == ui.Release && e.Key == ui.MouseLeft, e.Kind == ui.TouchUp:
		m.dragging = false
	}
}

func (m *menu) scroll(rows int) {
	m.top = min(max(m.top+rows, 0), max(len(m.items)-m.layout.rows, 0))
	m.selected = min(max(m.selected, m.top), m.top+max(m.layout.rows, 1)-1)
}

func (m *menu) press(key ui.Key, repeat bool, st *stage) {
	switch key {
	case ui.KeyUp, ui.KeyW, ui.PadUp:
		m.move(-1)
	case ui.KeyDown, ui.KeyS, ui.PadDown:
		m.move(1)
	case ui.KeyLeft, ui.KeyA, ui.PadLeft:
		m.sideways(-1)
	case ui.KeyRight, ui.KeyD, ui.PadRight:
		m.sideways(1)
	case ui.KeyEnter, ui.KeyNumEnter, ui.KeySpace, ui.PadA:
		if repeat {
			return
		}
		m.activate()
	case ui.KeyDelete, ui.KeyBackspace, ui.PadX:
		if repeat || m.items[m.selected].remove == nil {
			return
		}
		m.items[m.selected].remove()
	case ui.KeyEscape, ui.PadB, ui.PadStart:
		if repeat || m.escape == nil {
			return
		}
		m.escape()
	default:
		return
	}
	st.sounds.click()
}

// move selects the next item that can be, going round at the ends.
func (m *menu) move(by int) {
	for range m.items {
		if m.selected = (m.selected + by + len(m.items)) % len(m.items); m.items[m.selected].selectable() {
			return
		}
	}
}

func (m *menu) sideways(by int) {
	if it := &m.items[m.selected]; it.adjust != nil {
		it.adjust(by)
	} else if it.cell != nil {
		m.column = min(max(m.column+by, 0), len(m.columns)-1)
	}
}

func (m *menu) activate() {
	if it := &m.items[m.selected]; it.act != nil {
		it.act()
	} else if it.adjust != nil && it.slide == nil {
		it.adjust(1)
	}
}

// pointAt selects what is under the pointer, and reports whether anything is.
func (m *menu) pointAt(p image.Point) bool {
	for i := m.top; i < min(m.top+m.layout.rows, len(m.items)); i++ {
		if row := m.row(i); p.In(row) && m.items[i].selectable() {
			m.selected = i
			for column := range m.columns {
				if p.In(m.cellIn(row, column)) {
					m.column = column
				}
			}
			return true
		}
	}
	return false
}

func (m *menu) click(p image.Point) {
	it, control := &m.items[m.selected], m.controlIn(m.row(m.selected))
	switch {
	case it.slide != nil && p.X >= control.Min.X-m.layout.pad:
		m.dragging = true
		m.drag(p)
	case it.adjust != nil && it.slide == nil && p.In(control) && p.X < control.Min.X+control.Dx()/4:
		it.adjust(-1)
	default:
		m.activate()
	}
}

func (m *menu) drag(p image.Point) {
	if it, track := &m.items[m.selected], m.trackIn(m.row(m.selected)); it.slide != nil {
		it.slide(min(max(float64(p.X-track.Min.X)/float64(max(track.Dx(), 1)), 0), 1))
	}
}

// stickKey returns the arrow key that the left stick presses in this frame, if any.
func (m *menu) stickKey(in *ui.Input) ui.Key {
	const firstRepeat, nextRepeat = 400 * time.Millisecond, 120 * time.Millisecond
	x, y, key := in.Axes[ui.AxisLeftX], in.Axes[ui.AxisLeftY], ui.KeyNone
	switch {
	case max(math.Abs(x), math.Abs(y)) < 0.6:
		m.stickFree = true
	case m.capture != nil || !m.stickFree:
	case y <= -math.Abs(x):
		key = ui.PadUp
	case y >= math.Abs(x):
		key = ui.PadDown
	case x < 0:
		key = ui.PadLeft
	default:
		key = ui.PadRight
	}
	if key != m.tilt {
		m.tilt, m.repeatIn = key, firstRepeat
		return key
	}
	if m.repeatIn -= in.Elapsed; m.repeatIn > 0 {
		return ui.KeyNone
	}
	m.repeatIn = nextRepeat
	return key
}
