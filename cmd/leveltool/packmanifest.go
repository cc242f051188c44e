package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture"
)

// manifestName returns where in a folder its pack.toml is, or would be.
func manifestName(pack *texture.Pack) string { return cmp.Or(pack.Manifest(), texture.ManifestName) }

func manifestPath(pack *texture.Pack) string {
	return filepath.Join(pack.Path, filepath.FromSlash(manifestName(pack)))
}

// manifest binds each matched name to its picture, and counts those. A pack.toml that is already there keeps all that it says.
func (s *survey) manifest() (text []byte, added int, err error) {
	path := manifestPath(s.pack)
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
