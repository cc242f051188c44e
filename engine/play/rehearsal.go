package play

import "github.com/gridcast/gridcast/engine/level"

// canHurt reports whether any action of some triggers hurts the player. It finds out by trying them all.
func canHurt(triggers []level.Trigger) bool {
	var r rehearsal
	for i := range triggers {
		for _, action := range triggers[i].Do {
			action.Do(&r)
		}
	}
	return r.hurts
}

// A rehearsal is a stage on which nothing happens, but that it notes whether anything would hurt.
type rehearsal struct{ hurts bool }

func (r *rehearsal) Hurt(health int) { r.hurts = r.hurts || health > 0 }

func (*rehearsal) SetOpen(string, bool)                 {}
func (*rehearsal) MoveFloor(string, float64, float64)   {}
func (*rehearsal) MoveCeiling(string, float64, float64) {}
func (*rehearsal) Teleport(string)                      {}
func (*rehearsal) SetShown(string, bool)                {}
func (*rehearsal) SetPicture(string, string)            {}
func (*rehearsal) SetFlag(string, bool)                 {}
func (*rehearsal) Give(string)                          {}
func (*rehearsal) Say(string)                           {}
func (*rehearsal) PlaySound(string)                     {}
func (*rehearsal) PlayMusic(string)                     {}
func (*rehearsal) Wait(float64)                         {}
func (*rehearsal) Exit(string)                          {}
