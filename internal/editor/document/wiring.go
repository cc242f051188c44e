package document

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/level"
)

// Names returns the names of one sort that a level mentions, in order.
func Names(l *level.Level, sort level.Referent) []string {
	names := map[string]bool{}
	for m := range l.Mentions() {
		if m.Refers == sort {
			names[m.Name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// Fresh returns a name that is not taken: the given one, or else that with a number.
func Fresh(name string, taken ...string) string {
	stem := name
	if bare, numbered := strings.CutSuffix(strings.TrimRight(name, "0123456789"), "-"); numbered {
		stem = bare
	}
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprint(stem, "-", n)
	}
	return name
}

// FreshTag returns a tag that nothing in the level bears or mentions.
func (d *Document) FreshTag(name string) string { return Fresh(name, Names(d.Level, level.ToTag)...) }

// Targets returns the names of one sort that a trigger's actions have.
func Targets(t *level.Trigger, sort level.Referent) (names []string) {
	for _, action := range t.Do {
		for i := 0; action.Verb != nil && i < len(action.Verb.Keys); i++ {
			if key := &action.Verb.Keys[i]; key.Refers == sort && key.Type == level.Text {
				names = append(names, action.Text(key.Key))
			}
		}
	}
	return names
}

// Concerns reports whether a trigger is set off by a tag, or acts on it.
func Concerns(t *level.Trigger, tag string) bool {
	return tag != "" && (t.Tag == tag && t.On != level.OnFlag || slices.Contains(Targets(t, level.ToTag), tag))
}

// FollowTag is for when something has just been given another tag. If nothing bears the old one now, the triggers follow.
func (d *Document) FollowTag(old, now string) {
	if old != now && old != "" && now != "" && d.Level.Tags()[old] == 0 {
		d.Level.Rename(level.ToTag, old, now)
	}
}

// copyTriggersTo gives a piece the triggers that its cells and objects set off, at once or through flags.
func (d *Document) copyTriggersTo(piece *level.Level) {
	tags, copied, flags := piece.Tags(), make([]bool, len(d.Level.Triggers)), map[string]bool{}
	for more := len(tags) > 0; more; {
		more = false
		for i := range d.Level.Triggers {
			t := &d.Level.Triggers[i]
			if copied[i] || t.On == level.OnFlag && !flags[t.Tag] || t.On != level.OnFlag && tags[t.Tag] == 0 {
				continue
			}
			copied[i], more, piece.Triggers = true, true, append(piece.Triggers, t.Clone())
			for _, flag := range Targets(t, level.ToFlag) {
				flags[flag] = true
			}
		}
	}
}

// rewired returns a piece whose triggers do not cross those of the level. The tags that they join within the piece, and
// the flags by which they set each other off, get names of their own if the level has the same.
func (d *Document) rewired(piece *level.Level) *level.Level {
	if len(piece.Triggers) == 0 {
		return piece
	}
	piece = piece.Clone()
	borne, ours := d.Level.Tags(), piece.Tags()
	taken := slices.Concat(Names(d.Level, level.ToTag), Names(piece, level.ToTag), Names(d.Level, level.ToFlag), Names(piece, level.ToFlag))
	rename := func(sort level.Referent, name string) {
		taken = append(taken, Fresh(name, taken...))
		piece.Rename(sort, name, taken[len(taken)-1])
	}
	isCopy := false
	for _, tag := range slices.Sorted(maps.Keys(ours)) {
		if borne[tag] != 0 && slices.ContainsFunc(piece.Triggers, func(t level.Trigger) bool { return Concerns(&t, tag) }) {
			rename(level.ToTag, tag)
			isCopy = true
		}
	}
	for _, flag := range Names(piece, level.ToFlag) {
		if isCopy && slices.ContainsFunc(piece.Triggers, func(t level.Trigger) bool { return t.On == level.OnFlag && t.Tag == flag }) {
			rename(level.ToFlag, flag)
		}
	}
	// What has been cut has left its triggers behind.
	piece.Triggers = slices.DeleteFunc(piece.Triggers, func(t level.Trigger) bool {
		return slices.ContainsFunc(d.Level.Triggers, func(old level.Trigger) bool { return old.On == t.On && old.Tag == t.Tag })
	})
	return piece
}
