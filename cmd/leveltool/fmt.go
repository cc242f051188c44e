package main

import (
	"fmt"
	"os"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
)

type fmtCommand struct {
	Levels []string `arg:"" name:"level" help:"The level files. One with errors is left alone."`
}

func (c *fmtCommand) Run() error {
	var result error
	for _, path := range c.Levels {
		l, problems := level.Load(path)
		if l == nil && convert.IsForeign(path) {
			problems = file.Errorf(path, 0, "this is not a level file; leveltool import makes one of it")
		}
		if problems.HasErrors() {
			printProblems(problems)
			result = errReported
		} else if err := l.Save(path); err != nil {
			fmt.Fprintln(os.Stderr, "leveltool:", err)
			result = errReported
		}
	}
	return result
}
