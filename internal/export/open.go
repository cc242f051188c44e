package export

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
)

// open returns a game, and the scenes of its title and then of every level that can be played, without their textures.
func open(ctx context.Context, name string) (game *level.Game, scenes []*assets.Scene, problems file.Problems, err error) {
	var opener assets.Opener
	var starts []assets.Source
	if level.IsGame(name) {
		game, problems = level.OpenGame(name)
		if problems.HasErrors() {
			return nil, nil, nil, problems.Err()
		}
	} else {
		scene, err := opener.Open(assets.Locate(name), "")
		if err != nil {
			return nil, nil, nil, err
		}
		game = gameAround(scene.Level)
		if scene.Level.InGame == "" {
			starts = append(starts, scene.Source)
		}
	}
	for _, start := range slices.Insert(starts, 0, assets.TitleScreenOf(game)) {
		for scene, err := range opener.All(start, "") {
			if ctx.Err() != nil {
				return nil, nil, nil, ctx.Err()
			}
			if err != nil {
				problems = append(problems, file.ProblemsOf(name, err)...)
				continue
			}
			problems = append(append(problems, scene.Problems...), scene.CheckMedia()...)
			bare := *scene
			bare.Textures = nil // Those of all the levels at once might not fit in memory.
			scenes = append(scenes, &bare)
		}
	}
	problems = slices.CompactFunc(problems.Sorted(), func(a, b file.Problem) bool { return a.String() == b.String() })
	return game, scenes, problems, problems.Err()
}

// gameAround returns a game for one level. If the level has one, it keeps that game's rules and art, but not its story.
func gameAround(l *level.Level) *level.Game {
	game := level.NewGame(filepath.Dir(l.Path))
	if l.InGame != "" {
		game = l.Game.Clone()
		game.Levels = []string{l.InGame}
		game.Pages = nil
		game.Logo = ""
		game.Tagline = ""
		game.Backdrop = ""
		game.SwapPacks, game.Lessons = false, false
	}
	game.Title = cmp.Or(l.Name, file.Stem(l.Path))
	return game
}
