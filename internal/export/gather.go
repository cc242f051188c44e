package export

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/export/bundle"
	"github.com/gridcast/gridcast/internal/export/winexe"
)

// contents are what goes into an export: a game that plays as the maker's does, and has nothing that it does not use.
type contents struct {
	Report
	label   winexe.Label
	lessons bool
	// files are those of the bundle, and credits the licences of the packs that they came from.
	files   map[string][]byte
	credits []string
	// levels are their paths within the exported game.
	levels []string

	// root is the game's folder or zip, or the folder of a level that is in no game. archives are the zips that were read.
	root     string
	archives []string
	// places has the path within the exported game of each file of a level that is in no game.
	places map[string]string
	// found has the names, as they were typed, that stand for files of the maker's.
	found map[string]bool
	packs []*packExtract
}

func gather(ctx context.Context, name string) (*contents, error) {
	game, scenes, warnings, err := open(ctx, name)
	if err != nil {
		return nil, err
	}
	c := &contents{
		files: map[string][]byte{}, places: map[string]string{}, found: map[string]bool{},
		root: game.Files.Disk, archives: []string{game.Files.Disk},
	}
	c.Title = game.Name()
	c.Warnings = warnings
	c.lessons = game.Lessons
	c.label = winexe.Label{Title: c.Title, Author: game.Author}
	titleScreen := scenes[0]
	if game.Icon != "" {
		c.label.Icon, _ = titleScreen.Artwork(game.Icon) // There is a warning if it fails.
	}

	game = game.Clone()
	game.Title, game.Pack = c.Title, c.packFor(titleScreen, game.Pack)
	for _, scene := range scenes[1:] {
		if err := c.addLevel(scene); err != nil {
			return nil, err
		}
	}
	if scenes[1].Source.Game == nil {
		game.Levels = c.levels[:1]
	} else {
		c.listFile(game.Path)
		c.creditFilesIn(game.Files, 1)
	}
	if err := c.addOwnFiles(titleScreen, nil); err != nil {
		return nil, err
	}
	if err := c.addDocument(level.GameFile, game); err != nil {
		return nil, err
	}
	if err := c.addPacks(ctx, game.SwapPacks, unusedNames(scenes)); err != nil {
		return nil, err
	}
	slices.Sort(c.Files)
	slices.Sort(c.Outside)
	c.Files, c.Outside = slices.Compact(c.Files), slices.Compact(c.Outside)
	return c, c.check()
}

// addLevel adds a level and its own files. Those of a game keep their paths. The others may lie anywhere, so each is given
// a place, and the level is rewritten to match.
func (c *contents) addLevel(scene *assets.Scene) error {
	l := scene.Level.Clone()
	l.Pack = c.packFor(scene, l.Pack)
	c.listFile(l.Path)
	name, _ := file.Tidy(l.InGame)
	var moved *level.Level
	if scene.Source.Game == nil {
		name, moved = c.placeOf(cmp.Or(scene.Source.File, scene.Source.Name)), l
		for m := range scene.Level.Mentions() {
			if m.Refers == level.ToLevel {
				next, _ := scene.After(m.Name)
				l.Rename(level.ToLevel, m.Name, c.placeOf(cmp.Or(next.File, next.Name)))
			}
		}
	}
	c.levels = append(c.levels, name)
	if err := c.addOwnFiles(scene, moved); err != nil {
		return err
	}
	return c.addDocument(name, l)
}

// addOwnFiles adds the sounds and pictures that a scene names by their paths. With a level to rewrite, it moves them.
func (c *contents) addOwnFiles(scene *assets.Scene, rewrite *level.Level) error {
	for _, own := range scene.Needs().Files {
		data, err := own.Read()
		if err != nil {
			return fmt.Errorf("%s: %w", own.Tree.Path(own.Name), file.Cause(err))
		}
		name := own.Name
		c.found[own.Typed] = true
		if rewrite != nil {
			name = c.placeOf(own.Tree.Path(own.Name))
			rewrite.Rename(level.ToSound, own.Typed, name)
			rewrite.Rename(level.ToMusic, own.Typed, name)
		}
		c.listFile(own.Tree.Path(own.Name))
		c.files[path.Join(bundle.Game, name)] = data
	}
	return nil
}

// placeOf returns a name of its own for a file, at the top of the exported game.
func (c *contents) placeOf(source string) string {
	source = file.Absolute(source)
	if c.places[source] == "" {
		c.places[source] = fmt.Sprintf("%d-%s", len(c.places)+1, filepath.Base(source))
	}
	return c.places[source]
}

// check reads the exported game as its player will. A level that leads into another game may lack that game's kinds here.
func (c *contents) check() error {
	data, err := bundle.Append(nil, c.files)
	if err != nil {
		return err
	}
	files, err := bundle.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	game, problems := files.Game()
	for _, name := range c.levels {
		if !problems.HasErrors() {
			_, problems = game.Level(name)
		}
	}
	if problems.HasErrors() {
		return fmt.Errorf("the levels do not make one game, since they would have errors in it: %s", problems)
	}
	return nil
}

// listFile lists one of the maker's files, by a relative path if it lies below the working folder.
func (c *contents) listFile(source string) {
	if short, err := filepath.Rel(file.Resolve("."), source); err == nil && filepath.IsLocal(short) {
		source = short
	}
	c.Files = append(c.Files, source)
	if file.IsFile(source) && c.root != "" && !file.IsWithin(source, c.root) {
		c.Outside = append(c.Outside, source)
	}
}
