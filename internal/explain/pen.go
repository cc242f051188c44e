package explain

import (
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/wire"
	"github.com/gridcast/gridcast/internal/ui"
)

// A pen draws edges, fainter the further away they are.
type pen struct {
	canvas ui.Canvas
	// turn takes a point to the viewer's space, and whole all the way to the frame.
	turn, whole wire.Matrix
	// depth is how far behind the middle a line fades the most.
	depth, width float64
}

func (p *pen) draw(e wire.Edge, color texture.Color) {
	if line, ok := p.whole.Project(e); ok {
		nearness := p.turn.Apply(e.Middle()).Z / p.depth
		p.canvas.Line(flat(line.From), flat(line.To), p.width, ui.Fade(color, max(0.95+0.6*nearness, 0.3)))
	}
}

func (p *pen) dot(at wire.Vec, radius float64, color texture.Color) {
	if point, ok := p.whole.Project(wire.Edge{From: at, To: at}); ok {
		p.canvas.Circle(flat(point.From), radius, color)
	}
}

func flat(p wire.Vec) ui.Point { return ui.Pt(p.X, p.Y) }
