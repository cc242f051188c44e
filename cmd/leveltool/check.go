package main

import (
	"encoding/json"
	"os"

	"github.com/gridcast/gridcast/engine/level"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"The level files."`
	JSON   bool     `help:"Write the problems to standard output as a JSON array."`
}

func (c *checkCommand) Run() error {
	all := level.Problems{}
	for _, path := range c.Levels {
		_, problems := level.Load(path)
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
