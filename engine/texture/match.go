package texture

import (
	"cmp"
	"context"
	"hash/crc32"
	"maps"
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
		if s, ok := found[key(use.Name)]; ok {
			matches = append(matches, Match{use, s.entry.name, s.entry.files[0].path})
			delete(found, key(use.Name))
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

// match returns, by the key of a name, the picture that stands in for it. The first whole pack takes every surface that
// reaches it, so no later one has any left to match.
func (c Chain) match(ctx context.Context, uses []Use, options Options) (map[string]source, error) {
	at := slices.IndexFunc(c, func(p *Pack) bool { return p.IsWhole(uses) })
	if at < 0 {
		return nil, nil
	}
	return c.matchTo(ctx, at, uses, options)
}

// matchTo is match for the whole pack at a place in the chain.
func (c Chain) matchTo(ctx context.Context, at int, uses []Use, options Options) (map[string]source, error) {
	whole, later := c[at], c[at+1:]
	used := later.wishes(uses, c[:at+1])
	if len(used) == 0 {
		return nil, nil
	}
	stock := later.wishes(Stock(), c[at:at+1])
	pictures, err := whole.candidates(ctx)
	if err != nil {
		return nil, err
	}
	if err := lookAt(ctx, slices.Concat(pictures, used, stock), options); err != nil {
		return nil, err
	}
	pictures = slices.DeleteFunc(pictures, func(s *subject) bool { return s.look == nil || s.look.cover < leastCover })
	unmatchable := func(s *subject) bool { return s.look == nil || !s.look.opaque } // Holes are there to be seen through.
	used, stock = slices.DeleteFunc(used, unmatchable), slices.DeleteFunc(stock, unmatchable)

	shown := map[*entry]bool{} // By their own names.
	for _, use := range uses {
		if e := whole.entries[key(use.Name)]; e != nil {
			shown[e] = true
		}
	}
	matches := map[string]source{}
	for name, picture := range choose(used, stock, pictures, shown) {
		matches[name] = picture.source
	}
	return matches, nil
}

// A subject is one side of a match: a name and the picture that it has so far, or a picture of the whole pack.
type subject struct {
	Use
	source
	look  *look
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

// candidates returns the pictures of a whole pack that are worth looking at, within the bounds. Those whose names promise
// most come first. The rest are in the order of a hash of their names, which samples every part of a large pack.
func (p *Pack) candidates(ctx context.Context) ([]*subject, error) {
	roles := stockRoles()
	var all []*subject
	for _, e := range p.listed() {
		role, isStock := roles[key(e.name)]
		switch {
		case isStock && role.isSurface():
			all = append(all, &subject{source: source{p, e}, hints: hintsOfName(Use{key(e.name), role})})
		case !isStock && p.builtIn == "":
			all = append(all, &subject{source: source{p, e}, hints: hintsOfFile(e.files[0].path)})
		}
	}
	hash := func(s *subject) uint32 { return crc32.ChecksumIEEE([]byte(key(s.entry.name))) }
	slices.SortStableFunc(all, func(a, b *subject) int {
		return cmp.Or(cmp.Compare(b.hints.promise(), a.hints.promise()), cmp.Compare(hash(a), hash(b)))
	})
	if i := slices.IndexFunc(all, func(s *subject) bool { return s.hints.notColor }); i > 0 {
		all = all[:i]
	}
	all = all[:min(len(all), maxCandidates)]

	pixels := 0
	for i, s := range all {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if pixels += s.pixels(); pixels > maxCandidatePixels && i >= minCandidates {
			return all[:i], nil
		}
	}
	return all, nil
}

// pixels returns the size of the subject's picture, or 0 if it cannot be read.
func (s *subject) pixels() int {
	pixels, current := s.pack.cache.pixels.get(s.entry)
	if !current {
		size, _ := s.entry.files[0].pictureSize()
		pixels = size.X * size.Y
		s.pack.cache.pixels.put(s.entry, pixels)
	}
	return pixels
}

// lookAt gives each subject its look. A picture that breaks keeps the look that it had, so that saving it moves no match.
func lookAt(ctx context.Context, subjects []*subject, options Options) error {
	var todo []source
	var entries []*entry
	for _, s := range subjects {
		if _, current := s.pack.cache.looks.get(s.entry); !current && !slices.Contains(entries, s.entry) {
			todo, entries = append(todo, s.source), append(entries, s.entry)
		}
	}
	err := options.each(ctx, entries, true, func(d *decoder, i int) {
		s := todo[i]
		l, _ := s.pack.cache.looks.get(s.entry)
		if t, err := s.entry.still(d, lookDetail); err == nil {
			l = lookOf(t)
		}
		s.pack.cache.looks.put(s.entry, l)
	})
	for _, s := range subjects {
		s.look, _ = s.pack.cache.looks.get(s.entry)
	}
	return err
}

// choose returns a picture for each used name. If the pack is large enough it is first shared out among all the stock
// names, so that a wall looks the same in every level, and does not change in the editor when another is painted.
func choose(used, stock, pictures []*subject, shown map[*entry]bool) map[string]*subject {
	chosen := map[string]*subject{}
	taken := maps.Clone(shown)
	if sound := slices.DeleteFunc(slices.Clone(pictures), (*subject).isFlawed); len(sound) >= len(stock) {
		shares := shareOut(stock, sound, map[*entry]bool{})
		used = slices.DeleteFunc(slices.Clone(used), func(s *subject) bool {
			share := shares[s.Name]
			if share == nil || taken[share.entry] {
				return false
			}
			chosen[s.Name], taken[share.entry] = share, true
			return true
		})
	}
	maps.Copy(chosen, shareOut(used, pictures, taken))
	return chosen
}

// shareOut gives each wish a picture, the most alike pair first. No picture is given twice until all are taken.
func shareOut(wishes, pictures []*subject, taken map[*entry]bool) map[string]*subject {
	type pair struct {
		wish, picture *subject
		cost          int
	}
	var pairs []pair
	for _, wish := range wishes {
		for _, picture := range pictures {
			pairs = append(pairs, pair{wish, picture, unlikeness(wish, picture)})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(a.cost, b.cost) })

	shares := map[string]*subject{}
	for len(pairs) > 0 {
		for _, p := range pairs {
			if shares[p.wish.Name] == nil && !taken[p.picture.entry] {
				shares[p.wish.Name], taken[p.picture.entry] = p.picture, true
			}
		}
		pairs = slices.DeleteFunc(pairs, func(p pair) bool { return shares[p.wish.Name] != nil })
		taken = map[*entry]bool{}
	}
	return shares
}
