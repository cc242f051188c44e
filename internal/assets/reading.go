package assets

import (
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// An Importer converts another program's map. It returns nil and no error for a file that is not one.
type Importer func(Source) (*Import, error)

// An Import is a foreign map, converted in memory.
type Import struct {
	Level *level.Level
	// Pictures is the pack that came with it, or nil.
	Pictures fs.FS
	Problems file.Problems
	// Original is all that the importer knows of it.
	Original any
}

// A Reading is a level as its source gave it, without textures.
type Reading struct {
	// Level is nil if it could not be read at all.
	Level    *level.Level
	Source   Source
	Problems file.Problems

	stamps stamps
	// imported is the foreign map that the level was converted from, if it was, and pictures the pack that came with it.
	imported *Import
	pictures *texture.Pack
	// uses spares a swap of packs from going through the whole map again. It is nil until it is needed.
	uses []level.TextureUse
}

// read goes on to the first level of a game. The importer may be nil.
func (s Source) read(importer Importer) Reading {
	// The stamps come first, so that a change while reading is seen as one.
	r := Reading{Source: s, stamps: stamps{level: stampOf(s.File), game: stampOf(gameFile(s.Game))}}
	switch {
	case s.IsTitleScreen():
		r.Level = s.Game.EmptyLevel()
	case s.isAmongGamesFiles():
		r.Level, r.Problems = s.Game.Level(s.Name)
	case s.File == "":
		r.readShipped()
	case s.Game == nil && level.IsGame(s.File):
		g, problems := level.OpenGame(s.File)
		if problems.HasErrors() {
			return Reading{Source: s, Problems: problems}
		}
		r = LevelOf(g, g.Levels[0]).read(nil)
		r.Problems = append(problems, r.Problems...)
	case importer == nil || !r.convert(importer):
		r.Level, r.Problems = level.Load(s.File)
		if r.Level != nil && s.Game != nil {
			r.Level.Game, r.Level.InGame = s.Game, ""
		} else if r.Level != nil {
			r.stamps.game = stampOf(gameFile(r.Level.Game))
		}
	}
	return r
}

// isAmongGamesFiles reports whether a level lies where its game does. Those of the stock game may not: a copy on disk wins
// over an embedded level, and an embedded one stands in for what a copy of the game lacks.
func (s Source) isAmongGamesFiles() bool {
	if s.Game == nil {
		return false
	}
	areBothEmbedded := s.File == "" && s.Game.Files.Folder() == ""
	return !isStock(s.Game) || areBothEmbedded || s.Game.NameOf(s.File) != ""
}

// readShipped reads an embedded level, for the stock game or its copy.
func (r *Reading) readShipped() {
	name := strings.TrimSuffix(r.Source.Name, levelExtension) + levelExtension
	if _, err := level.StockGame().Files.FindFile(name); err != nil || r.Source.Game == nil && filepath.Base(name) != name {
		r.Problems = file.Errorf(r.Source.Name, 0, "there is no such level")
		return
	}
	r.Level, r.Problems = level.StockGame().Level(name)
	if r.Level != nil && r.Source.Game != nil {
		r.Level.Game = r.Source.Game
	}
}

// convert reads a map that another program made, and reports false if the file is not one.
func (r *Reading) convert(importer Importer) bool {
	imported, err := importer(r.Source)
	if imported == nil && err == nil {
		return false
	}
	if err == nil && imported.Pictures != nil {
		r.pictures, err = texture.OpenFS(imported.Pictures, imported.Level.Name)
	}
	if err != nil {
		r.Problems = file.ProblemsOf(r.Source.File, err)
		return true
	}
	r.imported = imported
	r.Level = imported.Level
	r.Problems = imported.Problems
	return true
}
