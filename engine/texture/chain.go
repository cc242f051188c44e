package texture

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
)

// A Chain is the packs in which a name is looked up, first to last.
type Chain []*Pack

// NewChain chains the packs that are not nil, and then the default pack unless it is among them, or the program
// was built without it.
func NewChain(packs ...*Pack) (Chain, error) {
	c := slices.DeleteFunc(slices.Clone(packs), func(p *Pack) bool { return p == nil })
	if slices.ContainsFunc(c, (*Pack).IsDefault) || !IsBuiltIn(DefaultPack) {
		return c, nil
	}
	last, err := BuiltIn(DefaultPack)
	if err != nil {
		return nil, err
	}
	return append(c, last), nil
}

// Load returns the textures for uses from the named packs and then the default one. Each is a built-in pack, or the path
// of a folder or a zip; an empty name is passed over.
func Load(uses []Use, packs ...string) (*Set, []Warning, error) {
	var opened []*Pack
	for _, name := range packs {
		if name == "" {
			continue
		}
		p, err := Find(name, ".")
		if err != nil {
			return nil, nil, err
		}
		opened = append(opened, p)
	}
	c, err := NewChain(opened...)
	if err != nil {
		return nil, nil, err
	}
	return c.Load(context.Background(), uses, Options{})
}

// Has reports whether name is a colour, or a texture in any of the packs.
func (c Chain) Has(name string) bool {
	_, ok := c.first(name)
	return ok || isColor(name)
}

// Names returns every texture in the chain: the stock names, and then the packs' own. One of those that has poses is an
// enemy or a weapon, and so are its poses. Nothing says the role of the rest, and they count as walls.
func (c Chain) Names() []Use {
	names := Stock()
	roles := stockRoles()
	for _, p := range c {
		for _, name := range p.Names() {
			if roles[key(name)] == 0 {
				roles[key(name)] = c.roleOf(name)
				names = append(names, Use{name, roles[key(name)]})
			}
		}
	}
	return names
}

func (c Chain) roleOf(name string) Role {
	for _, role := range []Role{Enemy, Weapon} {
		if c.isPose(Use{name, role}) || slices.ContainsFunc(role.poses(), func(pose string) bool { return c.Has(name + pose) }) {
			return role
		}
	}
	return Wall
}

// isPose reports whether a texture shows another one doing something.
func (c Chain) isPose(use Use) bool {
	return slices.ContainsFunc(use.Role.poses(), func(pose string) bool {
		figure, found := strings.CutSuffix(key(use.Name), pose)
		return found && c.Has(figure)
	})
}

// Placeable is [Chain.Names] without what has no place of its own in a level: poses, weapons in hand, effects and pages.
func (c Chain) Placeable() []Use {
	return slices.DeleteFunc(c.Names(), func(use Use) bool {
		return use.Role == Weapon || use.Role == Effect || use.Role == Page || c.isPose(use)
	})
}

// Thumbnail returns the first frame of what a name would stand for in a level with these uses, reduced to
// [ThumbnailDetail]. It keeps nothing, and gives the checkerboard for what cannot be found or read.
func (c Chain) Thumbnail(ctx context.Context, use Use, uses []Use) (*Texture, error) {
	if color, err := ParseColor(use.Name); err == nil {
		return Solid(color), nil
	}
	var matches matching
	if len(c) > 0 && (!c[0].Has(use.Name) || c[0].mayBeSprite(key(use.Name))) {
		var err error
		if matches, err = c.match(ctx, tidy(append(slices.Clip(uses), use)), Options{Workers: 1}); err != nil {
			return nil, err
		}
	}
	for _, use := range tidy([]Use{use}) {
		for _, s := range c.sources(use.want(), matches) {
			var b batch
			o := b.orderStill(s.entry, ThumbnailDetail)
			if err := b.run(ctx, Options{Workers: 1}, false, nil); err != nil {
				return nil, err
			}
			if a, fault := b.animation(o); fault == nil {
				return a.First(), nil
			}
		}
	}
	return checkerboard(), nil
}

// A source is an entry and the pack that it is in.
type source struct {
	pack  *Pack
	entry *entry
}

// first returns what a name leads to when nothing is matched by likeness.
func (c Chain) first(name string) (source, bool) {
	for _, p := range c {
		if e := p.entries[key(name)]; e != nil {
			return source{p, e}, true
		}
	}
	return source{}, false
}

// sources returns all that a want leads to, best first.
func (c Chain) sources(w want, matches matching) []source {
	var found []source
	name := key(w.name)
	for _, p := range c {
		if match := matches.byName[name]; match.pack == p {
			found = append(found, match)
		} else if e := p.entries[name]; e != nil {
			found = append(found, source{p, e.as(w)})
		}
	}
	return found
}

// stranger finds the picture or the sound, as the advice says, that would have a name if its format were read.
func (c Chain) stranger(name, advice string) (Warning, bool) {
	for _, p := range c {
		if advice == pictureAdvice && p.Has(name) || advice == soundAdvice && p.HasSound(name) {
			break
		}
		if i := slices.IndexFunc(p.Strangers, func(w Warning) bool {
			return strings.HasSuffix(w.Message, advice) && strings.EqualFold(file.Stem(w.File), name)
		}); i >= 0 {
			return p.Strangers[i], true
		}
	}
	return Warning{}, false
}

// tidy returns the uses that name pictures, once each, in an order that does not depend on the one given.
// A stock name keeps its stock role, whatever a level does with it.
func tidy(uses []Use) []Use {
	stock := stockRoles()
	var tidied []Use
	for _, use := range uses {
		if use.Name == "" || isColor(use.Name) {
			continue
		}
		if role, ok := stock[key(use.Name)]; ok && use.Role != Enemy && use.Role != Weapon {
			use.Role = role
		}
		tidied = append(tidied, Use{strings.ToLower(use.Name), use.Role})
	}
	slices.SortFunc(tidied, func(a, b Use) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Role, b.Role)) })
	return slices.Compact(tidied)
}

func isColor(name string) bool {
	if !strings.HasPrefix(name, "#") {
		return false
	}
	_, err := ParseColor(name)
	return err == nil
}
