package assets

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/internal/convert"
	"github.com/gridcast/gridcast/levels"
)

const (
	levelFolder    = "levels"
	levelExtension = ".toml"
)

// A Source is where a level came from. It is zero for a level that was made in memory.
type Source struct {
	// Name opens the level again from any folder: a shipped level's name, such as "01-cellar", or an absolute path.
	Name string
	// File is the level's file on disk, and empty for an embedded level.
	File string
	// Layer is [convert.Options.Layer], for a foreign map.
	Layer string
}

// ConfigFolder returns the folder of the user's own settings, levels and packs. It may not exist yet.
func ConfigFolder() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(config, "gridcast"), nil
}

// shippedNames returns the names of the embedded levels, in order.
func shippedNames() []string {
	names, _ := fs.Glob(levels.FS, "*"+levelExtension) // It fails only for a bad pattern.
	names = slices.DeleteFunc(names, func(name string) bool { return name == level.GameFile })
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, levelExtension)
	}
	return names
}

// Locate finds the level that a command line names: a file, or else a shipped level as "01-cellar", "01-cellar.toml" or
// "levels/01-cellar.toml". The empty name is the first shipped level. What is neither counts as a missing file.
func Locate(name string) Source {
	names := shippedNames()
	if name == "" {
		return shipped(names[0])
	}
	short := strings.TrimSuffix(strings.TrimPrefix(path.Clean(filepath.ToSlash(name)), levelFolder+"/"), levelExtension)
	if slices.Contains(names, short) && !file.IsFile(name) {
		return shipped(short)
	}
	return onDisk(name)
}

// shipped returns a shipped level. A copy under levels/ in the working folder or beside the program wins.
func shipped(name string) Source {
	for _, home := range texture.Homes() {
		if filename := filepath.Join(home, levelFolder, name+levelExtension); file.IsFile(filename) {
			return Source{Name: name, File: filename}
		}
	}
	return Source{Name: name}
}

// onDisk returns the source for a file, which goes by a shipped level's name if it is the copy that wins.
func onDisk(filename string) Source {
	if name := strings.TrimSuffix(filepath.Base(filename), levelExtension); slices.Contains(shippedNames(), name) {
		if winner := shipped(name); winner.File != "" && file.Absolute(winner.File) == file.Absolute(filename) {
			return Source{Name: name, File: filename}
		}
	}
	return Source{Name: file.Absolute(filename), File: filename}
}

// nextOf finds the level that a level's exit leads to: a file beside it, or else a shipped level.
func nextOf(l *level.Level) Source {
	beside := texture.Locate(l.Next, filepath.Dir(l.Path))
	for _, filename := range []string{beside, beside + levelExtension} {
		if file.IsFile(filename) {
			return onDisk(filename)
		}
	}
	if name := strings.TrimSuffix(l.Next, levelExtension); slices.Contains(shippedNames(), name) {
		return shipped(name)
	}
	return onDisk(beside)
}

func (s Source) exists() bool { return s.File == "" || file.IsFile(s.File) }

// A reading is a level as its source gave it, without textures.
type reading struct {
	level    *level.Level
	source   Source
	problems file.Problems
	stamp    stamp
	// imported is the foreign map that the level was converted from, if it was, and pictures the pack that came with it.
	imported *convert.Import
	pictures *texture.Pack
	// uses spares a swap of packs from going through the whole map again. It is nil until it is needed.
	uses []level.TextureUse
}

func (s Source) read() reading {
	r := reading{source: s, stamp: stampOf(s.File)} // First, so that a change while reading is seen as one.
	if convert.IsForeign(s.File) {
		r.convert()
		return r
	}
	if s.File != "" {
		r.level, r.problems = level.Load(s.File)
		return r
	}
	data, err := levels.FS.ReadFile(s.Name + levelExtension)
	if err != nil {
		r.problems = file.ProblemsOf(s.Name, err)
		return r
	}
	r.level, r.problems = level.Parse(filepath.Join(levelFolder, s.Name+levelExtension), data)
	return r
}

// convert reads a map that another program made.
func (r *reading) convert() {
	imported, err := convert.Open(r.source.File, convert.Options{Layer: r.source.Layer})
	if err == nil && imported.Pictures != nil {
		r.pictures, err = texture.OpenFS(imported.Pictures, imported.Level.Name)
	}
	if err != nil {
		r.problems = file.ProblemsOf(r.source.File, err)
		return
	}
	r.imported, r.level = imported, imported.Level
	r.problems = slices.Concat(imported.Warnings, imported.Check())
}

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
