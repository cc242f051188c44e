package project

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
)

// A Rename is a new name for one of the game's kinds or weapons, which its levels must follow.
type Rename struct {
	What level.Referent `json:"what"`
	From string         `json:"from"`
	To   string         `json:"to"`
}

// Renamed says that a kind or a weapon of the game has another name now. What mentions it follows, in the levels too,
// unless that is a stock name: there would be no telling the two apart to undo it.
func (p *Project) Renamed(r Rename) {
	if !defines(level.StockGame().Kinds, level.StockGame().Weapons, r.What, r.To) {
		p.Game.Rename(r.What, r.From, r.To)
		p.undoable.Renames = append(p.undoable.Renames, r)
	}
}

func defines(kinds []level.Kind, weapons []level.Weapon, what level.Referent, name string) bool {
	if what == level.ToKind {
		return slices.ContainsFunc(kinds, func(k level.Kind) bool { return k.Name == name })
	}
	return slices.ContainsFunc(weapons, func(w level.Weapon) bool { return w.Name == name })
}

// between returns the renames that lead from the end of one list to the end of another, as after an undo.
func between(from, to []Rename) (renames []Rename) {
	for len(from) > 0 && len(to) > 0 && from[0] == to[0] {
		from, to = from[1:], to[1:]
	}
	for _, r := range slices.Backward(from) {
		renames = append(renames, Rename{r.What, r.To, r.From})
	}
	return append(renames, to...)
}

// follow renames what a level takes from its game, and reports whether there was any of it.
func follow(l *level.Level, renames []Rename) (changed bool) {
	for _, r := range renames {
		if !defines(l.Kinds, l.Weapons, r.What, r.From) && slices.Contains(document.Names(l, r.What), r.From) {
			l.Rename(r.What, r.From, r.To)
			changed = true
		}
	}
	return changed
}
