package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/internal/option"
	"github.com/gridcast/gridcast/internal/starter"
)

type newCommand struct {
	Out   string        `short:"o" required:"" placeholder:"OUT.toml" help:"The level file to write, or the folder for a game."`
	Force bool          `help:"Write over files that are already there."`
	Kind  generate.Kind `default:"dungeon" enum:"maze,dungeon,segments,game" placeholder:"KIND" help:"One of ${enum} (${default})."`
	Size  option.Size   `placeholder:"WxH" help:"The map's size in cells. Each kind has a usual one."`
	Seed  *uint64       `placeholder:"N" help:"The same seed gives the same level. Without it, one is chosen and put in the level's name."`
}

// gameKind asks for a whole game, and not for a generated level.
const gameKind generate.Kind = "game"

func (c *newCommand) Validate() error {
	switch {
	case c.Kind != gameKind:
		return checkLevelName(c.Out)
	case c.Out == "" || file.HasExtension(c.Out, ".toml", ".zip"):
		return fmt.Errorf("--out must name a folder for the game, not %q", c.Out)
	case c.Seed != nil || c.Size != option.Size{}:
		return errors.New("--seed and --size are for a level, and not for a game")
	}
	return nil
}

func (c *newCommand) Run() error {
	if c.Kind == gameKind {
		if err := starter.Write(c.Out, "", c.Force); err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "Wrote a game of two levels in %s. Open that folder with the game or with the editor.\n", c.Out)
		return nil
	}
	if c.Seed == nil {
		c.Seed = new(rand.Uint64N(1_000_000))
	}
	l, err := generate.New(generate.Options{Kind: c.Kind, Width: c.Size.Width, Height: c.Size.Height, Seed: *c.Seed})
	if err != nil {
		return err
	}
	if file.Exists(c.Out) && !c.Force {
		return fmt.Errorf("%s: %w", c.Out, fs.ErrExist)
	}
	if err := l.Save(c.Out); err != nil {
		return err
	}
	printWritten(c.Out, l)
	return nil
}
