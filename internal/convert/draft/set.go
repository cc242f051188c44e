package draft

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

// The limits of a set of levels. Their cells together are within [level.MaxCells].
const (
	MaxLevels     = 999
	maxSetObjects = 10 * MaxObjects
)

// The folders of an imported game.
const (
	levelFolder = "maps"
	packFolder  = "textures"
)

// NewSet starts on all the levels in a file, for [Draft.FinishGame].
func NewSet(source string, options Options) *Draft {
	d := New(source, options)
	d.whole = true
	return d
}

// ReadLevels is for a file that holds several levels, of which read fills a draft with one. It reads the level that the
// user names, or the only one, or for [NewSet] each into a draft among the Parts.
//
// Options.Layer may be a level's name or its number, and go on after a slash. What is left of it is for read.
func (d *Draft) ReadLevels(names []string, read func(d *Draft, i int) error) error {
	if len(names) == 0 {
		return d.Errorf(0, "the file has no levels")
	} else if len(names) > MaxLevels {
		return d.Errorf(0, "the file has more than the limit of %d levels", MaxLevels)
	}
	names = UniqueNames(names, "level")
	if d.whole {
		return d.readParts(names, read)
	}
	i, rest := findLevel(names, d.Options.Layer)
	if len(names) > 1 {
		d.Layers, d.AreLevels = names, true
		if i < 0 {
			return d.Doubtf(0, "the file has %d levels: %s; leveltool import --layer NAME takes one, and -o FOLDER makes a game of them all",
				len(names), QuotedList(names))
		}
		d.Layer = names[i]
	}
	i, d.Options.Layer = max(i, 0), rest
	if err := read(d, i); err != nil {
		return err
	}
	if len(names) > 1 {
		d.Name = names[i]
	}
	return nil
}

// findLevel returns the level that a user's words begin with, or -1, and the rest of them.
func findLevel(names []string, wanted string) (i int, rest string) {
	head, rest, _ := strings.Cut(wanted, "/")
	for _, try := range [][2]string{{wanted, ""}, {head, rest}} {
		if i := slices.IndexFunc(names, func(name string) bool { return Slug(name) == Slug(try[0]) }); i >= 0 && wanted != "" {
			return i, try[1]
		}
	}
	if n, err := strconv.Atoi(head); err == nil && 1 <= n && n <= len(names) {
		return n - 1, rest
	}
	return -1, wanted
}

// UniqueNames numbers the names that come more than once, so that each can be asked for. Another stands in for an empty one.
func UniqueNames(names []string, unnamed string) []string {
	names = slices.Clone(names)
	uses, seen := map[string]int{}, map[string]int{}
	for i, name := range names {
		names[i] = strings.ToValidUTF8(name, "?")
		if Slug(name) == "" {
			names[i] = unnamed
		}
		uses[Slug(names[i])]++
	}
	for i, name := range names {
		if slug := Slug(name); uses[slug] > 1 {
			seen[slug]++
			names[i] = fmt.Sprintf("%s-%d", name, seen[slug])
		}
	}
	return names
}

// readParts leaves out a level that the user would have to be asked about, unless that goes for all of them.
func (d *Draft) readParts(names []string, read func(d *Draft, i int) error) (doubt error) {
	for i, name := range names {
		part := &Draft{Source: d.Source, Options: d.Options, shared: d.shared, part: fmt.Sprintf("%02d-%s.toml", i+1, fileName(name))}
		part.Layer = name
		err := read(part, i)
		if err == nil {
			err = part.complete()
		}
		if part.Level != nil {
			d.cells, d.objects = d.cells+len(part.Map.Cells), d.objects+part.countObjects()
		}
		if _, ok := errors.AsType[*Doubt](err); ok {
			doubt = cmp.Or(doubt, err)
			d.Warnf(0, "a level is left out: %s", file.ProblemsOf(d.Source, err)[0].Message)
			continue
		} else if err != nil {
			return err
		}
		part.Name, d.Parts, d.Legend = name, append(d.Parts, part), append(d.Legend, part.Legend...)
	}
	if len(d.Parts) == 0 {
		return doubt
	}
	return nil
}

// FileName is what the other levels of its game call one of a draft's Parts.
func (d *Draft) FileName() string { return d.part }

// A GameResult is a set of foreign levels, converted in memory.
type GameResult struct {
	// Files are those of the game's folder.
	Files  fs.FS
	Levels int
	// Warnings and Sources are as in a [Result].
	Warnings file.Problems
	Sources  []string
}

// FinishGame makes a game of the Parts, in their order. Their kinds and weapons become the game's.
func (d *Draft) FinishGame() (*GameResult, error) {
	if d.Parts == nil {
		return nil, d.Errorf(0, "the file holds one level, and not a game")
	}
	g, files := level.NewGame(""), fstest.MapFS{}
	g.Title = cmp.Or(d.Title, strings.ToValidUTF8(file.Stem(d.Source), "?"))
	warnings := d.allWarnings()
	for _, part := range d.Parts {
		g.Kinds = merge(g.Kinds, part.Kinds, func(k level.Kind) string { return k.Name })
		g.Weapons = merge(g.Weapons, part.Weapons, func(w level.Weapon) string { return w.Name })
		part.Kinds, part.Weapons, part.Game = nil, nil, g
		data, err := part.Encode()
		if err != nil {
			return nil, err
		}
		name := path.Join(levelFolder, part.part)
		g.Levels = append(g.Levels, name)
		files[name] = &fstest.MapFile{Data: data}
		warnings = append(warnings, part.allWarnings()...)
	}
	d.Level = d.Parts[0].Level
	if err := d.checkChoices(); err != nil {
		return nil, err
	}
	pictures, err := d.pack.finish(g.Title)
	if err != nil {
		return nil, err
	}
	if pictures != nil {
		g.Pack = packFolder
		for name, picture := range d.pack.files {
			files[path.Join(packFolder, name)] = picture
		}
	}
	data, err := g.Encode()
	files[level.GameFile] = &fstest.MapFile{Data: data}
	return &GameResult{Files: files, Levels: len(d.Parts), Warnings: append(d.outside, warnings...), Sources: d.sources}, err
}

// merge adds the rows that a table has none of that name for.
func merge[T any](table, rows []T, name func(T) string) []T {
	for _, row := range rows {
		if !slices.ContainsFunc(table, func(other T) bool { return name(other) == name(row) }) {
			table = append(table, row)
		}
	}
	return table
}
