package texture

import (
	"cmp"
	"context"
	"hash/crc32"
	"path"
	"slices"
)

// The bounds on the pictures of a whole pack that are looked at.
const (
	maxCandidates      = 256
	minCandidates      = 16 // However large they are.
	maxCandidatePixels = 96 << 20
)

// A Match says which picture of a whole pack stands in for a name that the pack lacks.
type Match struct {
	Use
	// Texture is the picture's own name in the pack, and File its path there.
	Texture, File string
}

// Matches returns what the chain's first pack would put in place of the walls, floors and ceilings that it lacks, in the
// order of uses. It takes the pack for a whole one, whether or not it is.
func (c Chain) Matches(ctx context.Context, uses []Use, options Options) ([]Match, error) {
	found, err := c.matchTo(ctx, 0, tidy(uses), options)
	var matches []Match
	for _, use := range uses {
		if s, ok := found.byName[key(use.Name)]; ok {
			matches = append(matches, Match{use, s.entry.name, s.entry.files[0].path})
			delete(found.byName, key(use.Name))
		}
	}
	return matches, err
}

// IsWhole reports whether choosing the pack changes the whole look of a level with these uses. A built-in pack does,
// and so does a download: a pack without a pack.toml in which most pictures bear neither a stock name nor a used one.
func (p *Pack) IsWhole(uses []Use) bool {
	if p.builtIn != "" || p.manifest != "" {
		return p.builtIn != ""
	}
	meant := map[string]bool{}
	for _, name := range withSprites(slices.Concat(uses, Stock())) {
		if e := p.entries[key(name)]; e != nil {
			meant[key(stem(path.Base(e.files[0].path)))] = true
		}
	}
	strangers := 0
	for _, e := range p.pictures {
		if !meant[key(stem(path.Base(e.files[0].path)))] {
			strangers++
		}
	}
	return 2*strangers > len(p.pictures)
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
	used := later.wishes(uses, c[:at+1])
	if len(used) == 0 {
		return matching{}, nil
	}
	stock := later.wishes(Stock(), c[at:at+1])
	pictures := whole.candidates()
	if err := lookAt(ctx, slices.Concat(pictures, used, stock), options); err != nil {
		return matching{}, err
	}
	m := matching{byName: map[string]source{}}
	for _, picture := range pictures {
		if picture.fault != nil {
			m.warnings = append(m.warnings, *picture.fault)
		}
	}
	if pictures = usable(pictures); len(pictures) == 0 {
		m.warnings = append(m.warnings, Warning{File: cmp.Or(whole.Path, whole.Name), Message: "no picture is solid enough for a wall"})
	}
	unmatchable := func(s *subject) bool { return s.look == nil || !s.look.opaque } // Holes are there to be seen through.
	used, stock = slices.DeleteFunc(used, unmatchable), slices.DeleteFunc(stock, unmatchable)

	shown := map[*entry]bool{} // By their own names.
	for _, use := range uses {
		if e := whole.entries[key(use.Name)]; e != nil {
			shown[e] = true
		}
	}
	for name, picture := range choose(used, stock, pictures, shown) {
		m.byName[name] = picture.source
	}
	return m, nil
}

// usable leaves out the pictures that are unreadable or full of holes, and the copies that packs hold in other sizes and
// formats, which would make two walls look the same.
func usable(pictures []*subject) (kept []*subject) {
	for _, s := range pictures {
		if s.look != nil && s.look.cover >= leastCover && !slices.ContainsFunc(kept, func(k *subject) bool { return k.look.isCopy(s.look) }) {
			kept = append(kept, s)
		}
	}
	return kept
}

// A subject is one side of a match: a name and the picture that it has so far, or a picture of the whole pack.
type subject struct {
	Use
	source
	glance
	hints hints
}

// wishes returns the surfaces among uses that are in c and not in earlier.
func (c Chain) wishes(uses []Use, earlier Chain) []*subject {
	var wishes []*subject
	seen := map[string]bool{}
	for _, use := range uses {
		use.Name = key(use.Name)
		if s, ok := c.first(use.Name); ok && use.Role.isSurface() && !earlier.Has(use.Name) && !seen[use.Name] {
			seen[use.Name] = true
			wishes = append(wishes, &subject{Use: use, source: s, hints: hintsOfName(use)})
		}
	}
	return wishes
}

// candidates returns the pictures of a whole pack that are worth looking at, within the bounds.
func (p *Pack) candidates() []*subject {
	var within []*subject
	pixels := 0
	for _, s := range p.ranked() {
		size := s.pictureSize()
		if pixels += size.X * size.Y; pixels > maxCandidatePixels && len(within) >= minCandidates {
			break
		}
		within = append(within, &s)
	}
	return within
}

// rank returns the pictures whose names promise most. Among equals it goes by a hash of the name, which samples every part
// of a large pack.
func (p *Pack) rank() []subject {
	roles := stockRoles()
	var all []subject
	for _, e := range p.listed() {
		role, isStock := roles[key(e.name)]
		switch {
		case isStock && role.isSurface():
			all = append(all, subject{source: source{p, e}, hints: hintsOfName(Use{key(e.name), role})})
		case !isStock && p.builtIn == "":
			all = append(all, subject{source: source{p, e}, hints: hintsOfFile(e.files[0].path)})
		}
	}
	hash := func(s subject) uint32 { return crc32.ChecksumIEEE([]byte(key(s.entry.name))) }
	slices.SortFunc(all, func(a, b subject) int {
		return cmp.Or(cmp.Compare(b.hints.promise(), a.hints.promise()), cmp.Compare(hash(a), hash(b)), cmp.Compare(a.entry.name, b.entry.name))
	})
	if i := slices.IndexFunc(all, func(s subject) bool { return s.hints.notColor }); i > 0 {
		all = all[:i]
	}
	return slices.Clone(all[:min(len(all), maxCandidates)])
}

// lookAt gives each subject its look. A picture that breaks keeps the look that it had, so that saving it moves no match.
func lookAt(ctx context.Context, subjects []*subject, options Options) error {
	var todo []source
	var entries []*entry
	seen := map[*entry]bool{}
	for _, s := range subjects {
		if _, current := s.pack.cache.looks.get(s.entry); !current && !seen[s.entry] {
			seen[s.entry] = true
			todo, entries = append(todo, s.source), append(entries, s.entry)
		}
	}
	err := options.each(ctx, entries, true, func(d *decoder, i int) {
		s := todo[i]
		g, _ := s.pack.cache.looks.get(s.entry)
		if t, err := s.entry.still(d, lookDetail); err != nil {
			g.fault = &Warning{File: s.entry.files[0].label, Message: err.Error()}
		} else {
			g = glance{look: lookOf(t)}
		}
		s.pack.cache.looks.put(s.entry, g)
	})
	for _, s := range subjects {
		s.glance, _ = s.pack.cache.looks.get(s.entry)
	}
	return err
}
