package assets

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// A Choice is a level or a pack in a list.
type Choice struct {
	// Title is what to show, and Name what to open.
	Title, Name string
}

// ShippedLevels lists the levels that come with the programs, in the order in which they are played.
func ShippedLevels() []Choice {
	var choices []Choice
	for _, name := range shippedNames() {
		choices = append(choices, Choice{titleOf(shipped(name)), name})
	}
	return choices
}

// UserLevels lists the other levels under levels/ in the working folder, beside the program and in the [ConfigFolder].
func UserLevels() []Choice {
	var choices []Choice
	for _, filename := range contents(levelFolder) {
		source := onDisk(filename)
		if strings.EqualFold(filepath.Ext(filename), levelExtension) && file.IsFile(filename) && filepath.IsAbs(source.Name) && !IsPack(filename) {
			choices = append(choices, Choice{titleOf(source), source.Name})
		}
	}
	return choices
}

// titleOf returns a level's name, or its file's if it has none or is too large to read for a list.
func titleOf(s Source) string {
	const largest = 256 << 10
	title := file.Stem(s.Name)
	if info := stampOf(s.File).info; info != nil && info.Size() > largest {
		return title
	}
	if l := s.read().level; l != nil {
		return cmp.Or(l.Name, title)
	}
	return title
}

// Packs lists the built-in packs, and then the folders and zips under textures/ in the working folder, beside the
// program and in the [ConfigFolder].
func Packs() []Choice {
	var choices []Choice
	for _, name := range texture.BuiltInNames() {
		choices = append(choices, Choice{name, name})
	}
	for _, name := range contents(texture.Folder) {
		if isCopyOfBuiltIn(name) {
			continue
		}
		if isZip(name) || file.IsFolder(name) && holdsPackFile(name) {
			choices = append(choices, Choice{packTitle(name), name})
		}
	}
	return choices
}

func isCopyOfBuiltIn(folder string) bool {
	return texture.IsBuiltIn(filepath.Base(folder)) && slices.ContainsFunc(texture.Homes(), func(home string) bool {
		return file.Absolute(filepath.Join(home, texture.Folder)) == filepath.Dir(folder)
	})
}

// contents returns the absolute paths of what is in the folders of that name, in each of the places that are searched.
func contents(folder string) []string {
	homes := texture.Homes()
	if config, err := ConfigFolder(); err == nil {
		homes = append(homes, config)
	}
	var names []string
	seen := map[string]bool{}
	for _, home := range homes {
		dir := file.Absolute(filepath.Join(home, folder))
		if seen[dir] {
			continue
		}
		seen[dir] = true
		entries, _ := os.ReadDir(dir) // Most of these folders do not exist.
		for _, entry := range entries {
			if !strings.HasPrefix(entry.Name(), ".") {
				names = append(names, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return names
}

// holdsPackFile reports whether a pack would have a use for one of the first files in a folder.
func holdsPackFile(folder string) (found bool) {
	left := 1000
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error { // What cannot be read is no picture.
		left--
		if found = texture.IsPackFile(name); found || left == 0 {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// IsPack reports whether a path, such as one dropped on a window, is meant as a pack and not as a level.
func IsPack(name string) bool {
	return file.IsFolder(name) || isZip(name) || strings.EqualFold(filepath.Base(name), texture.ManifestName)
}

// PackKey returns what a level's `pack` must say to mean a pack that was listed, dropped or named on the command line.
func PackKey(l *level.Level, pack string) string {
	if pack = locatePack(pack); pack == "" || texture.IsBuiltIn(pack) {
		return pack
	}
	relative, err := filepath.Rel(file.Absolute(filepath.Dir(l.Path)), pack)
	if err != nil {
		return filepath.ToSlash(pack) // It is on another drive.
	}
	if relative = filepath.ToSlash(relative); texture.IsBuiltIn(relative) {
		return "./" + relative
	}
	return relative
}

// locatePack returns the built-in name or the absolute path that a command line means: beside those two, it may give the
// title of one of the [Packs].
func locatePack(name string) string {
	if name == "" || texture.IsBuiltIn(name) {
		return strings.ToLower(name)
	}
	if stampOf(name).info == nil {
		for _, choice := range Packs() {
			if strings.EqualFold(choice.Title, name) {
				return choice.Name
			}
		}
	}
	if full := file.Absolute(name); isCopyOfBuiltIn(full) && file.IsFolder(full) {
		if p, err := texture.BuiltIn(filepath.Base(full)); err == nil && file.Absolute(p.Path) == full {
			return strings.ToLower(filepath.Base(full))
		}
	}
	return file.Absolute(name)
}

// ownPack returns the built-in name or the absolute path of a level's pack, or "".
func ownPack(l *level.Level) string {
	if l.Pack == "" || texture.IsBuiltIn(l.Pack) {
		return strings.ToLower(l.Pack)
	}
	return file.Absolute(texture.Locate(l.Pack, filepath.Dir(l.Path)))
}

func packTitle(name string) string {
	if isZip(name) {
		return file.Stem(name)
	}
	return filepath.Base(name)
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }
