package layered

import (
	"fmt"
	"image"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// A Sheet is the picture of a tileset. It is read when a tile is first asked for.
type Sheet struct {
	d *draft.Draft
	// ref is its path from a folder, as the file there has it.
	folder, ref string
	tried       bool
	picture     *draft.Picture
}

// NewSheet returns the sheet that a file in a folder refers to.
func NewSheet(d *draft.Draft, folder, ref string) *Sheet {
	return &Sheet{d: d, folder: folder, ref: ref}
}

// Picture returns the sheet's, or nil after a warning.
func (s *Sheet) Picture() *draft.Picture {
	if !s.tried {
		s.tried = true
		path, err := s.d.Locate(s.folder, s.ref, 0)
		if err == nil {
			s.picture, err = s.d.OpenPicture(path)
		}
		if err != nil {
			s.fail(err)
		}
	}
	return s.picture
}

// Size returns that of the picture, or nothing if it cannot be read.
func (s *Sheet) Size() image.Point {
	if s.Picture() == nil {
		return image.Point{}
	}
	return s.picture.Size
}

func (s *Sheet) fail(err error) {
	s.picture = nil
	s.d.Warnf(0, "stock textures stand in for the picture %s: %v", draft.Quote(s.ref), err)
}

// Texture adds a part of the picture to the pack and returns its name, or "" after a warning.
func (s *Sheet) Texture(part image.Rectangle) string {
	if s.Picture() == nil {
		return ""
	}
	if part.Empty() || !part.In(image.Rectangle{Max: s.Size()}) {
		s.d.Warnf(0, "a stock texture stands in for the tile at %v, which lies outside the picture %s", part.Min, draft.Quote(s.ref))
		return ""
	}
	wanted := fmt.Sprintf("%s-%d-%d", file.Stem(strings.ReplaceAll(s.ref, `\`, "/")), part.Min.X, part.Min.Y)
	name, err := s.d.AddTexture(wanted, s.picture, draft.Part{Rectangle: part})
	if err != nil {
		s.fail(err)
	}
	return name
}
