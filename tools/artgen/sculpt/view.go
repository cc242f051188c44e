package sculpt

import (
	"image"
	"math"

	"github.com/gridcast/gridcast/tools/artgen/paint"
)

// A Model adds its parts to a frame.
type Model func(Frame)

// A View is a picture's size and the eye that looks through it. The picture is the plane z = 0, one pixel a unit, with
// the origin in the middle of its bottom edge.
type View struct {
	Width, Height int
	Eye           Vec
	// Grounded moves the result up or down until it stands on the bottom edge.
	Grounded bool
}

// Standing is the view of something on the floor, from a little above.
func Standing(width, height int) View {
	return View{Width: width, Height: height, Eye: V(0, 62, 230), Grounded: true}
}

// A hit is what one pixel sees. Its part is nil where that is nothing.
type hit struct {
	part  *part
	depth float64
	ink   paint.Ink
	light float64
}

// A scene is a model's parts, with the balls that hold them.
type scene struct {
	parts   []part
	centres []Vec
}

// Draw returns the picture of a model.
func (v View) Draw(model Model) *image.NRGBA {
	var s scene
	model(Frame{parts: &s.parts, x: V(1, 0, 0), y: V(0, 1, 0), z: V(0, 0, 1), scale: 1})
	for _, p := range s.parts {
		s.centres = append(s.centres, p.frame.toModel(p.solid.centre))
	}

	const apron = 16 // Rows below the picture, for the parts of a grounded model that stand nearer than z = 0.
	hits := map[image.Point]hit{}
	lowest := v.Height - 2
	for y := range v.Height + apron {
		for x := range v.Width {
			through := V(float64(x)+0.5-float64(v.Width)/2, float64(v.Height-y)-0.5, 0)
			if h := s.look(v.Eye, through.Sub(v.Eye).Unit()); h.part != nil {
				hits[image.Pt(x, y)] = h
				if v.Grounded {
					lowest = y
				}
			}
		}
	}

	picture := image.NewNRGBA(image.Rect(0, 0, v.Width, v.Height))
	shift := lowest - (v.Height - 2) // The last row is for the outline.
	for y := range v.Height {
		for x := range v.Width {
			ink, light := inked(hits, image.Pt(x, y+shift))
			picture.SetNRGBA(x, y, ink.Color(light))
		}
	}
	return picture
}

// inked returns a pixel's ink and light, with dark lines round the model and behind the edges of its nearer parts.
func inked(hits map[image.Point]hit, at image.Point) (paint.Ink, float64) {
	const gap = 2.6
	h := hits[at]
	for _, side := range []image.Point{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
		switch next := hits[at.Add(side)]; {
		case next.part == nil || next.ink.Glows:
		case h.part == nil:
			return next.ink.Ramp.At(0.4), 0
		case next.part != h.part && next.depth < h.depth-gap*h.part.frame.scale:
			return h.ink, min(h.light, 0) - 1.4
		}
	}
	return h.ink, h.light
}

// look follows one ray from the eye and lights what it meets.
func (s *scene) look(eye, ray Vec) hit {
	p, depth := s.march(eye, ray)
	if p == nil {
		return hit{}
	}
	at := eye.Add(ray.Times(depth))
	slope := func(d Vec) float64 { return p.distance(at.Add(d)) - p.distance(at.Sub(d)) }
	normal := V(slope(V(0.2, 0, 0)), slope(V(0, 0.2, 0)), slope(V(0, 0, 0.2))).Unit()

	sun := V(-0.5, 0.62, 0.6).Unit()
	light := 3.6*max(normal.Dot(sun), -0.1) - 1.9
	if blocker, _ := s.march(at.Add(normal.Times(0.9)), sun); blocker != nil && !blocker.skin(blocker.solid.centre).Glows {
		light = min(light, 0.3*light-1)
	} else if p.shiny {
		light += 2.6 * math.Pow(max(normal.Dot(sun.Sub(ray).Unit()), 0), 14)
	}
	if normal.Dot(V(0.85, 0.2, -0.45)) > 0.55 {
		light += 1.2 // A rim of bounced light keeps the dark side clear of a dark wall.
	}

	ink := p.skin(p.frame.fromModel(at))
	if ink.Glows {
		ink.Tone += 3 * (-normal.Dot(ray) - 0.8) // Hottest in the middle.
	}
	return hit{p, depth, ink, light}
}

// march returns the first part that a ray meets, and how far along. No surface is nearer than a part's distance, so
// the ray can safely leap that far each time.
func (s *scene) march(from, ray Vec) (first *part, depth float64) {
	const touching = 0.05
	depth = math.Inf(1)
	for i := range s.parts {
		p := &s.parts[i]
		toCentre, reach := s.centres[i].Sub(from), p.solid.reach*p.frame.scale+touching
		middle := toCentre.Dot(ray)
		chordSquared := reach*reach - toCentre.Dot(toCentre) + middle*middle
		if chordSquared < 0 {
			continue
		}
		half := math.Sqrt(chordSquared)
		for t := max(middle-half, 0); t < min(middle+half, depth); {
			leap := p.distance(from.Add(ray.Times(t)))
			if leap < touching {
				first, depth = p, t
			}
			t += max(leap, touching)
		}
	}
	return first, depth
}
