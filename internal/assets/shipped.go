package assets

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/levels"
)

// shippedNames returns the names of the embedded levels, in order.
func shippedNames() []string {
	names, _ := fs.Glob(levels.FS, "*"+levelExtension) // It fails only for a bad pattern.
	names = slices.DeleteFunc(names, func(name string) bool { return name == level.GameFile })
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, levelExtension)
	}
	return names
}

// shippedName returns a level's name without its extension, and whether a shipped level has that name.
func shippedName(filename string) (name string, isShipped bool) {
	name = strings.TrimSuffix(filename, levelExtension)
	return name, slices.Contains(shippedNames(), name)
}

// shipped returns a shipped level. A copy under levels/ in the working folder or beside the program wins.
func shipped(name string) Source {
	for _, home := range texture.OverrideFolders() {
		if filename := filepath.Join(home, levelFolder, name+levelExtension); file.IsFile(filename) {
			return Source{Name: name, File: filename}
		}
	}
	return Source{Name: name}
}

// OpenStockGame opens the game that Gridcast comes with. A copy under levels/ in the working folder or beside the program
// wins. It reads none of the levels.
func OpenStockGame() (*level.Game, file.Problems) {
	for _, home := range texture.OverrideFolders() {
		if filename := filepath.Join(home, levelFolder, level.GameFile); level.IsGame(filename) {
			return level.OpenGame(filename)
		}
	}
	return level.StockGame(), nil
}

// isStock reports whether a game is the embedded one or a copy that wins over it, whose levels may be on disk or not.
func isStock(g *level.Game) bool {
	return g.Files == level.StockGame().Files || slices.ContainsFunc(texture.OverrideFolders(), func(home string) bool {
		return g.Files.Folder() == file.Resolve(filepath.Join(home, levelFolder))
	})
}
