package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

type importCommand struct {
	File string `arg:"" help:"A grid of numbers or characters, alone or in source code; a .cub file; or a Tiled map."`
	levelOutput
	Layer   string `placeholder:"NAME" help:"The Tiled layer, or the array, that holds the walls."`
	Width   uint16 `placeholder:"CELLS" help:"The length of a row, where the cells are not typed in rows."`
	Project string `placeholder:"FOLDER" type:"existingdir" help:"Let the map take pictures and tilesets from this folder too."`

	Wall  []string `group:"What signs mean" placeholder:"SIGN" help:"These characters, numbers, words or colours are walls."`
	Floor []string `group:"What signs mean" placeholder:"SIGN" help:"These are open floor. A space or an empty cell is called blank."`
	Door  []string `group:"What signs mean" placeholder:"SIGN[=KEY]" help:"These are doors, which may need a key, as in G=gold."`
	Start []string `group:"What signs mean" placeholder:"SIGN" help:"The player starts here."`
	Exit  []string `group:"What signs mean" placeholder:"SIGN" help:"These end the level."`
	Thing []string `group:"What signs mean" placeholder:"SIGN[=KIND]" help:"These are things, as in g=guard, or else decorations."`
}

func (c *importCommand) Run() error {
	choices, err := c.choices()
	if err != nil {
		return err
	}
	imported, err := convert.Open(c.File, convert.Options{Layer: c.Layer, Width: int(c.Width), Choices: choices, Project: c.Project})
	if err != nil {
		return err
	}
	printProblems(imported.Warnings)
	if err := c.report(imported.Level, imported.Save(imported.Level, c.Out, c.Force)); err != nil {
		return err
	}
	report, err := reach.Explore(context.Background(), imported.Level)
	if err == nil {
		printProblems(report.Problems)
	}
	return err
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
