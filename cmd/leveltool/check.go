package main

import (
	"context"
	"encoding/json"
	"os"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"The level files."`
	JSON   bool     `help:"Write the problems to standard output as a JSON array."`
}

func (c *checkCommand) Run() error {
	all := level.Problems{}
	for _, path := range c.Levels {
		l, problems := level.Load(path)
		if !problems.HasErrors() {
			reach, err := play.Explore(context.Background(), l)
			if err != nil {
				return err
			}
			problems = append(problems, reach.Problems...).Sorted()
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
