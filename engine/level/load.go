package level

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

var fileLimits = tomlfile.Limits{BulkKey: "map", WithBulk: MaxFileBytes}

// Load reads and checks a level file; see [Parse].
func Load(path string) (*Level, file.Problems) {
	data, err := file.Read(path, MaxFileBytes)
	if err != nil {
		if _, err := file.OpenTree(path); err == nil { // It is a folder or a zip.
			return nil, notALevel(path)
		}
		return nil, file.ProblemsOf(path, err)
	}
	return Parse(path, data)
}

// Parse reads and checks the text of the level file at a path. The level may be played if the problems' Err is nil.
//
// The level is nil only if the text is not TOML or exceeds a limit. Despite any other error it can be drawn, edited
// and saved: a default, or the nearest number in range, stands in for each value that could not be read.
//
// It looks on disk for the level's game, as [GameOf] does. The game's errors are the level's too.
func Parse(path string, data []byte) (*Level, file.Problems) {
	if file.StartsAsZip(data) {
		return nil, notALevel(path)
	}
	at, ofGame := location{Path: path}, file.Problems(nil)
	if path != "" {
		at.Game, ofGame = GameOf(path)
	}
	if at.Game != nil {
		at.InGame = at.Game.NameOf(path)
		ofGame = slices.DeleteFunc(ofGame, func(p file.Problem) bool { return p.Severity != file.Error })
	}
	l, problems := parseIn(at, data)
	return l, slices.Concat(problems, ofGame).Sorted()
}

// notALevel says what a folder or a zip is.
func notALevel(path string) file.Problems {
	what := "zip"
	if file.IsFolder(path) {
		what = "folder"
	}
	if IsGame(path) {
		return file.Errorf(path, 0, "this %s is a game, and not one level", what)
	}
	return file.Errorf(path, 0, "this is a %s, and not a level. It is no game either, since it holds no %s; if it is a texture pack, give it with --pack", what, GameFile)
}

func parseIn(at location, data []byte) (*Level, file.Problems) {
	l, problems := parse(at, data)
	if l != nil {
		l.source.was = l.Clone()
	}
	return l, problems
}

// A levelSource is the file that a level was read from.
type levelSource struct {
	*source
	// was is what the file gave, against which saving finds what has changed.
	was *Level
}

// root returns the top of the level's file, or nil.
func (l *Level) root() *tomlfile.Node {
	if l.source == nil {
		return nil
	}
	return l.source.doc.Root
}

func parse(at location, data []byte) (*Level, file.Problems) {
	doc, err := tomlfile.Parse(at.Path, data, fileLimits)
	if err != nil {
		return nil, file.ProblemsOf(at.Path, err)
	}
	if doc.Root.Child("map") == nil && doc.Root.Child("levels") != nil && strings.EqualFold(filepath.Base(at.Path), GameFile) {
		return nil, file.Errorf(at.Path, 0, "this file is a game, and not one level")
	}
	l, r := New(1, 1), newReader(doc, append(levelKeys.names(), "map")...)
	l.Path = at.Path
	l.Game = at.Game
	l.InGame = at.InGame
	l.source = &levelSource{source: r.source}
	r.level, r.verbs = l, l.Verbs()
	r.readLevel()
	if r.refusal != nil {
		return nil, r.refusal
	}
	if tooNew := checkFormat(doc, data); tooNew != nil {
		return l, tooNew
	}
	r.checkLevel()
	return l, r.problems.Sorted()
}

func (r *reader) readLevel() {
	root, l := r.doc.Root, r.level
	levelKeys.read(r, root, l, append(levelLists.names(), "format", "map", "start", "look", "tiles", "meta")...)
	r.readFormat()
	if n := root.Child("meta"); r.isTable(n, "a table") {
		l.Meta = readMeta(n)
	}
	if n := root.Child("look"); r.isTable(n, "a table") {
		lookKeys.read(r, n, &l.Look)
	}
	r.readTiles(root.Child("tiles"))
	r.readMap(root.Child("map"))
	if n := root.Child("start"); r.isTable(n, "a table with x, y and angle") {
		l.Start = new(l.defaultStart())
		startKeys.read(r, n, l.Start)
	}
	for _, k := range levelLists {
		switch n := root.Child(k.Key); {
		case n == nil:
		case k.Key == "storeys":
			r.readStoreys(n)
		default:
			k.read(r, n, l)
		}
	}
	if r.refusal == nil {
		r.refusal = l.CheckLimits()
	}
}

func (r *reader) readTiles(table *tomlfile.Node) {
	if !r.isTable(table, "a table") {
		return
	}
	if len(table.Children) > MaxTiles {
		r.refuse(table.Line, "[tiles] has %d kinds of tile; the limit is %d", len(table.Children), MaxTiles)
		return
	}
	stock := StockTiles()
	for _, n := range table.Children {
		tile := PlainTile()
		tile.Char, _ = utf8.DecodeRuneInString(n.Key)
		if n.Key != string(tile.Char) || !definable(tile.Char) {
			r.unknown[n] = true
			r.report(file.Error, n.Line, nil, "%s: a tile's name is one character, and neither ' nor white space", describe(n))
			continue
		}
		if r.isTable(n, `a table, such as { wall = "brick" }`) {
			tileKeys.read(r, n, &tile)
		}
		if id := slices.IndexFunc(stock, func(t Tile) bool { return t.Char == tile.Char }); id >= 0 {
			r.level.Tiles[id] = tile
		} else {
			r.level.Tiles = append(r.level.Tiles, tile)
		}
	}
}
