package pane

import (
	"image"
	"math"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/world"
	"github.com/gridcast/gridcast/internal/editor/document"
	"github.com/gridcast/gridcast/internal/ui"
	"github.com/gridcast/gridcast/internal/ui/widget"
)

// A figure is a thing as the first-person view shows it.
type figure struct {
	picture *texture.Texture
	box     image.Rectangle
	depth   float64
}

// figureOf returns how a thing shows in a pane. Its box is empty if it is not ahead of the camera.
func (p *Preview) figureOf(index int, r image.Rectangle, view *dda.View) figure {
	const near = 1 // world unit
	w := p.World()
	sprite := &w.Sprites()[index]
	offset := sprite.Position.Sub(view.Position)
	bearing := dda.Vec{X: view.Forward.Dot(offset), Y: view.Forward.Cross(offset)}
	if bearing.X < near {
		return figure{}
	}
	picture := p.scene.Textures().Get(w.Pictures()[sprite.Picture]).At(w.Time-sprite.Since, sprite.Facing(view.Position))
	half := dda.Vec{Y: sprite.Height * picture.Aspect / 2}
	box := image.Rectangle{
		Min: ui.Pt(view.X(bearing.Sub(half)), view.Y(bearing.X, sprite.Z+sprite.Height)).Round(),
		Max: ui.Pt(view.X(bearing.Add(half)), view.Y(bearing.X, sprite.Z)).Round(),
	}
	return figure{picture, box.Add(r.Min), bearing.X}
}

// covers reports whether the figure has a pixel that is not clear at some place.
func (f figure) covers(pixel image.Point) bool {
	if !pixel.In(f.box) {
		return false
	}
	at, size := ui.PointOf(pixel.Sub(f.box.Min)), ui.PointOf(f.box.Size())
	_, _, _, alpha := f.picture.Sample((at.X+0.5)/size.X, (at.Y+0.5)/size.Y, texture.MaxDetail).Channels()
	return alpha > 0
}

// depthOf returns how far ahead of the camera a surface is.
func depthOf(hit world.Impact, view *dda.View) float64 {
	if hit.Surface == world.Nothing {
		return math.Inf(1)
	}
	return view.Forward.Dot(hit.Point.Sub(view.Position))
}

// thingAt returns the thing that shows in a pixel, in front of the surface there, or none.
func (p *Preview) thingAt(r image.Rectangle, pixel image.Point) (found document.Object) {
	if !p.Workspace.Takes(document.Thing) {
		return found
	}
	view := p.Camera().View(r.Dx(), r.Dy())
	nearest := depthOf(p.trace(r, pixel), &view)
	for i := range p.Workspace.Doc.Level.Things {
		if f := p.figureOf(i, r, &view); f.depth <= nearest && f.covers(pixel) {
			found, nearest = document.Object{Class: document.Thing, Index: i}, f.depth
		}
	}
	return found
}

// decalAt returns the uppermost decal on a surface, or none.
func (p *Preview) decalAt(hit world.Impact) (found document.Object) {
	const letterAspect = 0.55
	for i, decal := range p.World().Decals() {
		aspect := letterAspect * float64(utf8.RuneCountInString(decal.Spec.Text))
		if decal.Spec.Picture != "" {
			aspect = p.scene.Textures().Get(decal.Spec.Picture).First().Aspect
		}
		if decal.Covers(hit, aspect) {
			found = document.Object{Class: document.Decal, Index: i}
		}
	}
	return found
}

// Pointed returns the object under the pointer, if the tool has a use for one and an edit has not removed it.
func (p *Preview) Pointed() document.Object {
	if !p.Workspace.Doc.Has(p.pointed) {
		return document.Object{}
	}
	return p.pointed
}

// markThings frames the thing under the pointer, and the selected one unless a wall hides its middle.
func (p *Preview) markThings(c *widget.Context, r image.Rectangle, view *dda.View) {
	if o := p.Pointed(); o.Class == document.Thing {
		c.Stroke(p.figureOf(o.Index, r, view).box, c.Hairline(), ui.Fade(texture.White, 0.7))
	}
	if o := p.Workspace.Object; o.Class == document.Thing && p.Workspace.Doc.Has(o) {
		f := p.figureOf(o.Index, r, view)
		if seen := f.box.Intersect(r); !seen.Empty() && f.depth <= depthOf(p.trace(r, ui.Middle(seen).Round()), view) {
			c.Stroke(f.box, 2*c.Hairline(), widget.Accent)
		}
	}
}
