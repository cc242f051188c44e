package texture

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"

	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// An Extract is the part of a chain of packs that is in use, as one pack that looks and sounds the same by itself.
type Extract struct {
	// Files has the content of each file of that pack, by its path with slashes. Pictures and sounds are as they were.
	Files map[string][]byte
	// Origins says where each of those came from, but for pack.toml.
	Origins map[string]Origin
	// Packs are those that gave something, in the order of the chain.
	Packs []*Pack
	// Warnings are those of [Chain.Load], and those of the sounds that cannot be played.
	Warnings []Warning
}

// An Origin is a file in a pack.
type Origin struct {
	Pack *Pack
	// Label is what a message would call the file.
	Label string
}

// Extract gathers what [Chain.Load] shows for uses, and the sounds with those names. A sound that no pack has is left out,
// and so are the stock enemies, weapons and decorations that are not among the uses.
func (c Chain) Extract(ctx context.Context, uses []Use, sounds []string) (*Extract, error) {
	l, err := c.load(ctx, normalize(uses), Options{OnlyUsed: true})
	if err != nil {
		return nil, err
	}
	x := &Extract{Files: map[string][]byte{}, Origins: map[string]Origin{}, Warnings: l.warnings}
	gave := map[*Pack]bool{}
	definitions := map[string]Definition{}
	for _, name := range slices.Sorted(maps.Keys(l.settled)) {
		s := l.settled[name]
		d := s.entry.Definition
		for _, f := range s.entry.files {
			copied := path.Join(strconv.Itoa(slices.Index(c, s.pack)), f.path) // Packs may have the same paths.
			if d.Files = append(d.Files, copied); x.Files[copied] != nil {
				continue
			}
			if x.Files[copied], err = f.bytes(imagefile.MaxBytes); err != nil {
				return nil, fmt.Errorf("%s: %w", f.label, err)
			}
			x.Origins[copied] = Origin{s.pack, f.label}
		}
		definitions[name], gave[s.pack] = d, true
	}
	for _, name := range sounds {
		for _, p := range c {
			if x.addSound(p, name) {
				gave[p] = true
				break
			}
		}
	}
	x.Packs = slices.DeleteFunc(slices.Clone(c), func(p *Pack) bool { return !gave[p] })
	x.Files[ManifestName], err = Define(ManifestName, nil, definitions)
	return x, err
}

// addSound reports whether the pack has a sound of that name that can be played.
func (x *Extract) addSound(p *Pack, name string) bool {
	data, err := Chain{p}.Sound(name)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			x.Warnings = append(x.Warnings, Warning{Message: err.Error()})
		}
		return false
	}
	f := p.sounds[key(name)]
	copied := path.Join("sounds", path.Base(f.path))
	x.Files[copied], x.Origins[copied] = data, Origin{p, f.label}
	return true
}
