// Package panel is the editor's side panels: the palette, the inspector and the list of problems; and the game's page.
package panel

import (
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// Pictures are the textures that there are to choose from.
type Pictures struct {
	// Thumbnail returns a small version of a texture, or nil while that is being made.
	Thumbnail func(texture.Use) *texture.Texture
	// Artwork does the same for a logo or the like, at its full size. It is nil too if there is no such picture.
	Artwork func(name string) *texture.Texture
	// Textures are those that the level uses, and those that were asked for.
	Textures *texture.Set
	// Play starts a sound, or stops it if it is the one that Playing names.
	Play    func(name string)
	Playing string

	chain         texture.Chain
	stock, others []texture.Use
	roles         map[string]texture.Role
	// poses has the names that only show another picture doing something.
	poses   map[string]bool
	figures map[string]figure
	// held are the packs' own weapons, as they are seen in the hand.
	held   []texture.Use
	picker picker
}

// List takes the names from some packs.
func (p *Pictures) List(chain texture.Chain) {
	p.chain, p.stock, p.others, p.roles, p.figures = chain, texture.Stock(), nil, map[string]texture.Role{}, map[string]figure{}
	for _, use := range p.stock {
		p.roles[use.Name] = use.Role
	}
	p.poses, p.held = map[string]bool{}, nil
	for _, use := range chain.Names() {
		for _, pose := range []string{texture.Walk, texture.Attack, texture.Pain, texture.Die, texture.Fire} {
			p.poses[use.Name+pose] = true
		}
		if use.Role == texture.Weapon && p.roles[use.Name] == 0 {
			p.held = append(p.held, use)
		}
	}
	for _, use := range chain.Placeable() {
		if p.roles[use.Name] == 0 {
			p.others = append(p.others, use)
		}
	}
}

// sounds returns the names of the sounds or of the tunes. Those that a pack adds may be either, and come first.
func (p *Pictures) sounds(tunes bool) (names []string) {
	known := slices.Concat(texture.StockSounds(), texture.StockTunes())
	for _, pack := range p.chain {
		for _, name := range pack.Sounds() {
			if !slices.Contains(known, name) {
				names = append(names, name)
				known = append(known, name)
			}
		}
	}
	if tunes {
		return append(names, texture.StockTunes()...)
	}
	return append(names, texture.StockSounds()...)
}

// artwork returns the names of the pictures that could fill a page.
func (p *Pictures) artwork() (names []string) {
	for _, use := range slices.Concat(p.others, p.stock) {
		if role := p.roles[use.Name]; role == 0 || role == texture.Page {
			names = append(names, use.Name)
		}
	}
	return names
}

// draw shows a texture in a box. A sprite keeps its shape.
func (p *Pictures) draw(c *widget.Context, box image.Rectangle, name string, sprite bool) {
	if name == "" || !c.Drawing() {
		return
	}
	role, isStock := p.roles[strings.ToLower(name)]
	if !isStock && sprite {
		role = texture.Decoration
	}
	switch picture := p.Thumbnail(texture.Use{Name: name, Role: role}); {
	case picture == nil:
	case role.IsSprite() || role == texture.Decal || role == texture.Page || !isStock && !picture.Opaque:
		if p.figures[name].picture != picture {
			p.figures[name] = figureOf(picture)
		}
		c.Clip(box).Texture(p.figures[name].fit(box.Inset(box.Dx()/10)), picture)
	default:
		c.Texture(box, picture)
	}
}

// A figure is a sprite's picture, and the texels of it that are not clear.
type figure struct {
	picture *texture.Texture
	size    image.Point
	solid   image.Rectangle
}

func figureOf(picture *texture.Texture) figure {
	mip := picture.Mips[texture.MaxDetail]
	return figure{picture, image.Pt(1<<mip.LogWidth, 1<<mip.LogHeight), ui.Inked(picture, mip)}
}

// fit returns where to draw the whole picture so that the figure fills a box.
func (f figure) fit(box image.Rectangle) image.Rectangle {
	texel := ui.Pt(f.picture.Aspect/float64(f.size.X), 1/float64(f.size.Y))
	zoom := min(float64(box.Dx())/(texel.X*float64(max(f.solid.Dx(), 1))), float64(box.Dy())/(texel.Y*float64(max(f.solid.Dy(), 1))))
	place := func(p image.Point) image.Point {
		from := ui.PointOf(p).Sub(ui.Middle(f.solid))
		return ui.Middle(box).Add(ui.Pt(from.X*texel.X, from.Y*texel.Y).Mul(zoom)).Round()
	}
	return image.Rectangle{Min: place(image.Point{}), Max: place(f.size)}
}
