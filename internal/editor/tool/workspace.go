package tool

import (
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/history"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Workspace is a document and all that decides what a click on it does.
type Workspace struct {
	Doc      *document.Document
	Tool     ID
	Material Material
	// InHand is the object of each class that a click would put down.
	InHand map[document.Class]level.Object
	Wiring

	Form      Form
	BrushSize int
	// Stairs makes the Ramp tool build steps.
	Stairs bool
	// Snap is the grid, in tiles, that objects keep to, or 0 for none. On a grid of 1, all but segments keep to the
	// middles of cells.
	Snap float64

	// At most one of Object and Cells is selected.
	Object document.Object
	Cells  image.Rectangle
	// Piece, if there is one, is pasted by the next click.
	Piece *level.Level
	// Span is the cells that the gesture under way reaches across, if it draws a shape or carries cells.
	Span image.Rectangle

	// floating is the selected cells as they were last moved.
	floating    document.Floating
	lastPainted *image.Point
	// pieceUses is the pictures of Piece, which the level may not have.
	pieceUses []texture.Use
}

// MaxBrushSize is the width in cells of the largest brush.
const MaxBrushSize = 32

// NewWorkspace returns a workspace with the brush chosen and a wall in hand. It needs a document: see [Workspace.Open].
func NewWorkspace() *Workspace {
	return &Workspace{Tool: Brush, Material: newMaterial(), InHand: firstObjects(), BrushSize: 1, Snap: 1}
}

// Open puts another document in the workspace, with the brush chosen and its commonest wall in hand.
func (ws *Workspace) Open(doc *document.Document) {
	ws.Doc = doc
	ws.Tool = Brush
	ws.lastPainted = nil
	ws.Wiring = Wiring{}
	ws.Deselect()
	ws.Material.Layer, ws.Material.Tile, ws.Material.Fitted = Tiles, doc.CommonWall(), false
	if _, known := doc.Level.Catalog().Find(Held[level.Thing](ws).Kind); !known {
		ws.InHand[document.Thing] = firstObjects()[document.Thing]
	}
}

// Choose changes the tool, and drops a selection that the new one has no use for.
func (ws *Workspace) Choose(id ID) {
	if id != Select {
		ws.Deselect()
	}
	if id == Start {
		ws.Object = document.Object{Class: document.Start}
	}
	ws.Tool, ws.Piece, ws.Spots, ws.TagRequest = id, nil, nil, TagRequest{}
}

// GoTo makes another storey the present one. What is being pasted comes along.
func (ws *Workspace) GoTo(storey int) {
	storey = min(storey, len(ws.Doc.Level.Storeys))
	if piece := ws.Piece; storey != ws.Doc.Storey {
		ws.Deselect()
		ws.Doc.Storey, ws.Piece, ws.lastPainted = storey, piece, nil
	}
}

// Deselect selects nothing, and gives up pasting.
func (ws *Workspace) Deselect() {
	ws.Object = document.Object{}
	ws.Cells = image.Rectangle{}
	ws.Piece = nil
	ws.floating = document.Floating{}
}

// Cancel takes back the gesture under way, which must not be told any more.
func (ws *Workspace) Cancel() {
	ws.Doc.Revert()
	ws.Deselect()
	ws.Span = image.Rectangle{}
}

// UndoOrRedo undoes or redoes a step, and returns its name. A selection that would be left on other cells than its own is
// dropped.
func (ws *Workspace) UndoOrRedo(move func(*history.History) string) string {
	corner, storey := ws.Doc.Corner(), ws.Doc.Storey
	name := ws.Doc.UndoOrRedo(move)
	if ws.floating.Floats() || ws.Doc.Corner() != corner || ws.Doc.Storey != storey {
		ws.Cells, ws.floating = image.Rectangle{}, document.Floating{}
	}
	return name
}

// Trim drops the part of the selection that is no longer there, as after an undo.
func (ws *Workspace) Trim() {
	ws.Cells = ws.Cells.Intersect(ws.Doc.Bounds())
	if !ws.Doc.Has(ws.Object) {
		ws.Object = document.Object{}
	}
	if ws.Object.Class != document.Nothing { // The inspector may have moved it to another storey.
		ws.Doc.Storey = min(ws.Doc.Stance(ws.Object).Storey, len(ws.Doc.Level.Storeys))
	}
	if ws.Trigger > len(ws.Doc.Level.Triggers) {
		ws.Trigger = 0
	}
	ws.Spots = slices.DeleteFunc(ws.Spots, func(s Spot) bool {
		return s.Storey > len(ws.Doc.Level.Storeys) || !s.Cells.In(ws.Doc.Bounds()) || s.Object.Class != document.Nothing && !ws.Doc.Has(s.Object)
	})
}

// Begin returns the gesture that a press begins. The press is the first thing to tell it.
func (ws *Workspace) Begin(p Pointer) Gesture {
	switch {
	case ws.TagRequest.IsOpen():
		return ws.beginAnswer(p)
	case ws.Piece != nil:
		return ws.beginPaste(p)
	case p.Mods&ui.Alt != 0:
		return once[Pointer](func() error { ws.pick(p); return nil })
	}
	return All()[ws.Tool].begin(ws, p)
}

// once returns a gesture that is all over at the press.
func once[Moment any](do func() error) func(Moment) error {
	done := false
	return func(Moment) error {
		if done {
			return nil
		}
		done = true
		return do()
	}
}

// pick takes what is under the pointer in hand.
func (ws *Workspace) pick(p Pointer) {
	if o := ws.Under(p); o.Class.Row() != nil && !ws.Tool.Paints() {
		ws.takeObject(ws.Doc.Level, o)
	} else if cell := p.Cell(); cell.In(ws.Doc.Bounds()) {
		ws.Material.take(ws.Doc.TileAt(cell))
		ws.ReadyToPaint()
	}
}

// Take takes a picture in hand for the present layer, or else as a wall.
func (ws *Workspace) Take(picture string) {
	switch h := &ws.Material; h.Layer {
	case Floors:
		h.Floor = picture
	case Ceilings:
		h.Ceiling = picture
	default:
		h.Layer, h.Tile, h.Fitted = Tiles, Wall(picture), false
	}
	ws.ReadyToPaint()
}

// ReadyToPaint chooses the brush, unless a tool that paints with what is in hand is chosen.
func (ws *Workspace) ReadyToPaint() {
	if !ws.Tool.Paints() || ws.Tool == Eraser {
		ws.Choose(Brush)
	}
}
