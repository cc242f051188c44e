package play

import (
	"slices"

	"github.com/gridcast/gridcast/engine/level"
)

// A Game is the stage that actions act on. A Go program may call these methods too, between steps or from an action of
// its own. The rest of them are in door.go, lift.go, hazard.go and appearance.go.
var _ level.Stage = (*Game)(nil)

// NewVerb returns an action of a Go program's own, for [level.Game.Verbs]. The first key is its name. It is done only in
// real play: the checker takes it to change nothing.
func NewVerb(keys []level.Spec, do func(*Game, level.Action)) *level.Verb {
	return &level.Verb{Keys: keys, Do: func(stage level.Stage, a level.Action) {
		if g, playing := stage.(*Game); playing {
			do(g, a)
		}
	}}
}

// Teleport puts the player at the first thing with a tag, facing its way.
func (g *Game) Teleport(tag string) {
	things := g.bearersOf(tag).things
	if len(things) == 0 || g.run.Arrived || g.Outcome != Playing {
		return
	}
	g.settle()
	w, e := g.World, g.entity(things[0])
	g.work += mostWork / 256
	g.putPlayer(e.Center, e.Z, e.Angle)
	// Better to shove an enemy aside than to be put in the next room.
	if p := &g.Player; p.Center.Cell() != e.Center.Cell() && !e.spec.IsObstacle() {
		g.moveTo(ThePlayer, arriveAt(w, nil, e.Center, e.Z))
		p.Eye, p.Storey = p.restingEye(), w.StoreyAt(p.Center, p.Z)
		var few [8]int
		for _, id := range g.things.Touching(few[:0], p.Disc) {
			g.shoveAside(g.entity(ID(id)))
		}
	}
	g.Player.Arrived, g.cameraWas = true, g.Player.view()
	g.emit(Event{Kind: Teleported, At: g.Player.Center, Name: tag})
}

// SetFlag sets or clears a flag. Setting one that is clear sets off the triggers that wait for it.
func (g *Game) SetFlag(name string, set bool) {
	switch i, was := slices.BinarySearch(g.Flags, name); {
	case set && !was:
		g.Flags = slices.Insert(g.Flags, i, name)
		g.emit(Event{Kind: FlagSet, At: g.Player.Center, Name: name})
		g.raise(level.OnFlag, name)
	case was && !set:
		g.Flags = slices.Delete(g.Flags, i, i+1)
		g.emit(Event{Kind: FlagCleared, At: g.Player.Center, Name: name})
	}
}

// Give has the effect of picking up an item of a kind.
func (g *Game) Give(kind string) {
	if item, _ := g.Catalog.Find(kind); item.IsItem() && g.Outcome != Died {
		g.take(Nobody, &item, g.Player.Center)
	}
}

// Hurt takes health from the player, the same at every difficulty.
func (g *Game) Hurt(health int) {
	if health > 0 {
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
