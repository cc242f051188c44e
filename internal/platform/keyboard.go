//go:build !js

package platform

import (
	"runtime"
	"unicode"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/ui"
)

func (w *Window) translateKey(e *sdl.KeyboardEvent) {
	key := ui.Key(e.Keysym.Scancode) // SDL too numbers keys as USB does.
	w.input.Mods = modsOf(e.Keysym.Mod)
	letter := letterOf(key, rune(e.Keysym.Sym), layoutHas)
	w.input.Add(ui.Event{Kind: pressOrRelease(e.State == sdl.PRESSED), Key: key, Letter: letter, Repeat: e.Repeat != 0})
}

func modsOf(held uint16) (mods ui.Mods) {
	if held&sdl.KMOD_SHIFT != 0 {
		mods |= ui.Shift
	}
	if held&(sdl.KMOD_CTRL|sdl.KMOD_GUI) != 0 {
		mods |= ui.Ctrl
	}
	if held&sdl.KMOD_ALT != 0 {
		mods |= ui.Alt
	}
	return mods
}

// layoutHas reports whether some key bears a character, without Shift or AltGr.
func layoutHas(character rune) bool {
	return sdl.GetScancodeFromKey(sdl.Keycode(character)) != sdl.SCANCODE_UNKNOWN
}

// translateText deals with typed text. It is also the only way to learn which sign the key just before it stood for.
func (w *Window) translateText(text string) {
	if events := w.input.Events; len(events) > 0 && len(text) == 1 && isSign(rune(text[0])) {
		press := &events[len(events)-1]
		if press.Kind == ui.Press && press.Key.IsKeyboard() && changed(&press.Letter, rune(text[0])) && press.Mods&ui.Alt != 0 {
			press.Mods &^= ui.Ctrl | ui.Alt // That was AltGr, which Windows reports as both.
		}
	}
	if w.wanted.typing {
		w.input.Add(ui.Event{Kind: ui.Type, Text: text})
	}
}

// translateComposition passes on what an input method shows. On Linux, a long text comes in pieces, each of which says how
// many characters came before it.
func (w *Window) translateComposition(e *sdl.TextEditingEvent) {
	text := e.GetText()
	if runtime.GOOS == "linux" && e.Length > 0 && int(e.Start) == utf8.RuneCountInString(w.input.Composing) {
		text = w.input.Composing + text
	}
	if w.wanted.typing {
		w.input.Add(ui.Event{Kind: ui.Compose, Text: text})
	}
}

// applyText turns text input on and off.
func (w *Window) applyText(out *ui.Output) {
	had := &w.wanted
	if out.TextInput && changed(&had.textCursor, out.TextCursor) {
		area := w.toUnits(out.TextCursor)
		sdl.SetTextInputRect(&area)
	}
	if changed(&had.typing, out.TextInput) {
		if out.TextInput {
			sdl.StartTextInput()
		} else {
			sdl.StopTextInput()
			w.input.Composing = ""
		}
	}
	// A layout that hides signs behind AltGr needs the text at all times. The others must not have it, because an input
	// method would then take the letters for itself.
	if !out.TextInput {
		state := sdl.ENABLE
		if layoutHas('[') {
			state = sdl.IGNORE
		}
		sdl.EventState(sdl.TEXTINPUT, state)
	}
}

func clipboard() string {
	text, _ := sdl.GetClipboardText()
	return text
}

func isSign(r rune) bool { return r <= unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r)) }
