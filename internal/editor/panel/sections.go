package panel

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (p *Palette) thing(thing level.Thing, catalog *level.Catalog) swatch {
	ws, held, kind := p.Workspace, tool.Held[level.Thing](p.Workspace), catalog.Resolve(thing)
	return swatch{
		label: thing.Kind, picture: kind.Sprite, sprite: true,
		chosen: ws.Tool == tool.Thing && held.Kind == thing.Kind && (thing.Kind != "" || held.Sprite == thing.Sprite),
		choose: func() { *held = thing; ws.Choose(tool.Thing) },
	}
}

func (p *Palette) things() []section {
	sections, catalog := []section{{title: "Your own"}, {title: "Items"}, {title: "Enemies"}, {title: "Decorations"}}, p.Workspace.Doc.Level.Catalog()
	taken := map[string]bool{}
	for _, kind := range catalog.Kinds {
		isOwn := !slices.ContainsFunc(level.StockGame().Kinds, func(stock level.Kind) bool { return stock.Name == kind.Name })
		s := &sections[slices.Index([]bool{isOwn, kind.IsItem(), kind.IsEnemy(), true}, true)]
		s.swatches = append(s.swatches, p.thing(level.Thing{Kind: kind.Name}, catalog))
		taken[kind.Sprite] = true
	}
	loose := p.Pictures.sections(nil, func(name string) swatch { return p.thing(level.Thing{Sprite: name}, catalog) })[0]
	loose.swatches = slices.DeleteFunc(loose.swatches, func(w swatch) bool { return taken[w.picture] })
	return append(sections, loose)
}

func (p *Palette) lamps() []section {
	ws, held, s := p.Workspace, tool.Held[level.Light](p.Workspace), section{title: "Lamps"}
	for _, lamp := range []struct {
		name    string
		color   texture.Color
		flicker float64
	}{
		{"Torch", 0xffffb060, 0.25}, {"Candle", 0xffffd9a0, 0.15}, {"Daylight", 0xfffff6e8, 0}, {"Moon", 0xff90b0ff, 0},
		{"Embers", 0xffff5828, 0.35}, {"Slime", 0xff70ff80, 0}, {"Ice", 0xff60e8ff, 0}, {"Arcane", 0xffc070ff, 0},
	} {
		s.swatches = append(s.swatches, swatch{
			label: lamp.name, chosen: held.Color == lamp.color,
			choose: func() { held.Color, held.Flicker = lamp.color, lamp.flicker; ws.Deselect() },
			emblem: func(c *widget.Context, box image.Rectangle) {
				c.Clip(box).Glow(ui.Middle(box), float64(box.Dx())*0.7, lamp.color)
				c.Circle(ui.Middle(box), float64(box.Dx())/12, lamp.color.Mix(texture.White, 0.6))
			},
		})
	}
	return []section{s}
}

func (p *Palette) segments() []section {
	const railingHeight = 0.45
	held := tool.Held[level.Segment](p.Workspace)
	return p.Pictures.sections(rolesFrom(texture.Sheet), func(name string) swatch {
		return swatch{chosen: held.Texture == name, choose: func() {
			held.Texture, held.Height = name, map[string]float64{"railing": railingHeight}[name]
			p.Workspace.Deselect()
		}}
	})
}

func (p *Palette) decals() []section {
	held := tool.Held[level.Decal](p.Workspace)
	decal := func(picture, text string) swatch {
		return swatch{chosen: held.Picture == picture, choose: func() { held.Picture, held.Text = picture, text; p.Workspace.Deselect() }}
	}
	sections, text := p.Pictures.sections(rolesFrom(texture.Decal), func(name string) swatch { return decal(name, "") }), decal("", "Hello")
	text.label, text.tip, text.emblem = "Text", "A line of text, to type in the inspector", badge("Abc", widget.Ink)
	sections[0].swatches = slices.Insert(sections[0].swatches, 0, text)
	return sections
}

func (p *Palette) devices() []section {
	ws, s := p.Workspace, section{title: "Ready made", wide: true}
	for i, device := range tool.Devices() {
		w := swatch{label: device.Name, tip: device.Tip, picture: device.Picture, chosen: ws.Device == i, choose: func() { ws.Device = i; ws.Choose(tool.Wire) }}
		if device.Picture == "" {
			w.emblem = func(c *widget.Context, box image.Rectangle) { c.Icon(box, tool.All()[tool.Wire].Icon, widget.Caution) }
		}
		s.swatches = append(s.swatches, w)
	}
	return []section{s}
}
