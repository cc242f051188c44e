package file

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/natefinch/atomic"
)

// Write replaces a file atomically: whatever happens, the old contents or the new ones are there, whole.
// It keeps the file's mode, follows symbolic links, and refuses a file that is read-only.
func Write(path string, data []byte) error {
	var b Batch
	b.Write(path, data)
	return b.Commit()
}

// followLinks returns the file that a path leads to, which need not exist yet.
func followLinks(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		dir, name := filepath.Split(path)
		dir, err := filepath.EvalSymlinks(dir + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(dir, name)
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil // not a link
		}
		path = target
		if !filepath.IsAbs(target) {
			path = dir + string(filepath.Separator) + target
		}
	}
	return "", errors.New("too many symbolic links")
}

// writeBeside writes a hidden file that is ready to replace another, and returns its path.
func writeBeside(path string, data []byte) (_ string, err error) {
	old, err := statWritable(path)
	if err != nil {
		return "", err
	}
	// Unlike os.CreateTemp, this gives a new file the mode that the user's umask asks for.
	name := filepath.Join(filepath.Dir(path), ".saving-"+rand.Text())
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	defer func() {
		if err != nil {
			temp.Close()
			os.Remove(name)
		}
	}()
	if old != nil {
		_ = temp.Chmod(old.Mode()) // some file systems have no modes
	}
	if _, err := temp.Write(data); err != nil {
		return "", err
	}
	if err := temp.Sync(); err != nil {
		return "", err
	}
	return name, temp.Close()
}

func replace(temp, path string) error {
	return retry(isBusy, time.Sleep, func() error { return atomic.ReplaceFile(temp, path) })
}

// retry tries again for about a second while a file is busy.
func retry(busy func(error) bool, sleep func(time.Duration), try func() error) error {
	for pause := time.Millisecond; ; pause *= 2 {
		switch err := try(); {
		case !busy(err):
			return err
		case pause > time.Second*3/4:
			return fmt.Errorf("another program may have it open (%w)", Cause(err))
		}
		sleep(pause)
	}
}

// isBusy reports whether an error may only mean that another program, such as a virus scanner, is reading the file.
// Windows alone minds that.
func isBusy(err error) bool {
	const accessDenied, sharingViolation, lockViolation = 5, 32, 33
	code, _ := errors.AsType[syscall.Errno](err)
	return runtime.GOOS == "windows" && (code == accessDenied || code == sharingViolation || code == lockViolation)
}

// statWritable describes the file that is about to be replaced, or returns nil if there is none.
// Renaming alone would ignore the file's own permissions.
func statWritable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Mode()&0o222 == 0:
		return nil, errors.New("it is read-only")
	}
	return info, retry(isBusy, time.Sleep, func() error {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return file.Close()
	})
}
