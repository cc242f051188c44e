package project

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/engine/file/tomlfile"
	"github.com/gridcast/gridcast/engine/texture"
	"github.com/gridcast/gridcast/engine/texture/audio"
	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// A MediaFile is a picture or a sound on its way into a pack.
type MediaFile struct {
	// Path is where it comes from, and Name what it will be known by.
	Path, Name string
	// Picture is nil for a sound, and Length is zero for a picture.
	Picture image.Image
	Length  time.Duration
	// Cuts are the textures that are made of a sheet, by what their names add to Name.
	Cuts map[string]texture.Definition

	data      []byte
	isRedrawn bool
}

// IsMediaFile reports whether a file has the name of a picture or a sound.
func IsMediaFile(path string) bool { return imagefile.IsPicture(path) || audio.IsSound(path) }

// ReadMediaFile reads a picture or a sound, and refuses one that a pack could not use.
func ReadMediaFile(path string) (m *MediaFile, err error) {
	m = &MediaFile{Path: path, Name: Slug(file.Stem(path))}
	if audio.IsSound(path) {
		if m.data, err = file.Read(path, texture.MaxSoundBytes); err == nil {
			m.Length, err = audio.Length(m.data)
		}
	} else if m.data, err = file.Read(path, imagefile.MaxBytes); err == nil {
		m.Picture, err = imagefile.Decode(bytes.NewReader(m.data))
	}
	if err != nil {
		return nil, file.Cause(err)
	}
	return m, nil
}

// Redraw gives it another picture, which becomes a PNG.
func (m *MediaFile) Redraw(picture image.Image) {
	var data bytes.Buffer
	_ = png.Encode(&data, picture) // It fails only with its writer.
	m.Picture, m.data, m.isRedrawn = picture, data.Bytes(), true
}

// FileName returns what its file is called in the pack.
func (m *MediaFile) FileName() string {
	if m.isRedrawn {
		return m.Name + "-turned.png"
	}
	return m.Name + strings.ToLower(filepath.Ext(m.Path))
}

// Displaces reports whether the pack in a folder has another file where this one would go.
func (m *MediaFile) Displaces(folder string) bool {
	_, err := file.FolderTree(folder).Find(m.FileName())
	return err == nil && !file.IsWithin(m.Path, folder) && !m.isIn(folder)
}

func (m *MediaFile) isIn(folder string) bool {
	data, err := file.FolderTree(folder).Read(m.FileName(), len(m.data))
	return err == nil && bytes.Equal(data, m.data)
}

// CopyInto puts it in the pack in a folder, and its cuts in that pack's pack.toml. Unless it is to replace the file
// that it displaces, it gets another Name if the pack has that one. If it fails, nothing has changed.
func (m *MediaFile) CopyInto(folder string, replace bool) error {
	var batch file.Batch
	tree, manifest := file.FolderTree(folder), texture.ManifestName
	pack, err := texture.Open(folder)
	if entries, _ := os.ReadDir(folder); len(entries) == 0 {
		pack, err = nil, nil
	}
	if err != nil {
		return err
	}
	if pack != nil {
		manifest = cmp.Or(pack.Manifest(), manifest)
	}
	if pack != nil && len(m.Cuts) > 0 && pack.Manifest() == "" && pack.IsWhole(nil) {
		return fmt.Errorf("the pictures of %s are matched by likeness, which a %s would end; first keep the matching with: leveltool pack --write %[1]s", folder, manifest)
	}
	name := m.place(&batch, folder, pack, replace)
	if pack == nil || len(m.Cuts) > 0 { // Without the file, a new pack would be taken for a download.
		old, err := tree.Read(manifest, tomlfile.MaxBytes)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		text, err := texture.Define(tree.Path(manifest), old, m.definitions(file.NameFor(filepath.Join(folder, manifest), filepath.Join(folder, name))))
		if err != nil {
			return err
		}
		batch.WriteWithin(folder, manifest, text)
	}
	return batch.Commit()
}

// place adds the file to a batch unless the pack, which may be nil, has it already. It returns its path in the pack.
func (m *MediaFile) place(batch *file.Batch, folder string, pack *texture.Pack, replace bool) string {
	if within, err := filepath.Rel(file.Resolve(folder), file.Resolve(m.Path)); err == nil && filepath.IsLocal(within) && !m.isRedrawn {
		if len(m.Cuts) == 0 {
			m.Name = file.Stem(within)
		}
		return within
	}
	tree := file.FolderTree(folder)
	m.Name = Unused(m.Name, func(name string) bool {
		m.Name = name
		_, missing := tree.Find(m.FileName())
		isKnown := pack != nil && (m.Picture != nil && pack.Has(name) || m.Picture == nil && pack.HasSound(name))
		return !replace && !m.isIn(folder) && (missing == nil || isKnown)
	})
	name, _ := tree.Find(m.FileName()) // As it is spelled, if it is there.
	batch.WriteWithin(folder, name, m.data)
	return name
}

func (m *MediaFile) definitions(picture string) map[string]texture.Definition {
	named := map[string]texture.Definition{}
	for ending, d := range m.Cuts {
		d.Files = []string{picture}
		named[m.Name+ending] = d
	}
	return named
}
