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

// surelyEqual reports whether two sets of options draw cells alike, as far as the palette leaves that to them. Functions
// may answer differently each time.
func (o Options) surelyEqual(other Options) bool {
	return o.Grid == other.Grid && o.Heights == other.Heights && o.Seen == nil && other.Seen == nil && o.Tint == nil && other.Tint == nil
}

// A Painter draws plans. It keeps what it has worked out, follows the world's changes by itself, and allocates nothing
// once warm. The zero value is ready. Give each pane its own.
type Painter struct {
	palette  palette
	patches  patches
	overview overview
	pictures []picture // Indexed by world.Picture.
	outline  []ui.Point

	// These are what [Painter.Paint] shows.
	world    *world.World
	revision world.Revision
	changes  []world.Change
	view     View
	options  Options
	marks    marks
	// before is the marks of the plan before this one.
	before marks
}

// A drawing is the work on some of a plan's pixels.
type drawing struct {
	*Painter
	Options
	canvas ui.Canvas
	cells  image.Rectangle // Those of the map that show.
}

func (p *Painter) drawingOf(c ui.Canvas, pixels image.Rectangle) drawing {
	return drawing{p, p.options, c, p.view.Cells(pixels).Intersect(p.world.Bounds())}
}

// Draw draws a world. It leaves the pixels beyond the map alone, so fill the area with [Backdrop] first.
func (p *Painter) Draw(c ui.Canvas, view View, w *world.World, textures *texture.Set, options Options) {
	if !c.Bounds().Overlaps(view.Area) {
		return
	}
	p.Prepare(view, w, textures, options)
	p.Paint(c)
}

// Prepare is the first half of [Painter.Draw], for a caller that keeps the picture from frame to frame. It returns the
// pixels that may differ from those of the last plan, which are all that [Painter.Paint] need do again.
func (p *Painter) Prepare(view View, w *world.World, textures *texture.Set, options Options) (stale image.Rectangle) {
	cells, restyled := p.catchUp(w, textures, &options)
	options.Storey = p.palette.storey
	isSame := !restyled && view == p.view && options.surelyEqual(p.options)
	p.view, p.options, p.marks, p.before = view, options, p.before, p.marks
	if !(view.Zoom > 0) {
		return view.Area
	}
	d := p.drawingOf(ui.Canvas{}, view.Area)
	d.findMarks()
	if !isSame {
		return view.Area
	}
	if !cells.Empty() {
		// A cell shades its neighbours, and a small one is blended into the pixels around it.
		stale = view.Rect(cells.Inset(-1)).Inset(-2)
	}
	return stale.Union(p.marks.differences(&p.before, view)).Intersect(view.Area)
}

// Paint draws as much of the prepared plan as is on a canvas.
func (p *Painter) Paint(c ui.Canvas) {
	c = c.Clip(p.view.Area)
	if c.Bounds().Empty() || !(p.view.Zoom > 0) {
		return
	}
	d := p.drawingOf(c, c.Bounds())
	if p.view.Zoom >= texturedZoom {
		d.drawCells()
	} else {
		d.drawOverview()
	}
	d.drawMarks()
}

// catchUp forgets whatever has changed since the last plan. It returns the cells that have, and whether the looks have too.
func (p *Painter) catchUp(w *world.World, textures *texture.Set, options *Options) (cells image.Rectangle, restyled bool) {
	changes, listed := w.Changes(p.changes[:0], p.revision)
	afresh := w != p.world || !listed
	p.world, p.revision, p.changes = w, w.Revision(), changes

	tilesChanged := afresh || len(w.Columns) != len(p.palette.colors)
	for _, change := range changes {
		tilesChanged = tilesChanged || change.Tiles
		cells = cells.Union(change.Cells)
	}
	p.overview.forget(cells)
	source := paletteSource{
		textures: textures, floor: w.Level.Look.Floor[0], ceiling: w.Level.Look.Ceiling[0],
		storey: min(options.Storey, len(w.Level.Storeys)), ceilings: options.Ceilings, secrets: options.Secrets,
	}
	if afresh || source != p.palette.paletteSource {
		p.pictures = p.pictures[:0]
	}
	if restyled = tilesChanged || source != p.palette.paletteSource; restyled {
		p.patches.forget()
		if recoloured := p.palette.read(w, source); recoloured || afresh {
			p.overview.forget(w.Bounds())
		}
	}
	return cells, restyled
}

func (d *drawing) seen(c dda.Cell) bool {
	return d.Seen == nil || d.world.Grid.Contains(c) && d.Seen(c)
}
