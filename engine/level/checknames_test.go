package level

import (
	"strings"
	"testing"
)

// wired has a lever, a gate and two markers. What follows starts on line 9.
const wired = "map = '''\n##S##\n#.G.#\n#####'''\n" +
	"tiles.S = { wall = 'panel', tag = 'lever' }\ntiles.G = { door = 'bars', locked = true, tag = 'gate' }\n" +
	"things = [{ kind = 'marker', x = 3.5, y = 1.5, tag = 'there' },\n{ kind = 'marker', x = 0.5, y = 0.5, tag = 'walled' }]\n"

func TestBadWiringGetsItsLineAndASuggestion(t *testing.T) {
	const use = "[[triggers]]\non = 'use'\ntag = 'lever'\n"
	for text, want := range map[string]string{
		"[[triggers]]\non = 'usee'\ndo = [{ wait = 1 }]":                `10: [[triggers]] on must be "start", "enter"`,
		"[[triggers]]\non = 'use'\ndo = [{ wait = 1 }]":                 `9: a trigger with on = "use" needs a tag`,
		"[[triggers]]\non = 'use'\ntag = 'levre'\ndo = [{ wait = 1 }]":  `11: warning: nothing bears the tag "levre"; did you mean "lever"?`,
		"[[triggers]]\non = 'flag'\ntag = 'power'\ndo = [{ wait = 1 }]": `11: warning: nothing sets the flag "power"; give a trigger the action { set = "power" }`,
		use:                                  "9: warning: the trigger does nothing",
		use + "do = [{ opne = 'gate' }]":     `12: unknown action "opne"; did you mean "open"?`,
		use + "do = [\n{ wait = 1 },\n{}]":   "14: an action is empty",
		use + "do = [{ open = 'gat' }]":      `12: warning: nothing bears the tag "gat"; did you mean "gate"?`,
		use + "do = [{ floor = 'gate' }]":    "12: [[triggers]] do lacks the key to",
		use + "do = [{ wait = -1 }]":         "12: [[triggers]] do.wait must be from 0 to 3600",
		use + "do = [{ give = 'helth' }]":    `12: unknown kind "helth"; did you mean "health"?`,
		use + "do = [{ give = 'guard' }]":    `12: warning: give does nothing: the kind "guard" is no item`,
		use + "do = [{ teleport = 'gate' }]": `12: warning: no thing bears the tag "gate"`,

		use + "do = [{ teleport = 'walled' }]":                   `12: teleport "walled" leads into a wall, at cell 0, 0; move the thing on line 8`,
		use + "do = [{ floor = 'there', to = 1 }]":               `12: warning: no open cell bears the tag "there", only some thing`,
		use + "do = [{ open = 'gate', say = 'Hi' }]":             "12: one { } holds both",
		use + "if = ['not glod']\ndo = [{ open = 'gate' }]":      `12: warning: nothing sets the flag "glod", and no key has that name; did you mean "gold"?`,
		use + "do = [{ set = 'power' }, { clear = 'Power on' }]": `12: warning: nothing sets the flag "Power on"`,
	} {
		wantProblem(t, wired+text, want)
	}
}

func TestRenamingATagRenamesItsUsesAndNothingElse(t *testing.T) {
	text := wired + "[[triggers]]\non = 'use' # gate\ntag = 'lever'\ndo = [{ open = 'gate' }, { say = 'gate' }, { set = 'gate' }]\n"
	l := open(t, text)
	l.Rename(ToTag, "gate", "hatch")
	want := strings.NewReplacer("tag = 'gate'", `tag = "hatch"`, "open = 'gate'", `open = "hatch"`).Replace(text)
	if got := encode(t, l); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
