package bot

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

// A Stage is how one level of a tour went.
type Stage struct {
	Level string
	// Deaths came before the last attempt, whose Result this is.
	Deaths int
	Result
}

func (s Stage) String() string {
	text := fmt.Sprintf("%s: %v in %v after %d deaths; took %d damage, killed %d of %d",
		s.Level, s.Outcome, s.Time.Round(time.Second), s.Deaths, s.Damage, s.Enemies.Got, s.Enemies.Of)
	if s.Outcome != play.Finished {
		text += "; it was " + s.Last
	}
	return text
}

// A Player is who goes on a tour.
type Player struct {
	Skill
	Difficulty play.Difficulty
	Seed       uint64
	// Lives is how many attempts each level gets, each from its start.
	Lives int
}

// Attempt plays a level, with what the player left the one before with or else nil, and returns the last game of it.
func (p Player) Attempt(l *level.Level, carried *play.Inventory) (stage Stage, g *play.Game) {
	const limit = 20 * time.Minute
	for stage.Level = cmp.Or(l.InGame, l.Path, l.Name); ; stage.Deaths++ {
		options := play.Options{Seed: p.Seed<<8 + uint64(stage.Deaths)}
		if carried != nil {
			options.Inventory = new(carried.Onward(l.Catalog()))
		}
		g = play.New(l, options)
		g.Difficulty = p.Difficulty
		stage.Result = New(g, p.Skill, options.Seed).Play(limit)
		if stage.Outcome != play.Died || stage.Deaths+1 >= p.Lives {
			return stage, g
		}
	}
}

// Tour plays a game from its first level until it ends, a level is not finished or one comes round again.
func (p Player) Tour(g *level.Game) (stages []Stage, err error) {
	var carried *play.Inventory
	for name := g.Levels[0]; name != "" && !slices.ContainsFunc(stages, func(s Stage) bool { return s.Level == name }); {
		l, problems := g.Level(name)
		if problems.HasErrors() {
			return stages, problems.Err()
		}
		stage, last := p.Attempt(l, carried)
		stages = append(stages, stage)
		carried = &last.Player.Inventory
		if stage.Outcome != play.Finished {
			break
		}
		if name, err = l.NextInGame(last.Next); err != nil {
			return stages, err
		}
	}
	return stages, nil
}
