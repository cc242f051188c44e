// Release does the work of "make build", "make install" and "make dist". Run it at the top of a clone.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/gridcast/gridcast/internal/clone"
	"github.com/gridcast/gridcast/internal/export/player"
)

type commands struct {
	Build   buildCommand   `cmd:"" help:"Build the three programs for this machine."`
	Install installCommand `cmd:"" help:"Make what is installed beside them: the manual, and the players for the web and this system."`
	Dist    distCommand    `cmd:"" help:"Build archives in dist/."`
}

func main() {
	command := kong.Parse(new(commands))
	source, found := clone.Around(".")
	if !found {
		command.Fatalf("this is not a clone of Gridcast")
	}
	source.Progress = func(step string, done, _ int) {
		if done == 0 {
			fmt.Fprintln(os.Stderr, step)
		}
	}
	command.FatalIfErrorf(command.Run(source))
}

type buildCommand struct {
	Folder string `arg:""`
}

func (c *buildCommand) Run(source clone.Clone) error {
	ctx := context.Background()
	return buildPrograms(ctx, source.Compiler(ctx, clone.Here), c.Folder)
}

type installCommand struct {
	Manual  string `arg:""`
	Players string `arg:""`
}

func (c *installCommand) Run(source clone.Clone) error {
	ctx := context.Background()
	here := source.Compiler(ctx, clone.Here)
	compilers := []clone.Compiler{source.Compiler(ctx, clone.Web)}
	if player.TargetOf(clone.Here) != "" {
		compilers = append(compilers, here)
	}
	if err := buildPlayers(ctx, compilers, c.Players); err != nil {
		return err
	}
	return copyManual(ctx, here, c.Manual)
}
