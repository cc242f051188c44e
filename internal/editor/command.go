package editor

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A command is something that a menu, a button and a shortcut can all do. The zero command is a line in a menu.
type command struct {
	name string
	// keys are its shortcuts. The first is the one that is shown.
	keys []shortcut
	do   func()
	// These may be nil: for always, for never, and for the name alone.
	enabled, checked func() bool
	detail           func() string
	// repeats lets a held key do it again and again.
	repeats bool
	// more, if set, stands for rows that are only known when the menu opens.
	more func() []widget.Item
}

type menu struct {
	title    string
	commands []command
}

// A shortcut goes by the letter on a key, wherever the keyboard has it, or else by the key's place.
type shortcut struct {
	mods   ui.Mods
	letter rune
	key    ui.Key
}

func letter(mods ui.Mods, letter rune) []shortcut { return []shortcut{{mods: mods, letter: letter}} }
func key(mods ui.Mods, key ui.Key) []shortcut     { return []shortcut{{mods: mods, key: key}} }

func (s shortcut) matches(e ui.Event) bool {
	if s.letter == 0 {
		return e.Key == s.key && e.Mods == s.mods
	}
	if !unicode.IsLetter(s.letter) {
		e.Mods &^= ui.Shift // Some keyboards need it for a sign.
	}
	return e.Letter == s.letter && e.Mods == s.mods
}

func (s shortcut) String() string {
	var text strings.Builder
	for i, mod := range []ui.Mods{ui.Ctrl, ui.Alt, ui.Shift} {
		if s.mods&mod != 0 {
			text.WriteString([]string{"Ctrl+", "Alt+", "Shift+"}[i])
		}
	}
	if s.letter != 0 {
		return text.String() + string(unicode.ToUpper(s.letter))
	}
	return text.String() + s.key.String()
}

func (c *command) isEnabled() bool { return c.enabled == nil || c.enabled() }
func (c *command) isChecked() bool { return c.checked != nil && c.checked() }

func (c *command) keysLabel() string {
	if len(c.keys) == 0 {
		return ""
	}
	return c.keys[0].String()
}

// find returns the first command that passes a test, or nil.
func (e *Editor) find(test func(*command) bool) *command {
	for _, m := range e.menus {
		for i := range m.commands {
			if test(&m.commands[i]) {
				return &m.commands[i]
			}
		}
	}
	return nil
}

func (e *Editor) command(name string) *command {
	return e.find(func(c *command) bool { return c.name == name })
}

func (e *Editor) run(c *command) {
	e.interrupt()
	if c.isEnabled() {
		e.notice = notice{}
		c.do()
	}
	e.workspace.Trim()
}

// items returns the rows of a menu.
func (e *Editor) items(m menu) (items []widget.Item) {
	for _, c := range m.commands {
		if c.more != nil {
			if c.isEnabled() {
				items = append(items, c.more()...)
			}
			continue
		}
		item := widget.Item{Label: c.name, Keys: c.keysLabel(), Checked: c.isChecked(), Disabled: !c.isEnabled(), Do: func() { e.run(&c) }}
		if c.detail != nil {
			item.Label = strings.TrimSpace(c.name + " " + c.detail())
		}
		items = append(items, item)
	}
	return items
}

// shortcuts deals with a key that no widget has taken. While a field is being typed in, most keys are not shortcuts.
func (e *Editor) shortcuts(typing bool) {
	c, ws := &e.gui, e.workspace
	event := c.Event()
	neverTyped := event.Mods&ui.Ctrl != 0 || ui.KeyF1 <= event.Key && event.Key <= ui.KeyF12
	if event.Kind != ui.Press || !event.Key.IsKeyboard() || c.Dragging() || typing && !neverTyped {
		return
	}
	if c.Down(ui.KeyRightAlt) && event.Letter != 0 { // It types a sign, such as [ on the French 5 key.
		event.Key = 0
	}
	cmd := e.find(func(cmd *command) bool {
		return slices.ContainsFunc(cmd.keys, func(s shortcut) bool { return s.matches(event) })
	})
	switch by, isArrow := arrow(event.Key); {
	case cmd != nil && (cmd.repeats || !event.Repeat):
		c.Take()
		e.run(cmd)
	case typing || e.onGamePage:
	case isArrow && ws.HasSelection():
		e.warn(ws.Nudge(by))
	case isArrow:
		e.plan.Scroll(by)
	}
}
