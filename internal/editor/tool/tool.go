// Package tool turns what the pointer does on the map into edits of a document. It draws nothing and knows no pixels.
//
// To add a tool, write the function that begins its gesture and give it a row in [All].
package tool

import (
	"image"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A Pointer is the mouse at one moment of a gesture.
type Pointer struct {
	// At is in tiles, and so is Reach: how far from an object the pointer may be and still touch it.
	At    level.Point
	Reach float64
	Mods  ui.Mods
	// Erasing is whether the right button is the one held.
	Erasing bool
	// Moved is whether the gesture has become a drag, and Done whether the button has come up.
	Moved, Done bool
}

// Cell returns the cell under the pointer.
func (p Pointer) Cell() image.Point { return document.CellAt(p.At) }

func (p Pointer) isDone() bool { return p.Done }

// A Gesture is told of the press that began it, of each move and of the release.
type Gesture func(Pointer) error

// An ID tells the tools apart. It is an index into [All].
type ID int

// The tools.
const (
	Select ID = iota
	Brush
	Eraser
	Fill
	Shapes
	Ramp
	Start
	Thing
	Lamp
	Segment
	Decal
	Wire
)

// Paints reports whether the tool changes cells.
func (id ID) Paints() bool { return Brush <= id && id <= Shapes }

// A Tool is one way to use the pointer.
type Tool struct {
	Name   string
	Letter rune
	Hint   string
	Icon   widget.Icon
	begin  func(*Workspace, Pointer) Gesture
	class  document.Class
}

// All returns the tools, indexed by [ID].
func All() []Tool {
	return []Tool{
		Select: {"Select", 'r', "Click an object or a cell to inspect it. Drag to select cells, and drag those to move them.",
			widget.Icon{{3.5, 2, 3.5, 13, 6.5, 10.2, 8.6, 14.5, 10.6, 13.5, 8.6, 9.5, 12.5, 9.3, 3.5, 2}}, (*Workspace).beginSelect, document.Nothing},
		Brush: {"Brush", 'b', "Drag to paint. Right click erases, Alt+click picks and Shift+click draws a line from the last cell.",
			widget.Icon{{2.5, 13.5, 3.3, 10, 11.3, 2, 14, 4.7, 6, 12.7, 2.5, 13.5}, {9.6, 3.8, 12.2, 6.4}}, (*Workspace).beginBrush, document.Nothing},
		Eraser: {"Eraser", 'e', "Drag to erase walls, doors and exits, or whatever else the palette's tab says. Click an object to remove it.",
			widget.Icon{{5, 13.5, 1.8, 10, 9.3, 2.5, 14.2, 7.4, 8.1, 13.5}, {5.3, 6.5, 10.2, 11.4}, {5, 13.5, 14, 13.5}}, (*Workspace).beginEraser, document.Nothing},
		Fill: {"Fill", 'f', "Click to fill the cells that are joined and alike. Right click erases them.",
			widget.Icon{{5, 1.5, 12, 8.5, 7, 13.5, 1.8, 8.3, 6.8, 3.3}, {2.2, 8.5, 12, 8.5}, {13.6, 12.6, 1.1}}, (*Workspace).beginFill, document.Nothing},
		Shapes: {"Shapes", 'p', "Drag to draw a room, a rectangle or a line; P changes which. Shift keeps it square or straight.",
			widget.Icon{{9.5, 6, 9.5, 2.5, 1.5, 2.5, 1.5, 9.5, 6, 9.5}, {6.5, 6.5, 14.5, 6.5, 14.5, 13.5, 6.5, 13.5, 6.5, 6.5}}, (*Workspace).beginShape, document.Nothing},
		Ramp: {"Ramp", 'u', "Drag from one floor to a higher or a lower one, also on another storey. U changes between a ramp and stairs.",
			widget.Icon{{1.5, 13.5, 1.5, 10.5, 5.5, 10.5, 5.5, 7, 9.5, 7, 9.5, 3.5, 14, 3.5, 14, 13.5, 1.5, 13.5}}, (*Workspace).beginRamp, document.Nothing},
		Start: {"Start", 's', "Click where the player starts, and drag to say which way they face.",
			widget.Icon{{3.5, 14.5, 3.5, 2}, {3.5, 2.5, 13, 2.5, 10.5, 5.5, 13, 8.5, 3.5, 8.5}}, (*Workspace).beginPlacing, document.Start},
		Thing: {"Thing", 't', "Click to place the thing chosen in the palette, and drag to turn it. Right click removes one.",
			widget.Icon{{5, 11, 2.9}, {7.2, 8.8, 13.5, 2.5}, {12.3, 3.7, 14.3, 5.7}, {10, 6, 11.7, 7.7}}, (*Workspace).beginPlacing, document.Thing},
		Lamp: {"Lamp", 'l', "Click to place a lamp, and drag to set its radius. Right click removes one.",
			widget.Icon{{8, 6, 4.2}, {6, 10, 6, 12.5, 10, 12.5, 10, 10}, {7, 14.5, 9, 14.5}}, (*Workspace).beginPlacing, document.Lamp},
		Segment: {"Segment", 'g', "Drag to draw a thin wall at any angle. Right click removes one.",
			widget.Icon{{3.2, 12.8, 1.5}, {4.5, 11.5, 11.5, 4.5}, {12.8, 3.2, 1.5}}, (*Workspace).beginSegment, document.Segment},
		Decal: {"Decal", 'd', "Click a wall or a floor, on the map or in the 3D view, to put a picture or a line of text on it.",
			widget.Icon{{2, 2.5, 14, 2.5, 14, 13.5, 2, 13.5, 2, 2.5}, {2.5, 12, 6.5, 7.5, 9, 10.2, 10.8, 8.5, 13.5, 11.5}, {10.8, 5.4, 0.6}}, (*Workspace).beginPlacing, document.Decal},
		Wire: {"Wire", 'w', "Choose something in the palette, then click its cause and its effect.",
			widget.Icon{{9, 1.5, 3.5, 9, 7.5, 9, 6.8, 14.5, 12.5, 7, 8.4, 7, 9, 1.5}}, (*Workspace).beginWire, document.Nothing},
	}
}
