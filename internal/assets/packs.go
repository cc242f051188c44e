package assets

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// Packs lists those of a library, and then the folders and zips under textures/ in the working folder, beside the
// program and in the [ConfigFolder].
func Packs(library *texture.Library) []Choice {
	var choices []Choice
	for _, name := range library.Names() {
		choices = append(choices, Choice{name, name})
	}
	for _, name := range contents(texture.Folder) {
		if isCopyOfBuiltIn(library, name) {
			continue
		}
		if isZip(name) || file.IsFolder(name) && holdsPackFile(name) {
			choices = append(choices, Choice{packTitle(name), name})
		}
	}
	return choices
}

func isCopyOfBuiltIn(library *texture.Library, folder string) bool {
	return library.Has(filepath.Base(folder)) && slices.ContainsFunc(texture.OverrideFolders(), func(home string) bool {
		return file.Absolute(filepath.Join(home, texture.Folder)) == filepath.Dir(folder)
	})
}

// holdsPackFile reports whether a pack would have a use for one of the first files in a folder.
func holdsPackFile(folder string) (found bool) {
	left := 1000
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error { // What cannot be read is no picture.
		left--
		found = texture.IsPackFile(name)
		if found || left == 0 {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// IsPack reports whether a path, such as one dropped on a window, is meant as a pack, and not as a level or a game.
func IsPack(name string) bool {
	return (file.IsFolder(name) || isZip(name)) && !level.IsGame(name) || imagefile.IsPicture(name) ||
		strings.EqualFold(filepath.Base(name), texture.ManifestName)
}

// PackKey returns what a level's `pack` must say to mean a pack that was listed, dropped or named on the command line.
func PackKey(l *level.Level, pack string) string {
	pack = locatePack(l.Library(), pack)
	if pack == "" || l.Library().Has(pack) {
		return pack
	}
	return level.PackName(l.Path, pack)
}

// locatePack returns the built-in name or the absolute path that a command line means: beside those two, it may give the
// title of one of the [Packs].
func locatePack(library *texture.Library, name string) string {
	if name == "" || library.Has(name) {
		return strings.ToLower(name)
	}
	if !file.Exists(name) {
		for _, choice := range Packs(library) {
			if strings.EqualFold(choice.Title, name) {
				return choice.Name
			}
		}
	}
	if full := file.Absolute(name); isCopyOfBuiltIn(library, full) && file.IsFolder(full) {
		if p, err := library.Open(filepath.Base(full)); err == nil && file.Absolute(p.Path) == full {
			return strings.ToLower(filepath.Base(full))
		}
	}
	return file.Absolute(name)
}

func packTitle(name string) string {
	if isZip(name) {
		return file.Stem(name)
	}
	return filepath.Base(name)
}

func isZip(name string) bool { return file.HasExtension(name, ".zip") }

// OpenPack opens a pack that a command line names, as [Opener.Open] would.
func OpenPack(library *texture.Library, name string) (*texture.Pack, error) {
	name = locatePack(library, name)
	p, err := findPack(level.PackPlace{Name: name, Library: library})
	if err != nil {
		return nil, packProblems(name, err).Err()
	}
	return p, nil
}

// packProblems returns the error from opening a pack as problems with the pack, or with the line of its pack.toml.
func packProblems(name string, err error) file.Problems {
	if problems, ok := file.AsProblems(err); ok {
		return problems
	}
	return file.Errorf(shorten(name), 0, "%s", strings.TrimPrefix(err.Error(), shorten(name)+": "))
}

func isBuiltIn(place level.PackPlace) bool { return place.Tree == nil && !filepath.IsAbs(place.Name) }

// findPack opens a pack, under the shortest path that messages can call it by.
func findPack(place level.PackPlace) (*texture.Pack, error) {
	if place.Tree == nil && !place.Library.Has(shorten(place.Name)) {
		place.Name = shorten(place.Name)
	}
	return place.Open()
}

func labelOf(place level.PackPlace) string {
	if place.Tree != nil {
		return place.Tree.Path(place.Name)
	}
	return place.Name
}

// shorten returns a path below the working folder as the user would type it, for messages.
func shorten(name string) string {
	if here, err := os.Getwd(); err == nil {
		if relative, err := filepath.Rel(here, name); err == nil && filepath.IsLocal(relative) {
			return relative
		}
	}
	return name
}
