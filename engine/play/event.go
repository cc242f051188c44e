package play

import (
	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// An Event is something that happened during a step.
type Event struct {
	Kind EventKind
	// At is where it happened, or for PlayerHurt where the blow came from.
	At dda.Vec
	// Amount is the damage done, or how much was picked up.
	Amount int
	// Key is the key that was found, or that a door needs.
	Key level.Key
}

// An EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Stepped EventKind = iota
	Jumped
	Landed
	Fired
	// Struck is a blow with the empty gun, whether or not it lands.
	Struck
	DoorMoved
	DoorLocked
	SecretFound
	GotKey
	GotHealth
	GotAmmo
	GotTreasure
	PlayerHurt
	PlayerDied
	EnemyAlerted
	EnemyFired
	EnemyStruck
	EnemyHurt
	EnemyDied
	Exited
	// EventKinds is the number of kinds.
	EventKinds
)

func (g *Game) report(kind EventKind, at dda.Vec) { g.reportAmount(kind, at, 0) }

func (g *Game) reportAmount(kind EventKind, at dda.Vec, amount int) {
	g.Events = append(g.Events, Event{Kind: kind, At: at, Amount: amount})
}
