package texture

import (
	"fmt"
	"image"
	"io/fs"

	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// Picture returns the first frame of a texture at the size that it was painted, to be shown flat on the screen.
// If no pack has the name, the error is [fs.ErrNotExist].
func (c Chain) Picture(name string) (image.Image, error) {
	s, found := c.first(name)
	if !found {
		return nil, fmt.Errorf("picture %q: %w", name, fs.ErrNotExist)
	}
	f := s.entry.files[0]
	whole, err := f.picture()
	var cell image.Rectangle
	if err == nil {
		cell, err = s.entry.cell(whole.Bounds().Size(), 0, 0)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.label, err)
	}
	return imagefile.Crop(whole, cell), nil
}
