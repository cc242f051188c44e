package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/internal/option"
	"github.com/gridcast/gridcast/internal/starter"
)

type newCommand struct {
	levelOutput
	Kind generate.Kind `default:"dungeon" enum:"maze,dungeon,segments,game" placeholder:"KIND" help:"One of ${enum} (${default})."`
	Size option.Size   `placeholder:"WxH" help:"The map's size in cells. Each kind has a usual one."`
	Seed *uint64       `placeholder:"N" help:"The same seed gives the same level. Without it, one is chosen and put in the level's name."`
}

// gameKind asks for a whole game, and not for a generated level.
const gameKind generate.Kind = "game"

func (c *newCommand) Validate() error {
	switch {
	case c.Kind != gameKind:
		return c.levelOutput.Validate()
	case c.Out == "" || slices.Contains([]string{".toml", ".zip"}, strings.ToLower(filepath.Ext(c.Out))):
		return fmt.Errorf("--out must name a folder for the game, not %q", c.Out)
	case c.Seed != nil || c.Size != option.Size{}:
		return errors.New("--seed and --size are for a level, and not for a game")
	}
	return nil
}

func (c *newCommand) Run() error {
	if c.Kind == gameKind {
		if err := starter.Write(c.Out, "", c.Force); err != nil {
			return c.report(nil, err)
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
	if _, err := os.Lstat(c.Out); err == nil && !c.Force {
		return c.report(l, fmt.Errorf("%s: %w", c.Out, fs.ErrExist))
	}
	return c.report(l, l.Save(c.Out))
}
