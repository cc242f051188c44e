//go:build unix

package store

import (
	"errors"
	"os"
	"syscall"
)

// hold makes a file that counts as held until it is closed, or the process ends in any way.
func hold(path string) (*os.File, error) {
	file, err := os.Create(path)
	if err == nil {
		_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX) // Where there are no locks, the work still has to be written.
	}
	return file, err
}

func isHeld(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return errors.Is(syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
