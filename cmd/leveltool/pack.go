package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/sheet"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/packsurvey"
)

type packCommand struct {
	Pack  string   `arg:"" help:"A built-in pack, a folder or a zip."`
	Level string   `help:"Match the pack to this level's textures first, its own names among them."`
	Sheet string   `placeholder:"OUT.png" help:"Draw a contact sheet."`
	Grid  []string `placeholder:"[NAME=]SIZE" sep:"none" help:"Cut the sheets, or the named one, into walls of this size: 64, 64x32, or 16+SPACING+MARGIN."`
	Write bool     `help:"Write the matching to the pack's pack.toml, to edit."`
	Force bool     `help:"Replace the contact sheet, or add to a pack.toml, if the file is already there."`
}

func (c *packCommand) Validate() error {
	if c.Pack == "" {
		return errors.New("the pack's name is empty")
	}
	if _, err := c.grids(); err != nil {
		return err
	}
	if c.Sheet != "" {
		return checkPictureName("--sheet", c.Sheet, ".png")
	}
	return nil
}

// grids reads --grid.
func (c *packCommand) grids() (map[string]sheet.Grid, error) {
	grids := map[string]sheet.Grid{}
	for _, text := range c.Grid {
		sign := strings.LastIndex(text, "=")
		grid, err := sheet.ParseGrid(text[sign+1:])
		if err != nil {
			return nil, fmt.Errorf("--grid: %w", err)
		}
		grids[text[:max(sign, 0)]] = grid
	}
	return grids, nil
}

func (c *packCommand) Run() error {
	pack, err := assets.OpenPack(nil, c.Pack)
	if err != nil {
		return err
	}
	if err := c.checkOutputs(pack); err != nil {
		return err
	}
	s, err := c.survey(pack)
	if err != nil {
		return err
	}
	if err := s.Print(os.Stdout); err != nil {
		return err
	}
	var batch file.Batch
	if c.Sheet != "" {
		picture, err := s.ContactSheet()
		if err != nil {
			return err
		}
		batch.Write(c.Sheet, picture)
	}
	if !c.Write {
		return batch.Commit()
	}
	text, added, err := s.Manifest()
	if err != nil {
		return err
	}
	batch.WriteWithin(pack.Path, packsurvey.ManifestName(pack), text)
	if err := batch.Commit(); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%s: wrote %d names\n", packsurvey.ManifestPath(pack), added)
	return nil
}

// checkOutputs refuses before any slow work, and before anything is written.
func (c *packCommand) checkOutputs(pack *texture.Pack) error {
	if file.Exists(c.Sheet) && !c.Force {
		return fmt.Errorf("%s is already there; --force replaces it", c.Sheet)
	}
	for _, use := range texture.Stock() { // Not the other names: one of those may be an earlier sheet.
		if err := checkNotRead(c.Sheet, pack.Files(use.Name)); err != nil {
			return err
		}
	}
	if !c.Write {
		return nil
	}
	if len(pack.Folders()) == 0 {
		return fmt.Errorf("%s is not a folder, so it cannot be given a %s; unpack a zip, or put a picture in a folder, first", c.Pack, texture.ManifestName)
	}
	if file.Exists(packsurvey.ManifestPath(pack)) && !c.Force {
		return fmt.Errorf("%s is already there; --force adds the names that it lacks, and keeps the rest", packsurvey.ManifestPath(pack))
	}
	return nil
}

func (c *packCommand) survey(pack *texture.Pack) (*packsurvey.Survey, error) {
	ctx := context.Background()
	matching := withProgressBar("Matching")
	matching.Grids, _ = c.grids() // Validate has read them.
	for name := range matching.Grids {
		if name != "" && !pack.Has(name) {
			return nil, fmt.Errorf("--grid: %s has no picture called %q", c.Pack, name)
		}
	}
	chain, err := texture.NewChain(pack)
	if err != nil {
		return nil, err
	}
	var used []texture.Use
	if c.Level != "" {
		scene, err := openLevel(c.Level, "")
		if err != nil {
			return nil, err
		}
		chain = append(texture.Chain{pack}, scene.Chain...)
		used = level.Uses(scene.Level.Textures())
	}
	s, err := packsurvey.New(ctx, pack, used, c.Sheet != "", withProgressBar("Reading"))
	if err == nil && (s.IsWhole() || c.Write || len(c.Grid) > 0) {
		err = s.Match(ctx, chain, matching)
	}
	return s, err
}
