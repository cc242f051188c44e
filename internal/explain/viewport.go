package explain

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/ui"
)

// A viewport shows the engine's picture in a pane.
type viewport struct {
	canvas ui.Canvas
	// look, unless nil, and untextured replace the scene's own.
	look       *level.Look
	untextured bool
}

// draw renders a picture of some size and stretches it over a rectangle.
func (v *viewport) draw(s *stage, r image.Rectangle, size image.Point, camera dda.Camera) {
	if !s.Drawing() || r.Empty() {
		return
	}
	v.canvas = v.canvas.Resized(size)
	look, untextured := s.scene.Look, s.scene.Untextured
	s.scene.Look, s.scene.Untextured = v.look, v.untextured
	s.renderer.Draw(v.canvas.Frame(), s.scene, camera)
	s.scene.Look, s.scene.Untextured = look, untextured
	s.Picture(r, v.canvas.Frame())
	s.frame(r)
}
