// Leveltool checks, formats, plays, draws, makes, imports and exports Gridcast levels and games, without a window.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
)

// commands are the subcommands. Each is a struct of flags with a Run method, in a file of its own. An error from Run is
// bad input, and one from a Validate method bad usage.
type commands struct {
	Check  checkCommand  `cmd:"" help:"Report the errors and warnings in levels and games."`
	Fmt    fmtCommand    `cmd:"" help:"Load levels and games, and save them in place."`
	Play   playCommand   `cmd:"" help:"Play a level or a game from a file of input, and print how it ends."`
	Render renderCommand `cmd:"" help:"Draw a level to a picture."`
	Bench  benchCommand  `cmd:"" help:"Time the renderer on a level."`
	New    newCommand    `cmd:"" help:"Generate a maze, a dungeon or a field of segments, or begin a game."`
	Import importCommand `cmd:"" help:"Convert another program's map to a level, or its maps to a game."`
	Pack   packCommand   `cmd:"" help:"List what a texture pack holds, lacks and cannot read."`
	Export exportCommand `cmd:"" help:"Make a game into one web page or one executable."`
}

const (
	exitBadInput = 1
	exitBadUsage = 2
)

// errReported is what a command returns when it has already said what went wrong.
var errReported = errors.New("reported")

// errEmptyName is for what an unset variable gives.
var errEmptyName = errors.New("the level's name is empty")

func main() {
	parser := kong.Must(&commands{},
		kong.Name("leveltool"),
		kong.Description("Works on Gridcast levels, games and texture packs."),
		kong.WithHyphenPrefixedParameters(true), // --pitch -10
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "leveltool: %v\nRun \"leveltool --help\" for the commands and their flags.\n", err)
		os.Exit(exitBadUsage)
	}
	if err := command.Run(); err != nil {
		printError(err)
		os.Exit(exitBadInput)
	}
}

// openLevel is [desktop.Open], except that an empty name is not the first shipped level.
func openLevel(name, pack string) (*assets.Scene, error) {
	if name == "" {
		return nil, errEmptyName
	}
	return desktop.Open(name, pack)
}

// expand replaces each name that has * or ? with the paths that match it, as shells do everywhere but on Windows.
// One that is the name of a file, or matches none, stays as it is.
func expand(names []string) (paths []string) {
	for _, name := range names {
		var matches []string
		if !file.Exists(name) && strings.ContainsAny(name, "*?") {
			matches, _ = filepath.Glob(strings.ReplaceAll(name, "[", "[[]")) // A bad pattern matches nothing.
		}
		if matches == nil {
			matches = []string{name}
		}
		paths = append(paths, matches...)
	}
	return paths
}

// printProblems writes problems to standard error, one a line.
func printProblems(problems file.Problems) {
	for _, problem := range problems {
		fmt.Fprintln(os.Stderr, problem)
	}
}

func printError(err error) {
	switch problems, ok := file.AsProblems(err); {
	case ok:
		printProblems(problems)
	case errors.Is(err, fs.ErrExist):
		fmt.Fprintf(os.Stderr, "leveltool: %v; --force writes over it\n", err)
	case !errors.Is(err, errReported):
		fmt.Fprintln(os.Stderr, "leveltool:", err)
	}
}
