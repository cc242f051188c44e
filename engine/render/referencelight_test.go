package render

import (
	"math"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/light"
	"github.com/gridcast/gridcast/engine/world"
)

// The reference has no light map. It follows a line from every lamp to each point that it lights.

// softEdge is how far the edge of a shadow is blurred: by the spacing of the light map's samples, and of its lamps' rays.
const softEdge = 12

func (r *reference) ambient() paint { return paint{}.mix(paintOf(r.look.Ambient), 1.0/255) }

// lightOn returns the light at a point of a floor or a ceiling in cell c.
func (r *reference) lightOn(plane world.Plane, isFloor bool, c dda.Cell, p dda.Vec) paint {
	if plane.Z++; !isFloor {
		plane.Z -= 2
	}
	sum := r.ambient()
	for _, lamp := range r.world.Lamps() {
		away := p.Sub(lamp.Position).Length() / lamp.Radius
		if away < 1 && r.shines(lamp, plane, c, p) {
			strength := (1 - away*away) * (1 - away*away)
			if !r.generous {
				strength *= 1 - lamp.Flicker
			}
			for channel := range 3 {
				sum[channel] = min(sum[channel]+paintOf(lamp.Color)[channel]/255*strength, 2)
			}
		}
	}
	return sum
}

// shines reports whether a lamp sees a point of a plane, and all those near it; or, if generous, any of them.
func (r *reference) shines(lamp world.Lamp, plane world.Plane, c dda.Cell, p dda.Vec) bool {
	for i := range r.sheets {
		if s := &r.sheets[i]; !r.generous && r.stopsLight(s) && s.Nearest(p).Sub(p).Length() < light.ContactShadow+softEdge {
			return false
		}
	}
	inside := dda.Box{Min: c.Corner().Add(dda.Vec{X: 0.1, Y: 0.1}), Max: c.Box().Max.Sub(dda.Vec{X: 0.1, Y: 0.1})}
	for i, side := 0, 2*r.fineness+1; i < side*side; i++ {
		near := p.Add(dda.Vec{X: float64(i%side - r.fineness), Y: float64(i/side - r.fineness)}.Scale(softEdge / float64(r.fineness)))
		if r.world.SpaceAt(near, plane.At(c, near)) == nil { // Nothing is blended through solid.
			near = clamp(near, inside)
		}
		if r.sees(lamp, near, plane.At(c, near)) == r.generous {
			return r.generous
		}
	}
	return !r.generous
}

func (r *reference) stopsLight(s *placedSheet) bool {
	return s.Sunk == 0 && r.texture(s.Picture).Opaque
}

func (r *reference) sees(lamp world.Lamp, p dda.Vec, z float64) bool {
	l := line{dda.Ray{Origin: lamp.Position, Dir: p.Sub(lamp.Position)}, lamp.Z, z - lamp.Z}
	for i := range r.sheets {
		if depth, _, _, ok := r.sheets[i].crosses(l); ok && depth < 1 && r.stopsLight(&r.sheets[i]) {
			return false
		}
	}
	return r.trace(l).depth >= 1
}

// lightBetween returns the light at some height in a space, which is a blend of that on its floor and its ceiling.
func (r *reference) lightBetween(space *world.Space, c dda.Cell, p dda.Vec, z float64) paint {
	floor, top := space.Floor.At(c, p), space.LightTop().At(c, p)
	share := min(max((z-floor)/max(top-floor, 1), 0), 1)
	return r.lightOn(space.Floor.Plane, true, c, p).mix(r.lightOn(space.LightTop(), false, c, p), share)
}

// lightAt returns the light at any point. In solid it is that of the nearest space.
func (r *reference) lightAt(p dda.Vec, z float64) paint {
	c, spaces := p.Cell(), r.world.Column(p.Cell()).Spaces
	found, least := r.ambient(), math.Inf(1)
	for i := range spaces {
		if away := max(spaces[i].Floor.At(c, p)-z, z-spaces[i].Ceiling.At(c, p)); away < least {
			found, least = r.lightBetween(&spaces[i], c, p, z), away
		}
	}
	return found
}

// lightOnSheet lights a see-through sheet as its middle is, and any other from in front of its own shadow.
func (r *reference) lightOnSheet(s *placedSheet, l line, depth, middle float64) paint {
	p, z := l.At(depth-0.05), l.heightAt(depth)
	if !r.texture(s.Picture).Opaque {
		z = middle
	}
	if normal := unit(s.Span()).Right(); r.stopsLight(s) {
		if p = p.Add(normal.Scale(math.Copysign(sheetClearance, -normal.Dot(l.Dir)))); r.world.SpaceAt(p, middle) == nil {
			p = clamp(p, dda.Box{Min: s.cell.Corner(), Max: s.cell.Box().Max.Sub(dda.Vec{X: 0.01, Y: 0.01})})
		}
	}
	return r.lightAt(p, z)
}

func clamp(p dda.Vec, box dda.Box) dda.Vec {
	return dda.Vec{X: min(max(p.X, box.Min.X), box.Max.X), Y: min(max(p.Y, box.Min.Y), box.Max.Y)}
}
