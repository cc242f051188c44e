//go:build !js

package platform

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/gridcast/gridcast/internal/icon"
	"github.com/gridcast/gridcast/internal/ui"
)

// A windowState is what the app last asked for, so that SDL hears only of changes.
type windowState struct {
	title                                   string
	fullscreen, captured, typing, following bool
	icon                                    image.Image
	textCursor                              image.Rectangle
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
	ui.CursorResizeY:   sdl.SYSTEM_CURSOR_SIZENS,
}

// apply does what the app wants of the window. A system may refuse any of it, and the app runs on without.
func (w *Window) apply(out *ui.Output) {
	had := &w.wanted
	if out.Title != "" && changed(&had.title, out.Title) {
		w.window.SetTitle(out.Title)
	}
	if out.Icon != nil && changed(&had.icon, out.Icon) {
		w.setIcon(out.Icon)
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
	w.applyText(out)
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

func (w *Window) setIcon(picture image.Image) {
	const side = 64
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, side, side, 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err != nil {
		return
	}
	defer surface.Free()
	copy(surface.Pixels(), icon.Of(picture, side).Pix)
	w.window.SetIcon(surface)
}
