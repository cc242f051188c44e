package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/gridcast/gridcast/internal/export"
	"github.com/gridcast/gridcast/internal/export/player"
)

type exportCommand struct {
	Game  string        `arg:"" help:"A game's folder or zip, or one level."`
	For   player.Target `required:"" enum:"web,linux,windows" placeholder:"web|linux|windows" help:"Where it is to be played."`
	Out   string        `short:"o" required:"" placeholder:"OUT" help:"The page or the executable to write, or a zip to hold it."`
	Force bool          `help:"Write over a file that is already there."`
}

func (c *exportCommand) Validate() error {
	if c.Out == "" { // The parser says what is missing.
		return nil
	}
	return export.CheckName(c.For, c.Out)
}

func (c *exportCommand) Run() error {
	if c.Game == "" {
		return errors.New("the game's name is empty")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	say := func(line string) { fmt.Fprintln(os.Stderr, line) }
	var bar func(done, total int)
	progress := func(step string, done, total int) {
		if done == 0 {
			say(step)
			bar = progressBar("")
		}
		if total > 0 {
			bar(done, total)
		}
	}
	report, err := export.Export(ctx, export.Options{Path: c.Game, Target: c.For, Out: c.Out, Force: c.Force, Progress: progress})
	if err != nil {
		return err
	}
	printProblems(report.Warnings)
	for _, name := range report.Files {
		fmt.Println(name)
	}
	for _, name := range report.Outside {
		say(name + " lies outside the game, and is in the export")
	}
	say(fmt.Sprintf("Wrote %s: %s, %.1f MB, with those files and %d stock pictures and sounds", c.Out, report.Title, float64(report.Size)/1e6, report.Stock))
	if report.Needs != "" {
		say("It needs " + report.Needs + ". The player in Gridcast's archives needs nothing.")
	}
	return nil
}
