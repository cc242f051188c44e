package texture

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io/fs"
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

// Names returns every texture in the chain: the stock names, and then the packs' own, of which nothing says the role;
// they count as walls.
func (c Chain) Names() []Use {
	names := Stock()
	seen := map[string]bool{}
	for _, use := range names {
		seen[use.Name] = true
	}
	for _, p := range c {
		for _, name := range p.Names() {
			if !seen[key(name)] {
				seen[key(name)] = true
				names = append(names, Use{name, Wall})
			}
		}
	}
	return names
}

// Sound returns the bytes of the first WAV file with that name. If there is none, the error is [fs.ErrNotExist].
func (c Chain) Sound(name string) ([]byte, error) {
	for _, p := range c {
		if f := p.sounds[key(name)]; f != nil {
			data, err := f.bytes(MaxSoundBytes)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", f.label, err)
			}
			return data, nil
		}
	}
	return nil, fmt.Errorf("sound %q: %w", name, fs.ErrNotExist)
}

// Thumbnail returns the first frame of what a name would stand for in a level with these uses, reduced to
// [ThumbnailDetail]. It keeps nothing, and gives the checkerboard for what cannot be found or read.
func (c Chain) Thumbnail(ctx context.Context, use Use, uses []Use) (*Texture, error) {
	if color, err := ParseColor(use.Name); err == nil {
		return Solid(color), nil
	}
	var matches matching
	if len(c) > 0 && !c[0].Has(use.Name) {
		var err error
		if matches, err = c.match(ctx, tidy(append(slices.Clip(uses), use)), Options{Workers: 1}); err != nil {
			return nil, err
		}
	}
	for _, s := range c.sources(use.Name, matches) {
		if t, err := s.entry.still(&decoder{}, ThumbnailDetail); err == nil {
			return t, nil
		}
	}
	return checkerboard(), nil
}

// A source is an entry and the pack that it is in.
type source struct {
	pack  *Pack
	entry *entry
}

// pictureSize reads no more than the header of the entry's first picture. It is zero if that cannot be read.
func (s source) pictureSize() image.Point {
	size, current := s.pack.cache.sizes.get(s.entry)
	if !current {
		_, _ = s.entry.files[0].decode(func(found image.Point) bool { // Decoding it whole reports the fault.
			size = found
			return false
		})
		s.pack.cache.sizes.put(s.entry, size)
	}
	return size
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

// sources returns all that a name leads to, best first.
func (c Chain) sources(name string, matches matching) []source {
	var found []source
	name = key(name)
	for _, p := range c {
		if e := p.entries[name]; e != nil {
			found = append(found, source{p, e})
		} else if matches.byName[name].pack == p {
			found = append(found, matches.byName[name])
		}
	}
	return found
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
		if role, ok := stock[key(use.Name)]; ok && use.Role != Enemy {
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
