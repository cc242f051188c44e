package texture

import (
	"context"
	"fmt"
	"image"
	"io/fs"
	"slices"

	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// Info describes one texture of a pack.
type Info struct {
	// Name is its shortest name, and File the path in the pack of its first picture.
	Name, File string
	// Size is that of one frame, in pixels.
	Size            image.Point
	Frames, Facings int
	// Thumbnail is its first frame, if that was asked for.
	Thumbnail *Texture
	// Fault says why it cannot be read, if so.
	Fault *Warning
	// Skimmed says that only its header was read, because those before it have as many pixels as one level may.
	Skimmed bool
}

// ThumbnailDetail is the base-2 logarithm of the most texels along a side of a thumbnail.
const ThumbnailDetail = 6

// Inspect decodes every texture of the pack and describes it, in the order of [Pack.Names]. Only the first so many
// get a thumbnail.
func (p *Pack) Inspect(ctx context.Context, thumbnails int, options Options) ([]Info, error) {
	entries, roles := p.listed(), stockRoles()
	infos, samples := make([]Info, len(entries)), make([][]piece, len(entries))
	var b batch
	for i, e := range entries {
		info := &infos[i]
		*info = Info{Name: e.name, File: e.files[0].path, Frames: len(e.files) * e.frames(), Facings: e.facings()}
		pieces, fault := e.as(Use{key(e.name), roles[key(e.name)]}.want()).pieces(ThumbnailDetail)
		info.Fault = fault
		if fault != nil {
			continue
		}
		info.Size = pieces[0][0].cell.Size()
		if i < thumbnails {
			samples[i] = pieces[0][:1]
		}
		for _, f := range e.files { // One pixel is enough to have the picture decoded.
			samples[i] = append(slices.Clip(samples[i]), piece{file: f, cell: image.Rect(0, 0, 1, 1)})
		}
		info.Skimmed = b.add(samples[i]...) != nil
		if info.Skimmed {
			samples[i] = nil
		}
	}
	if err := b.run(ctx, options); err != nil {
		return nil, err
	}
	for i := range infos {
		for _, sample := range slices.Backward(samples[i]) {
			if t, fault := b.texture(sample); fault != nil {
				infos[i].Fault = fault
			} else if i < thumbnails {
				infos[i].Thumbnail = t
			}
		}
	}
	return infos, nil
}

// Thumbnail returns the first frame of what a name would stand for in a level with these uses, reduced to
// [ThumbnailDetail]. It keeps nothing, and gives the checkerboard for what cannot be found or read.
func (c Chain) Thumbnail(ctx context.Context, use Use, uses []Use) (*Texture, error) {
	if color, err := ParseColor(use.Name); err == nil {
		return Solid(color), nil
	}
	var matches matching
	if len(c) > 0 && (!c[0].Has(use.Name) || c[0].mayBeSprite(key(use.Name))) {
		var err error
		if matches, err = c.match(ctx, normalize(append(slices.Clip(uses), use)), Options{Workers: 1}); err != nil {
			return nil, err
		}
	}
	for _, use := range normalize([]Use{use}) {
		for _, s := range c.sources(use.want(), matches) {
			var b batch
			r := b.requestStill(s.entry, ThumbnailDetail)
			if err := b.run(ctx, Options{Workers: 1}); err != nil {
				return nil, err
			}
			if a, fault := b.animation(r); fault == nil {
				return a.First(), nil
			}
		}
	}
	return checkerboard(), nil
}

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
