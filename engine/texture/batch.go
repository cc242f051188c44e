package texture

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/gridcast/gridcast/engine/texture/imagefile"
)

// A batch gathers the pieces that are wanted, so that each picture is decoded once and each piece cut once, however
// many frames and names show it.
type batch struct {
	// spent is the work that has been taken on, in pixels.
	spent    int64
	files    []*packFile
	byFile   map[*packFile]*cutting
	textures map[piece]**Texture
}

// A cutting is the work on one picture.
type cutting struct {
	pieces []piece
	pixels int64 // Of all the pieces.
	fault  *Warning
}

var errTooManyPixels = fmt.Errorf("it is left out, since the pictures of one level may have %d million pixels in all", imagefile.MaxTotal/1_000_000)

// add takes on some pieces, unless that would pass [imagefile.MaxTotal].
func (b *batch) add(pieces ...piece) *Warning {
	if b.byFile == nil {
		b.byFile, b.textures = map[*packFile]*cutting{}, map[piece]**Texture{}
	}
	fresh, spent := map[piece]bool{}, b.spent
	pixels := map[*packFile]int64{}
	for _, p := range pieces {
		if b.textures[p] == nil && !fresh[p] {
			fresh[p] = true
			pixels[p.file] += area(p.cell.Size())
		}
	}
	for f, more := range pixels { // Cells that overlap cost more than their picture does.
		size, _ := f.pictureSize() // The pieces were measured by it.
		if c := b.byFile[f]; c != nil {
			spent -= max(area(size), c.pixels)
			more += c.pixels
		}
		spent += max(area(size), more)
	}
	if spent > imagefile.MaxTotal {
		return pieces[0].file.warning(errTooManyPixels)
	}
	b.spent = spent
	for _, p := range pieces {
		if b.byFile[p.file] == nil {
			b.byFile[p.file], b.files = &cutting{}, append(b.files, p.file)
		}
		if c := b.byFile[p.file]; b.textures[p] == nil {
			b.textures[p] = new(*Texture)
			c.pieces, c.pixels = append(c.pieces, p), c.pixels+area(p.cell.Size())
		}
	}
	return nil
}

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }

// run makes the textures of all the pieces. It calls also, unless that is nil, with each piece while its picture is at hand.
func (b *batch) run(ctx context.Context, options Options, matching bool, also func(piece, image.Image)) error {
	return options.each(ctx, b.files, matching, func(f *packFile, whole image.Image, err error) {
		c := b.byFile[f]
		if err != nil {
			c.fault = f.warning(err)
			return
		}
		for _, p := range c.pieces {
			if ctx.Err() != nil {
				return
			}
			if *b.textures[p] = p.cutFrom(whole); also != nil {
				also(p, whole)
			}
		}
	})
}

// texture returns what came of a piece.
func (b *batch) texture(p piece) (*Texture, *Warning) { return *b.textures[p], b.byFile[p.file].fault }

// An order is an entry that a batch was asked for.
type order struct {
	entry  *entry
	pieces [][]piece
	fault  *Warning
}

// order takes on all of an entry, with at most 2^detail texels along a side.
func (b *batch) order(e *entry, detail int) order {
	o := order{entry: e}
	if o.pieces, o.fault = e.pieces(detail); o.fault == nil {
		o.fault = b.add(slices.Concat(o.pieces...)...)
	}
	return o
}

// orderStill takes on only an entry's first frame.
func (b *batch) orderStill(e *entry, detail int) order {
	o := order{entry: e}
	if o.pieces, o.fault = e.pieces(detail); o.fault == nil {
		o.pieces = [][]piece{o.pieces[0][:1]}
		o.fault = b.add(o.pieces[0]...)
	}
	return o
}

// animation returns what came of an order, or why nothing did.
func (b *batch) animation(o order) (*Animation, *Warning) {
	if o.fault != nil {
		return nil, o.fault
	}
	a := &Animation{Frames: make([][]*Texture, len(o.pieces)), FPS: cmp.Or(o.entry.FPS, defaultFPS), Once: o.entry.Once}
	for facing, frames := range o.pieces {
		for _, p := range frames {
			t, fault := b.texture(p)
			if fault != nil {
				return nil, fault
			}
			a.Frames[facing] = append(a.Frames[facing], t)
		}
	}
	return a, nil
}
