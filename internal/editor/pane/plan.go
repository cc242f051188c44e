package pane

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/reach"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/plan"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A keptPlan is the map under the tools' marks. It is kept from frame to frame, and painted again only where it changes.
type keptPlan struct {
	plan.Painter
	// canvas has the window's coordinates.
	canvas ui.Canvas
	// hatched is the report whose verdicts it shows, or nil.
	hatched *reach.Report
	// columns is scratch memory: the cell under each column of pixels.
	columns []int
}

func (m *Map) drawPlan(c *widget.Context, w *world.World) {
	kept, area, report := &m.plan, m.View.Area, m.Reach
	if m.HideReach {
		report = nil
	}
	stale := kept.Prepare(m.View, w, m.scene.Textures(), m.options())
	if report != kept.hatched {
		kept.hatched, stale = report, area
	}
	kept.canvas = kept.canvas.Resized(area.Max) // Another size is another view, which is all stale.
	part := kept.canvas.Clip(stale)
	part.Fill(area, widget.Backdrop)
	part.Stroke(m.pixels(w.Bounds()).Inset(-c.Hairline()), c.Hairline(), widget.Outline)
	kept.Paint(part)
	if report != nil {
		m.hatch(part, c.Px(8), c.Px(2))
	}
	c.Clip(area).Picture(kept.canvas.Bounds(), kept.canvas.Frame())
}

// TrapColor marks the floors where the player can be trapped.
const TrapColor texture.Color = 0xffffc83c

// hatch stripes the cells that cannot be reached, and in another colour the traps. No floor can be mistaken for stripes.
func (m *Map) hatch(c ui.Canvas, period, width int) {
	area, origin := m.View.Rect(m.Workspace.Doc.Bounds()).Intersect(c.Bounds()), m.View.CellRect(dda.Cell{}).Min
	m.plan.columns = m.plan.columns[:0]
	for x := area.Min.X; x < area.Max.X; x++ {
		m.plan.columns = append(m.plan.columns, m.View.Under(image.Pt(x, 0)).Cell().X)
	}
	cutOff, trap := ui.Fade(widget.Danger, 0.4), ui.Fade(TrapColor, 0.7)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, pixels := m.View.Under(image.Pt(0, y)).Cell().Y, c.Frame().Row(y)[area.Min.X:area.Max.X]
		for from := -(area.Min.X - origin.X + y - origin.Y) % period; from < len(pixels); from += period {
			for i := max(from, 0); i < min(from+width, len(pixels)); i++ {
				switch m.Verdict(dda.Cell{X: m.plan.columns[i], Y: row}, m.Workspace.Doc.Storey) {
				case reach.Unreachable:
					pixels[i] = ui.Over(cutOff, pixels[i])
				case reach.Trap:
					pixels[i] = ui.Over(trap, pixels[i])
				}
			}
		}
	}
}
