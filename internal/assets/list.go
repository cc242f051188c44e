package assets

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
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
		choices = append(choices, Choice{shipped(name).Title(), name})
	}
	return choices
}

// UserLevels lists the other levels under levels/ in the working folder, beside the program and in the [ConfigFolder].
func UserLevels() []Choice {
	var choices []Choice
	for _, filename := range contents(levelFolder) {
		source := onDisk(filename)
		if file.HasExtension(filename, levelExtension) && file.IsFile(filename) && filepath.IsAbs(source.Name) &&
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
