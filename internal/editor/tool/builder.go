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

// A builder has the parts that devices are made of. It keeps the first thing that goes wrong.
type builder struct {
	*Workspace
	// press is the last one.
	press Pointer
	err   error
}

func isFloor(tile level.Tile) bool { return tile.IsOpen() && tile != document.Void() }

func (b *builder) tileIn(s Spot) (tile level.Tile) {
	b.Doc.On(s.Storey, func() { tile = b.Doc.TileAt(s.Cells.Min) })
	return tile
}

func (b *builder) paint(s Spot, paint document.Paint) {
	b.Doc.On(s.Storey, func() { b.err = cmp.Or(b.err, b.Doc.Paint("Wire", document.Box(s.Cells), paint)) })
}

// tagCells paints a spot and gives it a tag, which it returns: the one that it has, or else a new one after some name.
func (b *builder) tagCells(s Spot, name string, paint document.Paint) string {
	tag := cmp.Or(b.tileIn(s).Tag, b.Doc.FreshTag(name))
	b.paint(s, func(tile level.Tile) level.Tile {
		tile = paint(tile)
		if tile != document.Void() {
			tile.Tag = tag
		}
		return tile
	})
	return tag
}

// tagFloor tags the open cells of a spot, but for those that have a tag for another purpose.
func (b *builder) tagFloor(s Spot, name string) string {
	tag := b.Doc.FreshTag(name)
	if first := b.tileIn(s); isFloor(first) {
		tag = cmp.Or(first.Tag, tag)
	}
	b.paint(s, document.Difference(level.Tile{}, level.Tile{Tag: tag}).Where(func(tile level.Tile) bool {
		return !isWall(tile) && tile != document.Void() && tile.Tag == ""
	}))
	if b.Doc.Level.Tags()[tag] == 0 {
		b.err = cmp.Or(b.err, errors.New("there is no floor there to step on"))
	}
	return tag
}

// tagAsItIs tags a spot's cells after what they are.
func (b *builder) tagAsItIs(s Spot) string {
	unchanged := func(tile level.Tile) level.Tile { return tile }
	switch tile := b.tileIn(s); {
	case tile.Door != "":
		return b.tagCells(s, "door", unchanged)
	case isWall(tile):
		return b.tagCells(s, "wall", unchanged)
	}
	return b.tagFloor(s, "floor")
}

// tagObject returns an object's tag, and first gives it one if it has none.
func (b *builder) tagObject(o document.Object, name string) string {
	entry := o.In(b.Doc.Level)
	if thing, isThing := entry.(*level.Thing); isThing {
		name = cmp.Or(name, thing.Kind)
	}
	tag := level.TagOf(entry)
	*tag = cmp.Or(*tag, b.Doc.FreshTag(cmp.Or(name, string(o.Class))))
	return *tag
}

// floored returns the paint that changes a floor, and first lays one where there is a wall or nothing.
func (b *builder) floored(s Spot, change func(*level.Tile)) document.Paint {
	var near level.Tile
	b.Doc.On(s.Storey, func() { near = b.floorNear(s.Cells.Min) })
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
func (b *builder) lever(s Spot) string {
	tag, cell := b.Doc.FreshTag("lever"), s.Cells.Min
	s.Cells.Max = cell.Add(image.Pt(1, 1))
	if !isWall(b.tileIn(s)) {
		b.paint(s, func(tile level.Tile) level.Tile {
			return level.Tile{Wall: "stone", CeilingHeight: max(tile.CeilingHeight, 1)}
		})
	}
	b.Doc.On(s.Storey, func() {
		for side := range dda.Faces {
			if before := image.Point(dda.Cell(cell).Beyond(side)); before.In(b.Doc.Bounds()) && isFloor(b.Doc.TileAt(before)) {
				at, out := document.Middle(cell), side.Normal()
				b.Doc.Add(document.Decal, &level.Decal{
					Picture: "switch-off", Color: texture.White, Tag: tag,
					On: surfaceOf(side), X: at.X + out.X/2, Y: at.Y + out.Y/2, Z: 0.5, Height: 0.75,
				})
			}
		}
	})
	if b.Doc.Level.Tags()[tag] == 0 {
		b.err = cmp.Or(b.err, errors.New("a lever needs a floor beside it, to be pulled from"))
	}
	return tag
}

// gate makes a spot a door that only a trigger opens, and returns its tag.
func (b *builder) gate(s Spot, picture string) string {
	floor := b.floored(s, func(*level.Tile) {})
	return b.tagCells(s, "gate", func(tile level.Tile) level.Tile {
		if tile.Door == "" && !tile.Push {
			tile = doorway(document.Bare(floor(tile)), tile.Wall)
			tile.Door = picture
		}
		tile.Locked, tile.Key = true, level.NoKey
		return tile
	})
}

// standingRoom returns the cells of a spot that have a floor. It is a mistake if there are none.
func (b *builder) standingRoom(s Spot) (cells []image.Point) {
	for y := s.Cells.Min.Y; y < s.Cells.Max.Y; y++ {
		for x := s.Cells.Min.X; x < s.Cells.Max.X; x++ {
			if floor, found := b.Doc.FloorAt(s.Storey, image.Pt(x, y)); found && floor.Tile.IsOpen() {
				cells = append(cells, floor.Cell)
			}
		}
	}
	if cells == nil {
		b.err = cmp.Or(b.err, errors.New("there is no floor there to stand on"))
	}
	return cells
}

// put adds a thing that faces another spot.
func (b *builder) put(kind string, storey int, cell image.Point, facing Spot) (o document.Object) {
	at, to := document.Middle(cell), facing.Middle()
	angle := math.Mod(math.Round(dda.Vec{X: to.X - at.X, Y: to.Y - at.Y}.Angle()/45)*45+360, 360)
	b.Doc.On(storey, func() { o = b.Doc.Add(document.Thing, &level.Thing{Kind: kind, X: at.X, Y: at.Y, Angle: angle}) })
	return o
}

// marker puts down a place to arrive at, facing the middle of the map, and returns its tag.
func (b *builder) marker(s Spot) string {
	cells := b.standingRoom(s)
	if cells == nil {
		return ""
	}
	return b.tagObject(b.put("marker", s.Storey, cells[len(cells)/2], Spot{Cells: b.Doc.Bounds()}), "arrival")
}

// enemies returns those that stand in a spot.
func (b *builder) enemies(s Spot) (found []document.Object) {
	catalog := b.Doc.Level.Catalog()
	for i, thing := range b.Doc.Level.Things {
		o := document.Object{Class: document.Thing, Index: i}
		isThere := thing.Storey == s.Storey && document.CellAt(level.Point{X: thing.X, Y: thing.Y}).In(s.Cells)
		if (isThere || o == s.Object) && catalog.Resolve(thing).IsEnemy() {
			found = append(found, o)
		}
	}
	return found
}

// enemyKind returns the kind that the Thing tool has in hand if that is an enemy, and otherwise a stock one.
func (b *builder) enemyKind(stock string) string {
	if kind, _ := b.Doc.Level.Catalog().Find(Held[level.Thing](b.Workspace).Kind); kind.IsEnemy() {
		return kind.Name
	}
	return stock
}
