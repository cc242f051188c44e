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
	// matching is passed on in each [Progress].
	matching bool
	// onCut, unless it is nil, is called with each piece while its picture is at hand.
	onCut func(piece, image.Image)

	// spent is the work that has been taken on, in pixels.
	spent  int64
	files  []*packFile
	byFile map[*packFile]*fileWork
}

// A fileWork is the work on one picture, which one goroutine does.
type fileWork struct {
	// textures has all its pieces, each with nil until it is cut.
	textures map[piece]*Texture
	pixels   int64 // Of all the pieces.
	fault    *Warning
}

var errTooManyPixels = fmt.Errorf("it is left out, since the pictures of one level may have %d million pixels in all", imagefile.MaxTotal/1_000_000)

// add takes on some pieces, unless that would pass [imagefile.MaxTotal].
func (b *batch) add(pieces ...piece) *Warning {
	cost := b.costOf(pieces)
	if b.spent+cost > imagefile.MaxTotal {
		return pieces[0].file.warning(errTooManyPixels)
	}
	b.spent += cost
	if b.byFile == nil {
		b.byFile = map[*packFile]*fileWork{}
	}
	for _, p := range pieces {
		if b.byFile[p.file] == nil {
			b.byFile[p.file] = &fileWork{textures: map[piece]*Texture{}}
			b.files = append(b.files, p.file)
		}
		if work := b.byFile[p.file]; !b.has(p) {
			work.textures[p] = nil
			work.pixels += area(p.cell.Size())
		}
	}
	return nil
}

func (b *batch) has(p piece) (has bool) {
	if work := b.byFile[p.file]; work != nil {
		_, has = work.textures[p]
	}
	return has
}

// costOf returns the pixels that some more pieces would add. A file costs its whole picture, or more if its cells overlap.
func (b *batch) costOf(pieces []piece) (cost int64) {
	counted, added := map[piece]bool{}, map[*packFile]int64{}
	for _, p := range pieces {
		if !b.has(p) && !counted[p] {
			counted[p] = true
			added[p.file] += area(p.cell.Size())
		}
	}
	for f, pixels := range added {
		size, _ := f.pictureSize() // The pieces were measured by it.
		if work := b.byFile[f]; work != nil {
			cost -= max(area(size), work.pixels)
			pixels += work.pixels
		}
		cost += max(area(size), pixels)
	}
	return cost
}

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }

// run makes the textures of all the pieces.
func (b *batch) run(ctx context.Context, options Options) error {
	return options.each(ctx, b.files, b.matching, func(f *packFile, whole image.Image, err error) {
		work := b.byFile[f]
		if err != nil {
			work.fault = f.warning(err)
			return
		}
		for p := range work.textures {
			if ctx.Err() != nil {
				return
			}
			work.textures[p] = p.cutFrom(whole)
			if b.onCut != nil {
				b.onCut(p, whole)
			}
		}
	})
}

// texture returns what came of a piece.
func (b *batch) texture(p piece) (*Texture, *Warning) {
	work := b.byFile[p.file]
	return work.textures[p], work.fault
}

// A request is an entry that a batch was asked for.
type request struct {
	entry  *entry
	pieces [][]piece
	fault  *Warning
}

// request takes on all of an entry, with at most 2^detail texels along a side.
func (b *batch) request(e *entry, detail int) request {
	r := request{entry: e}
	r.pieces, r.fault = e.pieces(detail)
	if r.fault == nil {
		r.fault = b.add(slices.Concat(r.pieces...)...)
	}
	return r
}

// requestStill takes on only an entry's first frame.
func (b *batch) requestStill(e *entry, detail int) request {
	r := request{entry: e}
	r.pieces, r.fault = e.pieces(detail)
	if r.fault == nil {
		r.pieces = [][]piece{r.pieces[0][:1]}
		r.fault = b.add(r.pieces[0]...)
	}
	return r
}

// animation returns what came of a request, or why nothing did.
func (b *batch) animation(r request) (*Animation, *Warning) {
	if r.fault != nil {
		return nil, r.fault
	}
	a := &Animation{Frames: make([][]*Texture, len(r.pieces)), FPS: cmp.Or(r.entry.FPS, defaultFPS), Once: r.entry.Once}
	for facing, frames := range r.pieces {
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
