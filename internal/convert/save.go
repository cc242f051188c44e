package convert

import (
	"fmt"
	"io/fs"
	"os"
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
// import was read from are never written, even with force. If Save fails, the level is as it was.
func (im *Import) Save(l *level.Level, path string, force bool) error {
	folder, targets := PackFolder(path), []string{path}
	var pictures []fs.DirEntry
	if im.Pictures != nil {
		var err error
		if pictures, err = fs.ReadDir(im.Pictures, "."); err != nil {
			return err
		}
		targets = append(targets, folder)
		for _, picture := range pictures {
			targets = append(targets, filepath.Join(folder, picture.Name()))
		}
	}
	if err := im.checkTargets(targets, force); err != nil {
		return err
	}

	saved := *l
	saved.MoveTo(path)
	undo := func() {}
	if im.Pictures != nil {
		if saved.Pack == "" {
			saved.Pack = filepath.Base(folder)
		}
		if err := os.Mkdir(folder, 0o777); err == nil {
			undo = func() { os.RemoveAll(folder) }
		} else if !os.IsExist(err) {
			return fmt.Errorf("cannot save %s: %w", path, err)
		}
	}
	err := im.writePictures(pictures, folder)
	if err == nil {
		err = saved.Save(path)
	}
	if err != nil {
		undo()
		return err
	}
	*l = saved
	return nil
}

func (im *Import) checkTargets(targets []string, force bool) error {
	for _, target := range targets {
		if _, err := os.Lstat(target); err != nil {
			continue
		}
		if file.IsAmong(target, im.Sources) {
			return fmt.Errorf("%s is being imported, and is never written over; choose another name", target)
		}
		if !force {
			return fmt.Errorf("%s: %w", target, fs.ErrExist)
		}
	}
	return nil
}

func (im *Import) writePictures(pictures []fs.DirEntry, folder string) error {
	for _, picture := range pictures {
		data, err := fs.ReadFile(im.Pictures, picture.Name())
		if err != nil {
			return err
		}
		if err := file.Write(filepath.Join(folder, picture.Name()), data); err != nil {
			return err
		}
	}
	return nil
}
