package platform

import (
	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/ui"
)

// wishes are the state that the app last asked for, so that SDL hears only of changes.
type wishes struct {
	title                                   string
	fullscreen, captured, typing, following bool
	cursor                                  ui.Cursor
	cursors                                 [len(systemCursors)]*sdl.Cursor
}

var systemCursors = [...]sdl.SystemCursor{
	ui.CursorArrow:     sdl.SYSTEM_CURSOR_ARROW,
	ui.CursorText:      sdl.SYSTEM_CURSOR_IBEAM,
	ui.CursorHand:      sdl.SYSTEM_CURSOR_HAND,
	ui.CursorCrosshair: sdl.SYSTEM_CURSOR_CROSSHAIR,
	ui.CursorMove:      sdl.SYSTEM_CURSOR_SIZEALL,
	ui.CursorResizeX:   sdl.SYSTEM_CURSOR_SIZEWE,
}

// grant does what the app wants of the window. A system may refuse any of it, and the app runs on without.
func (w *Window) grant(out *ui.Output) {
	had := &w.wishes
	if out.Title != "" && changed(&had.title, out.Title) {
		w.window.SetTitle(out.Title)
	}
	if changed(&had.fullscreen, out.Fullscreen) {
		var flags uint32
		if out.Fullscreen {
			flags = sdl.WINDOW_FULLSCREEN_DESKTOP
		}
		_ = w.window.SetFullscreen(flags)
	}
	if changed(&had.captured, out.CaptureMouse) {
		sdl.SetRelativeMouseMode(out.CaptureMouse)
	}
	// A drag goes on outside the window.
	dragging := w.input.Down(ui.MouseLeft) || w.input.Down(ui.MouseMiddle) || w.input.Down(ui.MouseRight)
	if changed(&had.following, dragging && !out.CaptureMouse) {
		_ = sdl.CaptureMouse(had.following)
	}
	if changed(&had.typing, out.TextInput) {
		if out.TextInput {
			sdl.StartTextInput()
		} else {
			sdl.StopTextInput()
		}
	}
	if changed(&had.cursor, out.Cursor) {
		if had.cursors[out.Cursor] == nil {
			had.cursors[out.Cursor] = sdl.CreateSystemCursor(systemCursors[out.Cursor])
		}
		sdl.SetCursor(had.cursors[out.Cursor])
	}
	if out.Copy != "" {
		_ = sdl.SetClipboardText(out.Copy)
	}
}

// changed stores a value and reports whether it is new.
func changed[T comparable](stored *T, value T) bool {
	old := *stored
	*stored = value
	return old != value
}
