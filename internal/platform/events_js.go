package platform

import (
	"image"
	"math"
	"slices"
	"strings"
	"syscall/js"

	"github.com/gridcast/gridcast/internal/ui"
)

type mouse struct {
	// locked is whether the page has the pointer, and absent whether the user is playing by touch.
	locked, absent bool
	// motion and wheel are the fractions that have not been passed on yet.
	motion ui.Point
	wheel  float64
}

func (p *page) add(e ui.Event) {
	e.Mods = p.mods
	p.events = append(p.events, e)
}

// acted is called when the user has done something that lets a page make sound and take the pointer or the screen.
func (p *page) acted() {
	p.speaker.start()
	p.claim()
}

func (p *page) listen() {
	p.listenToKeys()
	p.listenToMouse()
	p.listenToFingers()
	on(browser, "focus", func(js.Value) { p.add(ui.Event{Kind: ui.Focus}) })
	on(browser, "blur", func(js.Value) { p.blur() })
	on(document, "visibilitychange", func(js.Value) {
		if document.Get("hidden").Bool() {
			p.blur()
			p.askForFrame() // A hidden page is given none, and may be closed without another word.
		} else {
			p.add(ui.Event{Kind: ui.Focus})
		}
	})
	on(document, "fullscreenchange", func(js.Value) { p.wanted.fullscreenOwed = false })
	on(document, "pointerlockchange", func(js.Value) {
		p.mouse.locked = document.Get("pointerLockElement").Truthy()
		switch {
		case p.mouse.locked && !p.wanted.captured: // It came too late.
			request(document, "exitPointerLock")
		case !p.mouse.locked && p.wanted.captured: // The browser keeps Escape for itself, so this is all that tells of it.
			p.blur()
			if document.Call("hasFocus").Bool() {
				p.add(ui.Event{Kind: ui.Focus})
			}
		}
	})
	on(browser, "beforeunload", func(event js.Value) {
		if p.wanted.captured && p.mods&ui.Ctrl != 0 { // Crouching and walking is Ctrl+W, so have the browser ask.
			event.Call("preventDefault")
		}
	})
}

func (p *page) blur() {
	p.mods = 0
	p.add(ui.Event{Kind: ui.Blur})
}

// keyCodes are the names that browsers have for the keys from [ui.KeyA] on, and for those from [ui.KeyLeftCtrl] on.
var keyCodes = map[ui.Key][]string{
	ui.KeyA: strings.Fields(`KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS
		KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0
		Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash Semicolon Quote Backquote
		Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause
		Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp
		NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter
		Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal IntlBackslash`),
	ui.KeyLeftCtrl: strings.Fields("ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight"),
}

func keyOf(code string) ui.Key {
	for first, codes := range keyCodes {
		if i := slices.Index(codes, code); i >= 0 {
			return first + ui.Key(i)
		}
	}
	return ui.KeyNone
}

func modsOf(event js.Value) (mods ui.Mods) {
	for name, mod := range map[string]ui.Mods{"shiftKey": ui.Shift, "ctrlKey": ui.Ctrl, "metaKey": ui.Ctrl, "altKey": ui.Alt} {
		if event.Get(name).Truthy() {
			mods |= mod
		}
	}
	return mods
}

func (p *page) listenToKeys() {
	for name, kind := range map[string]ui.EventKind{"keydown": ui.Press, "keyup": ui.Release} {
		on(browser, name, func(event js.Value) {
			p.mods = modsOf(event)
			e := ui.Event{Kind: kind, Key: keyOf(event.Get("code").String()), Repeat: event.Get("repeat").Truthy()}
			if e.Key == ui.KeyNone {
				return
			}
			if symbol := []rune(event.Get("key").String()); len(symbol) == 1 {
				e.Letter = letterOf(e.Key, symbol[0], func(rune) bool { return true })
			}
			if p.wanted.captured || p.mods&ui.Ctrl == 0 { // In a menu, the browser keeps its own shortcuts.
				event.Call("preventDefault")
			}
			if p.add(e); kind == ui.Press && !e.Repeat && e.Key != ui.KeyEscape {
				p.acted()
			}
		})
	}
}

func (p *page) listenToMouse() {
	m := &p.mouse
	move := func(event js.Value) {
		m.motion = m.motion.Add(ui.Pt(event.Get("movementX").Float(), event.Get("movementY").Float()))
		whole := m.motion.Round()
		m.motion = m.motion.Sub(ui.PointOf(whole))
		p.add(ui.Event{Kind: ui.Move, Pos: p.canvas.toFrame(event), Delta: whole})
	}
	on(browser, "mousemove", move)
	for name, kind := range map[string]ui.EventKind{"mousedown": ui.Press, "mouseup": ui.Release} {
		on(browser, name, func(event js.Value) {
			event.Call("preventDefault")
			browser.Call("focus") // In a frame, the keys would go on to the page around it.
			p.add(ui.Event{Kind: ui.Move, Pos: p.canvas.toFrame(event)})
			if key := ui.MouseLeft + ui.Key(event.Get("button").Int()); key.IsMouse() {
				p.add(ui.Event{Kind: kind, Key: key, Clicks: event.Get("detail").Int()})
			}
			m.absent = false
			p.acted()
		})
	}
	on(browser, "wheel", func(event js.Value) {
		event.Call("preventDefault")
		const notch = 50 // Pixels of a touchpad's scrolling. A wheel sends more than that at once.
		m.wheel += event.Get("deltaY").Float()
		if math.Abs(m.wheel) >= notch {
			p.add(ui.Event{Kind: ui.Scroll, Delta: image.Pt(0, -int(math.Copysign(1, m.wheel)))})
			m.wheel = 0
		}
	})
	on(document.Get("documentElement"), "mouseleave", func(js.Value) { p.add(ui.Event{Kind: ui.Leave}) })
	on(browser, "contextmenu", func(event js.Value) { event.Call("preventDefault") })
}

func (p *page) listenToFingers() {
	kinds := map[string]ui.EventKind{"touchstart": ui.TouchDown, "touchmove": ui.TouchMove, "touchend": ui.TouchUp, "touchcancel": ui.TouchUp}
	for name, kind := range kinds {
		on(p.canvas.element, name, func(event js.Value) {
			event.Call("preventDefault") // No scrolling, no zooming and no pretended mouse.
			touches := event.Get("changedTouches")
			for i := range touches.Length() {
				e := ui.Event{Kind: kind, Finger: touches.Index(i).Get("identifier").Int(), Pos: p.canvas.toFrame(touches.Index(i))}
				if kind == ui.TouchMove {
					e.Delta = e.Pos.Sub(p.fingers[e.Finger])
				}
				if p.fingers[e.Finger] = e.Pos; kind == ui.TouchUp {
					delete(p.fingers, e.Finger)
				}
				p.add(e)
			}
			if p.mouse.absent = true; kind == ui.TouchUp {
				p.acted()
			}
		})
	}
}
