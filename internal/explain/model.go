package explain

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/wire"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
)

// The colours of a wireframe.
const (
	wallColor    texture.Color = 0xff8cc4ff
	stepColor    texture.Color = 0xffffa564
	lintelColor  texture.Color = 0xffa79bff
	segmentColor texture.Color = 0xff6fe7d2
	thingColor   texture.Color = 0xffff9ec7
)

// More lines than maxPanels makes would be only a haze, so a large map is shown in part, around the camera.
const (
	maxModelSide = 256
	maxPanels    = 6000
)

// A model is the wireframe of a world.
type model struct {
	world    *world.World
	revision world.Revision
	cells    image.Rectangle
	// layers are drawn in order: what lies on the ground, then uprights, then the tops of things.
	layers [3][]stroke
	sheets []world.Sheet
}

type stroke struct {
	wire.Edge
	color texture.Color
}

func (m *model) middle() dda.Vec { return dda.Vec(ui.Middle(m.cells)).Scale(dda.TileSize) }

func (m *model) radius() float64 { return ui.PointOf(m.cells.Size()).Len() / 2 * dda.TileSize }

// catchUp builds the model again if the world has changed, or if the camera has left the part that it shows.
func (m *model) catchUp(w *world.World, camera dda.Cell) {
	at := image.Point(camera)
	if w == m.world && w.Revision() == m.revision && (at.In(m.cells) || !at.In(w.Bounds())) {
		return
	}
	m.world, m.revision = w, w.Revision()
	for side := maxModelSide; ; side = side * 2 / 3 {
		cells := window(at, side, w.Bounds().Max)
		if cells.Size() == m.cells.Size() && at.In(m.cells) && m.cells.In(w.Bounds()) {
			cells = m.cells // An edit should not move the model.
		}
		if m.fits(cells) {
			m.cells = cells
			m.build()
			return
		}
	}
}

// window returns a square of cells around one of them, moved and cut to lie within a map of some size.
func window(around image.Point, side int, size image.Point) image.Rectangle {
	corner := image.Pt(max(min(around.X-side/2, size.X-side), 0), max(min(around.Y-side/2, size.Y-side), 0))
	return image.Rect(0, 0, side, side).Add(corner).Intersect(image.Rectangle{Max: size})
}

func (m *model) fits(cells image.Rectangle) bool {
	panels := 0
	for range wire.Outline(m.world, cells) {
		panels++
		if panels > maxPanels {
			return false
		}
	}
	return true
}

func (m *model) build() {
	for i := range m.layers {
		m.layers[i] = m.layers[i][:0]
	}
	m.addGround()
	for panel, part := range wire.Outline(m.world, m.cells) {
		m.addPanel(panel, [...]texture.Color{wire.Wall: wallColor, wire.Step: stepColor, wire.Lintel: ui.Fade(lintelColor, 0.55)}[part])
	}
	for id, s := range m.world.Grid.Segments() {
		if c := s.From.Add(s.To).Scale(0.5).Cell(); image.Point(c).In(m.cells) {
			m.addSegment(dda.SegmentID(id), c)
		}
	}
	for y := m.cells.Min.Y; y < m.cells.Max.Y; y++ {
		for x := m.cells.Min.X; x < m.cells.Max.X; x++ {
			m.addFixtures(dda.Cell{X: x, Y: y})
		}
	}
}

// addGround rules a faint grid under the model, with wider squares for a larger one.
func (m *model) addGround() {
	const mostLines = 64
	r, color := m.cells, ui.Fade(wallColor, 0.09)
	line := func(x0, y0, x1, y1 int) {
		from, to := dda.Cell{X: x0, Y: y0}.Corner(), dda.Cell{X: x1, Y: y1}.Corner()
		m.layers[0] = append(m.layers[0], stroke{wire.Edge{From: wire.Lift(from, 0), To: wire.Lift(to, 0)}, color})
	}
	spacing := (max(r.Dx(), r.Dy())-1)/mostLines + 1
	for x := r.Min.X; x <= r.Max.X; x += spacing {
		line(x, r.Min.Y, x, r.Max.Y)
	}
	for y := r.Min.Y; y <= r.Max.Y; y += spacing {
		line(r.Min.X, y, r.Max.X, y)
	}
}

func (m *model) addFixtures(c dda.Cell) {
	for _, space := range m.world.Column(c).Spaces {
		at := world.Place{Cell: c, Storey: space.Floor.Storey}
		switch spec := &m.world.Tiles[space.Floor.Tile].Spec; {
		case space.Roof || m.world.Column(c).SpaceOn(at.Storey).Floor != space.Floor:
		case m.world.IsDoor(at):
			m.addPanel(panelOf(m.world.Doorway(at), c, space.Floor.Plane, space.Top), plan.DoorColorOf(spec))
		case spec.Exit:
			kerb := world.Plane{Z: space.Floor.Z + 4, Slope: space.Floor.Slope}
			for f := range dda.Faces {
				m.addPanel(panelOf(c.Box().Side(f), c, space.Floor.Plane, kerb), plan.ExitColor)
			}
		}
	}
}

// addSegment adds the whole of a segment as it stands in the cell of its middle.
func (m *model) addSegment(id dda.SegmentID, c dda.Cell) {
	m.sheets = m.world.Sheets(m.sheets[:0], c)
	for _, sheet := range m.sheets {
		if sheet.ID == id {
			m.addPanel(panelOf(sheet.Segment, c, sheet.Bottom, sheet.Top), segmentColor)
		}
	}
}

func panelOf(s dda.Segment, in dda.Cell, bottom, top world.Plane) wire.Panel {
	profile := func(p world.Plane) wire.Profile { return wire.Profile{From: p.At(in, s.From), To: p.At(in, s.To)} }
	return wire.Panel{Segment: s, Bottom: profile(bottom), Top: profile(top)}
}

// addPanel makes the top edge the brightest, which is what lets the eye sort out a model with no hidden lines.
func (m *model) addPanel(p wire.Panel, color texture.Color) {
	edges, upright := p.Edges(), ui.Fade(color, 0.3)
	m.layers[0] = append(m.layers[0], stroke{edges[1], ui.Fade(color, 0.45)})
	m.layers[1] = append(m.layers[1], stroke{edges[2], upright}, stroke{edges[3], upright})
	m.layers[2] = append(m.layers[2], stroke{edges[0], color})
}
