package world

import "image"

// A Change tells those who keep something derived from a world, such as its light map, what to work out again.
type Change struct {
	// Cells is where columns, doors or segments have changed, if anywhere.
	Cells image.Rectangle
	// Moved is whether it is only that floors or ceilings there have moved, or that they have carried the lamp.
	Moved bool
	// Lamp is the lamp that has changed, or NoLamp.
	Lamp LampID
	// Tiles is whether the tiles have changed in any other way.
	Tiles bool
	// Decals is whether any has been added, removed or moved.
	Decals bool
}

// A Revision is a moment in a world's history. The zero Revision is before everything.
type Revision uint64

// changeLog remembers the latest changes. Someone further behind than that may as well start afresh.
type changeLog struct {
	recent         [4096]Change
	oldest, latest Revision
}

func (l *changeLog) add(c Change) {
	l.recent[l.latest%Revision(len(l.recent))] = c
	l.latest++
	if l.latest-l.oldest > Revision(len(l.recent)) {
		l.oldest++
	}
}

func (l *changeLog) forget() {
	l.latest++
	l.oldest = l.latest
}

// Revision returns the present moment.
func (w *World) Revision() Revision { return w.log.latest }

// Changes appends what has changed since a revision. It returns false if that is too much to list.
func (w *World) Changes(changes []Change, since Revision) ([]Change, bool) {
	if since < w.log.oldest {
		return changes, false
	}
	for r := since; r < w.log.latest; r++ {
		changes = append(changes, w.log.recent[r%Revision(len(w.log.recent))])
	}
	return changes, true
}
