package texture

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"maps"
	"slices"
)

// memoryBudget is about the most bytes that the textures of one set take. With many large pictures, each keeps less detail.
const memoryBudget = 512 << 20

// Load decodes the textures for uses, in parallel. All the stock sprites come with them, and so do the actions of each
// enemy. A name that is in no pack, or whose picture cannot be read, gets a warning; the only error is that of ctx.
//
// The packs remember what was decoded, so loading again costs only what is new.
func (c Chain) Load(ctx context.Context, uses []Use, options Options) (*Set, []Warning, error) {
	uses = tidy(uses)
	matches, err := c.match(ctx, uses, options)
	if err != nil {
		return nil, nil, err
	}
	l := &loading{
		sources: map[string][]source{}, results: map[*entry]*result{},
		byName: map[string]*Animation{}, told: map[Warning]bool{},
	}
	for _, p := range c {
		l.warnings = append(l.warnings, p.Warnings...)
	}
	for _, w := range matches.warnings {
		l.warn("", w)
	}
	for _, name := range withSprites(uses) {
		l.sources[name] = c.sources(name, matches)
	}
	for _, use := range uses {
		if len(l.sources[use.Name]) == 0 {
			l.warn(use.Name, Warning{Message: fmt.Sprintf("no pack has a texture called %q", use.Name)})
		}
	}

	// Each round tries the next source of the names whose last one could not be read.
	detail := l.affordableDetail()
	for len(l.sources) > 0 {
		if err := l.decode(ctx, detail, options); err != nil {
			return nil, nil, err
		}
		l.settle()
	}
	l.addMissingActions(uses)
	l.forgetUnused(c)
	return NewSet(l.byName), l.warnings, nil
}

// withSprites returns the names of uses and of the sprites that come with them.
func withSprites(uses []Use) []string {
	var names []string
	for _, use := range uses {
		names = append(names, use.Name)
		if use.Role == Enemy {
			for _, action := range actions() {
				names = append(names, use.Name+action)
			}
		}
	}
	for _, use := range Stock() {
		if use.Role.IsSprite() {
			names = append(names, use.Name)
		}
	}
	return names
}

// A loading is the state of one call of [Chain.Load].
type loading struct {
	sources  map[string][]source // What is left to try for each name that is not settled.
	results  map[*entry]*result
	byName   map[string]*Animation
	warnings []Warning
	told     map[Warning]bool
}

// A result is what came of decoding an entry. It has both parts when the last good picture stands in for a broken one.
type result struct {
	animation *Animation
	warning   *Warning
}

// warn adds a warning about a texture, unless another that is cut from the same file has given it.
func (l *loading) warn(name string, w Warning) {
	if !l.told[w] {
		l.told[w] = true
		w.Texture = name
		l.warnings = append(l.warnings, w)
	}
}

// affordableDetail returns the most detail at which the textures fit the budget. Those of built-in packs are small, and
// are left out.
func (l *loading) affordableDetail() int {
	const bytesPerTexel = 6 // With the mips.
	var bytes [MaxDetail + 1]int64
	for _, sources := range l.sources {
		if len(sources) == 0 || sources[0].pack.builtIn != "" {
			continue
		}
		e := sources[0].entry
		cell, _ := e.sheet.cell(image.Rectangle{Max: sources[0].pictureSize()}, 0, 0) // Decoding reports the fault.
		for detail := range bytes {
			size := texelsFor(cell.Size(), detail)
			bytes[detail] += int64(e.count()) * int64((size.X+WrapColumns)*(size.Y+WrapRows)) * bytesPerTexel
		}
	}
	detail := MaxDetail
	for detail > 0 && bytes[detail] > memoryBudget {
		detail--
	}
	return detail
}

// decode gets a result for the next source of each name.
func (l *loading) decode(ctx context.Context, affordable int, options Options) error {
	detailOf := func(s source) int {
		if s.pack.builtIn != "" {
			return MaxDetail
		}
		return affordable
	}
	var todo []source
	var entries []*entry
	for _, name := range slices.Sorted(maps.Keys(l.sources)) {
		if len(l.sources[name]) == 0 || l.results[l.sources[name][0].entry] != nil {
			continue
		}
		s := l.sources[name][0]
		last, current := s.pack.cache.animations.get(s.entry)
		l.results[s.entry] = &result{animation: last.animation}
		if !current || !last.suits(detailOf(s)) {
			todo, entries = append(todo, s), append(entries, s.entry)
		}
	}
	return options.each(ctx, entries, false, func(d *decoder, i int) {
		s, r := todo[i], l.results[entries[i]]
		var fresh *Animation
		if fresh, r.warning = s.entry.animation(d, detailOf(s)); fresh != nil {
			r.animation = fresh
			s.pack.cache.animations.put(s.entry, decoded{fresh, detailOf(s)})
		}
	})
}

// suits reports whether decoding at another detail would give the same.
func (d decoded) suits(detail int) bool {
	largest := d.animation.First().Mips[MaxDetail]
	return d.detail == detail || int(max(largest.LogWidth, largest.LogHeight)) < min(d.detail, detail)
}

// settle gives each name its result, or moves it on to its next source.
func (l *loading) settle() {
	for _, name := range slices.Sorted(maps.Keys(l.sources)) {
		sources := l.sources[name]
		delete(l.sources, name)
		if len(sources) == 0 {
			continue
		}
		e := sources[0].entry
		r := l.results[e]
		if r.warning != nil {
			l.warn(name, *r.warning)
		}
		if r.animation == nil {
			l.sources[name] = sources[1:]
			continue
		}
		l.byName[name] = r.animation
		if e.rival != nil && key(e.name) == key(name) {
			l.warn(name, Warning{File: e.rival.label, Message: fmt.Sprintf(
				"%q means %s, which has the same name; write %q for this picture", name, e.files[0].path, e.rival.path)})
		}
	}
}

// addMissingActions lets an enemy that has only one picture do everything in it, and leave debris when it dies.
func (l *loading) addMissingActions(uses []Use) {
	for _, use := range uses {
		if use.Role != Enemy || l.byName[use.Name] == nil {
			continue
		}
		for _, action := range actions() {
			instead := l.byName[use.Name]
			if action == Die {
				instead = cmp.Or(l.byName["debris"], instead)
			}
			l.byName[use.Name+action] = cmp.Or(l.byName[use.Name+action], instead)
		}
	}
}

// forgetUnused keeps the memory of a large pack from growing as one level follows another.
func (l *loading) forgetUnused(c Chain) {
	used := map[string]bool{}
	for e := range l.results {
		used[key(e.name)] = true
	}
	for _, p := range c {
		p.cache.trim(used)
	}
}
