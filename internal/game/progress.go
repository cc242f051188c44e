package game

import (
	"math"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/play"
)

// progress is how far the player has got, as progress.toml has it. Levels go by their assets.Source names.
type progress struct {
	Format   int        `toml:"format"`
	Continue checkpoint `toml:"continue"`
	// BestSeconds has the best time of each level that has been finished.
	BestSeconds map[string]float64 `toml:"best_seconds"`
}

// A checkpoint is the start of a level, and what the player came to it with.
type checkpoint struct {
	Level    string `toml:"level"`
	Health   int    `toml:"health"`
	Ammo     int    `toml:"ammo"`
	Treasure int    `toml:"treasure"`
}

func progressStore(folder string) store[progress] {
	return store[progress]{
		inFolder(folder, "progress.toml"),
		func() progress { return progress{BestSeconds: map[string]float64{}} },
		(*progress).check,
	}
}

func (p *progress) check(doc *tomlfile.Document) file.Problems {
	for name, seconds := range p.BestSeconds {
		if isTime := 0 <= seconds && seconds < 1e9; !isTime {
			return file.Errorf(doc.Name, doc.Line("best_seconds", name), "%v is not a time in seconds", seconds)
		}
	}
	return nil
}

// inventory returns what the level begins with. It is topped up, so that a narrow escape never makes the next level
// hopeless.
func (c checkpoint) inventory() play.Inventory {
	fresh := play.FreshInventory()
	return play.Inventory{
		Health:   min(max(c.Health, fresh.Health*3/4), play.MaxHealth),
		Ammo:     min(max(c.Ammo, fresh.Ammo), play.MaxAmmo),
		Treasure: max(c.Treasure, 0),
	}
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
