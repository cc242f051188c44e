package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/gridcast/gridcast/engine/dda"
	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/play"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
)

type playCommand struct {
	Level      string           `arg:"" help:"A level, or a game: a folder or a zip."`
	Input      string           `required:"" placeholder:"FILE" help:"What the player does: lines such as \"1.5 forward fire\" and \"0.1 turn=90 use\"."`
	Load       string           `placeholder:"SAVE" help:"Go on from a save."`
	Save       string           `placeholder:"SAVE" help:"Write a save at the end."`
	Difficulty *play.Difficulty `placeholder:"normal" help:"easy, normal or hard."`
	Seed       uint64           `help:"Decides all that is left to chance, unless a save is loaded."`
}

// A playthrough is a level or a game being played.
type playthrough struct {
	*playCommand
	opener assets.Opener
	scene  *assets.Scene
	game   *play.Game
	said   []string
}

func (c *playCommand) Run() error {
	if c.Level == "" {
		return errEmptyName
	}
	script, err := readScript(c.Input)
	if err != nil {
		return err
	}
	p := &playthrough{playCommand: c, opener: assets.Opener{Import: desktop.Import, WithoutTextures: true}, said: []string{}}
	if err := p.begin(); err != nil {
		return err
	}
	for _, line := range script {
		if err := p.follow(line); err != nil {
			return err
		}
	}
	if c.Save != "" {
		if err := p.save(); err != nil {
			return err
		}
	}
	return p.print()
}

func (p *playthrough) open(source assets.Source) (err error) {
	p.scene, err = p.opener.Open(source, "")
	return err
}

func (p *playthrough) begin() error {
	if err := p.open(assets.Locate(p.Level)); err != nil {
		return err
	}
	if p.Load == "" {
		p.start(nil, p.Seed)
	} else if err := p.load(); err != nil {
		return file.ProblemsOf(p.Load, err).Err()
	}
	if p.Difficulty != nil {
		p.game.Difficulty = *p.Difficulty
	}
	return nil
}

// start begins the level that is open. What the player has seen matters only to a save.
func (p *playthrough) start(inventory *play.Inventory, seed uint64) {
	p.game = play.New(p.scene.Level, play.Options{Inventory: inventory, Seed: seed, Unmapped: p.Save == ""})
}

func (p *playthrough) load() error {
	data, err := file.Read(p.Load, play.MaxSaveBytes)
	if err != nil {
		return err
	}
	name, err := play.SavedLevel(data)
	if err != nil {
		return err
	}
	if game := p.scene.Source.Game; game != nil && name != "" && name != p.scene.Level.InGame {
		if _, err := game.Files.FindFile(name); err != nil {
			return fmt.Errorf("it is a save of %q, which this game does not have", name)
		}
		if err := p.open(assets.LevelOf(game, name)); err != nil {
			return err
		}
	}
	p.game, err = play.Load(p.scene.Level, data)
	return err
}

func (p *playthrough) follow(line scriptLine) error {
	if name := line.first.Weapon; name != "" && p.game.Outcome == play.Playing && !slices.Contains(p.game.Player.Weapons, name) {
		problem := file.Errorf(p.Input, line.number, "the player has no weapon %q, only %q", name, p.game.Player.Weapons)
		if _, known := p.game.Catalog.Weapon(name); !known {
			return problem.Err()
		}
		problem[0].Severity = file.Warning
		printProblems(problem)
	}
	p.game.Player.Using = false // Each line is a fresh press.
	for step := 0; step < line.steps && p.game.Outcome == play.Playing; step++ {
		p.game.Step(line.inputAt(step))
		for _, event := range p.game.Events {
			if event.Kind == play.Said {
				p.said = append(p.said, event.Text)
			}
		}
		if err := p.goOn(); err != nil {
			return err
		}
	}
	return nil
}

// goOn begins a game's next level, if the player has left one.
func (p *playthrough) goOn() error {
	if p.game.Outcome != play.Finished || p.scene.Source.Game == nil {
		return nil
	}
	next, found := p.scene.After(p.game.Next)
	if !found {
		return nil
	}
	if err := p.open(next); err != nil {
		return err
	}
	last := p.game
	p.start(new(last.Player.Onward(p.scene.Level.Catalog())), last.Dice.Uint64())
	p.game.Difficulty = last.Difficulty
	return nil
}

func (p *playthrough) save() error {
	if err := checkOnlyASave(p.Save); err != nil {
		return err
	}
	data, err := p.game.Save(p.scene.Level.InGame)
	if err != nil {
		return err
	}
	return file.Write(p.Save, data)
}

// checkOnlyASave refuses to write over a file that is not a save, such as the level or the input. An empty one is no loss.
func checkOnlyASave(path string) error {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil // Writing will say what is wrong, if anything is.
	}
	data, err := file.Read(path, play.MaxSaveBytes)
	if err == nil {
		_, err = play.SavedLevel(data)
	}
	if err != nil {
		return fmt.Errorf("%s is there already, and is not a save that this program can read; choose another name", path)
	}
	return nil
}

// A playResult is what the command prints. Its lists are never null.
type playResult struct {
	X       float64     `json:"x"`
	Y       float64     `json:"y"`
	Z       float64     `json:"z"`
	Angle   float64     `json:"angle"`
	Outcome string      `json:"outcome"`
	Health  int         `json:"health"`
	Kills   int         `json:"kills"`
	Weapon  string      `json:"weapon"`
	Keys    []level.Key `json:"keys"`
	Flags   []string    `json:"flags"`
	Said    []string    `json:"said"`
	Level   string      `json:"level,omitempty"`
}

func (p *playthrough) print() error {
	g, player := p.game, &p.game.Player
	round := func(v float64) float64 { return math.Round(v*1e6)/1e6 + 0 } // Adding 0 leaves no -0.
	positiveAngle := round(math.Mod(player.Angle, 360) + 360)
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(playResult{
		X:       round(player.Center.X / dda.TileSize),
		Y:       round(player.Center.Y / dda.TileSize),
		Z:       round(player.Z / dda.TileSize),
		Angle:   round(math.Mod(positiveAngle, 360)),
		Outcome: g.Outcome.String(),
		Health:  player.Health,
		Kills:   g.Tally.Enemies.Got,
		Weapon:  player.Weapon,
		Keys:    append([]level.Key{}, player.Keys...),
		Flags:   append([]string{}, g.Flags...),
		Said:    p.said,
		Level:   p.scene.Level.InGame,
	})
}
