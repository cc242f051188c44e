package platform

import (
	"fmt"
	"os"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/sys/windows"
)

// A program that is linked to have no console of its own can still print to the terminal that started it.
func init() {
	const parentProcess = uintptr(^uint32(0))
	printsOut, printsErrors := isOpen(os.Stdout), isOpen(os.Stderr)
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess)
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err == nil && !printsOut {
		os.Stdout = console
	}
	if err == nil && !printsErrors {
		os.Stderr = console
	}
}

func isOpen(f *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(f.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// Alert tells the user why the program cannot go on: on standard error, or in a message box if that leads nowhere.
func Alert(title, text string) {
	if isOpen(os.Stderr) {
		fmt.Fprintln(os.Stderr, text)
		return
	}
	const longest = 1500 // A box that is taller than the screen hides its button.
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	_ = sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, title, text, nil)
}
