package store

import (
	"errors"
	"io/fs"
	"os"
)

// hold makes a file that counts as held until it is closed, or the process ends in any way.
func hold(path string) (*os.File, error) { return os.Create(path) }

// isHeld relies on Windows refusing to remove a file that is open.
func isHeld(path string) bool {
	err := os.Remove(path)
	return err != nil && !errors.Is(err, fs.ErrNotExist)
}
