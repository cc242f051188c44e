package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture"
)

// manifestPath returns where a folder's pack.toml is, or would be.
func manifestPath(pack *texture.Pack) string {
	return filepath.Join(pack.Path, filepath.FromSlash(cmp.Or(pack.Manifest(), texture.ManifestName)))
}

// writeManifest binds each matched name to its picture. A pack.toml that is already there keeps all that it says.
func (s *survey) writeManifest() error {
	path := manifestPath(s.pack)
	text := fmt.Appendf(nil, "format = %d\nname = %s\n\n# Each name was matched by likeness. Change any of the paths, or add names.\n[textures]\n",
		texture.ManifestFormat, tomlfile.Quote(s.pack.Name))
	if s.pack.Manifest() != "" {
		var err error
		if text, err = file.Read(path, tomlfile.MaxBytes); err != nil {
			return file.ProblemsOf(path, err).Err()
		}
	}
	doc, err := tomlfile.Parse(path, text, tomlfile.Limits{})
	if err != nil {
		return err
	}

	bindings := map[string]texture.Definition{}
	for _, match := range s.matches {
		if doc.Root.Child("textures").Child(match.Name) != nil { // A line with a fault is its author's to mend.
			continue
		}
		for i, inPack := range match.Files {
			relative, err := filepath.Rel(filepath.Dir(path), filepath.Join(s.pack.Path, inPack))
			if err != nil {
				return err
			}
			match.Files[i] = filepath.ToSlash(relative)
		}
		bindings[match.Name] = match.Definition
	}
	if text, err = texture.Define(path, text, bindings); err != nil {
		return err
	}
	if err := file.Write(path, text); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%s: wrote %d names\n", path, len(bindings))
	return nil
}
