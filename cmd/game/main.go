// Game plays Gridcast games and levels in a window. It is installed as gridcast.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/game"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/launch"
	"github.com/gridcast/gridcast/internal/platform"
)

type flags struct {
	Level      string              `arg:"" optional:"" name:"game-or-level" help:"A game's folder or zip, a level file, a shipped level's name or another program's map. Without one, the stock game."`
	Pack       string              `placeholder:"PACK" help:"A texture pack to look in first: a built-in one, a folder or a zip."`
	Size       *profile.Resolution `placeholder:"WxH|native" help:"The pixels that the world is drawn at (the game's own)."`
	FOV        *float64            `placeholder:"DEG" help:"The horizontal field of view (the game's own)."`
	Lens       dda.Lens            `default:"plane" placeholder:"LENS" help:"plane, angular or fisheye (${default})."`
	Fullscreen bool                `help:"Fill the screen."`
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
	parser := kong.Must(&f, kong.Name("gridcast"), kong.Description("Plays Gridcast games and levels. F1 in the game lists the keys."))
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
	options, err := f.options()
	if err != nil {
		return err
	}
	options.Authoring = authoring()
	return launch.Game(options)
}

// options opens the game that the command line names, or else the stock game.
func (f *flags) options() (game.Options, error) {
	o := game.Options{Flags: game.Flags{Pack: f.Pack, Resolution: f.Size, Lens: f.Lens, Fullscreen: f.Fullscreen}}
	if f.FOV != nil {
		o.FOV = *f.FOV
	}
	open := desktop.ImportGame
	if f.Level != "" && (file.IsFolder(f.Level) || level.IsGame(f.Level)) {
		open = level.OpenGame
	}
	var problems file.Problems
	if o.Game, problems = open(f.Level); problems.HasErrors() {
		return o, problems.Err()
	}
	if o.Game == nil {
		if o.Game, problems = assets.OpenStockGame(); problems.HasErrors() { // A copy that is half edited must not keep it from starting.
			o.Game = level.StockGame()
		}
		o.Level, o.Extras = f.Level, func() []game.Extra { return extras(o.Game) }
	}
	for _, problem := range problems {
		fmt.Fprintln(os.Stderr, problem)
	}
	return o, nil
}

// authoring has the game import maps and follow its files, and show its first frame as soon as it can.
func authoring() *assets.Options { return new(desktop.Plug(assets.Options{QuickStart: true})) }
