// Package bundle is the zip in which an exported game travels: at the end of an executable, or inside a web page.
package bundle

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"slices"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/level"
	"github.com/gridcast/gridcast/engine/texture"
)

// What a bundle holds.
const (
	// Game is the folder of the game.
	Game = "game"
	// Packs has a folder for each built-in pack, with only what the game uses of it.
	Packs    = "packs"
	Licenses = "licenses.txt"
)

// Append adds a bundle of some files to a program. The same files always give the same bytes.
//
// Of several files with one content, the later are empty, with the name of the first as their comment.
func Append(program []byte, files map[string][]byte) ([]byte, error) {
	out := bytes.NewBuffer(slices.Clip(program))
	archive := zip.NewWriter(out)
	archive.SetOffset(int64(len(program)))
	first := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		data := files[name]
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Comment: first[string(data)]}
		if header.Comment == "" {
			first[string(data)] = name
		} else {
			data = nil
		}
		w, err := archive.CreateHeader(header)
		if err == nil {
			_, err = w.Write(data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// Files are those of a bundle that has been opened.
type Files struct{ fs.FS }

// Game reads the game, whose built-in packs are the bundle's. It is nil if its file cannot be read at all.
func (f *Files) Game() (*level.Game, file.Problems) {
	own, _ := fs.Sub(f.FS, Game) // It fails only for a bad name.
	packs, _ := fs.Sub(f.FS, Packs)
	g, problems := level.ReadGame(own, Game)
	if g != nil {
		g.Library = texture.NewLibrary(packs)
	}
	return g, problems
}

// Licenses returns the text of the licences. A page has them as HTML instead.
func (f *Files) Licenses() ([]byte, error) { return fs.ReadFile(f.FS, Licenses) }

// Open opens the bundle that something ends with.
func Open(r io.ReaderAt, size int64) (*Files, error) {
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return nil, err
	}
	byName := map[string]*zip.File{}
	for _, f := range archive.File {
		if original, name := byName[f.Comment], f.Name; original != nil {
			*f = *original
			f.Name = name
		}
		byName[f.Name] = f
	}
	return &Files{archive}, nil
}
