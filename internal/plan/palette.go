package plan

import (
	"cmp"
	"math"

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
	p.paletteSource = source
	p.looks = p.looks[:0]
	p.colors = p.colors[:0]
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
	for !present {
		storey--
		id, present = col.TileOn(storey)
	}
	if col.IsWallOn(storey) {
		l = p.wallLook(&w.Tiles[id])
	} else {
		l = p.openLook(&w.Tiles[id].Spec)
	}
	l.storey, l.below = storey, storey < p.storey
	if l.below {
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
