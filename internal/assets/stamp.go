package assets

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/level"
)

// stamps are those of a level's file and of its game's.
type stamps struct{ level, game stamp }

// A stamp tells one state of a file from another. It is empty for a file that is not there.
type stamp struct{ info fs.FileInfo }

func stampOf(filename string) stamp {
	info, _ := os.Stat(filename)
	return stamp{info}
}

func (s stamp) same(other stamp) bool {
	a, b := s.info, other.info
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// gameFile returns the file on disk that says what a game is: its game.toml or its zip. The game may be nil.
func gameFile(g *level.Game) string {
	switch {
	case g == nil:
		return ""
	case g.Files.Folder() == "":
		return g.Files.Disk
	}
	return g.Files.OnDisk(filepath.Base(g.Path))
}
