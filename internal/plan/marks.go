package plan

import (
	"image"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/internal/ui"
)

// marks are all that a plan draws over its cells. Each holds everything that decides its pixels, so comparing the marks of
// two plans shows where they differ.
type marks struct {
	segments []segmentMark
	lamps    []lampMark
	things   []thingMark
}

type mark interface {
	comparable
	// pixels returns a rectangle that holds all of it.
	pixels(View) image.Rectangle
}

func (d *drawing) findMarks() {
	m := &d.marks
	m.segments, m.lamps, m.things = d.appendSegments(m.segments[:0]), m.lamps[:0], m.things[:0]
	if d.Lamps {
		m.lamps = d.appendLamps(m.lamps)
	}
	if d.Things {
		m.things = d.appendThings(m.things)
	}
}

func (d *drawing) drawMarks() {
	d.drawSegments()
	near := d.canvas.Bounds().Inset(-max(d.view.lampReach(), d.view.thingReach()))
	for _, lamp := range d.marks.lamps {
		if lamp.at.Round().In(near) {
			d.drawLamp(lamp)
		}
	}
	for _, thing := range d.marks.things {
		if thing.at.Round().In(near) {
			d.drawThing(thing)
		}
	}
}

// differences returns the pixels of the marks that are not in the same place in both lists.
func (m *marks) differences(other *marks, v View) image.Rectangle {
	return differences(m.segments, other.segments, v).Union(differences(m.lamps, other.lamps, v)).Union(differences(m.things, other.things, v))
}

func differences[M mark](a, b []M, v View) (pixels image.Rectangle) {
	if len(a) < len(b) {
		a, b = b, a
	}
	for i := range a {
		if i >= len(b) {
			pixels = pixels.Union(a[i].pixels(v))
		} else if a[i] != b[i] {
			pixels = pixels.Union(a[i].pixels(v)).Union(b[i].pixels(v))
		}
	}
	return pixels
}

// around returns the pixels within some distance of a point.
func around(p ui.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: p.Round(), Max: p.Round()}.Inset(-reach)
}

// shows reports whether something that stands on a storey shows: it is on the one on show, or on the floor seen below that.
func (d *drawing) shows(p dda.Vec, storey int) bool {
	return storey == d.Storey || storey < d.Storey && d.world.Column(p.Cell()).SpaceOn(d.Storey).Floor.Storey <= storey
}

// faintness returns how far something fades into the backdrop for being below the storey on show, or for being shown only
// because the world reveals what is hidden.
func (d *drawing) faintness(storey int, hidden bool) float64 {
	switch {
	case storey < d.Storey:
		return belowFaintness
	case hidden && d.world.Revealed:
		return 0.45
	}
	return 0
}
