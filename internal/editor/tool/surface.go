package tool

import (
	"cmp"
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
)

// An Aim is the mouse at one moment of a gesture in the first-person view.
type Aim struct {
	world.Impact
	// Pointer is on the spot that was hit or, for an upright face, just before it.
	Pointer
	// Below is the floor under that spot.
	Below document.Floor
	// Rise is how many tiles the pointer has gone up since the press, at the distance of what was pressed.
	Rise float64
	// Heading is the way that the camera faces.
	Heading float64
}

// IsUpright reports whether the surface is a face of a cell.
func (a Aim) IsUpright() bool {
	return a.Surface == world.Wall || a.Surface == world.Step || a.Surface == world.Lintel
}

func (a Aim) isFlat() bool { return a.Surface == world.Floor || a.Surface == world.Ceiling }

// cell returns the cell that the surface belongs to.
func (a Aim) cell() image.Point { return image.Point(a.Place.Cell) }

// onCell returns a pointer in that cell, towards the face that was hit.
func (a Aim) onCell() Pointer {
	at := document.Middle(a.cell())
	if normal := a.Face.Normal(); a.IsUpright() {
		at = level.Point{X: at.X + normal.X/8, Y: at.Y + normal.Y/8}
	}
	return Pointer{At: at, Mods: a.Mods, Erasing: a.Erasing}
}

// A SurfaceGesture is told of the press that began it, of each surface that the pointer is on, and of the release.
type SurfaceGesture func(Aim) error

// BeginOnSurface returns the gesture that a press on a surface begins. It works on the storey that was hit.
func (d *Desk) BeginOnSurface(press Aim) SurfaceGesture {
	press.Erasing = press.Erasing || d.Tool == Eraser
	onSegment := press.Surface == world.OnSheet && press.Sheet.ID != dda.NoSegment
	switch {
	case press.Surface == world.Nothing:
		return func(Aim) error { return nil }
	case onSegment && (press.Erasing || !d.Tool.Paints()) && d.Prompt() == "":
		segment := document.Object{Class: document.Segment, Index: int(press.Sheet.ID)}
		return once[Aim](func() error { d.ClickObject(segment, press.Mods, press.Erasing); return nil })
	case d.Tool == Ramp && !press.Erasing:
		return redrawing(d, func(a Aim) *Aim { return &a }, func(to *Aim) error { return d.build(press.Below, to.Below) })
	case d.Prompt() != "":
		d.GoTo(press.Storey)
		return once[Aim](func() error { return d.click(press.onCell()) })
	case d.Tool.Class() != document.Nothing:
		d.GoTo(press.Below.Storey)
		return once[Aim](func() error { return d.placeOn(press) })
	}
	d.GoTo(press.Storey)
	click := func() error { return d.click(press.onCell()) }
	switch raises := d.Tool == Select || d.Tool.Paints() && d.Hand.Layer == Heights; {
	case raises && press.isFlat() && !press.Erasing && d.Piece == nil:
		return d.beginRaise(press, click)
	case !d.Tool.Paints() || press.Mods&ui.Alt != 0 || press.Erasing || !d.Hand.isPicture():
		// Only at the press, or a drag would dig on through whatever each change laid bare.
		return once[Aim](click)
	case d.Tool == Fill && !onSegment:
		return once[Aim](func() error {
			return d.Doc.Fill("Fill", press.cell(), d.surfacePaint(press, true).Where(d.Doc.TileAt(press.cell()).Like))
		})
	}
	return func(a Aim) (err error) {
		if a.Surface == press.Surface {
			d.Doc.On(a.Storey, func() { err = d.paintSurface(a, press.Mods&ui.Shift != 0) })
		}
		return err
	}
}

// placeOn clicks with a tool that puts an object down. A decal goes just where the click is.
func (d *Desk) placeOn(a Aim) error {
	count := len(d.Doc.Level.Decals)
	err := d.click(a.Pointer)
	if decals := d.Doc.Level.Decals; len(decals) > count {
		layOn(&decals[count], a, d.grid(a.Pointer))
	}
	return err
}

// beginRaise drags a floor or a ceiling up and down: that of the selection if it is among those cells, with Shift all that
// is joined to it and alike, and otherwise one cell's.
func (d *Desk) beginRaise(press Aim, click func() error) SurfaceGesture {
	first, cells := d.Doc.TileAt(press.cell()), document.Square(press.cell(), 1)
	if press.cell().In(d.Cells) {
		cells = d.Cells
	}
	// What shows may be the top of a wall or of a roof, or the underside of a floor.
	height := press.Z/dda.TileSize - d.Doc.Level.StoreyZ(press.Storey)
	overhead := first.Wall != "" || height > (first.FloorHeight+first.CeilingHeight)/2
	raise := redrawing(d, func(a Aim) float64 { return roundTo(a.Rise, min(d.grid(a.Pointer), 0.125)) }, func(rise float64) error {
		paint := document.Paint(func(tile level.Tile) level.Tile {
			h := (&Hand{Overhead: overhead}).height(&tile)
			*h = min(max(roundTo(*h+rise, 1e-6), -level.MaxHeight), level.MaxHeight)
			return tile
		})
		name := "Move floor"
		if overhead {
			name = "Move ceiling"
		}
		if press.Mods&ui.Shift != 0 {
			return d.Doc.Fill(name, press.cell(), paint.Where(first.Like))
		}
		return d.Doc.Paint(name, document.Box(cells), paint.Where(func(tile level.Tile) bool {
			return isWall(tile) == isWall(first) && tile != document.Void()
		}))
	})
	return func(a Aim) error {
		switch {
		case a.Moved:
			return raise(a)
		case a.Done:
			return click()
		}
		return nil
	}
}

// Takes reports whether a click on an object in the first-person view is for it, and not for the surface behind.
func (d *Desk) Takes(class document.Class) bool {
	return class != document.Nothing && d.Piece == nil && (d.Tool == Select || d.Tool == Eraser || d.Tool.Class() == class || d.Prompt() != "")
}

// BeginOnObject returns the gesture of a press on an object in the first-person view.
func (d *Desk) BeginOnObject(o document.Object, press Aim) SurfaceGesture {
	return once[Aim](func() error {
		if d.Prompt() == "" {
			d.ClickObject(o, press.Mods, press.Erasing)
			return nil
		}
		d.GoTo(d.Doc.Stance(o).Storey)
		return d.click(Pointer{At: d.Doc.Stance(o).Middle(), Erasing: press.Erasing})
	})
}

// ClickObject selects an object, removes it, or with Alt takes it in hand.
func (d *Desk) ClickObject(o document.Object, mods ui.Mods, erasing bool) {
	switch {
	case mods&ui.Alt != 0:
		d.takeObject(d.Doc.Level, o)
	case erasing || d.Tool == Eraser:
		d.Doc.Delete(o)
		d.Deselect()
	default:
		d.GoTo(d.Doc.Stance(o).Storey)
		d.selectObject(o)
	}
}

// click is a whole gesture in one place on the map.
func (d *Desk) click(p Pointer) error {
	p.Done = true
	return d.Begin(p)(p)
}

// isPicture reports whether what is in hand is only a picture, which can go on any surface.
func (h *Hand) isPicture() bool {
	return h.Layer == Floors || h.Layer == Ceilings || h.Layer == Tiles && h.Tile.Wall != "" && !h.Tile.Push
}

func (d *Desk) paintSurface(a Aim, wholeWall bool) error {
	const name = "Paint surface"
	if a.Surface != world.OnSheet || a.Sheet.ID == dda.NoSegment {
		return d.Doc.Paint(name, document.Box(document.Square(a.cell(), 1)), d.surfacePaint(a, wholeWall))
	}
	if picture := d.Hand.picture(); picture != "" {
		d.Doc.Touch(name)
		d.Doc.Level.Segments[a.Sheet.ID].Texture = picture
	}
	return nil
}

// surfacePaint returns the paint that puts the picture in hand on the surface of a tile that was hit.
func (d *Desk) surfacePaint(a Aim, wholeWall bool) document.Paint {
	picture, height := d.Hand.picture(), a.Z/dda.TileSize-d.Doc.Level.StoreyZ(a.Storey)
	return func(tile level.Tile) level.Tile {
		// A slab shows its side on the face that is not its floor or its ceiling.
		isBare := a.Storey > 0 && (a.Surface == world.Ceiling) == (height < (tile.FloorHeight+tile.CeilingHeight)/2)
		switch {
		case tile == document.Void():
		case a.Surface == world.OnSheet:
			tile.Door = cmp.Or(picture, tile.Door)
		case tile.Wall != "" && (wholeWall || a.isFlat()) && picture != "":
			tile.Wall = picture
			tile.West = ""
			tile.East = ""
			tile.North = ""
			tile.South = ""
		case tile.Wall != "" && a.IsUpright():
			face := [...]*string{dda.West: &tile.West, dda.East: &tile.East, dda.North: &tile.North, dda.South: &tile.South}[a.Face]
			*face = picture
			if picture == tile.Wall {
				*face = ""
			}
		case a.IsUpright() || isBare:
			tile.Side = picture
		case a.Surface == world.Floor:
			tile.Floor = picture
		default:
			overhead := Hand{Layer: Ceilings, Ceiling: picture, Sky: d.Hand.Layer == Ceilings && d.Hand.Sky}
			tile = overhead.coat(tile)
		}
		return tile
	}
}
