package plan

import (
	"cmp"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// A palette is how each kind of cell looks from above.
type palette struct {
	paletteSource
	// looks has three for each tile: open and solid, because a push wall's tile can be either, and buried.
	looks []look
	// colors is each look's single colour, indexed by its cell's kind without the flags that say nothing of it.
	colors []texture.Color
}

// paletteSource is all that a palette depends on, apart from the world's tiles.
type paletteSource struct {
	textures          *texture.Set
	floor, ceiling    texture.Color
	ceilings, secrets bool
}

// A look is how one kind of cell is drawn.
type look struct {
	picture *texture.Texture
	tone    tone
	// height is that of the floor, in tiles; or when ceilings show, how far the ceiling hangs below the usual one.
	height                      float64
	solid, buried, exit, secret bool
	// faces are the colours of a wall's faces that have textures of their own.
	faces [dda.Faces]texture.Color
	door  texture.Color
	lock  bool
}

func lookIndex(kind dda.Kind) int {
	if kind.IsSolid() {
		return 3*kind.ID() + 1
	}
	return 3 * kind.ID()
}

// buriedIndex is the look of a wall that has only walls around it. It is dim and hatched, so that rooms stand out.
func buriedIndex(kind dda.Kind) int { return 3*kind.ID() + 2 }

func (p *palette) color(kind dda.Kind) texture.Color { return p.colors[lookIndex(kind)] }

// read works out the looks of a world's tiles, and reports whether one that it had before has changed colour.
func (p *palette) read(w *world.World, source paletteSource) (recoloured bool) {
	known := len(p.looks)
	p.paletteSource, p.looks = source, p.looks[:0]
	p.colors = append(p.colors, make([]texture.Color, max(3*len(w.Columns)-len(p.colors), 0))...)
	for column := range w.Columns {
		id, _ := w.Columns[column].TileOn(0)
		open := p.openLook(&w.Tiles[id].Spec)
		wall := open
		if w.Tiles[id].Spec.Wall != "" {
			wall = p.wallLook(&w.Tiles[id])
		}
		const dimmed = 0.66
		buried := wall
		buried.buried = true
		buried.tone = tone{gain: wall.tone.gain * dimmed * dimmed, lift: wall.tone.lift*dimmed + 20}
		p.looks = append(p.looks, open, wall, buried)
		for _, kind := range [...]dda.Kind{dda.Kind(column), dda.Kind(column) | dda.Solid} {
			color := p.looks[lookIndex(kind)].color()
			recoloured = recoloured || lookIndex(kind) < known && color != p.colors[lookIndex(kind)]
			p.colors[lookIndex(kind)] = color
		}
	}
	return recoloured
}

func (p *palette) openLook(spec *level.Tile) look {
	l := look{height: spec.FloorHeight, exit: spec.Exit}
	name := cmp.Or(spec.Floor, p.floor.String())
	if p.ceilings {
		l.height, name = 1-spec.CeilingHeight, cmp.Or(spec.Sky, spec.Ceiling, p.ceiling.String())
	}
	l.picture = p.textures.Get(name).First()

	// Each step up is lighter, but no floor is ever as light as a wall.
	l.tone = toneFor(l.picture, 34+min(brightness(l.picture.Average())/4, 20)+22*math.Tanh(l.height))
	if spec.Door != "" && spec.Wall == "" {
		l.door, l.lock = KeyColor(spec.Key), spec.Key != level.NoKey
	}
	return l
}

func (p *palette) wallLook(tile *world.Tile) look {
	l := look{solid: true, height: math.Inf(1), secret: tile.Spec.Push && p.secrets}
	l.picture = p.textures.Get(tile.Spec.Wall).First()
	l.tone = wallTone(l.picture)
	for f := range dda.Faces {
		if name := tile.Face(f); name != tile.Spec.Wall {
			l.faces[f] = wallColor(p.textures.Get(name).First())
		}
	}
	return l
}

// color returns the one colour that stands for the look.
func (l *look) color() texture.Color {
	switch {
	case l.secret:
		return SecretColor
	case l.exit:
		return ExitColor
	case l.door != 0:
		return l.door
	}
	return l.tone.apply(l.picture.Average())
}

// KeyColor returns the colour of a key and of its doors, or [DoorColor] for a door without a lock.
func KeyColor(key level.Key) texture.Color {
	switch key {
	case level.GoldKey:
		return GoldColor
	case level.SilverKey:
		return SilverColor
	}
	return DoorColor
}

// A tone brings a picture to the brightness that its part in the plan calls for.
type tone struct{ gain, lift float64 }

func toneFor(picture *texture.Texture, wanted float64) tone {
	own := brightness(picture.Average())
	gain := min(wanted/max(own, 1), 1.3) // More would make a dark picture garish.
	return tone{gain, wanted - gain*own}
}

func wallTone(picture *texture.Texture) tone {
	return toneFor(picture, 86+brightness(picture.Average())/3)
}

func wallColor(picture *texture.Texture) texture.Color {
	return wallTone(picture).apply(picture.Average())
}

func (t tone) apply(c texture.Color) texture.Color {
	r, g, b, _ := c.Channels()
	channel := func(value uint8) uint8 {
		return uint8(min(max(int(float64(value)*t.gain+t.lift), 0), 255))
	}
	return texture.RGB(channel(r), channel(g), channel(b))
}

// brightness returns how light a colour seems, from 0 to 255.
func brightness(c texture.Color) float64 {
	r, g, b, _ := c.Channels()
	return 0.3*float64(r) + 0.59*float64(g) + 0.11*float64(b)
}
