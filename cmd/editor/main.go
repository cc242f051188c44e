// Editor is Gridcast's level editor.
package main

import (
	"fmt"
	"image"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"github.com/gridcast/gridcast/internal/editor"
	"github.com/gridcast/gridcast/internal/platform"
)

type flags struct {
	Level string `arg:"" optional:"" help:"A level, a game's folder, a map to import, or the name of a new level file. Without one it starts on a small room."`
	Pack  string `help:"A pack to look in before the level's own: a built-in one, a folder or a zip. The level is not changed."`
}

const (
	name         = "gridcast-editor"
	exitBadInput = 1
	exitBadUsage = 2
)

func main() {
	var f flags
	if _, err := kong.Must(&f, kong.Name(name), kong.Description("Edits Gridcast levels and games.")).Parse(os.Args[1:]); err != nil {
		platform.Alert(editor.Name, fmt.Sprintf("%s: %v\nRun \"%[1]s --help\" for its flags.", name, err))
		os.Exit(exitBadUsage)
	}
	if err := run(f); err != nil {
		platform.Alert(editor.Name, err.Error())
		os.Exit(exitBadInput)
	}
}

func run(f flags) error {
	// Most of the heap is maps and pictures, which hold no pointers. Collecting early costs little, and saves much of a
	// large level's memory.
	debug.SetGCPercent(25)
	decoder := platform.NewDecoder()
	e, err := editor.New(editor.Options{Level: f.Level, Pack: f.Pack, Decoder: decoder.Decode})
	if err != nil {
		return err
	}
	defer e.Close()
	return platform.Run(e, platform.Options{Title: editor.Name, MinSize: image.Pt(800, 520), Decoder: decoder})
}
