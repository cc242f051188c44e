package tool

import (
	"cmp"
	"errors"
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
)

// A workshop has the parts that devices are made of. It keeps the first thing that goes wrong.
type workshop struct {
	*Desk
	// press is the last one.
	press Pointer
	err   error
}

func isFloor(tile level.Tile) bool { return tile.IsOpen() && tile != document.Void() }

func (w *workshop) tileIn(s Spot) (tile level.Tile) {
	w.Doc.On(s.Storey, func() { tile = w.Doc.TileAt(s.Cells.Min) })
	return tile
}

func (w *workshop) paint(s Spot, paint document.Paint) {
	w.Doc.On(s.Storey, func() { w.err = cmp.Or(w.err, w.Doc.Paint("Wire", document.Box(s.Cells), paint)) })
}

// tagCells paints a spot and gives it a tag, which it returns: the one that it has, or else a new one after some name.
func (w *workshop) tagCells(s Spot, name string, paint document.Paint) string {
	tag := cmp.Or(w.tileIn(s).Tag, w.Doc.FreshTag(name))
	w.paint(s, func(tile level.Tile) level.Tile {
		tile = paint(tile)
		if tile != document.Void() {
			tile.Tag = tag
		}
		return tile
	})
	return tag
}

// tagFloor tags the open cells of a spot, but for those that have a tag for another purpose.
func (w *workshop) tagFloor(s Spot, name string) string {
	tag := w.Doc.FreshTag(name)
	if first := w.tileIn(s); isFloor(first) {
		tag = cmp.Or(first.Tag, tag)
	}
	w.paint(s, document.Difference(level.Tile{}, level.Tile{Tag: tag}).Where(func(tile level.Tile) bool {
		return !isWall(tile) && tile != document.Void() && tile.Tag == ""
	}))
	if w.Doc.Level.Tags()[tag] == 0 {
		w.err = cmp.Or(w.err, errors.New("there is no floor there to step on"))
	}
	return tag
}

// tagAsItIs tags a spot's cells after what they are.
func (w *workshop) tagAsItIs(s Spot) string {
	unchanged := func(tile level.Tile) level.Tile { return tile }
	switch tile := w.tileIn(s); {
	case tile.Door != "":
		return w.tagCells(s, "door", unchanged)
	case isWall(tile):
		return w.tagCells(s, "wall", unchanged)
	}
	return w.tagFloor(s, "floor")
}

// tagObject returns an object's tag, and first gives it one if it has none.
func (w *workshop) tagObject(o document.Object, name string) string {
	entry := o.In(w.Doc.Level)
	if thing, isThing := entry.(*level.Thing); isThing {
		name = cmp.Or(name, thing.Kind)
	}
	tag := level.TagOf(entry)
	*tag = cmp.Or(*tag, w.Doc.FreshTag(cmp.Or(name, string(o.Class))))
	return *tag
}

// floored returns the paint that changes a floor, and first lays one where there is a wall or nothing.
func (w *workshop) floored(s Spot, change func(*level.Tile)) document.Paint {
	var near level.Tile
	w.Doc.On(s.Storey, func() { near = w.floorNear(s.Cells.Min) })
	return func(tile level.Tile) level.Tile {
		if isWall(tile) || tile == document.Void() {
			tile = near
		}
		change(&tile)
		return tile
	}
}

// lever hangs one on each side of a wall that has a floor before it, and returns their tag. Where there is no wall, it
// first builds a pillar. It is a decal, since a wall's own picture would repeat all the way up a high room.
func (w *workshop) lever(s Spot) string {
	tag, cell := w.Doc.FreshTag("lever"), s.Cells.Min
	s.Cells.Max = cell.Add(image.Pt(1, 1))
	if !isWall(w.tileIn(s)) {
		w.paint(s, func(tile level.Tile) level.Tile {
			return level.Tile{Wall: "stone", CeilingHeight: max(tile.CeilingHeight, 1)}
		})
	}
	w.Doc.On(s.Storey, func() {
		for side := range dda.Faces {
			if before := image.Point(dda.Cell(cell).Beyond(side)); before.In(w.Doc.Bounds()) && isFloor(w.Doc.TileAt(before)) {
				at, out := document.Middle(cell), side.Normal()
				w.Doc.Add(document.Decal, &level.Decal{
					Picture: "switch-off", Color: texture.White, Tag: tag,
					On: surfaceOf(side), X: at.X + out.X/2, Y: at.Y + out.Y/2, Z: 0.5, Height: 0.75,
				})
			}
		}
	})
	if w.Doc.Level.Tags()[tag] == 0 {
		w.err = cmp.Or(w.err, errors.New("a lever needs a floor beside it, to be pulled from"))
	}
	return tag
}

// gate makes a spot a door that only a trigger opens, and returns its tag.
func (w *workshop) gate(s Spot, picture string) string {
	floor := w.floored(s, func(*level.Tile) {})
	return w.tagCells(s, "gate", func(tile level.Tile) level.Tile {
		if tile.Door == "" && !tile.Push {
			tile = doorway(document.Bare(floor(tile)), tile.Wall)
			tile.Door = picture
		}
		tile.Locked, tile.Key = true, level.NoKey
		return tile
	})
}

// standingRoom returns the cells of a spot that have a floor. It is a mistake if there are none.
func (w *workshop) standingRoom(s Spot) (cells []image.Point) {
	for y := s.Cells.Min.Y; y < s.Cells.Max.Y; y++ {
		for x := s.Cells.Min.X; x < s.Cells.Max.X; x++ {
			if floor, found := w.Doc.FloorAt(s.Storey, image.Pt(x, y)); found && floor.Tile.IsOpen() {
				cells = append(cells, floor.Cell)
			}
		}
	}
	if cells == nil {
		w.err = cmp.Or(w.err, errors.New("there is no floor there to stand on"))
	}
	return cells
}

// put adds a thing that faces another spot.
func (w *workshop) put(kind string, storey int, cell image.Point, facing Spot) (o document.Object) {
	at, to := document.Middle(cell), facing.Middle()
	angle := math.Mod(math.Round(dda.Vec{X: to.X - at.X, Y: to.Y - at.Y}.Angle()/45)*45+360, 360)
	w.Doc.On(storey, func() { o = w.Doc.Add(document.Thing, &level.Thing{Kind: kind, X: at.X, Y: at.Y, Angle: angle}) })
	return o
}

// marker puts down a place to arrive at, facing the middle of the map, and returns its tag.
func (w *workshop) marker(s Spot) string {
	cells := w.standingRoom(s)
	if cells == nil {
		return ""
	}
	return w.tagObject(w.put("marker", s.Storey, cells[len(cells)/2], Spot{Cells: w.Doc.Bounds()}), "arrival")
}

// enemies returns those that stand in a spot.
func (w *workshop) enemies(s Spot) (found []document.Object) {
	catalog := w.Doc.Level.Catalog()
	for i, thing := range w.Doc.Level.Things {
		o := document.Object{Class: document.Thing, Index: i}
		isThere := thing.Storey == s.Storey && document.CellAt(level.Point{X: thing.X, Y: thing.Y}).In(s.Cells)
		if (isThere || o == s.Object) && catalog.Resolve(thing).IsEnemy() {
			found = append(found, o)
		}
	}
	return found
}

// enemyKind returns the kind that the Thing tool has in hand if that is an enemy, and otherwise a stock one.
func (w *workshop) enemyKind(stock string) string {
	if kind, _ := w.Doc.Level.Catalog().Find(Held[level.Thing](w.Desk).Kind); kind.IsEnemy() {
		return kind.Name
	}
	return stock
}
