package main

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"

	"github.com/gridcast/gridcast/engine/generate"
	"github.com/gridcast/gridcast/internal/option"
)

type newCommand struct {
	levelOutput
	Kind generate.Kind `default:"dungeon" enum:"maze,dungeon,segments" placeholder:"KIND" help:"One of ${enum} (${default})."`
	Size option.Size   `placeholder:"WxH" help:"The map's size in cells. Each kind has a usual one."`
	Seed *uint64       `placeholder:"N" help:"The same seed gives the same level. Without it, one is chosen and put in the level's name."`
}

func (c *newCommand) Run() error {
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
