package panel

import (
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A swatch is one thing to choose.
type swatch struct {
	label, tip string
	picture    string
	sprite     bool
	emblem     emblem
	chosen     bool
	choose     func()
	// tile, if it is set, is described in place of a tip. A level may have thousands, and only one is pointed at.
	tile *level.Tile
}

const ownSection = "From the pack"

// A section is swatches under a heading. A swatch has the id "GALLERY/SECTION/LABEL".
type section struct {
	title string
	// wide gives each swatch a row of its own, with its tip beside it.
	wide     bool
	swatches []swatch
}

// sections returns the stock pictures of some roles, and then the packs' own.
func (p *Pictures) sections(roles []texture.Role, swatchOf func(name string) swatch) []section {
	var sections []section
	add := func(title string, uses []texture.Use, wanted func(texture.Use) bool) {
		s := section{title: title}
		for _, use := range uses {
			if wanted(use) {
				w := swatchOf(use.Name)
				w.label, w.picture = use.Name, use.Name
				s.swatches = append(s.swatches, w)
			}
		}
		sections = append(sections, s)
	}
	for _, role := range roles {
		add(role.String(), p.stock, func(use texture.Use) bool { return use.Role == role && !p.poses[use.Name] })
	}
	if len(roles) > 0 && roles[0] == texture.Weapon {
		add("Weapons from the pack", p.held, func(use texture.Use) bool { return !p.poses[use.Name] })
	}
	// A figure that has poses is no wall.
	add(ownSection, p.others, func(use texture.Use) bool { return use.Role != texture.Enemy || roles == nil || roles[0].IsSprite() })
	return sections
}

// gallery shows the swatches that match a search.
func (p *Pictures) gallery(c *widget.Context, id string, r image.Rectangle, search string, sections []section) {
	words := strings.Fields(strings.ToLower(search))
	lacksAWord := func(w swatch) bool {
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(strings.ToLower(w.label+" "+w.picture), word) })
	}
	const few = 48 // pictures: a maker's own come first, but a download's would bury all else
	if i := slices.IndexFunc(sections, func(s section) bool { return s.title == ownSection && len(s.swatches) <= few }); i > 1 {
		sections = slices.Concat(sections[:1], sections[i:i+1], sections[1:i], sections[i+1:])
	}
	c.Scroll(id, r, func(f *widget.Form) {
		top, gap := f.Rest.Min.Y, c.Px(widget.Gap)
		for _, s := range sections {
			swatches := slices.DeleteFunc(s.swatches, lacksAWord)
			if len(swatches) > 0 {
				f.Heading(s.title)
			}
			columns, height, show := max((f.Rest.Dx()+gap)/c.Px(58), 1), 0, p.wideSwatch
			if s.wide {
				columns = 1
			} else {
				height, show = widget.Column(f.Rest, 0, columns, gap).Dx()+c.Px(12), p.swatch
			}
			for run := range slices.Chunk(swatches, columns) {
				if s.wide {
					height = c.Px(8) + max(c.Px(wideFace), c.Px(17)+c.ParagraphHeight(captionFont(c), run[0].tip, f.Rest.Dx()-c.Px(wideFace+16)))
				}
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
	font, ink := captionFont(c), widget.Muted
	if w.tile != nil && t.Hovered {
		w.tip = Describe(*w.tile)
	}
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

// wideFace is the side of a wide swatch's picture, in points.
const wideFace = 46

func captionFont(c *widget.Context) ui.Font { return ui.Regular(10.5 * c.Input.Scale) }

func (p *Pictures) wideSwatch(c *widget.Context, id string, r image.Rectangle, w swatch) {
	if c.ListRow(id, r, w.chosen).Clicked {
		w.choose()
	}
	if w.chosen {
		c.Border(r, widget.Accent)
	}
	r = c.Pad(r, 4, 4)
	column := widget.CutLeft(&r, c.Px(wideFace))
	p.face(c, widget.CutTop(&column, column.Dx()), w)
	widget.CutLeft(&r, c.Px(8))
	c.TextIn(widget.CutTop(&r, c.Px(17)), ui.AlignLeft, c.Strong(), widget.Ink, w.label)
	c.Clip(r).Paragraph(r, ui.AlignLeft, captionFont(c), widget.Muted, w.tip)
}

func (p *Pictures) face(c *widget.Context, box image.Rectangle, w swatch) {
	c.Fill(box, widget.Well)
	p.draw(c, box, w.picture, w.sprite)
	if w.emblem != nil {
		w.emblem(c, box)
	}
}
