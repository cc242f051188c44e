// Package likeness chooses, among the pictures of a pack, the one that is most like each texture that the pack lacks.
// It goes by how they look and by what their names say.
package likeness

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// A Subject is one side of a match: a surface, which is a texture's name with the picture that it has so far, or a picture
// that may stand in for one.
type Subject struct {
	Name  string
	Look  *Look
	Hints Hints
	// Shown says that the level already shows the picture, and Named that the picture has a stock name.
	Shown, Named bool
}

// Usable leaves out the pictures that are full of holes or shaped like a ribbon, and the copies that packs hold in other
// sizes and formats, which would make two walls look the same.
func Usable(pictures []*Subject) (kept []*Subject) {
	for _, s := range pictures {
		if s.Look.IsSolid() && s.Look.stretch <= 2 && !slices.ContainsFunc(kept, func(k *Subject) bool { return k.Look.isCopy(s.Look) }) {
			kept = append(kept, s)
		}
	}
	return kept
}

// Choose returns a picture for each used name. If the pack is large enough it is first shared out among all the stock
// names, so that a wall keeps its picture from level to level, and in the editor when another wall is painted.
func Choose(used, stock, pictures []*Subject) map[string]*Subject {
	hasHoles := func(s *Subject) bool { return !s.Look.opaque } // They are there to be seen through.
	used, stock = slices.DeleteFunc(slices.Clone(used), hasHoles), slices.DeleteFunc(slices.Clone(stock), hasHoles)
	taken, named := map[*Subject]bool{}, map[*Subject]bool{}
	for _, picture := range pictures {
		taken[picture], named[picture] = picture.Shown, picture.Named
	}
	chosen := map[string]*Subject{}
	if good := slices.DeleteFunc(slices.Clone(pictures), (*Subject).isFlawed); len(good) >= max(len(stock), 1) {
		shares := shareOut(stock, good, named)
		used = slices.DeleteFunc(used, func(s *Subject) bool {
			share := shares[s.Name]
			if share == nil || taken[share] {
				return false
			}
			chosen[s.Name], taken[share] = share, true
			return true
		})
	}
	maps.Copy(chosen, shareOut(used, pictures, taken))
	return chosen
}

// shareOut gives each surface a picture, the most alike pair first. No picture is given twice until all are taken.
func shareOut(surfaces, pictures []*Subject, taken map[*Subject]bool) map[string]*Subject {
	type pair struct {
		surface, picture *Subject
		// order breaks ties, which is much quicker than a stable sort.
		cost, order int
	}
	pairs := make([]pair, 0, len(surfaces)*len(pictures))
	for _, surface := range surfaces {
		for _, picture := range pictures {
			pairs = append(pairs, pair{surface, picture, unlikeness(surface, picture) + handicap(surface.Name), len(pairs)})
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Or(a.cost-b.cost, a.order-b.order) })

	shares := map[string]*Subject{}
	for len(pairs) > 0 {
		for _, p := range pairs {
			if shares[p.surface.Name] == nil && !taken[p.picture] {
				shares[p.surface.Name], taken[p.picture] = p.picture, true
			}
		}
		pairs = slices.DeleteFunc(pairs, func(p pair) bool { return shares[p.surface.Name] != nil })
		taken = map[*Subject]bool{}
	}
	return shares
}

// isFlawed reports whether a picture would make a poor wall, whatever it stood for.
func (s *Subject) isFlawed() bool { return s.Hints.fitting || s.Look.stretch > 1.1 || !s.Look.opaque }

// unlikeness is the cost of showing picture in place of surface. It is rounded, so that processors that round the last
// digit differently still agree on the order.
func unlikeness(surface, picture *Subject) int {
	a, b := surface.Look, picture.Look
	cost := 2*math.Abs(math.Sqrt(a.brightness)-math.Sqrt(b.brightness)) +
		3*math.Hypot(a.redness-b.redness, a.yellowness-b.yellowness) +
		1.5*math.Abs(a.contrast-b.contrast) +
		0.25*math.Abs(a.grain()-b.grain()) +
		0.3*max(b.motif-a.motif, 0) +
		0.1*b.stretch
	wanted, offered := surface.Hints, picture.Hints
	if wanted.wall && offered.flat && !offered.wall || wanted.flat && offered.wall && !offered.flat {
		cost += 0.12
	}
	switch telling := slices.ContainsFunc(wanted.materials, func(m string) bool { return slices.Contains(offered.materials, m) }); {
	case telling && picture.isFlawed():
		cost -= 0.1
	case telling:
		cost -= 10 // More than looks can differ by.
	case picture.isFlawed():
		cost += 0.5
	}
	return int(math.Round(cost * 1000))
}

// handicap is added to all of a name's costs, which lets the textures that cover most of a level choose before the rest.
func handicap(name string) int {
	switch name {
	case "brick":
		return 0
	case "stone", "slab":
		return 200
	case "pillar", "banner", "shelf", "pipes", "cracked", "crate", "exit", "carpet", "grate", "pad", "lift":
		return 500
	}
	return 300
}
