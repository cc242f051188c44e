// Package story makes the pictures of the stock game's pages, from a pack's own sky, ground and figures, and its logo.
package story

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// The layout of a page, in pixels.
const (
	width, height = 512, 256
	horizon       = 150
)

// A light is what the red, green and blue of a scene are multiplied by.
type light [3]float64

// A scene is a page being painted.
type scene struct {
	*image.NRGBA
	pictures []pack.Picture
	light    light
}

// Pages returns the first page, on which the warden's host stands before the gate, and the last, on which he lies fallen
// in the dawn. They look toward a place in the sky, from 0 to 1, over ground of the named floor.
func Pages(pictures []pack.Picture, toward float64, ground string) []pack.Picture {
	page := func(name string, l light, paint func(scene)) pack.Picture {
		return pack.Picture{Folder: "pages", Name: name, Frames: 1, Facings: 1, Draw: func(int, int) *image.NRGBA {
			s := scene{image.NewNRGBA(image.Rect(0, 0, width, height)), pictures, l}
			s.landscape(toward, ground)
			paint(s)
			return s.NRGBA
		}}
	}
	return []pack.Picture{
		page("story-start", light{0.85, 0.8, 0.9}, func(s scene) {
			s.shine(256, 170, 150, light{70, 24, 10})
			s.stand("statue", 0, 0, 150, 184)
			s.stand("statue", 0, 0, 362, 184)
			s.stand("portal", 0, 0, 200, 188)
			s.stand("flyer-walk", 0, 7, 110, 96)
			s.stand("flyer-walk", 2, 1, 410, 84)
			s.stand("mage-attack", 1, 0, 340, 206)
			s.stand("guard", 0, 7, 110, 210)
			s.stand("brute", 0, 1, 410, 214)
			s.stand("boss-attack", 1, 0, 268, 226)
			s.stand("hound", 0, 7, 165, 240)
			s.stand("brazier", 0, 0, 48, 238)
			s.stand("brazier", 3, 0, 464, 238)
		}),
		page("story-end", light{1.1, 1, 0.92}, func(s scene) {
			s.shine(256, horizon, 330, light{150, 96, 36})
			s.stand("statue", 0, 0, 180, 184)
			s.stand("statue", 0, 0, 332, 184)
			s.stand("portal", 0, 0, 256, 186)
			s.stand("plant", 0, 0, 70, 204)
			s.stand("debris", 0, 0, 420, 208)
			s.stand("boss-die", 4, 0, 190, 240)
			s.stand("treasure", 0, 0, 350, 232)
			s.stand("plant", 0, 0, 462, 244)
		}),
	}
}

func (s scene) picture(name string, frame, facing int) *image.NRGBA {
	return s.pictures[slices.IndexFunc(s.pictures, func(p pack.Picture) bool { return p.Name == name })].Draw(frame, facing)
}

// landscape paints the sky, and a floor that fades toward the horizon.
func (s scene) landscape(toward float64, ground string) {
	sky, floor := s.picture("sky", 0, 0), s.picture(ground, 0, 0)
	around, left := sky.Rect.Dx(), int(toward*float64(sky.Rect.Dx()))-width/2
	for y := range height {
		for x := range width {
			above := sky.NRGBAAt((left+x+around)%around, sky.Rect.Dy()-max(horizon-y, 1))
			if y < horizon {
				s.put(x, y, above, 1)
				continue
			}
			below := float64(y-horizon) + 6
			u, v := float64(x-width/2)*70/below, 14000/below
			s.put(x, y, sky.NRGBAAt((left+around)%around, sky.Rect.Dy()-1), 1)
			s.put(x, y, floor.NRGBAAt(int(math.Floor(u))&(pack.Side-1), int(v)&(pack.Side-1)), min(math.Floor(below/6)/18, 0.85))
		}
	}
}

// stand puts a sprite with the middle of its bottom edge at (x, y), over its shadow unless it is in the air.
func (s scene) stand(name string, frame, facing, x, y int) {
	sprite := s.picture(name, frame, facing)
	size, reach := sprite.Rect.Size(), 0.5*float64(pack.Extent(sprite).Dx())
	for i := range size.X * size.Y {
		dx, dy := i%size.X-size.X/2, i/size.X-size.Y/2
		if y > horizon && math.Hypot(float64(dx), 6*float64(dy)) < reach {
			s.put(x+dx, y+dy-2, color.NRGBA{A: 0xff}, 0.4)
		}
	}
	for i := range size.X * size.Y {
		c := sprite.NRGBAAt(i%size.X, i/size.X)
		s.put(x-size.X/2+i%size.X, y-size.Y+i/size.X, c, float64(c.A)/0xff)
	}
}

// put blends a colour, in the scene's light, over a pixel.
func (s scene) put(x, y int, c color.NRGBA, opacity float64) {
	s.change(x, y, func(channel int, old float64) float64 {
		return paint.Mix(old, s.light[channel]*float64([...]uint8{c.R, c.G, c.B}[channel]), opacity)
	})
}

// shine adds light that fades over a radius from (x, y).
func (s scene) shine(x, y, radius float64, added light) {
	for i := range width * height {
		near := max(1-math.Hypot(float64(i%width)-x, 1.8*(float64(i/width)-y))/radius, 0)
		s.change(i%width, i/width, func(channel int, old float64) float64 { return old + added[channel]*math.Round(24*near*near)/24 })
	}
}

func (s scene) change(x, y int, to func(channel int, old float64) float64) {
	old := s.NRGBAAt(x, y)
	changed := func(channel int, old uint8) uint8 {
		return uint8(paint.Clamp(to(channel, float64(old)), 0, 0xff) + 0.5)
	}
	s.SetNRGBA(x, y, color.NRGBA{changed(0, old.R), changed(1, old.G), changed(2, old.B), 0xff})
}
