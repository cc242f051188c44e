package packsurvey

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture"
)

// ManifestName returns where in a folder its pack.toml is, or would be.
func ManifestName(pack *texture.Pack) string { return cmp.Or(pack.Manifest(), texture.ManifestName) }

// ManifestPath is [ManifestName] as a path on disk.
func ManifestPath(pack *texture.Pack) string {
	return filepath.Join(pack.Path, filepath.FromSlash(ManifestName(pack)))
}

// Manifest returns a pack.toml that binds each matched name to its picture, and counts those. One that is already there
// keeps all that it says.
func (s *Survey) Manifest() (text []byte, added int, err error) {
	path := ManifestPath(s.pack)
	text = fmt.Appendf(nil, "format = %d\nname = %s\n\n# Each name was matched by likeness. Change any of the paths, or add names.\n[textures]\n",
		texture.ManifestFormat, tomlfile.Quote(s.pack.Name))
	if s.pack.Manifest() != "" {
		if text, err = file.Read(path, tomlfile.MaxBytes); err != nil {
			return nil, 0, file.ProblemsOf(path, err).Err()
		}
	}
	doc, err := tomlfile.Parse(path, text, tomlfile.Limits{})
	if err != nil {
		return nil, 0, err
	}

	bindings := map[string]texture.Definition{}
	for _, match := range s.matches {
		if doc.Root.Child("textures").Child(match.Name) != nil { // A line with a fault is its author's to mend.
			continue
		}
		for i, inPack := range match.Files {
			relative, err := filepath.Rel(filepath.Dir(path), filepath.Join(s.pack.Path, inPack))
			if err != nil {
				return nil, 0, err
			}
			match.Files[i] = filepath.ToSlash(relative)
		}
		bindings[match.Name] = match.Definition
	}
	text, err = texture.Define(path, text, bindings)
	return text, len(bindings), err
}
