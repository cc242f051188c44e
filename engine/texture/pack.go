package texture

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gridcast/gridcast/engine/file"

	"golang.org/x/text/unicode/norm"

	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// A Pack is a folder or a zip of pictures and sounds, as it was when it was opened. It decodes a picture when a [Chain]
// first needs it. Threads may share a pack, and it needs no closing.
type Pack struct {
	// Name, Author and License come from pack.toml. Without one, the name is the folder's or the zip's.
	Name, Author, License string
	// Path is the folder or zip, and empty for a pack that is not on disk.
	Path string
	// Warnings are what is wrong with pack.toml and with the list of files.
	Warnings []Warning

	builtIn     string // Its name, if it is a built-in pack or a copy of one.
	manifest    string // The path of its pack.toml, if it has one.
	folders     []string
	files       []*packFile
	pictures    []*entry          // One for each picture file, in the order of their claim to a name.
	entries     map[string]*entry // By the key of every name that leads to one.
	sounds      map[string]*packFile
	unsupported []unsupportedFile
	ranked      func() []candidate // Remembers what rank returns.
	cache       *cache
}

// A Warning is a fault that leaves the rest of a pack usable.
type Warning struct {
	// File and Line say where the fault is. File is empty for a name that is in no pack.
	File string
	Line int
	// Texture is the name that was being looked up, if any.
	Texture string
	Message string
}

// String returns "file:line: message", without the parts that w lacks.
func (w Warning) String() string {
	return file.Problem{File: w.File, Line: w.Line, Message: w.Message}.String()
}

// Folders returns the folders on disk that make up the pack, for a program that watches them. A zip has none.
func (p *Pack) Folders() []string {
	if p.Path == "" {
		return nil
	}
	return p.folders
}

// Files returns the files on disk that a texture is made from: its pictures, or the pack's one file.
func (p *Pack) Files(name string) (paths []string) {
	e := p.entries[key(name)]
	if e == nil || p.Path == "" {
		return nil
	}
	if len(p.folders) == 0 {
		return []string{p.Path}
	}
	for _, f := range e.files {
		paths = append(paths, filepath.Join(p.Path, filepath.FromSlash(f.path)))
	}
	return paths
}

// Manifest returns the path within the pack of its pack.toml, or "" if it has none.
func (p *Pack) Manifest() string { return p.manifest }

// Has reports whether the pack has a texture of that name.
func (p *Pack) Has(name string) bool { return p.entries[key(name)] != nil }

// Names returns the shortest name of each texture, in alphabetical order. It leaves out the file names of the
// pictures that pack.toml cuts up or strings together.
func (p *Pack) Names() []string {
	var names []string
	for _, e := range p.listed() {
		names = append(names, e.name)
	}
	return names
}

func (p *Pack) listed() []*entry {
	listed := map[*entry]bool{}
	for _, e := range p.entries {
		if !e.unlisted && p.entries[key(e.name)] == e {
			listed[e] = true
		}
	}
	return slices.SortedFunc(maps.Keys(listed), func(a, b *entry) int { return cmp.Compare(key(a.name), key(b.name)) })
}

// key is the form in which names and paths are compared. A Mac writes the accents of a file's name apart from their letters.
func key(name string) string {
	return strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")))
}

func newPack(name string, found *listing) (*Pack, error) {
	p := &Pack{
		Name: name, Warnings: found.warnings, unsupported: found.unsupported, folders: found.folders, files: found.files,
		entries: map[string]*entry{}, sounds: map[string]*packFile{}, cache: &cache{},
	}
	p.ranked = sync.OnceValue(p.rank)
	// Whichever file is nearest the top has a name, so a picture that is added further down takes nothing from it.
	slices.SortStableFunc(found.files, func(a, b *packFile) int {
		return cmp.Or(
			cmp.Compare(depth(a.path), depth(b.path)),
			cmp.Compare(stem(a.path), stem(b.path)),
			cmp.Compare(imagefile.Rank(a.path), imagefile.Rank(b.path)),
			cmp.Compare(audio.Rank(a.path), audio.Rank(b.path)),
		)
	})
	var manifest *packFile
	for _, f := range found.files {
		switch {
		case imagefile.IsPicture(f.path):
			p.addPicture(f)
		case audio.IsSound(f.path):
			if name := key(stem(path.Base(f.path))); p.sounds[name] == nil {
				p.sounds[name] = f
			}
		case manifest == nil:
			manifest = f
		default:
			p.Warnings = append(p.Warnings, Warning{File: f.label, Message: "ignored, because the pack already has " + manifest.path})
		}
	}
	if manifest != nil {
		p.manifest = manifest.path
		if err := p.readManifest(manifest); err != nil {
			return nil, err
		}
	}
	if len(p.pictures) == 0 && len(p.sounds) == 0 {
		p.Warnings = append(p.Warnings, Warning{File: name, Message: "the pack holds no " + imagefile.Formats + " picture"})
		if len(p.unsupported) > 0 {
			p.Warnings = append(p.Warnings, p.unsupported[0].Warning)
		}
	}
	return p, nil
}

// addPicture gives a picture each of its names that is still free: for a/b/c.png these are c, b/c and a/b/c, and then the
// same with the extension.
func (p *Pack) addPicture(f *packFile) {
	const longestTail = 8 // Folders. Beyond that, only the whole path is a name.
	e := &entry{files: []*packFile{f}}
	p.pictures = append(p.pictures, e)
	for _, whole := range []string{stem(f.path), f.path} {
		parts := strings.Split(whole, "/")
		for first := len(parts) - 1; first >= 0; first-- {
			if len(parts)-first > longestTail {
				first = 0
			}
			name := strings.Join(parts[first:], "/")
			if owner := p.entries[key(name)]; owner == nil {
				p.entries[key(name)] = e
				e.name = cmp.Or(e.name, name)
			} else if name == owner.name && owner.rival == nil && depth(owner.files[0].path) == depth(f.path) {
				owner.rival = f
			}
		}
	}
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
func depth(name string) int   { return strings.Count(name, "/") }
