package profile

import (
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
)

// Progress is how far the player has got, as progress.toml has it. A level goes by its [LevelName], or else by its
// absolute path.
type Progress struct {
	// Continue is where the player left off: at the start of a level or, unless Slot is empty, at a save within it.
	Continue Checkpoint
	Slot     Slot

	best    map[string]float64
	reached map[string]bool
}

func newProgress() Progress { return Progress{best: map[string]float64{}, reached: map[string]bool{}} }

const levelExtension = ".toml"

// LevelName returns what progress and saves call one of a game's levels, given its path.
func LevelName(path string) string { return strings.TrimSuffix(path, levelExtension) }

// LevelPath undoes [LevelName].
func LevelPath(g *level.Game, name string) string {
	if _, err := g.Files.FindFile(name); err == nil {
		return name
	}
	return name + levelExtension
}

// A Checkpoint is the start of a level.
type Checkpoint struct {
	Level string `json:"level"`
	// Inventory is what the player left the level before with, or nil if there was none.
	Inventory *play.Inventory `json:"inventory,omitempty"`
}

// A Change is what must be written to keep the file up to date; see [Profile.Record].
type Change []tomlfile.Table

// take reads one key of the file.
func (p *Progress) take(r *reader, n *tomlfile.Node) {
	switch keyOf(n) {
	case "continue":
		for _, member := range r.members(n) {
			p.takeContinue(r, member)
		}
	case "best_seconds":
		for _, member := range r.members(n) {
			if seconds := 0.0; r.number(member, &seconds, 0, 999_999) {
				p.best[member.Key] = seconds
			}
		}
	case "reached":
		for _, member := range r.members(n) {
			reached := false
			r.flag(member, &reached)
			p.reached[member.Key] = reached
		}
	default:
		r.refuse(n, "there is no such key")
	}
}

func (p *Progress) takeContinue(r *reader, n *tomlfile.Node) {
	carried := func() *play.Inventory {
		if p.Continue.Inventory == nil {
			p.Continue.Inventory = &play.Inventory{Ammo: map[string]int{}}
		}
		return p.Continue.Inventory
	}
	takeAmmo := func(name string, n *tomlfile.Node) {
		amount := 0
		r.count(n, &amount)
		carried().Ammo[name] = amount
	}
	switch keyOf(n) {
	case "level":
		r.text(n, &p.Continue.Level)
	case "save":
		parsed(r, n, &p.Slot)
	case "health":
		r.count(n, &carried().Health)
	case "treasure":
		r.count(n, &carried().Treasure)
	case "weapon":
		r.text(n, &carried().Weapon)
	case "weapons":
		for _, element := range n.Children {
			if name := ""; r.text(element, &name) {
				carried().Weapons = append(carried().Weapons, name)
			}
		}
	case "ammo": // A plain number is that of the usual kind.
		if !n.IsTable() {
			takeAmmo(level.DefaultAmmo, n)
			return
		}
		for _, member := range n.Children {
			takeAmmo(member.Key, member)
		}
	default:
		r.refuse(n, "there is no such key")
	}
}

// Best returns the best time of a level, if it has been finished.
func (p *Progress) Best(level string) (time.Duration, bool) {
	seconds, finished := p.best[level]
	return time.Duration(seconds * float64(time.Second)), finished
}

// HasReached reports whether the player has come as far as a level.
func (p *Progress) HasReached(level string) bool { return p.reached[level] }

// Finish notes a level's time, if that is the best.
func (p *Progress) Finish(level string, took time.Duration) Change {
	if best, finished := p.Best(level); level == "" || finished && best <= took {
		return nil
	}
	p.best[level] = math.Floor(took.Seconds()*100) / 100
	return Change{{{Key: "best_seconds", Value: tomlfile.Table{{Key: level, Value: p.best[level]}}}}}
}

// LeaveOff moves Continue to a checkpoint, or to a save that was made after it. Without a level there is none.
func (p *Progress) LeaveOff(c Checkpoint, slot Slot) Change {
	p.Continue, p.Slot = c, slot
	forget := tomlfile.Table{{Key: "continue"}}
	if c.Level == "" {
		return Change{forget}
	}
	p.reached[c.Level] = true
	place := tomlfile.Table{{Key: "level", Value: c.Level}}
	if slot != "" {
		place = append(place, tomlfile.Change{Key: "save", Value: string(slot)})
	}
	if c.Inventory != nil {
		place = append(place, tableOf(c.Inventory)...)
	}
	return Change{forget, {{Key: "continue", Value: place}, {Key: "reached", Value: tomlfile.Table{{Key: c.Level, Value: true}}}}}
}

func tableOf(inv *play.Inventory) tomlfile.Table {
	ammo, weapons := tomlfile.Table{}, tomlfile.Values{}
	for _, name := range slices.Sorted(maps.Keys(inv.Ammo)) {
		ammo = append(ammo, tomlfile.Change{Key: name, Value: inv.Ammo[name]})
	}
	for _, name := range inv.Weapons {
		weapons = append(weapons, name)
	}
	return tomlfile.Table{
		{Key: "health", Value: inv.Health}, {Key: "treasure", Value: inv.Treasure},
		{Key: "weapon", Value: inv.Weapon}, {Key: "weapons", Value: weapons}, {Key: "ammo", Value: ammo},
	}
}
