package pane

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/editor/tool"
	"github.com/gridcast/gridcast/internal/explain"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A Preview is the pane that shows the level as the game does, or as a wireframe model.
type Preview struct {
	*Stage
	Orbiting, Maximised bool
	Hovered             bool
	// Impact is the surface under the pointer, while Hovered.
	Impact world.Impact

	// pointed is the thing under the pointer, if the tool has a use for one.
	pointed  document.Object
	renderer *render.Renderer
	picture  ui.Canvas
	orbit    *explain.Orbit
	gesture  tool.SurfaceGesture
	// last is where the pointer was at the last event of a drag.
	last image.Point
	// flying is the keys that went down over the pane and are still held.
	flying []ui.Key
}

// NewPreview returns a pane that must be closed after use.
func NewPreview(stage *Stage) *Preview {
	return &Preview{Stage: stage, renderer: render.New(0), orbit: explain.NewOrbit()}
}

// Close ends the renderer's threads.
func (p *Preview) Close() { p.renderer.Close() }

// Build shows the pane.
func (p *Preview) Build(c *widget.Context, r image.Rectangle) {
	if p.Hovered = false; r.Empty() {
		return
	}
	if p.Orbiting {
		p.orbit.Widget(c, r, p.World(), p.Camera())
		return
	}
	e := c.Event()
	t := c.Touch("preview", r)
	p.Hovered = t.Hovered || t.Held
	p.step(dda.Vec{X: float64(c.TakeWheel(r).Y) / 2})
	p.fly(c)
	if p.pointed = (document.Object{}); p.Hovered {
		p.Impact = p.trace(r, c.Pointer)
		if p.Desk.TakesThings() {
			p.pointed = p.thingAt(r, c.Pointer)
		}
	}
	if t.Pressed || t.Released || t.Held && e.Kind == ui.Move {
		p.follow(c, t, r)
	}
	if c.Drawing() {
		c.Within(r, func() { p.draw(c, t, r) })
	}
}

// trace returns the surface that shows in a pixel.
func (p *Preview) trace(r image.Rectangle, pixel image.Point) world.Impact {
	if !pixel.In(r) {
		return world.Impact{}
	}
	view, at := p.Camera().View(r.Dx(), r.Dy()), pixel.Sub(r.Min)
	const farthest = 256 * dda.TileSize
	return p.World().Trace(world.Line{Ray: view.Ray(at.X), Z: view.Z, Slope: view.Slope(at.Y), Range: farthest})
}

// follow paints with the left button. A drag with any other looks round, and a right click erases.
func (p *Preview) follow(c *widget.Context, t widget.Touch, r image.Rectangle) {
	if t.Pressed {
		p.gesture, p.last = nil, c.Pointer
		if t.Button == ui.MouseLeft && !steers(c, t) {
			p.gesture = p.begin(c.Mods, false)
		}
	}
	moved := c.Pointer.Sub(p.last)
	switch {
	case p.gesture != nil:
		const stride = 4 // pixels between the surfaces that a quick drag paints
		steps := min(max(int(ui.PointOf(moved).Len())/stride, 1), 256)
		for i := range steps {
			p.report(p.gesture(p.trace(r, p.last.Add(moved.Mul(i+1).Div(steps)))))
		}
	case t.Moved:
		degrees := ui.PointOf(moved).Mul(0.25 / c.Input.Scale)
		p.Eye.Angle, p.pitch = math.Mod(p.Eye.Angle+degrees.X, 360), min(max(p.pitch-degrees.Y, -dda.MaxPitch), dda.MaxPitch)
	case t.Released && t.Button == ui.MouseRight:
		p.report(p.begin(c.Mods, true)(p.Impact))
	}
	p.last = c.Pointer
}

// begin returns the gesture of a press on what is under the pointer.
func (p *Preview) begin(mods ui.Mods, erasing bool) tool.SurfaceGesture {
	if p.pointed.Class == document.Nothing {
		return p.Desk.BeginOnSurface(p.Impact, mods, erasing)
	}
	p.Desk.ClickObject(p.pointed, mods, erasing)
	return func(world.Impact) error { return nil }
}

// A thrust is what one key does to the camera: ahead and to the right, up, and round to the right.
type thrust struct {
	along    dda.Vec
	up, turn float64
}

// thrustOf goes by the keys' places, so that they lie under the same fingers on any keyboard.
func thrustOf(key ui.Key) (t thrust) {
	switch key {
	case ui.KeyW, ui.KeyUp:
		t.along.X = 1
	case ui.KeyS, ui.KeyDown:
		t.along.X = -1
	case ui.KeyA:
		t.along.Y = -1
	case ui.KeyD:
		t.along.Y = 1
	case ui.KeyQ:
		t.up = -1
	case ui.KeyE:
		t.up = 1
	case ui.KeyLeft:
		t.turn = -1
	case ui.KeyRight:
		t.turn = 1
	}
	return t
}

func (p *Preview) fly(c *widget.Context) {
	e := c.Event()
	if e.Kind == ui.Press && e.Mods&ui.Ctrl == 0 && !c.Typing() && thrustOf(e.Key) != (thrust{}) {
		held := slices.Contains(p.flying, e.Key)
		if held || p.Hovered || p.Maximised {
			c.Take()
			if !held {
				p.flying = append(p.flying, e.Key)
			}
		}
	}
	if !c.Drawing() || len(p.flying) == 0 {
		return
	}
	const tilesPerSecond, degreesPerSecond, longestStep = 3.5, 130, time.Second / 30
	seconds := min(c.Input.Elapsed, longestStep).Seconds()
	if c.Mods&ui.Shift != 0 {
		seconds *= 3
	}
	for _, key := range p.flying {
		t := thrustOf(key)
		p.step(t.along.Scale(tilesPerSecond * seconds))
		p.lift += t.up * dda.TileSize * seconds
		p.Eye.Angle = math.Mod(p.Eye.Angle+t.turn*degreesPerSecond*seconds, 360)
	}
	p.flying = slices.DeleteFunc(p.flying, func(key ui.Key) bool { return !c.Input.Down(key) })
	c.WakeIn(0)
}

// step moves the camera some tiles ahead and to the right, through anything in its way.
func (p *Preview) step(by dda.Vec) {
	ahead := dda.Heading(p.Eye.Angle)
	move := ahead.Scale(by.X).Add(ahead.Right().Scale(by.Y))
	p.Eye.X, p.Eye.Y = p.Eye.X+move.X, p.Eye.Y+move.Y
}

func (p *Preview) draw(c *widget.Context, t widget.Touch, r image.Rectangle) {
	camera := p.Camera()
	if p.World().IsSolid(camera.Position.Cell()) {
		c.Fill(r, widget.Backdrop)
		c.Paragraph(c.Pad(r, 24, 0).Add(image.Pt(0, r.Dy()/2-c.Body().Height())), ui.AlignCenter, c.Body(), widget.Muted,
			"The camera is inside a wall.\nPoint at the map and press C to move it.")
		return
	}
	p.picture = p.picture.Resized(r.Size())
	p.renderer.Draw(p.picture.Frame(), p.scene, camera)
	c.Picture(r, p.picture.Frame())

	view := camera.View(r.Dx(), r.Dy())
	p.markThings(c, r, &view)
	if c.Down(ui.KeySpace) || t.Held && p.gesture == nil {
		c.Point(t, ui.CursorMove)
	} else if p.Hovered && len(p.flying) == 0 && p.pointed.Class == document.Nothing {
		c.Point(t, ui.CursorCrosshair)
		p.outline(c, r, view)
	}
}

// A corner is a point in space.
type corner struct {
	at dda.Vec
	z  float64
}

// corners returns those of the surface that was hit.
func (p *Preview) corners(hit world.Impact) []corner {
	w, box := p.World(), hit.Cell.Box()
	side, own, front := box.Side(hit.Face), w.TileAt(world.Place{Cell: hit.Cell}), w.TileAt(world.Place{Cell: hit.Cell.Beyond(hit.Face)})
	low, high := front.Floor, front.Ceiling
	switch hit.Surface {
	case world.Nothing:
		return nil
	case world.Floor, world.Ceiling:
		north, south := box.Side(dda.North), box.Side(dda.South)
		return []corner{{north.From, hit.Z}, {north.To, hit.Z}, {south.From, hit.Z}, {south.To, hit.Z}}
	case world.Step:
		high = min(own.Floor, high)
	case world.Lintel:
		low = max(own.Ceiling, low)
	case world.OnSheet:
		side, low, high = hit.Sheet.Segment, own.Floor, own.Ceiling
	}
	return []corner{{side.From, low}, {side.To, low}, {side.To, high}, {side.From, high}}
}

// outline marks the surface under the pointer.
func (p *Preview) outline(c *widget.Context, r image.Rectangle, view dda.View) {
	const near = 1 // world unit
	depth := func(k corner) float64 { return k.at.Sub(view.Position).Dot(view.Forward) }
	// project takes the part of an edge that is behind the eye off one of its ends.
	project := func(k, other corner) ui.Point {
		if depth(k) < near {
			t := (near - depth(k)) / (depth(other) - depth(k))
			k = corner{k.at.Add(other.at.Sub(k.at).Scale(t)), k.z + (other.z-k.z)*t}
		}
		x := float64(view.Width)/2 + view.Forward.Cross(k.at.Sub(view.Position))*view.Distance/depth(k)
		return ui.PointOf(r.Min).Add(ui.Pt(x, view.Y(depth(k), k.z)))
	}
	corners := p.corners(p.Impact)
	for i, from := range corners {
		if to := corners[(i+1)%len(corners)]; max(depth(from), depth(to)) > near {
			c.Line(project(from, to), project(to, from), 1.5*c.Input.Scale, ui.Fade(texture.White, 0.7))
		}
	}
}
