package level

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/levels"
)

// A gameSource is the file that a game was read from.
type gameSource struct {
	*source
	// was is what the file gave, against which saving finds what has changed.
	was *Game
}

var stockGame = sync.OnceValue(func() *Game {
	data, _ := fs.ReadFile(levels.FS, GameFile)
	g, r := readGame(Game{Path: GameFile, Files: levels.FS}, data)
	if err := r.problems.Err(); err != nil {
		panic(fmt.Sprintf("the stock game is broken: %v", err))
	}
	return g
})

// StockGame returns the game that Gridcast comes with, whose kinds and weapons every level has. Clone it to change it.
func StockGame() *Game { return stockGame() }

// readGame fills in a game that holds the defaults. It returns nil if the text is not TOML.
func readGame(g Game, data []byte) (*Game, *reader) {
	doc, err := tomlfile.Parse(g.Path, data, tomlfile.Limits{})
	if err != nil {
		return nil, &reader{problems: file.ProblemsOf(g.Path, err)}
	}
	r := newReader(doc, gameKeys.names()...)
	gameKeys.read(r, doc.Root, &g, "format", "meta")
	r.readFormat()
	g.source = &gameSource{source: r.source}
	g.source.was = g.Clone()
	return &g, r
}
