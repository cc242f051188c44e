package assets

import (
	"io/fs"
	"os"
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
	r := Reading{Source: s, stamps: stamps{level: stampOf(s.File), game: stampOf(gameFile(s.Game))}} // First, so that a change while reading is seen as one.
	switch {
	case s.IsFront():
		r.Level = s.Game.Front()
	case s.Game != nil && (!isStock(s.Game) || s.File == "" && s.Game.Files.Folder() == "" || s.Game.NameOf(s.File) != ""):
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

// readShipped reads an embedded level, for the stock game or its copy.
func (r *Reading) readShipped() {
	name := strings.TrimSuffix(r.Source.Name, levelExtension) + levelExtension
	if _, err := level.StockGame().Files.FindFile(name); err != nil || r.Source.Game == nil && filepath.Base(name) != name {
		r.Problems = file.Errorf(r.Source.Name, 0, "there is no such level")
		return
	}
	if r.Level, r.Problems = level.StockGame().Level(name); r.Level != nil && r.Source.Game != nil {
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
	r.imported, r.Level, r.Problems = imported, imported.Level, imported.Problems
	return true
}

// gameFile returns the file on disk that says what a game is: its game.toml or its zip. The game may be nil.
func gameFile(g *level.Game) string {
	switch {
	case g == nil:
		return ""
	case g.Files.Folder() == "":
		return g.Files.Disk
	}
	return g.Files.OnDisk(filepath.Base(g.Path))
}

// stamps are those of a level's file and of its game's.
type stamps struct{ level, game stamp }

// A stamp tells one state of a file from another. It is empty for a file that is not there.
type stamp struct{ info fs.FileInfo }

func stampOf(filename string) stamp {
	info, _ := os.Stat(filename)
	return stamp{info}
}

func (s stamp) same(other stamp) bool {
	a, b := s.info, other.info
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
