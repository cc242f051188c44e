// Package wolf reads the maps of Wolfenstein 3D and Spear of Destiny, and the walls and sprites that go with them.
//
// GAMEMAPS holds the maps, and MAPHEAD says where each begins (maps.go). VSWAP holds the pictures (vswap.go). What the
// numbers in a map stand for is in tiles.go, objects.go and enemies.go.
package wolf

import (
	"cmp"
	"errors"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridcast/gridcast/engine/file"
	"github.com/gridcast/gridcast/internal/convert/draft"
)

// Is reports whether a path has the name of one of the game's files of maps. The first release calls GAMEMAPS MAPTEMP.
func Is(path string) bool {
	const otherFormats = ".c .h .cc .cpp .hpp .cs .go .rs .js .ts .py .lua .txt .csv .map .tmx .png"
	return slices.Contains([]string{"gamemaps", "maptemp", "maphead"}, strings.ToLower(file.Stem(path))) &&
		len(filepath.Ext(path)) <= len(".wl6") && !file.HasExtension(path, strings.Fields(otherFormats)...)
}

// A game is the files that share an extension.
type game struct {
	maps []mapRecord
	// isSpear says that it is Spear of Destiny, which has other bosses and a few other objects.
	isSpear bool
	// art is nil without a VSWAP. textures has those of its pictures that have been asked for, or "" if it lacks them.
	art      *vswap
	textures map[string]string
}

// Read fills a draft from the maps that a file belongs to.
func Read(d *draft.Draft) error {
	const otherGames = ".bs1 .bs6 .vsi .co7 .dmo .bc .n3d .c3d .abs .apc .arm .ck4 .ck5 .ck6 .kdr .bm1 .bm2 .bm3 .dav .rr2"
	if file.HasExtension(d.Source, strings.Fields(otherGames)...) {
		return d.Errorf(0, "by its extension this is another game's, whose numbers mean other things; only Wolfenstein 3D and Spear of Destiny are read")
	}
	g := &game{isSpear: file.HasExtension(d.Source, ".sod", ".sdm", ".sd1", ".sd2", ".sd3"), textures: map[string]string{}}
	d.Title = "Wolfenstein 3D"
	if g.isSpear {
		d.Title = "Spear of Destiny"
	}
	if err := g.open(d); err != nil {
		return err
	}
	names := make([]string, len(g.maps))
	for i, m := range g.maps {
		names[i] = m.name
	}
	var readers []*mapReader
	err := d.ReadLevels(names, func(d *draft.Draft, i int) error {
		if d.Options.Layer != "" {
			return d.Errorf(0, "the file has no map called %s, only %s", draft.Quote(d.Options.Layer), draft.QuotedList(names))
		}
		m := &mapReader{Draft: d, game: g, record: &g.maps[i]}
		readers = append(readers, m)
		return m.read()
	})
	if err == nil && d.Parts != nil {
		g.link(d, readers)
	}
	return err
}

func (g *game) open(d *draft.Draft) error {
	extension := filepath.Ext(d.Source)
	// read returns the first of some files that lies beside the source, or nil. The source itself has the first claim.
	read := func(stems ...string) ([]byte, error) {
		if slices.Contains(stems, strings.ToUpper(file.Stem(d.Source))) {
			return d.Read(d.Source)
		}
		for _, stem := range stems {
			if path, err := d.Locate(filepath.Dir(d.Source), stem+extension, 0); err == nil {
				data, err := d.Read(path)
				return data, file.ProblemsOf(path, err).Err()
			}
		}
		return nil, nil
	}
	data, dataErr := read("GAMEMAPS", "MAPTEMP")
	head, headErr := read("MAPHEAD")
	pictures, picturesErr := read("VSWAP")
	err := cmp.Or(dataErr, headErr, picturesErr)
	switch {
	case err != nil:
		return err
	case head == nil:
		return d.Errorf(0, "MAPHEAD%s must lie beside it, to say where the maps are", extension)
	case data == nil:
		return d.Errorf(0, "GAMEMAPS%s must lie beside it, since that holds the maps", extension)
	case pictures == nil:
		d.Warnf(0, "stock textures stand in for the walls and sprites, since no VSWAP%s lies beside the maps", extension)
	default:
		if g.art, err = parseVSwap(pictures); err != nil {
			return d.Errorf(0, "VSWAP%s cannot be read: %v; without it, stock textures stand in", extension, err)
		}
		d.Warnf(0, "the game's sounds and music are left out, and so is the colour of each map's ceiling")
	}
	g.maps, err = listMaps(head, data)
	return err
}

// texture adds a picture of VSWAP to the pack, once, and returns its name. It returns "" if there is none.
func (m *mapReader) texture(wanted string, frames, facings int, decode func() (*image.NRGBA, error)) string {
	name, asked := m.textures[wanted]
	if asked || m.art == nil {
		return name
	}
	picture, err := decode()
	if picture != nil {
		name, err = m.AddSheet(wanted, picture, frames, facings)
	}
	if name == "" {
		m.Warnf(0, "a stock texture stands in for %s in VSWAP: %v", draft.Quote(wanted), cmp.Or(err, errLacking))
	}
	m.textures[wanted] = name
	return name
}

var errLacking = errors.New("the file has no such picture")

func (m *mapReader) wallTexture(wanted string, page int) string {
	return m.texture(wanted, 1, 1, func() (*image.NRGBA, error) { return m.art.wall(page) })
}

// spriteTexture gives its name a prefix, since the stock names keep their meaning.
func (m *mapReader) spriteTexture(wanted string, facings int, frames ...int) string {
	return m.texture("wolf-"+wanted, len(frames), facings, func() (*image.NRGBA, error) { return m.art.sheet(frames, facings) })
}
