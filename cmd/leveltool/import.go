package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

type importCommand struct {
	File    string `arg:"" help:"A grid of numbers or characters, alone or in source code; a picture; a .cub file; a map of Tiled, LDtk or Ogmo; or Wolfenstein 3D's GAMEMAPS."`
	Out     string `short:"o" placeholder:"OUT.toml" help:"The level file to write, or the folder for a game of all the file's levels."`
	Force   bool   `help:"Write over files that are already there."`
	Legend  bool   `help:"List the map's signs and what each is taken for. It needs no --out."`
	Layer   string `placeholder:"NAME" help:"The level to take, or the layer or the array that holds the walls."`
	Width   uint16 `placeholder:"CELLS" help:"The length of a row, where the file does not make it plain."`
	Project string `placeholder:"FOLDER" type:"existingdir" help:"Let the map take pictures and tilesets from this folder too."`

	Wall  []string `group:"What signs mean" placeholder:"SIGN" help:"These characters, numbers, words or colours are walls."`
	Floor []string `group:"What signs mean" placeholder:"SIGN" help:"These are open floor. A space or an empty cell is called blank."`
	Door  []string `group:"What signs mean" placeholder:"SIGN[=KEY]" help:"These are doors, which may need a key, as in G=gold."`
	Start []string `group:"What signs mean" placeholder:"SIGN" help:"The player starts here."`
	Exit  []string `group:"What signs mean" placeholder:"SIGN" help:"These end the level."`
	Thing []string `group:"What signs mean" placeholder:"SIGN[=KIND]" help:"These are things, as in g=guard, or else decorations."`
}

func (c *importCommand) Validate() error {
	switch {
	case c.Out != "":
		return checkLevelName(c.Out)
	case !c.Legend:
		return errors.New("missing flags: --out=OUT.toml")
	}
	return nil
}

func (c *importCommand) Run() error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	options := convert.Options{Layer: c.Layer, Width: int(c.Width), Choices: choices, Project: c.Project}
	imported, err := convert.Open(c.File, options)
	if doubt, ok := errors.AsType[*convert.Doubt](err); ok {
		if folder, ok := c.gameFolder(); ok && doubt.AreLevels && doubt.Layer == "" {
			return c.importGame(folder, options)
		}
		c.printLegend(doubt.Legend)
	}
	if err != nil {
		return err
	}
	printProblems(imported.Warnings)
	c.printLegend(imported.Legend)
	if c.Out == "" {
		return nil
	}
	if err := imported.Save(imported.Level, c.Out, c.Force); err != nil {
		return err
	}
	printWritten(c.Out, imported.Level)
	report, err := reach.Explore(context.Background(), imported.Level)
	if err == nil {
		printProblems(report.Problems)
	}
	return err
}

// gameFolder returns the folder that --out names, unless it names a level's file.
func (c *importCommand) gameFolder() (string, bool) {
	if filepath.Base(c.Out) == level.GameFile {
		return filepath.Dir(c.Out), true
	}
	return c.Out, c.Out != "" && !file.HasExtension(c.Out, ".toml")
}

func (c *importCommand) importGame(folder string, options convert.Options) error {
	game, err := convert.OpenGame(c.File, options)
	if err != nil {
		return err
	}
	printProblems(game.Warnings)
	if err := game.Save(folder, c.Force); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Wrote %s: a game of %s\n", folder, draft.Count(game.Levels, "level"))
	return nil
}

func (c *importCommand) printLegend(legend []convert.Sign) {
	if !c.Legend || len(legend) == 0 {
		return
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Sign\tCells\tFirst\tTaken for")
	for _, s := range legend {
		why := ""
		if s.Chosen {
			why = ", as you chose"
		} else if s.Guess != "" {
			why = ", since " + s.Guess
		}
		fmt.Fprintf(table, "%s\t%d\t%d,%d\t%v%s\n", draft.Quote(s.Name), s.Cells, s.First.X, s.First.Y, s.Meaning, why)
	}
	table.Flush()
}

func (c *importCommand) choices() (map[string]convert.Meaning, error) {
	flags := map[draft.Role][]string{
		draft.Wall: c.Wall, draft.Floor: c.Floor, draft.Door: c.Door, draft.Start: c.Start, draft.Exit: c.Exit, draft.Thing: c.Thing,
	}
	choices := map[string]convert.Meaning{}
	for _, role := range draft.Roles() {
		for _, sign := range flags[role] {
			meaning := convert.Meaning{Role: role}
			if i := strings.LastIndex(sign, "="); i > 0 && role == draft.Door {
				sign, meaning.Key = sign[:i], level.KeyNamed(sign[i+1:])
			} else if i > 0 && role == draft.Thing {
				sign, meaning.Kind = sign[:i], sign[i+1:]
			}
			if strings.TrimSpace(sign) == "" {
				sign = draft.Blank
			}
			if other, ok := choices[sign]; ok && other != meaning {
				return nil, fmt.Errorf("%q cannot be both %v and %v", sign, other, meaning)
			}
			choices[sign] = meaning
		}
	}
	return choices, nil
}
