package texture

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
)

// ErrNoPack is the error for a pack that is not there.
var ErrNoPack = errors.New("there is no such pack")

// Find opens the pack that a level or a command line names: a built-in one, or else a folder or zip by its path, with either slash.
func Find(name string) (*Pack, error) {
	if IsBuiltIn(name) {
		return BuiltIn(name)
	}
	p, err := Open(file.Beside("", name))
	if errors.Is(err, ErrNoPack) {
		return nil, fmt.Errorf("%w: a pack is a folder, a zip, or one of %s", err, strings.Join(BuiltInNames(), ", "))
	}
	return p, err
}

// Open lists the pack in a folder or a zip file. A lone picture is a pack too, and the path of a pack.toml stands for its
// folder.
func Open(name string) (*Pack, error) {
	if isManifest(filepath.Base(name)) && file.IsFile(name) {
		name = filepath.Dir(name)
	}
	info, err := os.Stat(name)
	var found *listing
	if err == nil && info.IsDir() {
		found, err = listFolder(name)
	} else if err == nil {
		found, err = listFile(name, info, func() (fs.File, error) { return os.Open(name) })
	}
	if err != nil {
		return nil, cannotOpen(name, err)
	}
	p, err := newPack(titleOf(file.Absolute(name), info), found) // Absolute, so that "." has a name.
	if err != nil {
		return nil, err
	}
	p.Path = name
	return p, nil
}

// OpenFS lists the pack in a file system, such as an embedded one. Messages call it name.
func OpenFS(fsys fs.FS, name string) (*Pack, error) {
	found, err := listFS(fsys, name, func(name string) (io.ReadCloser, error) { return fsys.Open(name) })
	if err != nil {
		return nil, cannotOpen(name, err)
	}
	return newPack(name, found)
}

// OpenIn is [Open] for a path within a file system, such as a game's. Messages call it label.
func OpenIn(fsys fs.FS, name, label string) (*Pack, error) {
	info, err := fs.Stat(fsys, name)
	var found *listing
	switch {
	case err != nil:
	case isManifest(name):
		return OpenIn(fsys, path.Dir(name), filepath.Dir(label))
	case info.IsDir():
		if fsys, err = fs.Sub(fsys, name); err == nil {
			return OpenFS(fsys, label)
		}
	default:
		found, err = listFile(label, info, func() (fs.File, error) { return fsys.Open(name) })
	}
	if err != nil {
		return nil, cannotOpen(label, err)
	}
	return newPack(titleOf(name, info), found)
}

func cannotOpen(label string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", label, ErrNoPack)
	}
	return fmt.Errorf("%s: cannot open the pack: %w", label, file.Cause(err))
}

func titleOf(name string, info fs.FileInfo) string {
	if info.IsDir() {
		return filepath.Base(name)
	}
	return file.Stem(name)
}

// Reopen lists the pack again, as its files are now. The new pack decodes only the pictures that have changed, and where
// one can no longer be read, as happens while it is being saved, it keeps the last good one. If no file has
// changed, Reopen returns p itself.
func (p *Pack) Reopen() (*Pack, error) {
	if p.Path == "" {
		return p, nil
	}
	fresh, err := Open(p.Path)
	if p.builtIn != "" {
		fresh, err = BuiltIn(p.builtIn)
	}
	if err != nil {
		return nil, err
	}
	if fresh.Path == p.Path && slices.Equal(fresh.folders, p.folders) && slices.EqualFunc(fresh.files, p.files, (*packFile).same) {
		return p, nil
	}
	fresh.cache = p.cache
	return fresh, nil
}
