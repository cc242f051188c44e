// Package storage keeps what a player would not want to lose: settings, progress, saves and screenshots.
package storage

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"sync"
)

// MaxBytes is the size of the largest file that a store need read.
const MaxBytes = 64 << 20

// A Store holds small files, each under a name with forward slashes such as "saves/quick.save". Its methods may block, and
// may be called from any goroutine.
type Store interface {
	// Read returns a file's bytes. Its error is [fs.ErrNotExist] if there is no such file.
	Read(name string) ([]byte, error)
	// Write makes or replaces a file. Whatever happens, the old bytes or the new ones are there, whole.
	Write(name string, data []byte) error
	// Remove deletes a file, if it is there.
	Remove(name string) error
	// List returns the names, without the folder, of the files directly in a folder. The top one is ".".
	List(folder string) ([]string, error)
	// Where returns what to call a file or a folder in a message.
	Where(name string) string
}

// Memory is a store that lasts as long as the program. The zero value is empty.
type Memory struct {
	mu    sync.Mutex
	files map[string][]byte
}

// Read implements [Store].
func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, found := m.files[name]
	if !found {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(data), nil
}

// Write implements [Store].
func (m *Memory) Write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[name] = slices.Clone(data)
	return nil
}

// Remove implements [Store].
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}

// List implements [Store].
func (m *Memory) List(folder string) ([]string, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var names []string
	for name := range m.files {
		if path.Dir(name) == folder {
			names = append(names, path.Base(name))
		}
	}
	slices.Sort(names)
	return names, nil
}

// Where implements [Store].
func (m *Memory) Where(name string) string { return name }

// Sub returns the part of a store that lies in a folder.
func Sub(s Store, folder string) Store { return sub{s, folder} }

type sub struct {
	whole  Store
	folder string
}

func (s sub) Read(name string) ([]byte, error) { return s.whole.Read(path.Join(s.folder, name)) }

func (s sub) Write(name string, data []byte) error {
	return s.whole.Write(path.Join(s.folder, name), data)
}

func (s sub) Remove(name string) error { return s.whole.Remove(path.Join(s.folder, name)) }

func (s sub) List(folder string) ([]string, error) { return s.whole.List(path.Join(s.folder, folder)) }

func (s sub) Where(name string) string { return s.whole.Where(path.Join(s.folder, name)) }

// FreeName returns the first of name, name-2, name-3 and so on that the store lacks. The number goes before an ending.
func FreeName(s Store, name, ending string) (string, error) {
	taken, err := s.List(path.Dir(name))
	free := name + ending
	for n := 2; slices.Contains(taken, path.Base(free)); n++ {
		free = name + "-" + strconv.Itoa(n) + ending
	}
	return free, err
}

// Rename gives a file another name.
func Rename(s Store, from, to string) error {
	data, err := s.Read(from)
	if err == nil {
		err = s.Write(to, data)
	}
	if err != nil {
		return err
	}
	return s.Remove(from)
}
