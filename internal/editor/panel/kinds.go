package panel

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (in *Inspector) kinds() roster[level.Kind] {
	doc := in.Workspace.Doc
	return kindRoster(doc.History, &doc.Level.Kinds, doc.Level, &in.kind, in.kindRenamed)
}

func (in *Inspector) weapons() roster[level.Weapon] {
	doc := in.Workspace.Doc
	return weaponRoster(doc.History, &doc.Level.Weapons, doc.Level, &in.weapon, func(from, to string) {
		in.showsWeapons = true
		if from != "" && to != "" {
			doc.Level.Rename(level.ToWeapon, from, to)
		}
	})
}

// AddKind gives the level a kind like a stock one, with a sprite and a name of its own, and turns to it.
func (in *Inspector) AddKind(like, sprite string) {
	addLike(in.kinds(), like, sprite)
	in.page, in.showsWeapons = kindsPage, false
}

// AddWeapon is [Inspector.AddKind] for a weapon.
func (in *Inspector) AddWeapon(like, sprite string) {
	addLike(in.weapons(), like, sprite)
	in.page = kindsPage
}

// kindsPage edits the level's own kinds of thing and weapons.
func (in *Inspector) kindsPage(f form) {
	f.Heading("This level's own")
	choose(f, "Show", "", &in.showsWeapons, []bool{false, true}, "Kinds of thing", "Weapons")
	if in.showsWeapons {
		f = f.within("weapon")
		in.weapons().menu(f)
		in.weapons().edit(f, "")
	} else {
		in.kinds().menu(f)
		in.kinds().edit(f, "The things of this kind go with it")
	}
	if l := in.Workspace.Doc.Level; len(l.Kinds)+len(l.Weapons) == 0 {
		f.Note(widget.Muted, "Make a new enemy, item, decoration or weapon from one that is like it. Those on a game's page are for all its levels.")
	}
}

func (in *Inspector) kindRenamed(from, to string) {
	ws, l := in.Workspace, in.Workspace.Doc.Level
	if _, remains := l.Catalog().Find(from); to == "" && !remains && from != "" {
		l.Things = slices.DeleteFunc(l.Things, func(thing level.Thing) bool { return thing.Kind == from })
		ws.Deselect()
	}
	if to == "" {
		return
	}
	if from != "" {
		l.Rename(level.ToKind, from, to)
	} else {
		ws.Choose(tool.Thing)
	}
	*tool.Held[level.Thing](ws) = level.Thing{Kind: to}
}
