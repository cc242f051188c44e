package convert

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
)

// PackFolder returns the folder in which the pictures of a level saved at path go.
func PackFolder(path string) string {
	return filepath.Join(filepath.Dir(path), file.Stem(path)+"-textures")
}

// Save writes a level, which is im.Level or an edited copy, to path, and the pictures to [PackFolder]. It points the
// level's Pack at them unless the level has been given another. From then on the level is an ordinary one.
//
// Without force, a file or folder that is already there is an error that matches [fs.ErrExist]. The files that the
// import was read from are never written, even with force, and nor is what a link among the pictures leads to. If Save
// fails, nothing has changed.
func (im *Import) Save(l *level.Level, path string, force bool) error {
	saved := *l
	saved.MoveTo(path)
	var batch file.Batch
	targets := []string{path}
	if im.Pictures != nil {
		folder := PackFolder(path)
		saved.Pack = cmp.Or(saved.Pack, filepath.Base(folder))
		targets = append(targets, folder)
		pictures, err := fs.ReadDir(im.Pictures, ".")
		if err != nil {
			return err
		}
		for _, picture := range pictures {
			data, err := fs.ReadFile(im.Pictures, picture.Name())
			if err != nil {
				return err
			}
			batch.WriteWithin(filepath.Dir(path), filepath.Join(filepath.Base(folder), picture.Name()), data)
			targets = append(targets, filepath.Join(folder, picture.Name()))
		}
	}
	if err := checkTargets(targets, im.Sources, force); err != nil {
		return err
	}
	if _, err := saved.SaveInto(&batch, path); err != nil {
		return err
	}
	if err := batch.Commit(); err != nil {
		return err
	}
	*l = saved
	return nil
}

func checkTargets(targets, sources []string, force bool) error {
	for _, target := range targets {
		if !file.Exists(target) {
			continue
		}
		if file.IsAmong(target, sources) {
			return fmt.Errorf("%s is being imported, and is never written over; choose another name", target)
		}
		if !force {
			return fmt.Errorf("%s: %w", target, fs.ErrExist)
		}
	}
	return nil
}
