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

// DefaultPack is the built-in pack in which every name is looked up last.
const DefaultPack = "dungeon"

// Folder is the name of the folder that holds packs, beside the program or in the working folder.
const Folder = "textures"

// BuiltInNames returns the names of the built-in packs, the default one first. An exported game has only those that it uses.
func BuiltInNames() (names []string) {
	manifests, _ := fs.Glob(textures.FS, "*/"+ManifestName) // It fails only for a bad pattern.
	for _, manifest := range manifests {
		if name := path.Dir(manifest); name == DefaultPack {
			names = slices.Insert(names, 0, name)
		} else {
			names = append(names, name)
		}
	}
	return names
}

// IsBuiltIn reports whether name, in any letter case, is that of a built-in pack.
func IsBuiltIn(name string) bool { return slices.Contains(BuiltInNames(), strings.ToLower(name)) }

// IsBuiltIn reports whether p is a built-in pack, or the copy that wins over one.
func (p *Pack) IsBuiltIn() bool { return p.builtIn != "" }

// IsDefault reports whether p is the default pack, or the copy that wins over it.
func (p *Pack) IsDefault() bool { return p.builtIn == DefaultPack }

// OverrideFolders returns the folders in which a copy of something embedded wins over it: the working folder, then the program's.
func OverrideFolders() []string {
	folders := []string{"."}
	if program, err := os.Executable(); err == nil {
		folders = append(folders, filepath.Dir(program))
	}
	return folders
}

// BuiltIn opens a built-in pack. A copy under textures/ in one of the [OverrideFolders] wins over the embedded one, which still
// supplies whatever the copy lacks.
func BuiltIn(name string) (*Pack, error) {
	if !IsBuiltIn(name) {
		return nil, fmt.Errorf("%s: %w", name, ErrNoPack)
	}
	name = strings.ToLower(name)
	embedded, err := Embedded(name)
	if err != nil {
		return nil, err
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
		fillIn(p.entries, embedded.entries)
		fillIn(p.sounds, embedded.sounds)
		return p, nil
	}
	return embedded, nil
}

// Embedded opens a built-in pack as it is inside the program, whatever is on disk.
func Embedded(name string) (*Pack, error) {
	fsys, err := fs.Sub(textures.FS, name)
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

// fillIn adds to m the keys that only other has.
func fillIn[T any](m, other map[string]*T) {
	for name, value := range other {
		if m[name] == nil {
			m[name] = value
		}
	}
}
