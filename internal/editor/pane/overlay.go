package pane

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A ghost is the piece that hangs on the pointer, come alive so that it can be drawn.
type ghost struct {
	world   *world.World
	painter plan.Painter
}

func (m *Map) options() plan.Options {
	ws := m.Workspace
	return plan.Options{
		Storey: ws.Doc.Storey, Grid: !m.HideGrid, Secrets: true, Heights: true, Lamps: true, Things: true,
		Ceilings: ws.Tool.Paints() && (ws.Material.Layer == tool.Ceilings || ws.Material.Layer == tool.Heights && ws.Material.Overhead),
	}
}

func (m *Map) draw(c *widget.Context, t widget.Touch) {
	w, ws := m.World(), m.Workspace
	m.drawPlan(c, w)
	m.outlineAbove(c)
	start := ws.Doc.Level.StartPose()
	m.plan.Cone(c.Canvas, m.View, w, m.Camera(), min(5*dda.TileSize, m.View.Points(170)/m.View.Pixels(1)), plan.CameraColor)
	opacity := 1.0
	if start.Storey != ws.Doc.Storey {
		opacity = 0.3
	}
	plan.Arrow(c.Canvas, m.View, dda.Tiles(start.X, start.Y), start.Angle, ui.Fade(plan.StartColor, opacity))
	m.drawMarks(c)
	if !m.HideWires {
		m.drawWires(c)
	}
	m.drawSpots(c)

	if !ws.Cells.Empty() {
		c.Fill(m.pixels(ws.Cells), ui.Fade(widget.Accent, 0.14))
		m.frame(c, ws.Cells, widget.Accent)
	}
	m.drawObject(c, ws.Object, widget.Accent)
	m.drawHandles(c)
	if m.Hovered && !c.Down(ui.KeySpace) && (!t.Held || m.gesture != nil) {
		m.drawPointer(c, t.Held)
	}
	m.drawPrompt(c)
}

// outlineAbove draws the edge of the storey overhead, for ramps and lifts to be aimed at.
func (m *Map) outlineAbove(c *widget.Context) {
	doc := m.Workspace.Doc
	if doc.Storey == len(doc.Level.Storeys) || m.View.Zoom < m.View.Points(4) {
		return
	}
	has := func(cell dda.Cell) bool {
		if !image.Point(cell).In(doc.Bounds()) {
			return false
		}
		_, adds := doc.Level.TileOn(doc.Storey+1, cell.X, cell.Y)
		return adds
	}
	visible := m.View.Cells(m.View.Area).Intersect(doc.Bounds())
	for i := range visible.Dx() * visible.Dy() {
		cell := dda.Cell{X: visible.Min.X + i%visible.Dx(), Y: visible.Min.Y + i/visible.Dx()}
		if !has(cell) {
			continue
		}
		c.Fill(m.View.CellRect(cell), ui.Fade(widget.Accent, 0.08))
		for face := range dda.Faces {
			if side := cell.Box().Side(face); !has(cell.Beyond(face)) {
				c.Line(m.View.ToScreen(side.From), m.View.ToScreen(side.To), m.View.Points(1), ui.Fade(widget.Accent, 0.6))
			}
		}
	}
}

// pixels returns where some cells show, cut to a little more than the pane so that drawing them is quick.
func (m *Map) pixels(cells image.Rectangle) image.Rectangle {
	r := m.View.Rect(cells)
	r.Max = image.Pt(max(r.Max.X, r.Min.X+1), max(r.Max.Y, r.Min.Y+1))
	return r.Intersect(m.View.Area.Inset(-int(m.View.Points(8))))
}

func (m *Map) screen(p level.Point) ui.Point { return m.View.ToScreen(dda.Tiles(p.X, p.Y)) }

// frame outlines some cells so that it shows on any picture.
func (m *Map) frame(c *widget.Context, cells image.Rectangle, color texture.Color) {
	if r := m.pixels(cells); !r.Empty() {
		c.Stroke(r.Inset(-2*c.Hairline()), c.Hairline(), ui.Fade(texture.Black, 0.6))
		c.Stroke(r.Inset(-c.Hairline()), 2*c.Hairline(), color)
	}
}

// drawObject marks an object.
func (m *Map) drawObject(c *widget.Context, o document.Object, color texture.Color) {
	if o.Class == document.Nothing {
		return
	}
	ends := m.Workspace.Doc.Stance(o).Ends
	if o.Class == document.Segment {
		c.Line(m.screen(ends[0]), m.screen(ends[1]), m.View.Points(2), color)
		return
	}
	c.Ring(m.screen(ends[0]), m.View.ThingRadius()+m.View.Points(4), m.View.Points(2), color)
}

func (m *Map) drawHandles(c *widget.Context) {
	ws := m.Workspace
	for _, handle := range ws.Handles(m.View.Points(7) / m.View.Zoom) {
		at, from := m.screen(handle), m.screen(ws.Doc.Stance(ws.Object).Ends[0])
		switch span := at.Sub(from); ws.Object.Class {
		case document.Lamp:
			c.Ring(from, span.Len(), m.View.Points(1.2), ui.Fade(ws.Doc.Level.Lights[ws.Object.Index].Color, 0.8))
		case document.Segment:
		default:
			rim := from.Add(span.Mul((m.View.ThingRadius() + m.View.Points(4)) / span.Len()))
			c.Line(rim, at, m.View.Points(1.5), widget.Accent)
		}
		c.Circle(at, m.View.Points(5), widget.Accent)
		c.Circle(at, m.View.Points(3), texture.White)
	}
}

// drawPointer shows what a click would do, and where.
func (m *Map) drawPointer(c *widget.Context, held bool) {
	ws, p, faint := m.Workspace, m.Pointer, ui.Fade(texture.White, 0.75)
	switch {
	case ws.Piece != nil:
		m.drawPiece(c)
	case held && !ws.Span.Empty():
		m.frame(c, ws.Span, faint)
		if end := p.Cell(); ws.Tool == tool.Shapes && ws.Form == tool.Line && !ws.Doc.Pending() { // too long to paint on the way
			c.Line(m.screen(document.Middle(document.Opposite(end, ws.Span))), m.screen(document.Middle(end)), m.View.Points(1.5), faint)
		}
	case ws.Tool.Paints() || ws.Tool == tool.Ramp || ws.Prompt() != "" && ws.Under(p).Class.Row() == nil:
		size := 1
		if ws.UsesBrushSize() && p.Mods&ui.Alt == 0 && ws.Prompt() == "" {
			size = ws.BrushSize
		}
		if cells := document.Square(p.Cell(), size).Intersect(ws.Doc.Bounds()); !cells.Empty() {
			m.frame(c, cells, faint)
		}
	case held || !p.Cell().In(ws.Doc.Bounds()):
	case ws.Tool == tool.Segment:
		c.Circle(m.screen(ws.Snapped(p, document.Segment)), m.View.Points(3.5), texture.White)
	case ws.Under(p).Class != document.Nothing:
		m.drawObject(c, ws.Under(p), ui.Fade(texture.White, 0.5))
	case ws.Tool != tool.Select:
		m.drawPlacing(c, ws.Snapped(p, document.Thing))
	}
}

func (m *Map) drawPlacing(c *widget.Context, place level.Point) {
	ws, at, radius := m.Workspace, m.screen(place), m.View.ThingRadius()
	switch ws.Tool {
	case tool.Thing:
		picture := m.scene.Textures().Get(ws.Doc.Level.Catalog().Resolve(*tool.Held[level.Thing](ws)).Sprite).First()
		box := image.Rectangle{Min: at.Round(), Max: at.Round()}.Inset(-int(radius))
		c.TextureTinted(ui.FitTexture(picture, box), picture, ui.Fade(texture.White, 0.7))
	case tool.Lamp:
		lamp := tool.Held[level.Light](ws)
		c.Glow(at, 2*radius, lamp.Color)
		c.Ring(at, lamp.Radius*m.View.Zoom, m.View.Points(1), ui.Fade(lamp.Color, 0.4))
	case tool.Decal:
		decal := *tool.Held[level.Decal](ws)
		ws.LayNear(&decal, m.Pointer)
		m.drawMark(c, &decal)
	case tool.Start:
		plan.Arrow(c.Canvas, m.View, dda.Tiles(place.X, place.Y), ws.Doc.Level.StartPose().Angle, ui.Fade(plan.StartColor, 0.6))
	}
}

func (m *Map) drawPiece(c *widget.Context) {
	area, view := m.Workspace.PasteArea(m.Pointer), m.View
	view.Center = view.Center.Sub(dda.Cell(area.Min).Corner())
	if piece := m.Workspace.Piece; document.LoneObject(piece).Class == document.Segment {
		from, to := piece.Segments[0].From, piece.Segments[0].To
		c.Line(view.ToScreen(dda.Tiles(from.X, from.Y)), view.ToScreen(dda.Tiles(to.X, to.Y)), view.Points(2), widget.Accent)
		return
	}
	if piece := m.Workspace.Piece; m.ghost.world == nil || m.ghost.world.Level != piece {
		m.ghost.world = world.New(piece)
	}
	options := m.options()
	options.Storey = 0
	m.ghost.painter.Draw(c.Canvas, view, m.ghost.world, m.scene.Textures(), options)
	m.frame(c, area, widget.Accent)
}
