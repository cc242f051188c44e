package project

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// AddPack returns the path of a pack within the game's folder, and first copies it there if it lies outside.
func (p *Project) AddPack(pack string) (string, error) {
	if file.IsWithin(pack, p.Game.Files.Folder()) {
		return pack, nil
	}
	var batch file.Batch
	folder := unusedIn(p.Game, ".", Slug(file.Stem(pack)), "")
	if err := copyPack(&batch, p.Game, level.PackPlace{Name: file.Absolute(pack)}, folder); err != nil {
		return "", err
	}
	return p.Game.Files.OnDisk(folder), batch.Commit()
}

// copyPack copies what a pack has a use for into a folder of a game.
func copyPack(batch *file.Batch, g *level.Game, from level.PackPlace, folder string) (err error) {
	const mostBytes = 512 << 20
	var tree *file.Tree
	root, left := ".", mostBytes
	switch {
	case from.Tree != nil:
		tree, root = from.Tree, from.Name
	case imagefile.IsPicture(from.Name):
		tree, root = file.FolderTree(filepath.Dir(from.Name)), filepath.Base(from.Name)
	default:
		tree, err = file.OpenTree(strings.TrimSuffix(from.Name, texture.ManifestName))
	}
	if err == nil {
		err = fs.WalkDir(tree, root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && name != root && file.IsHidden(entry.Name()):
				return fs.SkipDir
			case entry.IsDir() || !texture.IsPackFile(name):
				return nil
			}
			data, err := tree.Read(name, left)
			left -= len(data)
			batch.WriteWithin(g.Files.Folder(), path.Join(folder, strings.TrimPrefix(name, root+"/")), data)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("the pack %s cannot be copied: %w", from.Name, file.Cause(err))
	}
	return nil
}
