package assets

import (
	"cmp"
	"errors"
	"io/fs"
	"iter"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

// After returns the level that follows this one, or false if this is the last. Exit is the level that an action named,
// or empty. If the level is not there, opening it says so.
func (s *Scene) After(exit string) (Source, bool) {
	next, found, _ := s.Source.after(s.Level, exit)
	return next, found
}

// exits yields the levels that the level names, as the one that follows it or in an action.
func (s *Scene) exits() iter.Seq[level.Mention] {
	return func(yield func(level.Mention) bool) {
		if s.Level.Next == "" && len(s.Level.Triggers) == 0 {
			return
		}
		seen := map[string]bool{}
		for m := range s.Level.Mentions() {
			if m.Refers == level.ToLevel && !seen[m.Name] {
				seen[m.Name] = true
				if !yield(m) {
					return
				}
			}
		}
	}
}

func (s *Scene) checkExits() (problems file.Problems) {
	for m := range s.exits() {
		switch _, _, err := s.Source.after(s.Level, m.Name); {
		case errors.Is(err, file.ErrOutside):
			problems = append(problems, file.Errorf(s.Level.Path, m.Line(), "%s: %q leads out of the game", m.Key, m.Name)...)
		case err != nil:
			problems = append(problems, s.Level.Warnf(m.Line(), nil, "%s: there is no level %q", m.Key, m.Name))
		}
		if len(problems) == file.MaxProblems {
			break
		}
	}
	return problems
}

// after returns the level that follows l, which came from s, or false if none does. With an error, it is not there.
func (s Source) after(l *level.Level, exit string) (next Source, found bool, err error) {
	switch typed := cmp.Or(exit, l.Next); {
	case l.InGame != "":
		return s.afterInGame(l, exit)
	case typed != "":
		next, err = beside(l, typed)
		if isShipped := err == nil && !filepath.IsAbs(next.Name); isShipped && s.Game != nil {
			next = LevelOf(s.Game, next.Name+levelExtension)
		}
		return next, true, err
	case s.Game != nil: // It is a copy of a shipped level, without the game's file beside it.
		listed := *l
		listed.Game, listed.InGame = s.Game, s.Name
		return s.afterInGame(&listed, "")
	}
	return Source{}, false, nil
}

func (s Source) afterInGame(l *level.Level, exit string) (next Source, found bool, err error) {
	name, err := l.NextInGame(exit)
	if name == "" {
		return Source{}, false, nil
	}
	next = LevelOf(l.Game, name)
	short, isShipped := shippedName(name)
	switch {
	case err != nil && (!isShipped || !isStock(l.Game)): // A copy of the stock game need not have every level.
		return next, true, err
	case s.Game != nil:
	case next.File != "": // A level that was opened by itself leads to another that is.
		next = onDisk(next.File)
	case isStock(l.Game):
		next = shipped(short)
	}
	return next, true, nil
}

// beside finds a level that one in no game names: a file beside it, or else a shipped level.
func beside(l *level.Level, typed string) (Source, error) {
	for _, name := range []string{typed, typed + levelExtension} {
		filename, err := l.Beside(name)
		if err != nil {
			return Source{Name: typed}, err
		}
		if file.IsFile(filename) { // Anything else, such as a pipe, could keep its reader waiting.
			return onDisk(filename), nil
		}
	}
	if name, isShipped := shippedName(typed); isShipped {
		return shipped(name), nil
	}
	return Source{Name: typed}, fs.ErrNotExist
}
