package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// A hand goes out along the map, over steps and under lintels, so that the player need not aim up or down. It keeps to
// one space in each cell, so it never goes through a slab.
const (
	// UseReach is how far away something can be used from.
	UseReach = 1.6 * dda.TileSize
	// PickupReach is how near the player must come to an item. It is enough to take one from a solid table.
	PickupReach = 0.65 * dda.TileSize
)

// A Touch is something that a hand meets.
type Touch struct {
	// Surface is world.Floor for a cell that it passes over, and world.Wall or world.OnSheet for what stops it. A railing
	// that it passes over is world.OnSheet too, and comes before its cell's floor.
	Surface  world.Surface
	Distance float64
	world.Place
	// Face is set for a wall, and Segment for a sheet: dda.NoSegment if that is a door or a moving secret wall.
	Face    dda.Face
	Segment dda.SegmentID
	// Space is the one over a floor.
	Space *world.Space
}

// Feel appends what a hand meets, in order, that goes out at a height along a ray for a distance.
func Feel(touches []Touch, w *world.World, ray dda.Ray, z, distance float64) []Touch {
	var walk dda.Walk
	var last *world.Space
	var lastCell dda.Cell
	for walk.Start(ray, ray.Origin.Cell()); walk.Distance <= distance && w.Grid.Contains(walk.Cell); walk.Step() {
		c, p, col := walk.Cell, ray.At(walk.Distance), w.Column(walk.Cell)
		space, facade := col.SpaceFor(c, p, z), col.FacadeAt(c, p, z)
		if space == nil || last != nil && (facade.Wall && col.SpaceAt(c, p, z) == nil || !adjoin(last, lastCell, space, c, p)) {
			return append(touches, Touch{Surface: world.Wall, Distance: walk.Distance, Place: world.Place{Cell: c, Storey: facade.Storey}, Face: walk.Face})
		}
		var stop Touch
		touches, stop = feelSheets(touches, w, c, space, ray, z, distance)
		touches = append(touches, Touch{Surface: world.Floor, Distance: walk.Distance, Place: world.Place{Cell: c, Storey: space.Floor.Storey}, Space: space})
		if stop.Surface != world.Nothing {
			return append(touches, stop)
		}
		last, lastCell = space, c
	}
	return touches
}

// adjoin reports whether the spaces of two cells are open to each other at a point between them.
func adjoin(a *world.Space, inA dda.Cell, b *world.Space, inB dda.Cell, p dda.Vec) bool {
	return max(a.Floor.At(inA, p), b.Floor.At(inB, p)) < min(a.Ceiling.At(inA, p), b.Ceiling.At(inB, p))
}

// feelSheets appends the railings that a hand passes over in one space of a cell, and returns the sheet that stops it, if any.
func feelSheets(touches []Touch, w *world.World, c dda.Cell, space *world.Space, ray dda.Ray, z, distance float64) (passed []Touch, stop Touch) {
	if !w.Grid.At(c).HasDetail() {
		return touches, stop
	}
	var few [8]world.Sheet
	before := len(touches)
	for _, sheet := range w.Sheets(few[:0], c) {
		d, _, meets := sheet.Intersect(ray)
		p := ray.At(d)
		if off := p.Sub(c.Center()); !meets || d > distance || max(off.X, -off.X, off.Y, -off.Y) > dda.TileSize/2+world.Slack || !standsIn(w, &sheet, c, space) {
			continue
		}
		touch := Touch{Surface: world.OnSheet, Distance: d, Place: world.Place{Cell: c, Storey: sheet.Storey}, Segment: sheet.ID}
		if sheet.Railing && z > sheet.Top.At(c, p) {
			touches = append(touches, touch)
		} else {
			stop, distance = touch, d
		}
	}
	reached := slices.DeleteFunc(touches[before:], func(t Touch) bool { return t.Distance > distance })
	return touches[:before+len(reached)], stop
}

// CanTouch reports whether a hand gets from a point and a height to another, however far that is.
func CanTouch(w *world.World, from dda.Vec, fromZ float64, to dda.Vec, toZ float64) bool {
	var few [8]Touch
	touches := Feel(few[:0], w, dda.Ray{Origin: from, Dir: to.Sub(from)}, fromZ, 1-world.Slack)
	if len(touches) == 0 {
		return false
	}
	end := touches[len(touches)-1]
	return end.Surface == world.Floor && end.Space == w.Column(end.Cell).SpaceFor(end.Cell, to, toZ)
}

// CanTake reports whether someone at p, whose feet are at low and who reaches up to high, can pick up an item that has
// its foot at z over a point.
func CanTake(w *world.World, p dda.Vec, low, high float64, item dda.Vec, z, height float64) bool {
	return item.Sub(p).Length() < PickupReach && z <= high && z+height >= low-StepHeight &&
		CanTouch(w, p, low+crouchedEye, item, z)
}
