package texture

import (
	"cmp"
	"maps"
	"slices"
)

// choose returns a picture for each used name. If the pack is large enough it is first shared out among all the stock
// names, so that a wall keeps its picture from level to level, and in the editor when another wall is painted.
func choose(used, stock, pictures []*subject, shown map[*entry]bool) map[string]*subject {
	chosen := map[string]*subject{}
	taken := maps.Clone(shown)
	if sound := slices.DeleteFunc(slices.Clone(pictures), (*subject).isFlawed); len(sound) >= max(len(stock), 1) {
		named := map[*entry]bool{}
		for _, use := range Stock() {
			named[sound[0].pack.entries[use.Name]] = true
		}
		shares := shareOut(stock, sound, named)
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
			pairs = append(pairs, pair{wish, picture, unlikeness(wish, picture) + patience(wish.Name)})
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

// patience is added to all of a name's costs, which lets the textures that cover most of a level choose before the rest.
func patience(name string) int {
	switch name {
	case "brick":
		return 0
	case "stone", "slab":
		return 200
	case "pillar", "banner", "shelf", "pipes", "cracked", "crate", "exit", "carpet", "grate", "pad":
		return 500
	}
	return 300
}
