package play

import (
	"cmp"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/level"
)

// An Event is something that happened during a step.
type Event struct {
	Kind EventKind
	// Entity is the enemy, item or decoration that it is about, or else Nobody.
	Entity ID
	// At is where it happened, or for PlayerHurt where the blow came from. Z is set for a shot and a blast.
	At dda.Vec
	Z  float64
	// Amount is the damage done, or how much was picked up.
	Amount int
	// Key is the key that was found, or that a door needs.
	Key level.Key
	// Name is that of the weapon, ammunition, kind of thing, tag, flag or tune that the event is about.
	Name string
	// Sound is the name of what is heard, if anything is.
	Sound string
	// Text is what is Said.
	Text string
}

// An EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	Stepped EventKind = iota
	Jumped
	Landed
	Fired
	// Struck is a blow with a melee weapon, whether or not it lands.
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
	GotWeapon
	WeaponChanged
	// ShotLanded is only for a weapon with a sound for it.
	ShotLanded
	Exploded
	// ThingHit and ThingBroke are for a decoration with hit points.
	ThingHit
	ThingBroke
	// Used is for something that a trigger waits on, whether or not that fires.
	Used
	SecretMoved
	LiftStarted
	LiftStopped
	Teleported
	Appeared
	Vanished
	PictureChanged
	Said
	SoundPlayed
	MusicChanged
	FlagSet
	FlagCleared
	// EventKinds is the number of kinds.
	EventKinds
)

// eventSounds has the stock sound of each kind, and whether it comes from the event's place rather than the player.
var eventSounds = [EventKinds]struct {
	name   string
	placed bool
}{
	Stepped: {"step", false}, Jumped: {"jump", false}, Landed: {"land", false},
	Fired: {"shot", false}, Struck: {"empty", false}, WeaponChanged: {"weapon", false},
	ShotLanded: {"", true}, Exploded: {level.Explosion, true}, ThingHit: {"", true}, ThingBroke: {"break", true},
	DoorMoved: {"door", true}, DoorLocked: {"locked", true}, SecretFound: {"secret", false}, SecretMoved: {"push", true},
	GotKey: {"key", false}, GotHealth: {"pickup", false}, GotAmmo: {"pickup", false},
	GotTreasure: {"treasure", false}, GotWeapon: {"weapon", false},
	PlayerHurt: {"hurt", false}, PlayerDied: {"die", false}, Exited: {"exit", false},
	EnemyAlerted: {"alert", true}, EnemyFired: {"shot", true}, EnemyStruck: {"attack", true},
	EnemyHurt: {"enemy-hurt", true}, EnemyDied: {"enemy-die", true},
	LiftStarted: {"lift", true}, LiftStopped: {"lift-stop", true}, Teleported: {"teleport", false},
	Appeared: {"appear", true}, Vanished: {"vanish", true}, PictureChanged: {"switch", true}, Said: {"message", false},
}

// IsPlaced reports whether such an event is heard from where it happened, rather than from the player.
func (k EventKind) IsPlaced() bool { return eventSounds[k].placed }

func (g *Game) emit(e Event) { g.emitAbout(Nobody, e) }

// emitAbout gives an event its kind's sound, unless it has its own. A sound comes from a place once in a step, so that
// seven pellets in one enemy make one cry.
func (g *Game) emitAbout(id ID, e Event) {
	e.Entity, e.Sound = id, cmp.Or(e.Sound, eventSounds[e.Kind].name)
	const lately = 16 // events, so that a step with thousands does not compare them all
	if slices.ContainsFunc(g.pending[max(len(g.pending)-lately, 0):], func(old Event) bool { return old.Sound == e.Sound && old.At == e.At }) {
		e.Sound = ""
	}
	g.pending = append(g.pending, e)
}

func (g *Game) report(kind EventKind, at dda.Vec) { g.emit(Event{Kind: kind, At: at}) }
