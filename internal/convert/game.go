package convert

import (
	"io/fs"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// A Game is a set of foreign levels, converted in memory.
type Game struct{ draft.GameResult }

// OpenGame converts all the levels in a file of Wolfenstein 3D or LDtk. Its error is like that of [Open].
func OpenGame(path string, options Options) (*Game, error) {
	d := draft.NewSet(path, options)
	if err := fill(d); err != nil {
		return nil, err
	}
	result, err := d.FinishGame()
	if err != nil {
		return nil, err
	}
	return &Game{*result}, nil
}

// Save writes the game into a folder, which it makes if need be. It takes the same care as [Import.Save].
func (g *Game) Save(folder string, force bool) error {
	within, below := folder, ""
	if !file.IsFolder(folder) {
		within, below = filepath.Split(filepath.Clean(folder))
	}
	var batch file.Batch
	var targets []string
	err := fs.WalkDir(g.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(g.Files, name)
		batch.WriteWithin(filepath.Clean(within), filepath.Join(below, name), data)
		targets = append(targets, filepath.Join(folder, name))
		return err
	})
	if err != nil {
		return err
	}
	if err := checkTargets(targets, g.Sources, force); err != nil {
		return err
	}
	return batch.Commit()
}
