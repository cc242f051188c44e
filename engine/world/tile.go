package world

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// A Tile is a kind of cell as it is now. Change it through [World.SetHeights] and [World.SetPicture].
type Tile struct {
	Spec level.Tile
	// Floor and Ceiling are in world units, above whichever storey has the tile.
	Floor, Ceiling float64

	propped                         bool
	faces                           [dda.Faces]Picture
	wall, door, floor, ceiling, sky Picture
	// ownSide is the side that it names, or NoPicture; and side that or the one that suits it.
	ownSide, side Picture
}

// A Place is a cell of one storey's map. The ground is storey 0.
type Place struct {
	dda.Cell
	Storey int
}

// TileAt returns the tile that a place now has. Where its storey adds nothing, that is the next below.
func (w *World) TileAt(p Place) *Tile {
	col := w.Column(p.Cell)
	for {
		if id, present := col.TileOn(p.Storey); present {
			return &w.Tiles[id]
		}
		p.Storey--
	}
}

// PlacesOf yields the places of the level's maps that have the tiles that wanted picks, storey by storey and row by row.
func (w *World) PlacesOf(wanted func(*level.Tile) bool) iter.Seq2[Place, level.TileID] {
	return func(yield func(Place, level.TileID) bool) {
		for storey := range 1 + len(w.storeys) {
			// The columns say which tiles are in use, so a map with none of those wanted need not be read.
			picked := make([]bool, len(w.Tiles))
			for i := range w.Columns {
				if id, present := w.Columns[i].TileOn(storey); present {
					picked[id] = wanted(&w.Level.Tiles[id])
				}
			}
			if !slices.Contains(picked, true) {
				continue
			}
			m := w.Level.MapOf(storey)
			for i, id := range m.Cells {
				if picked[id] && !yield(Place{dda.Cell{X: i % m.Width, Y: i / m.Width}, storey}, id) {
					return
				}
			}
		}
	}
}

// IsDoor reports whether the tile holds a door.
func (t *Tile) IsDoor() bool { return t.Spec.Door != "" && t.Spec.Wall == "" }

// Face returns the name of the texture on one face of a wall.
func (t *Tile) Face(f dda.Face) string { return cmp.Or(t.namedFaces()[f], t.Spec.Wall) }

func (t *Tile) namedFaces() [dda.Faces]string {
	return [...]string{t.Spec.West, t.Spec.East, t.Spec.North, t.Spec.South}
}

// moved returns how far its floor has risen since the level began, or else its ceiling.
func (t *Tile) moved() float64 {
	return cmp.Or(t.Floor-t.Spec.FloorHeight*dda.TileSize, t.Ceiling-t.Spec.CeilingHeight*dda.TileSize)
}

func (w *World) newTile(spec level.Tile, suitableSide string) Tile {
	t := Tile{
		Spec: spec, Floor: spec.FloorHeight * dda.TileSize, Ceiling: spec.CeilingHeight * dda.TileSize,
		wall: w.pictureOrNone(spec.Wall), door: w.pictureOrNone(spec.Door), sky: w.pictureOrNone(spec.Sky),
		floor: w.pictureOrNone(spec.Floor), ceiling: w.pictureOrNone(spec.Ceiling),
		ownSide: w.pictureOrNone(spec.Side), side: w.Picture(cmp.Or(spec.Side, suitableSide, level.DefaultSide)),
	}
	for f := range dda.Faces {
		t.faces[f] = w.pictureOrNone(t.Face(f))
	}
	return t
}

// SetHeights moves the floor and the ceiling of every cell that has a tile, with the lamps and decals that are on
// them. After the first call it costs only what the tile's few columns take to build, and allocates nothing.
func (w *World) SetHeights(id level.TileID, floor, ceiling float64) {
	t := &w.Tiles[id]
	if t.Floor == floor && t.Ceiling == ceiling {
		return
	}
	uses := w.usesOf(id)
	t.Floor, t.Ceiling = floor, ceiling
	w.rebuild(uses)
	for _, cells := range uses.patches {
		w.log.add(Change{Cells: cells, Lamp: NoLamp, Moved: true})
	}
	for _, lamp := range uses.lamps {
		moved := w.lamps[lamp]
		moved.Z = w.lampOf(&w.Level.Lights[lamp]).Z
		w.changeLamp(moved, Change{Lamp: lamp, Moved: true})
	}
	for _, decal := range uses.decals {
		w.carry(&w.decals[decal])
	}
}

// SetPicture changes what a tile chiefly shows: a wall, a door, or else its floor. Of a wall that names some of its faces,
// only those change. NoPicture puts it back.
func (w *World) SetPicture(id level.TileID, picture Picture) {
	t := &w.Tiles[id]
	was, first := *t, w.newTile(t.Spec, "")
	t.wall, t.faces, t.door, t.floor = first.wall, first.faces, first.door, first.floor
	switch {
	case picture == NoPicture:
	case t.Spec.Wall != "" && t.namedFaces() != [dda.Faces]string{}:
		for f, name := range t.namedFaces() {
			if name != "" {
				t.faces[f] = picture
			}
		}
	case t.Spec.Wall != "":
		t.wall, t.faces = picture, [dda.Faces]Picture{picture, picture, picture, picture}
	case t.IsDoor():
		t.door = picture
	default:
		t.floor = picture
	}
	if *t == was {
		return
	}
	uses := w.usesOf(id)
	w.rebuild(uses)
	w.log.add(Change{Lamp: NoLamp, Tiles: true})
	for _, cells := range uses.patches {
		if t.IsDoor() { // Light may pass the new picture and not the old.
			w.log.add(Change{Cells: cells, Lamp: NoLamp})
		}
	}
}

func (w *World) rebuild(uses *tileUses) {
	for _, id := range uses.columns {
		w.build(id)
	}
}
