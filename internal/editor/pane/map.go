package pane

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// ZoomStep is how much one notch of the wheel magnifies the map.
const ZoomStep = 1.25

// A Map is the pane that shows the level from above, and in which the tools are used.
type Map struct {
	*Viewer
	Framing
	// These turn off the lines between cells, the hatching on those that cannot be reached or left, and tags and arrows.
	HideGrid, HideReach, HideWires bool
	// Pointer is where the pointer last was on the map, and Hovered whether it still is.
	Pointer tool.Pointer
	Hovered bool

	plan    keptPlan
	ghost   ghost
	wiring  wiring
	gesture tool.Gesture
	// held is the place on the map that a pan keeps under the pointer.
	held   dda.Vec
	aiming bool
}

// A Framing is the part of the map that is in view.
type Framing struct {
	View plan.View
	// placed is whether the user has chosen that part. Until then it is the whole map.
	placed bool
}

// Fit shows the whole map, and keeps doing so as the pane or the map changes size.
func (m *Map) Fit() { m.placed = false }

// Zoom magnifies the map about the middle of the pane.
func (m *Map) Zoom(factor float64) {
	m.View.ZoomAt(ui.Middle(m.View.Area), factor)
	m.placed = true
}

// Scroll moves the view by some eighths of the pane.
func (m *Map) Scroll(by image.Point) {
	m.View.Pan(ui.PointOf(by).Mul(-float64(m.View.Area.Dy()) / 8))
	m.placed = true
}

// GoTo brings a cell to the middle of the pane, large enough to work on, unless it is plain to see already.
func (m *Map) GoTo(cell image.Point) {
	legible := m.View.Points(16)
	if m.View.Zoom < legible || !m.View.CellRect(dda.Cell(cell)).In(m.View.Area) {
		m.View.Center = dda.Cell(cell).Center()
		m.View.Zoom = max(m.View.Zoom, 2*legible)
		m.placed = true
	}
}

// Aim puts the camera at the pointer. It then turns to follow the pointer until a key comes up.
func (m *Map) Aim() {
	m.Stand(level.Pose{X: m.Pointer.At.X, Y: m.Pointer.At.Y, Angle: m.Eye.Angle, Storey: m.Workspace.Doc.Storey})
	m.aiming = true
}

// Build shows the pane.
func (m *Map) Build(c *widget.Context, r image.Rectangle) {
	m.View.Area, m.View.Scale = r, c.Input.Scale
	if !m.placed {
		m.View.Fit(m.Workspace.Doc.Bounds(), c.Px(16))
	}
	e := c.Event()
	if wheel := c.TakeWheel(r); wheel != (image.Point{}) {
		m.View.ZoomAt(ui.PointOf(c.Pointer), math.Pow(ZoomStep, float64(min(max(wheel.Y, -8), 8))))
		m.Scroll(image.Pt(wheel.X, 0))
	}
	t := c.Touch("map", r)
	m.Hovered = t.Hovered || t.Held
	if m.Hovered {
		m.Pointer = tool.Pointer{
			At: tilesOf(m.View.Under(c.Pointer)), Reach: m.View.Points(7) / m.View.Zoom, Mods: c.Mods,
			Erasing: t.Held && t.Button == ui.MouseRight, Moved: t.Moved, Done: t.Released,
		}
	}
	m.follow(c, t, e)
	m.aim(e)

	// The map can be pushed to the edge of the pane, but not lost beyond it.
	size := dda.Cell(m.Workspace.Doc.Bounds().Max).Corner()
	m.View.Center = dda.Vec{X: min(max(m.View.Center.X, 0), size.X), Y: min(max(m.View.Center.Y, 0), size.Y)}
	if c.Drawing() {
		c.Point(t, m.cursor(c, t))
		c.Within(r, func() { m.draw(c, t) })
	}
}

// follow passes the mouse to the tool, or pans with it.
func (m *Map) follow(c *widget.Context, t widget.Touch, e ui.Event) {
	if t.Pressed {
		m.gesture, m.held = nil, m.View.Under(c.Pointer)
		if !steers(c, t) {
			m.gesture = m.Workspace.Begin(m.Pointer)
		}
	}
	switch {
	case !t.Pressed && !t.Released && (!t.Held || e.Kind != ui.Move):
	case m.gesture != nil:
		m.report(m.gesture(m.Pointer))
		if m.Workspace.Object.Class == document.Start && m.Workspace.Doc.Pending() {
			m.Stand(m.Workspace.Doc.Level.StartPose())
		}
	case t.Moved:
		m.View.Center, m.placed = m.View.Center.Add(m.held.Sub(m.View.Under(c.Pointer))), true
	}
}

// steers reports whether a press moves the view and leaves the level alone.
func steers(c *widget.Context, t widget.Touch) bool {
	return c.Down(ui.KeySpace) || t.Button != ui.MouseLeft && t.Button != ui.MouseRight
}

func (m *Map) aim(e ui.Event) {
	m.aiming = m.aiming && e.Kind != ui.Release
	if m.aiming {
		if to := (dda.Vec{X: m.Pointer.At.X - m.Eye.X, Y: m.Pointer.At.Y - m.Eye.Y}); to.Length() > m.Pointer.Reach {
			m.Eye.Angle = to.Angle()
		}
	}
}

func (m *Map) cursor(c *widget.Context, t widget.Touch) ui.Cursor {
	switch ws := m.Workspace; {
	case c.Down(ui.KeySpace) || t.Held && m.gesture == nil:
		return ui.CursorMove
	case ws.Tool != tool.Select || ws.TagRequest.IsOpen():
		return ui.CursorCrosshair
	case ws.Piece != nil || ws.InSelection(m.Pointer) && !t.Held:
		return ui.CursorMove
	}
	return ui.CursorArrow
}
