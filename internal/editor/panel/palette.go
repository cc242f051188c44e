package panel

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// SearchField is the id of the palette's search.
const SearchField = "search"

// PaletteTabs returns the names of the palette's pages: the layers, the things and the devices.
func PaletteTabs() []string {
	return []string{"Tiles", "Floor", "Ceiling", "Height", "Things", "Events"}
}

const thingsTab, eventsTab = int(tool.Heights) + 1, int(tool.Heights) + 2

// A Palette is the panel from which something is taken in hand.
type Palette struct {
	Workspace *tool.Workspace
	Pictures  *Pictures

	search string
	// page is what was last on show: a tab, or less than 0 for a tool that has no tab.
	page int
}

// Tab returns the page that suits the tool and the layer, or less than 0 if the tool has a page without a tab.
func (p *Palette) Tab() int {
	switch p.Workspace.Tool {
	case tool.Thing:
		return thingsTab
	case tool.Wire:
		return eventsTab
	case tool.Lamp, tool.Segment, tool.Decal:
		return -int(p.Workspace.Tool)
	}
	return int(p.Workspace.Material.Layer)
}

// ChooseTab turns to a page, and takes up a tool that uses it.
func (p *Palette) ChooseTab(tab int) {
	if tab >= thingsTab {
		p.Workspace.Choose(map[int]tool.ID{thingsTab: tool.Thing, eventsTab: tool.Wire}[tab])
		return
	}
	p.Workspace.Material.Layer = tool.Layer(tab)
	if !p.Workspace.Tool.Paints() {
		p.Workspace.Choose(tool.Brush)
	}
}

// Build shows the panel.
func (p *Palette) Build(c *widget.Context, r image.Rectangle) {
	const gallery = "palette"
	tabs, height := PaletteTabs(), c.Px(32)
	across := len(tabs)
	if c.TextWidth(c.Small(), strings.Join(tabs, " "))+c.Px(24) > r.Dx() {
		across, height = len(tabs)/2, c.Px(26)
	}
	for first := 0; first < len(tabs); first += across {
		if tab := p.Tab() - first; c.Tabs(gallery, widget.CutTop(&r, height), tabs[first:][:across], &tab) {
			p.ChooseTab(first + tab)
		}
	}
	if p.page != p.Tab() {
		p.page = p.Tab()
		c.Rewind(gallery)
	}
	search := c.Pad(widget.CutTop(&r, c.Px(widget.RowHeight+12)), widget.Margin, 0)
	widget.CutTop(&search, c.Px(8))
	c.SearchField(SearchField, widget.CutTop(&search, c.Px(widget.RowHeight)), &p.search, "Search")
	if c.Concerns(r) { // A large pack makes long sections.
		p.Pictures.gallery(c, gallery, r, p.search, p.placeable(p.sections()))
	}
}

// placeable leaves out the pack's pictures that the game has another use for: its logo, its pages and its weapons.
func (p *Palette) placeable(sections []section) []section {
	g, spoken := p.Workspace.Doc.Level.Game, map[string]bool{}
	if g == nil {
		return sections
	}
	for m := range g.Mentions() {
		_, ofWeapon := m.Owner.(*level.Weapon)
		spoken[m.Name] = spoken[m.Name] || m.Refers == level.ToArtwork || ofWeapon && m.Type == level.Picture
	}
	for i, s := range sections {
		if s.title == ownSection {
			sections[i].swatches = slices.DeleteFunc(s.swatches, func(w swatch) bool { return spoken[w.picture] })
		}
	}
	return sections
}

func (p *Palette) sections() []section {
	switch ws := p.Workspace; {
	case ws.Tool == tool.Thing:
		return p.things()
	case ws.Tool == tool.Lamp:
		return p.lamps()
	case ws.Tool == tool.Segment:
		return p.segments()
	case ws.Tool == tool.Decal:
		return p.decals()
	case ws.Tool == tool.Wire:
		return p.devices()
	case ws.Material.Layer == tool.Tiles:
		return p.tiles()
	case ws.Material.Layer == tool.Heights:
		return p.heights()
	}
	return p.flats()
}

// painting returns a swatch that changes the material.
func (p *Palette) painting(with tool.Material) swatch {
	ws := p.Workspace
	return swatch{chosen: ws.Material == with, choose: func() { ws.Material = with; ws.ReadyToPaint() }}
}

// tile returns a swatch that takes a tile in hand. A level may have thousands, so it holds no copy.
func (p *Palette) tile(label string, tile *level.Tile, fitted bool) swatch {
	ws := p.Workspace
	w := swatch{
		label: label, picture: cmp.Or(tile.Wall, tile.Door, tile.Floor), chosen: ws.Material.Fitted == fitted && ws.Material.Tile.Like(*tile),
		choose: func() { ws.Material.Tile, ws.Material.Fitted = *tile, fitted; ws.ReadyToPaint() },
	}
	if w.picture == "" {
		w.emblem = gradient(ws.Doc.Level.Look.Floor, false)
	}
	return w
}

func (p *Palette) tiles() []section {
	feature := func(label, tip string, tile level.Tile) swatch {
		tile.CeilingHeight = 1
		w := p.tile(label, &tile, true)
		w.tip = tip
		return w
	}
	secret := feature("Secret", "A wall that slides away when the player uses it", level.Tile{Wall: "brick", Push: true})
	secret.emblem = badge("?", plan.SecretColor)
	open := p.tile("Open", new(level.PlainTile()), false)
	open.tip = "An open cell, with the gradients for its floor and ceiling"
	catalog := p.Workspace.Doc.Level.Catalog()
	key := func(label, kind string) swatch {
		w := p.thing(level.Thing{Kind: kind}, catalog)
		w.label = label
		return w
	}
	features := section{title: "Doors, keys and exits", swatches: []swatch{
		feature("Door", "A sliding door. Put it in a wall.", level.Tile{Door: "door"}),
		feature("Gold door", "A door that needs the gold key", level.Tile{Door: "door-gold", Key: level.GoldKey}),
		feature("Silver door", "A door that needs the silver key", level.Tile{Door: "door-silver", Key: level.SilverKey}),
		feature("Exit", "Stepping on it ends the level", level.Tile{Exit: true, Floor: "pad"}),
		secret, key("Gold key", "key-gold"), key("Silver key", "key-silver"), open,
	}}
	walls := p.Pictures.sections([]texture.Role{texture.Wall}, func(name string) swatch { return p.tile(name, new(tool.Wall(name)), false) })
	return []section{features, walls[0], p.ownTiles(), walls[1]}
}

// ownTiles returns the tiles that the map uses, and those that its author defined.
func (p *Palette) ownTiles() section {
	s, doc, stock := section{title: "In this level"}, p.Workspace.Doc, level.StockTiles()
	s.swatches = make([]swatch, 0, len(doc.Level.Tiles))
	for id := range doc.Level.Tiles {
		tile := &doc.Level.Tiles[id]
		if !tile.Unknown && (doc.Count(level.TileID(id)) > 0 || !tile.Auto && !slices.Contains(stock, *tile)) {
			w := p.tile(string(tile.Char), tile, false)
			w.tile = tile
			if tile.Wall == "" && tile.FloorHeight != 0 {
				w.emblem = badge(widget.FormatNumber(tile.FloorHeight), widget.Ink)
			}
			s.swatches = append(s.swatches, w)
		}
	}
	return s
}

func (p *Palette) flats() []section {
	ws := p.Workspace
	overhead, colors, roles := ws.Material.Layer == tool.Ceilings, ws.Doc.Level.Look.Floor, []texture.Role{texture.Flat, texture.Wall}
	if overhead {
		colors = ws.Doc.Level.Look.Ceiling
		roles = []texture.Role{texture.Flat, texture.Panorama, texture.Wall}
	}
	flat := func(name string) swatch {
		material := ws.Material
		if overhead {
			material.Ceiling, material.Sky = name, p.Pictures.roles[name] == texture.Panorama
		} else {
			material.Floor = name
		}
		return p.painting(material)
	}
	sections, none := p.Pictures.sections(roles, flat), flat("")
	none.label, none.tip, none.emblem = "Gradient", "No picture: the gradient on the Look tab", gradient(colors, overhead)
	sections[0].swatches = slices.Insert(sections[0].swatches, 0, none)
	return sections
}

func (p *Palette) heights() []section {
	row := func(title string, overhead bool, heights ...float64) section {
		s := section{title: title}
		for _, height := range heights {
			material := p.Workspace.Material
			material.Height, material.Overhead = height, overhead
			w := p.painting(material)
			w.label, w.emblem = widget.FormatNumber(height), profile(height, overhead)
			s.swatches = append(s.swatches, w)
		}
		return s
	}
	return []section{
		row("Floor height", false, 0, 0.125, 0.25, 0.5, 0.75, 1, 1.25, 1.5, -0.125, -0.25, -0.5, -1),
		row("Ceiling height", true, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4),
	}
}
