package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/convert"
)

// checkLevelName refuses a name under which a level would be opened as another program's map.
func checkLevelName(out string) error {
	if out == "" || convert.IsForeign(out) {
		return fmt.Errorf("--out must name a .toml file, not %q", out)
	}
	return nil
}

func printWritten(path string, l *level.Level) {
	fmt.Fprintf(os.Stderr, "Wrote %s: %s, %d x %d cells\n", path, l.Name, l.Map.Width, l.Map.Height)
}

// checkPictureName refuses a name that is not that of the picture to be written, and so may be that of some other file.
func checkPictureName(flag, name string, extensions ...string) error {
	if !file.HasExtension(name, extensions...) {
		return fmt.Errorf("%s must name a %s file, not %q", flag, strings.Join(extensions, " or "), name)
	}
	return nil
}

// checkNotRead refuses to write a picture over one of the files that it is made from.
func checkNotRead(out string, read []string) error {
	if file.IsAmong(out, read) {
		return fmt.Errorf("%s is being read, and is never written over; choose another name", out)
	}
	return nil
}

// filesOf returns the files on disk that a scene was read from.
func filesOf(scene *assets.Scene) []string {
	files := []string{scene.Source.File}
	if imported := desktop.ImportOf(scene); imported != nil {
		files = append(files, imported.Sources...)
	}
	for _, use := range scene.Level.Textures() {
		for _, pack := range scene.Chain {
			files = append(files, pack.Files(use.Name)...)
		}
	}
	return files
}
