// Package store keeps what the editor remembers between runs: the recent files, and copies of unsaved work.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

const (
	format    = 1
	maxRecent = 8
)

// A Folder is where the editor keeps its own files. It is made when first written to.
type Folder string

type recentFile struct {
	Format int      `toml:"format"`
	Recent []string `toml:"recent"`
}

func (f Folder) recentPath() string { return filepath.Join(string(f), "recent.toml") }

// readRecent takes a file that is missing or damaged for an empty one, since nothing of worth is lost with it.
func (f Folder) readRecent() (stored recentFile) {
	if data, err := file.Read(f.recentPath(), tomlfile.MaxBytes); err == nil {
		if _, err := tomlfile.Parse("", data, tomlfile.Limits{}); err == nil {
			_ = toml.Unmarshal(data, &stored)
		}
	}
	return stored
}

// Recent returns the files that were last opened or saved and are still there, the latest first.
func (f Folder) Recent() []string {
	recent := f.readRecent().Recent
	return slices.DeleteFunc(recent[:min(len(recent), maxRecent)], func(path string) bool {
		_, err := os.Stat(path)
		return errors.Is(err, fs.ErrNotExist)
	})
}

// Remember puts an absolute path first among the recent files. It leaves alone a list that a newer editor wrote.
func (f Folder) Remember(path string) error {
	stored := f.readRecent()
	if stored.Format > format || slices.Index(stored.Recent, path) == 0 {
		return nil
	}
	recent := slices.Insert(slices.DeleteFunc(stored.Recent, func(old string) bool { return old == path }), 0, path)
	data, err := toml.Marshal(recentFile{format, recent[:min(len(recent), maxRecent)]})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	return file.Write(f.recentPath(), data)
}
