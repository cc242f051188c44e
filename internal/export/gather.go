package export

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/export/bundle"
	"github.com/gridcast/gridcast/internal/export/winexe"
)

// contents are what goes into an export: a game that plays as the maker's does, and has nothing that it does not use.
type contents struct {
	Report
	label winexe.Label
	// files are those of the bundle, and credits the licences of the packs that they came from.
	files   map[string][]byte
	credits []string

	// root is the game's folder or zip, or the folder of a level that is in no game. archives are the zips that were read.
	root     string
	archives []string
	// places has the path within the exported game of each file of a level that is in no game.
	places map[string]string
	packs  []*packExtract
}

func gather(ctx context.Context, name string) (*contents, error) {
	game, scenes, warnings, err := open(ctx, name)
	if err != nil {
		return nil, err
	}
	c := &contents{files: map[string][]byte{}, places: map[string]string{}, root: game.Files.Disk, archives: []string{game.Files.Disk}}
	c.Title, c.Warnings = game.Name(), warnings
	c.label = winexe.Label{Title: c.Title, Author: game.Author}
	front := scenes[0]
	if game.Icon != "" {
		c.label.Icon, _ = front.Artwork(game.Icon) // There is a warning if it fails.
	}

	game = game.Clone()
	game.Title, game.Pack = c.Title, c.packFor(front, game.Pack)
	for _, scene := range scenes[1:] {
		if err := c.addLevel(scene); err != nil {
			return nil, err
		}
	}
	if first := scenes[1]; first.Level.InGame == "" {
		game.Levels = []string{c.placeOf(first.Level.Path)}
	} else {
		c.note(game.Path)
	}
	if err := c.addOwnFiles(front, nil); err != nil {
		return nil, err
	}
	if err := c.addTOML(level.GameFile, game.Encode); err != nil {
		return nil, err
	}
	if err := c.addPacks(ctx, game.SwapPacks); err != nil {
		return nil, err
	}
	slices.Sort(c.Files)
	slices.Sort(c.Outside)
	c.Files, c.Outside = slices.Compact(c.Files), slices.Compact(c.Outside)
	return c, nil
}

// open returns a game, and the scenes of its title and then of every level that can be played.
func open(ctx context.Context, name string) (game *level.Game, scenes []*assets.Scene, problems file.Problems, err error) {
	var opener assets.Opener
	var starts []assets.Source
	if level.IsGame(name) {
		if game, problems = level.OpenGame(name); problems.HasErrors() {
			return nil, nil, nil, problems.Err()
		}
	} else {
		scene, err := opener.Open(assets.Locate(name), "")
		if err != nil {
			return nil, nil, nil, err
		}
		if game = gameAround(scene.Level); scene.Level.InGame == "" {
			starts = append(starts, scene.Source)
		}
	}
	for _, start := range slices.Insert(starts, 0, assets.FrontOf(game)) {
		for scene, err := range opener.All(start, "") {
			if ctx.Err() != nil {
				return nil, nil, nil, ctx.Err()
			}
			if err != nil {
				problems = append(problems, file.ProblemsOf(name, err)...)
				continue
			}
			scenes, problems = append(scenes, scene), slices.Concat(problems, scene.Problems, scene.CheckMedia())
		}
	}
	problems = slices.CompactFunc(problems.Sorted(), func(a, b file.Problem) bool { return a.String() == b.String() })
	return game, scenes, problems, problems.Err()
}

// gameAround returns a game for one level. If the level has one, it keeps that game's rules and art, but not its story.
func gameAround(l *level.Level) *level.Game {
	game := level.NewGame(filepath.Dir(l.Path))
	if l.InGame != "" {
		game = l.Game.Clone()
		game.Levels, game.Pages, game.Logo, game.Tagline, game.Backdrop = []string{l.InGame}, nil, "", "", ""
		game.SwapPacks, game.Lessons = false, false
	}
	game.Title = cmp.Or(l.Name, file.Stem(l.Path))
	return game
}

// addLevel adds a level and its own files. Those of a game keep their paths. The others may lie anywhere, so each is given
// a place, and the level is rewritten to match.
func (c *contents) addLevel(scene *assets.Scene) error {
	l := scene.Level.Clone()
	l.Pack = c.packFor(scene, l.Pack)
	c.note(l.Path)
	if scene.Source.Game != nil {
		name, _ := file.Tidy(l.InGame)
		return cmp.Or(c.addOwnFiles(scene, nil), c.addTOML(name, l.Encode))
	}
	for m := range scene.Level.Mentions() {
		if m.Refers == level.ToLevel {
			next, _ := scene.After(m.Name)
			l.Rename(level.ToLevel, m.Name, c.placeOf(cmp.Or(next.File, next.Name)))
		}
	}
	return cmp.Or(c.addOwnFiles(scene, l), c.addTOML(c.placeOf(cmp.Or(scene.Source.File, scene.Source.Name)), l.Encode))
}

// addOwnFiles adds the sounds and pictures that a scene names by their paths. With a level to rewrite, it moves them.
func (c *contents) addOwnFiles(scene *assets.Scene, rewrite *level.Level) error {
	for _, own := range scene.Needs().Files {
		data, err := own.Read()
		if err != nil {
			return fmt.Errorf("%s: %w", own.Tree.Path(own.Name), file.Cause(err))
		}
		name := own.Name
		if rewrite != nil {
			name = c.placeOf(own.Tree.Path(own.Name))
			rewrite.Rename(level.ToSound, own.Typed, name)
			rewrite.Rename(level.ToMusic, own.Typed, name)
		}
		c.note(own.Tree.Path(own.Name))
		c.files[path.Join(bundle.Game, name)] = data
	}
	return nil
}

// placeOf returns a name of its own for a file, at the top of the exported game.
func (c *contents) placeOf(source string) string {
	if source = file.Absolute(source); c.places[source] == "" {
		c.places[source] = fmt.Sprintf("%d-%s", len(c.places)+1, filepath.Base(source))
	}
	return c.places[source]
}

// addTOML adds a level or the game's file without its comments and its [meta], which are the maker's own notes.
func (c *contents) addTOML(name string, encode func() ([]byte, error)) error {
	var values map[string]any
	var bare bytes.Buffer
	text, err := encode()
	if err == nil {
		err = toml.Unmarshal(text, &values)
	}
	if delete(values, "meta"); err == nil {
		err = toml.NewEncoder(&bare).Encode(values)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	c.files[path.Join(bundle.Game, name)] = bare.Bytes()
	return nil
}

// note lists one of the maker's files.
func (c *contents) note(source string) {
	c.Files = append(c.Files, source)
	if file.IsFile(source) && c.root != "" && !file.IsWithin(source, c.root) {
		c.Outside = append(c.Outside, source)
	}
}
