package main

import (
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/convert"
)

type fmtCommand struct {
	Levels []string `arg:"" name:"level" help:"Level files, or a game's game.toml. One with errors is left alone."`
}

func (c *fmtCommand) Run() error {
	var result error
	for _, path := range expand(c.Levels) {
		if err := format(path); err != nil {
			printError(err)
			result = errReported
		}
	}
	return result
}

func format(path string) error {
	if level.IsGame(path) {
		game, problems := level.OpenGame(path)
		if problems.HasErrors() {
			return problems.Err()
		}
		return game.Save()
	}
	l, problems := level.Load(path)
	if l == nil && convert.IsForeign(path) {
		problems = file.Errorf(path, 0, "this is not a level file; leveltool import makes one of it")
	}
	if problems.HasErrors() {
		return problems.Err()
	}
	return l.Save(path)
}
