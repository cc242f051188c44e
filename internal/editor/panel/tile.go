package panel

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// tile edits every property of a tile. Unset is what a floor or a ceiling without a picture means.
func (f form) tile(tile *level.Tile, unset string, upstairs bool) {
	const wall, door, open = 0, 1, 2
	sort := slices.Index([]bool{tile.Wall != "", tile.Door != "", true}, true)
	if f.Choice("Type", f.Row("Type", ""), []string{"Wall", "Door", "Open"}, &sort) {
		tile.Wall = [...]string{wall: "brick", open: ""}[sort]
		tile.Door = [...]string{door: "door", open: ""}[sort]
		for _, field := range level.Fields(tile) {
			if !field.Applies && (field.Needs != "" || field.Type == level.Toggle) && field.Key != "auto" {
				field.Set(nil)
			}
		}
	}
	flat := func(field level.Field) { field.Unset = unset; f.field(field) }
	rows, key := special{"floor": flat, "ceiling": flat}, tile.Key
	for key, lacks := range map[string]bool{"wall": sort != wall, "door": sort != door, "ceiling_height": sort == wall && !tile.Push && !upstairs} {
		if lacks {
			rows[key] = nil
		}
	}
	f.fields(tile, rows)
	if tile.Key != key && tile.Door == stockDoor(key) {
		tile.Door = stockDoor(tile.Key)
	}
}

func stockDoor(key level.Key) string {
	if key != level.GoldKey && key != level.SilverKey {
		return "door"
	}
	return "door-" + string(key)
}

// borrowed shows the row of one key of a tile for a value that is kept elsewhere.
func borrowed[T any](f form, key string, value *T) {
	fields := level.Fields(new(level.Tile))
	field := fields[slices.IndexFunc(fields, func(field level.Field) bool { return field.Key == key })]
	field.Get, field.Set = func() any { return *value }, func(v any) { *value, _ = v.(T) }
	f.field(field)
	if field.Help != "" {
		f.Note(widget.Muted, field.Help+".")
	}
}

// handPage edits what the painting tools put down.
func (in *Inspector) handPage(f form) {
	h := &in.Workspace.Material
	switch h.Layer {
	case tool.Tiles:
		f.Heading("Tile to paint with")
		unset, tile := "Gradient", h.Tile
		if h.Fitted {
			unset = "As it is"
		}
		f.tile(&tile, unset, in.Workspace.Doc.Storey > 0)
		if tile != h.Tile {
			h.Tile, h.Tile.Char = tile, 0
		}
	case tool.Floors:
		f.Heading("Floor to paint with")
		borrowed(f, "floor", &h.Floor)
		f.Note(widget.Muted, "Only floors change. Walls, doors and heights stay as they are.")
	case tool.Ceilings:
		f.Heading("Ceiling to paint with")
		borrowed(f, "ceiling", &h.Ceiling)
		f.Checkbox("Sky", f.Row("Sky", ""), "As a panorama", &h.Sky)
		f.Note(widget.Muted, "Only ceilings change. The map shows them in place of floors meanwhile.")
	case tool.Heights:
		f.Heading("Height to paint with")
		choose(f, "Of the", "", &h.Overhead, []bool{false, true}, "Floor", "Ceiling")
		key := "floor_height"
		if h.Overhead {
			key = "ceiling_height"
		}
		borrowed(f, key, &h.Height)
		f.Note(widget.Muted, "In the 3D view, a floor or a ceiling can also be dragged up and down.")
	}
}

// cellsPage edits the selected cells. It shows the tile of one of them, and gives all of them whatever is changed.
func (in *Inspector) cellsPage(f form) {
	ws, doc := in.Workspace, in.Workspace.Doc
	cell, title := ws.Cells.Min, fmt.Sprintf("Cell %d, %d", ws.Cells.Min.X, ws.Cells.Min.Y)
	size, these := ws.Cells.Size(), "This cell"
	if size.X*size.Y > 1 {
		cell, title, these = cell.Add(size.Div(2)), fmt.Sprintf("%d × %d cells", size.X, size.Y), "Selection"
	}
	id, adds := doc.Level.TileOn(doc.Storey, cell.X, cell.Y)
	tile := doc.Level.Tiles[id]
	f.Heading(title)
	if !adds {
		f.Note(widget.Muted, "This storey has nothing here. Paint a floor or a wall.")
		return
	}
	choose(f, "Change", "Edit only what is selected, or the tile itself, and so every cell that has it", &in.everywhere,
		[]bool{false, true}, these, fmt.Sprintf("All %d like it", doc.Count(id)))

	edited := tile
	f.tile(&edited, "Gradient", doc.Storey > 0)
	if in.everywhere {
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
		if isAsSolid := func(other level.Tile) bool {
			return (other.Wall == "") == (tile.Wall == "") && other != document.Void()
		}; isAsSolid(edited) {
			paint = paint.Where(isAsSolid)
		}
		in.report(doc.Paint("Edit cells", document.Box(ws.Cells), paint))
	}
	doc.FollowTag(tile.Tag, edited.Tag)
	in.triggersOf(f, tile.Tag)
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
		if char != tile.Char && !in.Workspace.Doc.Level.IsFree(char) {
			in.report(fmt.Errorf("%q is taken, or cannot stand for a tile", char))
			return
		}
		tile.Char = char
	}
}
