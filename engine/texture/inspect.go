package texture

import (
	"context"
	"image"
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
		if info.Fault = fault; fault != nil {
			continue
		}
		info.Size = pieces[0][0].cell.Size()
		if i < thumbnails {
			samples[i] = pieces[0][:1]
		}
		for _, f := range e.files { // One pixel is enough to have the picture decoded.
			samples[i] = append(slices.Clip(samples[i]), piece{file: f, cell: image.Rect(0, 0, 1, 1)})
		}
		if info.Skimmed = b.add(samples[i]...) != nil; info.Skimmed {
			samples[i] = nil
		}
	}
	if err := b.run(ctx, options, false, nil); err != nil {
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
