package explain

import "image"

// A Topic is one of the demonstrations.
type Topic uint8

// The topics. To visit them all, range over Topics.
const (
	Rays Topic = iota
	Lenses
	Light
	Wander
	Projection
	Floors
	Topics
)

// topics is what each topic is called, what it says of itself and what shows it.
var topics = [Topics]struct {
	title, summary, caption string
	demo                    func(*stage) demo
}{
	Rays: {
		"Rays", "The map and the picture, side by side",
		"Each column of the picture is one ray on the map. The ray steps from cell to cell until it meets a wall, " +
			"and the nearer that wall is, the taller the slice that is drawn. Point at a column to follow its ray.",
		newRaysDemo,
	},
	Lenses: {
		"Lenses", "Field of view, fisheye and shading",
		"A lens is only a way of spreading the rays and of measuring them. Measure along the ray instead of along " +
			"the heading, and straight walls bulge: that is fisheye, and it can see all the way round.",
		newLensesDemo,
	},
	Light: {
		"Light", "A lamp that follows the mouse",
		"Cast rays all round a point and stop each at the nearest wall or segment. What they reach is lit, and the " +
			"rest is shadow. The lamps in a level work in just this way.",
		newLightDemo,
	},
	Wander: {
		"Wandering", "A camera steered by Perlin noise",
		"Nobody is steering. Perlin noise, which is random but never jumps, says which way the camera would like to " +
			"turn, and a ring of feelers keeps it off the walls.",
		newWanderDemo,
	},
	Projection: {
		"Projection", "Matrices, a cube and the level in wire",
		"The other way to make a picture needs no rays: turn each corner with a matrix, flatten it with another, and " +
			"join the corners with lines. Perspective divides by depth, just as the height of a wall's slice does, so " +
			"the two ways agree.",
		newProjectionDemo,
	},
	Floors: {
		"Floors", "How one ray sees over and under a bridge",
		"Seen from the side, one column's ray is a fan of sight lines, one for each row. It starts as one open window. Floors, " +
			"ceilings and steps take rows from it, a bridge splits it in two, and the walk ends when no row is left.",
		newFloorsDemo,
	},
}

// Title returns the topic's name, for a menu.
func (t Topic) Title() string { return topics[t].title }

// Summary says in a few words what the topic shows.
func (t Topic) Summary() string { return topics[t].summary }

// A demo is the part of the window that belongs to a topic.
type demo interface {
	// advance is called once a frame, before build.
	advance(seconds float64)
	// build is called for each event and then to draw, as package widget has it.
	build(area image.Rectangle)
}
