// Release does the steps of "make install" and "make dist" that a shell cannot. Run it in a clone.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/export/player"
	"github.com/gridcast/gridcast/internal/export/winexe"
)

type commands struct {
	Players  playersCommand  `cmd:"" help:"Build the programs that games are added to."`
	Licenses licensesCommand `cmd:"" help:"Copy the licences of all that the programs link."`
	Dress    dressCommand    `cmd:"" help:"Give a Windows program its title, the icon and the manifest."`
}

func main() {
	command := kong.Parse(new(commands))
	clone, found := player.CloneAround(".")
	if !found {
		command.Fatalf("this is not a clone of Gridcast")
	}
	clone.Progress = func(step string, done, _ int) {
		if done == 0 {
			fmt.Fprintln(os.Stderr, step)
		}
	}
	command.FatalIfErrorf(command.Run(clone))
}

type playersCommand struct {
	Folder    string          `arg:""`
	Targets   []player.Target `arg:""`
	SystemSDL bool            `name:"system-sdl"`
}

func (c *playersCommand) Run(clone player.Clone) error {
	clone.SystemSDL = c.SystemSDL
	for _, target := range c.Targets {
		p, err := clone.Player(context.Background(), target)
		if err == nil {
			err = p.Save(c.Folder, target)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type licensesCommand struct {
	Folder string `arg:""`
}

func (c *licensesCommand) Run(clone player.Clone) error {
	licenses, err := clone.Licenses(context.Background())
	err = errors.Join(err, os.MkdirAll(c.Folder, 0o755))
	for name, text := range licenses {
		err = errors.Join(err, file.Write(filepath.Join(c.Folder, strings.ReplaceAll(name, "/", "_")+".txt"), text))
	}
	return err
}

type dressCommand struct {
	Program string `arg:""`
	Title   string `arg:""`
}

func (c *dressCommand) Run() error {
	program, err := os.ReadFile(c.Program)
	if err == nil {
		program, err = winexe.Dress(program, winexe.Label{Title: c.Title})
	}
	if err != nil {
		return err
	}
	return file.Write(c.Program, program)
}
