package main

import (
	"context"
	"encoding/json"
	"os"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/play"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"The level files."`
	Pack   string   `help:"A pack to look in before the level's own: a built-in one, a folder or a zip."`
	JSON   bool     `help:"Write the problems to standard output as a JSON array."`
}

func (c *checkCommand) Run() error {
	all := file.Problems{}
	for _, path := range c.Levels {
		scene, err := openLevel(path, c.Pack)
		problems := file.ProblemsOf(path, err)
		if err == nil {
			reach, err := play.Explore(context.Background(), scene.Level)
			if err != nil {
				return err
			}
			problems = slices.Concat(scene.Problems, reach.Problems).Sorted()
		}
		if !c.JSON {
			printProblems(problems)
		}
		all = append(all, problems...)
	}
	if c.JSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(all); err != nil {
			return err
		}
	}
	if all.HasErrors() {
		return errReported
	}
	return nil
}
