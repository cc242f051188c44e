package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A Game is the stage that actions act on. A Go program may call these methods too, between steps or from an action of
// its own. SetOpen is with the doors, and MoveFloor and MoveCeiling with the lifts.
var _ level.Stage = (*Game)(nil)

// Teleport puts the player at the first thing with a tag, facing its way.
func (g *Game) Teleport(tag string) {
	things := g.bearersOf(tag).things
	if len(things) == 0 || g.run.Arrived || g.Outcome != Playing {
		return
	}
	g.settle()
	w, e := g.World, g.being(things[0])
	g.work += mostWork / 256
	g.putPlayer(e.Center, e.Z, e.Angle)
	// Better to share a place with an enemy than to be put in the next room.
	if p := &g.Player; p.Center.Cell() != e.Center.Cell() && !e.role.IsObstacle() {
		p.Walker = arriveAt(w, nil, e.Center, e.Z)
		p.Eye = p.restingEye()
		g.solids.Place(ThePlayer.member(), p.Body)
	}
	g.Player.Arrived, g.cameraWas = true, g.Player.view()
	g.emit(Event{Kind: Teleported, At: g.Player.Center, Name: tag})
}

// SetShown shows or hides the things, lamps, segments and decals with a tag. An enemy that is shown where it could see
// the player is alerted, whichever way it faces.
func (g *Game) SetShown(tag string, shown bool) {
	b := g.bearersOf(tag)
	if was, set := g.Shown[tag]; set && was == shown || g.bearers[tag] == nil {
		return
	}
	g.settle()
	g.Shown[tag] = shown
	event := Event{Kind: Vanished, At: g.whereabouts(b), Name: tag}
	if shown {
		event.Kind = Appeared
	}
	g.emit(event)
	g.dress(tag)
	for _, id := range b.things {
		e := g.being(id)
		appears := e.Hidden && shown
		e.Hidden = !shown
		if appears && e.isAlive() {
			e.Z = max(e.Z, g.World.Room(e.Body).Floor)
			if e.Doing == Asleep && !e.role.Harmless && g.hasLine(e, g.passesSight) {
				g.wake(e)
			}
		}
		g.place(id)
	}
}

// SetPicture changes the picture of all that has a tag.
func (g *Game) SetPicture(tag, picture string) {
	if b := g.bearersOf(tag); g.bearers[tag] != nil && picture != "" && g.Pictures[tag] != picture {
		g.Pictures[tag] = picture
		g.dress(tag)
		g.emit(Event{Kind: PictureChanged, At: g.whereabouts(b), Name: tag})
	}
}

// dress makes the world show those that bear a tag as State.Shown and State.Pictures have it.
func (g *Game) dress(tag string) {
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
	for _, id := range b.things {
		g.assignRole(id)
		g.redraw(id)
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
}

// SetFlag sets or clears a flag. Setting one that is clear sets off the triggers that wait for it.
func (g *Game) SetFlag(name string, set bool) {
	switch i, was := slices.BinarySearch(g.Flags, name); {
	case set && !was:
		g.Flags = slices.Insert(g.Flags, i, name)
		g.raise(level.OnFlag, name)
	case was && !set:
		g.Flags = slices.Delete(g.Flags, i, i+1)
	}
}

// Give has the effect of picking up an item of a kind.
func (g *Game) Give(kind string) {
	if item, _ := g.Catalog.Find(kind); item.IsItem() && g.Outcome != Died {
		g.take(&item, g.Player.Center)
	}
}

// Hurt takes health from the player, the same at every difficulty.
func (g *Game) Hurt(health int) {
	if health > 0 {
		g.hurtful = true
		g.hurtPlayer(health, g.Player.Center, "")
	}
}

// Say has a message shown.
func (g *Game) Say(text string) { g.emit(Event{Kind: Said, At: g.Player.Center, Text: text}) }

// PlaySound has a sound played once.
func (g *Game) PlaySound(name string) {
	g.emit(Event{Kind: SoundPlayed, At: g.Player.Center, Name: name, Sound: name})
}

// PlayMusic changes the tune, or stops it if the name is empty.
func (g *Game) PlayMusic(name string) {
	if g.Music != name {
		g.Music = name
		g.emit(Event{Kind: MusicChanged, At: g.Player.Center, Name: name})
	}
}

// Wait holds back the rest of a trigger's list. Outside an action it does nothing.
func (g *Game) Wait(seconds float64) {
	if wait := steps(min(seconds, level.MaxWait)); wait > 0 {
		g.run.Until, g.run.Arrived = max(g.run.Until, g.Steps)+wait, false
	}
}

// Exit ends the level. Unless next is empty it is the level to go to.
func (g *Game) Exit(next string) {
	if g.Outcome == Playing {
		g.report(Exited, g.Player.Center)
		g.Outcome = Finished
	}
	// An exit that is also a plate leads where its trigger says.
	if g.Outcome == Finished && g.Next == "" {
		g.Next = next
	}
}
