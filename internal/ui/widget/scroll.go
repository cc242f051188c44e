package widget

import "image"

// scrollState is how far a scrolling area has moved, and how tall its content was when last built.
type scrollState struct {
	offset, height int
	view           image.Rectangle
}

// Scroll builds a form that may be taller than the rectangle that shows it. The form has the theme's margin at its sides.
func (c *Context) Scroll(id string, r image.Rectangle, build func(*Form)) {
	const endless, pointsPerNotch = 1 << 29, 48
	s := c.scrolls[id]
	if s == nil {
		s = new(scrollState)
		c.scrolls[id] = s
	}
	s.view = r
	s.offset -= c.TakeWheel(r).Y * c.Px(pointsPerNotch)
	c.dragThumb(id, s)
	s.clamp()

	content := c.Pad(r, Margin, 0)
	top := r.Min.Y - s.offset
	content.Min.Y, content.Max.Y = top, endless
	form := c.Form(content)
	c.Within(r, func() { build(form) })

	offset := s.offset
	s.height = form.Rest.Min.Y - top
	if s.clamp(); s.offset != offset {
		c.WakeIn(0) // The content shrank, and has been drawn too far up.
	}
	if s.height > r.Dy() {
		c.Box(c.Pad(c.thumb(s), 3, 2), pick(c.grip.id == id+"/bar", Muted, Hover))
	}
}

// Reveal scrolls an area so that a rectangle of its content, as it is now placed, comes into view.
func (c *Context) Reveal(id string, r image.Rectangle) {
	if s := c.scrolls[id]; s != nil {
		if move := max(r.Max.Y-s.view.Max.Y, 0) + min(r.Min.Y-s.view.Min.Y, 0); move != 0 {
			s.offset += move
			c.WakeIn(0)
		}
	}
}

// Rewind scrolls an area back to its top.
func (c *Context) Rewind(id string) { delete(c.scrolls, id) }

func (s *scrollState) clamp() { s.offset = max(min(s.offset, s.height-s.view.Dy()), 0) }

func (c *Context) track(s *scrollState) image.Rectangle {
	view := s.view
	return CutRight(&view, c.Px(Margin))
}

// thumb returns the part of the track that stands for what is in view. There must be more than that.
func (c *Context) thumb(s *scrollState) image.Rectangle {
	track := c.track(s)
	length := min(max(track.Dy()*track.Dy()/s.height, c.Px(28)), track.Dy())
	CutTop(&track, (track.Dy()-length)*s.offset/(s.height-s.view.Dy()))
	return CutTop(&track, length)
}

func (c *Context) dragThumb(id string, s *scrollState) {
	if s.height <= s.view.Dy() {
		return
	}
	track, thumb := c.track(s), c.thumb(s)
	t := c.Touch(id+"/bar", track)
	if t.Pressed {
		c.grip.value = float64(pick(c.Pointer.In(thumb), c.Pointer.Y-thumb.Min.Y, thumb.Dy()/2))
	}
	if travel := track.Dy() - thumb.Dy(); t.Held && travel > 0 {
		s.offset = (c.Pointer.Y - int(c.grip.value) - track.Min.Y) * (s.height - s.view.Dy()) / travel
	}
}
