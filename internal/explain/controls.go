package explain

import (
	"image"
	"math"
	"unicode"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

func (s *stage) points(length float64) float64 { return length * s.input.Scale }

func (s *stage) font(points float64) ui.Font { return ui.Regular(s.points(points)) }
func (s *stage) bold(points float64) ui.Font { return ui.Bold(s.points(points)) }
func (s *stage) mono(points float64) ui.Font { return ui.Mono(s.points(points)) }

// frame outlines a pane.
func (s *stage) frame(r image.Rectangle) {
	s.Stroke(r.Inset(-s.Hairline()), s.Hairline(), widget.Outline)
}

// card paints the ground of a pane of text, and returns the room inside it.
func (s *stage) card(r image.Rectangle) image.Rectangle {
	s.Fill(r, widget.Panel)
	s.frame(r)
	return s.Pad(r, 14, 10)
}

// tag writes a few words, centred on a point, on a dark plate that lifts them off whatever is behind.
func (s *stage) tag(at ui.Point, color texture.Color, text string) {
	font := s.bold(11.5)
	size := image.Pt(s.TextWidth(font, text)+s.Px(10), s.Px(18))
	room := s.Bounds().Inset(s.Px(3))
	corner := at.Round().Sub(size.Div(2))
	corner = image.Pt(max(min(corner.X, room.Max.X-size.X), room.Min.X), max(min(corner.Y, room.Max.Y-size.Y), room.Min.Y))
	plate := image.Rectangle{Min: corner, Max: corner.Add(size)}
	s.Box(plate, ui.Fade(widget.Seam, 0.88))
	s.TextIn(plate, ui.AlignCenter, font, color, text)
}

// dashes draws a broken line.
func (s *stage) dashes(from, to ui.Point, color texture.Color) {
	const most = 400
	pieces := min(math.Ceil(to.Sub(from).Len()/s.points(8)), most)
	piece := to.Sub(from).Mul(1 / pieces)
	for i := 0.0; i < pieces; i++ {
		s.Line(from.Add(piece.Mul(i)), from.Add(piece.Mul(i+0.5)), s.points(1.2), color)
	}
}

func (s *stage) keycapWidth(keys string) int {
	return max(s.TextWidth(s.bold(11), keys)+s.Px(10), s.Px(18))
}

func (s *stage) hintWidth(keys, label string) int {
	return s.keycapWidth(keys) + s.TextWidth(s.Body(), label) + s.Px(20)
}

// hint shows a key and what it does, and reports whether it was clicked.
func (s *stage) hint(r image.Rectangle, keys, label string, chosen bool) bool {
	t := s.Touch(label, r)
	s.Point(t, ui.CursorHand)
	if t.Hovered && !chosen {
		s.Box(r, widget.Sheet)
	}
	ink := widget.Ink
	if chosen || t.Hovered {
		ink = texture.White
	}
	s.legend(r, keys, label, ink)
	return t.Clicked
}

func (s *stage) legend(r image.Rectangle, keys, label string, ink texture.Color) {
	widget.CutLeft(&r, s.Px(6))
	keycap := widget.CutLeft(&r, s.keycapWidth(keys))
	keycap = widget.Centered(keycap, image.Pt(keycap.Dx(), min(s.Px(18), r.Dy())))
	s.Box(keycap, ui.Fade(texture.White, 0.13))
	s.TextIn(keycap, ui.AlignCenter, s.bold(11), widget.Ink, keys)
	widget.CutLeft(&r, s.Px(7))
	s.Label(r, ink, label)
}

// tell adds to the footer something that the user can do.
func (s *stage) tell(keys, label string) {
	if r := widget.CutLeft(&s.footer, s.hintWidth(keys, label)); !r.Empty() {
		s.legend(r, keys, label, widget.Muted)
	}
}

// action adds a command to the footer, and reports whether it was clicked or one of its keys was pressed.
// It is named for the first.
func (s *stage) action(label string, keys ...ui.Key) bool {
	return s.footerButton(keys[0].String(), label) || s.TakeKey(keys...)
}

// letterAction is an action whose key goes by the letter on it, with a controller's button beside it.
func (s *stage) letterAction(label string, letter rune, button ui.Key) bool {
	e := s.Event()
	typed := e.Kind == ui.Press && e.Letter == letter && e.Mods&^ui.Shift == 0 && !e.Repeat
	return s.footerButton(string(unicode.ToUpper(letter)), label) || typed || s.TakeKey(button)
}

func (s *stage) footerButton(keys, label string) (clicked bool) {
	r := widget.CutLeft(&s.footer, s.hintWidth(keys, label))
	return !r.Empty() && s.hint(r, keys, label, false)
}

// tellWalking adds the keys that [stage.walk] follows to the footer.
func (s *stage) tellWalking() {
	s.tell("W A S D", "Walk")
	s.tell("← →", "Turn")
}

// takeMoreOrLess returns 1 if a key that asks for more was pressed, -1 for less, and otherwise 0.
func (s *stage) takeMoreOrLess() int {
	switch {
	case s.TakeKey(ui.KeyMinus, ui.KeyNumMinus, ui.PadLeft):
		return -1
	case s.TakeKey(ui.KeyEquals, ui.KeyNumPlus, ui.PadRight):
		return 1
	}
	return 0
}

// cutPicture takes a column of some width, in points, from the right of an area. It returns a pane of the classic proportions
// at the column's top, and the room below that.
func (s *stage) cutPicture(area *image.Rectangle, width float64) (picture, below image.Rectangle) {
	below = widget.CutRight(area, s.Px(width))
	widget.CutRight(area, s.Px(gap))
	picture = widget.CutTop(&below, below.Dx()*dda.PlaneHeight/dda.PlaneWidth)
	widget.CutTop(&below, s.Px(gap))
	return picture, below
}

// slider shows a whole number between two limits, and lets it be dragged.
func (s *stage) slider(id string, r image.Rectangle, value *float64, low, high float64) {
	t := s.Touch(id, r)
	s.Point(t, ui.CursorHand)
	track := widget.Centered(r, image.Pt(r.Dx()-s.Px(16), s.Px(4)))
	if t.Held && track.Dx() > 0 {
		*value = math.Round(low + (high-low)*float64(s.Pointer.X-track.Min.X)/float64(track.Dx()))
	}
	*value = min(max(*value, low), high)
	knob := ui.Pt(float64(track.Min.X)+float64(track.Dx())*(*value-low)/(high-low), ui.Middle(track).Y)
	s.Box(track, widget.Hover)
	s.Box(widget.CutLeft(&track, int(knob.X)-track.Min.X), widget.Accent)
	if t.Hovered || t.Held {
		s.Circle(knob, s.points(11), ui.Fade(widget.Accent, 0.3))
	}
	s.Circle(knob, s.points(7), texture.White)
}
