package profile

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/storage"
)

// stockFolder is where the stock game's files are: at the top of a store.
const stockFolder = "."

// folderIn returns where in a store a game's files are. Of several games that have one [firstFolder], each takes the next
// folder whose progress is not in another game's levels.
func folderIn(store storage.Store, g *level.Game) string {
	first := firstFolder(g)
	folder := first
	for n := 2; first != stockFolder && isTaken(storage.Sub(store, folder), g); n++ {
		folder = fmt.Sprintf("%s-%d", first, n)
	}
	return folder
}

// isTaken reports whether levels have been reached in a folder, and the game has none of them.
func isTaken(folder storage.Store, g *level.Game) bool {
	progress := newProgress()
	_, _ = prefsFile{folder, progressFile}.read(progress.take) // Mistakes are told when it is opened.
	for name := range progress.reached {
		if _, err := g.Files.FindFile(LevelPath(g, name)); err == nil {
			return false
		}
	}
	return len(progress.reached) > 0
}

// firstFolder goes by what a game says of itself, so that it is the same for its folder, its zip, its exports and its next
// version.
func firstFolder(g *level.Game) string {
	if identity(g) == identity(level.StockGame()) {
		return stockFolder
	}
	words := strings.FieldsFunc(strings.ToLower(g.Name()), func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	sum := sha256.Sum256([]byte(identity(g)))
	return fmt.Sprintf("games/%.40s%x", strings.Join(append(words, ""), "-"), sum[:4])
}

// identity must stay as it is for every game that can be written today, or players lose their saves.
func identity(g *level.Game) string {
	text := fmt.Sprintf("%q %q", g.Name(), g.Author)
	if g.Title == "" { // A folder's name says little.
		text += fmt.Sprintf(" %q", g.Levels[:min(len(g.Levels), 1)])
	}
	if g.SaveID != "" {
		text += fmt.Sprintf(" %q", g.SaveID)
	}
	return text
}
