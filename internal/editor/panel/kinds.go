package panel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// kindsPage edits the level's own kinds of thing.
func (in *Inspector) kindsPage(f form) {
	l := in.Desk.Doc.Level
	f.Heading("This level's own kinds of thing")
	row := f.Wide()
	f.Dropdown("New kind", widget.CutRight(&row, f.Px(110)), "New, like…", in.newKindItems)
	if len(l.Kinds) == 0 {
		f.Label(row, widget.Muted, "None yet")
		f.Note(widget.Muted, "Make a new enemy, item or decoration from one that is like it. It then appears in the palette.")
		return
	}
	widget.CutRight(&row, f.Px(widget.Gap))
	in.kind = min(in.kind, len(l.Kinds)-1)
	f.Dropdown("Own kinds", row, l.Kinds[in.kind].Name, func() (items []widget.Item) {
		for i, kind := range l.Kinds {
			items = append(items, widget.Item{Label: cmp.Or(kind.Name, "(no name)"), Checked: i == in.kind, Do: func() { in.kind = i }})
		}
		return items
	})
	f.Space(widget.Gap)
	in.kindName(f)
	edit(in.Desk.Doc, "Edit kind", &l.Kinds[in.kind], f.kind)
	f.Space(widget.Gap)
	if f.button(widget.Button{Label: "Delete kind", Tip: "The things of this kind go with it"}) {
		in.deleteKind()
	}
}

func (in *Inspector) newKindItems() (items []widget.Item) {
	d, catalog := in.Desk, in.Desk.Doc.Level.Catalog()
	for _, kind := range catalog.Kinds {
		items = append(items, widget.Item{Label: kind.Name, Do: func() {
			for n, base, taken := 2, kind.Name, true; taken; n++ {
				kind.Name = fmt.Sprint(base, "-", n)
				_, taken = catalog.Find(kind.Name)
			}
			d.Doc.Touch("New kind")
			in.kind, d.Doc.Level.Kinds = len(d.Doc.Level.Kinds), append(d.Doc.Level.Kinds, kind)
			d.Hand.Thing = level.Thing{Kind: kind.Name}
			d.Choose(tool.Thing)
		}})
	}
	return items
}

// kindName renames a kind, and its things with it. A stock kind's name makes it replace that kind.
func (in *Inspector) kindName(f form) {
	const label = "Name"
	d, l := in.Desk, in.Desk.Doc.Level
	name := l.Kinds[in.kind].Name
	if !f.TextField(label, f.Row(label, "A stock kind's name, such as guard, replaces that kind in this level"), &name, "") {
		return
	}
	shown := l.Kinds[in.kind].Name
	d.Doc.Revert() // Or a name on the way to the one meant, such as guard, would take that kind's things along.
	in.kind = min(in.kind, len(l.Kinds)-1)
	kind, name := &l.Kinds[in.kind], strings.TrimSpace(name)
	old := kind.Name
	if name != "" && !slices.ContainsFunc(l.Kinds, func(other level.Kind) bool { return other.Name == name }) {
		d.Doc.Touch("Rename kind")
		kind.Name, kind.Sprite = name, cmp.Or(kind.Sprite, old)
		for i := range l.Things {
			if l.Things[i].Kind == old && old != "" {
				l.Things[i].Kind = name
			}
		}
	}
	if d.Hand.Thing.Kind == shown {
		d.Hand.Thing.Kind = kind.Name
	}
}

func (in *Inspector) deleteKind() {
	d, l := in.Desk, in.Desk.Doc.Level
	name := l.Kinds[in.kind].Name
	d.Doc.Touch("Delete kind")
	l.Kinds = slices.Delete(l.Kinds, in.kind, in.kind+1)
	if _, remains := l.Catalog().Find(name); !remains && name != "" {
		l.Things = slices.DeleteFunc(l.Things, func(thing level.Thing) bool { return thing.Kind == name })
		d.Deselect()
	}
}

func (f form) kind(kind *level.Kind) {
	// defaulted is a row for a number that is 1 when the file leaves it out.
	defaulted := func(label, explanation string, value *float64, span widget.Range) {
		shown := cmp.Or(*value, 1)
		if f.number(label, explanation, &shown, span); shown != cmp.Or(*value, 1) {
			*value = shown
		}
	}
	f.picture("Picture", "", &kind.Sprite, texture.Decoration, "Same as its name")
	defaulted("Height", "", &kind.Scale, scaleRange)
	f.number("Raised by", "Above the floor", &kind.Z, heightRange)
	f.flag("Solid", "Blocks the way", &kind.Solid)

	f.Heading("When picked up, it gives")
	f.key("Key", "", &kind.Key)
	f.amount("Health", "", &kind.Health)
	f.amount("Ammunition", "", &kind.Ammo)
	f.amount("Treasure", "", &kind.Treasure)

	f.Heading("As an enemy")
	if f.amount("Hit points", "More than 0 makes it an enemy", &kind.HitPoints); kind.IsEnemy() {
		f.amount("Damage", "What one attack takes from the player", &kind.Damage)
		f.number("Speed", "", &kind.Speed, widget.Range{Max: level.MaxSpeed, Step: 0.1, Unit: "tiles a second"})
		defaulted("Reach", "How far away it attacks from", &kind.Reach, widget.Range{Min: level.MinLength, Max: level.MaxReach, Step: 0.1, Unit: "tiles"})
		defaulted("Reload", "The time between attacks", &kind.Reload, widget.Range{Min: level.MinLength, Max: level.MaxReload, Step: 0.1, Unit: "seconds"})
	}
}
