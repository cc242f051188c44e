package level

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

var errNoGame = errors.New("it is not a game, since it holds no " + GameFile + " that lists levels")

// IsGame reports whether a path is that of a game: a folder, a zip, or the game.toml itself.
func IsGame(path string) bool {
	_, _, err := gameAt(path)
	return err == nil
}

// OpenGame reads and checks the file of the game at a path; see [IsGame]. It reads none of its levels.
// The game may be played if the problems' Err is nil.
func OpenGame(path string) (*Game, file.Problems) {
	g, data, err := gameAt(path)
	if err != nil {
		return nil, file.ProblemsOf(path, err)
	}
	return g.Parse(data)
}

// ReadGame is [OpenGame] for a file system, such as an embedded one. Messages call it label.
func ReadGame(fsys fs.FS, label string) (*Game, file.Problems) {
	g, data, err := unwrap(file.NewTree(fsys, label))
	if err != nil {
		return nil, file.ProblemsOf(label, err)
	}
	return g.Parse(data)
}

// gameAt returns a game that has only its place, and the text of its file.
func gameAt(path string) (*Game, []byte, error) {
	if strings.EqualFold(filepath.Base(path), GameFile) && file.IsFile(path) {
		return gameIn(file.FolderTree(filepath.Dir(path)))
	}
	tree, err := file.OpenTree(path)
	if err != nil {
		return nil, nil, err
	}
	return unwrap(tree)
}

// unwrap finds the game at the top of a tree, or in the only folder there.
func unwrap(tree *file.Tree) (*Game, []byte, error) {
	const mostWrappers = 3
	for range mostWrappers {
		if g, data, err := gameIn(tree); !errors.Is(err, errNoGame) {
			return g, data, err
		}
		entries, _ := fs.ReadDir(tree, ".") // What cannot be listed holds no game.
		folders := slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() || file.IsHidden(e.Name()) })
		if len(folders) != 1 {
			break
		}
		tree = tree.Sub(folders[0].Name())
	}
	return nil, nil, errNoGame
}

func gameIn(tree *file.Tree) (*Game, []byte, error) {
	name, err := tree.FindFile(GameFile)
	if err != nil {
		return nil, nil, errNoGame
	}
	data, err := tree.Read(name, MaxFileBytes)
	if err != nil {
		return nil, nil, file.ProblemsOf(tree.Path(name), err).Err()
	}
	if bytes.Contains(data, []byte("map")) {
		if doc, err := tomlfile.Parse("", data, fileLimits); err == nil && doc.Root.Child("map") != nil {
			return nil, nil, errNoGame // It is a level of that name.
		}
	}
	return &Game{Path: tree.Path(name), Files: tree}, data, nil
}

// Reopen reads the game's file again, and keeps its Verbs.
func (g *Game) Reopen() (*Game, file.Problems) {
	fresh, data, err := gameIn(g.Files)
	if g.Files.Disk != "" && g.Files.Folder() == "" { // The zip may have another index by now.
		fresh, data, err = gameAt(g.Files.Disk)
	}
	if err != nil {
		return nil, file.ProblemsOf(g.Path, err)
	}
	fresh.Verbs, fresh.Library = g.Verbs, g.Library
	return fresh.Parse(data)
}

// GameOf returns the nearest game above a level's file that lists it, with that game's problems, or else nil.
func GameOf(levelPath string) (*Game, file.Problems) {
	var problems file.Problems
	// The search climbs the real folders. Messages keep to the user's spelling as long as that leads to the same one.
	folder, spelled, name := realFolderOf(levelPath), filepath.Dir(levelPath), filepath.Base(levelPath)
	for {
		if file.Resolve(spelled) != folder {
			spelled = folder
		}
		if unread, data, err := gameIn(file.FolderTree(spelled)); err == nil {
			g, faults := unread.Parse(data)
			if g != nil && g.lists(name) {
				return g, faults
			}
			// A file that is too broken to list anything may have been meant to.
			isBroken := len(faults) > 0 && (g == nil || len(g.Levels) == 0)
			if isBroken && bytes.Contains(bytes.ToLower(data), []byte(file.Fold(path.Base(name)))) {
				warning := faults[0]
				warning.Severity = file.Warning
				warning.Message += "; the level is opened without its game"
				problems = append(problems, warning)
			}
		}
		if filepath.Dir(folder) == folder {
			return nil, problems
		}
		name = path.Join(filepath.Base(folder), name)
		folder, spelled = filepath.Dir(folder), filepath.Join(spelled, "..")
	}
}

// realFolderOf returns the folder that holds a file, as the system finds it. [filepath.Dir] would cancel ".." against a link.
func realFolderOf(filename string) string {
	folder, _ := filepath.Split(filename)
	return file.Resolve(folder + ".")
}

func (g *Game) lists(level string) bool {
	return g.Index(level) >= 0 || g.BackdropIsLevel() && file.Fold(g.Backdrop) == file.Fold(level)
}

// spelling returns a level's path as the game lists it, if it does.
func (g *Game) spelling(level string) string {
	if i := g.Index(level); i >= 0 {
		return g.Levels[i]
	}
	return level
}

// NameOf returns the path within the game of a file on disk, as Levels has it if it does, or "" if it lies outside.
func (g *Game) NameOf(filename string) string {
	name, err := filepath.Rel(g.Files.Folder(), filepath.Join(realFolderOf(filename), filepath.Base(filename)))
	if g.Files.Folder() == "" || err != nil || !filepath.IsLocal(name) {
		return ""
	}
	return g.spelling(filepath.ToSlash(name))
}

// Level reads and checks one of the game's levels, by its path within the game. It need not be listed.
func (g *Game) Level(name string) (*Level, file.Problems) {
	data, err := g.Files.Read(name, MaxFileBytes)
	if err != nil {
		line := lineOf(g.root().Child("levels").Element(max(g.Index(name), 0)))
		return nil, file.Errorf(g.Path, line, "%s", pathFault("levels", name, err))
	}
	return g.ParseLevel(name, data)
}

// ParseLevel is [Parse] for the text of one of the game's levels.
func (g *Game) ParseLevel(name string, data []byte) (*Level, file.Problems) {
	found, _ := g.Files.Find(name) // It may not exist yet.
	return parseIn(location{Path: g.Files.Path(found), Game: g, InGame: g.spelling(name)}, data)
}
