package panel

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// picker is the state of the one popup in which a texture is chosen.
type picker struct {
	owner  string
	search string
	page   int
}

// rolesFrom returns the roles that suit where a texture of some role would, the best first.
func rolesFrom(first texture.Role) []texture.Role {
	roles := []texture.Role{texture.Wall, texture.Flat, texture.Sheet, texture.Decal}
	switch {
	case first == texture.Weapon || first == texture.Effect:
		roles = []texture.Role{texture.Item}
	case first.IsSprite():
		roles = []texture.Role{texture.Decoration, texture.Item, texture.Enemy}
	}
	return slices.Insert(slices.DeleteFunc(roles, func(r texture.Role) bool { return r == first }), 0, first)
}

// field shows a texture, and lets another or a plain colour be chosen. None says what the empty name means, and is
// itself empty if there must be a texture.
func (p *Pictures) field(c *widget.Context, id string, r image.Rectangle, name *string, role texture.Role, none string) {
	inside, ink := c.Opener(id, r), widget.Muted
	if *name != "" {
		p.draw(c, c.Pad(widget.CutLeft(&inside, c.Px(16)), 0, 4), *name, role.IsSprite())
		widget.CutLeft(&inside, c.Px(6))
		ink = widget.Ink
	}
	c.Label(inside, ink, cmp.Or(*name, none))

	if c.PopupID() != id && p.picker.owner == id {
		p.picker.owner = ""
	}
	c.Popup(id, r, image.Pt(c.Px(330), c.Px(330)), func(card image.Rectangle) {
		const searchField, gallery = "find a picture", "pictures"
		if p.picker.owner != id {
			p.picker = picker{owner: id}
			if strings.HasPrefix(*name, "#") {
				p.picker.page = 1
			}
			c.Rewind(gallery)
			c.Focus(searchField)
		}
		card = c.Pad(card, 0, widget.Margin)
		top := c.Pad(widget.CutTop(&card, c.Px(26)), widget.Margin, 0)
		widget.CutTop(&card, c.Px(6))
		c.Choice("picker", widget.CutRight(&top, c.Px(128)), []string{"Picture", "Colour"}, &p.picker.page)
		if p.picker.page == 1 {
			color, err := texture.ParseColor(*name)
			if err != nil {
				color = texture.RGB(0x90, 0x90, 0x90)
			}
			c.Label(top, widget.Muted, "A plain colour")
			if c.ColorPicker("picker", c.Pad(card, widget.Margin, 2), &color) {
				*name = color.String()
			}
			return
		}
		widget.CutRight(&top, c.Px(6))
		c.SearchField(searchField, top, &p.picker.search, "Search")
		option := func(picture string) swatch {
			return swatch{chosen: strings.EqualFold(picture, *name), sprite: role.IsSprite(), choose: func() { *name = picture; c.ClosePopup() }}
		}
		sections := p.sections(rolesFrom(role), option)
		if none != "" {
			empty := option("")
			empty.label, empty.tip, empty.emblem = "None", none, nothing
			sections[0].swatches = slices.Insert(sections[0].swatches, 0, empty)
		}
		p.gallery(c, gallery, card, p.picker.search, sections)
	})
}
