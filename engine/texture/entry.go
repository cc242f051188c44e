package texture

import (
	"fmt"
	"image"

	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// An entry is what a name in a pack leads to: the files of one texture or animation, and how to cut them.
type entry struct {
	name string
	// Definition has no Files: those are found, as files.
	Definition
	files []*packFile

	place    Warning   // Where pack.toml defines it.
	rival    *packFile // Another file with as good a claim to the name.
	unlisted bool      // It is a picture that pack.toml makes other textures of.
	tile     bool      // It is one cell of the sheet that has the name.
	sprite   bool      // It is wanted as something that has no backdrop.
}

// id tells an entry from the others of its pack, and stays the same when its files change.
func (e *entry) id() string {
	if e.tile {
		return key(e.name) + e.First.String()
	}
	return key(e.name)
}

// An entryVersion changes whenever decoding the entry may give something else. It keeps no file in memory.
type entryVersion struct {
	Definition
	sprite bool
	files  []fileVersion
}

func (e *entry) version() entryVersion {
	v := entryVersion{e.Definition, e.sprite, make([]fileVersion, len(e.files))}
	for i, f := range e.files {
		v.files[i] = f.fileVersion()
	}
	return v
}

// as returns the entry as it is drawn for a want.
func (e *entry) as(w want) *entry {
	drawn := *e
	drawn.sprite, drawn.Once = w.sprite, e.Once || w.once
	return &drawn
}

// A piece is all that goes into making one texture. Entries that have equal pieces share the texture.
type piece struct {
	file         *packFile
	cell         image.Rectangle
	detail       int
	transparent  string
	sprite, glow bool
}

// pieces returns those of each facing, in the order of the frames, with at most 2^detail texels along a side.
// It reads no more than the headers of the pictures.
func (e *entry) pieces(detail int) ([][]piece, *Warning) {
	pieces := make([][]piece, e.facings())
	for _, f := range e.files {
		size, err := f.pictureSize()
		if err != nil {
			return nil, f.warning(err)
		}
		for facing := range pieces {
			for frame := range e.frames() {
				cell, err := e.cell(size, frame, facing)
				if err != nil {
					return nil, &Warning{File: e.place.File, Line: e.place.Line, Message: fmt.Sprintf("%s: %s %v", e.name, f.path, err)}
				}
				pieces[facing] = append(pieces[facing], piece{f, cell, detail, e.Transparent, e.sprite, e.Glow})
			}
		}
	}
	return pieces, nil
}

// cutFrom makes the piece's texture of its file's picture.
func (p piece) cutFrom(whole image.Image) *Texture {
	if backdrop, err := ParseColor(p.transparent); err == nil {
		whole = imagefile.Without(whole, p.cell, backdrop)
	} else if p.sprite && p.transparent != NoColor {
		if cutOut, ok := imagefile.CutOut(whole, p.cell); ok {
			whole = cutOut
		}
	}
	t := cut(whole, p.cell, p.detail)
	t.Glow = p.glow
	return t
}
