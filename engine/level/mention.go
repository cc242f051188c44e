package level

import (
	"iter"
	"slices"

	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// A Mention is one place where a level or a game gives the name of something: a picture, a tag, a kind, a file.
type Mention struct {
	// Spec is that of the key that holds the name.
	*Spec
	Name string
	// Owner points to the part that has the key, such as a [Thing] or an [Action].
	Owner any

	node *tomlfile.Node
}

// Line returns the line that the name was read from, or 0.
func (m Mention) Line() int { return lineOf(m.node) }

// A visitor is shown a mention, and returns the name that is to stand there.
type visitor func(Mention) string

func (ks keys[T]) walk(table *tomlfile.Node, t *T, visit visitor) {
	for i := range ks {
		switch k := &ks[i]; {
		case k.inner != nil:
			k.inner.walk(table.Child(k.Key), t, visit)
		case k.Type == Texts:
			names, n := as[[]string](k.get(t)), table.Child(k.Key)
			renamed := slices.Clone(names)
			for j, name := range names {
				renamed[j] = visit(Mention{&k.Spec, name, t, n.Element(j)})
			}
			if !slices.Equal(names, renamed) {
				k.set(t, renamed)
			}
		case k.Type == Picture || k.Refers != 0:
			if name := as[string](k.get(t)); name != "" {
				if renamed := visit(Mention{k.specFor(t), name, t, table.Child(k.Key)}); renamed != name {
					k.set(t, renamed)
				}
			}
		}
	}
}

// walk leaves out the tiles that are not wanted, if any are.
func (l *Level) walk(wanted []bool, visit visitor) {
	root := l.root()
	levelKeys.walk(root, l, visit)
	for id := range l.Tiles {
		if tile := &l.Tiles[id]; wanted == nil || wanted[id] {
			tileKeys.walk(root.Child("tiles").Child(string(tile.Char)), tile, visit)
		}
	}
	levelLists.walk(root, l, visit)
}

func mentions(walk func(visitor)) iter.Seq[Mention] {
	return func(yield func(Mention) bool) {
		more := true
		walk(func(m Mention) string {
			more = more && yield(m)
			return m.Name
		})
	}
}

// Mentions yields every name that the level gives, but for those in tiles that no cell has.
func (l *Level) Mentions() iter.Seq[Mention] {
	return mentions(func(visit visitor) { l.walk(l.usedTiles(), visit) })
}

// Rename gives a tag, flag, key, kind or the like a new name, wherever the level mentions it.
func (l *Level) Rename(what Referent, from, to string) { l.walk(nil, renamer(what, from, to)) }

func renamer(what Referent, from, to string) visitor {
	return func(m Mention) string {
		if m.Refers == what && m.Name == from {
			return to
		}
		name, wanted := Condition(m.Name).Split()
		if m.Refers == ToCondition && (what == ToFlag && name == from || what == ToKey && KeyNamed(name) == Key(from)) {
			return string(ConditionOf(to, wanted))
		}
		return m.Name
	}
}
