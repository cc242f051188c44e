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
func (ws *Workspace) BeginOnSurface(press Aim) SurfaceGesture {
	press.Erasing = press.Erasing || ws.Tool == Eraser
	onSegment := press.Surface == world.OnSheet && press.Sheet.ID != dda.NoSegment
	switch {
	case press.Surface == world.Nothing:
		return func(Aim) error { return nil }
	case onSegment && (press.Erasing || !ws.Tool.Paints()) && ws.Prompt() == "":
		segment := document.Object{Class: document.Segment, Index: int(press.Sheet.ID)}
		return once[Aim](func() error { ws.ClickObject(segment, press.Mods, press.Erasing); return nil })
	case ws.Tool == Ramp && !press.Erasing:
		return redrawing(ws, func(a Aim) *Aim { return &a }, func(to *Aim) error { return ws.build(press.Below, to.Below) })
	case ws.Prompt() != "":
		ws.GoTo(press.Storey)
		return once[Aim](func() error { return ws.click(press.onCell()) })
	case ws.Tool.Class() != document.Nothing:
		ws.GoTo(press.Below.Storey)
		return once[Aim](func() error { return ws.placeOn(press) })
	}
	ws.GoTo(press.Storey)
	click := func() error { return ws.click(press.onCell()) }
	switch raises := ws.Tool == Select || ws.Tool.Paints() && ws.Material.Layer == Heights; {
	case raises && press.isFlat() && !press.Erasing && ws.Piece == nil:
		return ws.beginRaise(press, click)
	case !ws.Tool.Paints() || press.Mods&ui.Alt != 0 || press.Erasing || !ws.Material.isPicture():
		// Only at the press, or a drag would dig on through whatever each change laid bare.
		return once[Aim](click)
	case ws.Tool == Fill && !onSegment:
		return once[Aim](func() error {
			return ws.Doc.Fill("Fill", press.cell(), ws.surfacePaint(press, true).Where(ws.Doc.TileAt(press.cell()).Like))
		})
	}
	return func(a Aim) (err error) {
		if a.Surface == press.Surface {
			ws.Doc.On(a.Storey, func() { err = ws.paintSurface(a, press.Mods&ui.Shift != 0) })
		}
		return err
	}
}

// placeOn clicks with a tool that puts an object down. A decal goes just where the click is.
func (ws *Workspace) placeOn(a Aim) error {
	count := len(ws.Doc.Level.Decals)
	err := ws.click(a.Pointer)
	if decals := ws.Doc.Level.Decals; len(decals) > count {
		layOn(&decals[count], a, ws.grid(a.Pointer))
	}
	return err
}

// beginRaise drags a floor or a ceiling up and down: that of the selection if it is among those cells, with Shift all that
// is joined to it and alike, and otherwise one cell's.
func (ws *Workspace) beginRaise(press Aim, click func() error) SurfaceGesture {
	first, cells := ws.Doc.TileAt(press.cell()), document.Square(press.cell(), 1)
	if press.cell().In(ws.Cells) {
		cells = ws.Cells
	}
	// What shows may be the top of a wall or of a roof, or the underside of a floor.
	height := press.Z/dda.TileSize - ws.Doc.Level.StoreyZ(press.Storey)
	overhead := first.Wall != "" || height > (first.FloorHeight+first.CeilingHeight)/2
	raise := redrawing(ws, func(a Aim) float64 { return roundTo(a.Rise, min(ws.grid(a.Pointer), 0.125)) }, func(rise float64) error {
		paint := document.Paint(func(tile level.Tile) level.Tile {
			h := (&Material{Overhead: overhead}).height(&tile)
			*h = min(max(roundTo(*h+rise, 1e-6), -level.MaxHeight), level.MaxHeight)
			return tile
		})
		name := "Move floor"
		if overhead {
			name = "Move ceiling"
		}
		if press.Mods&ui.Shift != 0 {
			return ws.Doc.Fill(name, press.cell(), paint.Where(first.Like))
		}
		return ws.Doc.Paint(name, document.Box(cells), paint.Where(func(tile level.Tile) bool {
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
func (ws *Workspace) Takes(class document.Class) bool {
	return class != document.Nothing && ws.Piece == nil && (ws.Tool == Select || ws.Tool == Eraser || ws.Tool.Class() == class || ws.Prompt() != "")
}

// BeginOnObject returns the gesture of a press on an object in the first-person view.
func (ws *Workspace) BeginOnObject(o document.Object, press Aim) SurfaceGesture {
	return once[Aim](func() error {
		if ws.Prompt() == "" {
			ws.ClickObject(o, press.Mods, press.Erasing)
			return nil
		}
		ws.GoTo(ws.Doc.Stance(o).Storey)
		return ws.click(Pointer{At: ws.Doc.Stance(o).Middle(), Erasing: press.Erasing})
	})
}

// ClickObject selects an object, removes it, or with Alt takes it in hand.
func (ws *Workspace) ClickObject(o document.Object, mods ui.Mods, erasing bool) {
	switch {
	case mods&ui.Alt != 0:
		ws.takeObject(ws.Doc.Level, o)
	case erasing || ws.Tool == Eraser:
		ws.Doc.Delete(o)
		ws.Deselect()
	default:
		ws.GoTo(ws.Doc.Stance(o).Storey)
		ws.selectObject(o)
	}
}

// click is a whole gesture in one place on the map.
func (ws *Workspace) click(p Pointer) error {
	p.Done = true
	return ws.Begin(p)(p)
}

// isPicture reports whether what is in hand is only a picture, which can go on any surface.
func (h *Material) isPicture() bool {
	return h.Layer == Floors || h.Layer == Ceilings || h.Layer == Tiles && h.Tile.Wall != "" && !h.Tile.Push
}

func (ws *Workspace) paintSurface(a Aim, wholeWall bool) error {
	const name = "Paint surface"
	if a.Surface != world.OnSheet || a.Sheet.ID == dda.NoSegment {
		return ws.Doc.Paint(name, document.Box(document.Square(a.cell(), 1)), ws.surfacePaint(a, wholeWall))
	}
	if picture := ws.Material.picture(); picture != "" {
		ws.Doc.Touch(name)
		ws.Doc.Level.Segments[a.Sheet.ID].Texture = picture
	}
	return nil
}

// surfacePaint returns the paint that puts the picture in hand on the surface of a tile that was hit.
func (ws *Workspace) surfacePaint(a Aim, wholeWall bool) document.Paint {
	picture, height := ws.Material.picture(), a.Z/dda.TileSize-ws.Doc.Level.StoreyZ(a.Storey)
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
			overhead := Material{Layer: Ceilings, Ceiling: picture, Sky: ws.Material.Layer == Ceilings && ws.Material.Sky}
			tile = overhead.coat(tile)
		}
		return tile
	}
}
