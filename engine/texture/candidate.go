package texture

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"slices"

	"github.com/gridcast/gridcast/engine/texture/imagefile"
	"github.com/gridcast/gridcast/engine/texture/likeness"
	"github.com/gridcast/gridcast/engine/texture/sheet"
)

// The bounds on the pictures of a whole pack that are looked at.
const (
	maxCandidates      = 256
	minCandidates      = 16 // However large they are.
	maxCandidatePixels = 96 << 20
	maxViews           = 4 * maxCandidates // With the tiles of sheets.
)

// A candidate is one side of a match: a name and the picture that it has so far, or a picture of the whole pack.
type candidate struct {
	source
	name  string
	hints likeness.Hints
	// cutUp holds for a picture that may be a sheet of walls.
	cutUp bool
	// grid is how the user says to cut it, if they do.
	grid sheet.Grid
	glance
}

// A glance is what a picture shows. It has no view if the picture has never been readable.
type glance struct {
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

// candidates returns the pictures of a whole pack that are worth looking at, within the bounds.
func (p *Pack) candidates(options Options) []*candidate {
	const few = 4 // Pictures. A pack in which so few promise as much is likely to have its walls in sheets.
	grids := map[*entry]sheet.Grid{}
	for name, grid := range options.Grids {
		grids[p.entries[key(name)]] = grid
	}
	var within []*candidate
	var pixels int64
	ranked := p.ranked()
	for _, c := range ranked {
		size, _ := c.entry.files[0].pictureSize() // Decoding reports the fault.
		if isLikeScreen(size) && c.hints.Promise() < ranked[0].hints.Promise() && grids[c.entry] == (sheet.Grid{}) {
			continue
		}
		if pixels += area(size); pixels > maxCandidatePixels && len(within) >= minCandidates {
			break
		}
		isAmongFew := len(ranked) <= few || ranked[few].hints.Promise() < c.hints.Promise()
		if c.name == "" && !c.entry.isCut() && (c.hints.Sheet || isLong(size) && min(size.X, size.Y) >= 32 || isAmongFew) {
			c.cutUp, c.grid = true, options.Grids[""]
		}
		if grid, ok := grids[c.entry]; ok {
			c.cutUp, c.grid = true, grid
		}
		within = append(within, &c)
	}
	return within
}

// rank returns the pictures whose names promise most. Among equals it goes by a hash of the name, which samples every part
// of a large pack.
func (p *Pack) rank() []candidate {
	roles := stockRoles()
	var all []candidate
	for _, e := range p.listed() {
		switch role, isStock := roles[key(e.name)]; {
		case isStock && role.isSurface():
			all = append(all, candidate{source: source{p, e}, name: key(e.name), hints: likeness.HintsOfName(key(e.name), role == Wall)})
		case !isStock && p.builtIn == "":
			all = append(all, candidate{source: source{p, e}, hints: likeness.HintsOfFile(e.files[0].path)})
		}
	}
	hash := func(c candidate) uint32 { return crc32.ChecksumIEEE([]byte(key(c.entry.name))) }
	slices.SortFunc(all, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.hints.Promise(), a.hints.Promise()), cmp.Compare(hash(a), hash(b)), cmp.Compare(a.entry.name, b.entry.name))
	})
	if i := slices.IndexFunc(all, func(c candidate) bool { return c.hints.NoSurface }); i > 0 {
		all = all[:i]
	}
	return slices.Clone(all[:min(len(all), maxCandidates)])
}

// glanceAt gives each candidate its glance. A picture that breaks keeps the views that it had, so that saving it moves no match.
func glanceAt(ctx context.Context, candidates []*candidate, options Options) error {
	var b batch
	orders, sheets := map[*candidate]order{}, map[piece]*candidate{}
	for _, c := range candidates {
		var current bool
		if c.glance, current = c.pack.cache.looks.get(c.entry); current && c.grid == (sheet.Grid{}) {
			continue
		}
		o := b.orderStill(c.entry.as(want{sprite: true}), likeness.Detail) // A figure on a backdrop is no wall.
		if orders[c] = o; c.cutUp && o.fault == nil {
			sheets[o.pieces[0][0]] = c
		}
	}
	tiled := map[*candidate]*glance{}
	for _, c := range sheets {
		tiled[c] = &glance{}
	}
	err := b.run(ctx, options, true, func(p piece, whole image.Image) {
		if c := sheets[p]; c != nil {
			*tiled[c] = c.glanceAtTiles(whole)
		}
	})
	if err != nil {
		return err
	}
	for c, o := range orders {
		still, fault := b.animation(o)
		switch g := tiled[c]; {
		case fault != nil:
			c.fault = fault
		case g != nil && (g.views != nil || g.fault != nil):
			c.glance = *g
		default:
			c.glance = glance{views: []view{{look: lookOf(still.First())}}}
		}
		c.pack.cache.looks.put(c.entry, c.glance)
	}
	return nil
}

// glanceAtTiles returns the zero glance if the picture is just one.
func (c *candidate) glanceAtTiles(whole image.Image) (g glance) {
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
		g.fault = f.warning(fmt.Errorf("the picture is %d x %d pixels, which is less than one cell of the grid", size.X, size.Y))
	case plain:
		for sample := range min(cells, maxCandidates) {
			i := sample * cells / min(cells, maxCandidates)
			at := image.Pt(i%count.X, i/count.X)
			tile := piece{cell: grid.Cell(at.X, at.Y), detail: likeness.Detail, sprite: true}.cutFrom(whole)
			if !isBlank(tile) {
				g.views = append(g.views, view{lookOf(tile), grid, at})
			}
		}
	case c.hints.Sheet || isLong(size) && isOpaque:
		g.fault = f.warning(errUnclearGrid)
	}
	return g
}

// isLong reports whether a picture has the shape of a strip, and not of a wall.
func isLong(size image.Point) bool { return max(size.X, size.Y) >= 3*min(size.X, size.Y) }

// isLikeScreen reports whether a picture has the size and shape of a screenshot or a title page.
func isLikeScreen(size image.Point) bool {
	return size.X >= 300 && 4*size.X >= 5*size.Y && size.X < 2*size.Y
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
