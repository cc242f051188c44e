package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
)

// A Folder is a store in a folder on disk, which is made when it is first written to.
type Folder string

// Config returns the user's own folder of settings, progress and saves.
func Config() (Folder, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return Folder(filepath.Join(config, "gridcast")), nil
}

// Screenshots returns a folder under the user's Pictures if they have that, and otherwise one under config.
func Screenshots(config Store) Store {
	if home, err := os.UserHomeDir(); err == nil && file.IsFolder(filepath.Join(home, "Pictures")) {
		return Folder(filepath.Join(home, "Pictures", "Gridcast"))
	}
	return Sub(config, "screenshots")
}

// Read implements [Store].
func (f Folder) Read(name string) ([]byte, error) { return file.Read(f.Where(name), MaxBytes) }

// Write implements [Store].
func (f Folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.Where(name)), 0o755); err != nil {
		return err
	}
	return file.Write(f.Where(name), data)
}

// Remove implements [Store].
func (f Folder) Remove(name string) error { return unlessMissing(os.Remove(f.Where(name))) }

// List implements [Store].
func (f Folder) List(folder string) ([]string, error) {
	entries, err := os.ReadDir(f.Where(folder))
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, unlessMissing(err)
}

// Where implements [Store]: it returns the path.
func (f Folder) Where(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
