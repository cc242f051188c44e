package pane

import (
	"image"
	"math"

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
	*Viewer
	Orbiting, Maximised bool
	Hovered             bool
	// Impact is the surface under the pointer, while Hovered.
	Impact world.Impact

	// pointed is the object under the pointer, if the tool has a use for one.
	pointed  document.Object
	renderer *render.Renderer
	picture  ui.Canvas
	shown    pictureKey
	orbit    *explain.Orbit
	gesture  tool.SurfaceGesture
	// last is where the pointer was at the last event of a drag.
	last image.Point
	// pressedDepth is how far ahead the surface was on which the drag began.
	pressedDepth float64
	// flying is the keys that went down over the pane and are still held.
	flying []ui.Key
}

// A pictureKey is all that decides the picture. Most frames change none of it.
type pictureKey struct {
	scene    *render.Scene
	textures *texture.Set
	revision uint64
	camera   dda.Camera
	size     image.Point
}

// NewPreview returns a pane that must be closed after use.
func NewPreview(viewer *Viewer) *Preview {
	return &Preview{Viewer: viewer, renderer: render.New(0), orbit: explain.NewOrbit()}
}

// Close ends the renderer's threads.
func (p *Preview) Close() { p.renderer.Close() }

// Build shows the pane.
func (p *Preview) Build(c *widget.Context, r image.Rectangle) {
	p.Hovered = false
	if r.Empty() {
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
	p.pointed = (document.Object{})
	if p.Hovered {
		p.Impact = p.trace(r, c.Pointer)
		for _, o := range []document.Object{p.decalAt(p.Impact), p.thingAt(r, c.Pointer)} {
			if p.Workspace.Takes(o.Class) {
				p.pointed = o
			}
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

// aim returns what the pointer means at a pixel.
func (p *Preview) aim(c *widget.Context, t widget.Touch, r image.Rectangle, pixel image.Point) tool.Aim {
	view := p.Camera().View(r.Dx(), r.Dy())
	a := tool.Aim{Impact: p.trace(r, pixel), Heading: p.Eye.Angle}
	a.Rise = float64(t.From.Y-pixel.Y) / view.Distance * p.pressedDepth / dda.TileSize
	spot := a.Point
	if a.IsUpright() {
		spot = spot.Add(a.Face.Normal().Scale(dda.TileSize / 4))
	}
	a.Pointer = tool.Pointer{At: tilesOf(spot), Mods: c.Mods, Erasing: t.Button == ui.MouseRight, Moved: t.Moved, Done: t.Released && pixel == c.Pointer}
	a.Below.Cell = image.Pt(-1, -1)
	if space := p.World().Column(spot.Cell()).SpaceFor(spot.Cell(), spot, a.Z-1e-3); space != nil && a.Surface != world.Nothing {
		a.Below, _ = p.Workspace.Doc.FloorAt(space.Floor.Storey, image.Point(spot.Cell()))
	}
	return a
}

// follow uses the tool with the left button. A drag with any other looks round, and a right click erases.
func (p *Preview) follow(c *widget.Context, t widget.Touch, r image.Rectangle) {
	if t.Pressed {
		view := p.Camera().View(r.Dx(), r.Dy())
		p.gesture, p.last, p.pressedDepth = nil, c.Pointer, depthOf(p.Impact, &view)
		if t.Button == ui.MouseLeft && !steers(c, t) {
			p.gesture = p.begin(p.aim(c, t, r, c.Pointer))
		}
	}
	moved := c.Pointer.Sub(p.last)
	switch {
	case p.gesture != nil:
		const stride = 4 // pixels between the surfaces that a quick drag paints
		steps := min(max(int(ui.PointOf(moved).Len())/stride, 1), 256)
		if p.Workspace.Tool == tool.Ramp {
			steps = 1
			p.Workspace.Doc.Revert() // Or the pointer would be on the ramp, and not on the floor that it leads to.
		}
		for i := range steps {
			p.report(p.gesture(p.aim(c, t, r, p.last.Add(moved.Mul(i+1).Div(steps)))))
		}
	case t.Moved:
		degrees := ui.PointOf(moved).Mul(0.25 / c.Input.Scale)
		p.Eye.Angle = math.Mod(p.Eye.Angle+degrees.X, 360)
		p.pitch = min(max(p.pitch-degrees.Y, -dda.MaxPitch), dda.MaxPitch)
	case t.Released && t.Button == ui.MouseRight:
		a := p.aim(c, t, r, c.Pointer)
		p.report(p.begin(a)(a))
	}
	p.last = c.Pointer
}

// begin returns the gesture of a press on what is under the pointer.
func (p *Preview) begin(a tool.Aim) tool.SurfaceGesture {
	if p.pointed.Class == document.Nothing {
		return p.Workspace.BeginOnSurface(a)
	}
	return p.Workspace.BeginOnObject(p.pointed, a)
}

func (p *Preview) draw(c *widget.Context, t widget.Touch, r image.Rectangle) {
	camera := p.Camera()
	if p.World().SpaceAt(camera.Position, camera.Z) == nil {
		c.Fill(r, widget.Backdrop)
		c.Paragraph(c.Pad(r, 24, 0).Add(image.Pt(0, r.Dy()/2-c.Body().Height())), ui.AlignCenter, c.Body(), widget.Muted,
			"The camera is inside a wall or a floor.\nPoint at the map and press C to move it.")
		return
	}
	if now := (pictureKey{p.scene, p.scene.Textures(), p.revision, camera, r.Size()}); now != p.shown || p.scene.LightBusy() {
		p.picture, p.shown = p.picture.Resized(r.Size()), now
		p.renderer.Draw(p.picture.Frame(), p.scene, camera)
	}
	c.Picture(r, p.picture.Frame())
	if p.scene.LightBusy() {
		c.WakeIn(0)
	}

	view := camera.View(r.Dx(), r.Dy())
	p.markThings(c, r, &view)
	if c.Down(ui.KeySpace) || t.Held && p.gesture == nil {
		c.Point(t, ui.CursorMove)
	} else if p.Hovered && len(p.flying) == 0 && p.pointed.Class != document.Thing {
		cursor := ui.CursorCrosshair
		if p.pointed.Class == document.Decal {
			cursor = ui.CursorHand
		}
		c.Point(t, cursor)
		p.outline(c, r, view)
	}
}
