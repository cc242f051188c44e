// Package menu has the game's menus: lists that a keyboard, a mouse, a controller or a finger can work.
package menu

import (
	"image"
	"math"
	"time"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Menu is a list of items, worked by keyboard, mouse or controller.
type Menu struct {
	Title, Subtitle string
	Color           texture.Color
	// Footnote is the line at the bottom, while the selected item has no note.
	Footnote string
	// Width is in dots.
	Width float64
	Items []Item
	// Columns are the headings of the cells, for a menu whose items have them.
	Columns []string
	// Face draws a menu that is not the usual panel, and Shade is how much the world behind it is dimmed.
	Face  func(pen.Pen, *Menu)
	Shade float64
	// Moves marks one whose Face changes by itself.
	Moves bool
	// Aside, if it is set, draws a picture of the selected item beside the list.
	Aside func(p pen.Pen, r image.Rectangle, selected int)
	// Escape is what Escape does, if anything.
	Escape func()
	// Capture, when it is set, gets the next key or button that is pressed.
	Capture func(*ui.Event)

	// Age is the seconds for which it has shown.
	Age              float64
	Selected, Column int
	// top is the first item on show.
	top    int
	layout layout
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

// An Item is a row of a menu. One with neither Act nor Adjust only informs, and without a Value is a heading.
type Item struct {
	Label string
	// Note is a line about the item, shown while it is selected.
	Note  string
	Value func() string
	Act   func()
	// Adjust takes the value one step down or up.
	Adjust func(by int)
	// Fraction shows a meter, and Slide lets the mouse drag it.
	Fraction func() float64
	Slide    func(to float64)
	// Cell gives the text in each of the menu's columns.
	Cell func(column int) string
	// Field takes what is typed while the item is selected.
	Field *Field
	// Remove is what Delete does.
	Remove func()
}

func (it *Item) selectable() bool { return it.Act != nil || it.Adjust != nil }

// IsTyping reports whether the selected item takes text.
func (m *Menu) IsTyping() bool { return m.Items[m.Selected].Field != nil }

// A Stack is the menus that are open. The last one shows.
type Stack []*Menu

// Top returns the one that shows.
func (s Stack) Top() *Menu { return s[len(s)-1] }

// TakesKeys reports whether the player is typing or choosing a key, so that no key is a shortcut.
func (s Stack) TakesKeys() bool { return len(s) > 0 && (s.Top().Capture != nil || s.Top().IsTyping()) }

// Open shows a menu, with the first item that can be selected from the one that it names.
func (s *Stack) Open(m *Menu) {
	m.Selected--
	m.move(1)
	*s = append(*s, m)
}

// Close goes back to the menu before.
func (s *Stack) Close() { *s = (*s)[:len(*s)-1] }

// Update gives each of a frame's events to whichever menu shows when it comes, and reports whether any was worked.
func (s *Stack) Update(in *ui.Input) (acted bool) {
	s.Top().Age += min(in.Elapsed, time.Second/4).Seconds()
	acted = s.Top().press(s.Top().stickKey(in), false)
	for i := 0; i < len(in.Events) && len(*s) > 0; i++ {
		acted = s.Top().handle(&in.Events[i]) || acted
	}
	return acted
}

// IsStill reports whether the menu will look the same until there is input.
func (m *Menu) IsStill() bool { return m.tilt == ui.KeyNone && !m.Moves }

func (m *Menu) handle(e *ui.Event) (acted bool) {
	switch typed := m.Items[m.Selected].Field; {
	case typed != nil && typed.takes(e):
	case m.Capture != nil:
		if capture := m.Capture; e.Kind == ui.Press && !e.Repeat {
			m.Capture = nil
			capture(e)
			return true
		}
	case e.Kind == ui.Press && e.Key == ui.MouseLeft:
		if m.pointAt(e.Pos) {
			m.click(e.Pos)
			return true
		}
	case e.Kind == ui.Press && (!e.Repeat || e.Key == m.held):
		m.held = e.Key
		return m.press(e.Key, e.Repeat)
	default:
		m.follow(e)
	}
	return false
}

// follow goes with the pointer or a finger.
func (m *Menu) follow(e *ui.Event) {
	switch {
	case m.dragging && (e.Kind == ui.Move || e.Kind == ui.TouchMove):
		m.drag(e.Pos)
	case e.Kind == ui.Move && e.Delta != image.Point{}:
		m.pointAt(e.Pos)
	case e.Kind == ui.Scroll:
		m.scroll(-e.Delta.Y)
	case e.Kind == ui.TouchDown:
		m.swiped = 0
		m.dragging = m.pointAt(e.Pos) && m.Items[m.Selected].Slide != nil && e.Pos.In(m.controlIn(m.Row(m.Selected)))
	case e.Kind == ui.TouchMove:
		rowHeight := max(m.layout.first.Dy(), 1)
		m.swiped -= e.Delta.Y
		m.scroll(m.swiped / rowHeight)
		m.swiped %= rowHeight
	case e.Kind == ui.Release && e.Key == ui.MouseLeft, e.Kind == ui.TouchUp:
		m.dragging = false
	}
}

func (m *Menu) scroll(rows int) {
	m.top = min(max(m.top+rows, 0), max(len(m.Items)-m.layout.rows, 0))
	m.Selected = min(max(m.Selected, m.top), m.top+max(m.layout.rows, 1)-1)
}

func (m *Menu) press(key ui.Key, repeat bool) (acted bool) {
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
			return false
		}
		m.activate()
	case ui.KeyDelete, ui.KeyBackspace, ui.PadX:
		if repeat || m.Items[m.Selected].Remove == nil {
			return false
		}
		m.Items[m.Selected].Remove()
	case ui.KeyEscape, ui.PadB, ui.PadStart:
		if repeat || m.Escape == nil {
			return false
		}
		m.Escape()
	default:
		return false
	}
	return true
}

// move selects the next item that can be, going round at the ends.
func (m *Menu) move(by int) {
	for range m.Items {
		m.Selected = (m.Selected + by + len(m.Items)) % len(m.Items)
		if m.Items[m.Selected].selectable() {
			return
		}
	}
}

func (m *Menu) sideways(by int) {
	if it := &m.Items[m.Selected]; it.Adjust != nil {
		it.Adjust(by)
	} else if it.Cell != nil {
		m.Column = min(max(m.Column+by, 0), len(m.Columns)-1)
	}
}

func (m *Menu) activate() {
	if it := &m.Items[m.Selected]; it.Act != nil {
		it.Act()
	} else if it.Adjust != nil && it.Slide == nil {
		it.Adjust(1)
	}
}

// pointAt selects what is under the pointer, and reports whether anything is.
func (m *Menu) pointAt(p image.Point) bool {
	for i := m.top; i < min(m.top+m.layout.rows, len(m.Items)); i++ {
		if row := m.Row(i); p.In(row) && m.Items[i].selectable() {
			m.Selected = i
			for column := range m.Columns {
				if p.In(m.cellIn(row, column)) {
					m.Column = column
				}
			}
			return true
		}
	}
	return false
}

func (m *Menu) click(p image.Point) {
	it, control := &m.Items[m.Selected], m.controlIn(m.Row(m.Selected))
	switch {
	case it.Slide != nil && p.X >= control.Min.X-m.layout.pad:
		m.dragging = true
		m.drag(p)
	case it.Adjust != nil && it.Slide == nil && p.In(control) && p.X < control.Min.X+control.Dx()/4:
		it.Adjust(-1)
	default:
		m.activate()
	}
}

func (m *Menu) drag(p image.Point) {
	if it, track := &m.Items[m.Selected], m.trackIn(m.Row(m.Selected)); it.Slide != nil {
		it.Slide(min(max(float64(p.X-track.Min.X)/float64(max(track.Dx(), 1)), 0), 1))
	}
}

// stickKey returns the arrow key that the left stick presses in this frame, if any.
func (m *Menu) stickKey(in *ui.Input) ui.Key {
	const firstRepeat, nextRepeat = 400 * time.Millisecond, 120 * time.Millisecond
	x, y, key := in.Axes[ui.AxisLeftX], in.Axes[ui.AxisLeftY], ui.KeyNone
	switch {
	case max(math.Abs(x), math.Abs(y)) < 0.6:
		m.stickFree = true
	case m.Capture != nil || !m.stickFree:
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
	m.repeatIn -= in.Elapsed
	if m.repeatIn > 0 {
		return ui.KeyNone
	}
	m.repeatIn = nextRepeat
	return key
}
