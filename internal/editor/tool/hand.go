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

// A Hand is what each tool would put down.
type Hand struct {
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

	Thing   level.Thing
	Lamp    level.Light
	Segment string
}

func newHand() Hand {
	return Hand{
		Floor: "slab", Ceiling: "beams", Height: 0.25, Segment: "bars",
		Thing: level.Thing{Kind: "key-gold"},
		Lamp:  level.Light{Color: texture.RGB(0xff, 0xb0, 0x60), Radius: 5},
	}
}

// Wall returns a plain wall.
func Wall(picture string) level.Tile {
	tile := level.PlainTile()
	tile.Wall = picture
	return tile
}

// take picks up the present layer of a tile.
func (h *Hand) take(tile level.Tile) {
	if tile.Wall != "" {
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

func (h *Hand) height(tile *level.Tile) *float64 {
	if h.Overhead {
		return &tile.CeilingHeight
	}
	return &tile.FloorHeight
}

// Uses returns the pictures that the chosen tool would put down, so that they can be loaded beforehand.
func (d *Desk) Uses() []texture.Use {
	h, t := &d.Hand, &d.Hand.Tile
	var uses []texture.Use
	add := func(role texture.Role, names ...string) {
		for _, name := range names {
			uses = append(uses, texture.Use{Name: name, Role: role})
		}
	}
	switch {
	case d.Piece != nil:
		return d.pieceUses
	case d.Tool == Thing:
		add(texture.Decoration, d.Doc.Level.Catalog().Resolve(h.Thing).Sprite)
	case d.Tool == Segment:
		add(texture.Wall, h.Segment)
	case h.Layer == Tiles:
		add(texture.Wall, t.Wall, t.North, t.South, t.East, t.West, t.Side)
		add(texture.Sheet, t.Door)
		add(texture.Flat, t.Floor, t.Ceiling, t.Sky)
	case h.Layer == Heights:
		add(texture.Wall, level.DefaultSide)
	default:
		add(texture.Flat, h.picture())
	}
	return slices.DeleteFunc(uses, func(use texture.Use) bool { return use.Name == "" })
}

// picture returns the one texture that stands for what is in hand.
func (h *Hand) picture() string {
	return [...]string{Tiles: h.Tile.Wall, Floors: h.Floor, Ceilings: h.Ceiling, Heights: ""}[h.Layer]
}

// hasFloor reports whether a tile's floor and ceiling can ever be seen.
func hasFloor(tile level.Tile) bool { return tile.Wall == "" || tile.Push }

// paint returns what a gesture that begins in a cell does to tiles.
func (d *Desk) paint(from image.Point, erasing bool) document.Paint {
	h := d.Hand
	if h.Layer == Tiles {
		return d.tilePaint(from, erasing)
	}
	if erasing {
		h.take(level.PlainTile())
	}
	return document.Paint(h.coat).Where(hasFloor)
}

// coat paints one layer of a tile.
func (h *Hand) coat(tile level.Tile) level.Tile {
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

func (d *Desk) tilePaint(from image.Point, erasing bool) document.Paint {
	near := d.Doc.GroundNear(from)
	cleared := func(tile level.Tile) level.Tile {
		if tile.Wall != "" {
			return near
		}
		return document.Bare(tile)
	}
	switch {
	case erasing && d.isBareFloor(from):
		return document.Whole(d.Doc.Ground()) // There is nothing else to take away.
	case erasing:
		return func(tile level.Tile) level.Tile {
			if tile.Exit || tile.Unknown {
				return near // An exit's own floor marks it.
			}
			return cleared(tile)
		}
	case d.Hand.Fitted:
		fit := document.Difference(level.PlainTile(), d.Hand.Tile)
		return func(tile level.Tile) level.Tile {
			if d.Hand.Tile.Push && tile.Wall != "" {
				tile.Push = true // It must look as it did, or it is no secret.
				return tile
			}
			return fit(cleared(tile))
		}
	}
	return document.Whole(d.Hand.Tile)
}

func (d *Desk) isBareFloor(cell image.Point) bool {
	return cell.In(d.Doc.Bounds()) && d.Doc.GroundNear(cell) == *d.Doc.Level.TileAt(cell.X, cell.Y)
}

// alike returns the test of whether a tile is like another, as far as the present layer goes.
func (h Hand) alike(first level.Tile) func(level.Tile) bool {
	if h.Layer == Tiles || first.Wall != "" {
		return first.Like
	}
	h.take(first)
	return func(tile level.Tile) bool { return tile.Wall == "" && h.coat(tile) == tile }
}

func isWall(tile level.Tile) bool { return tile.Wall != "" }
