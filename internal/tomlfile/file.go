package tomlfile

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadFile returns a file's bytes, and refuses an oversized file without reading it.
func ReadFile(path string, limits Limits) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	limit := int64(limits.fileBytes())
	tooLarge := &fs.PathError{Op: "read", Path: path, Err: limits.fileTooLarge()}
	if info.Size() > limit {
		return nil, tooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if size, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, err
	} else if size > limit { // a pipe has no size to ask for
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

// ReadText is [ReadFile] for text that is never saved again. It returns UTF-8, with every kind of line ending as "\n".
func ReadText(path string, limits Limits) (string, error) {
	data, err := ReadFile(path, limits)
	if err != nil {
		return "", err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return string(data), err
}

// WriteFile replaces a file atomically: whatever happens, the old contents or the new ones are there, whole.
// It keeps the file's mode, follows symbolic links, and refuses a file that is read-only.
func WriteFile(path string, data []byte) error {
	target, err := followLinks(path)
	if err == nil {
		err = replace(target, data)
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, withoutPath(err))
	}
	return nil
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
		if path = target; !filepath.IsAbs(target) {
			path = dir + string(filepath.Separator) + target
		}
	}
	return "", errors.New("too many symbolic links")
}

func replace(path string, data []byte) (err error) {
	old, err := statWritable(path)
	if err != nil {
		return err
	}
	// Unlike os.CreateTemp, this gives a new file the mode that the user's umask asks for.
	name := filepath.Join(filepath.Dir(path), ".saving-"+rand.Text())
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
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
		return err
	}
	if err := temp.Sync(); err != nil {
		return err
	}
	if err := temp.Close(); err != nil {
		return err
	}
	return atomic.ReplaceFile(name, path)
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
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}
