package assets

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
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
		choices = append(choices, Choice{shipped(name).Title(), name})
	}
	return choices
}

// UserLevels lists the other levels under levels/ in the working folder, beside the program and in the [ConfigFolder].
func UserLevels() []Choice {
	var choices []Choice
	for _, filename := range contents(levelFolder) {
		source := onDisk(filename)
		if strings.EqualFold(filepath.Ext(filename), levelExtension) && file.IsFile(filename) && filepath.IsAbs(source.Name) &&
			!IsPack(filename) && !level.IsGame(filename) {
			choices = append(choices, Choice{source.Title(), source.Name})
		}
	}
	return choices
}

// Title returns a level's name, or its file's if it has none or is too large to read for a list.
func (s Source) Title() string {
	const largest = 256 << 10
	var data []byte
	switch {
	case s.File != "" && file.IsFile(s.File):
		data, _ = file.Read(s.File, largest)
	case s.Game != nil && !isStock(s.Game):
		data, _ = s.Game.Files.Read(s.Name, largest)
	default:
		data, _ = level.StockGame().Files.Read(strings.TrimSuffix(s.Name, levelExtension)+levelExtension, largest)
	}
	var name string
	if doc, err := tomlfile.Parse(s.Name, data, tomlfile.Limits{}); err == nil && doc.Root.Child("name") != nil {
		name, _ = doc.Root.Child("name").Value.(string)
	}
	return cmp.Or(name, file.Stem(s.Name))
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
	return texture.IsBuiltIn(filepath.Base(folder)) && slices.ContainsFunc(texture.OverrideFolders(), func(home string) bool {
		return file.Absolute(filepath.Join(home, texture.Folder)) == filepath.Dir(folder)
	})
}

// contents returns the absolute paths of what is in the folders of that name, in each of the places that are searched.
func contents(folder string) []string {
	homes := texture.OverrideFolders()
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

// IsPack reports whether a path, such as one dropped on a window, is meant as a pack, and not as a level or a game.
func IsPack(name string) bool {
	return (file.IsFolder(name) || isZip(name)) && !level.IsGame(name) || imagefile.IsPicture(name) ||
		strings.EqualFold(filepath.Base(name), texture.ManifestName)
}

// PackKey returns what a level's `pack` must say to mean a pack that was listed, dropped or named on the command line.
func PackKey(l *level.Level, pack string) string {
	if pack = locatePack(pack); pack == "" || texture.IsBuiltIn(pack) {
		return pack
	}
	return level.PackName(l.Path, pack)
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

func packTitle(name string) string {
	if isZip(name) {
		return file.Stem(name)
	}
	return filepath.Base(name)
}

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }
