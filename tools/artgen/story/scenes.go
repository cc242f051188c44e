// Package story makes the stock game's logo, its title backdrop and the pictures of its pages. Each picture is a small
// stage that is built of a pack's own walls and figures, and then ray traced.
package story

import (
	"image"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/sculpt"
)

// A Setting is what the pictures out of doors look like in one pack.
type Setting struct {
	// Toward is the part of the sky that is seen, from 0 to 1.
	Toward float64
	// Ground names a floor.
	Ground string
	// Daylight is 0 at night and 1 at noon.
	Daylight float64
}

// Pages returns the title backdrop and the pages, made of the other pictures of a pack.
func Pages(pictures []pack.Picture, setting Setting) (pages []pack.Picture) {
	for name, build := range map[string]func(*stage){
		"title": causeway, "story-start": cell, "story-deep": foundry, "story-gate": host, "story-end": dawn,
	} {
		pages = append(pages, pack.Picture{Folder: "pages", Name: name, Frames: 1, Facings: 1, Photograph: true, Draw: func(int, int) *image.NRGBA {
			s := &stage{Setting: setting, pictures: pictures}
			build(s)
			return s.photograph()
		}})
	}
	return pages
}

// causeway leads over water to the fortress. It keeps to the right, and leaves the left quiet for a menu.
func causeway(s *stage) {
	s.outdoors(sculpt.V(-3.2, 1.7, 1.5), 0.58)
	s.build("water", "water", -300, 300, -1, -0.35, 0, 300)
	s.build("stone", "slab", -1, 1, -1, 0, 0, 12)
	s.build("stone", "slab", -4.5, 7, -1, 0, 10, 14)
	s.fortress(12)
	for z := 6.9; z < 10; z += 2.6 {
		for _, x := range []float64{-1.25, 1.25} {
			s.build("pillar", "slab", x-0.25, x+0.25, -1, 0.15, z-0.25, z+0.25)
			s.brazier(x, 0.15, z)
		}
	}
	s.stand("guard", 0, 1, 0.85, sculpt.V(-0.2, 0, 6.2))
	s.stand("flyer-walk", 0, 1, 0.8, sculpt.V(0.4, 3.5, 7))
	s.stand("flyer-walk", 2, 7, 0.7, sculpt.V(-4.3, 4, 10))
}

// cell is where the story starts: in the dark, with a guard's shadow coming down the stairs.
func cell(s *stage) {
	s.indoors(sculpt.V(-0.25, 0.62, 0), 0.56)
	s.build("cobble", "cobble", -3, 3, -1, 0, 0, 9)
	s.build("beams", "beams", -3, 3, 2, 3, 0, 4.5)
	s.mirrored("moss", "moss", 2, 3, 0, 2, 0, 4)
	s.mirrored("brick", "brick", 0.6, 3, 0, 3, 4, 8)
	s.mirrored("pillar", "stone", 0.55, 0.85, 0, 1.5, 3.85, 4.2)
	s.build("carving", "stone", -0.95, 0.95, 1.5, 2, 3.8, 4.2)
	s.build("stone", "stone", -1, 1, 0, 4, 7, 8)
	for step := range 5 {
		s.build("stone", "slab", -0.6, 0.6, 0, 0.1*float64(step+1), 3.9+0.3*float64(step), 7)
	}
	s.lamp(sculpt.V(0.1, 1.7, 6.2), light{2, 1.75, 1.3}, 5, 0.08)
	s.stand("guard", 0, 0, 0.85, sculpt.V(0.05, 0.4, 4.9))
	s.build("crate", "planks", 1, 2, 0, 1, 3, 4)
	s.stand("barrel", 0, 0, 0.55, sculpt.V(1.15, 0, 2.5))
	s.stand("debris", 0, 0, 0.2, sculpt.V(-0.95, 0, 2.1))
	s.stand("gun-item", 0, 0, 0.2, sculpt.V(0.05, 0, 2.05))
	s.brazier(-1.45, 0, 3.2)
}

// foundry is a hall of bridges over lava.
func foundry(s *stage) {
	s.indoors(sculpt.V(0.5, 1.5, 0), 0.47)
	s.build("lava", "lava", -6, 6, -2, -0.5, 0, 14)
	s.mirrored("rock", "rock", 5, 6, -1, 7, 0, 14)
	s.build("brick", "brick", -6, 6, -1, 7, 12, 13)
	s.mirrored("lava", "lava", 2, 3, -1, 7, 11.8, 12)
	s.build("metal", "slab", -0.75, 0.75, -0.2, 0, 0, 12)
	s.build("door-gold", "metal", -0.5, 0.5, 0, 1, 11.9, 12)
	s.build("metal", "grate", -5, 5, 2.3, 2.55, 8, 9)
	for _, z := range []float64{5, 8} {
		s.mirrored("pillar", "stone", 3, 4, -1, 7, z, z+1)
		for _, x := range []float64{-2, 2} {
			s.lamp(sculpt.V(x, 0.3, z-1.2), light{1.3, 0.55, 0.2}, 3.2, 0.012)
		}
	}
	s.lamp(sculpt.V(0, 1.4, 10.6), light{1.6, 0.8, 0.3}, 4, 0.03)
	s.stand("brute-attack", 1, 0, 1.25, sculpt.V(0, 0, 4.6))
	s.stand("barrel-explosive", 0, 0, 0.5, sculpt.V(0.55, 0, 6.4))
	s.stand("mage-attack", 1, 0, 1, sculpt.V(1.5, 2.55, 8.1))
	s.stand("flyer-attack", 1, 0, 0.8, sculpt.V(-1.1, 1.5, 4.2))
	s.lamp(sculpt.V(0.6, 2, 2), light{0.6, 0.6, 0.7}, 4, 0)
}

// host is the warden and his creatures, before the last gate.
func host(s *stage) {
	s.outdoors(sculpt.V(0, 0.5, 0), 0.77)
	s.build("stone", s.Ground, -200, 200, -1, 0, 0, 200)
	s.fortress(10)
	s.stand("boss-attack", 1, 0, 1.75, sculpt.V(0, 0, 3.1))
	s.lamp(sculpt.V(0.62, 1.35, 2.95), light{1, 0.6, 0.25}, 1.6, 0.02)
	s.stand("hound", 0, 7, 0.6, sculpt.V(-0.95, 0, 2.9))
	s.stand("mage", 0, 1, 0.95, sculpt.V(1.15, 0, 3.7))
	s.stand("brute", 0, 7, 1.05, sculpt.V(-1.9, 0, 4.2))
	s.stand("guard", 0, 1, 0.85, sculpt.V(2.1, 0, 4.4))
	s.stand("flyer-walk", 0, 7, 0.7, sculpt.V(-2.3, 1.9, 4.6))
	s.stand("flyer-walk", 2, 1, 0.7, sculpt.V(2.7, 2.2, 5.2))
	s.brazier(-2.1, 0, 2.9)
	s.brazier(2.1, 0, 2.9)
}

// dawn is the view from beyond the fallen warden, as the sun comes up between the pillars.
func dawn(s *stage) {
	s.Toward += 0.2 // Away from the moon.
	s.outdoors(sculpt.V(0, 0.8, 0), 0.6)
	s.ambient, s.haze = s.ambient.on(light{1, 0.8, 0.7}), light{0.95, 0.62, 0.4}
	s.sunrise = light{1.25, 0.72, 0.26}
	s.build("stone", s.Ground, -200, 200, -1, 0, 0, 200)
	s.build("stone", "slab", -1, 1, 0, 0.03, 0, 40)
	for i, height := range []float64{2.6, 2.6, 1.3, 2.6, 0.8} {
		s.mirrored("pillar", "slab", 2.2, 2.7, 0, height, 4.5+2.5*float64(i), 5+2.5*float64(i))
	}
	s.build("carving", "stone", -2.9, 2.9, 2.6, 3.1, 11.9, 12.6)
	s.lamp(sculpt.V(0.5, 6, 24), light{3.6, 2.3, 1}, 60, 0)
	s.stand("boss-die", 4, 0, 1.5, sculpt.V(-0.85, 0, 3))
	s.stand("treasure", 0, 0, 0.35, sculpt.V(0.75, 0.03, 3.1))
	s.stand("plant", 0, 0, 0.7, sculpt.V(1.85, 0, 3.4))
	s.stand("plant", 0, 0, 0.7, sculpt.V(-3.3, 0, 5.2))
	s.stand("statue", 0, 0, 1.1, sculpt.V(3.7, 0, 5.6))
}

// fortress builds a gatehouse with the portal in it, at a distance.
func (s *stage) fortress(z float64) {
	s.mirrored("brick", "slab", 1, 4, 0, 2.5, z, z+1)
	s.build("carving", "stone", -1, 1, 2.2, 3.2, z-0.1, z+1)
	s.build("rock", "rock", -1, 1, 0, 2.2, z+0.8, z+1)
	s.mirrored("stone", "slab", 1, 2, 0, 4, z-0.5, z+1)
	s.mirrored("banner", "stone", 1, 2, 2, 3, z-0.52, z)
	s.mirrored("stone", "slab", 0.88, 2.12, 4, 4.25, z-0.62, z+1.1)
	s.mirrored("stone", "slab", 4, 5, 0, 3, z-0.4, z+1)
	for _, x := range []float64{0.88, 1.37, 1.86} {
		s.mirrored("stone", "slab", x, x+0.26, 4.25, 4.55, z-0.62, z-0.3)
	}
	for x := 2.2; x < 4; x += 0.6 {
		s.mirrored("brick", "slab", x, x+0.33, 2.5, 2.8, z, z+0.3)
	}
	s.stand("portal", 0, 0, 2, sculpt.V(0, 0, z-0.1))
	s.lamp(sculpt.V(0, 1, z-1.3), lightOf(s.picture("portal", 0, 0)).times(1.1), 3, 0.02)
}

func (s *stage) brazier(x, y, z float64) {
	s.stand("brazier", int(z*3)%8, 0, 0.7, sculpt.V(x, y, z))
	s.lamp(sculpt.V(x, y+0.62, z-0.12), light{1.5, 0.85, 0.35}.times(1-0.7*s.Daylight), 1.5, 0.012)
}
