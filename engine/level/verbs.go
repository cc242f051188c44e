package level

import (
	"slices"

	"github.com/gridcast/gridcast/engine/texture"
)

// verbs is the table of actions. A row is all that a new action needs, as long as a [Stage] can do it.
var verbs = []*Verb{
	{
		Keys: []Spec{target("open", Doors, "Open", "Opens a door, locked or not, or a secret wall, and it stays so")},
		Do:   func(s Stage, a Action) { s.SetOpen(a.Text("open"), true) },
	},
	{
		Keys: []Spec{target("close", Doors, "Close", "Shuts a door or a secret wall, and it stays so")},
		Do:   func(s Stage, a Action) { s.SetOpen(a.Text("close"), false) },
	},
	{
		Keys: []Spec{target("floor", Floors, "Move floor", "Raises or lowers a floor, with what stands on it"), toHeight, atSpeed},
		Do:   func(s Stage, a Action) { s.MoveFloor(a.Text("floor"), a.Number("to"), a.Number("speed")) },
	},
	{
		Keys: []Spec{target("ceiling", Floors, "Move ceiling", "Raises or lowers a ceiling. It stops rather than shut on anyone"), toHeight, atSpeed},
		Do:   func(s Stage, a Action) { s.MoveCeiling(a.Text("ceiling"), a.Number("to"), a.Number("speed")) },
	},
	{
		Keys: []Spec{
			target("damage", Floors, "Change damage", "Makes a floor hurt whoever stands on it, as lava does, or with 0 makes it safe"),
			{Key: "to", Type: Whole, Max: MaxAmount, Step: 5, Unit: "a second", Required: true, Default: 20, Label: "To"},
		},
		Do:    func(s Stage, a Action) { s.SetDamage(a.Text("damage"), a.Whole("to")) },
		Hurts: true,
	},
	{
		Keys: []Spec{target("teleport", Places, "Teleport to", "Puts the player at a thing, such as a marker, facing its way")},
		Do:   func(s Stage, a Action) { s.Teleport(a.Text("teleport")) },
	},
	{
		Keys: []Spec{target("show", Things|Lamps|Segments|Decals, "Show", "Brings in things, lamps, segments and decals that are hidden")},
		Do:   func(s Stage, a Action) { s.SetShown(a.Text("show"), true) },
	},
	{
		Keys: []Spec{target("hide", Things|Lamps|Segments|Decals, "Hide", "Takes things, lamps, segments and decals away")},
		Do:   func(s Stage, a Action) { s.SetShown(a.Text("hide"), false) },
	},
	{
		Keys: []Spec{
			target("picture", Cells|Things|Segments|Decals, "Change picture", "Gives something another picture, as a switch gets when it is pulled"),
			{Key: "to", Type: Picture, Role: texture.Wall, Required: true, Default: "switch-on", Label: "To"},
		},
		Do: func(s Stage, a Action) { s.SetPicture(a.Text("picture"), a.Text("to")) },
	},
	{
		Keys: []Spec{{Key: "set", Refers: ToFlag, Defines: true, Label: "Set flag", Help: "Remembers something, for other triggers to ask about"}},
		Do:   func(s Stage, a Action) { s.SetFlag(a.Text("set"), true) },
	},
	{
		Keys: []Spec{{Key: "clear", Refers: ToFlag, Label: "Clear flag", Help: "Forgets a flag"}},
		Do:   func(s Stage, a Action) { s.SetFlag(a.Text("clear"), false) },
	},
	{
		Keys: []Spec{{Key: "give", Refers: ToKind, Bearers: Items, Default: "health", Label: "Give", Help: "The player gets a kind of item"}},
		Do:   func(s Stage, a Action) { s.Give(a.Text("give")) },
	},
	{
		Keys:  []Spec{{Key: "hurt", Type: Whole, Max: MaxAmount, Step: 1, Default: 10, Label: "Hurt", Help: "The player loses health"}},
		Do:    func(s Stage, a Action) { s.Hurt(a.Whole("hurt")) },
		Hurts: true,
	},
	{
		Keys: []Spec{{Key: "say", Label: "Say", Help: "Shows a message"}},
		Do:   func(s Stage, a Action) { s.Say(a.Text("say")) },
	},
	{
		Keys: []Spec{{Key: "sound", Refers: ToSound, Label: "Play sound", Help: "Plays a sound once"}},
		Do:   func(s Stage, a Action) { s.PlaySound(a.Text("sound")) },
	},
	{
		Keys: []Spec{{Key: "music", Refers: ToMusic, Unset: "Silence", Label: "Play music", Help: "Fades to another tune"}},
		Do:   func(s Stage, a Action) { s.PlayMusic(a.Text("music")) },
	},
	{
		Keys: []Spec{{Key: "wait", Type: Number, Max: MaxWait, Step: 0.25, Unit: "seconds", Default: 1.0, Label: "Wait", Help: "Holds back the rest of the list"}},
		Do:   func(s Stage, a Action) { s.Wait(a.Number("wait")) },
	},
	{
		Keys: []Spec{{Key: "exit", Refers: ToLevel, OrTrue: true, Unset: "The next level", Label: "Exit to", Help: "Ends the level"}},
		Do:   func(s Stage, a Action) { s.Exit(a.Text("exit")) },
	},
}

// target is the first key of a verb that acts on whatever has a tag.
func target(name string, bearers Bearers, label, help string) Spec {
	return Spec{Key: name, Refers: ToTag, Bearers: bearers, Label: label, Help: help}
}

var (
	toHeight = Spec{Key: "to", Type: Number, Min: -MaxHeight, Max: MaxHeight, Step: 0.125, Unit: "tiles", Required: true, Label: "To height"}
	atSpeed  = Spec{Key: "speed", Type: Number, Min: MinLength, Max: MaxMoveSpeed, Step: 0.25, Unit: "tiles/s", Default: 1.0, Label: "Speed"}
)

// Verbs returns the actions that the level may use: the stock ones, and those that a Go program gave its game.
func (l *Level) Verbs() []*Verb {
	if l.Game == nil {
		return slices.Clone(verbs)
	}
	return slices.Concat(l.Game.Verbs, verbs)
}
