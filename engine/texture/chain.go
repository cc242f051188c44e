package texture

import (
	"slices"
	"strings"
)

// A Chain is the packs in which a name is looked up, first to last.
type Chain []*Pack

// NewChain chains the packs that are not nil, and then the default pack unless it is among them.
func NewChain(packs ...*Pack) (Chain, error) {
	c := slices.DeleteFunc(slices.Clone(packs), func(p *Pack) bool { return p == nil })
	if slices.ContainsFunc(c, (*Pack).IsDefault) {
		return c, nil
	}
	last, err := BuiltIn(DefaultPack)
	if err != nil {
		return nil, err
	}
	return append(c, last), nil
}

// Has reports whether name is a colour, or a texture in any of the packs.
func (c Chain) Has(name string) bool {
	_, ok := c.first(name)
	return ok || isColor(name)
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

func isColor(name string) bool {
	if !strings.HasPrefix(name, "#") {
		return false
	}
	_, err := ParseColor(name)
	return err == nil
}
