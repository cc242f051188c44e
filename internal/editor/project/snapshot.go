package project

import (
	"context"
	"iter"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
)

// A Snapshot is a game at one moment, which must not change.
type Snapshot struct {
	Game *level.Game
	// Renames are those that its levels' files have yet to follow.
	Renames []Rename
}

// others yields the game's levels that can be read, apart from one, and whether each had a rename to follow.
func (s Snapshot) others(open string) iter.Seq2[*level.Level, bool] {
	return func(yield func(*level.Level, bool) bool) {
		names := s.Game.Levels
		if s.Game.BackdropIsLevel() && s.Game.Index(s.Game.Backdrop) < 0 {
			names = append(slices.Clip(names), s.Game.Backdrop)
		}
		for _, name := range names {
			if file.Fold(name) == file.Fold(open) {
				continue
			}
			if l, _ := s.Game.Level(name); l != nil && !yield(l, follow(l, s.Renames)) {
				return
			}
		}
	}
}

// SaveInto adds the game's file to a batch, and the levels that its renames change, apart from the one that is open.
func (s Snapshot) SaveInto(batch *file.Batch, open string) error {
	if err := s.Game.SaveInto(batch); err != nil || len(s.Renames) == 0 {
		return err
	}
	for l, changed := range s.others(open) {
		if !changed {
			continue
		}
		if _, err := l.SaveInto(batch, l.Path); err != nil {
			return err
		}
	}
	return nil
}

// Check returns the problems of the game's file, of the pictures and sounds that it names, and of its levels' files.
// The level that is open stands in for its file.
func (s Snapshot) Check(ctx context.Context, opener *assets.Opener, open *level.Level) file.Problems {
	problems := slices.Concat(s.checkFile(), s.Game.CheckLevels())
	if titleScreen, _ := opener.Open(assets.TitleScreenOf(s.Game), ""); titleScreen != nil {
		problems = slices.Concat(problems, titleScreen.AssetProblems, titleScreen.CheckMedia())
	}
	problems = append(problems, open.Check()...)
	for l := range s.others(open.InGame) {
		if ctx.Err() != nil {
			break
		}
		problems = append(problems, l.Check()...)
	}
	for i := range problems {
		problems[i].Cell = nil // It would be taken for a cell of the level that is open.
	}
	return slices.Compact(problems.Sorted())
}

// checkFile names the kind or the weapon that a problem is with, in place of a line of a file that is not on show.
func (s Snapshot) checkFile() file.Problems {
	text, err := s.Game.Encode()
	if err != nil {
		return file.ProblemsOf(s.Game.Path, err)
	}
	g, problems := s.Game.Parse(text)
	owners := map[int]string{}
	own := func(entry interface{ KeyLine(string) int }, name string) {
		for _, field := range level.Fields(entry) {
			owners[entry.KeyLine(field.Key)] = name
		}
	}
	for i := range g.Kinds {
		own(&g.Kinds[i], g.Kinds[i].Name)
	}
	for i := range g.Weapons {
		own(&g.Weapons[i], g.Weapons[i].Name)
	}
	for i, p := range problems {
		if name := owners[p.Line]; name != "" {
			problems[i].Line, problems[i].Message = 0, name+": "+p.Message
		}
	}
	return problems
}
