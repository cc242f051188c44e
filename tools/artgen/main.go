// Artgen draws the built-in texture packs into the working folder. "go generate ./textures" runs it.
//
// With arguments, it draws only the packs that they name.
//
// The recipes are in the packages dungeon, station and ruin. They paint surfaces with paint and motif, model sprites
// with sculpt and figure, and make sounds with synth; package pack turns them into files.
//
// Every run writes the same bytes. The committed files are those of amd64: where Go fuses a multiplication with an
// addition, as on arm64, some pixels and samples may round the other way.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/gridcast/gridcast/tools/artgen/dungeon"
	"github.com/gridcast/gridcast/tools/artgen/pack"
	"github.com/gridcast/gridcast/tools/artgen/ruin"
	"github.com/gridcast/gridcast/tools/artgen/station"
)

func packs() []pack.Pack { return []pack.Pack{dungeon.Pack(), station.Pack(), ruin.Pack()} }

func main() {
	only := os.Args[1:]
	for _, p := range packs() {
		if len(only) > 0 && !slices.Contains(only, p.Name) {
			continue
		}
		if err := write(p, p.Name); err != nil {
			fmt.Fprintln(os.Stderr, "artgen:", err)
			os.Exit(1)
		}
	}
}

// write puts a pack's files in a folder, and leaves any others there alone.
func write(p pack.Pack, folder string) error {
	files, err := p.Files()
	if err != nil {
		return err
	}
	for name, data := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
