package file

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// ErrOutside is the error for a path that leads out of a [Tree].
var ErrOutside = errors.New("it leads outside")

// A Tree is the files in and below one folder: on disk, in a zip or in any file system. Its paths are as people type
// them, with either slash and in any letter case, and none leads out of it, not even by a symbolic link.
type Tree struct {
	// Label is what messages call the folder.
	Label string
	// Disk is the path of the folder, or of the zip that holds it, and empty if it is not on disk.
	Disk string

	fsys     fs.FS
	isFolder bool
	listings *listings
}

// NewTree returns the tree of a file system.
func NewTree(fsys fs.FS, label string) *Tree {
	return &Tree{Label: label, fsys: fsys, listings: newListings()}
}

// FolderTree returns the tree of a folder on disk, which need not exist yet.
func FolderTree(folder string) *Tree {
	full := Resolve(folder)
	return &Tree{Label: folder, Disk: full, fsys: os.DirFS(full), isFolder: true, listings: newListings()}
}

// OpenTree returns the tree of a folder or a zip on disk.
func OpenTree(name string) (*Tree, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return FolderTree(name), nil
	case !info.Mode().IsRegular():
		return nil, ErrNotZip
	}
	full := Resolve(name)
	z, err := OpenZip(func() (fs.File, error) { return os.Open(full) }, info.Size())
	if err != nil {
		return nil, err
	}
	return &Tree{Label: name, Disk: full, fsys: z, listings: newListings()}, nil
}

// Sub returns the tree of a folder that [Tree.Find] has found.
func (t *Tree) Sub(found string) *Tree {
	sub := *t
	sub.Label, sub.listings = t.Path(found), newListings()
	if t.isFolder {
		sub.Disk = t.OnDisk(found)
	}
	sub.fsys, _ = fs.Sub(t.fsys, found) // It fails only for a path that Find never gives.
	return &sub
}

// Folder returns the folder on disk that the tree is, or "" if it is not one.
func (t *Tree) Folder() string { return t.OnDisk(".") }

// OnDisk returns the absolute path of something in the tree, or "" if the tree is not a folder on disk.
func (t *Tree) OnDisk(name string) string {
	if !t.isFolder {
		return ""
	}
	return filepath.Join(t.Disk, filepath.FromSlash(name))
}

// Path returns what messages call something in the tree.
func (t *Tree) Path(name string) string { return filepath.Join(t.Label, filepath.FromSlash(name)) }

// Tidy returns a typed path with plain slashes and no detours, or [ErrOutside] if it would leave a tree.
func Tidy(typed string) (string, error) {
	name := path.Clean(strings.ReplaceAll(typed, `\`, "/"))
	if hasDrive := len(name) > 1 && name[1] == ':'; hasDrive || !fs.ValidPath(name) {
		return name, ErrOutside
	}
	return name, nil
}

// Fold returns the form in which typed paths are compared. A Mac writes the accents of a name apart from their letters.
func Fold(typed string) string {
	name, _ := Tidy(typed)
	return strings.ToLower(norm.NFC.String(name))
}

// Find returns the path of a file or folder as the tree spells it. With an error, it is as far as it could be followed.
func (t *Tree) Find(typed string) (string, error) {
	name, err := Tidy(typed)
	if err != nil {
		return name, err
	}
	if _, err = fs.Stat(t.fsys, name); err != nil {
		name, err = t.search(name)
	}
	if t.isFolder && !IsWithin(t.OnDisk(name), t.Disk) {
		return name, ErrOutside
	}
	return name, Cause(err)
}

// search matches each part of a path with the names in its folder.
func (t *Tree) search(name string) (string, error) {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		spelled, found := t.list(path.Join(".", path.Join(parts[:i]...))).find(part)
		if !found {
			return path.Join(parts...), fs.ErrNotExist
		}
		parts[i] = spelled
	}
	_, err := fs.Stat(t.fsys, path.Join(parts...))
	return path.Join(parts...), err
}

// FindFile is [Tree.Find] for an ordinary file.
func (t *Tree) FindFile(typed string) (string, error) {
	name, err := t.Find(typed)
	if err != nil {
		return name, err
	}
	info, err := fs.Stat(t.fsys, name)
	if err == nil && !info.Mode().IsRegular() { // Opening a pipe would wait for ever.
		err = errors.New("it is not an ordinary file")
	}
	return name, Cause(err)
}

// Open makes the tree an [fs.FS].
func (t *Tree) Open(typed string) (fs.File, error) {
	name, err := t.Find(typed)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: typed, Err: err}
	}
	return t.fsys.Open(name)
}

// Read is the package's [Read] for a file of the tree.
func (t *Tree) Read(typed string, limit int) ([]byte, error) {
	name, err := t.FindFile(typed)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: t.Path(name), Err: err}
	}
	file, err := t.fsys.Open(name)
	if err != nil {
		return nil, err
	}
	return readAll(file, t.Path(name), limit)
}
