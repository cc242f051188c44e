// Package plan draws a world from above, for the minimap, the automap, the explain views and the editor.
//
// Whatever their textures, walls are bright and floors are dim, and a higher floor is lighter than a lower one.
// Large cells are textured and cast shadows; small ones take their mean colour. The cost of a drawing follows its
// pixels, not the size of the map.
package plan

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/ui"
)

// texturedZoom is the least zoom at which cells show their textures.
const texturedZoom = 8

// Options say what a plan shows besides walls, floors, doors, exits and segments.
type Options struct {
	// Storey is the map that shows. Where it has nothing, the highest below shows faintly.
	Storey int
	// Grid draws lines between cells.
	Grid bool
	// Secrets marks push walls.
	Secrets bool
	// Heights writes the height on each stretch of floor that is not at the usual one, when there is room.
	Heights bool
	// Ceilings shows ceilings, and their heights, in place of floors.
	Ceilings bool
	Lamps    bool
	Things   bool
	// Thing, if set, picks which things show.
	Thing func(world.SpriteID) bool
	// Seen, if set, picks which cells show. The others, and all that is in them, are left undrawn.
	Seen func(dda.Cell) bool
	// Tint, if set, gives a translucent colour to lay over a cell, or 0.
	Tint func(dda.Cell) texture.Color
}

// A Painter draws plans. It keeps what it has worked out, follows the world's changes by itself, and allocates nothing
// once warm. The zero value is ready. Give each pane its own.
type Painter struct {
	palette  palette
	patches  patches
	overview overview
	things   thingMarks

	world    *world.World
	revision world.Revision
	changes  []world.Change
	outline  []ui.Point
}

// A drawing is one call of [Painter.Draw].
type drawing struct {
	*Painter
	Options
	canvas ui.Canvas
	view   View
	cells  image.Rectangle // Those of the map that show.
}

// Draw draws a world. It leaves the pixels beyond the map alone, so fill the area with [Backdrop] first.
func (p *Painter) Draw(c ui.Canvas, view View, w *world.World, textures *texture.Set, options Options) {
	c = c.Clip(view.Area)
	if c.Bounds().Empty() || !(view.Zoom > 0) {
		return
	}
	p.catchUp(w, textures, &options)
	options.Storey = p.palette.storey
	d := drawing{p, options, c, view, view.Cells(c.Bounds()).Intersect(w.Bounds())}
	if view.Zoom >= texturedZoom {
		d.drawCells()
	} else {
		d.drawOverview()
	}
	d.drawSegments()
	if options.Lamps {
		d.drawLamps()
	}
	if options.Things {
		d.drawThings()
	}
}

// catchUp forgets whatever has changed since the last drawing.
func (p *Painter) catchUp(w *world.World, textures *texture.Set, options *Options) {
	changes, listed := w.Changes(p.changes[:0], p.revision)
	afresh := w != p.world || !listed
	p.world, p.revision, p.changes = w, w.Revision(), changes

	tilesChanged := afresh || len(w.Columns) != len(p.palette.colors)
	for _, change := range changes {
		tilesChanged = tilesChanged || change.Tiles
		p.overview.forget(change.Cells)
	}
	source := paletteSource{
		textures: textures, floor: w.Level.Look.Floor[0], ceiling: w.Level.Look.Ceiling[0],
		storey: min(options.Storey, len(w.Level.Storeys)), ceilings: options.Ceilings, secrets: options.Secrets,
	}
	if afresh || source != p.palette.paletteSource {
		p.things.pictures = p.things.pictures[:0]
	}
	if tilesChanged || source != p.palette.paletteSource {
		p.patches.forget()
		if recoloured := p.palette.read(w, source); recoloured || afresh {
			p.overview.forget(w.Bounds())
		}
	}
}

func (d *drawing) seen(c dda.Cell) bool {
	return d.Seen == nil || d.world.Grid.Contains(c) && d.Seen(c)
}

// shows reports whether something that stands on a storey shows: it is on the one on show, or on the floor seen below that.
func (d *drawing) shows(p dda.Vec, storey int) bool {
	return storey == d.Storey || storey < d.Storey && d.world.Column(p.Cell()).SpaceOn(d.Storey).Floor.Storey <= storey
}

// faintness returns how far something fades into the backdrop for being below the storey on show, or for being shown only
// because the world reveals what is hidden.
func (d *drawing) faintness(storey int, hidden bool) float64 {
	switch {
	case storey < d.Storey:
		return belowFaintness
	case hidden && d.world.Revealed:
		return 0.45
	}
	return 0
}

// hairline returns the width of the thinnest line, in whole pixels.
func (d *drawing) hairline() int { return max(int(d.view.Points(1)), 1) }
