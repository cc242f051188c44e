package profile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/internal/storage"
)

// prefsFormat is the format of the settings and progress files.
const prefsFormat = 1

// A prefsFile is a TOML file in the player's store. People may edit it, and two games may run at once, so it is read afresh
// before each change, and only the changed keys are written. A mistake in it costs only the value that it is in.
type prefsFile struct {
	store storage.Store
	name  string
}

// errDamaged marks a file that this program can make nothing of, and that no newer one wrote.
var errDamaged = errors.New("damaged")

// ErrNotStored marks a failure to write.
var ErrNotStored = errors.New("was not saved")

// parse returns the file without the lines that are not TOML, and a problem for each of those. A missing file is empty.
func (f prefsFile) parse() (*tomlfile.Document, file.Problems, error) {
	where := f.store.Where(f.name)
	data, err := f.store.Read(f.name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, file.ProblemsOf(where, err).Err()
	}
	if format := tomlfile.Format(data); format > prefsFormat {
		return nil, nil, fmt.Errorf("%s: format %d is from a newer Gridcast, so the file is left alone", where, format)
	}
	doc, err := tomlfile.Parse(where, data, tomlfile.Limits{})
	if err == nil {
		return doc, nil, nil
	}
	if doc, typos := withoutTypos(where, data); doc != nil {
		return doc, typos, nil
	}
	return nil, nil, errors.Join(file.ProblemsOf(where, err).Err(), errDamaged)
}

// withoutTypos parses a file a line at a time, and makes a comment of each that does not fit. It returns nil if the file is
// not text, or is too long for a person to have typed.
func withoutTypos(where string, data []byte) (doc *tomlfile.Document, typos file.Problems) {
	const mostBytes, mostLines, longestValue = 64 << 10, 500, 8
	lines, kept := bytes.SplitAfter(data, []byte("\n")), []byte{}
	if len(data) > mostBytes || len(lines) > mostLines {
		return nil, nil
	}
	keep := func(more ...[]byte) error {
		longer := slices.Concat(kept, slices.Concat(more...))
		parsed, err := tomlfile.Parse(where, longer, tomlfile.Limits{})
		if err == nil {
			doc, kept = parsed, longer
		}
		return err
	}
	for at, taken := 0, 0; at < len(lines); at += taken {
		err := keep(lines[at])
		cause := file.ProblemsOf(where, err)
		for taken = 1; err != nil && taken < min(longestValue, len(lines)-at); {
			taken++
			err = keep(lines[at : at+taken]...)
		}
		if err == nil {
			continue
		}
		taken = 1
		if keep([]byte("# "), lines[at]) != nil {
			return nil, nil
		}
		typos = append(typos, file.Errorf(where, at+1, "%s; the line is passed over", cause[0].Message)...)
	}
	return doc, typos
}

// read hands each of the file's keys to take. It returns the mistakes that it passed over, or why it could read nothing.
func (f prefsFile) read(take func(*reader, *tomlfile.Node)) (file.Problems, error) {
	doc, typos, err := f.parse()
	if err != nil {
		return nil, err
	}
	r := &reader{doc.Name, typos}
	for _, n := range doc.Root.Children {
		if keyOf(n) != "format" {
			take(r, n)
		}
	}
	return r.problems.Sorted(), nil
}

// load is read, and sets a damaged file aside. Its error is all that there is to tell.
func (f prefsFile) load(take func(*reader, *tomlfile.Node)) error {
	mistakes, err := f.read(take)
	return errors.Join(mistakes.Err(), f.setAsideIfDamaged(err))
}

func (f prefsFile) setAsideIfDamaged(err error) error {
	if !errors.Is(err, errDamaged) {
		return err
	}
	cause := file.ProblemsOf(f.name, err)
	aside, err := storage.FreeName(f.store, f.name+".damaged", "")
	if err == nil {
		err = storage.Rename(f.store, f.name, aside)
	}
	if err != nil {
		return fmt.Errorf("%v; it could not be set aside: %w", cause, err)
	}
	return fmt.Errorf("%v; the file is set aside as %s", cause, aside)
}

// change writes some keys, in rounds that each see what the one before has done.
// Its error may tell only of a damaged file that it set aside first.
func (f prefsFile) change(rounds ...tomlfile.Table) error {
	if len(slices.Concat(rounds...)) == 0 {
		return nil
	}
	doc, _, trouble := f.parse()
	trouble = f.setAsideIfDamaged(trouble)
	if doc == nil {
		doc, _, _ = f.parse()
		if doc == nil {
			return trouble
		}
	}
	text := doc.Apply(tomlfile.Table{{Key: "format", Value: prefsFormat}})
	for _, changes := range rounds {
		doc, err := tomlfile.Parse(f.name, text, tomlfile.Limits{})
		if err != nil {
			return err
		}
		text = doc.Apply(changes)
	}
	if err := f.store.Write(f.name, text); err != nil {
		return fmt.Errorf("%s %w: %w", f.name, ErrNotStored, err)
	}
	return trouble
}
