package tool

import (
	"cmp"
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
)

// A Layer is the part of a cell that painting changes.
type Layer int

// The layers.
const (
	Tiles Layer = iota
	Floors
	Ceilings
	Heights
)

// A Material is what the painting tools would put down.
type Material struct {
	Layer Layer

	Tile level.Tile
	// Fitted makes Tile take whatever it does not set from the floor that it is put on, as suits a door or an exit.
	Fitted bool

	// Floor and Ceiling are empty for the gradient. Sky makes the ceiling a panorama.
	Floor, Ceiling string
	Sky            bool
	// Height is the floor's, unless Overhead makes it the ceiling's.
	Height   float64
	Overhead bool
}

func newMaterial() Material { return Material{Floor: "slab", Ceiling: "beams", Height: 0.25} }

// firstObjects returns what each tool that puts objects down starts with.
func firstObjects() map[document.Class]level.Object {
	objects := map[document.Class]level.Object{
		document.Thing:   &level.Thing{Kind: "key-gold"},
		document.Lamp:    &level.Light{Color: texture.RGB(0xff, 0xb0, 0x60), Radius: 5},
		document.Segment: &level.Segment{Texture: "bars"},
		document.Decal:   &level.Decal{Text: "Hello", Color: texture.White, Z: 0.5},
	}
	for _, class := range level.Classes() {
		if objects[document.Class(class.Name)] == nil {
			objects[document.Class(class.Name)] = class.New()
		}
	}
	return objects
}

// Held returns the object of some type that is in hand.
func Held[T any](ws *Workspace) *T {
	for _, object := range ws.InHand {
		if held, ok := any(object).(*T); ok {
			return held
		}
	}
	return nil
}

// Wall returns a plain wall.
func Wall(picture string) level.Tile {
	tile := level.PlainTile()
	tile.Wall = picture
	return tile
}

// take picks up the present layer of a tile.
func (h *Material) take(tile level.Tile) {
	if tile.Wall != "" || tile == document.Void() {
		h.Layer = Tiles
	}
	switch h.Layer {
	case Tiles:
		h.Tile, h.Fitted, h.Tile.Unknown = tile, false, false
	case Floors:
		h.Floor = tile.Floor
	case Ceilings:
		h.Ceiling, h.Sky = cmp.Or(tile.Sky, tile.Ceiling), tile.Sky != ""
	case Heights:
		h.Height = *h.height(&tile)
	}
}

func (h *Material) height(tile *level.Tile) *float64 {
	if h.Overhead {
		return &tile.CeilingHeight
	}
	return &tile.FloorHeight
}

// Uses returns the pictures that the chosen tool would put down, so that they can be loaded beforehand.
func (ws *Workspace) Uses() []texture.Use {
	var uses []texture.Use
	picturesOf := func(part any) {
		for _, field := range level.Fields(part) {
			if name, _ := field.Get().(string); field.Type == level.Picture {
				uses = append(uses, texture.Use{Name: name, Role: field.Role})
			}
		}
	}
	switch h := &ws.Material; {
	case ws.Piece != nil:
		return ws.pieceUses
	case ws.Tool == Thing:
		uses = []texture.Use{{Name: ws.Doc.Level.Catalog().Resolve(*Held[level.Thing](ws)).Sprite, Role: texture.Decoration}}
	case ws.InHand[ws.Tool.Class()] != nil:
		picturesOf(ws.InHand[ws.Tool.Class()])
	case h.Layer == Tiles && ws.Tool != Ramp:
		picturesOf(&h.Tile)
	default:
		uses = []texture.Use{{Name: cmp.Or(h.picture(), h.Floor), Role: texture.Flat}, {Name: level.DefaultSide, Role: texture.Wall}}
	}
	return slices.DeleteFunc(uses, func(use texture.Use) bool { return use.Name == "" })
}

// picture returns the one texture that stands for what is in hand.
func (h *Material) picture() string {
	return [...]string{Tiles: h.Tile.Wall, Floors: h.Floor, Ceilings: h.Ceiling, Heights: ""}[h.Layer]
}

// hasFloor reports whether a tile's floor and ceiling can ever be seen.
func hasFloor(tile level.Tile) bool { return tile.Wall == "" || tile.Push }

// paint returns what a gesture that begins in a cell does to tiles.
func (ws *Workspace) paint(from image.Point, erasing bool) document.Paint {
	h := ws.Material
	if h.Layer == Tiles {
		return ws.tilePaint(from, erasing)
	}
	if erasing && h.Layer == Floors && ws.Doc.Storey > 0 {
		return document.Whole(document.Void()).Where(hasFloor)
	}
	if erasing {
		h.take(level.PlainTile())
	}
	// Where a storey has nothing, only a floor can be laid.
	return document.Paint(h.coat).Where(func(tile level.Tile) bool { return hasFloor(tile) && (h.Layer == Floors || tile != document.Void()) })
}

// floor returns the tile for the inside of a room.
func (ws *Workspace) floor() level.Tile {
	if ws.Doc.Storey == 0 {
		return ws.Doc.Ground()
	}
	return level.Tile{Floor: ws.Material.Floor, CeilingHeight: 1}
}

// floorNear returns the bare floor in a cell or beside it, or else that for a room.
func (ws *Workspace) floorNear(cell image.Point) level.Tile {
	if near := ws.Doc.GroundNear(cell); near != document.Void() {
		return near
	}
	return ws.floor()
}

// doorway makes a door as high as doors are, under a lintel of the wall that it is put in.
func doorway(door level.Tile, wall string) level.Tile {
	if door.Sky != "" || door.CeilingHeight > door.FloorHeight+1 {
		door.Side = cmp.Or(wall, door.Side)
		door.Ceiling, door.Sky = cmp.Or(door.Ceiling, door.Side, level.DefaultSide), ""
	}
	door.CeilingHeight, door.CeilingSlope = min(door.FloorHeight+1, level.MaxHeight), level.Point{}
	return door
}

// coat paints one layer of a tile.
func (h *Material) coat(tile level.Tile) level.Tile {
	switch {
	case h.Layer == Floors:
		tile.Floor = h.Floor
	case h.Layer == Ceilings && h.Sky:
		tile.Ceiling, tile.Sky = "", h.Ceiling
	case h.Layer == Ceilings:
		tile.Ceiling, tile.Sky = h.Ceiling, ""
	default:
		*h.height(&tile) = h.Height
	}
	return tile
}

func (ws *Workspace) tilePaint(from image.Point, erasing bool) document.Paint {
	near := ws.Doc.GroundNear(from)
	cleared := func(tile level.Tile) level.Tile {
		if tile.Wall != "" {
			return near
		}
		return document.Bare(tile)
	}
	switch {
	case erasing && ws.isBareFloor(from):
		return document.Whole(ws.Doc.Ground()) // There is nothing else to take away.
	case erasing:
		return func(tile level.Tile) level.Tile {
			if tile.Exit || tile.Unknown {
				return near // An exit's own floor marks it.
			}
			return cleared(tile)
		}
	case ws.Material.Fitted:
		fit := document.Difference(level.PlainTile(), ws.Material.Tile)
		return func(tile level.Tile) level.Tile {
			if ws.Material.Tile.Push && tile.Wall != "" {
				tile.Push = true // It must look as it did, or it is no secret.
				return tile
			}
			under := cleared(tile)
			if under == document.Void() {
				under = ws.floor()
			}
			if ws.Material.Tile.Door != "" {
				under = doorway(under, tile.Wall)
			}
			return fit(under)
		}
	}
	return document.Whole(ws.Material.Tile)
}

func (ws *Workspace) isBareFloor(cell image.Point) bool {
	return cell.In(ws.Doc.Bounds()) && ws.Doc.GroundNear(cell) == ws.Doc.TileAt(cell)
}

// alike returns the test of whether a tile is like another, as far as the present layer goes.
func (h Material) alike(first level.Tile) func(level.Tile) bool {
	if h.Layer == Tiles || first.Wall != "" || first == document.Void() {
		return func(tile level.Tile) bool {
			return first.Like(tile) && (tile == document.Void()) == (first == document.Void())
		}
	}
	h.take(first)
	return func(tile level.Tile) bool { return tile.Wall == "" && tile != document.Void() && h.coat(tile) == tile }
}

func isWall(tile level.Tile) bool { return tile.Wall != "" }
