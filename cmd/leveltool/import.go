package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
)

// levelOutput is the flags of a command that writes a new level.
type levelOutput struct {
	Out   string `short:"o" required:"" placeholder:"OUT.toml" help:"The level file to write."`
	Force bool   `help:"Write over files that are already there."`
}

// report says how writing the level went.
func (o levelOutput) report(l *level.Level, err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w; --force writes over it", err)
	}
	if err == nil {
		fmt.Fprintf(os.Stderr, "Wrote %s: %s, %d x %d cells\n", o.Out, l.Name, l.Map.Width, l.Map.Height)
	}
	return err
}

type importCommand struct {
	File string `arg:"" help:"A grid of numbers or characters, alone or in source code; a .cub file; or a Tiled map."`
	levelOutput
	Layer string `placeholder:"NAME" help:"The Tiled layer, or the array, that holds the walls."`
}

func (c *importCommand) Run() error {
	imported, err := convert.Open(c.File, convert.Options{Layer: c.Layer})
	if err != nil {
		return err
	}
	printProblems(imported.Warnings)
	return c.report(imported.Level, imported.Save(imported.Level, c.Out, c.Force))
}
