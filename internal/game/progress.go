package game

import (
	"math"
	"time"

	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/storage"
)

// progress is how far the player has got, as progress.toml has it. Levels go by their assets.Source names.
type progress struct {
	Continue checkpoint
	// BestSeconds has the best time of each level that has been finished.
	BestSeconds map[string]float64
}

// A checkpoint is the start of a level, and what the player came to it with.
type checkpoint struct {
	Level                  string
	Health, Ammo, Treasure int
}

func progressIn(store storage.Store) ledger { return ledger{store, "progress.toml"} }

func loadProgress(from ledger) (progress, error) {
	p := progress{BestSeconds: map[string]float64{}}
	err := from.load(p.take)
	return p, err
}

// take reads one key of the file.
func (p *progress) take(r *reader, n *tomlfile.Node) {
	switch keyOf(n) {
	case "continue":
		for _, member := range r.members(n) {
			p.Continue.take(r, member)
		}
	case "best_seconds":
		for _, member := range r.members(n) {
			if seconds := 0.0; r.number(member, &seconds, 0, 999_999) {
				p.BestSeconds[member.Key] = seconds
			}
		}
	default:
		r.refuse(n, "there is no such key")
	}
}

func (c *checkpoint) take(r *reader, n *tomlfile.Node) {
	switch keyOf(n) {
	case "level":
		r.text(n, &c.Level)
	case "health":
		r.count(n, &c.Health)
	case "ammo":
		r.count(n, &c.Ammo)
	case "treasure":
		r.count(n, &c.Treasure)
	default:
		r.refuse(n, "there is no such key")
	}
}

// inventory returns what the level begins with. It is topped up, so that a narrow escape never makes the next level
// hopeless.
func (c checkpoint) inventory() play.Inventory {
	carried := play.Inventory{Health: c.Health, Treasure: c.Treasure, Ammo: map[string]int{level.DefaultAmmo: c.Ammo}}
	return carried.Onward(new(level.Level).Catalog())
}

// best returns the best time of a level, if it has been finished.
func (p *progress) best(level string) (time.Duration, bool) {
	seconds, finished := p.BestSeconds[level]
	return time.Duration(seconds * float64(time.Second)), finished
}

// finish records a level's time, and returns the change to the file if it is the best.
func (p *progress) finish(level string, took time.Duration) tomlfile.Table {
	if best, finished := p.best(level); level == "" || finished && best <= took {
		return nil
	}
	p.BestSeconds[level] = math.Floor(took.Seconds()*100) / 100
	return tomlfile.Table{{Key: "best_seconds", Value: tomlfile.Table{{Key: level, Value: p.BestSeconds[level]}}}}
}

// reach moves the checkpoint, and returns the change to the file. One without a level leaves nothing to continue.
func (p *progress) reach(c checkpoint) tomlfile.Change {
	if p.Continue = c; c.Level == "" {
		return tomlfile.Change{Key: "continue"}
	}
	return tomlfile.Change{Key: "continue", Value: tomlfile.Table{
		{Key: "level", Value: c.Level}, {Key: "health", Value: c.Health}, {Key: "ammo", Value: c.Ammo}, {Key: "treasure", Value: c.Treasure},
	}}
}
