package panel

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A roster is a list of kinds or of weapons that a level or a game defines.
type roster[T any] struct {
	*history.History
	noun string
	list *[]T
	// name and sprite point to those keys of an entry, and sort says in a word what it is.
	name, sprite func(*T) *string
	sort         func(*T) string
	// models returns all that a new one can be made like, as they are written.
	models func() []T
	// chosen is the index of the one that is being edited.
	chosen *int
	// renamed is told of a new one as having had no name, and of one that is deleted as having none now.
	renamed func(from, to string)
}

// kindRoster returns the roster of a level's own kinds or, given its front, of a game's.
func kindRoster(h *history.History, list *[]level.Kind, l *level.Level, chosen *int, renamed func(from, to string)) roster[level.Kind] {
	return roster[level.Kind]{
		History: h, noun: "kind", list: list, chosen: chosen, renamed: renamed, sort: sortOf,
		name: func(k *level.Kind) *string { return &k.Name },
		sprite: func(k *level.Kind) *string {
			k.Sprite = cmp.Or(k.Sprite, k.Name) // It must keep its look under another name.
			return &k.Sprite
		},
		models: func() []level.Kind {
			kinds := slices.Concat(l.Kinds, cmp.Or(l.Game, new(level.Game)).Kinds, level.StockGame().Kinds)
			rank := func(k level.Kind) int { return slices.Index([]bool{k.IsEnemy(), k.IsItem(), true}, true) }
			slices.SortStableFunc(kinds, func(a, b level.Kind) int { return rank(a) - rank(b) })
			return kinds
		},
	}
}

// weaponRoster is [kindRoster] for weapons.
func weaponRoster(h *history.History, list *[]level.Weapon, l *level.Level, chosen *int, renamed func(from, to string)) roster[level.Weapon] {
	return roster[level.Weapon]{
		History: h, noun: "weapon", list: list, chosen: chosen, renamed: renamed,
		name:   func(w *level.Weapon) *string { return &w.Name },
		sprite: func(w *level.Weapon) *string { return &w.Sprite },
		sort: func(w *level.Weapon) string {
			return []string{"melee", "projectile", "instant"}[slices.Index([]bool{w.Melee, w.Projectile != "", true}, true)]
		},
		models: func() []level.Weapon {
			return slices.Concat(l.Weapons, cmp.Or(l.Game, new(level.Game)).Weapons, level.StockGame().Weapons)
		},
	}
}

func sortOf(kind *level.Kind) string {
	return []string{"enemy", "item", "decoration"}[slices.Index([]bool{kind.IsEnemy(), kind.IsItem(), true}, true)]
}

func (r roster[T]) names(entries []T) []string {
	names := make([]string, len(entries))
	for i := range entries {
		names[i] = *r.name(&entries[i])
	}
	return names
}

// current returns the one that is being edited, or nil.
func (r roster[T]) current() *T {
	*r.chosen = max(min(*r.chosen, len(*r.list)-1), 0)
	if len(*r.list) == 0 {
		return nil
	}
	return &(*r.list)[*r.chosen]
}

// add appends an entry under a name that no other has, and chooses it.
func (r roster[T]) add(entry T) {
	r.Touch("New " + r.noun)
	r.sprite(&entry)
	*r.name(&entry) = document.Fresh(*r.name(&entry), r.names(r.models())...)
	*r.chosen, *r.list = len(*r.list), append(*r.list, entry)
	r.renamed("", *r.name(&entry))
}

// addLike adds an entry that is named after its sprite, unless there is one of that name.
func addLike[T any](r roster[T], like, sprite string) {
	models := r.models()
	if names := r.names(models); !slices.Contains(names, sprite) {
		entry := models[max(slices.Index(names, like), 0)]
		*r.name(&entry), *r.sprite(&entry) = sprite, sprite
		r.add(entry)
	}
}

// likes returns the menu that makes a new one, ready to be named.
func (r roster[T]) likes(f form) (items []widget.Item) {
	for _, model := range r.models() {
		label := "Like " + *r.name(&model)
		if !slices.ContainsFunc(items, func(item widget.Item) bool { return item.Label == label }) {
			items = append(items, widget.Item{Label: label, Keys: r.sort(&model), Do: func() {
				r.add(model)
				f.awaited = f.prefix + "Name"
			}})
		}
	}
	return items
}

// plusButton shows that menu as an icon.
func (r roster[T]) plusButton(f form, area image.Rectangle) {
	f.MenuButton(area, widget.Button{Label: "New " + r.noun, Icon: widget.IconPlus, Bare: true}, func() []widget.Item { return r.likes(f) })
}

// menu shows a row from which one is chosen, or a new one made.
func (r roster[T]) menu(f form) {
	row := f.Wide()
	f.Dropdown("New "+r.noun, widget.CutRight(&row, f.Px(72)), "New", func() []widget.Item { return r.likes(f) })
	widget.CutRight(&row, f.Px(widget.Gap))
	if r.current() == nil {
		f.Label(row, widget.Muted, "None yet")
		return
	}
	f.Select("Own "+r.noun+"s", row, r.names(*r.list), r.chosen)
}

// edit shows the form of the one that is chosen.
func (r roster[T]) edit(f form, warning string) {
	if r.current() == nil {
		return
	}
	r.rename(f)
	if entry := r.current(); entry != nil && f.fields(entry, special{"name": nil}) {
		r.Touch("Edit " + r.noun)
	}
	f.Space(widget.Gap)
	if f.button(widget.Button{Label: "Delete " + r.noun, Tip: warning}) {
		name := *r.name(r.current())
		r.Touch("Delete " + r.noun)
		*r.list = slices.Delete(*r.list, *r.chosen, *r.chosen+1)
		r.renamed(name, "")
	}
}

func (r roster[T]) rename(f form) {
	name := *r.name(r.current())
	if !f.line(f.prefix+"Name", f.Row("Name", "A stock "+r.noun+"'s name replaces that one"), &name, "") {
		return
	}
	r.Revert() // Or a name on the way to the one meant, such as guard, would take that one's uses along.
	name = strings.TrimSpace(name)
	if name != "" && r.current() != nil && !slices.Contains(r.names(*r.list), name) {
		r.Touch("Rename " + r.noun)
		r.sprite(r.current())
		old := *r.name(r.current())
		*r.name(r.current()) = name
		r.renamed(cmp.Or(old, name), name)
	}
}
