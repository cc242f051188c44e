package panel

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

const heightsNote = "The player walks up a step of 0.25 and jumps one of 0.5. They need 0.7 of headroom, or 0.4 crouched."

// tile edits every property of a tile. Unset is what a floor or a ceiling without a picture means.
func (f form) tile(tile *level.Tile, unset string) {
	const wall, door, open = 0, 1, 2
	sort := slices.Index([]bool{tile.Wall != "", tile.Door != "", true}, true)
	if f.Choice("Type", f.Row("Type", ""), []string{"Wall", "Door", "Open"}, &sort) {
		*tile = level.Tile{
			Char: tile.Char, Auto: tile.Auto, Floor: tile.Floor, Ceiling: tile.Ceiling, Sky: tile.Sky, Side: tile.Side,
			FloorHeight: tile.FloorHeight, CeilingHeight: tile.CeilingHeight,
			Wall: [...]string{wall: "brick", open: ""}[sort], Door: [...]string{door: "door", open: ""}[sort],
		}
	}
	switch sort {
	case wall:
		f.picture("Wall", "", &tile.Wall, texture.Wall, "")
		for i, face := range []*string{&tile.North, &tile.East, &tile.South, &tile.West} {
			f.picture([]string{"North", "East", "South", "West"}[i]+" face", "The face that looks that way", face, texture.Wall, "Same as the wall")
		}
		if f.flag("Secret", "Slides away when used", &tile.Push); !tile.Push {
			return
		}
	case door:
		f.picture("Door", "", &tile.Door, texture.Sheet, "")
		key := tile.Key
		if f.key("Lock", "The key that opens it", &tile.Key); tile.Key != key && tile.Door == stockDoor(key) {
			tile.Door = stockDoor(tile.Key)
		}
		choose(f, "Runs", "By itself, a door runs west to east if both of those neighbours are walls or doors", &tile.Axis,
			[]level.Axis{level.AxisAuto, level.AxisX, level.AxisY}, "Auto", "W–E", "N–S")
	}
	f.picture("Floor", "", &tile.Floor, texture.Flat, unset)
	f.picture("Ceiling", "", &tile.Ceiling, texture.Flat, unset)
	f.picture("Sky", "A panorama in place of the ceiling", &tile.Sky, texture.Panorama, "No sky")
	f.number("Floor height", heightsNote, &tile.FloorHeight, heightRange)
	f.number("Ceiling height", heightsNote, &tile.CeilingHeight, heightRange)
	f.picture("Step sides", "The picture on a step, or on a ceiling's edge", &tile.Side, texture.Wall, "Automatic")
	f.flag("Exit", "Ends the level", &tile.Exit)
}

func stockDoor(key level.Key) string {
	if key == level.NoKey {
		return "door"
	}
	return "door-" + string(key)
}

// handPage edits what the painting tools put down.
func (in *Inspector) handPage(f form) {
	h := &in.Desk.Hand
	switch h.Layer {
	case tool.Tiles:
		f.Heading("Tile to paint with")
		unset, tile := "Gradient", h.Tile
		if h.Fitted {
			unset = "As it is"
		}
		if f.tile(&tile, unset); tile != h.Tile {
			h.Tile, h.Tile.Char = tile, 0
		}
	case tool.Floors:
		f.Heading("Floor to paint with")
		f.picture("Floor", "", &h.Floor, texture.Flat, "Gradient")
		f.Note(widget.Muted, "Only floors change. Walls, doors and heights stay as they are.")
	case tool.Ceilings:
		f.Heading("Ceiling to paint with")
		f.picture("Ceiling", "", &h.Ceiling, texture.Flat, "Gradient")
		f.flag("Sky", "As a panorama", &h.Sky)
		f.Note(widget.Muted, "Only ceilings change. The map shows them in place of floors meanwhile.")
	case tool.Heights:
		f.Heading("Height to paint with")
		choose(f, "Of the", "", &h.Overhead, []bool{false, true}, "Floor", "Ceiling")
		f.number("Height", "", &h.Height, heightRange)
		f.Note(widget.Muted, heightsNote)
	}
}

// cellsPage edits the selected cells. It shows the tile of one of them, and gives all of them whatever is changed.
func (in *Inspector) cellsPage(f form) {
	d, doc := in.Desk, in.Desk.Doc
	cell, title := d.Cells.Min, fmt.Sprintf("Cell %d, %d", d.Cells.Min.X, d.Cells.Min.Y)
	size, these := d.Cells.Size(), "This cell"
	if size.X*size.Y > 1 {
		cell, title, these = cell.Add(size.Div(2)), fmt.Sprintf("%d × %d cells", size.X, size.Y), "Selection"
	}
	id := doc.Level.Map.At(cell.X, cell.Y)
	tile := doc.Level.Tiles[id]
	f.Heading(title)
	choose(f, "Change", "Edit only what is selected, or the tile itself, and so every cell that has it", &in.everywhere,
		[]bool{false, true}, these, fmt.Sprintf("All %d like it", doc.Count(id)))

	edited := tile
	if f.tile(&edited, "Gradient"); in.everywhere {
		in.character(f, &edited)
	}
	switch {
	case edited == tile:
	case in.everywhere:
		doc.Touch("Edit tile")
		doc.Level.Tiles[id], doc.Level.Tiles[id].Unknown = edited, false
	default:
		doc.Revert() // So that dragging a number makes one new tile, not one for each value on the way.
		paint := document.Difference(tile, edited)
		// A floor is not for the walls among the cells, nor a face for the floors.
		if isAsSolid := func(other level.Tile) bool { return (other.Wall == "") == (tile.Wall == "") }; isAsSolid(edited) {
			paint = paint.Where(isAsSolid)
		}
		in.report(doc.Paint("Edit cells", document.Box(d.Cells), paint))
	}
}

// character edits the character that stands for a tile in the file.
func (in *Inspector) character(f form, tile *level.Tile) {
	const label = "Character"
	row, text := f.Row(label, "What stands for this tile in the file's map"), string(tile.Char)
	if slices.ContainsFunc(level.StockTiles(), func(stock level.Tile) bool { return stock.Char == tile.Char }) {
		f.Label(f.Pad(row, 7, 0), widget.Muted, text)
		return
	}
	if f.TextField(label, row, &text, "") && text != "" {
		char, _ := utf8.DecodeLastRuneInString(text)
		if char != tile.Char && !in.Desk.Doc.Level.IsFree(char) {
			in.report(fmt.Errorf("%q is taken, or cannot stand for a tile", char))
			return
		}
		tile.Char = char
	}
}
