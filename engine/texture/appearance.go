package texture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/engine/texture/likeness"
	"github.com/gridcast/gridcast/engine/texture/sheet"
)

// An appearance is what a picture shows. It has no view if the picture has never been readable.
type appearance struct {
	views []view
	fault *Warning
}

// A view is the look of a whole entry or, if it has a grid, of one tile.
type view struct {
	look *likeness.Look
	grid sheet.Grid
	at   image.Point
}

// of returns the entry that shows just what the view does.
func (v view) of(whole *entry) *entry {
	if v.grid == (sheet.Grid{}) {
		return whole
	}
	return &entry{name: whole.name, files: whole.files, tile: true, Definition: Definition{Grid: v.grid, First: v.at}}
}

// examine gives each candidate its appearance. A picture that breaks keeps the views that it had, so that saving it moves no match.
func examine(ctx context.Context, candidates []*candidate, options Options) error {
	b := batch{matching: true}
	requests, sheets := map[*candidate]request{}, map[piece]*candidate{}
	for _, c := range candidates {
		var current bool
		c.appearance, current = c.pack.cache.looks.get(c.entry)
		if current && c.grid == (sheet.Grid{}) {
			continue
		}
		r := b.requestStill(c.entry.as(want{sprite: true}), likeness.Detail) // A figure on a backdrop is no wall.
		requests[c] = r
		if c.mayBeSheet && r.fault == nil {
			sheets[r.pieces[0][0]] = c
		}
	}
	tiled := map[*candidate]*appearance{}
	for _, c := range sheets {
		tiled[c] = &appearance{}
	}
	b.onCut = func(p piece, whole image.Image) {
		if c := sheets[p]; c != nil {
			*tiled[c] = c.examineTiles(whole)
		}
	}
	if err := b.run(ctx, options); err != nil {
		return err
	}
	for c, r := range requests {
		still, fault := b.animation(r)
		switch a := tiled[c]; {
		case fault != nil:
			c.fault = fault
		case a != nil && (a.views != nil || a.fault != nil):
			c.appearance = *a
		default:
			c.appearance = appearance{views: []view{{look: lookOf(still.First())}}}
		}
		c.pack.cache.looks.put(c.entry, c.appearance)
	}
	return nil
}

// examineTiles returns the zero appearance if the picture is just one.
func (c *candidate) examineTiles(whole image.Image) (a appearance) {
	f, size := c.entry.files[0], whole.Bounds().Size()
	grid, plain := c.grid, true
	if grid == (sheet.Grid{}) {
		grid, plain = sheet.OfTiles(whole)
	}
	isOpaque := imagefile.IsOpaque(whole)
	if c.hints.Sheet && !plain && !isOpaque { // Without clear pixels, mortar would pass for the gaps between cells.
		grid, plain = sheet.Guess(whole)
	}
	count := grid.Count(size)
	switch cells := count.X * count.Y; {
	case plain && cells == 0:
		a.fault = f.warning(fmt.Errorf("the picture is %d x %d pixels, which is less than one cell of the grid", size.X, size.Y))
	case plain:
		for sample := range min(cells, maxCandidates) {
			i := sample * cells / min(cells, maxCandidates)
			at := image.Pt(i%count.X, i/count.X)
			tile := piece{cell: grid.Cell(at.X, at.Y), detail: likeness.Detail, sprite: true}.cutFrom(whole)
			if !isBlank(tile) {
				a.views = append(a.views, view{lookOf(tile), grid, at})
			}
		}
	case c.hints.Sheet || isLong(size) && isOpaque:
		a.fault = f.warning(errUnclearGrid)
	}
	return a
}

var errUnclearGrid = errors.New("it seems to hold many pictures, but their grid is not plain; give it with leveltool pack --grid SIZE --write")

// isBlank reports whether a cell is an unused one, which is left black, white or in a colour key.
func isBlank(t *Texture) bool {
	return slices.Contains([]Color{0, Black, White, RGB(0xff, 0, 0xff), RGB(0, 0xff, 0xff)}, t.Average())
}

func lookOf(t *Texture) *likeness.Look {
	return likeness.LookOf(func(u, v float64) color.RGBA {
		r, g, b, a := t.Sample(u, v, likeness.Detail).Channels()
		return color.RGBA{R: r, G: g, B: b, A: a}
	}, t.Aspect, t.Opaque)
}
