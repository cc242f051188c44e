package play

import (
	"cmp"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/world"
)

// A door that is used slides open, waits, and slides shut. While anyone is in the doorway it waits longer, and if
// anyone comes into it while it is shutting it opens again, so it never touches them. A secret wall that is used opens
// for good. An action holds either of them open or shut, until another action says otherwise.
const (
	doorSeconds     = 0.5
	doorWaitSeconds = 4
	pushSeconds     = 1.5

	// doorClearance is the gap that a shutting door keeps from everyone. Nobody crosses it in one step.
	doorClearance = 0.2 * dda.TileSize
)

// A Door is a door, or a secret wall, that is not as it began.
type Door struct {
	world.Place
	// Open runs from 0 to 1. It was Was a step ago.
	Open, Was float64 `json:",omitzero"`
	// ShutsAt is the step at which a door that is Free starts to shut.
	ShutsAt int  `json:",omitzero"`
	Held    Hold `json:",omitzero"`
	// Face is the side of a secret wall that it moves away from, and Found whether it has been counted.
	Face  dda.Face `json:",omitzero"`
	Found bool     `json:",omitzero"`
}

// A Hold is what an action has done to a door.
type Hold uint8

// The holds. Saves have their numbers.
const (
	Free Hold = iota
	HeldOpen
	HeldShut
)

func comparePlaces(d Door, at world.Place) int {
	return cmp.Or(d.Storey-at.Storey, d.Y-at.Y, d.X-at.X)
}

// doorAt returns the door or the secret wall in a place, or nil if it is as it began.
func (g *Game) doorAt(at world.Place) *Door {
	if i, listed := slices.BinarySearchFunc(g.Doors, at, comparePlaces); listed {
		return &g.Doors[i]
	}
	return nil
}

func (g *Game) listDoor(at world.Place) *Door {
	i, listed := slices.BinarySearchFunc(g.Doors, at, comparePlaces)
	if !listed {
		g.Doors = slices.Insert(g.Doors, i, Door{Place: at})
	}
	return &g.Doors[i]
}

// firstTile returns the tile that a place began with.
func (g *Game) firstTile(at world.Place) *level.Tile {
	id, _ := g.World.Level.TileOn(at.Storey, at.X, at.Y)
	return &g.World.Tiles[id].Spec
}

func isSecret(t *level.Tile) bool { return t.Push && t.Wall != "" }

func (g *Game) isOpening(d *Door) bool {
	return d != nil && (d.Held == HeldOpen || d.Held == Free && (d.Found || g.Steps < d.ShutsAt))
}

// openDoor opens a door for a while, or keeps it open.
func (g *Game) openDoor(at world.Place) {
	d := g.listDoor(at)
	if d.Open < 1 && !g.isOpening(d) {
		g.report(DoorMoved, at.Center())
	}
	d.ShutsAt = g.Steps + steps(doorSeconds+doorWaitSeconds)
}

// push notes that a secret wall has been pressed on a face. One that only an action opens is no secret to find.
func (g *Game) push(d *Door, face dda.Face) {
	if !d.Found && !g.firstTile(d.Place).Locked {
		g.report(SecretFound, d.Center())
		g.Tally.Secrets.Got++
	}
	d.Found = true
	if d.Open == 0 {
		d.Face = face
	}
	g.report(SecretMoved, d.Center())
}

// SetOpen opens or closes the doors and secret walls with a tag, locked or not, and they stay so.
func (g *Game) SetOpen(tag string, open bool) {
	hold, listed := HeldShut, len(g.Doors)
	if open {
		hold = HeldOpen
	}
	for at := range g.doorsTagged(tag) {
		i, found := slices.BinarySearchFunc(g.Doors[:listed], at, comparePlaces)
		if !found {
			i, g.Doors = len(g.Doors), append(g.Doors, Door{Place: at})
		}
		d := &g.Doors[i]
		starts := open && d.Open < 1 && !g.isOpening(d)
		d.Held = hold
		if starts && isSecret(g.firstTile(at)) {
			g.push(d, g.faceToPush(at))
		} else if starts {
			g.emit(Event{Kind: DoorMoved, At: at.Center(), Name: tag, Sound: "gate"})
		}
	}
	if len(g.Doors) > listed {
		slices.SortFunc(g.Doors, func(a, b Door) int { return comparePlaces(a, b.Place) })
	}
}

// faceToPush returns the face of a secret wall that is most towards the player.
func (g *Game) faceToPush(at world.Place) (best dda.Face) {
	toPlayer := g.Player.Center.Sub(at.Center())
	for f := range dda.Faces {
		if f.Normal().Dot(toPlayer) > best.Normal().Dot(toPlayer) {
			best = f
		}
	}
	return best
}

func (g *Game) stepDoors() {
	done := false
	for i := range g.Doors {
		d := &g.Doors[i]
		d.Was = d.Open
		if opening := g.isOpening(d); opening && d.Open < 1 || !opening && d.Open > 0 {
			g.slide(d, opening)
		} else if !opening && d.Held == Free {
			done = true
		}
	}
	if done {
		g.Doors = slices.DeleteFunc(g.Doors, func(d Door) bool { return d.Held == Free && d.Open == 0 && d.Was == 0 && !g.isOpening(&d) })
	}
}

func (g *Game) slide(d *Door, opening bool) {
	seconds, event, goal := doorSeconds, DoorMoved, 1.0
	if isSecret(g.firstTile(d.Place)) {
		seconds, event = pushSeconds, SecretMoved
	}
	switch {
	case opening:
	case !g.inDoorway(d.Place):
		goal = 0
		if d.Open == 1 {
			g.report(event, d.Center())
		}
	case d.Held == Free:
		g.openDoor(d.Place)
	}
	d.Open = approach(d.Open, goal, stepSeconds/seconds)
	g.poseDoor(d, d.Open)
}

func (g *Game) poseDoor(d *Door, open float64) {
	switch {
	case !isSecret(g.firstTile(d.Place)):
		g.World.SetDoorOpen(d.Place, open)
	case open > 0:
		g.World.SetPush(d.Place, d.Face, open)
	default:
		g.World.ShutPush(d.Place)
	}
}

// inDoorway reports whether anyone is where a door would shut, or in the cell of a secret wall.
func (g *Game) inDoorway(at world.Place) bool {
	w := g.World
	secret, doorway, space := isSecret(g.firstTile(at)), w.Doorway(at), w.Column(at.Cell).SpaceOn(at.Storey)
	var few [16]int
	for _, member := range g.solids.Touching(few[:0], world.Disc{Center: at.Center(), Radius: dda.TileSize}) {
		b := g.solids.Body(member)
		nearest, clearance := doorway.Nearest(b.Center), doorClearance
		if secret {
			nearest, clearance = at.Box().Nearest(b.Center), 1
		}
		if nearest.Sub(b.Center).Length() < b.Radius+clearance && w.Column(at.Cell).SpaceFor(at.Cell, nearest, b.Z+crouchedEye) == space {
			return true
		}
	}
	return false
}
