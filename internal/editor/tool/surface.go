package tool

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
)

// A SurfaceGesture is a gesture in the first-person view. It is told of each surface that the pointer is on.
type SurfaceGesture func(world.Impact) error

// BeginOnSurface returns the gesture that a press on a surface begins. The press is the first thing to tell it.
func (d *Desk) BeginOnSurface(first world.Impact, mods ui.Mods, erasing bool) SurfaceGesture {
	press := Pointer{At: document.Middle(image.Point(first.Cell)), Mods: mods, Erasing: erasing || d.Tool == Eraser}
	onSegment := first.Surface == world.OnSheet && first.Sheet.ID != dda.NoSegment
	segment := document.Object{Class: document.Segment, Index: int(first.Sheet.ID)}
	var click func() error
	switch {
	case first.Surface == world.Nothing:
		click = func() error { return nil }
	case onSegment && (press.Erasing || !d.Tool.Paints()):
		click = func() error { d.ClickObject(segment, mods, press.Erasing); return nil }
	case !d.Tool.Paints():
		click = func() error { return d.click(d.besideSurface(first, press)) }
	case mods&ui.Alt != 0 || press.Erasing || !d.Hand.isPicture():
		// Only at the press, or a drag would dig on through whatever each change laid bare.
		click = func() error { return d.click(press) }
	case d.Tool == Fill && !onSegment:
		click = func() error {
			alike := d.Doc.Level.TileAt(first.Cell.X, first.Cell.Y).Like
			return d.Doc.Fill("Fill", press.Cell(), d.surfacePaint(first, true).Where(alike))
		}
	default:
		return func(hit world.Impact) error {
			if hit.Surface != first.Surface {
				return nil
			}
			return d.paintSurface(hit, mods&ui.Shift != 0)
		}
	}
	gesture := once(click)
	return func(world.Impact) error { return gesture(press) }
}

// TakesThings reports whether a click on a thing in the first-person view is for it, and not for the surface behind.
func (d *Desk) TakesThings() bool {
	return d.Piece == nil && (d.Tool == Select || d.Tool == Thing || d.Tool == Eraser)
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
		d.selectObject(o)
	}
}

// click is a whole gesture in one place on the map.
func (d *Desk) click(p Pointer) error {
	p.Done = true
	return d.Begin(p)(p)
}

// besideSurface moves the pointer to the very spot that was hit; to put an object by a wall, to just before it.
func (d *Desk) besideSurface(hit world.Impact, p Pointer) Pointer {
	spot := hit.Point
	if hit.Surface == world.Wall || hit.Surface == world.Step || hit.Surface == world.Lintel {
		if d.Tool == Select {
			return p
		}
		spot = spot.Add(hit.Face.Normal().Scale(dda.TileSize / 4))
	}
	p.At = level.Point{X: spot.X / dda.TileSize, Y: spot.Y / dda.TileSize}
	return p
}

// isPicture reports whether what is in hand is only a picture, which can go on any surface.
func (h *Hand) isPicture() bool {
	return h.Layer == Floors || h.Layer == Ceilings || h.Layer == Tiles && h.Tile.Wall != "" && !h.Tile.Push
}

func (d *Desk) paintSurface(hit world.Impact, wholeWall bool) error {
	const name = "Paint surface"
	if hit.Surface != world.OnSheet || hit.Sheet.ID == dda.NoSegment {
		return d.Doc.Paint(name, document.Box(document.Square(image.Point(hit.Cell), 1)), d.surfacePaint(hit, wholeWall))
	}
	if picture := d.Hand.picture(); picture != "" {
		d.Doc.Touch(name)
		d.Doc.Level.Segments[hit.Sheet.ID].Texture = picture
	}
	return nil
}

// surfacePaint returns the paint that puts the picture in hand on the surface of a tile that was hit.
func (d *Desk) surfacePaint(hit world.Impact, wholeWall bool) document.Paint {
	picture := d.Hand.picture()
	return func(tile level.Tile) level.Tile {
		switch hit.Surface {
		case world.Floor:
			tile.Floor = picture
		case world.Ceiling:
			overhead := Hand{Layer: Ceilings, Ceiling: picture, Sky: d.Hand.Layer == Ceilings && d.Hand.Sky}
			tile = overhead.coat(tile)
		case world.Step, world.Lintel:
			tile.Side = picture
		case world.OnSheet:
			if picture != "" {
				tile.Door = picture
			}
		case world.Wall:
			face := [...]*string{dda.West: &tile.West, dda.East: &tile.East, dda.North: &tile.North, dda.South: &tile.South}[hit.Face]
			switch {
			case wholeWall && picture != "":
				tile.Wall, tile.West, tile.East, tile.North, tile.South = picture, "", "", "", ""
			case picture == tile.Wall:
				*face = ""
			default:
				*face = picture
			}
		}
		return tile
	}
}
