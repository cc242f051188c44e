package texture

import (
	"cmp"
	"hash/crc32"
	"image"
	"slices"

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
	// mayBeSheet marks a picture that may hold many walls.
	mayBeSheet bool
	// grid is how the user says to cut it, if they do.
	grid sheet.Grid
	appearance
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
		pixels += area(size)
		if pixels > maxCandidatePixels && len(within) >= minCandidates {
			break
		}
		isAmongFew := len(ranked) <= few || ranked[few].hints.Promise() < c.hints.Promise()
		isStrip := isLong(size) && min(size.X, size.Y) >= 32
		if c.name == "" && !c.entry.isCut() && (c.hints.Sheet || isStrip || isAmongFew) {
			c.mayBeSheet, c.grid = true, options.Grids[""]
		}
		if grid, ok := grids[c.entry]; ok {
			c.mayBeSheet, c.grid = true, grid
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

// isLong reports whether a picture has the shape of a strip, and not of a wall.
func isLong(size image.Point) bool { return max(size.X, size.Y) >= 3*min(size.X, size.Y) }

// isLikeScreen reports whether a picture has the size and shape of a screenshot or a title page.
func isLikeScreen(size image.Point) bool {
	return size.X >= 300 && 4*size.X >= 5*size.Y && size.X < 2*size.Y
}
