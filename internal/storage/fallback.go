package storage

import (
	"errors"
	"io/fs"
	"slices"
)

// WithFallback returns a store that keeps in memory whatever s refuses, so that a game whose storage is full or forbidden
// still has its saves until it closes. Write returns the refusal all the same.
func WithFallback(s Store) Store { return &fallback{Store: s} }

type fallback struct {
	Store
	refused Memory
}

func (f *fallback) Read(name string) ([]byte, error) {
	if data, err := f.refused.Read(name); !errors.Is(err, fs.ErrNotExist) {
		return data, err
	}
	return f.Store.Read(name)
}

func (f *fallback) Write(name string, data []byte) error {
	if err := f.Store.Write(name, data); err != nil {
		return errors.Join(err, f.refused.Write(name, data))
	}
	return f.refused.Remove(name)
}

func (f *fallback) Remove(name string) error {
	return errors.Join(f.refused.Remove(name), f.Store.Remove(name))
}

func (f *fallback) List(folder string) ([]string, error) {
	names, err := f.Store.List(folder)
	if refused, _ := f.refused.List(folder); len(refused) > 0 {
		return slices.Compact(slices.Sorted(slices.Values(append(names, refused...)))), nil
	}
	return names, err
}

// Refusing returns an empty store that gives a reason for taking nothing, to stand in for one that could not be found.
func Refusing(reason error) Store { return &refusing{reason: reason} }

type refusing struct {
	Memory
	reason error
}

func (r *refusing) Write(string, []byte) error { return r.reason }
