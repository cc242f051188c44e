package game

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/render"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/game/pen"
	"github.com/gridcast/gridcast/internal/game/profile"
	"github.com/gridcast/gridcast/internal/ui"
)

// A display has two layers. The world is drawn at the chosen resolution and enlarged with square pixels. Text goes over
// that at the window's own, so it is sharp whatever the world's is.
type display struct {
	renderer *render.Renderer
	window   ui.Canvas
	// world is the window itself at native resolution, and otherwise plane.
	world, plane ui.Canvas
	// view is where in the window the world shows.
	view image.Rectangle
	// scale is the pixels to a point.
	scale float64
	// isTouched is whether it is a touch screen, on which all the room is needed.
	isTouched bool
}

func (d *display) resize(in *ui.Input, r profile.Resolution) {
	d.window, d.scale = d.window.Resized(in.Size), in.Scale
	d.world, d.view = d.window, d.window.Bounds()
	if !r.IsNative() {
		d.plane = d.plane.Resized(image.Pt(r.Width, r.Height))
		d.world, d.view = d.plane, ui.Fit(d.plane.Bounds().Size(), d.window.Bounds())
	}
}

func (d *display) drawWorld(scene *render.Scene, camera dda.Camera) {
	d.renderer.Draw(d.world.Frame(), scene, camera)
}

// enlarge puts the world in the window, between black bars if their shapes differ.
func (d *display) enlarge() {
	if d.world.Frame() == d.window.Frame() {
		return
	}
	all, view := d.window.Bounds(), d.view
	d.window.Fill(image.Rect(0, 0, view.Min.X, all.Max.Y), texture.Black)
	d.window.Fill(image.Rect(view.Max.X, 0, all.Max.X, all.Max.Y), texture.Black)
	d.window.Fill(image.Rect(0, 0, all.Max.X, view.Min.Y), texture.Black)
	d.window.Fill(image.Rect(0, view.Max.Y, all.Max.X, all.Max.Y), texture.Black)
	d.window.Picture(view, d.world.Frame())
}

// pen returns a pen for the text layer. It keeps to the world's picture, unless that is a mere strip or room is short.
func (d *display) pen() pen.Pen {
	area, all := d.view, d.window.Bounds()
	if d.isTouched || 3*area.Dx() < 2*all.Dx() || 3*area.Dy() < 2*all.Dy() {
		area = all
	}
	return pen.New(d.window, area, d.scale)
}
