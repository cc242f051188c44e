package level

import (
	"fmt"
	"slices"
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
	files := file.NewTree(levels.FS, "levels")
	data, _ := files.Read(GameFile, tomlfile.MaxBytes)
	g, r := readGame(Game{Path: files.Path(GameFile), Files: files}, data)
	if err := r.problems.Err(); err != nil {
		panic(fmt.Sprintf("the stock game is broken: %v", err))
	}
	return g
})

// StockGame returns the game that Gridcast comes with, whose kinds and weapons every level has. Clone it to change it.
func StockGame() *Game { return stockGame() }

// NewGame returns a game with no levels, which is to be saved in a folder. How it plays is as in the stock game.
func NewGame(folder string) *Game {
	files := file.FolderTree(folder)
	return new(blankGame(files.Path(GameFile), files))
}

// blankGame is what a file without keys means. It takes the stock game's ways, but not its name, story or switches.
func blankGame(path string, files *file.Tree) Game {
	stock := StockGame()
	g := Game{Path: path, Files: files, Music: stock.Music, Resolution: stock.Resolution, FOV: stock.FOV, Player: stock.Player}
	gameKeys.detach(&g)
	return g
}

// Parse reads and checks another text of the game's file, and returns a game with the same Path, Files, Verbs and Library.
// As with a level, that is nil only if the text is not TOML. It reads none of the files that the text names.
func (g *Game) Parse(data []byte) (*Game, file.Problems) {
	blank := blankGame(g.Path, g.Files)
	blank.Verbs, blank.Library = g.Verbs, g.Library
	parsed, r := readGame(blank, data)
	if parsed == nil {
		return nil, r.problems
	}
	if tooNew := checkFormat(r.doc, data); tooNew != nil {
		return parsed, tooNew
	}
	r.checkGame(parsed)
	return parsed, r.problems.Sorted()
}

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

// root returns the top of the game's file, or nil.
func (g *Game) root() *tomlfile.Node {
	if g == nil || g.source == nil {
		return nil
	}
	return g.source.doc.Root
}

// Check returns the problems that the game's file would have if it were saved now.
func (g *Game) Check() file.Problems {
	_, problems := g.Parse(g.encode())
	return problems
}

// Encode is as for a [Level]: it returns the text that the game was read from, with only the changes rewritten.
func (g *Game) Encode() ([]byte, error) {
	data := g.encode()
	if reopened, problems := g.Parse(data); reopened == nil {
		return nil, wouldNotOpen(problems)
	}
	return data, nil
}

func (g *Game) encode() []byte {
	from := g.source
	if from == nil {
		empty, _ := g.Parse(nil)
		from = empty.source
	}
	w := &writer{source: from.source, mend: g.Mend}
	return w.doc.Apply(slices.Concat(w.formatChange(g.source == nil), gameKeys.changes(w, w.doc.Root, from.was, g)))
}

// Save writes the game's file atomically, as [Level.Save] does. Only a game in a folder can be saved.
func (g *Game) Save() error {
	var batch file.Batch
	if err := g.SaveInto(&batch); err != nil {
		return err
	}
	return batch.Commit()
}

// SaveInto is [Game.Save] as a part of a batch.
func (g *Game) SaveInto(batch *file.Batch) error {
	folder := g.Files.Folder()
	if folder == "" {
		return fmt.Errorf("cannot save %s: the game is not in a folder; unpack it first", g.Path)
	}
	name, _ := g.Files.Find(GameFile) // It may not exist yet.
	data, err := g.Encode()
	if err == nil {
		err = checkFormatOnDisk(g.Files.OnDisk(name))
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", g.Path, err)
	}
	batch.WriteWithin(folder, name, data)
	return nil
}
