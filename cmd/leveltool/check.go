package main

import (
	"context"
	"encoding/json"
	"os"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
)

type checkCommand struct {
	Levels []string `arg:"" name:"level" help:"The level files, or games: folders or zips."`
	Pack   string   `help:"A pack to look in before the level's own: a built-in one, a folder or a zip."`
	JSON   bool     `help:"Write the problems to standard output as a JSON array."`
}

func (c *checkCommand) Run() error {
	all := file.Problems{}
	told := map[string]bool{} // Levels may share a pack or a game, and so its problems.
	tell := func(problems file.Problems) {
		for _, problem := range problems.Sorted() {
			if told[problem.String()] {
				continue
			}
			told[problem.String()] = true
			all = append(all, problem)
			if !c.JSON {
				printProblems(file.Problems{problem})
			}
		}
	}
	opener := &assets.Opener{Import: desktop.Import}
	for _, path := range expand(c.Levels) {
		switch {
		case path == "":
			tell(file.ProblemsOf("", errEmptyName))
		case level.IsGame(path):
			c.checkGame(opener, path, tell)
		default:
			tell(problemsOf(opener.Open(assets.Locate(path), c.Pack)))
		}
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

func (c *checkCommand) checkGame(opener *assets.Opener, path string, tell func(file.Problems)) {
	game, problems := level.OpenGame(path)
	tell(problems)
	if game == nil {
		return
	}
	for scene, err := range opener.All(assets.TitleScreenOf(game), c.Pack) {
		tell(problemsOf(scene, err))
	}
}

// problemsOf returns all that is wrong with a scene that has just been opened.
func problemsOf(scene *assets.Scene, err error) file.Problems {
	if scene == nil {
		return file.ProblemsOf("", err)
	}
	problems := slices.Concat(scene.Problems, scene.CheckMedia())
	if err != nil || scene.Source.IsTitleScreen() {
		return problems
	}
	report, err := reach.Explore(context.Background(), scene.Level)
	if err != nil {
		return file.ProblemsOf(scene.Level.Path, err)
	}
	return slices.Concat(problems, report.Problems)
}
