package layered

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// A Sheet is the picture of a tileset. It is read when a tile is first asked for.
type Sheet struct {
	d *draft.Draft
	// ref is its path as the file at from has it.
	from, ref string
	tried     bool
	picture   *draft.Picture
}

// NewSheet returns the sheet that a file refers to.
func NewSheet(d *draft.Draft, from, ref string) *Sheet { return &Sheet{d: d, from: from, ref: ref} }

// Size returns that of the picture, or nothing after a warning.
func (s *Sheet) Size() image.Point {
	if !s.tried {
		s.tried = true
		path, err := s.d.Locate(filepath.Dir(s.from), s.ref, 0)
		if err == nil {
			s.picture, err = s.d.OpenPicture(path)
		}
		if err != nil {
			s.fail(err)
		}
	}
	if s.picture == nil {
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
	if whole := (image.Rectangle{Max: s.Size()}); s.picture == nil {
		return ""
	} else if part.Empty() || !part.In(whole) {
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
