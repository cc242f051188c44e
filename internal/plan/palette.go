package plan

import (
	"cmp"
	"hash/crc32"
	"math"
	"strings"
	"unicode"

	"golang.org/x/image/colornames"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
)

// A palette is how each of a world's columns looks from above.
type palette struct {
	paletteSource
	// looks has two for each column: as it is, and buried among walls. colors has its single colour.
	looks  []look
	colors []texture.Color
}

// paletteSource is all that a palette depends on, apart from the world's columns.
type paletteSource struct {
	textures          *texture.Set
	floor, ceiling    texture.Color
	storey            int
	ceilings, secrets bool
}

// A look is how one kind of cell is drawn.
type look struct {
	picture *texture.Texture
	tone    tone
	// height is that of the floor above the storey on show, in tiles; or when ceilings show, how far the ceiling hangs
	// below the usual one. slope is how it grows across the cell.
	height float64
	slope  dda.Vec
	// storey is the one that has the tile, and below whether that is under the one on show.
	storey                             int
	below, solid, buried, exit, secret bool
	// faces are the colours of a wall's faces that have textures of their own.
	faces [dda.Faces]texture.Color
	door  texture.Color
	lock  bool
}

func lookIndex(kind dda.Kind) int { return 2 * kind.ID() }

// buriedIndex is the look of a wall that has only walls around it. It is dim and hatched, so that rooms stand out.
func buriedIndex(kind dda.Kind) int { return 2*kind.ID() + 1 }

func (p *palette) color(kind dda.Kind) texture.Color { return p.colors[kind.ID()] }

// read works out the looks of a world's columns, and reports whether one that it had before has changed colour.
func (p *palette) read(w *world.World, source paletteSource) (recoloured bool) {
	known := p.colors
	p.paletteSource, p.looks, p.colors = source, p.looks[:0], p.colors[:0]
	for id := range w.Columns {
		l := p.lookOf(w, &w.Columns[id])
		const dimmed = 0.66
		buried := l
		buried.buried = true
		buried.tone = tone{gain: l.tone.gain * dimmed * dimmed, lift: l.tone.lift*dimmed + 20}
		recoloured = recoloured || id < len(known) && l.color() != known[id]
		p.looks, p.colors = append(p.looks, l, buried), append(p.colors, l.color())
	}
	return recoloured
}

// lookOf returns the look of a column's highest tile up to the storey on show.
func (p *palette) lookOf(w *world.World, col *world.Column) (l look) {
	storey := p.storey
	id, present := col.TileOn(storey)
	for ; !present; id, present = col.TileOn(storey) {
		storey--
	}
	if col.IsWallOn(storey) {
		l = p.wallLook(&w.Tiles[id])
	} else {
		l = p.openLook(&w.Tiles[id].Spec)
	}
	if l.storey, l.below = storey, storey < p.storey; l.below {
		const faint = 0.42
		l.tone = tone{l.tone.gain * faint, l.tone.lift*faint + 6}
		l.height = min(l.height, 1) + w.Level.StoreyZ(storey) - w.Level.StoreyZ(p.storey)
		l.faces, l.secret = [dda.Faces]texture.Color{}, false
	} else if storey > 0 && !l.solid {
		l.tone.lift += 14
	}
	return l
}

func (p *palette) openLook(spec *level.Tile) look {
	l := look{height: spec.FloorHeight, slope: dda.Vec(spec.FloorSlope), exit: spec.Exit}
	name := cmp.Or(spec.Floor, p.floor.String())
	if p.ceilings {
		l.height, l.slope = 1-spec.CeilingHeight, dda.Vec(spec.CeilingSlope).Scale(-1)
		name = cmp.Or(spec.Sky, spec.Ceiling, p.ceiling.String())
	}
	l.picture = p.textures.Get(name).First()

	// Each step up is lighter, but no floor is ever as light as a wall.
	l.tone = toneFor(l.picture, 34+min(brightness(l.picture.Average())/4, 20)+22*math.Tanh(l.height))
	if spec.Door != "" && spec.Wall == "" {
		l.door, l.lock = DoorColorOf(spec), spec.Key != level.NoKey || spec.Locked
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
		return ExitColor.Mix(Backdrop, l.faintness())
	case l.door != 0:
		return l.door.Mix(Backdrop, l.faintness())
	}
	return l.tone.apply(l.picture.Average())
}

// belowFaintness is how far the marks of a lower storey fade into the backdrop.
const belowFaintness = 0.65

func (l *look) faintness() float64 {
	if l.below {
		return belowFaintness
	}
	return 0
}

// heightAt returns the look's height in the middle of one side of its cell.
func (l *look) heightAt(f dda.Face) float64 { return l.height + l.slope.Dot(f.Normal())/2 }

// DoorColorOf returns the colour of a tile's door: its key's, or [GateColor] if only an action opens it.
func DoorColorOf(spec *level.Tile) texture.Color {
	if spec.Locked {
		return GateColor
	}
	return KeyColor(spec.Key)
}

// KeyColor returns the colour of a key and of its doors, or [DoorColor] for a door without a lock. A key that has the
// name of a colour in its own has that colour, and any other has one that follows from its name.
func KeyColor(key level.Key) texture.Color {
	switch key {
	case level.NoKey:
		return DoorColor
	case level.GoldKey:
		return GoldColor
	case level.SilverKey:
		return SilverColor
	}
	for word := range strings.FieldsFuncSeq(string(key), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if c, named := colornames.Map[word]; named {
			return texture.ColorOf(c).Mix(texture.White, 0.25)
		}
	}
	others := [...]texture.Color{0xffff7ab8, 0xff7aa8ff, 0xffb6f05a, 0xffff8a5c, 0xff5ce8d0, 0xffc9a0ff, 0xfff0e68c, 0xffd9a070}
	return others[crc32.ChecksumIEEE([]byte(key))%uint32(len(others))]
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
