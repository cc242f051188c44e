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

	var bindings tomlfile.Table
	defined := doc.Root.Child("textures")
	for _, match := range s.matches {
		if defined.Child(match.Name) != nil { // A line with a fault is its author's to mend.
			continue
		}
		relative, err := filepath.Rel(filepath.Dir(path), filepath.Join(s.pack.Path, match.File))
		if err != nil {
			return err
		}
		binding := tomlfile.Change{Key: match.Name, Value: filepath.ToSlash(relative)}
		if same := defined.Child(match.Texture); same != nil && same.IsTable() { // It is a cell, or an animation.
			var copied tomlfile.Table
			for _, n := range same.Children {
				copied = append(copied, tomlfile.Change{Key: n.Key, Value: tomlfile.Verbatim(doc.Source(n))})
			}
			binding.Value = copied
		}
		bindings = append(bindings, binding)
	}
	if err := file.Write(path, doc.Apply(tomlfile.Table{{Key: "textures", Value: bindings}})); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "%s: wrote %d names\n", path, len(bindings))
	return nil
}
