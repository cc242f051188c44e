package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
)

// storeFormat is the format of the settings and progress files.
const storeFormat = 1

// A store is a TOML file of Ts in the user's configuration folder. People may edit it, and two games may run at once, so
// it is read afresh before each change, and only the changed keys are written.
type store[T any] struct {
	// path is empty when the user has no such folder. Nothing is kept then.
	path string
	// blank returns the value of an empty file, and check finds what is wrong with one that decodes.
	blank func() T
	check func(*T, *tomlfile.Document) file.Problems
}

// errDamaged marks a file that this program can make nothing of, and that no newer one wrote.
var errDamaged = errors.New("damaged")

// read returns the file's value, or else the blank one. A missing file is no error.
func (s store[T]) read() (T, *tomlfile.Document, error) {
	data, err := file.Read(s.path, tomlfile.MaxBytes)
	if s.path == "" || errors.Is(err, fs.ErrNotExist) {
		data, err = nil, nil
	}
	if err != nil {
		return s.blank(), nil, file.ProblemsOf(s.path, err).Err()
	}
	if format := tomlfile.Format(data); format > storeFormat {
		return s.blank(), nil, fmt.Errorf("%s: format %d is from a newer Gridcast, so the file is left alone", s.path, format)
	}
	value := s.blank()
	doc, problems := tomlfile.Decode(s.path, data, &value)
	if len(problems) == 0 {
		problems = s.check(&value, doc)
	}
	if len(problems) > 0 {
		return s.blank(), nil, errors.Join(problems[:1].Err(), errDamaged)
	}
	return value, doc, nil
}

// load is read, and sets a damaged file aside.
func (s store[T]) load() (T, error) {
	value, _, err := s.read()
	return value, s.setAsideIfDamaged(err)
}

func (s store[T]) setAsideIfDamaged(err error) error {
	if !errors.Is(err, errDamaged) {
		return err
	}
	cause, aside := file.ProblemsOf(s.path, err), s.path+".damaged"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", s.path, n)
	}
	if err := os.Rename(s.path, aside); err != nil {
		return fmt.Errorf("%v; it could not be set aside: %w", cause, err)
	}
	return fmt.Errorf("%v; the file is set aside as %s", cause, filepath.Base(aside))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// change writes some keys. Its error may tell only of a damaged file that it set aside first.
func (s store[T]) change(changes tomlfile.Table) error {
	if s.path == "" || len(changes) == 0 {
		return nil
	}
	_, doc, trouble := s.read()
	if trouble = s.setAsideIfDamaged(trouble); doc == nil {
		if _, doc, _ = s.read(); doc == nil {
			return trouble
		}
	}
	err := os.MkdirAll(filepath.Dir(s.path), 0o755)
	if err == nil {
		err = file.Write(s.path, doc.Apply(append(tomlfile.Table{{Key: "format", Value: storeFormat}}, changes...)))
	}
	if err != nil {
		return fmt.Errorf("%s was not saved: %w", filepath.Base(s.path), err)
	}
	return trouble
}

// inFolder returns the path of a file in a folder, or "" for no folder.
func inFolder(folder, name string) string {
	if folder == "" {
		return ""
	}
	return filepath.Join(folder, name)
}
