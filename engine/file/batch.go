package file

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Batch writes several files as one: if any of them cannot be written, none changes. The zero Batch is empty.
type Batch struct{ writes []write }

// A write is one file of a batch.
type write struct {
	// folder is what the user named, and below the rest of the path, which is empty if the user named the file.
	folder, below string
	data          []byte
}

func (w write) path() string {
	if w.below == "" {
		return w.folder
	}
	return filepath.Join(w.folder, w.below)
}

// Write adds a file that the user has named. It is replaced as by the package's [Write].
func (b *Batch) Write(path string, data []byte) {
	b.writes = append(b.writes, write{folder: path, data: data})
}

// WriteWithin adds a file that the user has not named, by its path below a folder that they have. Missing folders are
// made. A symbolic link on the way there is refused, since it could lead to any file of theirs.
func (b *Batch) WriteWithin(folder, name string, data []byte) {
	b.writes = append(b.writes, write{folder, filepath.Clean(filepath.FromSlash(name)), data})
}

// Commit writes all the files under hidden names, and only then puts them in place.
func (b *Batch) Commit() error {
	var undo rollback
	err := b.commit(&undo)
	if err != nil {
		undo.run()
	}
	return err
}

func (b *Batch) commit(undo *rollback) (err error) {
	targets, temps := make([]string, len(b.writes)), make([]string, len(b.writes))
	for i, w := range b.writes {
		if targets[i], err = w.target(undo); err != nil {
			return w.failure(err)
		}
		if temps[i], err = writeBeside(targets[i], w.data); err != nil {
			return w.failure(err)
		}
		undo.add(func() { os.Remove(temps[i]) })
	}
	for i, w := range b.writes {
		restore := func() {}
		if i < len(b.writes)-1 { // Nothing can fail after the last.
			if restore, err = restorer(targets[i]); err != nil {
				return w.failure(err)
			}
		}
		if err := replace(temps[i], targets[i]); err != nil {
			return w.failure(err)
		}
		undo.add(restore)
	}
	return nil
}

func (w write) failure(err error) error {
	return fmt.Errorf("cannot save %s: %w", w.path(), Cause(err))
}

// A rollback is the steps that take back what a batch has done so far.
type rollback []func()

func (r *rollback) add(step func()) { *r = append(*r, step) }

func (r *rollback) run() {
	for _, step := range slices.Backward(*r) {
		step()
	}
}

// target returns the file to replace. It makes the folders that lead there, and notes how to remove them again.
func (w write) target(undo *rollback) (string, error) {
	if w.below == "" {
		return followLinks(w.folder)
	}
	if !filepath.IsLocal(w.below) {
		return "", fmt.Errorf("it lies outside %s", w.folder)
	}
	path := Resolve(w.folder)
	for name := range strings.SplitSeq(w.below, string(filepath.Separator)) {
		path = filepath.Join(path, name)
		// On Windows, a junction is an irregular file.
		if info, err := os.Lstat(path); err == nil && info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
			return "", fmt.Errorf("%s is a link, and what it leads to is never written over; remove the link", name)
		}
	}
	return path, makeFolder(filepath.Dir(path), undo)
}

func makeFolder(path string, undo *rollback) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return err
	}
	if err := makeFolder(filepath.Dir(path), undo); err != nil {
		return err
	}
	undo.add(func() { os.Remove(path) })
	return os.Mkdir(path, 0o777)
}

// restorer returns a function that puts a file back as it is now, as far as it can.
func restorer(path string) (func(), error) {
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return func() { os.Remove(path) }, nil
	}
	return func() { _ = Write(path, old) }, err
}
