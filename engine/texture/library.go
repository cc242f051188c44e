package texture

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/textures"
)

// A Library holds built-in packs: those that a level calls by a name, and not by a path.
//
// The nil library is for making games. It has the program's own packs, and a copy on disk wins over each.
// A finished game has a library from [NewLibrary], so that it looks the same wherever it is started.
type Library struct{ files fs.FS }

// NewLibrary returns a library of the packs in the top folders of some files. Nothing on disk takes their place.
func NewLibrary(files fs.FS) *Library { return &Library{files} }

func (l *Library) folders() fs.FS {
	if l == nil {
		return textures.FS
	}
	return l.files
}

// Names returns those of the packs, the default one first.
func (l *Library) Names() (names []string) {
	manifests, _ := fs.Glob(l.folders(), "*/"+ManifestName) // It fails only for a bad pattern.
	for _, manifest := range manifests {
		if name := path.Dir(manifest); name == DefaultPack {
			names = slices.Insert(names, 0, name)
		} else {
			names = append(names, name)
		}
	}
	return names
}

// Has reports whether name, in any letter case, is that of one of the packs.
func (l *Library) Has(name string) bool { return slices.Contains(l.Names(), strings.ToLower(name)) }

// Open opens a pack. In the nil library a copy under textures/ in one of the [OverrideFolders] wins over the embedded
// one, which still supplies whatever the copy lacks.
func (l *Library) Open(name string) (*Pack, error) {
	if !l.Has(name) {
		return nil, fmt.Errorf("%s: %w", name, ErrNoPack)
	}
	name = strings.ToLower(name)
	original, err := l.original(name)
	if err != nil || l != nil {
		return original, err
	}
	for _, above := range OverrideFolders() {
		folder := filepath.Join(above, Folder, name)
		if !file.IsFolder(folder) {
			continue
		}
		p, err := Open(folder)
		if err != nil {
			return nil, err
		}
		p.builtIn = name
		fillIn(p.entries, original.entries)
		fillIn(p.sounds, original.sounds)
		return p, nil
	}
	return original, nil
}

func (l *Library) original(name string) (*Pack, error) {
	fsys, err := fs.Sub(l.folders(), name)
	if err != nil {
		return nil, err
	}
	p, err := OpenFS(fsys, name)
	if err != nil {
		return nil, err
	}
	p.builtIn = name
	return p, nil
}

// OverrideFolders returns the folders in which a copy of something embedded wins over it: the working folder, then the program's.
func OverrideFolders() []string {
	folders := []string{"."}
	if program, err := os.Executable(); err == nil {
		folders = append(folders, filepath.Dir(program))
	}
	return folders
}

// fillIn adds to m the keys that only other has.
func fillIn[T any](m, other map[string]*T) {
	for name, value := range other {
		if m[name] == nil {
			m[name] = value
		}
	}
}
