package assets

import (
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

// A packCycle is where the key that swaps packs has got to.
type packCycle struct {
	at      string
	visited []string // So that a pack that was dropped comes round again.
}

func (c *packCycle) visit(pack string) {
	c.at = pack
	if !slices.Contains(c.visited, pack) {
		c.visited = append(slices.Clip(c.visited), pack)
	}
}

// after returns the pack that is so many steps on. The cycle begins with "", the level's own look, and so leaves out the
// level's own pack: every step shows something else.
func (c *packCycle) after(pack string, steps int, s *Scene) string {
	own := texture.DefaultPack
	if packs, _ := s.Level.Packs(); len(packs) > 0 {
		own = labelOf(packs[0].PackPlace)
	}
	if s.Level.Pack == "" && s.reading.pictures != nil {
		own = ""
	}
	order := []string{""}
	add := func(name string) {
		if name != own && !slices.Contains(order, name) {
			order = append(order, name)
		}
	}
	for _, choice := range Packs(s.Level.Library()) {
		add(choice.Name)
	}
	for _, name := range c.visited {
		add(name)
	}
	add(pack) // It may not have finished loading.
	return order[(max(slices.Index(order, pack), 0)+steps)%len(order)]
}
