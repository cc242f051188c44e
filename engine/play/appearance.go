package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/world"
)

// SetShown shows or hides the things, lamps, segments and decals with a tag. An enemy that is shown where it could see
// the player is alerted, whichever way it faces.
func (g *Game) SetShown(tag string, shown bool) {
	if was, set := g.Shown[tag]; set && was == shown || g.bearers[tag] == nil {
		return
	}
	g.settle()
	b := g.bearersOf(tag)
	event := Event{Kind: Vanished, At: g.soundSource(b), Name: tag}
	if shown {
		event.Kind = Appeared
	}
	g.emit(event)
	g.Shown[tag] = shown
	g.restyleFixtures(tag)
	for _, id := range b.things {
		e := g.entity(id)
		appears := e.Hidden && shown
		e.Hidden = !shown
		if appears && e.isAlive() {
			g.ambush(e)
		}
		g.place(id)
	}
	if shown && len(b.segments) > 0 {
		g.makeWayFor(tag)
	}
}

// ambush readies an enemy that has just been shown. Its floor and its ceiling may have moved while it was hidden.
func (g *Game) ambush(e entity) {
	if _, fits := g.World.Fit(e.Body, nil); !fits {
		g.stand(e.id)
	}
	e.Z = max(e.Z, g.World.Room(e.Body).Floor)
	g.shoveAside(e)
	if e.Doing == Asleep && !e.spec.Harmless && g.hasLine(e, g.passesSight) {
		g.wake(e)
	}
}

// shoveAside gets an enemy out of the player's body, in which it could be neither seen nor shot: to the front if there is
// room, and never through a wall.
func (g *Game) shoveAside(e entity) {
	p := &g.Player
	overlaps := func(b world.Body) bool { return b.Meets(p.Body) && b.Center.Sub(p.Center).Length() < b.Radius }
	if !e.isAlive() || !overlaps(e.Body) {
		return
	}
	way := dda.Heading(p.Angle).Scale(e.Radius + p.Radius)
	for range dda.Faces {
		moved := e.Walker
		g.World.Slide(&moved.Body, way, moved.Z+StepHeight, nil, -1)
		if !overlaps(moved.Body) && (moved.InAir || g.World.Room(moved.Body).Floor >= moved.Z-StepHeight) {
			if !moved.InAir {
				moved.Z = g.World.Room(moved.Body).Floor
			}
			g.moveTo(e.id, moved)
			return
		}
		way = way.Right()
	}
}

// makeWayFor moves aside those through whom the segments with a tag have appeared.
func (g *Game) makeWayFor(tag string) {
	if p := &g.Player; g.isCutBy(tag, p.Body) {
		g.moveTo(ThePlayer, p.clearOf(g.World))
	}
	g.work += len(g.actives())
	for _, id := range g.actives() {
		if e := g.entity(id); e.isAlive() && g.isCutBy(tag, e.Body) {
			g.moveTo(id, e.clearOf(g.World))
		}
	}
}

// isCutBy reports whether a segment with a tag passes through a body on the map, at whatever height.
func (g *Game) isCutBy(tag string, b world.Body) bool {
	low, high := b.Cells()
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x++ {
			for _, id := range g.World.Grid.SegmentsIn(dda.Cell{X: x, Y: y}) {
				if g.World.Level.Segments[id].Tag == tag && g.World.Grid.Segments()[id].Nearest(b.Center).Sub(b.Center).Length() < b.Radius {
					return true
				}
			}
		}
	}
	return false
}

// SetPicture changes the picture of all that has a tag.
func (g *Game) SetPicture(tag, picture string) {
	if b := g.bearersOf(tag); g.bearers[tag] != nil && picture != "" && g.Pictures[tag] != picture {
		g.Pictures[tag] = picture
		g.restyle(tag)
		g.emit(Event{Kind: PictureChanged, At: g.soundSource(b), Name: tag})
	}
}

// restyle makes the world show those that bear a tag as State.Shown and State.Pictures have it.
func (g *Game) restyle(tag string) {
	for _, id := range g.restyleFixtures(tag).things {
		g.resolve(id)
		g.redraw(id)
	}
}

// restyleFixtures is restyle for all but the things, and returns the tag's bearers.
func (g *Game) restyleFixtures(tag string) bearers {
	w, l, b := g.World, g.World.Level, g.bearersOf(tag)
	picture := world.NoPicture
	if name, changed := g.Pictures[tag]; changed {
		picture = w.Picture(name)
	}
	shown, set := g.Shown[tag]
	isShown := func(hidden bool) bool { return shown || !set && !hidden }
	for _, id := range b.tiles {
		w.SetPicture(id, picture)
	}
	for _, i := range b.lamps {
		w.ShowLamp(world.LampID(i), isShown(l.Lights[i].Hidden))
	}
	for _, i := range b.segments {
		own := picture
		if own == world.NoPicture {
			own = w.Picture(l.Segments[i].Texture)
		}
		w.SetSegmentPicture(dda.SegmentID(i), own)
		w.ShowSegment(dda.SegmentID(i), isShown(l.Segments[i].Hidden))
	}
	for _, i := range b.decals {
		w.SetDecalPicture(i, picture)
		w.ShowDecal(i, isShown(l.Decals[i].Hidden))
	}
	return b
}
