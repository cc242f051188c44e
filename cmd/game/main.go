// Game plays Gridcast levels in a window. It is installed as gridcast.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/platform"
)

type flags struct {
	Level      string           `arg:"" optional:"" help:"A level file, a shipped level's name or another program's map. Without one the game begins at its title."`
	Pack       string           `placeholder:"PACK" help:"A texture pack to look in first: a built-in one, a folder or a zip."`
	Size       *game.Resolution `placeholder:"WxH|native" help:"The pixels that the world is drawn at (320x200)."`
	FOV        *float64         `placeholder:"DEG" help:"The horizontal field of view (60)."`
	Lens       dda.Lens         `default:"plane" placeholder:"LENS" help:"plane, angular or fisheye (${default})."`
	Fullscreen bool             `help:"Fill the screen."`
}

func (f *flags) Validate() error {
	if f.FOV == nil {
		return nil
	}
	return f.Lens.CheckFOV(*f.FOV)
}

const (
	exitBadInput = 1
	exitBadUsage = 2
)

func main() {
	var f flags
	parser := kong.Must(&f, kong.Name("gridcast"), kong.Description("Plays Gridcast levels. F1 in the game lists the keys."))
	if _, err := parser.Parse(os.Args[1:]); err != nil {
		platform.Alert("Gridcast", fmt.Sprintf("gridcast: %v\nRun \"gridcast --help\" for the flags.", err))
		os.Exit(exitBadUsage)
	}
	if err := run(&f); err != nil {
		platform.Alert("Gridcast", describe(err))
		os.Exit(exitBadInput)
	}
}

func describe(err error) string {
	if problems, ok := file.AsProblems(err); ok {
		return problems.String()
	}
	if errors.Is(err, platform.ErrNoDisplay) {
		return fmt.Sprintf("gridcast: %v\nTo see a level without one, draw it to a file: \"leveltool render LEVEL -o picture.png\".", err)
	}
	return "gridcast: " + err.Error()
}

func run(f *flags) error {
	host := game.Host{Decoder: platform.DecodeAudio, Log: os.Stderr}
	var err error
	if host.Store, host.Screenshots, err = platform.Storage(); err != nil {
		fmt.Fprintln(os.Stderr, "gridcast: options and progress will not be saved:", err)
	}
	options := game.Options{Level: f.Level, Pack: f.Pack, Resolution: f.Size, Lens: f.Lens, Fullscreen: f.Fullscreen, Host: host}
	if f.FOV != nil {
		options.FOV = *f.FOV
	}
	app, err := game.New(options)
	if err != nil {
		return err
	}
	defer app.Close()
	return platform.Run(app, platform.Options{Title: "Gridcast"})
}
