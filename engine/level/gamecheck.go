package level

import (
	"regexp"

	"github.com/gridcast/gridcast/engine/file"
)

var resolutionPattern = regexp.MustCompile(`^(?i)(native|[1-9][0-9]{0,3}x[1-9][0-9]{0,3})$`)

// checkGame finds what is wrong with values that are each right by themselves.
func (r *reader) checkGame(g *Game) {
	root := r.doc.Root
	r.checkDefinitions(g.Kinds, g.Weapons)
	if r.wasRead(root, "levels") && len(g.Levels) == 0 {
		r.report(file.Error, r.doc.Line("levels"), nil, `levels is empty; list at least one, as in levels = ["maps/first.toml"]`)
	}
	if r.wasRead(root, "resolution") && !resolutionPattern.MatchString(g.Resolution) {
		r.reject(root.Child("resolution"), wrongValue(root.Child("resolution"), `a size such as "320x200", or "native"`))
		g.Resolution = StockGame().Resolution
		g.source.was.Resolution = g.Resolution
	}

	listed := map[string]bool{}
	for i, name := range g.Levels {
		if listed[file.Fold(name)] {
			r.report(file.Error, root.Child("levels").Element(i).Line, nil, "the level %s is listed twice", quote(name))
		}
		listed[file.Fold(name)] = true
	}
	defined := newVocabulary(g.Catalog())
	for m := range g.Mentions() {
		_, outside := file.Tidy(m.Name)
		switch _, onPage := m.Owner.(*Page); {
		case outside != nil && m.Refers.isPath():
			r.report(file.Error, m.Line(), nil, "%s", pathFault(m.Key, m.Name, outside))
		case onPage && m.Refers == ToLevel && !listed[file.Fold(m.Name)] && !r.full(file.Warning):
			r.report(file.Warning, m.Line(), nil, "the page is never shown, since levels lacks %s%s", quote(m.Name), suggest(m.Name, g.Levels))
		default:
			r.checkDefined(defined, m)
		}
	}
}

// CheckLevels returns an error for each of the game's levels that is not there. It reads none of them.
func (g *Game) CheckLevels() (problems file.Problems) {
	for m := range g.Mentions() {
		if m.Owner == any(g) && m.Refers == ToLevel && len(problems) < file.MaxProblems {
			if _, err := g.Files.FindFile(m.Name); err != nil {
				problems = append(problems, file.Errorf(g.Path, m.Line(), "%s", pathFault(m.Key, m.Name, err))...)
			}
		}
	}
	return problems
}
