// Package panel is the editor's side panels: the palette, the inspector and the list of problems.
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
	stock := map[bool][]string{false: texture.StockSounds(), true: texture.StockTunes()}
	known := slices.Concat(stock[false], stock[true])
	for _, pack := range p.chain {
		for _, name := range pack.Sounds() {
			if !slices.Contains(known, name) {
				names, known = append(names, name), append(known, name)
			}
		}
	}
	return append(names, stock[tunes]...)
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
	f := figure{picture: picture, size: image.Pt(1<<mip.LogWidth, 1<<mip.LogHeight)}
	for y := range f.size.Y {
		for x := range f.size.X {
			if picture.Texel(mip, x, y) != 0 {
				f.solid = f.solid.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return f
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

// A swatch is one thing to choose.
type swatch struct {
	label, tip string
	picture    string
	sprite     bool
	emblem     emblem
	chosen     bool
	choose     func()
}

const ownShelf = "From the pack"

// A shelf is swatches under a heading. A swatch has the id "GALLERY/SHELF/LABEL".
type shelf struct {
	title string
	// wide gives each swatch a row of its own, with its tip beside it.
	wide     bool
	swatches []swatch
}

// shelves returns the stock pictures of some roles, and then the packs' own.
func (p *Pictures) shelves(roles []texture.Role, swatchOf func(name string) swatch) []shelf {
	var shelves []shelf
	add := func(title string, uses []texture.Use, wanted func(texture.Use) bool) {
		s := shelf{title: title}
		for _, use := range uses {
			if wanted(use) {
				w := swatchOf(use.Name)
				w.label, w.picture = use.Name, use.Name
				s.swatches = append(s.swatches, w)
			}
		}
		shelves = append(shelves, s)
	}
	for _, role := range roles {
		add(role.String(), p.stock, func(use texture.Use) bool { return use.Role == role && !p.poses[use.Name] })
	}
	if len(roles) > 0 && roles[0] == texture.Weapon {
		add("Weapons from the pack", p.held, func(use texture.Use) bool { return !p.poses[use.Name] })
	}
	// A figure that has poses is no wall.
	add(ownShelf, p.others, func(use texture.Use) bool { return use.Role != texture.Enemy || roles == nil || roles[0].IsSprite() })
	return shelves
}

// gallery shows the swatches that match a search.
func (p *Pictures) gallery(c *widget.Context, id string, r image.Rectangle, search string, shelves []shelf) {
	words := strings.Fields(strings.ToLower(search))
	lacksAWord := func(w swatch) bool {
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(strings.ToLower(w.label+" "+w.picture), word) })
	}
	const few = 48 // pictures: a maker's own come first, but a download's would bury all else
	if i := slices.IndexFunc(shelves, func(s shelf) bool { return s.title == ownShelf && len(s.swatches) <= few }); i > 1 {
		shelves = slices.Concat(shelves[:1], shelves[i:i+1], shelves[1:i], shelves[i+1:])
	}
	c.Scroll(id, r, func(f *widget.Form) {
		top, gap := f.Rest.Min.Y, c.Px(widget.Gap)
		for _, s := range shelves {
			swatches := slices.DeleteFunc(s.swatches, lacksAWord)
			if len(swatches) > 0 {
				f.Heading(s.title)
			}
			columns, height, show := max((f.Rest.Dx()+gap)/c.Px(58), 1), c.Px(54), p.wideSwatch
			if s.wide {
				columns = 1
			} else {
				height, show = widget.Column(f.Rest, 0, columns, gap).Dx()+c.Px(12), p.swatch
			}
			for run := range slices.Chunk(swatches, columns) {
				row := f.Next(height)
				for i := 0; i < len(run) && c.Visible(row); i++ {
					show(c, id+"/"+s.title+"/"+run[i].label, widget.Column(row, i, columns, gap), run[i])
				}
			}
		}
		if f.Rest.Min.Y == top {
			f.Space(widget.Margin)
			f.Note(widget.Muted, "Nothing here matches the search.")
		}
		f.Space(widget.Gap)
	})
}

func (p *Pictures) swatch(c *widget.Context, id string, r image.Rectangle, w swatch) {
	t := c.ListRow(id, r, w.chosen)
	if t.Clicked {
		w.choose()
	}
	if !c.Drawing() {
		return
	}
	font, ink := ui.Regular(10.5*c.Input.Scale), widget.Muted
	if w.tip == "" && c.TextWidth(font, w.label) > r.Dx() {
		w.tip = w.label
	}
	c.Tip(t, w.tip, "")
	if w.chosen {
		ink = texture.White
		c.Border(r, widget.Accent)
	}
	caption := widget.CutBottom(&r, c.Px(17))
	box := c.Pad(r, 4, 0)
	widget.CutTop(&box, c.Px(4))
	p.face(c, box, w)
	c.TextIn(caption, ui.AlignCenter, font, ink, w.label)
}

func (p *Pictures) wideSwatch(c *widget.Context, id string, r image.Rectangle, w swatch) {
	if c.ListRow(id, r, w.chosen).Clicked {
		w.choose()
	}
	if w.chosen {
		c.Border(r, widget.Accent)
	}
	r = c.Pad(r, 4, 4)
	p.face(c, widget.CutLeft(&r, r.Dy()), w)
	widget.CutLeft(&r, c.Px(8))
	c.TextIn(widget.CutTop(&r, c.Px(17)), ui.AlignLeft, c.Strong(), widget.Ink, w.label)
	c.Clip(r).Paragraph(r, ui.AlignLeft, ui.Regular(10.5*c.Input.Scale), widget.Muted, w.tip)
}

func (p *Pictures) face(c *widget.Context, box image.Rectangle, w swatch) {
	c.Fill(box, widget.Well)
	p.draw(c, box, w.picture, w.sprite)
	if w.emblem != nil {
		w.emblem(c, box)
	}
}
