package texture

import (
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/gridcast/gridcast/engine/texture/likeness"
)

// A Match says which picture of a whole pack stands in for a name that the pack lacks.
type Match struct {
	Use
	// Texture is the picture's own name in the pack.
	Texture string
	// Definition binds the name to it, or to one tile of it. Its paths start from the top of the pack.
	Definition
}

// Matches returns what the chain's first pack would put in place of the walls, floors and ceilings that it lacks, in the
// order of uses, and why it passed over any pictures. It takes the pack for a whole one, whether or not it is.
func (c Chain) Matches(ctx context.Context, uses []Use, options Options) ([]Match, []Warning, error) {
	found, err := c.matchTo(ctx, 0, normalize(uses), options)
	var matches []Match
	for _, use := range uses {
		if s, ok := found.byName[key(use.Name)]; ok {
			match := Match{use, s.entry.name, s.entry.Definition}
			for _, f := range s.entry.files {
				match.Files = append(match.Files, f.path)
			}
			matches = append(matches, match)
			delete(found.byName, key(use.Name))
		}
	}
	return matches, found.warnings, err
}

// IsWhole reports whether choosing the pack changes the whole look of a level with these uses. A built-in pack does,
// and so does a download: a pack without a pack.toml in which most pictures bear neither a stock name nor a used one.
func (p *Pack) IsWhole(uses []Use) bool {
	if p.builtIn != "" || p.manifest != "" {
		return p.builtIn != ""
	}
	meant := map[string]bool{}
	for _, w := range wantsOf(slices.Concat(uses, Stock())) {
		if e := p.entries[key(w.name)]; e != nil {
			meant[key(stem(path.Base(e.files[0].path)))] = true
		}
	}
	others := 0
	for _, e := range p.pictures {
		if !meant[key(stem(path.Base(e.files[0].path)))] {
			others++
		}
	}
	return 2*others > len(p.pictures)
}

// A matching holds, by the key of a name, the picture that stands in for it.
type matching struct {
	byName   map[string]source
	warnings []Warning
}

// match uses the first whole pack. That takes every surface that reaches it, so no later one has any left to match.
func (c Chain) match(ctx context.Context, uses []Use, options Options) (matching, error) {
	at := slices.IndexFunc(c, func(p *Pack) bool { return p.IsWhole(uses) })
	if at < 0 {
		return matching{}, nil
	}
	return c.matchTo(ctx, at, uses, options)
}

// matchTo is match for the whole pack at a place in the chain.
func (c Chain) matchTo(ctx context.Context, at int, uses []Use, options Options) (matching, error) {
	whole, later := c[at], c[at+1:]
	used := later.surfacesToMatch(uses, c[:at], whole)
	if len(used) == 0 {
		return matching{}, nil
	}
	stock, candidates := later.surfacesToMatch(Stock(), nil, whole), whole.candidates(options)
	if err := examine(ctx, slices.Concat(candidates, used, stock), options); err != nil {
		return matching{}, err
	}

	m := matching{byName: map[string]source{}}
	var pictures []*likeness.Subject
	entries := map[*likeness.Subject]*entry{}
	shown, named := whole.entriesOf(uses), whole.entriesOf(Stock())
	for _, candidate := range candidates {
		if candidate.fault != nil {
			m.warnings = append(m.warnings, *candidate.fault)
		}
		for _, v := range candidate.views[:min(len(candidate.views), maxViews-len(pictures))] {
			s := &likeness.Subject{Look: v.look, Hints: candidate.hints, Shown: shown[candidate.entry], Named: named[candidate.entry]}
			pictures, entries[s] = append(pictures, s), v.of(candidate.entry)
		}
	}
	pictures = likeness.Usable(pictures)
	if len(pictures) == 0 {
		m.warnings = append(m.warnings, Warning{File: cmp.Or(whole.Path, whole.Name), Message: "no picture is solid enough for a wall"})
	}
	for name, chosen := range likeness.Choose(whole.lacking(used), whole.lacking(stock), pictures) {
		m.byName[name] = source{whole, entries[chosen]}
	}
	return m, nil
}

func (p *Pack) entriesOf(uses []Use) map[*entry]bool {
	entries := map[*entry]bool{}
	for _, use := range uses {
		entries[p.entries[key(use.Name)]] = true
	}
	return entries
}

// surfacesToMatch returns the surfaces among uses that are in c and not in earlier, and that the whole pack may lack.
func (c Chain) surfacesToMatch(uses []Use, earlier Chain, whole *Pack) []*candidate {
	var surfaces []*candidate
	seen := map[string]bool{}
	for _, use := range uses {
		name := key(use.Name)
		s, ok := c.first(name)
		if ok && use.Role.isSurface() && !seen[name] && !earlier.Has(name) && (!whole.Has(name) || whole.mayBeSprite(name)) {
			seen[name] = true
			surfaces = append(surfaces, &candidate{source: s, name: name, hints: likeness.HintsOfName(name, use.Role == Wall)})
		}
	}
	return surfaces
}

// mayBeSprite reports whether a download may mean a figure by the name of a stock wall, as they often do.
func (p *Pack) mayBeSprite(name string) bool {
	return p.builtIn == "" && p.manifest == "" && slices.Contains([]string{"pillar", "banner", "shelf", "crate"}, name)
}

// lacking returns the surfaces that can be read, and for which the pack has no picture, or only a figure on a backdrop.
func (p *Pack) lacking(surfaces []*candidate) (subjects []*likeness.Subject) {
	for _, surface := range surfaces {
		if own := p.entries[surface.name]; own != nil {
			if g, _ := p.cache.looks.get(own); len(g.views) != 1 || g.views[0].look.IsSolid() {
				continue
			}
		}
		if len(surface.views) > 0 {
			subjects = append(subjects, &likeness.Subject{Name: surface.name, Look: surface.views[0].look, Hints: surface.hints})
		}
	}
	return subjects
}
