package texture

import (
	"context"
	"fmt"
	"image"
	"maps"
	"slices"
	"sync"
)

// Load returns the textures for uses from the named packs and then the default one. Each is a built-in pack, or the path
// of a folder or a zip; an empty name is passed over.
func Load(uses []Use, packs ...string) (*Set, []Warning, error) {
	var opened []*Pack
	for _, name := range packs {
		if name == "" {
			continue
		}
		p, err := Find(name)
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

// memoryBudget is about the most bytes that the textures of one set take. With many large pictures, each keeps less detail.
const memoryBudget = 512 << 20

// Load decodes the textures for uses, in parallel. The poses of each enemy and weapon come with them and, but for
// [Options.OnlyUsed], all the stock sprites. A name that is in no pack, or whose picture cannot be read, gets a warning; the
// only error is that of ctx.
//
// The packs remember what was decoded, so loading again costs only what is new.
func (c Chain) Load(ctx context.Context, uses []Use, options Options) (*Set, []Warning, error) {
	l, err := c.load(ctx, normalize(uses), options)
	if err != nil {
		return nil, nil, err
	}
	return NewSet(l.byName), l.warnings, nil
}

func (c Chain) load(ctx context.Context, uses []Use, options Options) (*loading, error) {
	matches, err := c.match(ctx, uses, options)
	if err != nil {
		return nil, err
	}
	l := &loading{sources: map[string][]source{}, settled: map[string]source{}, byName: map[string]*Animation{}, told: map[Warning]bool{}}
	for _, p := range c {
		l.warnings = append(l.warnings, p.Warnings...)
	}
	for _, w := range matches.warnings {
		l.warn("", w)
	}
	for _, w := range slices.Backward(wantsOf(uses)) { // So that a name with two roles has the first.
		l.sources[w.name] = c.sources(w, matches)
	}
	if options.OnlyUsed {
		for name := range unplaced(uses) {
			delete(l.sources, name)
		}
	}
	for _, use := range uses {
		if w, ok := c.unsupportedPicture(use.Name); ok {
			l.warn(use.Name, w)
		} else if len(l.sources[use.Name]) == 0 {
			l.warn(use.Name, Warning{Message: fmt.Sprintf("no pack has a texture called %q", use.Name)})
		}
	}
	if options.WithoutPoses {
		l.leaveOutPoses(uses)
	}

	// Each round tries the next source of the names whose last one could not be read.
	for detail := l.affordableDetail(); len(l.sources) > 0; {
		if err := l.round(ctx, detail, options); err != nil {
			return nil, err
		}
	}
	l.addMissingPoses(uses)
	l.forgetUnused(c)
	return l, nil
}

// A loading is the state of one call of [Chain.Load].
type loading struct {
	sources  map[string][]source // What is left to try for each name that is not settled.
	settled  map[string]source
	byName   map[string]*Animation
	warnings []Warning
	told     map[Warning]bool
	spent    int64 // Pixels, in the rounds so far.
}

// warn adds a warning about a texture, unless another that is cut from the same file has given it.
func (l *loading) warn(name string, w Warning) {
	if !l.told[w] {
		l.told[w] = true
		w.Texture = name
		l.warnings = append(l.warnings, w)
	}
}

// leaveOutPoses drops those that built-in packs have. One that is asked for by name stays, as a corpse may be.
func (l *loading) leaveOutPoses(uses []Use) {
	for _, use := range uses {
		for _, pose := range use.Role.poses() {
			name := use.Name + pose
			isNamed := slices.ContainsFunc(uses, func(u Use) bool { return u.Name == name })
			if sources := l.sources[name]; len(sources) > 0 && sources[0].pack.IsBuiltIn() && !isNamed {
				delete(l.sources, name)
			}
		}
	}
}

// affordableDetail returns the most detail at which the textures fit the budget. Those of built-in packs are small, and
// are left out.
func (l *loading) affordableDetail() int {
	const bytesPerTexel = 6 // With the mips.
	var bytes [MaxDetail + 1]int64
	counted := map[piece]bool{}
	for _, sources := range l.sources {
		if len(sources) == 0 || sources[0].pack.builtIn != "" {
			continue
		}
		pieces, _ := sources[0].entry.pieces(MaxDetail) // Decoding reports the fault.
		for _, p := range slices.Concat(pieces...) {
			if counted[p] {
				continue
			}
			counted[p] = true
			for detail := range bytes {
				bytes[detail] += area(texelsFor(p.cell.Size(), detail).Add(image.Pt(WrapColumns, WrapRows))) * bytesPerTexel
			}
		}
	}
	detail := MaxDetail
	for detail > 0 && bytes[detail] > memoryBudget {
		detail--
	}
	return detail
}

// round gives each name what its next source holds, or moves it on to the one after.
func (l *loading) round(ctx context.Context, affordable int, options Options) error {
	maps.DeleteFunc(l.sources, func(_ string, sources []source) bool { return len(sources) == 0 })
	names := slices.Sorted(maps.Keys(l.sources))
	b, requests := batch{spent: l.spent}, map[string]request{}
	for _, name := range names {
		if s := l.sources[name][0]; !s.isDecoded(affordable) {
			requests[name] = b.request(s.entry, s.detail(affordable))
		}
	}
	if err := b.run(ctx, options); err != nil {
		return err
	}
	l.spent = b.spent
	for _, name := range names {
		s := l.sources[name][0]
		if r, requested := requests[name]; requested && !s.isDecoded(affordable) { // Names may share an entry.
			if fresh, fault := b.animation(r); fault != nil {
				l.warn(name, *fault)
			} else {
				s.pack.cache.animations.put(s.entry, decoded{fresh, s.detail(affordable)})
			}
		}
		last, _ := s.pack.cache.animations.get(s.entry) // The last good picture stands in for a broken one.
		l.settle(name, last.animation)
	}
	return nil
}

func (s source) isDecoded(affordable int) bool {
	last, current := s.pack.cache.animations.get(s.entry)
	return current && last.suits(s.detail(affordable))
}

func (s source) detail(affordable int) int {
	if s.pack.builtIn != "" {
		return MaxDetail
	}
	return affordable
}

// suits reports whether decoding at another detail would give the same.
func (d decoded) suits(detail int) bool {
	largest := d.animation.First().Mips[MaxDetail]
	return d.detail == detail || int(max(largest.LogWidth, largest.LogHeight)) < min(d.detail, detail)
}

// settle gives a name the animation of its next source or, if that is nil, drops the source.
func (l *loading) settle(name string, animation *Animation) {
	s := l.sources[name][0]
	if animation == nil {
		l.sources[name] = l.sources[name][1:]
		return
	}
	delete(l.sources, name)
	l.byName[name], l.settled[name] = animation, s
	if e := s.entry; e.rival != nil && key(e.name) == key(name) {
		l.warn(name, Warning{File: e.rival.label, Message: fmt.Sprintf(
			"%q means %s, which has the same name; write %q for this picture", name, e.files[0].path, e.rival.path)})
	}
}

// addMissingPoses lets an enemy or a weapon that has only one picture do everything in it. The enemy leaves debris when it dies.
func (l *loading) addMissingPoses(uses []Use) {
	remains := sync.OnceValue(func() *Animation { return Still(atFoot(l.byName[debris].First())) })
	for _, use := range uses {
		for _, pose := range use.Role.poses() {
			instead := l.byName[use.Name]
			if instead == nil || l.byName[use.Name+pose] != nil {
				continue
			}
			if pose == Die && l.byName[debris] != nil {
				instead = remains()
			}
			l.byName[use.Name+pose] = instead
		}
	}
}

// atFoot returns a texture with clear space above it, so that it stays small when it is drawn as tall as an enemy.
func atFoot(t *Texture) *Texture {
	const taller, detail = 4, 8
	m := t.Mips[detail]
	width, height := 1<<m.LogWidth, 1<<m.LogHeight
	picture := image.NewRGBA(image.Rect(0, 0, width, taller*height))
	for i := range width * height {
		picture.Set(i%width, (taller-1)*height+i/width, t.Texel(m, i%width, i/width))
	}
	low := New(picture)
	low.Aspect, low.Glow = t.Aspect/taller, t.Glow
	return low
}

// forgetUnused keeps the memory of a large pack from growing as one level follows another.
func (l *loading) forgetUnused(c Chain) {
	used := map[string]bool{}
	for _, s := range l.settled {
		used[s.entry.id()] = true
	}
	for _, p := range c {
		p.cache.trim(used)
	}
}
