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

// A Desk is a document and all that decides what a click on it does.
type Desk struct {
	Doc  *document.Document
	Tool ID
	Hand Hand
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

	// load is the selected cells as they were last moved.
	load        document.Load
	lastPainted *image.Point
	// pieceUses is the pictures of Piece, which the level may not have.
	pieceUses []texture.Use
}

// MaxBrushSize is the width in cells of the largest brush.
const MaxBrushSize = 32

// NewDesk returns a desk with the brush chosen and a wall in hand. It needs a document: see [Desk.Open].
func NewDesk() *Desk {
	return &Desk{Tool: Brush, Hand: newHand(), InHand: firstObjects(), BrushSize: 1, Snap: 1}
}

// Open puts another document on the desk, with the brush chosen and its commonest wall in hand.
func (d *Desk) Open(doc *document.Document) {
	d.Doc = doc
	d.Tool = Brush
	d.lastPainted = nil
	d.Wiring = Wiring{}
	d.Deselect()
	d.Hand.Layer, d.Hand.Tile, d.Hand.Fitted = Tiles, doc.CommonWall(), false
	if _, known := doc.Level.Catalog().Find(Held[level.Thing](d).Kind); !known {
		d.InHand[document.Thing] = firstObjects()[document.Thing]
	}
}

// Choose changes the tool, and drops a selection that the new one has no use for.
func (d *Desk) Choose(id ID) {
	if id != Select {
		d.Deselect()
	}
	if id == Start {
		d.Object = document.Object{Class: document.Start}
	}
	d.Tool, d.Piece, d.Spots, d.Question = id, nil, nil, Question{}
}

// GoTo makes another storey the present one. What is being pasted comes along.
func (d *Desk) GoTo(storey int) {
	storey = min(storey, len(d.Doc.Level.Storeys))
	if piece := d.Piece; storey != d.Doc.Storey {
		d.Deselect()
		d.Doc.Storey, d.Piece, d.lastPainted = storey, piece, nil
	}
}

// Deselect selects nothing, and gives up pasting.
func (d *Desk) Deselect() {
	d.Object = document.Object{}
	d.Cells = image.Rectangle{}
	d.Piece = nil
	d.load = document.Load{}
}

// Cancel takes back the gesture under way, which must not be told any more.
func (d *Desk) Cancel() {
	d.Doc.Revert()
	d.Deselect()
	d.Span = image.Rectangle{}
}

// Travel undoes or redoes a step, and returns its name. A selection that would be left on other cells than its own is
// dropped.
func (d *Desk) Travel(move func(*history.History) string) string {
	corner, storey := d.Doc.Corner(), d.Doc.Storey
	name := d.Doc.Travel(move)
	if d.load.Floats() || d.Doc.Corner() != corner || d.Doc.Storey != storey {
		d.Cells, d.load = image.Rectangle{}, document.Load{}
	}
	return name
}

// Trim drops the part of the selection that is no longer there, as after an undo.
func (d *Desk) Trim() {
	d.Cells = d.Cells.Intersect(d.Doc.Bounds())
	if !d.Doc.Has(d.Object) {
		d.Object = document.Object{}
	}
	if d.Object.Class != document.Nothing { // The inspector may have moved it to another storey.
		d.Doc.Storey = min(d.Doc.Stance(d.Object).Storey, len(d.Doc.Level.Storeys))
	}
	if d.Trigger > len(d.Doc.Level.Triggers) {
		d.Trigger = 0
	}
	d.Spots = slices.DeleteFunc(d.Spots, func(s Spot) bool {
		return s.Storey > len(d.Doc.Level.Storeys) || !s.Cells.In(d.Doc.Bounds()) || s.Object.Class != document.Nothing && !d.Doc.Has(s.Object)
	})
}

// Begin returns the gesture that a press begins. The press is the first thing to tell it.
func (d *Desk) Begin(p Pointer) Gesture {
	switch {
	case d.Question.IsOpen():
		return d.beginAnswer(p)
	case d.Piece != nil:
		return d.beginPaste(p)
	case p.Mods&ui.Alt != 0:
		return once[Pointer](func() error { d.pick(p); return nil })
	}
	return All()[d.Tool].begin(d, p)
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
func (d *Desk) pick(p Pointer) {
	if o := d.Under(p); o.Class.Row() != nil && !d.Tool.Paints() {
		d.takeObject(d.Doc.Level, o)
	} else if cell := p.Cell(); cell.In(d.Doc.Bounds()) {
		d.Hand.take(d.Doc.TileAt(cell))
		d.ReadyToPaint()
	}
}

// Take takes a picture in hand for the present layer, or else as a wall.
func (d *Desk) Take(picture string) {
	switch h := &d.Hand; h.Layer {
	case Floors:
		h.Floor = picture
	case Ceilings:
		h.Ceiling = picture
	default:
		h.Layer, h.Tile, h.Fitted = Tiles, Wall(picture), false
	}
	d.ReadyToPaint()
}

// ReadyToPaint chooses the brush, unless a tool that paints with what is in hand is chosen.
func (d *Desk) ReadyToPaint() {
	if !d.Tool.Paints() || d.Tool == Eraser {
		d.Choose(Brush)
	}
}
