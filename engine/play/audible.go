package play

import (
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
)

// Audible returns the stock sounds that the events of a level can have, so that an export may leave the others out.
// Those that the level asks for by name are its [level.Level.Sounds].
func Audible(l *level.Level) (sounds []string) {
	roster := l.Roster(l.Catalog())
	hasKind := func(is func(level.Kind) bool) bool { return slices.ContainsFunc(roster.Kinds, is) }
	hasTile := func(is func(level.Tile) bool) bool { return slices.ContainsFunc(l.Tiles, is) }
	blasts := hasKind(func(k level.Kind) bool { return k.Blast > 0 }) ||
		slices.ContainsFunc(roster.Weapons, func(w level.Weapon) bool { return w.Blast > 0 })

	for names, heard := range map[string]bool{
		"step jump land exit":               true,
		"door locked":                       hasTile(func(t level.Tile) bool { return t.Door != "" }),
		"push secret locked":                hasTile(func(t level.Tile) bool { return t.Push }),
		"burn":                              hasTile(func(t level.Tile) bool { return t.Damage > 0 }),
		"key pickup treasure":               hasKind(level.Kind.IsItem),
		"alert attack enemy-hurt enemy-die": hasKind(level.Kind.IsEnemy),
		"break":                             hasKind(func(k level.Kind) bool { return k.Breaks }),
		"shot empty weapon":                 roster.Armed,
		"hurt die":                          roster.Hurtful,
		level.Explosion:                     blasts,
		// Any action may do anything, so that a new one needs no row here.
		"gate lift lift-stop teleport appear vanish switch message burn": len(l.Triggers) > 0,
	} {
		if heard {
			sounds = append(sounds, strings.Fields(names)...)
		}
	}
	slices.Sort(sounds)
	return slices.Compact(sounds)
}
