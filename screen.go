package gridcast

import (
	"image"
	"image/color"

	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/ui"
)

// A Screen draws over a frame, in the look of the game's own HUD and as sharp as that. Its lengths are in dots, which
// are pixels in a window of 1280x800 and grow and shrink with it. Colours may be translucent.
type Screen struct {
	pen      pen.Pen
	pictures func(name string) *pen.Picture
}

// Size returns the width and the height. The top left corner is at 0, 0.
func (s Screen) Size() image.Point { return ui.PointOf(s.pen.Area.Size()).Mul(1 / s.pen.Dot).Round() }

// Frame returns the window's own pixels, for anything that the other methods do not draw.
func (s Screen) Frame() *render.Frame { return s.pen.Frame() }

func (s Screen) pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: ui.PointOf(r.Min).Mul(s.pen.Dot).Round(), Max: ui.PointOf(r.Max).Mul(s.pen.Dot).Round()}.Add(s.pen.Area.Min)
}

// Fill paints a rectangle.
func (s Screen) Fill(r image.Rectangle, c color.Color) { s.pen.Fill(s.pixels(r), texture.ColorOf(c)) }

// Panel paints the dark glass that the HUD's text stands on.
func (s Screen) Panel(r image.Rectangle) { s.pen.Panel(s.pixels(r), 0.72) }

// Meter draws a bar that is filled to a fraction.
func (s Screen) Meter(r image.Rectangle, fraction float64, c color.Color) {
	s.pen.Meter(s.pixels(r), fraction, texture.ColorOf(c))
}

// Text draws a line from the left of a rectangle, as large as fits its height.
func (s Screen) Text(r image.Rectangle, c color.Color, text string) {
	const share = 0.8
	s.pen.Shadowed(s.pixels(r), s.pen.Regular(share*float64(r.Dy())), texture.ColorOf(c), text)
}

// Picture draws a picture file of the game, or a picture of its pack, as large as fits in a rectangle. It is read in the
// background, and so shows from a few frames after it is first asked for.
func (s Screen) Picture(r image.Rectangle, name string) {
	if picture := s.pictures(name); picture != nil {
		picture.Draw(s.pen.Canvas, picture.Within(s.pixels(r)), 1)
	}
}
