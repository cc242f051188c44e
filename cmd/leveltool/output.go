package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/internal/assets"
	"github.com/gridcast/gridcast/internal/assets/desktop"
	"github.com/gridcast/gridcast/internal/convert"
)

// levelOutput is the flags of a command that writes a new level.
type levelOutput struct {
	Out   string `short:"o" required:"" placeholder:"OUT.toml" help:"The level file to write, or the folder for a game."`
	Force bool   `help:"Write over files that are already there."`
}

func (o levelOutput) Validate() error {
	if o.Out == "" || convert.IsForeign(o.Out) { // A level of such a name would be opened as another program's map.
		return fmt.Errorf("--out must name a .toml file, not %q", o.Out)
	}
	return nil
}

// report says how writing the level went.
func (o levelOutput) report(l *level.Level, err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w; --force writes over it", err)
	}
	if err == nil {
		fmt.Fprintf(os.Stderr, "Wrote %s: %s, %d x %d cells\n", o.Out, l.Name, l.Map.Width, l.Map.Height)
	}
	return err
}

// checkPictureName refuses a name that is not that of the picture to be written, and so may be that of some other file.
func checkPictureName(flag, name string, extensions ...string) error {
	if !slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) {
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
