package game

import (
	"cmp"
	"image"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
)

// A banner is what the title screen says of a game.
type banner struct {
	title, tagline, author string
	// logo, unless it is nil, stands in place of the title.
	logo *texture.Texture
}

// draw draws the banner, and a menu under it.
func (b banner) draw(p pen, m *menu) {
	left, y := p.area.Min.X+p.area.Dx()*7/100, p.area.Min.Y+p.area.Dy()*10/100
	head := box(left, y, p.area.Dx()*86/100, min(p.px(190), p.area.Dy()/4))
	if b.logo != nil {
		r := ui.FitTexture(b.logo, box(left, y, min(p.px(720), head.Dx()), head.Dy()))
		p.Texture(r.Sub(r.Min).Add(head.Min), b.logo)
		y += r.Dy()
	} else {
		y = drawHeadline(p, head, ui.AlignLeft, b.title)
	}
	if y += p.px(14); b.tagline != "" {
		p.shadowed(box(left, y, head.Dx(), p.px(30)), p.regular(22), paper, b.tagline)
		y += p.px(30)
	}
	if b.author != "" {
		p.shadowed(box(left, y, head.Dx(), p.px(28)), p.regular(18), muted, "by "+b.author)
		y += p.px(28)
	}
	room := image.Rect(left-p.px(18), y+p.area.Dy()/24, min(left+p.px(460), p.area.Max.X), p.area.Max.Y-p.px(16))
	rowDots := min(float64(max(room.Dy()/len(m.items), 1))/p.dot, 50)
	m.fit(p, room, rowDots)
	m.drawRows(p, min(rowDots*0.7, 26))
}

// leftShade is the shade of a menu that darkens only the side on which it stands.
const leftShade = -1

// shadeBehind dims the world behind a menu.
func (m *menu) shadeBehind(c ui.Canvas) {
	if m.shade != leftShade {
		dim(c, cmp.Or(m.shade, 0.5))
		return
	}
	r := c.Bounds()
	reach, width := r.Dx()*3/4, max(r.Dx()/160, 1)
	for x := 0; x < reach; x += width {
		left := min(1.5*(1-float64(x)/float64(reach)), 1)
		c.Fill(image.Rect(x, 0, x+width, r.Max.Y), ui.Fade(night, 0.78*left*left*(3-2*left)))
	}
}
