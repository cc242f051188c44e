package editor

import (
	"context"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/editor/project"
)

// A checkResult is what a check found.
type checkResult struct {
	problems file.Problems
	// reach is nil for a level with errors, and mendable says whether [level.Level.Mend] would cure any of those.
	reach    *reach.Report
	mendable bool
	// oversize is why the level could not be saved at all, if it could not.
	oversize error
}

// check finds what leveltool check would, apart from the problems with packs, which the loader finds.
func check(ctx context.Context, l *level.Level) checkResult {
	v := checkResult{problems: l.Check()}
	if v.problems.HasErrors() {
		_, v.oversize = l.Encode()
		mended := *l
		mended.Mend = true
		v.mendable = ctx.Err() == nil && len(mended.Check()) < len(v.problems)
	} else if report, err := reach.Explore(ctx, l); err == nil {
		v.reach = report
		v.problems = append(v.problems, report.Problems...)
	}
	return v
}

// checkGame finds the problems of a game and its levels, short of exploring those.
func checkGame(ctx context.Context, g project.Snapshot, opener *assets.Opener, open *level.Level) checkResult {
	mended := g.Game.Clone()
	mended.Mend = true
	return checkResult{problems: g.Check(ctx, opener, open), mendable: len(mended.Check()) < len(g.Game.Check())}
}

func (e *Editor) listProblems() {
	p := &e.problems
	p.File, p.List, p.Mend = e.workspace.Doc.Level.Path, slices.Concat(e.lastCheck.problems, e.scene.AssetProblems), nil
	if e.onGamePage {
		p.File, p.List = e.game.Game.Path, slices.Clone(e.lastCheck.problems)
	} else if e.file.imported != nil {
		for i := range p.List {
			p.List[i].Line = 0 // They are of a level file that is not written yet.
		}
		p.List = append(p.List, e.file.imported.Warnings...)
	}
	rank := map[file.Severity]int{file.Warning: 1}
	slices.SortStableFunc(p.List, func(a, b file.Problem) int { return rank[a.Severity] - rank[b.Severity] })
	if e.lastCheck.mendable {
		p.Mend = e.mend
	}
}

func (e *Editor) mend() {
	e.history().Touch("Mend")
	if e.onGamePage {
		e.game.Game.Mend = true
	} else {
		e.workspace.Doc.Level.Mend = true
	}
}
