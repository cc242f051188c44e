package texture

import (
	"context"
	"image"
	"maps"
	"slices"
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
}

// ThumbnailDetail is the base-2 logarithm of the most texels along a side of a thumbnail.
const ThumbnailDetail = 6

// Inspect decodes every texture of the pack and describes it, in the order of [Pack.Names]. Only the first so many
// get a thumbnail.
func (p *Pack) Inspect(ctx context.Context, thumbnails int, options Options) ([]Info, error) {
	entries := p.listed()
	infos := make([]Info, len(entries))
	err := options.each(ctx, entries, false, func(d *decoder, i int) {
		e, info := entries[i], &infos[i]
		info.Name, info.File = e.name, e.files[0].path
		info.Frames, info.Facings = len(e.files)*max(e.sheet.frames, 1), max(e.sheet.facings, 1)
		info.Fault = e.eachCell(d, func(picture image.Image, cell image.Rectangle, _ int) {
			if info.Size != (image.Point{}) {
				return
			}
			if info.Size = cell.Size(); i < thumbnails {
				info.Thumbnail = cut(picture, cell, ThumbnailDetail)
			}
		})
	})
	return infos, err
}

// Sounds returns the names of the pack's sounds, in alphabetical order.
func (p *Pack) Sounds() []string { return slices.Sorted(maps.Keys(p.sounds)) }

// Manifest returns the path within the pack of its pack.toml, or "" if it has none.
func (p *Pack) Manifest() string { return p.manifest }
