package generate

import (
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

// A theme is what kind of place a room is. To add one, add a row to themes.
type theme struct {
	// accent replaces the wall at regular intervals.
	wall, accent string
	// A theme without a ceiling is open to the sky.
	floor, ceiling string
	height         float64

	// inlay is the floor of the room's middle, which lies so much higher or lower.
	inlay string
	rise  float64
	// pillar is the wall that stands in rows in a large room, if any does.
	pillar string
	// rounded cuts the corners off.
	rounded bool
	// pitched gives it a sloping ceiling.
	pitched bool
	// deck is what a hall's galleries are made of, or its bridge if there is a floor for a chasm. Without it, it has none.
	deck, chasm string

	// corner is the kind of thing in each corner, and clutter those that stand along the walls.
	corner  string
	clutter []string
	light   texture.Color
}

// The colours of lamps.
const (
	candleLight texture.Color = 0xffffc880
	fireLight   texture.Color = 0xffff9040
	coldLight   texture.Color = 0xff80a8f0
	dankLight   texture.Color = 0xff80d0a8
	dayLight    texture.Color = 0xffd8d8e0
)

func themes() []theme {
	return []theme{
		{ // A great hall.
			wall: "stone", accent: "banner", floor: "slab", ceiling: "beams", height: 2, inlay: "carpet", pillar: "pillar", deck: "planks",
			corner: "brazier", clutter: []string{"statue", "table"}, light: candleLight,
		},
		{ // A library.
			wall: "panel", accent: "shelf", floor: "planks", ceiling: "beams", height: 1, inlay: "carpet", pillar: "shelf", deck: "planks",
			corner: "plant", clutter: []string{"table"}, light: candleLight,
		},
		{ // A store.
			wall: "wood", accent: "crate", floor: "planks", ceiling: "beams", height: 1.25, inlay: "cobble", pillar: "crate", pitched: true,
			corner: "barrel", clutter: []string{"barrel", "barrel", "table", "debris"}, light: candleLight,
		},
		{ // A cistern.
			wall: "moss", accent: "moss", floor: "cobble", ceiling: "vault", height: 1.5, inlay: "water", rise: -stepHeight,
			deck: "planks", chasm: "water",
			corner: "column", clutter: []string{"debris", "barrel"}, light: dankLight,
		},
		{ // A courtyard.
			wall: "brick", accent: "brick", floor: "grass", height: 2, inlay: "water", rise: -stepHeight, deck: "slab",
			corner: "statue", clutter: []string{"plant"}, light: dayLight,
		},
		{ // A forge.
			wall: "metal", accent: "pipes", floor: "slab", ceiling: "vault", height: 1.5, inlay: "grate", rise: stepHeight,
			deck: "grate", chasm: "lava",
			corner: "brazier", clutter: []string{"barrel", "debris"}, light: fireLight,
		},
		{ // A crypt.
			wall: "stone", accent: "carving", floor: "cobble", ceiling: "vault", height: 1, inlay: "slab", pillar: "pillar", pitched: true,
			corner: "statue", clutter: []string{"debris"}, light: coldLight,
		},
		{ // A cave.
			wall: "rock", accent: "rock", floor: "dirt", ceiling: "rock", height: 1.75, inlay: "dirt", rise: stepHeight,
			deck: "planks", chasm: "water",
			rounded: true, clutter: []string{"debris", "debris", "brazier"}, light: fireLight,
		},
		{ // A gallery.
			wall: "plaster", accent: "banner", floor: "tiles", ceiling: "beams", height: 1, inlay: "carpet", pillar: "marble", deck: "planks",
			corner: "column", clutter: []string{"plant", "statue"}, light: candleLight,
		},
	}
}

// shrine is the theme of the last room.
func shrine() theme {
	return theme{
		wall: "marble", accent: "pillar", floor: "tiles", ceiling: "vault", height: 2, inlay: "slab", rise: stepHeight,
		rounded: true, clutter: []string{"brazier", "statue"}, light: coldLight,
	}
}

// treasury is the theme of the secret room.
func treasury() theme {
	return theme{
		wall: "carving", accent: "marble", floor: "tiles", ceiling: "vault", height: 1, inlay: "carpet",
		corner: "brazier", clutter: []string{"statue"}, light: candleLight,
	}
}

// chooseThemes deals the themes like cards, so that none comes again before all have been seen.
func (s *site) chooseThemes(rooms []*room) {
	var deck []theme
	for _, r := range rooms {
		if len(deck) == 0 {
			deck = shuffle(s, themes())
		}
		switch r.purpose {
		case leaving:
			r.theme = shrine()
		case hiding:
			r.theme = treasury()
		case arriving: // Nobody wants to begin in a pool.
			i := slices.IndexFunc(deck, func(t theme) bool { return t.rise == 0 })
			r.theme = deck[i]
			deck = slices.Delete(deck, i, i+1)
		default:
			r.theme, deck = deck[0], deck[1:]
		}
	}
}
