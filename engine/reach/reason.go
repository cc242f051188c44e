package reach

import (
	"fmt"
	"slices"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/reach/internal/wiring"
)

// A help is one thing that the player never gets: a gain, or else all that a trigger does. The zero help is none.
type help struct {
	gain    *wiring.Variable
	trigger *wiring.Trigger
}

func (h help) give(turn *wiring.Turn) {
	switch {
	case h.gain != nil:
		turn.Grant(h.gain)
	case h.trigger != nil:
		turn.Force(h.trigger)
	}
}

// reasons says why a survey has not met each of some goals, where that can be found out within a limit on the work.
// It surveys the level again with one help at a time, and sees what that brings within reach.
func (s *survey) reasons(unmet []goal, limit int) []string {
	reasons := make([]string, len(unmet))
	for i, g := range unmet {
		if g.thing != noThing && s.level.Things[g.thing].Hidden && !s.wiring.Things[g.thing].Shown.Varies() {
			reasons[i] = "it is hidden, and nothing shows it"
		}
	}
	for _, h := range s.helps() {
		if s.work >= limit || !slices.Contains(reasons, "") {
			break
		}
		helped := s.newSurvey(h)
		helped.run(novel, limit)
		s.work += len(unmet)
		for i, g := range unmet {
			if reasons[i] == "" && g.isMet(helped) {
				reasons[i] = s.reasonFor(g, h)
			}
		}
	}
	return reasons
}

func (s *survey) helps() (helps []help) {
	for _, gain := range s.lacked() {
		if gain.Sort() != wiring.Gone {
			helps = append(helps, help{gain: gain})
		}
	}
	for i := range s.wiring.Triggers {
		if t := &s.wiring.Triggers[i]; t.IsOrderSensitive() && !s.fired[i] {
			helps = append(helps, help{trigger: t})
		}
	}
	return helps
}

// reasonFor says why a goal that some help brings within reach is not so without it.
func (s *survey) reasonFor(g goal, h help) string {
	givers := []*wiring.Trigger{h.trigger}
	if h.gain != nil {
		givers = h.gain.Writers()
	}
	isOwn := slices.Contains(g.keys, h.gain) || slices.ContainsFunc(givers, func(t *wiring.Trigger) bool { return t.Event() == g.event })
	isDoor := h.gain != nil && h.gain.Sort() == wiring.Door ||
		h.gain == nil && slices.ContainsFunc(h.trigger.Effects, func(e wiring.Effect) bool { return e.Variable != nil && e.Variable.Sort() == wiring.Door })
	isKey := h.gain != nil && h.gain.Sort() == wiring.Key
	switch {
	case isOwn && isKey:
		return "the key is behind its own door"
	case isOwn && isDoor:
		return fmt.Sprintf("the %s is behind its own gate", g.name)
	case isOwn:
		return "the way to it opens only once it has been reached"
	case isKey && len(givers) == 0 && !slices.ContainsFunc(s.wiring.Things, func(t wiring.Thing) bool { return slices.Contains(t.Keys, h.gain) }):
		return fmt.Sprintf("it needs the %s key, and the level has none", h.gain.Name())
	case isKey:
		return fmt.Sprintf("it needs the %s key, which the player cannot get first", h.gain.Name())
	case len(givers) == 0:
		return fmt.Sprintf("it is behind the locked tile %q, which nothing opens", s.level.Tiles[h.gain.Number()].Char)
	case givers[0].Spec.On == level.OnStart && s.fired[givers[0].Index]:
		return "the trigger at the start clears the way too late"
	}
	return fmt.Sprintf("the way there opens only after %s, which the player cannot do first", describe(givers[0]))
}

// describe names a trigger by what sets it off.
func describe(t *wiring.Trigger) string {
	doing := map[level.Event]string{
		level.OnEnter: "stepping onto", level.OnLeave: "stepping off", level.OnUse: "using", level.OnShot: "shooting",
		level.OnKilled: "killing", level.OnTaken: "taking", level.OnFlag: "setting",
	}
	if t.Spec.On == level.OnStart {
		return "the trigger at the start"
	}
	return fmt.Sprintf("%s %q", doing[t.Spec.On], t.Spec.Tag)
}
